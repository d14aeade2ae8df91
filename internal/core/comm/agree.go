package comm

// This file compares arguments across ranks, where some ranks may have none. Those could
// not work out the digest that other collectives put in their headers.

import (
	"math"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// commonValues are those of all ranks that have any. It reports whether they are the same.
// The collective must be blocking.
func (c *Comm) commonValues(s *engine.Schedule, values []int) (common []int, same bool) {
	const usual = 7 // values that go with their number, which spares most calls a second reduction
	var head []int
	if len(values) > 0 {
		head = make([]int, 1+usual)
		head[0] = len(values)
		copy(head[1:], values)
	}
	switch head, same = c.commonOf(s, head, 1+usual); {
	case head == nil:
		return nil, same
	case head[0] <= usual:
		return head[1:][:head[0]], true
	}
	return c.commonOf(s, values, head[0])
}

// commonOf is commonValues, if each rank has n or none. One reduction finds both the greatest
// of each value and its least, as the greatest of its negation.
func (c *Comm) commonOf(s *engine.Schedule, values []int, n int) (common []int, same bool) {
	bounds := slices.Repeat([]int64{math.MinInt64}, 2*n)
	for i, v := range values {
		bounds[i], bounds[n+i] = int64(v), -int64(v)
	}
	all := layout.Slice(bounds)
	c.planner.On(s).Allreduce(all, all, &collective.Reduction{Kernel: kernel.For(kernel.Max, kernel.Int64), AnyOrder: true})
	if s.Failed() || bounds[0] == math.MinInt64 {
		return nil, true
	}
	common = make([]int, n)
	for i := range common {
		if common[i] = int(bounds[i]); bounds[i] != -bounds[n+i] {
			return nil, false
		}
	}
	return common, true
}

// explainDifference is for all ranks, once they know that they differ. Each describes its own
// arguments, if it has any. Rank 0 gets the Problem, and the others wait until that has ended the job.
func (c *Comm) explainDifference(s *engine.Schedule, own, advice string) *fault.Problem {
	var out []Block
	if own != "" {
		out = []Block{{Peer: 0, Buffer: layout.Slice([]byte(own))}}
	}
	all := c.planner.On(s).Exchange(out)
	if len(all) == 0 {
		c.planner.On(s).Barrier()
		return nil
	}
	text := func(b Block) string { return string(layout.SliceOf[byte](b.Buffer)) }
	other := all[slices.IndexFunc(all, func(b Block) bool { return text(b) != text(all[0]) })]
	return fault.Found(fault.ErrMismatch, "rank %d gives %s, but rank %d gives %s", all[0].Peer, text(all[0]), other.Peer, text(other)).Advise("%s", advice)
}
