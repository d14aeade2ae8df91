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

// An address is one of this host's, with the length of its subnet.
type address struct {
	netip.Prefix
	device string
}

// hostAddresses lists the addresses of the interfaces that are up. It leaves
// out IPv6's link-local ones, whose zones mean nothing on another host.
func hostAddresses() ([]address, error) {
	devices, err := net.Interfaces()
	if err != nil {
		return nil, fmt.Errorf("listing this host's interfaces: %w", err)
	}
	var all []address
	for _, device := range devices {
		if device.Flags&net.FlagUp == 0 {
			continue
		}
		found, _ := device.Addrs() // a container's interface may be gone by now
		for _, a := range found {
			prefix, err := netip.ParsePrefix(a.String())
			if err == nil && (prefix.Addr().Is4() || !prefix.Addr().IsLinkLocalUnicast()) {
				all = append(all, address{prefix, device.Name})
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
	all, err := hostAddresses()
	if err == nil {
		_, err = offer(all, choice)
	}
	return err
}

// offer is the addresses at which to listen for other hosts, likeliest first.
// choice is empty, or names of interfaces and subnets with commas between them.
func offer(all []address, choice string) ([]netip.Addr, error) {
	picked, err := pick(all, strings.TrimSpace(choice))
	if err != nil {
		return nil, err
	}
	// A card is short, so each interface has a place in each family before
	// any has two.
	type kind struct {
		device string
		is4    bool
	}
	seen, doubt := map[kind]bool{}, map[netip.Addr]int{}
	var offered []netip.Addr
	for _, a := range picked {
		ip, k := a.Addr(), kind{a.device, a.Addr().Is4()}
		if _, twice := doubt[ip]; twice {
			continue
		}
		switch {
		case ip.IsLinkLocalUnicast() || isVirtual(a.device):
			doubt[ip] = 2
		case seen[k]:
			doubt[ip] = 1
		default:
			doubt[ip] = 0
		}
		seen[k] = true
		offered = append(offered, ip)
	}
	slices.SortStableFunc(offered, func(a, b netip.Addr) int { return cmp.Compare(doubt[a], doubt[b]) })
	return offered, nil
}

func pick(all []address, choice string) ([]address, error) {
	var picked []address
	if choice == "" {
		picked = slices.DeleteFunc(slices.Clone(all), func(a address) bool { return a.Addr().IsLoopback() })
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

func describe(all []address) string {
	var items []string
	for _, a := range all {
		items = append(items, fmt.Sprintf("%s (%v)", a.device, a.Prefix))
	}
	return cmp.Or(strings.Join(items, ", "), "none")
}

// byPromise orders another host's addresses for dialling: first those in a
// subnet of this host's, and last those that this host has itself, as both
// have docker0's.
func byPromise(theirs []netip.AddrPort, ours []address) []netip.AddrPort {
	doubt := func(target netip.AddrPort) int {
		switch ip := target.Addr(); {
		case slices.ContainsFunc(ours, func(a address) bool { return a.Addr() == ip }):
			return 2
		case slices.ContainsFunc(ours, func(a address) bool { return a.Contains(ip) }):
			return 0
		}
		return 1
	}
	return slices.SortedStableFunc(slices.Values(theirs), func(a, b netip.AddrPort) int { return cmp.Compare(doubt(a), doubt(b)) })
}
