package binding

// This file checks the buffers of a collective whose blocks have counts and displacements.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/graph"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// peers are those that a side has a block for: all ranks, or a rank's sources or destinations.
type peers struct {
	count     int
	noun      string
	neighbors []graph.Neighbor // nil for all ranks
}

func (c *communicator) everyRank() peers { return peers{count: c.Peers(), noun: "rank"} }

// lacks reports whether the peer with an index is MPI_PROC_NULL.
func (to peers) lacks(i int) bool { return to.neighbors != nil && to.neighbors[i].Rank == call.NoRank }

// varied makes s a block for each rank, and is this rank's, unless c is an intercommunicator.
func (f *frame) varied(s *side, c *communicator, r *role, buf Address, counts, displs ref, h handle, list *ref) buffer {
	f.variedFor(s, c, c.everyRank(), r, buf, counts, displs, h, list)
	return s.parts[min(c.Rank(), c.Peers()-1)]
}

// variedFor makes s a block for each peer. With a list of datatypes, displs are in bytes.
func (f *frame) variedFor(s *side, c *communicator, to peers, r *role, buf Address, counts, displs ref, h handle, list *ref) {
	s.ragged = f.raggedFor(c, r, to.count)
	f.checkPerPeer(c, to, counts)
	f.checkPerPeer(c, to, displs)
	var whole buffer
	if list == nil {
		whole = r.describe(buf, 0, h)
	} else {
		f.checkPerPeer(c, to, *list)
	}
	least, most := 0, 0 // the elements that the blocks lie between
	for peer := range s.parts {
		part, n, at := &s.parts[peer], counts.at(peer), displs.at(peer)
		if to.lacks(peer) { // its entries may be anything
			n, at = 0, 0
		}
		least, most = min(least, at), max(most, at+n)
		switch {
		case n < 0:
			panic(negative(MPI_ERR_COUNT, fmt.Sprintf("%s[%d]", counts.name, peer), n))
		case buf == MPI_IN_PLACE:
			r.describe(buf, 1, MPI_BYTE)
		case list == nil:
			if n > 0 && h == MPI_DATATYPE_NULL {
				panic(types.invalid(h, r.datatype))
			}
			*part = whole.part(at, 0).resized(n, r)
		case n == 0:
			*part = bytesAt(buf, 0)
		default:
			h := handle(list.at(peer))
			if typeOf(h, list.name).committed.Load() == nil {
				panic(uncommitted(fmt.Sprintf("%s[%d]", list.name, peer)))
			}
			*part = r.describe(buf, n, h)
			part.address = buf.plus(at)
		}
	}
	if list != nil || least < 0 || most > whole.t.most || !findsObjects || !f.plainlyFits(whole.part(0, most), r) {
		f.checkBlocks(s.parts, to.noun, r, buf, counts, displs, list)
	}
	if r.written {
		s.checkDisjoint(c, to.noun, r, counts, displs, list)
	}
}

// checkPerPeer checks the length of an array of counts, displacements or datatypes. It
// skips one that this line has given lately, as a loop does.
func (f *frame) checkPerPeer(c *communicator, to peers, array ref) {
	if to.count == 0 {
		return
	}
	hash := mix(uint64(f.caller.PC)<<16+uint64(to.count), int(array.Address))
	if recent := &c.checkedArrays[hash>>58]; *recent != uint32(hash>>16) {
		f.checkEntries(array, to.count, to.noun)
		*recent = uint32(hash >> 16)
	}
	f.recorder.guardArray(array, to.count)
}

// checkBlocks checks the memory of each peer's block.
func (f *frame) checkBlocks(parts []buffer, noun string, r *role, buf Address, counts, displs ref, list *ref) {
	in := f.inspection(r, buf)
	in.divided = true
	if in.placement = byIndexes; list != nil {
		in.placement = byAddresses
	}
	for peer, part := range parts {
		m := in.inspect(part)
		// A block that such displacements lead into another object is not meant to be there.
		if (m == nil || !m.isAtHome()) && in.strays(part) && list == nil && areInBytes(parts, displs) {
			m = in.within(part, part.span(), in.home)
		}
		if m != nil {
			f.refuse(m, func(problem *mistake) { m.amendBlock(problem, parts, noun, peer, counts, displs, list) })
		}
	}
}

// areInBytes reports whether the displacements are those of packed blocks, but in bytes. One of 0 shows no unit.
func areInBytes(parts []buffer, displs ref) bool {
	next, last := 0, 0
	for peer, part := range parts {
		if part.count > 0 {
			if last = displs.at(peer); last != next {
				return false
			}
		}
		next += part.count * part.t.Extent()
	}
	return last > 0 && parts[0].t.Extent() > 1
}

// amendBlock says that m is a peer's block, and where the blocks belong.
func (m *misfit) amendBlock(problem *mistake, parts []buffer, noun string, peer int, counts, displs ref, list *ref) {
	at, total := displs.at(peer), 0
	problem.What += fmt.Sprintf(", for %s %d, from %s[%[2]d] = %[4]d on", noun, peer, displs.name, at)
	if problem.Hint = packing(len(parts), counts, displs, list); !m.overrun {
		return
	}
	problem.advise("Each block must end within %s. %s", m.buf, problem.Hint)
	if list != nil || !m.isAtHome() || !m.knowsEnd() || at < 0 {
		return
	}
	problem.What = fmt.Sprintf("%s is %s, and the block of %s %d ends at element %d of %d: %s[%[4]d] is %[8]d, and %[9]s[%[4]d] is %[10]d",
		m.buf, m.whole(), noun, peer, at+m.count, m.capacity(), displs.name, at, counts.name, m.count)
	for _, part := range parts {
		total += part.count
	}
	switch {
	case total > m.capacity():
		problem.advise("The %s %s add up to %d, which is more than that.", counts.name, diagnose.List(counts.list(len(parts))), total)
		if total == m.room() {
			problem.Hint += " They are in elements, not bytes."
		}
	case areInBytes(parts, displs):
		problem.advise("The %s are in elements, not bytes. %s", displs.name, packing(len(parts), counts, displs, nil))
	}
}

func (s *side) checkDisjoint(c *communicator, noun string, r *role, counts, displs ref, list *ref) {
	byAddress := func(a, b buffer) int { return cmp.Compare(a.address, b.address) }
	sorted := s.parts
	if !slices.IsSortedFunc(sorted, byAddress) {
		c.sorted = append(c.sorted[:0], sorted...)
		sorted = c.sorted
		slices.SortFunc(sorted, byAddress)
	}
	var last buffer
	for _, part := range sorted {
		if !part.isDense() {
			continue
		}
		if last.t != nil && last.overlaps(part) {
			i := slices.Index(s.parts, last)
			j := slices.IndexFunc(s.parts[i+1:], last.overlaps) + i + 1
			if j == i {
				j = slices.Index(s.parts, part)
			}
			panic(wrong(MPI_ERR_ARG, "the blocks of %ss %d and %d overlap in %s: %s is %s and %s is %s", noun, min(i, j), max(i, j), r.buf,
				counts.name, diagnose.List(counts.list(len(sorted))), displs.name, diagnose.List(displs.list(len(sorted)))).
				advise("Each block starts at or after the end of another. %s", packing(len(sorted), counts, displs, list)))
		}
		last = part
	}
}

// packing advises on where to put the blocks of so many peers.
func packing(n int, counts, displs ref, list *ref) string {
	if list != nil {
		return fmt.Sprintf("With a datatype for each block, the %s are in bytes.", displs.name)
	}
	packed := make([]int, n)
	for i := 1; i < n; i++ {
		packed[i] = packed[i-1] + counts.at(i-1)
	}
	return fmt.Sprintf("Packed, the %s are %s.", displs.name, diagnose.List(packed))
}
