package binding

// This file checks the buffers of a collective whose blocks are all of one length.

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// even makes s a block of n elements for each rank, and is this rank's, unless c is an intercommunicator.
func (s *side) even(c *communicator, r *role, buf Address, n int, h handle) buffer {
	s.buffer = r.describe(buf, n, h)
	s.buffer = s.resized(n*c.Peers(), r)
	return s.part(n*c.Rank(), n)
}

// checkEven checks the memory of such a side. own is the other side, if that has one block.
func (f *frame) checkEven(c *communicator, p *plan, whole buffer, r *role, own buffer) {
	m := f.inspectDivided(whole, r)
	if m == nil {
		return
	}
	f.refuse(m, func(problem *mistake) {
		n, ranks := whole.count/c.Peers(), c.Peers()
		if ranks == 1 {
			return
		}
		problem.What += fmt.Sprintf(", as %s is %d for each of %d ranks", r.count, n, ranks)
		switch capacity := m.capacity(); {
		case !m.knowsEnd():
			problem.Hint = p.perRank(r, n, ranks) + " " + problem.Hint
		case c.Rank() > 0 && m.start()-m.object.Start == c.Rank()*n*whole.t.Extent():
			problem.advise("Pass the start of the array, not of this rank's block. The call places each rank's block.")
		case capacity == n && n < ranks, capacity != n && !m.countsBytes():
			problem.advise("%s has a block for each rank. Make it hold %s.", r.buf, diagnose.Plural(whole.count, "element"))
		case capacity != n:
			problem.Hint = m.hintForBytes(whole.count, capacity/ranks)
		case own.t != nil && f.isShare(own, ranks):
			problem.Hint = p.perRank(r, n, ranks)
		case n%ranks != 0:
			problem.advise("%s has a block for each rank. Make it hold %d. Or, if that is the whole length: %s", r.buf, whole.count, p.perRank(r, n, ranks))
		default:
			problem.advise("%s Or, if that is one rank's count, make %s hold %d.", p.perRank(r, n, ranks), r.buf, whole.count)
		}
	})
}

// inspectDivided is nil if the memory of a buffer that holds many blocks is sound.
func (f *frame) inspectDivided(whole buffer, r *role) *misfit {
	if f.plainlyFits(whole, r) {
		return nil
	}
	in := f.inspection(r, whole.address)
	in.divided = true
	return in.inspect(whole)
}

// checkOwn checks the side of a collective that has only this rank's block.
func (f *frame) checkOwn(c *communicator, p *plan, own buffer, r *role) {
	if f.plainlyFits(own, r) {
		return
	}
	if m := f.inspection(r, own.address).inspect(own); m != nil {
		f.refuse(m, func(problem *mistake) {
			if _, isEven := variedForms[p.kind]; isEven && f.isShare(own, c.Peers()) {
				problem.Hint = p.perRank(r, own.count, c.Peers())
			}
		})
	}
}

// isShare reports whether b's memory holds about one rank's share of its count.
func (f *frame) isShare(b buffer, ranks int) bool {
	m := f.inspection(sent, b.address).inspect(b)
	if m == nil || !m.overrun || !m.knowsEnd() {
		return false
	}
	extra := m.capacity() - b.count/ranks
	return ranks > 1 && b.count >= ranks && 0 <= extra && extra <= max(b.count%ranks, 1)
}

// variedForms name the call for blocks that differ, of each collective whose blocks do not.
var variedForms = map[call.Kind]string{
	call.Scatter: "MPI_Scatterv", call.Gather: "MPI_Gatherv", call.Allgather: "MPI_Allgatherv", call.Alltoall: "MPI_Alltoallv",
}

// perRank is the hint for a count of n, which is that of all ranks' blocks together.
func (p *plan) perRank(r *role, n, ranks int) string {
	mend := r.count + " is the count for one rank, not for the whole"
	if _, _, wholeRole, _ := p.sides(); r == wholeRole || p.kind == call.Alltoall {
		mend += " of " + r.buf
	}
	if n%ranks == 0 {
		return fmt.Sprintf("%s: for %s in all, give %d.", mend, diagnose.Plural(n, "element"), n/ranks)
	}
	return fmt.Sprintf("%s. As %d ranks cannot share %s evenly, use %s.", mend, ranks, diagnose.Plural(n, "element"), variedForms[p.kind])
}
