//go:build cgo && linux

// Capi is libmpi_abi.so.1, Tutti for C and C++ programs. tutti cc builds it, in
// Go's c-shared mode.
//
// A call enters through entry.c, which hands its arguments to package binding.
// This package holds only the cgo glue, so that binding itself needs no cgo.
package main

/*
#cgo CFLAGS: -I${SRCDIR}/include -g0
#cgo LDFLAGS: -ldl
#cgo nocallback tutti_combine_long
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include "host.h"
*/
import "C"

import (
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/capi/internal/binding"
)

func main() {}

func init() { binding.Install(host{}) }

//export tutti_call
func tutti_call(number C.int, words uintptr) C.int {
	return C.int(binding.Call(int(number), binding.Address(words)))
}

//export tutti_unsupported
func tutti_unsupported(name, caller uintptr, comm int) C.int {
	return C.int(binding.Unsupported(binding.Address(name), caller, comm))
}

// host gives package binding the services that need C.
type host struct{}

func (host) Allocate(size int) binding.Address { return binding.Address(C.calloc(C.size_t(size), 1)) }
func (host) Free(a binding.Address)            { C.free(a.Pointer()) }
func (host) Flush()                            { C.fflush(nil) }
func (host) FlushLines()                       { C.tutti_flush_lines() }
func (host) Exit(status int)                   { C._exit(C.int(status)) }
func (host) Thread() int                       { return unix.Gettid() }
func (host) StackEnd() binding.Address         { return binding.Address(C.tutti_stack_end()) }

func (host) Heap(wanted bool) binding.Address { return binding.Address(C.tutti_heap(flag(wanted))) }
func (host) Sanitized() bool                  { return C.tutti_sanitized() != 0 }

func (host) FirstPoisoned(a binding.Address, size int) binding.Address {
	return binding.Address(C.tutti_first_poisoned(C.uintptr_t(a), C.uintptr_t(size)))
}

func (host) OnCrash(report func(instruction uintptr, address binding.Address)) {
	C.tutti_enable_crash_reports()
	go func() {
		crash := C.tutti_await_crash()
		report(uintptr(crash.instruction), binding.Address(crash.address))
		C.tutti_crash_reported()
	}()
}

func (host) CallOp(function, in, inout binding.Address, count int, wide bool, datatype int) {
	C.tutti_call_op(C.uintptr_t(function), C.uintptr_t(in), C.uintptr_t(inout), C.int64_t(count), flag(wide), C.intptr_t(datatype))
}

func (host) CallErrhandler(function binding.Address, comm, code int) {
	C.tutti_call_errhandler(C.uintptr_t(function), C.intptr_t(comm), C.int(code))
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

func (host) CombineLong(op int, isComplex bool, dst, a, b []byte) {
	C.tutti_combine_long(C.intptr_t(op), flag(isComplex), chars(dst), chars(a), chars(b), C.int64_t(len(dst)))
}

func chars(b []byte) *C.char { return (*C.char)(unsafe.Pointer(&b[0])) }

func flag(b bool) C.int {
	if b {
		return 1
	}
	return 0
}
