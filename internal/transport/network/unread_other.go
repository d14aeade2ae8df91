//go:build !linux && !darwin

package network

// Ranks do not talk over TCP here.
func nothingToRead(uintptr) bool { return false }
