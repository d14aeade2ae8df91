package binding

import (
	"sync/atomic"

	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/runtime/scan"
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
	// Explain writes why the job ends to standard error, unless this process has done so.
	Explain(text string)
	// GiveUp is Exit for a rank that could not end its job in good order, and has printed the cause.
	GiveUp(status int)
	// Environment is environ.
	Environment() []string
	// RoleOf says what a thread of the process is doing.
	RoleOf(thread int) scan.Role
	// StackEnd is where the main thread's frames end, or zero.
	StackEnd() Address
	// Heap is the address of the tables of the heap's blocks. Unless they are wanted, it stops their upkeep.
	Heap(wanted bool) Address
	// Sanitized reports whether the program has AddressSanitizer. If so, FirstPoisoned is the
	// first byte of some memory that the program may not touch, or zero.
	Sanitized() bool
	FirstPoisoned(a Address, size int) Address
	// KeepFreedMemory keeps the allocator from giving memory back to the kernel too eagerly.
	KeepFreedMemory()
	// ReleaseStartupPages takes the tables that only starting needed out of the process's resident memory.
	ReleaseStartupPages()
	// Sleep is a transport.Sleep in which a debugger sees the program's frames.
	Sleep(futex *atomic.Uint32, value uint32)
	// AwaitEmergencies has a goroutine serve the calls that are Fatal, and call Crashed.
	AwaitEmergencies()

	// Loads counts the times that a library has been loaded or unloaded.
	Loads() int
	// Definitions gives the address of a symbol in the program, and in each library that has one of its own.
	Definitions(symbols []string) [][]Address
	// ScriptLine gives the path and line that have a number in a shared.Crossing.
	ScriptLine(number int) string
	// FlushFortran writes out what Fortran's units hold. It blocks if the program is in an I/O statement.
	FlushFortran()
	// LeavePython flushes an interpreter's output. With a heading, which has no quotes, it prints the calling thread's stack. It may block.
	LeavePython(heading string)

	CallOp(function, in, inout Address, count int, wide bool, datatype int)
	CallCopy(function Address, object, key int, state, value Address) (duplicate Address, copied bool, code int)
	CallDelete(function Address, object, key int, state, value Address) (code int)
	CallExtent(function Address, datatype int, state Address) (extent, code int)
	CallConversion(function, buffer Address, datatype, count int, wide bool, stored []byte, state Address) (code int)
	CallQuery(function, state Address, status []int32) (code int)
	CallFree(function, state Address) (code int)
	CallCancel(function, state Address, complete bool) (code int)

	// Combine is a Kernel's, for a scalar or a pair that Go lacks.
	Combine(op int, s kernel.Scalar, dst, a, b []byte)
}

var host Host

// Install comes before any call.
func Install(h Host, f *shared.Facts) {
	host, facts, call.Locate, stackEnd = h, f, locate, h.StackEnd()
}

// locate prefers a script's line, unless the call comes from C that has lines and is not just Python's binding.
func locate(address uintptr, scriptLine int) string {
	if scriptLine != 0 && !process.HasLineOutside("/mpi4py/", address) {
		return host.ScriptLine(scriptLine)
	}
	return process.Locate(address)
}
