package network

import (
	"crypto/rand"
	"encoding/hex"
	"fmt"
)

// A Secret is what the ranks of one job know, and nobody else.
type Secret struct{ key [32]byte }

// NewSecret draws a random Secret.
func NewSecret() Secret {
	var s Secret
	rand.Read(s.key[:])
	return s
}

// Text is s as a PMI value.
func (s Secret) Text() string { return hex.EncodeToString(s.key[:]) }

// String keeps s out of messages and logs.
func (Secret) String() string { return "(secret)" }

// ParseSecret undoes Text.
func ParseSecret(text string) (Secret, error) {
	var s Secret
	key, err := hex.DecodeString(text)
	if err != nil || len(key) != len(s.key) {
		return s, fmt.Errorf("the job's secret is not %d hexadecimal digits", 2*len(s.key))
	}
	copy(s.key[:], key)
	return s, nil
}
