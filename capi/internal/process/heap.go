package process

// This file reads the tables in which capi/heap.c records the blocks of the heap. The two
// files have the same constants and the same layout.
//
// The address space is divided into regions, each with tables of its own, which are mapped
// when it gets its first block. A block under 1 KiB has one entry, for the 32 bytes in which
// it starts, as glibc starts no two that close. A larger block belongs to one of four levels,
// whose granules are 1 KiB, 64 KiB, 4 MiB and 256 MiB: the highest whose granule is no longer
// than the block. It has an entry for each granule that starts within it. So recording and
// finding a block each take a few dozen steps at most, from any pointer into it.
//
// Other threads write the entries of other blocks meanwhile. Such an entry, even if it is
// half written, never holds an address in a live block that is not its own.

import "sync/atomic"

const (
	smallShift  = 5
	firstShift  = 10
	levelShift  = 6
	regionShift = 28
	addressBits = 48

	regionSize = 1 << regionShift
)

type heapTables struct {
	recording atomic.Uint64
	regions   [1 << (addressBits - regionShift)]atomic.Uintptr
}

type region struct {
	// An entry is twice one more than the size, plus 1 if the block starts in the second 16 bytes.
	small [regionSize >> smallShift]uint16
	// A level of n granules has the entries from n up to 2n.
	large [2 * regionSize >> firstShift]struct{ start, end atomic.Int64 }
}

// heap is nil until UseHeap is called.
var heap *heapTables

// UseHeap gives the address of the tables. It comes before any lookup.
func UseHeap(tables uintptr) { heap = (*heapTables)(pointerAt(int(tables))) }

// SeesHeap reports whether the program's allocator is the one whose blocks are recorded.
func SeesHeap() bool { return heap != nil && heap.recording.Load() != 0 }

func (h *heapTables) regionAt(address int) *region {
	if i := uint(address) >> regionShift; i < uint(len(h.regions)) {
		return (*region)(pointerAt(int(h.regions[i].Load())))
	}
	return nil
}

func (h *heapTables) find(address int) Object {
	if !SeesHeap() {
		return Object{}
	}
	if block := h.smallIn(address); block.Start == address { // as most pointers are to a block's start
		return block
	}
	for shift := uint(firstShift); shift <= regionShift; shift += levelShift {
		// A block is at least a granule long, so it has the start of this one or of the next.
		if block := h.largeAt(address, shift); block.Start != 0 && address < block.End {
			return block
		}
		if block := h.largeAt(address+1<<shift, shift); block.Start != 0 && block.Holds(address, address+1) {
			return block
		}
	}
	if h.regionAt(address) == nil && h.regionAt(address-1<<firstShift) == nil {
		return Object{}
	}
	// A small block's end is no other object's start, since glibc keeps a header between blocks.
	for at := address; at >= address-1<<firstShift-1<<smallShift; at -= 1 << smallShift {
		if block := h.smallIn(at); block.Start != 0 && block.Holds(address, address) {
			return block
		}
	}
	return Object{}
}

// smallIn is the small block that starts in the same 32 bytes as an address.
func (h *heapTables) smallIn(address int) Object {
	r := h.regionAt(address)
	if r == nil {
		return Object{}
	}
	entry := int(r.small[uint(address)%regionSize>>smallShift])
	if entry == 0 {
		return Object{}
	}
	start := address>>smallShift<<smallShift + entry&1*16
	return Object{Start: start, End: start + entry>>1 - 1, Storage: Heap}
}

// largeAt is the block of one level that has the start of an address's granule.
func (h *heapTables) largeAt(address int, shift uint) Object {
	r := h.regionAt(address)
	if r == nil {
		return Object{}
	}
	entry := &r.large[(regionSize+uint(address)%regionSize)>>shift]
	return Object{Start: int(entry.start.Load()), End: int(entry.end.Load()), Storage: Heap}
}
