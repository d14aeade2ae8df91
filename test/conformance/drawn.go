package conformance

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance/serial"
)

// eachDrawn checks count cases, which all ranks draw alike. A failure describes its case.
func eachDrawn[C any](c *mpi.Comm, count, extra int, draw func(random *rand.Rand, ranks, extra int) C, check func(i int, drawn C)) {
	for i := range count {
		drawn := draw(rand.New(rand.NewPCG(uint64(c.Size()+extra), uint64(i))), c.Size(), extra)
		if err := checked(func(*mpi.Comm) { check(i, drawn) })(c); err != nil {
			panic(failure{fmt.Errorf("%w\nin case %d: %v", err, i, drawn)})
		}
	}
}

// An elementType has values, and an Op whose result shows their order if it can.
type elementType[T comparable] struct {
	of      func(bits uint32) T
	combine func(a, b T) T
	builtIn mpi.Op[T] // that combines alike, if there is one
}

func (e elementType[T]) values(seed int) serial.Values[T] { return serial.Scrambled(seed, e.of) }

func (e elementType[T]) op() mpi.Op[T] {
	if e.builtIn != nil {
		return e.builtIn
	}
	return mpi.NewOp(e.combine)
}

// A drawnType makes calls with an element type that is chosen at run time.
type drawnType interface {
	plan(*mpi.Comm, serial.Halo) plannedHalo
	redistributes(c *mpi.Comm, r serial.Redistribution, seed int)
	checkpoints(c *mpi.Comm, name string, r serial.Redistribution, seed int) (saved, loaded checkpoint.Array, check func())
	exchanges(c *mpi.Comm, e serial.Exchange, seed int)
}

// affineMaps are x → scale*x + offset, in 16 bits each. To compose them is associative,
// and not commutative.
var affineMaps = elementType[uint32]{
	of: func(bits uint32) uint32 { return bits | 1<<16 },
	combine: func(a, b uint32) uint32 {
		scale := b >> 16
		return (a>>16*scale)<<16 | (a*scale+b)&0xffff
	},
}

// roundedSums differ in their last bits in each order.
var roundedSums = elementType[float64]{
	of:      func(bits uint32) float64 { return math.Ldexp(float64(int32(bits))/3, int(bits%32)) },
	combine: func(a, b float64) float64 { return a + b },
	builtIn: mpi.Sum[float64],
}

type paddedRecord struct {
	first  int8
	weight float64
	last   int16
}

// nthType goes round types of 1, 3, 4, 8, 16 and 24 bytes.
func nthType(n int) drawnType {
	types := []drawnType{
		affineMaps,
		roundedSums,
		elementType[[3]byte]{
			of:      func(bits uint32) [3]byte { return [3]byte{byte(bits), byte(bits >> 8), byte(bits >> 16)} },
			combine: func(a, b [3]byte) [3]byte { return [3]byte{a[0], a[1] + b[1], b[2]} },
		},
		elementType[uint8]{func(bits uint32) uint8 { return uint8(bits) }, func(a, b uint8) uint8 { return a ^ b }, mpi.BitXor[uint8]},
		elementType[paddedRecord]{
			of:      func(bits uint32) paddedRecord { return paddedRecord{int8(bits), float64(bits), int16(bits >> 8)} },
			combine: func(a, b paddedRecord) paddedRecord { return paddedRecord{a.first, a.weight + b.weight, b.last} },
		},
		elementType[complex128]{
			func(bits uint32) complex128 { return complex(roundedSums.of(bits), float64(bits)) },
			func(a, b complex128) complex128 { return a + b }, mpi.Sum[complex128],
		},
	}
	return types[n%len(types)]
}

// surrounded returns a rank's n values, in the middle of others, and a check that they
// have become want while those around them have stayed.
func surrounded[T comparable](values serial.Values[T], rank, n int) (data []T, holds func(want []T)) {
	memory := generate(n+2*margin, func(i int) T { return values(serial.Place{Rank: rank, Index: i - margin}) })
	around := func() []T { return slices.Concat(memory[:margin], memory[margin+n:]) }
	data, before := memory[margin:][:n], around()
	return data, func(want []T) {
		equalSlices(data, want)
		equalSlices(around(), before)
	}
}
