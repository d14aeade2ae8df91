//go:build cgo && linux

// Capi is libmpi_abi.so.1, Tutti for C, C++ and Fortran programs. tutti cc builds it, in
// Go's c-shared mode. Under the tag mpich it is libmpi.so.12: the same code, with the types
// and constants of MPICH's ABI.
//
// A call enters through entry.c or fortran_entry.c, and cross.c hands its arguments to package
// binding. This package holds only what needs C, so that binding itself needs no cgo.
package main

/*
#cgo CFLAGS: -I${SRCDIR}/include -g0 -fopenmp-simd
#cgo mpich CFLAGS: -DTUTTI_MPICH
#cgo LDFLAGS: -ldl -Wl,--wrap=pthread_create -Wl,--wrap=sigaction
#cgo nocallback tutti_combine_c_types
#include <stdlib.h>
#include <unistd.h>
#include "host.h"
extern char **environ;
*/
import "C"

import (
	"runtime"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/capi/internal/binding"
	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	_ "github.com/tutti-mpi/tutti/internal/runtime/limits"
	"github.com/tutti-mpi/tutti/internal/runtime/scan"
)

func main() {}

func init() {
	runtime.MemProfileRate = 0 // nobody reads that profile, and its samples take memory
	binding.Install(host{}, (*shared.Facts)(unsafe.Pointer(C.tutti_find_facts())))
	C.tutti_runtime_started()
}

//export tutti_call
func tutti_call(crossing uintptr) C.int {
	return C.int(binding.Call((*shared.Crossing)(binding.Address(crossing).Pointer())))
}

// host gives package binding the services that need C.
type host struct{}

func (host) Allocate(size int) binding.Address { return binding.Address(C.calloc(C.size_t(size), 1)) }
func (host) Free(a binding.Address)            { C.free(a.Pointer()) }
func (host) Flush()                            { C.tutti_flush() }
func (host) FlushLines()                       { C.tutti_flush_lines() }
func (host) Exit(status int)                   { C._exit(C.int(status)) }
func (host) GiveUp(status int)                 { C.tutti_give_up(C.int(status)) }
func (host) StackEnd() binding.Address         { return binding.Address(C.tutti_stack_end()) }

func (host) Explain(text string) {
	C.tutti_explain((*C.char)(unsafe.Pointer(unsafe.StringData(text))), C.size_t(len(text)))
}

func (host) Heap(wanted bool) binding.Address { return binding.Address(C.tutti_heap(flag(wanted))) }
func (host) Sanitized() bool                  { return C.tutti_sanitized() != 0 }

func (host) FirstPoisoned(a binding.Address, size int) binding.Address {
	return binding.Address(C.tutti_first_poisoned(C.uintptr_t(a), C.uintptr_t(size)))
}

func (host) Environment() (variables []string) {
	for p := C.environ; p != nil && *p != nil; p = (**C.char)(unsafe.Add(unsafe.Pointer(p), unsafe.Sizeof(p))) {
		variables = append(variables, C.GoString(*p))
	}
	return variables
}

var roles = [...]scan.Role{C.THREAD_IN_PROGRAM: scan.InProgram, C.THREAD_IN_CALL: scan.InCall, C.THREAD_OF_RUNTIME: scan.OfRuntime}

func (host) RoleOf(thread int) scan.Role { return roles[C.tutti_thread_role(C.int(thread))] }

func (host) KeepFreedMemory() { C.tutti_keep_freed_memory() }

func (host) ReleaseStartupPages() { C.tutti_release_startup_pages() }

func (host) Sleep(futex *atomic.Uint32, value uint32) {
	C.tutti_sleep(C.uintptr_t(uintptr(unsafe.Pointer(futex))), C.uint32_t(value))
}

func (host) AwaitEmergencies() {
	C.tutti_expect_emergencies()
	go func() {
		e := C.tutti_await_emergency()
		if crossing := (*shared.Crossing)(binding.Address(e.crossing).Pointer()); e.faulted {
			binding.Crashed(crossing, uintptr(e.instruction), binding.Address(e.address))
		} else {
			binding.Call(crossing)
		}
		C.tutti_emergency_reported()
	}()
}

func (host) Loads() int                   { return int(C.tutti_loads()) }
func (host) ScriptLine(number int) string { return C.GoString(C.tutti_script_line_text(C.int(number))) }
func (host) FlushFortran()                { C.tutti_flush_fortran() }

func (host) LeavePython(heading string) { C.tutti_leave_python(chars([]byte(heading + "\x00"))) }

func (host) Definitions(symbols []string) [][]binding.Address {
	found := make([][]binding.Address, len(symbols))
	for i := C.int(0); ; i++ {
		object := C.tutti_open_object(i)
		if !object.exists {
			return found
		}
		for j, symbol := range symbols {
			if a := binding.Address(C.tutti_find_symbol(object.handle, chars([]byte(symbol+"\x00")))); a != 0 && !slices.Contains(found[j], a) {
				found[j] = append(found[j], a)
			}
		}
		C.tutti_close_object(object.handle)
	}
}

func (host) CallOp(function, in, inout binding.Address, count int, wide bool, datatype int) {
	C.tutti_call_op(C.uintptr_t(function), C.uintptr_t(in), C.uintptr_t(inout), C.int64_t(count), flag(wide), C.intptr_t(datatype))
}

func (host) CallCopy(function binding.Address, object, key int, state, value binding.Address) (duplicate binding.Address, copied bool, code int) {
	out := new(struct {
		value  C.uintptr_t
		copied C.int
	})
	code = int(C.tutti_call_copy(C.uintptr_t(function), C.intptr_t(object), C.int(key), C.uintptr_t(state), C.uintptr_t(value), &out.value, &out.copied))
	return binding.Address(out.value), out.copied != 0, code
}

func (host) CallDelete(function binding.Address, object, key int, state, value binding.Address) int {
	return int(C.tutti_call_delete(C.uintptr_t(function), C.intptr_t(object), C.int(key), C.uintptr_t(state), C.uintptr_t(value)))
}

func (host) CallExtent(function binding.Address, datatype int, state binding.Address) (extent, code int) {
	out := new(C.intptr_t)
	code = int(C.tutti_call_extent(C.uintptr_t(function), C.intptr_t(datatype), out, C.uintptr_t(state)))
	return int(*out), code
}

func (host) CallConversion(function, buffer binding.Address, datatype, count int, wide bool, stored []byte, state binding.Address) int {
	return int(C.tutti_call_conversion(C.uintptr_t(function), C.uintptr_t(buffer), C.intptr_t(datatype), C.int64_t(count), flag(wide), chars(stored), C.uintptr_t(state)))
}

func (host) CallQuery(function, state binding.Address, status []int32) int {
	return int(C.tutti_call_query(C.uintptr_t(function), C.uintptr_t(state), (*C.int32_t)(&status[0])))
}

func (host) CallFree(function, state binding.Address) int {
	return int(C.tutti_call_free(C.uintptr_t(function), C.uintptr_t(state)))
}

func (host) CallCancel(function, state binding.Address, complete bool) int {
	return int(C.tutti_call_cancel(C.uintptr_t(function), C.uintptr_t(state), flag(complete)))
}

func (host) Combine(op int, s kernel.Scalar, dst, a, b []byte) {
	C.tutti_combine_c_types(C.intptr_t(op), C.int(s), chars(dst), chars(a), chars(b), C.int64_t(len(dst)))
}

func chars(b []byte) *C.char { return (*C.char)(unsafe.Pointer(&b[0])) }

func flag(b bool) C.int {
	if b {
		return 1
	}
	return 0
}
