package process

// This file finds the variables of the calling function that lead to a block of the heap.

import (
	"iter"
	"slices"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
)

// vectorSize is that of a std::vector, which points to the start of its elements, to
// their end, and to the end of its block.
const vectorSize = 24

// vectorOf finds the std::vector in a frame that has all of a block.
func (s *site) vectorOf(block Object, f Frame) *Variable {
	if f.SP == 0 {
		return nil
	}
	r := s.registersOf(f)
	for _, v := range s.frame().placed {
		if at := r.at(v.place); v.Contents != nil && v.Aliases == nil && at != 0 && wordAt(at) == block.Start && wordAt(at+16) == block.End {
			return v
		}
	}
	return nil
}

// Pointers yields the pointer variables of a frame, with their values. It yields none in
// optimized code, where most hide in registers.
func Pointers(f Frame) iter.Seq2[*Variable, int] {
	return func(yield func(*Variable, int) bool) {
		s := siteAt(f.PC)
		if s.optimized || f.SP == 0 {
			return
		}
		r := s.registersOf(f)
		for _, v := range s.frame().placed {
			if at := r.at(v.place); v.Type.Kind == ctype.Pointer && at != 0 && !yield(v, wordAt(at)) {
				return
			}
		}
	}
}

// PointerTo finds a pointer to the start of a block, unless the frame's pointers into the
// block differ in their types. Its type is only a clue, as a block may hold any.
func PointerTo(block Object, f Frame) *Variable {
	var found *Variable
	var targets []string
	for v, value := range Pointers(f) {
		if value == block.Start && found == nil {
			found = v
		}
		if block.Holds(value, value) {
			targets = append(targets, v.Type.Target().Name)
		}
	}
	if found == nil || len(slices.Compact(targets)) > 1 {
		return nil
	}
	pointer := *found
	pointer.Contents = ctype.ArrayOf(found.Type.Target(), 0)
	return &pointer
}
