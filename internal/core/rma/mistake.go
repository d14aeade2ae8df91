package rma

// This file makes the errors of calls on a window. In Go they end the job, and in C they go to an error handler.

import (
	"fmt"
	"strconv"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Class says what sort of Mistake a call has made.
type Class uint8

// The Classes, each of which has an error class in C.
const (
	BadArgument Class = iota
	BadRank
	OutOfRange
	OutOfEpoch
	Conflict
	NoMemory
	NotShared
	BadRegion
	BufferChanged
)

// A Mistake is the error of a call on a window of C, after which the job goes on.
type Mistake struct {
	Class Class
	*fault.Problem
}

func (m *Mistake) Error() string { return m.What }

// refuse is the error of a call that has made a mistake. It needs the lock.
func (w *Window) refuse(c Call, class Class, p *fault.Problem) error {
	if w.inC {
		return &Mistake{class, p}
	}
	return w.service.Refuse(c.Record, p)
}

// check is the error of a call that cannot start, or whose rank is none of the window's. It needs the lock.
func (w *Window) check(c Call, rank int) error {
	if err := w.service.Check(c.Record); err != nil || w.has(rank) || rank == call.NoRank {
		return err
	}
	ranks := fmt.Sprintf("ranks are 0 to %d", len(w.parts)-1)
	if len(w.parts) == 1 {
		ranks = "only rank is 0"
	}
	given := strconv.Itoa(rank)
	if rank == call.AnySource {
		given = "AnySource"
	}
	return w.refuse(c, BadRank, fault.FoundInEach(fault.ErrArgument, func(lang fault.Language) (what, hint string) {
		none := [fault.Languages]string{fault.Go: "NoRank", fault.C: "MPI_PROC_NULL"}
		return fmt.Sprintf("the rank is %s, but the window's %s", given, ranks),
			"A window's ranks are those of the communicator that it was made on. A call on " + none[lang] + " does nothing."
	}))
}

func (w *Window) has(rank int) bool { return uint(rank) < uint(len(w.parts)) }

// onNil is the one error that cannot end the job, having no way to reach it.
func onNil(c Call) error {
	return fault.New(fault.ErrUsage, ", in %v\n  the Window is nil\nMake one with NewWindow.", c.mark())
}
