package rma

// This file says where the parts of a window lie.

import (
	"math"
	"os"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A table is where the parts of a window are. It never changes once that is made, so goroutine ranks share one.
type table struct {
	parts []part
	// sharers are the ranks that have mapped the same parts as this one, itself too. Each has its word in sleepers (ticket.go).
	sharers  []int32
	sleepers []atomic.Uint64
	// served is set if some rank has not mapped some part.
	served bool
	// mapping holds all the parts that this rank has mapped, unless they are on the heap or the program's.
	mapping []byte
}

// A part is one rank's share of a window. Unless it is mapped, only its size and unit are known.
type part struct {
	size, unit int
	memory     []byte
	control    *control
}

func (p *part) isMapped() bool { return p.control != nil }

// mostBytes keeps sums of sizes from overflowing.
const mostBytes = math.MaxInt >> 2

// allocate rounds the size up so that the part has its cache lines to itself.
func (p *part) allocate() error {
	if err := probe(p.size); err != nil {
		return err
	}
	p.memory, p.control = make([]byte, roundUp(p.size, linePair))[:p.size:p.size], new(control)
	return populate(p.memory)
}

// layOut places some ranks' parts in one mapping, behind their controls and their words for sleepers. Unless
// they are packed, parts have their cache lines to themselves, and large ones their pages.
func (t *table) layOut(ranks []int32, packed bool) (offsets []int, size int) {
	page := os.Getpagesize()
	size = roundUp(len(ranks)*(controlSize+8), page)
	for _, rank := range ranks {
		switch bytes := t.parts[rank].size; {
		case packed:
		case bytes >= page:
			size = roundUp(size, page)
		default:
			size = roundUp(size, linePair)
		}
		offsets, size = append(offsets, size), size+t.parts[rank].size
	}
	return offsets, roundUp(size+1, page) // so that an empty last part has an address in the mapping too
}

// adopt enters the parts of the mapping in the table. An empty one has an address only if they are packed, as programs for MPICH expect.
func (t *table) adopt(ranks []int32, offsets []int, packed bool) {
	n := len(ranks)
	controls := layout.Recast[control](t.mapping[:n*controlSize])
	t.sharers, t.sleepers, t.served = ranks, layout.Recast[atomic.Uint64](t.mapping[n*controlSize:][:n*8]), n < len(t.parts)
	for i, rank := range ranks {
		p := &t.parts[rank]
		if p.control = &controls[i]; p.size > 0 || packed {
			p.memory = t.mapping[offsets[i]:][:p.size]
		}
	}
}

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }
