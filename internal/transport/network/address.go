package network

import (
	"encoding/hex"
	"fmt"
	"net/netip"
	"strings"
)

// An address says how to reach an Endpoint, and how to recognise it. It holds no
// secret. Its text is the fields with commas between them.
type address struct {
	host  string
	key   publicKey
	local bool
	tcp   []netip.AddrPort
}

const (
	maxAddressLength = 440
	// maxTCPAddresses of the longest kind still fit in maxAddressLength.
	maxTCPAddresses = 7

	withLocal, withoutLocal = "local", "-"
)

func (a address) String() string {
	fields := []string{a.host, hex.EncodeToString(a.key[:]), withoutLocal}
	if a.local {
		fields[2] = withLocal
	}
	for _, at := range a.tcp {
		fields = append(fields, at.String())
	}
	return strings.Join(fields, ",")
}

func parseAddress(text string) (address, error) {
	malformed := func() (address, error) { return address{}, fmt.Errorf("its address %.80q is malformed", text) }
	if len(text) > maxAddressLength {
		return malformed()
	}
	fields := strings.Split(text, ",")
	if len(fields) < 3 || fields[2] != withLocal && fields[2] != withoutLocal {
		return malformed()
	}
	a := address{host: fields[0], local: fields[2] == withLocal}
	key, err := hex.DecodeString(fields[1])
	if err != nil || len(key) != len(a.key) {
		return malformed()
	}
	a.key = publicKey(key)
	for _, field := range fields[3:] {
		at, err := netip.ParseAddrPort(field)
		if err != nil {
			return malformed()
		}
		a.tcp = append(a.tcp, at)
	}
	return a, nil
}
