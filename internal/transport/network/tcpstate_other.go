//go:build !linux

package network

import "time"

// Here the monitor does not see the kernel's tries, so the kernel's own limits apply too.

// keepalives, a fifth of the timeout apart, end an idle connection within twice the timeout.
const keepalives = 7

func unanswered(uintptr) int           { return 0 }
func fitTimers(uintptr, time.Duration) {}
