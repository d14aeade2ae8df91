package network

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
)

// Host is a short identity, equal for processes that can share memory and
// reach each other's local sockets.
func Host() string {
	name, _ := os.Hostname() // processes that cannot read it differ by the rest
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q", name, hostIdentifiers()))
	return hex.EncodeToString(sum[:8])
}
