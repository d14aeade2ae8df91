package rma

// This file checks the calls that read and write a window, and hands them on.

import (
	"fmt"
	"math/bits"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// An Action is what an Access does to its target's bytes.
type Action uint8

// The Actions. From Load on they are atomic for each element, and first copy it to Dst, unless that is empty.
const (
	Put Action = iota
	Get
	Load
	Replace
	Combine
	CompareAndSwap
)

func (a Action) isAtomic() bool { return a >= Load }
func (a Action) writes() bool   { return a != Get && a != Load }

// An Access is one call's read or write. Each of its buffers is empty, or as long as the used part of its Place.
type Access struct {
	Action Action
	// Scalar names the type of the elements to Config.KernelFor, in a Combine.
	Scalar kernel.Scalar
	// The Place is relative to a displacement At in the part of a Rank.
	Rank, At int
	Place    Place
	// Unused is so many bytes at the end of the Place that must fit in the window too, but are left alone.
	Unused int
	// Element is the bytes that an atomic Action treats as one.
	Element           int
	Kernel            *kernel.Kernel
	Src, Dst, Compare layout.Buffer

	// Watch is set by Do if the buffers are watched until the Access is complete.
	Watch *Watch
}

func (a *Access) fetches() bool { return a.Dst.Len() > 0 }

func (a *Access) op() kernel.Op {
	if a.Action != Combine {
		return kernel.None
	}
	return a.Kernel.Op
}

// Do makes an Access. With a Request, that gets any error too, and is done when Dst is filled. Without one,
// Src may be reused on return, and in Go Dst is filled too.
func (w *Window) Do(c Call, r *engine.Request, a *Access) error {
	err := w.do(c, r, a)
	if err != nil && r != nil {
		r.Fail(err)
	}
	return err
}

func (w *Window) do(c Call, r *engine.Request, a *Access) error {
	if w == nil {
		return onNil(c)
	}
	if c.Kind, c.Peer, c.Count = call.Put, a.Rank, c.Type.Count(a.Place.Len()); a.fetches() || !a.Action.writes() {
		c.Kind = call.Get
	}
	ch := w.comm.Trace()
	defer ch.Begin(c.Record).End()
	if w.inC && a.Action.isAtomic() && a.fetches() && a.separate() {
		c.Script = nil
	}
	target, err := w.begin(c, r, a)
	if err != nil || a.Rank == call.NoRank {
		return err
	}
	if ch != nil {
		if ch.AddBytes(c.Record, a.Place.Len()); a.Action.writes() && a.Rank != w.rank {
			ch.AddPut(a.Rank, a.Place.Len())
		}
	}
	if target != nil {
		if !w.apply(target, a) {
			return w.ended(c)
		}
		w.recordAccess(c, r, target, a)
		if a.fetches() {
			w.countRead()
		}
	}
	if w.inC && w.strict {
		w.watch(c, a)
	}
	return nil
}

// separate lets C give one variable as the operand and the result, which the standard forbids and programs do. It reports whether it has.
func (a *Access) separate() bool {
	if !a.Dst.Contiguous() || !layout.Overlap(a.Dst, a.Src) && !layout.Overlap(a.Dst, a.Compare) {
		return false
	}
	for _, b := range [...]*layout.Buffer{&a.Src, &a.Compare} {
		own := layout.Slice(make([]byte, b.Len()))
		layout.Copy(own, *b)
		*b = own
	}
	return true
}

// ended is the error of a call that has seen the job stop.
func (w *Window) ended(c Call) error {
	w.service.Lock()
	defer w.service.Unlock()
	return w.service.Check(c.Record)
}

// begin does all of an Access that needs the lock. It returns the target if the Access has yet to be applied to that.
func (w *Window) begin(c Call, r *engine.Request, a *Access) (target *part, err error) {
	w.service.Lock()
	defer w.service.Unlock()
	if err := w.admit(c, a); err != nil {
		return nil, err
	}
	if a.Rank != call.NoRank && a.Place.Len() > 0 {
		if target = &w.parts[a.Rank]; w.strict {
			w.log.add(c, a)
		}
		if !target.isMapped() {
			return nil, w.send(c, r, a)
		}
	}
	if r != nil { // which is done before the program has it
		w.service.Begin(c.Record).Attach(r)
	}
	return target, nil
}

// admit finds the mistakes of an Access, and waits until it may begin.
func (w *Window) admit(c Call, a *Access) error {
	if err := w.check(c, a.Rank); err != nil {
		return err
	}
	if p := a.problemOfOp(); p != nil {
		return w.refuse(c, BadArgument, p)
	}
	if a.Rank == call.NoRank {
		return nil
	}
	if w.inC {
		if p := w.checkEpoch(c, w.peer(a.Rank)); p != nil {
			return w.refuse(c, OutOfEpoch, p)
		}
	}
	target := &w.parts[a.Rank]
	if !w.fits(target, a) {
		return w.refuse(c, OutOfRange, w.outOfRange(target, a))
	}
	if a.Place = a.Place.part(0, a.Place.Len()-a.Unused); w.overlapsItself(target, a) {
		return w.refuse(c, BadArgument, fault.Found(fault.ErrArgument, "the call's buffer shares memory with the elements that it reaches in the window").
			Advise("Copy the data to a buffer of their own first."))
	}
	if w.inC {
		return w.enterEpoch(c, w.peer(a.Rank))
	}
	return nil
}

func (a *Access) problemOfOp() *fault.Problem {
	switch {
	case a.Action != Combine:
	case a.Kernel == nil:
		return fault.Found(fault.ErrArgument, "the Op is nil").Advise("Give a built-in Op, such as mpi.Sum.")
	case a.Kernel.Op == kernel.User:
		return fault.Found(fault.ErrArgument, "the Op is from NewOp, which another rank cannot run for this one").
			Advise("Give a built-in Op. For any other, Lock the rank, Get and Put, or loop on CompareAndSwap.")
	}
	return nil
}

// offset is where the displacement of a lies in p, if it fits.
func (a *Access) offset(p *part) int { return a.At * p.unit }

// fits reports whether a lies within p. Of another rank's part of a dynamic window, only that rank knows.
func (w *Window) fits(p *part, a *Access) bool {
	lo, hi := a.Place.lo, a.Place.hi
	if w.Kind == call.WinCreateDynamic {
		isAddress := uint(a.At) <= mostBytes && a.At+lo >= 0 && a.At+hi <= mostBytes
		return a.Place.Len() == 0 || isAddress && (!p.isMapped() || w.regions.hold(a.Place.shifted(a.At)))
	}
	overflow, offset := bits.Mul(uint(a.At), uint(p.unit))
	return overflow == 0 && offset <= mostBytes && int(offset)+lo >= 0 && int(offset)+hi <= p.size || w.inC && a.Place.Len() == 0
}

// overlapsItself reports whether a buffer of a is some of its target's bytes, and not exactly those.
func (w *Window) overlapsItself(p *part, a *Access) bool {
	if !p.isMapped() || !a.Place.isContiguous() || a.Place.Len() <= a.Element {
		return false
	}
	target := w.bufferOf(p, a)
	return layout.PartlyOverlap(target, a.Src) || layout.PartlyOverlap(target, a.Dst)
}

func (w *Window) outOfRange(p *part, a *Access) *fault.Problem {
	lo, hi := a.Place.lo, a.Place.hi
	switch {
	case w.Kind == call.WinCreateDynamic:
		return notAttached("the call", a.Rank, a.At+lo, hi-lo)
	case !w.inC:
		return fault.Found(fault.ErrArgument, "the call reaches %s from index %d on, but rank %d has %d in the window",
			diagnose.Plural(hi/p.unit, "element"), a.At, a.Rank, p.size/p.unit).
			Advise("An index counts from the start of that rank's own elements, whose number is the n that it gave NewWindow.")
	}
	reach := fmt.Sprintf("the call reaches %s from target_disp %d on", diagnose.Plural(hi-lo, "byte"), a.At)
	if lo != 0 {
		reach += fmt.Sprintf(", and %d bytes off that by its datatype", lo)
	}
	hint := "target_disp counts from the start of the target's own memory, in its disp_unit."
	switch end := a.offset(p) + hi; {
	case a.At > 0 && p.unit > 1 && a.At%p.unit == 0 && a.At <= p.size-hi:
		hint += " Do not multiply it by sizeof."
	case a.At < 0 || a.At > mostBytes/p.unit || end/a.Element > p.size:
	case end > p.size+a.Element || p.size%a.Element != 0: // a miss by one element has another cause
		hint += "\nA window's size is in bytes. If that is a number of elements, multiply it by sizeof."
	}
	return fault.Found(fault.ErrArgument, "%s, but rank %d's window has a size of %s, and a disp_unit of %d", reach, a.Rank, diagnose.Plural(p.size, "byte"), p.unit).
		Advise("The window is from %v.\n%s", w.made, hint)
}
