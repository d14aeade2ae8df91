// Package descriptor reads what a Fortran compiler passes for an argument of assumed type and rank. The
// layouts are those of gfortran from version 8 on (libgfortran.h), and of flang (ISO_Fortran_binding.h).
package descriptor

import (
	"iter"
	"unsafe"
)

// A Class is what kind of values an array has.
type Class uint8

// The classes. Other is that of characters and of derived types.
const (
	Other Class = iota
	Integer
	Logical
	Real
	Complex
)

// A Descriptor is that of an array, or of a scalar, whose Rank is 0.
type Descriptor struct {
	Class       Class
	ElementSize int
	Rank        int

	words   []int
	ofFlang bool
}

// Both layouts have a head of so many words, and then three for each dimension.
const gfortranHead, flangHead, mostDimensions = 5, 3, 15

// Read is false for another compiler's descriptor.
func Read(p unsafe.Pointer) (d Descriptor, known bool) {
	head := unsafe.Slice((*int)(p), flangHead)
	// flang's third word starts with a date as its version. In gfortran's that is the size of an element.
	if d.ofFlang = head[2]>>32 != 0 && int32(head[2])/1_000_000 == 20; d.ofFlang {
		d.ElementSize, d.Rank, d.Class = head[1], int(uint8(head[2]>>32)), classInFlang(int8(head[2]>>40))
		d.words = unsafe.Slice((*int)(p), flangHead+3*d.Rank)
		return d, d.Rank <= mostDimensions
	}
	dtype := unsafe.Slice((*int)(p), gfortranHead)[3]
	if d.ElementSize, d.Rank = head[2], int(uint8(dtype>>32)); int32(dtype) != 0 || d.Rank > mostDimensions {
		return d, false
	}
	if code := Class(dtype >> 40); code <= Complex {
		d.Class = code
	}
	d.words = unsafe.Slice((*int)(p), gfortranHead+3*d.Rank)
	return d, true
}

func classInFlang(code int8) Class {
	switch {
	case 7 <= code && code <= 11:
		return Integer
	case 13 <= code && code <= 15, code == 39:
		return Logical
	case 25 <= code && code <= 31:
		return Real
	case 32 <= code && code <= 38:
		return Complex
	}
	return Other
}

// Memory is all that d says, for a caller that wants to see whether it changes. It leaves out the words that gfortran may not set.
func (d *Descriptor) Memory() []int {
	switch {
	case d.ofFlang:
		return d.words[1:]
	case d.Rank == 0:
		return d.words[2:4]
	}
	return d.words[2:]
}

// dimension gives the elements along one, and the bytes from each to the next.
func (d *Descriptor) dimension(i int) (extent, stride int) {
	if d.ofFlang {
		w := d.words[flangHead+3*i:]
		return w[1], w[2]
	}
	w, span := d.words[gfortranHead+3*i:], d.words[gfortranHead-1]
	return w[2] - w[1] + 1, w[0] * max(span, d.ElementSize)
}

// IsAssumedSize reports whether d may be that of an array such as a(*), whose last extent is not known. Such an array has no gaps.
func (d *Descriptor) IsAssumedSize() bool {
	if d.Rank == 0 {
		return false
	}
	extent, _ := d.dimension(d.Rank - 1)
	return extent == -1 || !d.ofFlang && d.words[len(d.words)-1] == -1 && d.IsContiguous()
}

// Size is in bytes, without any gaps.
func (d *Descriptor) Size() int {
	size := d.ElementSize
	for i := range d.Rank {
		extent, _ := d.dimension(i)
		size *= max(extent, 0)
	}
	return size
}

// run gives the bytes that lie side by side, and the first dimension that has gaps.
func (d *Descriptor) run() (size, dimension int) {
	for size = d.ElementSize; dimension < d.Rank; dimension++ {
		extent, stride := d.dimension(dimension)
		if extent > 1 && stride != size {
			break
		}
		size *= max(extent, 0)
	}
	return size, dimension
}

// IsContiguous reports whether the elements lie side by side, in order.
func (d *Descriptor) IsContiguous() bool {
	_, gapsAt := d.run()
	return gapsAt == d.Rank || d.Size() == 0
}

// Clone lasts beyond the call that d came with.
func (d Descriptor) Clone() Descriptor {
	d.words = append([]int(nil), d.words...)
	return d
}

// A Row is Count contiguous runs of Size bytes each, from an Offset on and a Stride apart.
type Row struct{ Offset, Count, Stride, Size int }

// Rows yields the elements of an array that has gaps, in their order.
func (d *Descriptor) Rows() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		size, first := d.run()
		row := Row{Size: size}
		row.Count, row.Stride = d.dimension(first)
		var indexes [mostDimensions]int
		for yield(row) {
			i := first + 1
			for ; i < d.Rank; i++ {
				extent, stride := d.dimension(i)
				if indexes[i]++; indexes[i] < extent {
					row.Offset += stride
					break
				}
				row.Offset, indexes[i] = row.Offset-(extent-1)*stride, 0
			}
			if i == d.Rank {
				return
			}
		}
	}
}
