package layout

import "math/bits"

// C has no element types to compare: two datatypes agree if, repeated, they give
// the same scalars in the same order. So a Type of C counts bytes, and its
// fingerprint is that of its scalars repeated without end.

// A Sequence stands for a sequence of scalars, however they are grouped.
type Sequence struct {
	sum  uint64 // of scalar·base^offset
	size uintptr
}

// Scalar is the Sequence of one scalar. Those of one class, from 1 up, match.
// Class 0 is padding.
func Scalar(class, size int) Sequence { return Sequence{uint64(class), uintptr(size)} }

// Then is s followed by next.
func (s Sequence) Then(next Sequence) Sequence {
	return Sequence{(s.sum + times(next.sum, power(s.size))) % prime, s.size + next.size}
}

// Repeat is n copies of s.
func (s Sequence) Repeat(n int) Sequence {
	return Sequence{times(s.sum, series(power(s.size), n)), s.size * uintptr(n)}
}

// Signature matches the Signature of any number of copies of s: the sum of their endless
// series is s.sum / (1 - base^s.size), and Fermat's little theorem divides.
func (s Sequence) Signature() Signature {
	return Signature(times(s.sum, raise((prime+1-power(s.size))%prime, prime-2)) << fingerprintShift)
}

// Wildcard matches every Signature, as C's MPI_BYTE does.
const Wildcard Signature = 2 << fingerprintShift

// CType is a Type of C. Reports count it in units of so many bytes, a power of two.
func CType(name string, unit int, fingerprint Signature) *Type {
	registry.Lock()
	defer registry.Unlock()
	index, known := foreignNames[name]
	if !known {
		index = register(name, 0)
		foreignNames[name] = index
	}
	return &Type{Name: name, Size: 1, Signature: fingerprint | Signature(bits.TrailingZeros(uint(unit)))<<indexBits | index}
}

var foreignNames = map[string]Signature{} // under the registry's lock

// Elements is a call's count, which for a Type of C is in bytes, as reports give it.
func (w Signature) Elements(count int) int { return count >> (w >> indexBits & (1<<unitBits - 1)) }
