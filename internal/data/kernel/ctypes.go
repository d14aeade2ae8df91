package kernel

import "unsafe"

// Of makes a Kernel of a function that combines whole elements of the given size,
// as Combine does. It serves the types and the functions of C.
func Of(op Op, size int, combine func(dst, a, b []byte)) *Kernel {
	return &Kernel{Op: op, Size: size, portable: func(dst, a, b Runs, length, count int) {
		for r := 0; r < count && length > 0; r++ {
			run := func(of Runs) []byte { return unsafe.Slice((*byte)(of.at(r, 0)), length) }
			combine(run(dst), run(a), run(b))
		}
	}}
}

// PackedLoc is MinLoc or MaxLoc on C's pairs, without their padding: a scalar s
// and an int32. It widens them for the Kernel that For gives.
func PackedLoc(op Op, s Scalar) *Kernel {
	wide, value := For(op, s), For(Sum, s).Size
	size := value + 4
	return Of(op, size, func(dst, a, b []byte) {
		left, right := make([]byte, wide.Size), make([]byte, wide.Size)
		index := func(loc []byte) *int { return (*int)(unsafe.Pointer(&loc[wide.Size-sizeOf[int]()])) }
		packed := func(pairs []byte, at int) *int32 { return (*int32)(unsafe.Pointer(&pairs[at+value])) }
		for at := 0; at < len(dst); at += size {
			copy(left, a[at:at+value])
			copy(right, b[at:at+value])
			*index(left), *index(right) = int(*packed(a, at)), int(*packed(b, at))
			wide.Combine(left, left, right)
			copy(dst[at:], left[:value])
			*packed(dst, at) = int32(*index(left))
		}
	})
}
