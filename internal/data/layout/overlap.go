package layout

import (
	"cmp"
	"slices"
	"unsafe"
)

// An Extent is a range of addresses.
type Extent struct{ Lo, Hi uintptr }

func extentOf(run []byte) Extent {
	lo := uintptr(unsafe.Pointer(unsafe.SliceData(run)))
	return Extent{lo, lo + uintptr(len(run))}
}

// Extent is the addresses of b, which is contiguous.
func (b Buffer) Extent() Extent { return Extent{uintptr(b.base), uintptr(b.base) + uintptr(b.size)} }

// Meets reports whether e and other share an address.
func (e Extent) Meets(other Extent) bool { return max(e.Lo, other.Lo) < min(e.Hi, other.Hi) }

// Same reports whether a and b are the same bytes in the same order.
func Same(a, b Buffer) bool { return a == b || a.size|b.size == 0 }

// Overlap reports whether b shares a byte with the contiguous buffer flat.
func Overlap(flat, b Buffer) bool {
	if b.shape == nil {
		return flat.Extent().Meets(b.Extent())
	}
	return b.meets(flat.Extent())
}

func (b Buffer) meets(extent Extent) bool {
	for run := range b.Runs() {
		if extent.Meets(extentOf(run)) {
			return true
		}
	}
	return false
}

// PartlyOverlap reports whether two buffers overlap without being the same. The first
// is contiguous unless they are.
func PartlyOverlap(a, b Buffer) bool { return !Same(a, b) && Overlap(a, b) }

// Repeats reports whether b holds a byte twice, so that it cannot be written.
func (b Buffer) Repeats() bool { return b.shape != nil && b.shapeRepeats() }

func (b Buffer) shapeRepeats() bool {
	s := b.shape
	if s.axes != nil {
		// Only a lattice of one axis can be given any stride.
		return s.axes[0].Stride < s.run && b.size > s.run
	}
	s.repeats.Do(func() {
		extents := make([]Extent, 0, len(s.pieces))
		for run := range s.Buffer().Runs() {
			extents = append(extents, extentOf(run))
		}
		slices.SortFunc(extents, func(a, b Extent) int { return cmp.Compare(a.Lo, b.Lo) })
		for i := 1; i < len(extents); i++ {
			s.repeats.found = s.repeats.found || extents[i].Meets(extents[i-1])
		}
	})
	return s.repeats.found
}
