package comm

import (
	"cmp"
	"slices"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A splitKey is what a rank gives to Split.
type splitKey struct{ color, key int }

// A colorRange is where the ranks of one color lie among all ranks, once they are sorted.
type colorRange struct{ lo, hi int32 }

// fewToSplit ranks can each sort all keys in less time than another round of messages takes.
const fewToSplit = 64

// Split groups the ranks by color, in the order of their keys. An intercommunicator gives
// intercommunicators, and nil for a color that only one of its groups has.
func (c *Comm) Split(rec *call.Record, color, key int) (*Comm, error) {
	if c == nil {
		return nil, onNil(rec)
	}
	return c.split(rec, call.Split, splitKey{color, key})
}

// SplitWithinHosts is Split, but ranks on different machines never have the same color.
func (c *Comm) SplitWithinHosts(rec *call.Record, color, key int) (*Comm, error) {
	if color >= 0 {
		color = color*c.group.Hosts() + c.group.Host(c.rank)
	}
	return c.split(rec, call.SplitByHost, splitKey{color, key})
}

func (c *Comm) split(rec *call.Record, kind call.Kind, own splitKey) (*Comm, error) {
	rec.Kind = kind
	sorted, block := scratch.Of[int32](c.size)
	defer block.Release()
	var id uint64
	var mine colorRange
	err := c.collective(nil, rec, func(s *engine.Schedule) *fault.Problem {
		if id = s.ChildID(own.color); c.size <= fewToSplit {
			mine = c.sortEverywhere(s, own, sorted)
		} else {
			mine = c.sortOnRankZero(s, own, sorted)
		}
		return nil
	})
	switch {
	case err != nil || own.color < 0:
		return nil, err
	case c.inter != nil && kind != call.Merge:
		return c.interSubset(rec, id, sorted[mine.lo:mine.hi]), nil
	}
	return c.subset(rec, id, sorted[mine.lo:mine.hi]), nil
}

func (c *Comm) sortEverywhere(s *engine.Schedule, own splitKey, sorted []int32) colorRange {
	const keySize = int(unsafe.Sizeof(own))
	keys := layout.Recast[splitKey](s.Scratch(c.size * keySize))
	keys[c.rank] = own
	all := collective.Even(layout.Slice(keys), keySize)
	c.planner.On(s).Allgather(all, all.Of(c.rank))
	if s.Wait(); s.Failed() {
		return colorRange{}
	}
	sortRanks(sorted, keys)
	first := slices.IndexFunc(sorted, func(rank int32) bool { return keys[rank].color == own.color })
	return rangeFrom(first, sorted, keys)
}

// sortOnRankZero keeps the other ranks' work and memory for it small.
func (c *Comm) sortOnRankZero(s *engine.Schedule, own splitKey, sorted []int32) colorRange {
	var keys []splitKey
	var ranges []colorRange
	if c.rank == 0 {
		keys, ranges = make([]splitKey, c.size), make([]colorRange, c.size)
	}
	c.planner.On(s).Gather(layout.Slice(keys), layout.Slice([]splitKey{own}), 0)
	if s.Wait(); c.rank == 0 {
		sortRanks(sorted, keys)
		for next := (colorRange{}); int(next.hi) < len(sorted); {
			next = rangeFrom(int(next.hi), sorted, keys)
			for _, rank := range sorted[next.lo:next.hi] {
				ranges[rank] = next
			}
		}
	}
	mine := make([]colorRange, 1)
	c.planner.On(s).Scatter(layout.Slice(mine), layout.Slice(ranges), 0)
	c.planner.On(s).Bcast(layout.Slice(sorted), 0)
	return mine[0]
}

func sortRanks(sorted []int32, keys []splitKey) {
	for rank := range sorted {
		sorted[rank] = int32(rank)
	}
	slices.SortFunc(sorted, func(a, b int32) int {
		return cmp.Or(cmp.Compare(keys[a].color, keys[b].color), cmp.Compare(keys[a].key, keys[b].key), cmp.Compare(a, b))
	})
}

// rangeFrom is the range of the color whose first rank is sorted[lo].
func rangeFrom(lo int, sorted []int32, keys []splitKey) colorRange {
	hi := lo
	for hi < len(sorted) && keys[sorted[hi]].color == keys[sorted[lo]].color {
		hi++
	}
	return colorRange{int32(lo), int32(hi)}
}
