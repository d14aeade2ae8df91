package network

import (
	"fmt"
	"net/netip"
	"testing"
)

func on(device, prefix string) interfaceAddress {
	return interfaceAddress{netip.MustParsePrefix(prefix), device}
}

var node = []interfaceAddress{
	on("lo", "127.0.0.1/8"),
	on("docker0", "172.17.0.1/16"),
	on("eth0", "10.0.0.5/24"),
	on("eth0", "fd00::5/64"),
	on("eth0", "fd00::55/64"),
	on("ib0", "10.1.0.5/16"),
}

func TestListenAddresses(t *testing.T) {
	for choice, want := range map[string]string{
		"":               "[10.0.0.5 fd00::5 10.1.0.5 fd00::55 172.17.0.1]",
		"ib0":            "[10.1.0.5]",
		" ib0\r\n":       "[10.1.0.5]",
		"lo":             "[127.0.0.1]",
		"10.1.2.3/16":    "[10.1.0.5]",
		"fd00::/64":      "[fd00::5 fd00::55]",
		"10.0.0.5":       "[10.0.0.5]",
		"ib0,10.0.0.0/8": "[10.1.0.5 10.0.0.5]",
		"ib9, ib0":       "[10.1.0.5]",
	} {
		if got, err := listenAddresses(node, choice); fmt.Sprint(got) != want {
			t.Errorf("%q gives %v and %v, want %s", choice, got, err, want)
		}
	}
}

func TestListenAddressesExplains(t *testing.T) {
	for choice, want := range map[string]string{
		"eth7":           "ib0 (10.1.0.5/16)",
		"192.168.0.0/16": "matches no interface",
		"10.0.0.0/33":    "not a subnet",
	} {
		_, err := listenAddresses(node, choice)
		wantError(t, err, "TUTTI_INTERFACE", choice, want)
	}
	_, err := listenAddresses(node[:1], "")
	wantError(t, err, "no address that another could reach", "lo (127.0.0.1/8)")
}

func TestDialOrder(t *testing.T) {
	var theirs []netip.AddrPort
	for _, text := range []string{"172.17.0.1:1", "192.0.2.6:2", "10.1.0.6:3", "[fd00::6]:4"} {
		theirs = append(theirs, netip.MustParseAddrPort(text))
	}
	if got, want := fmt.Sprint(inDialOrder(theirs, node)), "[10.1.0.6:3 [fd00::6]:4 192.0.2.6:2 172.17.0.1:1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
