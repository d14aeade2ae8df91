// Package cache gives the sizes of the processor's caches, from which the thresholds
// for long copies derive.
package cache

import (
	"cmp"
	"sync"
)

// Sizes are in bytes, each a multiple of 1 KiB, and are those of the caches that the first core uses.
type Sizes struct {
	// L1 is the first-level cache for data.
	L1, L2 int
	// Last is the level before memory, which several cores mostly share. It may be L2.
	Last int
}

// OfMachine is what the system reports, or else what is usual in a server.
var OfMachine = sync.OnceValue(func() Sizes { return reported().orUsual() })

func (s Sizes) orUsual() Sizes {
	return Sizes{L1: cmp.Or(s.L1, 32<<10), L2: cmp.Or(s.L2, 1<<20), Last: cmp.Or(s.Last, 32<<20)}
}
