package binding

// This file holds the neighborhood collectives.

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/graph"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// neighbors checks what all neighborhood collectives need, and gives the peers of their two sides.
func (c *communicator) neighbors(sendbuf, recvbuf Address) (destinations, sources peers) {
	n := c.Neighborhood()
	if n == nil {
		panic(wrong(MPI_ERR_TOPOLOGY, "comm has no topology, so its ranks have no neighbors").
			advise("Give the communicator that MPI_Cart_create, MPI_Graph_create or MPI_Dist_graph_create_adjacent made, not the one that it was given."))
	}
	if checkProblem(MPI_ERR_TOPOLOGY, n.Asymmetry); sendbuf == MPI_IN_PLACE || recvbuf == MPI_IN_PLACE {
		panic(wrong(MPI_ERR_BUFFER, "a neighborhood collective cannot take MPI_IN_PLACE").
			advise("Give both sendbuf and recvbuf. They may lie in one array, if no blocks overlap."))
	}
	both := partnersIn(n)
	return both.destinations, both.sources
}

func partnersIn(n *graph.Neighborhood) partners {
	return partners{peers{len(n.Sources), "neighbor", n.Sources}, peers{len(n.Destinations), "neighbor", n.Destinations}}
}

// describeFor is describe, but the buffer is empty if it has no rank to go to or come from.
func (r *role) describeFor(to peers, buf Address, n int, h handle) buffer {
	for i := range to.count {
		if !to.lacks(i) {
			return r.describe(buf, n, h)
		}
	}
	return bytesAt(buf, 0)
}

// forAll is the checked buffer that every destination gets.
func (f *frame) forAll(to peers, buf Address, n int, h handle) buffer {
	b := sendSide.describeFor(to, buf, n, h)
	f.check(b, sendSide)
	return b
}

// forEach is a checked buffer that has n elements for each neighbor.
func (f *frame) forEach(to peers, r *role, buf Address, n int, h handle) buffer {
	whole := r.describeFor(to, buf, n, h)
	whole = whole.resized(whole.count*to.count, r)
	if m := f.inspectDivided(whole, r); m != nil {
		f.refuse(m, func(problem *mistake) {
			if to.count > 1 && m.overrun && !m.countsBytes() {
				problem.What += fmt.Sprintf(", as %s is %d for each of %d neighbors", r.count, n, to.count)
				problem.advise("%s is the count for one neighbor, and %s has a block for each, also for MPI_PROC_NULL. Make it hold %s, or give a lower %[1]s.",
					r.count, r.buf, diagnose.Plural(whole.count, "element"))
			}
		})
	}
	return whole
}

func (f *frame) NeighborAllgather(sendbuf Address, sendcount int, sendtype handle, recvbuf Address, recvcount int, recvtype handle, c *communicator) {
	p := plan{kind: call.NeighborAllgather}
	to, from := c.neighbors(sendbuf, recvbuf)
	p.src.buffer = f.forAll(to, sendbuf, sendcount, sendtype)
	p.dst.buffer = f.forEach(from, recvSide, recvbuf, recvcount, recvtype)
	f.amongNeighbors(c, &p)
}

func (f *frame) NeighborAllgatherv(sendbuf Address, sendcount int, sendtype handle, recvbuf Address, counts, displs ref, recvtype handle, c *communicator) {
	p := plan{kind: call.NeighborAllgatherv}
	to, from := c.neighbors(sendbuf, recvbuf)
	p.src.buffer = f.forAll(to, sendbuf, sendcount, sendtype)
	f.variedFor(&p.dst, c, from, recvSide, recvbuf, counts, displs, recvtype, nil)
	f.amongNeighbors(c, &p)
}

func (f *frame) NeighborAlltoall(sendbuf Address, sendcount int, sendtype handle, recvbuf Address, recvcount int, recvtype handle, c *communicator) {
	p := plan{kind: call.NeighborAlltoall}
	to, from := c.neighbors(sendbuf, recvbuf)
	p.src.buffer = f.forEach(to, sendSide, sendbuf, sendcount, sendtype)
	p.dst.buffer = f.forEach(from, recvSide, recvbuf, recvcount, recvtype)
	f.amongNeighbors(c, &p)
}

func (f *frame) NeighborAlltoallv(sendbuf Address, sendcounts, sdispls ref, sendtype handle, recvbuf Address, recvcounts, rdispls ref, recvtype handle, c *communicator) {
	p := plan{kind: call.NeighborAlltoallv}
	to, from := c.neighbors(sendbuf, recvbuf)
	f.variedFor(&p.src, c, to, sendSide, sendbuf, sendcounts, sdispls, sendtype, nil)
	f.variedFor(&p.dst, c, from, recvSide, recvbuf, recvcounts, rdispls, recvtype, nil)
	f.amongNeighbors(c, &p)
}

func (f *frame) NeighborAlltoallw(sendbuf Address, sendcounts, sdispls, sendtypes ref, recvbuf Address, recvcounts, rdispls, recvtypes ref, c *communicator) {
	p := plan{kind: call.NeighborAlltoallv}
	to, from := c.neighbors(sendbuf, recvbuf)
	f.variedFor(&p.src, c, to, sendSide, sendbuf, sendcounts, sdispls, 0, &sendtypes)
	f.variedFor(&p.dst, c, from, recvSide, recvbuf, recvcounts, rdispls, 0, &recvtypes)
	f.amongNeighbors(c, &p)
}

// amongNeighbors checks the two sides against each other, and performs the collective.
func (f *frame) amongNeighbors(c *communicator, p *plan) {
	n := partnersIn(c.Neighborhood())
	p.checkBlocksApart(n)
	for source, destination := range c.Neighborhood().Loops(c.Rank()) {
		f.tolerate(p.checkAgree(c, p.sentTo(n, destination), p.receivedFrom(n, source), func() string { return diagnose.NeighborLengths }))
	}
	sent, received := p.elements()
	p.element = received
	f.recorder.refuseIf(!sent.Signature.Same(received.Signature)) // a script has one type for all its messages
	f.perform(c, p)
}

func (p *plan) moveAmongNeighbors(c *comm.Comm, r *engine.Request, rec *call.Record) error {
	n := partnersIn(c.Neighborhood())
	sent, _ := p.elements()
	return c.AmongNeighbors(r, rec, p.kind, sent,
		func(source int) layout.Buffer { return p.receivedFrom(n, source).memory() },
		func(destination int) layout.Buffer { return p.sentTo(n, destination).memory() })
}
