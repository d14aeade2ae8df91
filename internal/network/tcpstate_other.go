//go:build !linux

package network

// Here the monitor sees nothing, and the kernel's own limits end a connection that is stuck.

func unanswered(uintptr) int     { return 0 }
func nothingToRead(uintptr) bool { return false }
func neverTimeOut(uintptr)       {}
