package layout

import (
	"reflect"
	"strings"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// Go and C compare types differently: Go whole elements, and C only the scalars
// that they come to. Between the two languages, data are laid out as in Go,
// padding included, and are compared and counted as in C.

// Across is the Type that stands for t in a message between a Go rank and a C rank. It
// counts bytes.
func (t *Type) Across() *Type {
	if t.MakeAcross == nil {
		return t
	}
	return t.MakeAcross()
}

// AcrossWith is Across for a collective with the given Op. Signed and unsigned
// bytes match elsewhere, but they have different orders.
func (t *Type) AcrossWith(op kernel.Op) *Type {
	if t.Scalar == kernel.Uint8 && (op == kernel.Min || op == kernel.Max) {
		return CType(t.Name, 1, Scalar(int(kernel.Uint8), 1).Signature())
	}
	return t.Across()
}

// inC describes a Go type as a Type of C, whose Sequence has the padding too.
func inC(t reflect.Type) *Type {
	signature, size := sequenceOf(scalarSum(t, ClassInC), t.Size()).Signature(), int(t.Size())
	if isPadded(t) {
		signature |= paddedInGo
	}
	if size&(size-1) == 0 && size <= largestUnit {
		return CType(t.String(), size, signature)
	}
	return CType("bytes of "+t.String(), 1, signature)
}

// isPadded reports whether t has padding, or is an mpi.Loc, whose Index is wider than a pair's in C.
func isPadded(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return t.Len() > 0 && isPadded(t.Elem())
	case reflect.Struct:
		var size uintptr
		for field := range t.Fields() {
			if size += field.Type.Size(); isPadded(field.Type) {
				return true
			}
		}
		return size != t.Size() || strings.HasPrefix(t.String(), "mpi.Loc[")
	}
	return false
}

// ClassInC is the class of a scalar in a Sequence. C's three kinds of char are mixed freely.
func ClassInC(s kernel.Scalar) int {
	if s == kernel.Uint8 {
		return int(kernel.Int8)
	}
	return int(s)
}

// CountedAs has the fingerprint and the flags of s, and the name and the unit of other.
func (s Signature) CountedAs(other Signature) Signature {
	const low = 1<<flagShift - 1
	return s&^low | other&low
}
