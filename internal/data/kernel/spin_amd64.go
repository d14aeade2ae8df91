package kernel

import "sync/atomic"

// Release sets a word to zero after all earlier loads and stores. On amd64 a plain store does that,
// where an atomic one would wait for those, and takes as long as a short Combine.
func Release(word *atomic.Uint64) {
	if RaceEnabled {
		word.Store(0)
	} else {
		storeZero(word)
	}
}

//go:noescape
func storeZero(word *atomic.Uint64)

// Pause takes some tens of nanoseconds. Between two looks at a word that another core will write, it keeps
// this one from running ahead with many loads, which it would all have to undo.
func Pause()
