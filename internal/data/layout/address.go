package layout

import "unsafe"

// An Address lets a pointer travel in a message between ranks that share a
// heap. The sender keeps the object alive for as long as others use it; Go
// moves no object on the heap.
type Address[T any] uint64

// AddressOf is the Address of p, which must be on the heap.
func AddressOf[T any](p *T) Address[T] { return Address[T](uintptr(unsafe.Pointer(p))) }

// Pointer undoes AddressOf.
func (a Address[T]) Pointer() *T {
	address := uintptr(a)
	return *(**T)(unsafe.Pointer(&address))
}
