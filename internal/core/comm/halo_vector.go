package comm

import (
	"maps"
	"math"
	"slices"
	"sort"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// NewHalo plans for a vector that is numbered through all ranks. This rank stores
// so many elements of its own, and then a ghost for each number in ghosts.
func (c *Comm) NewHalo(rec *call.Record, owned int, ghosts []int) (*Halo, error) {
	return c.newHalo(rec, call.NewHalo, func(s *engine.Schedule, h *Halo) *fault.Problem {
		if owned < 0 || owned > math.MaxInt/rec.Type.Size-len(ghosts) {
			return fault.Found(fault.ErrArgument, "owned is %d, which no rank can store", owned).Advise("Give the number of elements that this rank owns.")
		}
		starts := c.allgatherStarts(s, owned)
		if s.Failed() {
			return nil
		}
		if !slices.IsSorted(starts) {
			return fault.Found(fault.ErrArgument, "the ranks own more elements together than an int can count").Advise("Check each rank's owned.")
		}
		// For each owner, where this rank stores its ghosts, and where that one stores their elements.
		places, indexes := map[int][]int{}, map[int][]int{}
		for i, number := range ghosts {
			if total := starts[c.Size()]; number < 0 || number >= total {
				return ownerless(i, number, total, c.Size())
			}
			owner := sort.SearchInts(starts, number+1) - 1
			places[owner], indexes[owner] = append(places[owner], owned+i), append(indexes[owner], number-starts[owner])
		}
		h.length, h.own = owned+len(ghosts), owned
		var requests []Block
		for _, owner := range slices.Sorted(maps.Keys(places)) {
			h.ghosts.add(owner, layout.Elements(places[owner], rec.Type.Size, h.length))
			requests = append(requests, Block{Peer: owner, Buffer: layout.Slice(indexes[owner])})
		}
		for _, request := range c.planner.On(s).Exchange(requests) {
			h.owned.add(request.Peer, layout.Elements(layout.SliceOf[int](request.Buffer), rec.Type.Size, owned))
		}
		return nil
	})
}

// allgatherStarts is the number of each rank's first element, and then the length of the vector.
func (c *Comm) allgatherStarts(s *engine.Schedule, owned int) []int {
	starts := make([]int, c.Size()+1)
	starts[c.rank+1] = owned
	own := layout.Slice(starts[c.rank+1:][:1])
	c.planner.On(s).Allgather(collective.Even(layout.Slice(starts[1:]), own.Len()), own)
	s.Wait()
	for rank := range c.Size() {
		starts[rank+1] += starts[rank]
	}
	return starts
}

func ownerless(index, number, total, ranks int) *fault.Problem {
	return fault.Found(fault.ErrArgument, "ghosts[%d] is %d, which has no owner: the vector has %s on %s",
		index, number, diagnose.Plural(total, "element"), diagnose.Plural(ranks, "rank")).
		Advise("Elements are numbered from 0 through all ranks, in rank order. Check each rank's owned too.")
}
