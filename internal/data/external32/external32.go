// Package external32 converts scalars to and from the standard's portable representation, in which
// numbers are big-endian and have fixed sizes. The C library runs only on little-endian machines.
package external32

import (
	"encoding/binary"
	"math/bits"
	"runtime"

	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// A Format is one kind of number, or each half of a complex one.
type Format struct {
	native, external int // sizes
	signed           bool
	extended         bool // it is the 80-bit long double of x86, and has 128 bits outside
}

// FormatOf is the Format of a scalar with the given sizes. They differ only for an integer, which is then shorter outside.
func FormatOf(s kernel.Scalar, native, external int, signed bool) Format {
	if datatype.IsComplex(s) {
		native, external = native/2, external/2
	}
	return Format{native, external, signed, (s == datatype.LongDouble || s == datatype.LongComplex) && runtime.GOARCH == "amd64"}
}

// Export converts the numbers in src. It returns the index of the first that does not fit, or -1.
func (f Format) Export(dst, src []byte) (unfit int) {
	if f.native == f.external && !f.extended {
		reverseEach(dst, src, f.native)
		return -1
	}
	for i := range len(src) / f.native {
		from, to := src[i*f.native:][:f.native], dst[i*f.external:][:f.external]
		if f.extended {
			quadrupleOf(to, from)
			continue
		}
		reverseEach(to, from[:f.external], f.external)
		for _, dropped := range from[f.external:] {
			if dropped != f.extension(to[0]) {
				return i
			}
		}
	}
	return -1
}

// Import undoes Export.
func (f Format) Import(dst, src []byte) {
	if f.native == f.external && !f.extended {
		reverseEach(dst, src, f.native)
		return
	}
	for i := range len(src) / f.external {
		from, to := src[i*f.external:][:f.external], dst[i*f.native:][:f.native]
		if f.extended {
			extendedOf(to, from)
			continue
		}
		reverseEach(to, from, f.external)
		for j := f.external; j < f.native; j++ {
			to[j] = f.extension(from[0])
		}
	}
}

// extension is the byte that makes an integer longer, given its highest.
func (f Format) extension(highest byte) byte {
	if f.signed && highest >= 0x80 {
		return 0xff
	}
	return 0
}

var big, little = binary.BigEndian, binary.LittleEndian

// reverseEach copies numbers of a size, with the bytes of each in the opposite order.
func reverseEach(dst, src []byte, size int) {
	for at := 0; at < len(src); at += size {
		switch size {
		case 4:
			big.PutUint32(dst[at:], little.Uint32(src[at:]))
		case 8:
			big.PutUint64(dst[at:], little.Uint64(src[at:]))
		default:
			for i := range size {
				dst[at+i] = src[at+size-1-i]
			}
		}
	}
}

// Both kinds of long double have a sign and the same 15-bit exponent. The extended one then has an
// explicit leading bit and 63 bits of fraction, and the quadruple one 112 bits of fraction.
const (
	leadingBit  = 1 << 63
	maxExponent = 0x7fff
)

func quadrupleOf(quadruple, extended []byte) {
	clear(quadruple)
	big.PutUint16(quadruple, little.Uint16(extended[8:]))
	big.PutUint64(quadruple[2:], little.Uint64(extended)<<1)
}

// extendedOf rounds to the nearest, and a tie to the even one.
func extendedOf(extended, quadruple []byte) {
	head, high, low := big.Uint16(quadruple), big.Uint64(quadruple[2:]), big.Uint64(quadruple[8:])<<16
	fraction, dropped := high>>1, high<<63|low>>1
	if head&maxExponent == maxExponent {
		fraction |= min(dropped, 1) // so that a NaN does not become infinite
	} else if _, up := bits.Add64(dropped, leadingBit-1, fraction&1); up != 0 {
		fraction++
		head += uint16(fraction >> 63)
	}
	if head&maxExponent != 0 {
		fraction |= leadingBit
	}
	clear(extended)
	little.PutUint64(extended, fraction)
	little.PutUint16(extended[8:], head)
}
