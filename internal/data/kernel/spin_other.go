//go:build !amd64

package kernel

import "sync/atomic"

// Release sets a word to zero after all earlier loads and stores.
func Release(word *atomic.Uint64) { word.Store(0) }

// Pause takes some tens of nanoseconds.
//
//go:noinline
func Pause() {
	for range 64 { //nolint:revive // The loop is there to take time.
	}
}
