package layout

import (
	"math/bits"
	"sync"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// C has no element types to compare: two datatypes agree if, repeated, they give
// the same scalars in the same order. So a Type of C counts bytes, and its
// fingerprint is that of its scalars repeated without end.

// A Sequence is a hash of a sequence of scalars, which does not depend on their grouping.
type Sequence struct {
	sum uint64 // of scalar·base^offset
	// growth is base^size - 1, for a sequence of size bytes. Keeping it spares Then a
	// power, and makes the zero value the empty sequence.
	growth uint64
}

func sequenceOf(sum uint64, size uintptr) Sequence { return Sequence{sum, power(size) - 1} }

// Scalar is the Sequence of one scalar. Scalars match if they have the same class.
// Class 0 stands for padding.
func Scalar(class, size int) Sequence { return sequenceOf(uint64(class), uintptr(size)) }

// Then is s followed by next.
func (s Sequence) Then(next Sequence) Sequence {
	return Sequence{(s.sum + times(next.sum, s.growth+1)) % prime, times(s.growth+1, next.growth+1) - 1}
}

// Repeat is n copies of s.
func (s Sequence) Repeat(n int) Sequence {
	return Sequence{times(s.sum, series(s.growth+1, n)), raise(s.growth+1, uint64(n)) - 1}
}

// Signature is the same for s as for any number of copies of s. Its fingerprint is the
// sum of the endless geometric series, s.sum / (1 - base^size). To divide modulo the
// prime, it multiplies by the divisor to the power of prime-2 (Fermat's little theorem).
func (s Sequence) Signature() Signature {
	return Signature(times(s.sum, raise((prime-s.growth)%prime, prime-2)) << FingerprintShift)
}

// Wildcard matches every Signature, as C's MPI_BYTE does.
const Wildcard Signature = 2 << FingerprintShift

// CType makes the Type of a C datatype. Calls count it in bytes, and reports in units of
// the given number of bytes, which is a power of two.
func CType(name string, unit int, fingerprint Signature) *Type {
	registry.Lock()
	defer registry.Unlock()
	index, known := cTypeNames[name]
	if !known {
		index = register(name, 0)
		cTypeNames[name] = index
	}
	return &Type{Name: name, Size: 1, Signature: fingerprint | Signature(bits.TrailingZeros(uint(unit)))<<indexBits | index}
}

var cTypeNames = map[string]Signature{} // under the registry's lock

// Elements converts a call's count, which is in bytes for a C datatype, to the unit of reports.
func (s Signature) Elements(count int) int { return count >> s.unitShift() }

// Bytes undoes Elements for a C datatype.
func (s Signature) Bytes(elements int) int { return elements << s.unitShift() }

func (s Signature) unitShift() Signature { return s >> indexBits & (1<<unitBits - 1) }

// IntegerSize is the size of the integers that a C datatype consists of, or 0 if it has other scalars or several kinds.
func (s Signature) IntegerSize() int { return integerSizes()[s>>FingerprintShift] }

var integerSizes = sync.OnceValue(func() map[Signature]int {
	sizes := map[Signature]int{}
	for i := range kernel.Scalar(4) {
		for _, s := range []kernel.Scalar{kernel.Int8 + i, kernel.Uint8 + i} {
			sizes[Scalar(ClassInC(s), 1<<i).Signature()>>FingerprintShift] = 1 << i
		}
	}
	return sizes
})
