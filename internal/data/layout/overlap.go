package layout

import "unsafe"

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

// MeetsOffStart reports whether one of e and other starts inside the other, past its start.
func (e Extent) MeetsOffStart(other Extent) bool {
	return e.Lo != other.Lo && e.Lo < other.Hi && other.Lo < e.Hi
}

// Shared is the number of addresses that are in both e and other.
func (e Extent) Shared(other Extent) int {
	lo := max(e.Lo, other.Lo)
	return int(max(lo, min(e.Hi, other.Hi)) - lo)
}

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
	if !b.mayMeet(extent) {
		return false
	}
	c := cursor{Buffer: b}
	for done := 0; done < b.size; {
		next := c.stridedAt(done)
		if next.meets(extent) {
			return true
		}
		done += next.count * next.length
	}
	return false
}

// meets looks at single runs only if the extent reaches in between the outermost.
func (s strided) meets(extent Extent) bool {
	runAt := func(i int) Extent {
		lo := uintptr(s.Base) + uintptr(i*s.Stride)
		return Extent{lo, lo + uintptr(s.length)}
	}
	if first, last := runAt(0), runAt(s.count-1); !extent.Meets(Extent{min(first.Lo, last.Lo), max(first.Hi, last.Hi)}) {
		return false
	}
	for i := range s.count {
		if extent.Meets(runAt(i)) {
			return true
		}
	}
	return false
}

// mayMeet is a quick test of all that b's Shape covers, of which b may be only a part.
func (b Buffer) mayMeet(extent Extent) bool {
	switch s := b.shape; s.kind {
	case indexedShape:
		return extent.Meets(Buffer{base: b.base, size: s.indexed.limit * s.indexed.size}.Extent())
	case piecesShape:
		start := 0
		for _, p := range s.pieces {
			if extent.Meets(p.extent(start)) {
				return true
			}
			start = p.end
		}
		return false
	default:
		return true
	}
}

// PartlyOverlap reports whether two buffers overlap without being the same. The first
// is contiguous unless they are.
func PartlyOverlap(a, b Buffer) bool { return !Same(a, b) && Overlap(a, b) }
