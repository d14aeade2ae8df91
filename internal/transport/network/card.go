package network

import (
	"encoding/hex"
	"fmt"
	"net/netip"
	"strings"
)

// A card says how to reach an Endpoint, and how to recognise it. It holds no
// secret. Its text is the fields with commas between them.
type card struct {
	host  string
	key   publicKey
	local bool
	tcp   []netip.AddrPort
}

const (
	maxCard = 440
	// maxAddresses of the longest kind still fit in maxCard.
	maxAddresses = 7

	withLocal, withoutLocal = "local", "-"
)

func (c card) String() string {
	fields := []string{c.host, hex.EncodeToString(c.key[:]), withoutLocal}
	if c.local {
		fields[2] = withLocal
	}
	for _, address := range c.tcp {
		fields = append(fields, address.String())
	}
	return strings.Join(fields, ",")
}

func parseCard(text string) (card, error) {
	malformed := func() (card, error) { return card{}, fmt.Errorf("its card %.80q is malformed", text) }
	if len(text) > maxCard {
		return malformed()
	}
	fields := strings.Split(text, ",")
	if len(fields) < 3 || fields[2] != withLocal && fields[2] != withoutLocal {
		return malformed()
	}
	c := card{host: fields[0], local: fields[2] == withLocal}
	key, err := hex.DecodeString(fields[1])
	if err != nil || len(key) != len(c.key) {
		return malformed()
	}
	c.key = publicKey(key)
	for _, field := range fields[3:] {
		address, err := netip.ParseAddrPort(field)
		if err != nil {
			return malformed()
		}
		c.tcp = append(c.tcp, address)
	}
	return c, nil
}
