package datatype

import (
	"cmp"
	"slices"
)

// An Axis is one dimension of a Subarray: Count of its Size elements, from Start on.
type Axis struct {
	Size, Start, Count int
	// Unless these are zero, the elements come Block at a time, and a block starts every Cycle.
	Block, Cycle int
}

// Cyclic is the share of the process at a coordinate, when size elements are dealt out to the processes a block at a time.
func Cyclic(size, block, processes, coordinate int) Axis {
	whole := size / block
	count := (whole + processes - 1 - coordinate) / processes * block
	if coordinate == whole%processes {
		count += size % block
	}
	switch {
	case count == 0:
		return Axis{Size: size}
	case count <= block || processes == 1:
		return Axis{Size: size, Start: coordinate * block, Count: count}
	}
	return Axis{size, coordinate * block, count, block, processes * block}
}

// Run is how many of the elements lie side by side.
func (a Axis) Run() int { return cmp.Or(a.Block, a.Count) }

// Index is where the ith of the elements lies.
func (a Axis) Index(i int) int { return a.Start + i/a.Run()*a.Cycle + i%a.Run() }

// Subarray is a part of an array of t, whose axes are given innermost first.
func (t *Type) Subarray(axes []Axis) *Type {
	offset, stride := 0, t.Extent()
	for _, axis := range axes {
		if !Within(stride, axis.Size) {
			return nil
		}
		if t = t.along(axis, stride); t == nil {
			return nil
		}
		offset, stride = offset+axis.Start*stride, stride*axis.Size
	}
	if t = Indexed(slices.Values([]Block{{offset, 1, t}})); t == nil {
		return nil
	}
	return t.Resized(0, stride)
}

// along is a copy of t for each element of an axis, from the first of them on.
func (t *Type) along(axis Axis, stride int) *Type {
	run := t.Repeat(axis.Run(), stride)
	if axis.Block == 0 || run == nil {
		return run
	}
	blocks := axis.Count / axis.Block
	whole, rest := run.Repeat(blocks, axis.Cycle*stride), t.Repeat(axis.Count%axis.Block, stride)
	if whole == nil || rest == nil {
		return nil
	}
	return Indexed(slices.Values([]Block{{0, 1, whole}, {blocks * axis.Cycle * stride, 1, rest}}))
}
