package layout

// This file finds out whether a datatype of C holds a byte twice, so that it cannot be
// received into. Most show that they do not as they are built. The others are searched,
// in a number of runs that their constructors' arguments bound. So an overlap that is found
// is real, but one far inside a long and interleaved datatype may be missed.

import (
	"math"
	"math/bits"
	"sort"
	"sync"
)

// A SelfOverlap is two bytes of an Array's sequence that have the same address.
type SelfOverlap struct {
	Offset        int // from the Array's address
	First, Second int // their places in the sequence
}

// SelfOverlap is a byte that the first size bytes of the array hold twice, if it finds one.
func (a *Array) SelfOverlap(size int) (SelfOverlap, bool) {
	if size <= a.apart {
		return SelfOverlap{}, false
	}
	o := a.selfOverlap()
	return o, o.Second < size
}

// noSelfOverlap lies beyond any size.
var noSelfOverlap = SelfOverlap{Second: math.MaxInt}

// A footprint is what a Pattern knows of its addresses without a walk.
type footprint struct {
	lo, hi int // all bytes lie between these offsets
	// interleaved is set if some part reaches in between the bytes of earlier ones, or onto them.
	interleaved bool
	unordered   bool // some byte does not lie beyond all earlier ones
	arguments   int  // the blocks on the path through the tree that has most
}

func (f footprint) shifted(by int) footprint {
	f.lo, f.hi = f.lo+by, f.hi+by
	return f
}

func (f footprint) joined(g footprint) footprint {
	meet := max(f.lo, g.lo) < min(f.hi, g.hi)
	return footprint{min(f.lo, g.lo), max(f.hi, g.hi), f.interleaved || g.interleaved || meet,
		f.unordered || g.unordered || g.lo < f.hi, max(f.arguments, g.arguments)}
}

func (f footprint) repeated(count, stride int) footprint {
	return f.joined(f.shifted(stride)).spanning(f.shifted((count - 1) * stride))
}

func (f footprint) spanning(g footprint) footprint {
	f.lo, f.hi = min(f.lo, g.lo), max(f.hi, g.hi)
	return f
}

// prepareSelfOverlap readies a, which repeats p every stride bytes, for SelfOverlap.
func (a *Array) prepareSelfOverlap(p Pattern, stride int) {
	if a.apart = math.MaxInt; p.interleaved {
		a.apart = 0
	} else if p.repeatsInterleave(stride) {
		a.apart = p.size
	} else {
		return
	}
	a.selfOverlap = sync.OnceValue(func() SelfOverlap { return p.findSelfOverlap(stride) })
}

func (p Pattern) repeatsInterleave(stride int) bool { return max(stride, -stride) < p.hi-p.lo }

// These bound the runs of a search. The most take 32 MiB while it lasts.
const (
	leastSearchedRuns = 1 << 10
	runsPerArgument   = 4
	mostSearchedRuns  = 1 << 20
)

// findSelfOverlap first searches the start of the array, and if that is not all, the ends of each vector.
func (p Pattern) findSelfOverlap(stride int) SelfOverlap {
	// If two elements overlap, the first overlaps one that starts within its reach.
	elements := 2
	if stride != 0 {
		elements = min((p.hi-p.lo-1)/max(stride, -stride)+1, math.MaxInt/p.size)
	}
	s := search{Pattern: p, elements: elements, stride: stride, limit: min(leastSearchedRuns+runsPerArgument*p.arguments, mostSearchedRuns)}
	o, complete := s.find()
	if o == noSelfOverlap && !complete {
		s.onlyEnds = true
		o, _ = s.find()
	}
	return o
}

// A search looks for an overlap among the first runs of some elements.
type search struct {
	Pattern
	elements, stride int
	limit            int  // of the runs
	onlyEnds         bool // of each vector: its first two items and its last
}

// A placedRun lies at an offset from an array's address, and at a place in its sequence.
type placedRun struct{ offset, place, length int }

// extent puts offset 0 in the middle of all addresses, as offsets may be negative.
func (r placedRun) extent() Extent {
	lo := uintptr(r.offset) + 1<<(bits.UintSize-1)
	return Extent{lo, lo + uintptr(r.length)}
}

// find is the earliest overlap among the runs, and reports whether the limit left none out.
func (s *search) find() (o SelfOverlap, complete bool) {
	count := 0
	s.walk(s.limit, func(placedRun) { count++ })
	extents, spare := make([]Extent, 0, count), make([]Extent, count)
	meetAmong := func(n int) bool {
		extents = extents[:0]
		s.walk(n, func(r placedRun) { extents = append(extents, r.extent()) })
		return anyMeet(extents, spare[:n])
	}
	if complete = count < s.limit; !meetAmong(count) {
		return noSelfOverlap, complete
	}
	earlier := sort.Search(count, func(i int) bool { return meetAmong(i + 1) })
	var last placedRun
	s.walk(earlier+1, func(r placedRun) { last = r })
	o = noSelfOverlap
	s.walk(earlier, func(r placedRun) {
		at := max(r.offset, last.offset)
		if second := last.place + at - last.offset; r.extent().Meets(last.extent()) && second < o.Second {
			o = SelfOverlap{at, r.place + at - r.offset, second}
		}
	})
	return o, complete
}

// walk visits up to so many runs, in the order of the sequence.
func (s *search) walk(runs int, visit func(placedRun)) {
	w := runWalk{runs, s.onlyEnds, visit}
	for i := 0; i < s.elements && w.left > 0; i++ {
		w.part(s.vector, placedRun{s.offset + i*s.stride, i * s.size, s.size})
	}
}

type runWalk struct {
	left     int
	onlyEnds bool
	visit    func(placedRun)
}

// part visits the runs of v, which starts where r does, or else r itself if v is nil.
func (w *runWalk) part(v *vector, r placedRun) {
	if v == nil {
		w.visit(r)
		w.left--
		return
	}
	for i := 0; i < v.count && w.left > 0; i++ {
		if w.onlyEnds && i == 2 {
			i = v.count - 1
		}
		w.item(v.blocks, placedRun{r.offset + i*v.stride, r.place + i*v.size, v.size})
	}
}

func (w *runWalk) item(blocks []block, r placedRun) {
	if blocks == nil {
		w.part(nil, r)
	}
	for i, start := 0, 0; i < len(blocks) && w.left > 0; i++ {
		b := &blocks[i]
		w.part(b.vector, placedRun{r.offset + b.offset, r.place + start, b.end - start})
		start = b.end
	}
}
