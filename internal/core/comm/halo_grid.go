package comm

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/grid"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// GridHalo plans for boxes that tile their array as c's ranks lie in g.
func (c *Comm) GridHalo(rec *call.Record, g *grid.Grid, box *grid.Box, corners bool) (*Halo, error) {
	return c.newHalo(rec, call.GridHalo, func(s *engine.Schedule, h *Halo) *fault.Problem {
		if g == nil {
			return fault.Found(fault.ErrArgument, "the Cart has no grid").Advise("Give one that Cart or Sub made.")
		}
		if p := box.Check("box", rec.Type.Size); p != nil {
			return p
		}
		if !box.IsZero() && len(box.Shape) < len(g.Dims) {
			return fault.Found(fault.ErrArgument, "box has Shape %s, but the grid has dims %s", diagnose.List(box.Shape), diagnose.List(g.Dims)).
				Advise("The array needs an axis for each of the grid's.")
		}
		shape, p := c.agreeOnStencil(s, box, corners)
		if p != nil || s.Failed() {
			return p
		}
		tiling, p := c.findTiling(s, g, shape, box.Region)
		if p != nil || s.Failed() {
			return p
		}

		patches := tiling.Patches(box, corners)
		slices.SortStableFunc(patches, func(a, b grid.Patch) int { return cmp.Compare(a.Owner, b.Owner) })
		var requests []Block
		var ghosts, owned []peerPattern
		for _, patch := range patches {
			request := make([]int, 2*len(shape))
			patch.Owned.PutIn(request)
			requests = append(requests, Block{Peer: patch.Owner, Buffer: layout.Slice(request)})
			ghosts = append(ghosts, peerPattern{patch.Owner, box.Pattern(patch.Ghosts, rec.Type.Size)})
		}
		for _, request := range c.planner.On(s).Exchange(requests) {
			owned = append(owned, peerPattern{request.Peer, box.Pattern(grid.RegionIn(layout.SliceOf[int](request.Buffer)), rec.Type.Size)})
		}
		h.length, h.own = box.Stored(), box.Len()
		h.owned, h.ghosts = c.joinPatterns(owned), c.joinPatterns(ghosts)
		return nil
	})
}

// agreeOnStencil checks what the ranks must share, unless their Box is zero. It returns their Shape.
func (c *Comm) agreeOnStencil(s *engine.Schedule, box *grid.Box, corners bool) ([]int, *fault.Problem) {
	var own []int
	var description string
	if !box.IsZero() {
		ghosts := make([]int, len(box.Shape))
		copy(ghosts, box.Ghosts)
		if own = slices.Concat(box.Shape, ghosts, []int{0}); corners {
			own[len(own)-1] = 1
		}
		description = fmt.Sprintf("%s, Ghosts %s and corners %v", describeShape(box.Shape), diagnose.WholeList(ghosts), corners)
	}
	common, same := c.commonValues(s, own)
	if !same {
		return nil, c.explainDifference(s, description, "Every rank must give the same Shape, Ghosts and corners. Shape is that of the whole array.")
	}
	axes := max(len(common)-1, 0) / 2 // without corners, half of the values are the Shape
	return common[:axes], nil
}

// findTiling has rank 0 check the Regions, so that the other ranks need no memory for each rank.
func (c *Comm) findTiling(s *engine.Schedule, g *grid.Grid, shape []int, own grid.Region) (grid.Tiling, *fault.Problem) {
	const root = 0
	tiling, each := g.NewTiling(len(shape)), 2*len(shape)
	var all []int
	if c.rank == root {
		all = make([]int, each*c.Size())
	}
	values := make([]int, each)
	own.PutIn(values)
	c.planner.On(s).Gather(layout.Slice(all), layout.Slice(values), root)
	if s.Wait(); c.rank == root && !s.Failed() {
		if p := tiling.Find(shape, &grid.Regions{Values: all, Ranks: c.Size(), Axes: len(shape), Stride: each}); p != nil {
			return tiling, p
		}
	}
	c.planner.On(s).Bcast(layout.Slice(tiling.Cuts), root)
	s.Wait()
	return tiling, nil
}

// A peerPattern is a patch of a rank's array, and the rank at its other end.
type peerPattern struct {
	peer int
	layout.Pattern
}

// mostJoined is the longest message of several patches. Beyond it, one more message costs next
// to nothing, and a patch that is contiguous can take the transports' shortcuts.
const mostJoined = 8 << 10

// joinPatterns puts the short patches for another rank in one message. The lengths are the same at both ends, and so are the messages.
func (c *Comm) joinPatterns(patterns []peerPattern) (side haloSide) {
	for len(patterns) > 0 {
		var message layout.PatternBuilder
		n := c.joinable(patterns)
		for _, p := range patterns[:n] {
			message.Append(0, p.Pattern)
		}
		side.add(patterns[0].peer, message.Pattern().Selection())
		patterns = patterns[n:]
	}
	return side
}

// joinable is how many of the first patterns go in one message.
func (c *Comm) joinable(patterns []peerPattern) int {
	peer, bytes := patterns[0].peer, 0
	for n, p := range patterns {
		if bytes += p.Len(); n > 0 && (p.peer != peer || peer == c.rank || bytes > mostJoined) {
			return n
		}
	}
	return len(patterns)
}
