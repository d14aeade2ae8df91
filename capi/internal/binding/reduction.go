package binding

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

var (
	operand = &role{"sendbuf", "count", "datatype", false}
	result  = &role{"recvbuf", "count", "datatype", true}
)

// reducing completes the plan of a reduction of n elements, of which this rank
// gets so many, or none if that is negative.
func (f *frame) reducing(c *communicator, p *plan, sendbuf, recvbuf Address, n, gets int, h, op handle) {
	f.reduces = builtInOp(op) != kernel.None
	if p.inPlace = c.isInPlace(sendbuf); p.inPlace && (gets >= 0 || p.kind == call.Exscan) {
		p.src.buffer = f.checkedOperand(result, recvbuf, n, h, op)
	} else {
		p.src.buffer = f.checkedOperand(operand, sendbuf, n, h, op)
	}
	if gets >= 0 {
		p.dst.buffer = p.src.part(0, gets)
	}
	if p.inPlace = p.inPlace || sendbuf == recvbuf && !c.IsInter(); gets >= 0 && !p.inPlace {
		if p.dst.buffer = f.checked(result, recvbuf, gets, h); p.dst.overlaps(p.src.buffer) {
			panic(overlapping(operand, result, inPlaceAsSendbuf))
		}
	}
	if strict && gets > 0 && sendbuf != MPI_IN_PLACE {
		checkUnaliased(p.src.buffer, p.dst.buffer, operand, result, inPlaceAsSendbuf)
	}
	p.element, p.kernel = p.src.core.Element, kernelOf(op, p.src.buffer)
}

// ifOnly is n for a rank that gets a result.
func ifOnly(gets bool, n int) int {
	if gets {
		return n
	}
	return -1
}

func (f *frame) Reduce(sendbuf, recvbuf Address, n int, h, op handle, root int, c *communicator) {
	p := plan{kind: call.Reduce}
	switch isRoot := c.rooted(&p, root); {
	case p.standsBy():
	case isRoot && c.IsInter(): // which has no operand
		f.reduces = builtInOp(op) != kernel.None
		p.dst.buffer = f.checkedOperand(result, recvbuf, n, h, op)
		p.element, p.kernel = p.dst.core.Element, kernelOf(op, p.dst.buffer)
	default:
		f.reducing(c, &p, sendbuf, recvbuf, count("count", n), ifOnly(isRoot, n), h, op)
	}
	f.perform(c, &p)
}

func (f *frame) Allreduce(sendbuf, recvbuf Address, n int, h, op handle, c *communicator) {
	p := plan{kind: call.Allreduce}
	f.reducing(c, &p, sendbuf, recvbuf, count("count", n), n, h, op)
	f.perform(c, &p)
}

func (f *frame) Scan(sendbuf, recvbuf Address, n int, h, op handle, c *communicator) {
	p := plan{kind: call.Scan}
	f.reducing(c, &p, sendbuf, recvbuf, count("count", n), n, h, op)
	f.perform(c, &p)
}

func (f *frame) Exscan(sendbuf, recvbuf Address, n int, h, op handle, c *communicator) {
	p := plan{kind: call.Exscan}
	f.reducing(c, &p, sendbuf, recvbuf, count("count", n), ifOnly(c.Rank() > 0, n), h, op)
	f.perform(c, &p)
}

func (f *frame) reduceScatter(sendbuf, recvbuf Address, countOf func(rank int) int, h, op handle, c *communicator) {
	p, total := plan{kind: call.ReduceScatter, counts: make([]int, c.Size())}, 0
	for rank := range p.counts {
		total += countOf(rank)
	}
	f.reducing(c, &p, sendbuf, recvbuf, total, countOf(c.Rank()), h, op)
	for rank := range p.counts {
		p.counts[rank] = countOf(rank) * p.src.t.Size
	}
	f.perform(c, &p)
}

func (f *frame) ReduceScatter(sendbuf, recvbuf Address, counts ref, h, op handle, c *communicator) {
	f.checkPerPeer(c, peers{count: c.Size(), noun: "rank"}, counts)
	for rank := range c.Size() {
		if n := counts.at(rank); n < 0 {
			panic(negative(MPI_ERR_COUNT, fmt.Sprintf("recvcounts[%d]", rank), n))
		}
	}
	f.reduceScatter(sendbuf, recvbuf, counts.at, h, op, c)
}

func (f *frame) ReduceScatterBlock(sendbuf, recvbuf Address, n int, h, op handle, c *communicator) {
	count("recvcount", n)
	f.reduceScatter(sendbuf, recvbuf, func(int) int { return n }, h, op, c)
}
