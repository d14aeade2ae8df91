package grid

// This file finds the owners of a Box's ghosts.

import (
	"slices"
	"sort"
)

// A Patch is ghosts that have one owner, and that lie side by side there too.
type Patch struct {
	Owner int
	// Ghosts and Owned differ only where an axis wraps. Ghosts then lie beyond the array.
	Ghosts, Owned Region
}

// A stretch is a Patch along one axis.
type stretch struct {
	coordinate         int // of the owner
	ghost, owned, size int
	beside             bool // it lies before or after the Box
}

// Patches are the ghosts of b that have an owner: those across its faces and, with corners, all others.
// Of two ghosts of one element, the one that is stored first comes first.
func (t Tiling) Patches(b *Box, corners bool) (patches []Patch) {
	axes := len(b.Size)
	stretches := make([][]stretch, axes)
	for axis := range axes {
		start, end, ghosts := b.Start[axis], b.end(axis), b.GhostsOn(axis)
		stretches[axis] = slices.Concat(t.cut(axis, start-ghosts, start, true), t.cut(axis, start, end, false), t.cut(axis, end, end+ghosts, true))
	}
	chosen := make([]stretch, axes)
	var choose func(axis int, beside bool)
	choose = func(axis int, beside bool) {
		if axis == axes {
			if beside {
				patches = append(patches, t.patchOf(chosen))
			}
			return
		}
		for _, chosen[axis] = range stretches[axis] {
			if corners || !beside || !chosen[axis].beside {
				choose(axis+1, beside || chosen[axis].beside)
			}
		}
	}
	choose(0, false)
	return patches
}

// cut divides the places from lo up to hi among their owners.
func (t Tiling) cut(axis, lo, hi int, beside bool) (stretches []stretch) {
	cuts := t.cutsOn(axis)
	length := cuts[len(cuts)-1]
	if _, periodic := t.grid.along(axis); !periodic || length == 0 {
		lo, hi = max(lo, 0), min(hi, length)
	}
	for lo < hi {
		owned := wrap(lo, length)
		next := sort.SearchInts(cuts, owned+1)
		size := min(hi-lo, cuts[next]-owned)
		stretches, lo = append(stretches, stretch{next - 1, lo, owned, size, beside}), lo+size
	}
	return stretches
}

func (t Tiling) patchOf(stretches []stretch) Patch {
	p := Patch{Ghosts: RegionIn(make([]int, 2*len(stretches)))}
	p.Owned = Region{make([]int, len(stretches)), p.Ghosts.Size}
	for axis, s := range stretches {
		ranks, _ := t.grid.along(axis)
		p.Owner = p.Owner*ranks + s.coordinate
		p.Ghosts.Start[axis], p.Owned.Start[axis], p.Ghosts.Size[axis] = s.ghost, s.owned, s.size
	}
	return p
}
