package process

// This file tells what Find's answer rests on, so that C can see cheaply that it still holds.

import "unsafe"

// Evidence calls note with the memory that must stay as it is, if Find is to give the same object for
// an address, in a call from the same line with the same stack pointer. It reports false if that cannot be told.
func Evidence(address int, caller Frame, note func(start unsafe.Pointer, length int)) bool {
	switch o := Find(address, caller); o.Storage {
	case Heap:
		return o.Variable == nil && heap.noteEntry(o, note)
	case Stack, Unnamed:
		s := siteAt(caller.PC)
		if r := s.registersOf(caller); s.variableAt(address, r).Storage == Unknown {
			s.inOuterFrames(address, r, func(returnAddress int) { note(pointerAt(returnAddress), 8) })
		}
	}
	return true
}

// noteEntry notes a block's first entry, which is cleared when it is freed.
func (h *heapTables) noteEntry(block Object, note func(unsafe.Pointer, int)) bool {
	size, shift := block.End-block.Start, uint(firstShift)
	if size < 1<<firstShift {
		note(unsafe.Pointer(&h.regionAt(block.Start).small[uint(block.Start)%regionSize>>smallShift]), 2)
		return true
	}
	for shift < regionShift && size>>(shift+levelShift) > 0 {
		shift += levelShift
	}
	granule := (block.Start + 1<<shift - 1) >> shift << shift
	r := h.regionAt(granule)
	if r != nil {
		note(unsafe.Pointer(r.largeAt(granule, shift)), int(unsafe.Sizeof(largeEntry{})))
	}
	return r != nil
}
