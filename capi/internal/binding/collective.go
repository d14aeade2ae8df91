package binding

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// rooted starts the plan of a collective with a root, and reports whether this rank is that.
func (c *communicator) rooted(p *plan, root int) bool {
	if c.IsInter() {
		p.root, p.isRoot = c.interRoot(root), root == MPI_ROOT
	} else {
		c.checkRank(MPI_ERR_ROOT, "root", root, "The root is one of the communicator's ranks, the same on all of them.")
		p.root, p.isRoot = root, c.Rank() == root
	}
	return p.isRoot
}

func (f *frame) Barrier(c *communicator) {
	f.perform(c, &plan{kind: call.Barrier, element: layout.None})
}

var (
	broadcastFrom = &role{"buffer", "count", "datatype", false}
	broadcastInto = &role{"buffer", "count", "datatype", true}
)

func (f *frame) Bcast(buf Address, n int, h handle, root int, c *communicator) {
	p, r := plan{kind: call.Bcast}, broadcastInto
	if c.rooted(&p, root) {
		r = broadcastFrom
	}
	if !p.standsBy() {
		p.dst.buffer = f.checked(r, buf, n, h)
		p.element = p.dst.core.Element
	}
	f.perform(c, &p)
}

// checkAgree checks what a rank sends itself against what it receives. If they differ but the bytes
// fit, it returns the mistake, which is to be tolerated only once the buffers have passed their checks.
func (p *plan) checkAgree(c *communicator, send, recv buffer, mend func() string) (m *mistake) {
	switch {
	case send.size() > 0 && send.size() <= recv.size() && !send.core.Element.Signature.Matches(recv.core.Element.Signature):
		m = wrong(MPI_ERR_TYPE, "").of(fault.ErrType).advise("sendtype and recvtype must come to the same scalars in the same order.")
	case send.size() != recv.size():
		m = wrong(MPI_ERR_TRUNCATE, "").advise("%s", mend())
	default:
		return nil
	}
	m.What = fmt.Sprintf("this rank sends itself %v, but receives %v", send, recv)
	if c.Leniency() == call.NeverLenient || !p.kind.Tolerates(send.size(), recv.size()) {
		panic(m)
	}
	return m
}

// checkApart lets own be exactly its block of s, as if in place. inPlace says how to ask for that.
func (s *side) checkApart(own, block buffer, inPlace string) {
	if own.size() > 0 && own.span() != block.span() && (s.t != nil && own.overlaps(s.buffer) || slices.ContainsFunc(s.parts, own.overlaps)) {
		panic(overlapping(sendSide, recvSide, inPlace))
	}
	checkUnaliased(own, block, sendSide, recvSide, inPlace)
}

// A share is the arguments that give a rank's own block, in a collective whose
// other side may have one for each rank.
type share struct {
	buf Address
	n   int
	h   handle
}

// sides are the side with a block for each rank, and the other, with their roles.
func (p *plan) sides() (whole, own *side, wholeRole, ownRole *role) {
	if p.kind == call.Scatter || p.kind == call.Scatterv {
		return &p.src, &p.dst, sendSide, recvSide
	}
	return &p.dst, &p.src, recvSide, sendSide
}

// alone completes the plan of a rank that has only its own block.
func (f *frame) alone(c *communicator, p *plan, mine share) {
	if p.standsBy() {
		return
	}
	_, own, _, r := p.sides()
	own.buffer = r.describe(mine.buf, mine.n, mine.h)
	f.checkOwn(c, p, own.buffer, r)
	p.element = own.core.Element
}

// among completes the plan of a rank that has all blocks, of which this one is its own.
func (f *frame) among(c *communicator, p *plan, block buffer, mine share) {
	whole, own, wholeRole, ownRole := p.sides()
	if c.IsInter() {
		f.amongRemote(c, p, mine)
		return
	}
	p.element, p.inPlace = block.core.Element, mine.buf == MPI_IN_PLACE
	var unlike *mistake
	inPlace := inPlaceAsSendbuf
	if !p.inPlace {
		own.buffer = ownRole.describe(mine.buf, mine.n, mine.h)
		send, recv := own.buffer, block
		if whole == &p.src {
			send, recv, inPlace = recv, send, inPlaceAsRecvbuf
		}
		unlike = p.checkAgree(c, send, recv, func() string {
			if whole.parts != nil {
				return fmt.Sprintf("A rank's %s must come to as much as its entry in %ss.", ownRole.count, wholeRole.count)
			} else if block.size() == c.Size()*own.size() {
				return p.perRank(wholeRole, block.count, c.Size())
			}
			return bothPerRank
		})
	}
	if whole.parts == nil {
		f.checkEven(c, p, whole.buffer, wholeRole, own.buffer)
	}
	if !p.inPlace {
		f.checkOwn(c, p, own.buffer, ownRole)
		whole.checkApart(own.buffer, block, inPlace)
		f.tolerate(unlike)
	}
}

const bothPerRank = "sendcount and recvcount are both counts for one rank, and must come to as much. For blocks that differ, use the call that ends in v."

func (f *frame) Scatter(sendbuf Address, sendcount int, sendtype handle, recvbuf Address, recvcount int, recvtype handle, root int, c *communicator) {
	p, mine := plan{kind: call.Scatter}, share{recvbuf, recvcount, recvtype}
	if c.rooted(&p, root) {
		f.among(c, &p, p.src.even(c, sendSide, sendbuf, sendcount, sendtype), mine)
	} else {
		f.alone(c, &p, mine)
	}
	f.perform(c, &p)
}

func (f *frame) Scatterv(sendbuf Address, counts, displs ref, sendtype handle, recvbuf Address, recvcount int, recvtype handle, root int, c *communicator) {
	p, mine := plan{kind: call.Scatterv}, share{recvbuf, recvcount, recvtype}
	if c.rooted(&p, root) {
		f.among(c, &p, f.varied(&p.src, c, sendSide, sendbuf, counts, displs, sendtype, nil), mine)
	} else {
		f.alone(c, &p, mine)
	}
	f.perform(c, &p)
}

func (f *frame) Gather(sendbuf Address, sendcount int, sendtype handle, recvbuf Address, recvcount int, recvtype handle, root int, c *communicator) {
	p, mine := plan{kind: call.Gather}, share{sendbuf, sendcount, sendtype}
	if c.rooted(&p, root) {
		f.among(c, &p, p.dst.even(c, recvSide, recvbuf, recvcount, recvtype), mine)
	} else {
		f.alone(c, &p, mine)
	}
	f.perform(c, &p)
}

func (f *frame) Gatherv(sendbuf Address, sendcount int, sendtype handle, recvbuf Address, counts, displs ref, recvtype handle, root int, c *communicator) {
	p, mine := plan{kind: call.Gatherv}, share{sendbuf, sendcount, sendtype}
	if c.rooted(&p, root) {
		f.among(c, &p, f.varied(&p.dst, c, recvSide, recvbuf, counts, displs, recvtype, nil), mine)
	} else {
		f.alone(c, &p, mine)
	}
	f.perform(c, &p)
}

func (f *frame) Allgather(sendbuf Address, sendcount int, sendtype handle, recvbuf Address, recvcount int, recvtype handle, c *communicator) {
	p := plan{kind: call.Allgather}
	f.among(c, &p, p.dst.even(c, recvSide, recvbuf, recvcount, recvtype), share{sendbuf, sendcount, sendtype})
	f.perform(c, &p)
}

func (f *frame) Allgatherv(sendbuf Address, sendcount int, sendtype handle, recvbuf Address, counts, displs ref, recvtype handle, c *communicator) {
	p := plan{kind: call.Allgatherv}
	f.among(c, &p, f.varied(&p.dst, c, recvSide, recvbuf, counts, displs, recvtype, nil), share{sendbuf, sendcount, sendtype})
	p.element = commonElement(p.dst.parts)
	f.perform(c, &p)
}

// commonElement is the type of all parts that hold anything, or else one that matches any.
func commonElement(lists ...[]buffer) *layout.Type {
	var common *layout.Type
	anything := bytesAt(0, 0).core.Element
	for _, parts := range lists {
		for _, part := range parts {
			if part.t == nil || part.size() == 0 {
				continue
			}
			if common = cmp.Or(common, part.core.Element); !common.Signature.Same(part.core.Element.Signature) {
				return anything
			}
		}
	}
	return cmp.Or(common, anything)
}

func (f *frame) Alltoall(sendbuf Address, sendcount int, sendtype handle, recvbuf Address, recvcount int, recvtype handle, c *communicator) {
	p := plan{kind: call.Alltoall, inPlace: c.isInPlace(sendbuf)}
	block := p.dst.even(c, recvSide, recvbuf, recvcount, recvtype)
	var unlike *mistake
	if !p.inPlace {
		if own := p.src.even(c, sendSide, sendbuf, sendcount, sendtype); !c.IsInter() {
			unlike = p.checkAgree(c, own, block, func() string { return bothPerRank })
		}
		f.checkEven(c, &p, p.src.buffer, sendSide, buffer{})
	}
	if f.checkEven(c, &p, p.dst.buffer, recvSide, buffer{}); !p.inPlace && !c.IsInter() {
		p.dst.checkApart(p.src.buffer, p.dst.buffer, inPlaceAsSendbuf)
		f.tolerate(unlike)
	}
	p.element = block.core.Element
	f.perform(c, &p)
}

// exchangeAll completes an Alltoallv, given the block that this rank sends itself.
func (f *frame) exchangeAll(c *communicator, p *plan, sending func() buffer) {
	if c.IsInter() {
		sending()
	} else if !p.inPlace {
		unlike := p.checkAgree(c, sending(), p.dst.parts[c.Rank()], func() string {
			return "Rank i's sendcounts[j] must come to as much as rank j's recvcounts[i], also where i is j."
		})
		for rank := 0; strict && rank < c.Size(); rank++ { // the core refuses any other overlap
			checkUnaliased(p.src.parts[rank], p.dst.parts[rank], sendSide, recvSide, inPlaceAsSendbuf)
		}
		f.tolerate(unlike)
	}
	p.element = commonElement(p.dst.parts, p.src.parts)
	f.perform(c, p)
}

func (f *frame) Alltoallv(sendbuf Address, sendcounts, sdispls ref, sendtype handle, recvbuf Address, recvcounts, rdispls ref, recvtype handle, c *communicator) {
	p := plan{kind: call.Alltoallv, inPlace: c.isInPlace(sendbuf)}
	f.varied(&p.dst, c, recvSide, recvbuf, recvcounts, rdispls, recvtype, nil)
	f.exchangeAll(c, &p, func() buffer { return f.varied(&p.src, c, sendSide, sendbuf, sendcounts, sdispls, sendtype, nil) })
}

func (f *frame) Alltoallw(sendbuf Address, sendcounts, sdispls, sendtypes ref, recvbuf Address, recvcounts, rdispls, recvtypes ref, c *communicator) {
	p := plan{kind: call.Alltoallv, inPlace: c.isInPlace(sendbuf)}
	f.varied(&p.dst, c, recvSide, recvbuf, recvcounts, rdispls, 0, &recvtypes)
	f.exchangeAll(c, &p, func() buffer { return f.varied(&p.src, c, sendSide, sendbuf, sendcounts, sdispls, 0, &sendtypes) })
}
