package rma

// This file makes a window, which is a collective. Most methods of a builder communicate, and all ranks must call the same
// ones, so a condition around a call may use only what the ranks have told each other. A result named lack is one rank's
// own failure to get memory, on which the ranks have yet to agree.

import (
	"context"
	"fmt"
	"os"
	"slices"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Config is what one rank asks of a new window.
type Config struct {
	// Kind is one that MakesWindow.
	Kind call.Kind
	// The rank's part has Size bytes, and its displacements count Unit bytes. Given is that part, if the program gives it.
	Size, Unit int
	Given      []byte
	// Apart lets the parts of a WinAllocateShared have gaps between them, if all ranks set it.
	Apart bool
	// Compared has a byte for each of an element's, which is zero where CompareAndSwap ignores that. It may be nil.
	Compared []byte
	// KernelFor gives the Kernel of an Access from its Op and its Scalar, or nil.
	KernelFor func(kernel.Op, kernel.Scalar) *kernel.Kernel
}

// New makes a window on c.
func New(c *comm.Comm, rec *call.Record, config Config) (*Window, error) {
	w := &Window{Config: config, made: mark{rec.Name, rec.Site}, inC: config.Kind != call.NewWindow, peers: map[int]*peer{}}
	rec.Count = call.Unknown
	err := c.InSteps(rec, config.Kind, func(st *comm.Steps) error {
		w.comm, w.rank, w.strict = st.Derive(rec), st.Rank(), st.Strict()
		return (&builder{Window: w, Steps: st}).build()
	})
	if err != nil {
		w.destroy(rec)
		return nil, err
	}
	if mapping := w.mapping; mapping != nil && !w.inC {
		context.AfterFunc(c.Context(), func() { detach(mapping) })
	}
	return w, nil
}

// destroy is for a window that no rank will reach again: one that C has freed, or whose New has failed.
func (w *Window) destroy(rec *call.Record) {
	if w.service != nil {
		w.service.Lock()
		w.service.Close()
		w.service.Unlock()
	}
	if w.table != nil {
		unmap(w.mapping)
	}
	w.comm.Free(rec)
}

type builder struct {
	*Window
	*comm.Steps
}

func (b *builder) build() error {
	if b.Size < 0 {
		return engine.LocalError{Problem: fault.Found(fault.ErrArgument, "n is %d", b.Size/b.Unit).Advise("A rank with no elements of its own gives 0.")}
	}
	route, place := b.comm.Engine().RouteOnHost(), b.placeOnHeap
	if b.inC || !route.Direct || b.Group().Hosts() > 1 {
		allocates := b.Kind != call.WinCreate && b.Kind != call.WinCreateDynamic
		shares := allocates && (route.Direct || route.Staging > 0) || b.Kind == call.WinAllocateShared
		place = func() (error, error) { return b.placeInProcesses(allocates, shares) }
	}
	lack, err := place()
	if err != nil {
		return err
	}
	b.service = b.comm.Serve(b.Window, b.served)
	// The race detector sees no atomics in a mapping, so there the engine's lock must order a rank's goroutines.
	b.plain = !b.inC && !b.strict && b.comm.Trace() == nil && (b.mapping == nil || !kernel.RaceEnabled)
	b.pauses, b.mostAt = b.served || !b.service.HasOwnCore(), mostBytes/b.Unit
	if n := len(b.parts); !b.served && !b.strict && n <= engine.MostInMeeting {
		crowded, err := b.First(b.pauses)
		if err != nil {
			return err
		} else if crowded < 0 {
			b.meeting = &replay.Meeting{Ranks: uint64(n)}
		}
	}
	// No rank leaves this step before all have their memory, and serve it.
	if err := b.agree(NoMemory, b.lackOf(lack)); err != nil {
		return err
	}
	if b.meeting != nil {
		b.meeting.Place = &b.parts[0].control.fences
	}
	b.log.begin(b.Window)
	return nil
}

// placeOnHeap gives goroutine ranks memory that the race detector sees. lack says why this rank has none.
func (b *builder) placeOnHeap() (lack, err error) {
	address := make([]layout.Address[table], 1)
	if n := b.Group().Size(); b.rank == 0 {
		b.table = &table{parts: make([]part, n), sharers: make([]int32, n), sleepers: make([]atomic.Uint64, n)}
		address[0] = layout.AddressOf(b.table)
	}
	if err := b.Bcast(layout.Slice(address), 0); err != nil {
		return nil, err
	}
	b.table = address[0].Pointer()
	own := &b.parts[b.rank]
	own.size, own.unit, b.sharers[b.rank] = b.Size, b.Unit, int32(b.rank)
	if _, err := b.First(false); err != nil {
		return nil, err
	}
	if err := b.checkRoom(b.sharers); err != nil {
		return nil, err
	}
	return own.allocate(), nil
}

// An introduction is what a rank tells all others. Only the first rank of a host offers a file.
type introduction struct {
	Size, Unit int
	Apart      bool
	Shares     bool // its transport would, which that of a rank alone on its host does not
	Offer      offer
}

// placeInProcesses is placeOnHeap for all other windows.
func (b *builder) placeInProcesses(allocates, shares bool) (lack, err error) {
	g := b.Group()
	neighbours := g.OnHostOf(b.rank)
	own := introduction{Size: b.Size, Unit: b.Unit, Apart: b.Apart, Shares: shares}
	if shares && len(neighbours) > 1 && int(neighbours[0]) == b.rank {
		var file *os.File
		file, own.Offer = offerFile()
		defer file.Close()
	}
	all := make([]introduction, g.Size())
	if err := b.Allgather(layout.Slice(all), layout.Slice([]introduction{own})); err != nil {
		return nil, err
	}
	b.table = &table{parts: make([]part, len(all)), served: len(all) > 1}
	for rank, other := range all {
		b.parts[rank].size, b.parts[rank].unit = other.Size, other.Unit
	}
	if allocates {
		if err := b.checkRoom(neighbours); err != nil {
			return nil, err
		}
	}
	if slices.ContainsFunc(all, func(i introduction) bool { return i.Shares }) {
		packed := b.Kind == call.WinAllocateShared && slices.ContainsFunc(all, func(i introduction) bool { return !i.Apart })
		if shared, err := b.share(all[neighbours[0]].Offer, neighbours, packed); shared || err != nil {
			return populate(b.parts[b.rank].memory), err
		}
	}
	return b.placeAlone(allocates), nil
}

// share maps the parts of this rank's host, and reports whether all ranks could.
func (b *builder) share(o offer, neighbours []int32, packed bool) (shared bool, err error) {
	offsets, size := b.layOut(neighbours, packed)
	var failure error
	if len(neighbours) == 1 {
		b.mapping, failure = mapPrivate(size)
	} else {
		b.mapping, failure = o.accept(size)
	}
	if b.Kind == call.WinAllocateShared {
		err = b.agree(NotShared, b.whyNotShared(failure))
	} else if unable, failed := b.First(failure != nil); unable >= 0 || failed != nil {
		unmap(b.mapping)
		b.mapping = nil
		return false, failed
	}
	if err == nil {
		b.adopt(neighbours, offsets, packed)
	}
	return err == nil, err
}

func (b *builder) whyNotShared(failure error) *fault.Problem {
	switch {
	case b.Group().Hosts() > 1:
		return fault.Found(fault.ErrArgument, "comm has ranks on %d hosts, which cannot share memory", b.Group().Hosts()).
			Advise("Make a communicator for each host with MPI_Comm_split_type and MPI_COMM_TYPE_SHARED.")
	case failure != nil:
		return fault.Found(fault.ErrUsage, "rank %d cannot map the memory of its host: %v", b.comm.WorldRank(b.rank), failure).
			Advise("The processes must be of one user and see each other in /proc, and ulimit -f and -v must allow for all their parts.")
	}
	return nil
}

// placeAlone gives this rank a part that no other maps. C gets none of Go's heap, which a use after its free would corrupt.
func (b *builder) placeAlone(allocates bool) (lack error) {
	own, alone := &b.parts[b.rank], []int32{int32(b.rank)}
	b.sharers, b.sleepers = alone, make([]atomic.Uint64, 1)
	switch {
	case !allocates:
		own.memory, own.control = b.Given, new(control)
		return nil
	case !b.inC:
		return own.allocate()
	}
	offsets, size := b.layOut(alone, false)
	if b.mapping, lack = mapPrivate(size); lack != nil {
		return lack
	}
	b.adopt(alone, offsets, false)
	return populate(own.memory)
}

// checkRoom fails on all ranks if the parts on some host would not fit there. The first of a host's ranks looks.
func (b *builder) checkRoom(neighbours []int32) error {
	const least = 4 << 20 // spares a small window the reading of several files
	var problem *fault.Problem
	if int(neighbours[0]) == b.rank {
		needed := 0
		for _, rank := range neighbours {
			needed = min(needed+min(b.parts[rank].size, mostBytes), mostBytes)
		}
		if needed == mostBytes {
			problem = noMemory("the window needs more memory than a process can have")
		} else if needed >= least {
			if free := b.comm.FreeMemory(); needed > free {
				problem = noMemory("the window needs %s on the host of rank %d, which has %s free", amount(needed), b.comm.WorldRank(b.rank), amount(free))
			}
		}
	}
	return b.agree(NoMemory, problem)
}

func (b *builder) lackOf(cause error) *fault.Problem {
	if cause == nil {
		return nil
	}
	return noMemory("rank %d cannot get %s for its part of the window: %v", b.comm.WorldRank(b.rank), amount(b.Size), cause)
}

func noMemory(format string, args ...any) *fault.Problem {
	return fault.Found(fault.ErrArgument, format, args...).
		Advise("A window gets all its memory at once. Check its size, and the limits of ulimit -v and of the job's control group.")
}

func amount(bytes int) string { return fmt.Sprintf("%d MiB", (bytes+1<<20-1)>>20) }

// agree fails on all ranks if one has a Problem. In Go that ends the job, and C gets the first rank's as a Mistake.
func (b *builder) agree(class Class, p *fault.Problem) error {
	if p != nil && !b.inC {
		return engine.LocalError{Problem: p}
	}
	rank, text, err := comm.FromFirst(b.Steps, p != nil, func() [2]string { return [2]string{p.What, p.Hint} })
	if rank < 0 || err != nil {
		return err
	}
	return &Mistake{class, &fault.Problem{Kind: fault.ErrArgument, What: text[0], Hint: text[1]}}
}
