package call

// This file holds the rules of TUTTI_LENIENT. The engine applies them, and reports use them
// to say whether that setting would let a mistake pass.

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Leniency says what becomes of a mismatch with which the bytes still fit.
type Leniency uint8

const (
	// NeverLenient makes it an error whatever the settings, because a Go rank takes part.
	NeverLenient Leniency = iota
	// NotLenient makes it an error that names the setting.
	NotLenient
	// Lenient makes it a warning.
	Lenient
)

// Tolerates reports whether such a call, if it is lenient, takes so many bytes where it has the given
// room. It follows MPICH, which refuses a short Bcast, and in most calls waits for ever for an empty block.
func (k Kind) Tolerates(size, room int) bool {
	switch {
	case !k.Collective(), k == Allgather, k == Allgatherv, k == Alltoall, k.OfNeighborhood():
		return size <= room
	case k.MovesBlocks() && size > 0:
		return size <= room
	}
	return size == room
}

// ToleratesTypes reports whether a lenient call with the given Op takes two types that do not match. A built-in
// Op does only if they differ in their signs alone. Otherwise its result would depend on which rank computes it, whatever the values.
// The program's own Op needs scalars of one size, since each rank cuts a long buffer at its own elements.
func ToleratesTypes(op kernel.Op, a, b layout.Signature) bool {
	return op == kernel.None || op == kernel.User && a.Bytes(1) == b.Bytes(1) || a.IntegerSize() > 0 && a.IntegerSize() == b.IntegerSize()
}
