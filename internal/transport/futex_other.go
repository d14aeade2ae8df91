//go:build !linux

package transport

import "sync/atomic"

// WakeFutex has nobody to wake, as only Linux has a Sleep.
func WakeFutex(*atomic.Uint32) {}
