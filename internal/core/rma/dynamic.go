package rma

// This file holds the memory that a rank of C has attached to a dynamic window. Displacements are addresses there.

import (
	"slices"
	"sort"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// regions are in the order of their addresses, and do not overlap.
type regions []region

type region struct {
	lo, hi int
	by     mark
}

// after is the index of the first region that ends after an address.
func (rs regions) after(address int) int {
	return sort.Search(len(rs), func(i int) bool { return rs[i].hi > address })
}

// cover reports whether some bytes lie in one region, or in several that touch.
func (rs regions) cover(lo, hi int) bool {
	for i := rs.after(lo); i < len(rs) && rs[i].lo <= lo; i++ {
		if lo = rs[i].hi; lo >= hi {
			return true
		}
	}
	return lo >= hi
}

// hold is cover for the bytes of a datatype, whose gaps may lie anywhere.
func (rs regions) hold(place Place) bool {
	if lo, hi := place.lo, place.hi; lo <= hi && rs.cover(lo, hi) {
		return true
	}
	for offset, length := range place.runs() {
		if offset < 0 || offset > mostBytes || !rs.cover(offset, offset+length) {
			return false
		}
	}
	return true
}

// Attach lets other ranks reach some bytes of this one.
func (w *Window) Attach(c Call, address, size int) error {
	w.service.Lock()
	defer w.service.Unlock()
	i := w.regions.after(address)
	if size == 0 {
		w.emptyRegions = append(w.emptyRegions, address)
		return nil
	} else if i < len(w.regions) && w.regions[i].lo < address+size {
		return w.refuse(c, BadRegion, fault.Found(fault.ErrArgument, "the memory overlaps that of the %v", w.regions[i].by).
			Advise("Attach each byte once. Call MPI_Win_detach before memory is freed, or another allocation may get its addresses."))
	}
	w.regions = slices.Insert(w.regions, i, region{address, address + size, c.mark()})
	return nil
}

// Detach undoes the Attach at an address.
func (w *Window) Detach(c Call, address int) error {
	w.service.Lock()
	defer w.service.Unlock()
	if i := w.regions.after(address); i < len(w.regions) && w.regions[i].lo == address {
		w.regions = slices.Delete(w.regions, i, i+1)
	} else if i := slices.Index(w.emptyRegions, address); i >= 0 {
		w.emptyRegions = slices.Delete(w.emptyRegions, i, i+1)
	} else {
		return w.refuse(c, BadRegion, fault.Found(fault.ErrArgument, "no memory is attached at base").Advise("Give the address that MPI_Win_attach was given, once."))
	}
	return nil
}

func notAttached(who string, rank, address, size int) *fault.Problem {
	return fault.Found(fault.ErrArgument, "%s reaches %s from address %#x on, which rank %d has not attached to the window", who, diagnose.Plural(size, "byte"), uint(address), rank).
		Advise("In a dynamic window, target_disp is an address from the target's MPI_Get_address. The target must attach that memory before it sends the address.")
}
