// Package rma is windows: memory on each rank that all ranks of a communicator can reach.
//
// Each rank has a part of a window: its memory, and the words of its locks. A rank reaches
// a part that it has mapped directly, and needs no help for that (direct.go, ticket.go). For any
// other part it sends commands (origin.go), which the owner's engine carries out in the same
// way (target.go). So a call takes effect as soon as it can, and in the order of the calls.
//
// Go's windows need no more. Those of C have epochs on top (epoch.go), which serve only to
// find mistakes, and to make a rank wait for another's MPI_Win_post or MPI_Win_complete.
//
// The engine's lock guards all that changes in a Window. Only its memory is touched without that.
package rma

import (
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// A Window is one rank's handle on a window. A call on nil is an error.
type Window struct {
	*table
	Config
	comm    *comm.Comm
	service *engine.Service
	made    mark
	rank    int
	mostAt  int             // for which a displacement's bytes cannot overflow
	meeting *replay.Meeting // nil if fences send messages
	// inC is set if the Window has epochs, and leaves its mistakes to an error handler. plain is set
	// if an access to a mapped part needs nothing but its copy.
	inC, plain, strict bool

	freed atomic.Bool
	// pauses is set if other ranks may need this one's core or its help. reads counts the calls with which it may be polling.
	pauses bool
	reads  atomic.Uint32

	sweeps atomic.Uint32 // the accesses that have taken several stripes in turn

	lockCalls   [mostLockCalls]atomic.Pointer[mark] // that have used the shortcut (plain_lock.go)
	quickFences quickFences

	peers    map[int]*peer // those that this rank has had to do with
	lastPeer *peer
	epochs   epochs
	queued   []*lockWait // of this rank, and of those for which it is the owner
	links    links
	fetched  []byte // for the reply that is being made
	log      accessLog

	regions      regions
	emptyRegions []int // by their addresses

	_ [128]byte // keeps the next rank's Window off these cache lines
}

// A peer is what a rank knows of its dealings with another, or with itself.
type peer struct {
	rank int
	hold hold
	epochPeer
	link    *link    // nil until this rank sends it a command
	batch   []byte   // that is arriving from it
	asked   int      // how often it holds this rank's lock, or waits for that, if it has not mapped it
	watches []*Watch // on the buffers of the accesses to it
}

func (w *Window) peer(rank int) *peer {
	if p := w.lastPeer; p != nil && p.rank == rank {
		return p
	}
	if w.lastPeer = w.peers[rank]; w.lastPeer == nil {
		w.lastPeer = &peer{rank: rank}
		w.peers[rank] = w.lastPeer
	}
	return w.lastPeer
}

// A Call is one on a Window. Its Record has the Name, the Type and the Site. If it has a Script,
// the call is recorded there for C to replay (record.go).
type Call struct {
	*call.Record
	Script *engine.Recording
}

// A mark remembers a call for reports. The zero mark is none.
type mark struct {
	name string
	site call.Site
}

func (c Call) mark() mark { return mark{c.Name, c.Site} }

func (m mark) String() string { return m.name + diagnose.At(m.site.String()) }

// Comm is the window's own communicator.
func (w *Window) Comm() *comm.Comm { return w.comm }

// Memory is a rank's part of the window and the unit of its displacements. ok is false if this rank has not mapped that.
func (w *Window) Memory(rank int) (memory []byte, unit int, ok bool) {
	p := &w.parts[rank]
	return p.memory, p.unit, p.isMapped()
}

// FirstWithMemory is the lowest rank of this host whose part is not empty, even if that is not mapped here. It is 0 if there is none.
func (w *Window) FirstWithMemory() int {
	for rank := range w.parts {
		if w.parts[rank].size > 0 && w.comm.SharesHost(rank) {
			return rank
		}
	}
	return 0
}

// pause follows each call that a program may repeat until another rank has done something.
func (w *Window) pause() {
	if w.pauses {
		w.countRead()
	}
}

// countRead is pause for a call that has changed nothing, and so is likely to be polling. Now and then it yields even a
// core of its own, which the machine may have given another job too. It is also a memory barrier.
func (w *Window) countRead() {
	const period, longPeriod = 16, 1 << 10
	switch n := w.reads.Add(1); {
	case n%longPeriod == 0:
		w.service.Relax()
	case n%period == 0 && w.pauses:
		w.service.Pause()
	}
}
