// Package binding is MPI's C interface over the core: handles, datatypes for
// element types, and argument checks in C's words. It has no cgo; what only C can
// do, it asks of a Host.
//
// Each call is a method of frame, under the name that abi.txt gives it. A method
// that finds a mistake panics with it, and Call hands that to the error handler.
package binding

import (
	"errors"
	"runtime"
	"runtime/debug"

	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A row is a line of abi.txt.
type row struct {
	name  string
	value int
	note  string
}

// An origin is a call in two words, for a request to keep.
type origin struct {
	number int     // a shared.Crossing's
	caller uintptr // the address that it returns to
}

// index is the call's place in abi.txt.
func (o origin) index() int      { return o.number & (shared.FromFortran - 1) }
func (o origin) name() string    { return callNames[o.index()] }
func (o origin) inFortran() bool { return o.number&shared.FromFortran != 0 }

func (o origin) site() call.Site {
	return call.SiteInScript(o.caller, max(o.number, 0)>>shared.ScriptLineShift)
}

func (o origin) record() call.Record {
	return call.Record{Name: o.name(), Type: layout.None, Site: o.site()}
}

func (o origin) String() string {
	rec := o.record()
	return rec.Name + placeOf(&rec)
}

// A frame is one call in progress.
type frame struct {
	crossing *shared.Crossing
	rec      call.Record
	origin   origin
	caller   *process.Frame
	comm     *communicator // whose error handler applies

	// A collective's form, and where its request goes.
	form    form
	request ref

	recorder *recorder  // nil unless the call is being recorded
	sections []*section // of a call from mpi_f08

	peeks   bool // at requests, and leaves them active
	reduces bool // with a built-in Op
	ofTool  bool // so it has no error handler
}

// arguments are the words of a shared.Call.
type arguments = [len(shared.Call{}.Arguments)]int

// Call serves a call from entry.c, and returns its error code.
func Call(crossing *shared.Crossing) (code int) {
	var f frame
	number, caller := int(crossing.Number), uintptr(crossing.Call.Caller.PC)
	f.crossing, f.origin, f.caller = crossing, origin{number, caller}, &crossing.Call.Caller
	f.rec.Type, f.rec.Site = layout.None, f.origin.site()
	switch number {
	case shared.Exit:
		f.leaveAtExit()
		return MPI_SUCCESS
	case shared.CatchUp:
		world.Engine().CatchUp()
		return MPI_SUCCESS
	case shared.SwapCallback:
		a := &crossing.Call.Arguments
		swapCallback(a[0], a[1], Address(a[2]), pointerAt(Address(a[3]), ""))
		return MPI_SUCCESS
	}
	if f.rec.Name = f.origin.name(); crossing.Interrupts {
		f.interrupt()
	}
	if ch := tracer.Load(); ch != nil {
		defer ch.Begin(&f.rec).End()
	}
	defer func() {
		if thrown := recover(); thrown != nil {
			code = f.caught(thrown)
		}
	}()
	if crossing.Records {
		f.beginRecording()
	}
	if f.origin.inFortran() {
		f.dispatchFortran()
	} else {
		f.dispatch(f.origin.index(), &crossing.Call.Arguments)
	}
	if crossing.Records {
		f.endRecording()
	}
	if crossing.Thread != mainThread.Load() {
		f.checkThread()
	}
	return MPI_SUCCESS
}

func (f *frame) unsupported(comm handle) {
	f.comm = findComm(comm)
	panic(wrong(MPI_ERR_UNSUPPORTED_OPERATION, "Tutti does not have %s", f.rec.Name).
		advise("It cannot start or connect processes. Start all programs at once, as in tutti run -n 1 ./a : -n 4 ./b, and join them with MPI_Intercomm_create."))
}

// A failure is an error of the core, which has ended the job.
type failure struct{ error }

func check(err error) {
	if err != nil {
		panic(mistakeOf(err))
	}
}

// mistakeOf is for an error of the core after which the job goes on. Any other ends the call.
func mistakeOf(err error) *mistake {
	local, ok := errors.AsType[engine.LocalError](err)
	if !ok {
		panic(failure{err})
	}
	return &mistake{class: errorClass(err), Problem: local.Problem.In(fault.C)}
}

// guardProgress runs a goroutine that makes progress, and so touches the buffers of pending requests.
func guardProgress(run func()) {
	debug.SetPanicOnFault(true)
	defer func() {
		if thrown := recover(); thrown != nil {
			(&frame{crossing: new(shared.Crossing), rec: call.Record{Name: "a pending request", Site: call.SiteInC(0)}}).caught(thrown)
		}
	}()
	run()
}

// A memoryFault is what Go makes of a segmentation fault.
type memoryFault interface {
	runtime.Error
	Addr() uintptr
}

func (f *frame) caught(thrown any) int {
	switch thrown := thrown.(type) {
	case *mistake:
		return f.raise(thrown)
	case failure:
		return f.fail(thrown.error)
	case error:
		if segv, ok := errors.AsType[memoryFault](thrown); ok {
			f.crash(Address(segv.Addr()))
		}
	}
	panic(thrown)
}
