// Package process finds the object that an address of this process's C code lies in: a block
// of the heap, a variable on the caller's stack, or a global. It gives no answer that is not
// certain, but for the doubts that Variable's methods state.
//
// A lookup takes no lock and allocates nothing, once its call site or its global has been seen.
package process

import (
	"unsafe"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Storage is where an object lies.
type Storage uint8

// The kinds of Storage.
const (
	Unknown Storage = iota
	Heap
	Stack
	Global
	// Unnamed memory is in a frame on the stack, but in no known variable. The Object is the whole frame.
	Unnamed
	// Sanitized memory has an end that AddressSanitizer knows. Find never gives it.
	Sanitized
	// Described memory is an array whose descriptor Fortran has passed. Find never gives it either.
	Described
)

// An Object is the bytes from Start up to End. The zero Object is Unknown.
type Object struct {
	Start, End int
	Storage    Storage
	// Variable is the object's own or, for a block of the heap, one that points to its start. It may be nil.
	Variable *Variable
}

// Holds reports whether the bytes from lo up to hi lie in o.
func (o Object) Holds(lo, hi int) bool { return o.Start <= lo && hi <= o.End }

// A Variable is a named object.
type Variable struct {
	Name string
	// Type is nil for a global that has only a symbol.
	Type *ctype.Type
	// ReadOnly is set for a global that the loader protects.
	ReadOnly bool
	// Aliases are the variables that may be in its place instead.
	Aliases []*Variable
	// Contents is the array that a pointer or a std::vector leads to, and otherwise nil.
	Contents *ctype.Type

	*local // nil unless its place on the stack is known
}

// A Frame is the registers of a function at one of its calls. Without an SP, no variable on
// the stack can be found.
type Frame struct {
	FP, SP int
	PC     int // the return address
}

// Find gives the object that has an address, as a call from the given frame sees it. The
// Variable of a block of the heap is the std::vector that owns it, if the frame has that.
func Find(address int, caller Frame) Object {
	s := siteAt(caller.PC)
	if s.module.has(address) {
		return s.module.globalAt(address)
	}
	if block := heap.find(address); block.Storage == Heap {
		if s.hasVectors {
			block.Variable = s.vectorOf(block, caller)
		}
		return block
	}
	if caller.SP != 0 && uint(address-caller.SP) < deepestStack {
		r := s.registersOf(caller)
		if o := s.variableAt(address, r); o.Storage != Unknown {
			return o
		}
		if o := s.inOuterFrames(address, r, nil); o.Storage != Unknown {
			return o
		}
	}
	if m := current.Load().moduleAt(address); m != nil {
		return m.globalAt(address)
	}
	return Object{}
}

// IsFixed reports whether each call from a frame's line will find v at the same address, as long
// as the frame is in the same place. That holds for a global, and for a variable of that frame.
func (v *Variable) IsFixed(caller Frame) bool { return v.local == nil || v.pc == caller.PC }

// pointerAt is an address of C for Go to follow.
func pointerAt(address int) unsafe.Pointer {
	return unsafe.Pointer(layout.Address[byte](address).Pointer())
}

// wordAt is 0 where there is no memory, to which the unwinding rules of a function in assembly may lead.
func wordAt(address int) int {
	if !IsMapped(address, false) {
		return 0
	}
	return *(*int)(pointerAt(address))
}
