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
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Host is the C side of the process.
type Host interface {
	// Allocate is calloc.
	Allocate(size int) Address
	Free(Address)
	// Flush writes out what stdio holds, and FlushLines has it do so after each line.
	Flush()
	FlushLines()
	Exit(status int)
	// Thread tells the calling thread from others.
	Thread() int
	// StackEnd is where the main thread's frames end, or zero.
	StackEnd() Address
	// Heap is the address of the tables of the heap's blocks. Unless they are wanted, it stops their upkeep.
	Heap(wanted bool) Address
	// Sanitized reports whether the program has AddressSanitizer. If so, FirstPoisoned is the
	// first byte of some memory that the program may not touch, or zero.
	Sanitized() bool
	FirstPoisoned(a Address, size int) Address
	// OnCrash has tell called before the process dies of a bad address in C code.
	OnCrash(tell func(instruction uintptr, address Address))

	CallOp(function, in, inout Address, count int, wide bool, datatype int)
	CallErrhandler(function Address, comm, code int)
	CallCopy(function Address, object, key int, state, value Address) (duplicate Address, copied bool, code int)
	CallDelete(function Address, object, key int, state, value Address) (code int)

	// CombineLong is a Kernel's Combine for long double, its complex and its pair.
	CombineLong(op int, isComplex bool, dst, a, b []byte)
}

var host Host

// Install comes before any call.
func Install(h Host) {
	host, call.Locate, stackEnd = h, process.Locate, h.StackEnd()
}

// Arguments are a call's, a word each. Only as many exist as it takes.
type Arguments [12]int

// A crossing is the words that entry.h passes.
type crossing struct {
	caller    process.Frame
	arguments Arguments
}

// A row is a line of abi.txt.
type row struct {
	name  string
	value int
	note  string
}

// An origin is a call in two words, for a request to keep.
type origin struct {
	number int
	caller uintptr // the address that it returns to
}

func (o origin) record() call.Record {
	return call.Record{Name: callNames[o.number], Type: layout.None, Site: call.SiteInC(o.caller)}
}

// A frame is one call in progress.
type frame struct {
	rec    call.Record
	origin origin
	caller *process.Frame
	comm   *communicator // whose error handler applies

	// A collective's form, and where its request goes.
	form    form
	request ref

	peeks bool // at requests, and leaves them active
}

// Call serves the call of that number in entry.c, and returns its error code.
func Call(number int, words Address) (code int) {
	var f frame
	from := (*crossing)(words.Pointer())
	caller := uintptr(from.caller.PC)
	f.rec.Name, f.rec.Type, f.rec.Site = callNames[number], layout.None, call.SiteInC(caller)
	f.origin, f.caller = origin{number, caller}, &from.caller
	debug.SetPanicOnFault(true)
	if ch := tracer.Load(); ch != nil {
		defer ch.Begin(&f.rec).End()
	}
	defer func() {
		if thrown := recover(); thrown != nil {
			code = f.caught(thrown)
		}
	}()
	f.dispatch(number, &from.arguments)
	return MPI_SUCCESS
}

// Unsupported serves a call that the library only names.
func Unsupported(name Address, caller uintptr, comm int) int {
	f := frame{rec: call.Record{Name: name.text("name"), Type: layout.None, Site: call.SiteInC(caller)}, comm: findComm(handle(comm))}
	return f.raise(wrong(MPI_ERR_UNSUPPORTED_OPERATION, "Tutti does not have %s", f.rec.Name).
		advise("docs/c.md lists the calls that it has."))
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
	return &mistake{errorClass(err), local.Problem.In(fault.C)}
}

// guardProgress runs the core's progress goroutine, which touches the buffers of pending requests.
func guardProgress(run func()) {
	debug.SetPanicOnFault(true)
	defer func() {
		if thrown := recover(); thrown != nil {
			(&frame{rec: call.Record{Name: "a pending request", Site: call.SiteInC(0)}}).caught(thrown)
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
