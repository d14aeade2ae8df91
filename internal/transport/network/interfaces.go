package network

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// An interfaceAddress is an IP address of this host, with the length of its subnet.
type interfaceAddress struct {
	netip.Prefix
	device string
}

// interfaceAddresses lists the addresses of the interfaces that are up. It leaves
// out IPv6's link-local ones, whose zones mean nothing on another host.
func interfaceAddresses() ([]interfaceAddress, error) {
	devices, err := net.Interfaces()
	if err != nil {
		return nil, fmt.Errorf("listing this host's interfaces: %w", err)
	}
	var all []interfaceAddress
	for _, device := range devices {
		if device.Flags&net.FlagUp == 0 {
			continue
		}
		found, _ := device.Addrs() // a container's interface may be gone by now
		for _, a := range found {
			prefix, err := netip.ParsePrefix(a.String())
			if err == nil && (prefix.Addr().Is4() || !prefix.Addr().IsLinkLocalUnicast()) {
				all = append(all, interfaceAddress{prefix, device.Name})
			}
		}
	}
	return all, nil
}

// CheckInterface says what is wrong with a value of TUTTI_INTERFACE on this host.
func CheckInterface(choice string) error {
	if choice == "" {
		return nil
	}
	all, err := interfaceAddresses()
	if err == nil {
		_, err = listenAddresses(all, choice)
	}
	return err
}

// listenAddresses is the addresses at which to listen for other hosts, likeliest first.
// choice is empty, or names of interfaces and subnets with commas between them.
func listenAddresses(all []interfaceAddress, choice string) ([]netip.Addr, error) {
	picked, err := selectInterfaces(all, strings.TrimSpace(choice))
	if err != nil {
		return nil, err
	}
	// An Endpoint publishes only a few, so each interface's first IPv4 and IPv6
	// addresses come before any interface's second.
	type kind struct {
		device string
		is4    bool
	}
	seen, penalty := map[kind]bool{}, map[netip.Addr]int{}
	var ips []netip.Addr
	for _, a := range picked {
		ip, k := a.Addr(), kind{a.device, a.Addr().Is4()}
		if _, twice := penalty[ip]; twice {
			continue
		}
		switch {
		case ip.IsLinkLocalUnicast() || isVirtual(a.device):
			penalty[ip] = 2
		case seen[k]:
			penalty[ip] = 1
		default:
			penalty[ip] = 0
		}
		seen[k] = true
		ips = append(ips, ip)
	}
	slices.SortStableFunc(ips, func(a, b netip.Addr) int { return cmp.Compare(penalty[a], penalty[b]) })
	return ips, nil
}

func selectInterfaces(all []interfaceAddress, choice string) ([]interfaceAddress, error) {
	var picked []interfaceAddress
	if choice == "" {
		picked = slices.DeleteFunc(slices.Clone(all), func(a interfaceAddress) bool { return a.Addr().IsLoopback() })
		if len(picked) == 0 {
			return nil, errors.New("this host has no address that another could reach; it has " + describe(all))
		}
		return picked, nil
	}
	for item := range strings.SplitSeq(choice, ",") {
		item = strings.TrimSpace(item)
		subnet, err := netip.ParsePrefix(item)
		if err != nil && strings.Contains(item, "/") {
			return nil, fmt.Errorf("TUTTI_INTERFACE=%q: %q is not a subnet such as 10.1.0.0/16 or fd00::/64", choice, item)
		}
		for _, a := range all {
			if a.device == item || a.Addr().String() == item || subnet.Contains(a.Addr()) {
				picked = append(picked, a)
			}
		}
	}
	if len(picked) == 0 {
		return nil, fmt.Errorf("TUTTI_INTERFACE=%q matches no interface that is up and has an address; this host has %s", choice, describe(all))
	}
	return picked, nil
}

// isVirtual recognises the interfaces behind which a host keeps its containers
// and virtual machines.
func isVirtual(device string) bool {
	prefixes := []string{"docker", "br-", "virbr", "lxcbr", "lxdbr", "podman", "cni", "veth", "vboxnet", "vmnet"}
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(device, prefix) })
}

func describe(all []interfaceAddress) string {
	var items []string
	for _, a := range all {
		items = append(items, fmt.Sprintf("%s (%v)", a.device, a.Prefix))
	}
	return cmp.Or(strings.Join(items, ", "), "none")
}

// inDialOrder orders another host's addresses for dialling: first those in a
// subnet of this host's, and last those that this host has too, such as that
// of docker0.
func inDialOrder(theirs []netip.AddrPort, ours []interfaceAddress) []netip.AddrPort {
	penalty := func(target netip.AddrPort) int {
		switch ip := target.Addr(); {
		case slices.ContainsFunc(ours, func(a interfaceAddress) bool { return a.Addr() == ip }):
			return 2
		case slices.ContainsFunc(ours, func(a interfaceAddress) bool { return a.Contains(ip) }):
			return 0
		}
		return 1
	}
	return slices.SortedStableFunc(slices.Values(theirs), func(a, b netip.AddrPort) int { return cmp.Compare(penalty(a), penalty(b)) })
}
