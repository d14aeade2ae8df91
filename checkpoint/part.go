package checkpoint

// This file works out where a rank's elements lie, in the whole array and in the file.

import (
	"math"
	"slices"

	"github.com/tutti-mpi/tutti/checkpoint/internal/npy"
	"github.com/tutti-mpi/tutti/internal/core/twophase"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A part is this rank's share of an Array, during one call. Its box places it in the whole array,
// whatever its form: that of a Vector or a List has one axis, and that of a Value none.
type part struct {
	Array
	inMemory npy.Subarray // one element
	stored   npy.Subarray // the same, as Save stores it
}

func newPart(a Array) *part {
	p := &part{Array: a, inMemory: npy.Of(a.goType)}
	p.stored = npy.Subarray{DType: p.inMemory.Packed(), Shape: p.inMemory.Shape}
	return p
}

// placeInRankOrder puts the elements of a Vector or a List after those of the lower ranks.
func (o *operation) placeInRankOrder(p *part) error {
	lengths, err := allgather(o, p.len())
	p.setRange(sum(lengths), sum(lengths[:o.Rank()]), p.len())
	return err
}

// sum stops at the largest int, which the slices of a few ranks can pass on a 32-bit machine.
func sum(lengths []int) (total int) {
	for _, n := range lengths {
		total += min(n, math.MaxInt-total)
	}
	return total
}

func (p *part) setRange(length, start, size int) {
	p.box.Shape, p.box.Start, p.box.Size = []int{length}, []int{start}, []int{size}
}

// shape is that of the array in a file.
func (p *part) shape() []int { return slices.Concat(p.box.Shape, p.inMemory.Shape) }

// ownBytes is the size of this rank's elements in a file.
func (p *part) ownBytes() int {
	if p.form == valueForm {
		return p.stored.Bytes()
	}
	return p.box.Len() * p.stored.Bytes()
}

// packing maps an item to what Save stores of it.
func (p *part) packing() npy.Mapping {
	m, _ := npy.Match(p.stored.DType, p.inMemory.DType) // they differ only in offsets
	return m
}

// An axis is a part's range along one axis of an array, and how it is stored.
type axis struct {
	length, start, size int
	ghosts, stride      int // in memory; the stride is in bytes
}

// axes are those of the array in a file, from the last to the first. They are those of the box and of an element.
func (p *part) axes() (axes []axis) {
	stride := p.inMemory.Size
	add := func(length, start, size, ghosts int) {
		axes = append(axes, axis{length, start, size, ghosts, stride})
		stride *= size + 2*ghosts
	}
	for _, length := range slices.Backward(p.inMemory.Shape) {
		add(length, 0, length, 0)
	}
	for i, size := range slices.Backward(p.box.Size) {
		add(p.box.Shape[i], p.box.Start[i], size, p.box.GhostsOn(i))
	}
	return axes
}

// gather is some bytes of each of the part's items, with the first of the axes varying fastest.
func (p *part) gather(item layout.Pattern, axes []axis) layout.Buffer {
	for _, a := range axes {
		item = item.Repeat(a.size, a.stride).Shifted(a.ghosts * a.stride)
	}
	if item.Len() == 0 || p.ownBytes() == 0 {
		return layout.Buffer{}
	}
	return item.Selection().In(p.memory())
}

// access is the part's bytes, in an array whose first item is at an offset in the file.
func (p *part) access(h npy.Header, m npy.Mapping, offset int) twophase.Access {
	if p.ownBytes() == 0 {
		return twophase.Access{}
	}
	axes := p.axes()
	if h.Fortran {
		slices.Reverse(axes)
	}
	place, stride := m.File, h.Size
	for _, a := range axes {
		place = place.Repeat(a.size, stride).Shifted(a.start * stride)
		stride *= a.length
	}
	return twophase.Access{Place: place.Shifted(offset), Memory: p.gather(m.Memory, axes)}
}

// convert makes Go's values of the bytes that were read into the part.
func (p *part) convert(m npy.Mapping) {
	for i, conversion := range npy.Conversions {
		for run := range p.gather(m.Raw[i], p.axes()).Runs() {
			conversion(run)
		}
	}
}
