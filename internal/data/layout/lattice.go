package layout

import (
	"math"
	"sync/atomic"
	"unsafe"
)

// An Axis repeats everything inside it Count times, Stride bytes apart.
type Axis struct{ Count, Stride int }

// Lattice is runs of the given length that start where within does, repeated along
// axes, innermost first. The caller sees to it that they fit, and that they do not
// overlap if there are several axes.
func Lattice(within Buffer, run int, axes ...Axis) Buffer {
	p := Run(run)
	for _, axis := range axes {
		p = p.Repeat(axis.Count, axis.Stride)
	}
	switch v := p.vector; {
	case v == nil:
		return within.Part(0, p.size)
	case v.blocks == nil:
		return Buffer{base: within.base, size: p.size, shape: stridedShape(v.size, v.stride)}
	default:
		return Buffer{base: within.base, size: p.size, shape: &Shape{kind: latticeShape, vector: *v}}
	}
}

// Strided is a Lattice of one axis.
func Strided(within Buffer, run int, axis Axis) Buffer {
	if run == 0 || axis.Count <= 1 || axis.Stride == run {
		return within.Part(0, axis.Count*run)
	}
	return Buffer{base: within.base, size: axis.Count * run, shape: stridedShape(run, axis.Stride)}
}

// Field is the same field of every element of s, given that of the first. It
// is false if first does not lie in s[0].
func Field[S, F any](s []S, first *F) (Buffer, bool) {
	run, stride := unsafe.Sizeof(*first), unsafe.Sizeof(s[0])
	if run == 0 {
		return Buffer{}, true
	}
	if offset := uintptr(unsafe.Pointer(first)) - uintptr(unsafe.Pointer(&s[0])); run > stride || offset > stride-run {
		return Buffer{}, false
	}
	return Strided(Buffer{base: unsafe.Pointer(first), size: len(s) * int(run)}, int(run), Axis{len(s), int(stride)}), true
}

// stridedShapes caches the latest Shapes of one axis, so that viewing a field or a column
// in every step of a simulation allocates nothing. A Shape in it never changes.
// Each set holds two, the later first, so that two views of one loop cannot push each other out.
var stridedShapes [256][2]atomic.Pointer[Shape]

// stridedShape has runs without end. The size of a Buffer says how many it uses.
func stridedShape(run, stride int) *Shape {
	set := &stridedShapes[uint32(run<<12^stride)*0x9e3779b9>>24]
	for i := range set {
		if s := set[i].Load(); s != nil && s.vector.size == run && s.vector.stride == stride {
			return s
		}
	}
	s := &Shape{kind: latticeShape, vector: vector{count: math.MaxInt, stride: stride, size: run}}
	set[1].Store(set[0].Swap(s))
	return s
}
