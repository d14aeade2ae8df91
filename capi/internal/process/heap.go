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

import (
	"sync/atomic"
	"unsafe"
)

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
	large [2 * regionSize >> firstShift]largeEntry
}

type largeEntry struct{ start, end atomic.Int64 }

// heap is nil unless UseHeap has been given tables that are kept up.
var heap *heapTables

// UseHeap gives the address of the tables. It comes before any lookup.
func UseHeap(tables uintptr) {
	if heap = (*heapTables)(pointerAt(int(tables))); !SeesHeap() {
		heap = nil
	}
}

// SeesHeap reports whether the program's allocator is the one whose blocks are recorded.
func SeesHeap() bool { return heap != nil && heap.recording.Load() != 0 }

// IsOnHeap reports whether an address is known to lie in a block that has not been freed.
func IsOnHeap(address int) bool { return heap.find(address).Storage == Heap }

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
	r := h.regionAt(address)
	if r == nil {
		return Object{}
	}
	if start, end := r.smallIn(address); start == address && start != 0 { // as most pointers are to a block's start
		return Object{Start: start, End: end, Storage: Heap}
	}
	// A block is at least a granule long, so it has the start of this one or of the next.
	for shift := uint(firstShift); shift <= regionShift; shift += levelShift {
		entry := r.largeAt(address, shift)
		if next := address + 1<<shift; address >= int(entry.end.Load()) && h.regionAt(next) != nil {
			entry = h.regionAt(next).largeAt(next, shift)
		}
		if start, end := int(entry.start.Load()), int(entry.end.Load()); start != 0 && start <= address && address < end {
			if recent := recentEntry(address); recent.Load() != uintptr(unsafe.Pointer(entry)) {
				recent.Store(uintptr(unsafe.Pointer(entry)))
			}
			return Object{Start: start, End: end, Storage: Heap}
		}
	}
	// A small block's end is no other object's start, since glibc keeps a header between blocks.
	for at := address; at >= address-1<<firstShift-1<<smallShift; at -= 1 << smallShift {
		if start, end := h.regionAt(at).smallIn(at); start != 0 && start <= address && address <= end {
			return Object{Start: start, End: end, Storage: Heap}
		}
	}
	return Object{}
}

// smallIn is the small block that starts in the same 32 bytes as an address, or zeros. r may be nil.
func (r *region) smallIn(address int) (start, end int) {
	entry := 0
	if r != nil {
		entry = int(r.small[uint(address)%regionSize>>smallShift])
	}
	if entry == 0 {
		return 0, 0
	}
	start = address>>smallShift<<smallShift + entry&1*16
	return start, start + entry>>1 - 1
}

// largeAt is the entry of one level for an address's granule.
func (r *region) largeAt(address int, shift uint) *largeEntry {
	return &r.large[(regionSize+uint(address)%regionSize)>>shift]
}

// recentEntries point to the entries that find has used lately. None can be stale, as an
// entry says itself what it holds now.
var recentEntries [1024]atomic.Uintptr

func recentEntry(address int) *atomic.Uintptr {
	return &recentEntries[uint64(address>>12)*0x9e3779b97f4a7c15>>54]
}

// InUntypedBlock is the quick test for the commonest buffer. It reports true only if the bytes
// from an address up to a limit lie in one block of the heap, for which Find would give no Variable at pc.
func InUntypedBlock(address, limit, pc int) bool {
	if s := recentSites[uint(pc)%recentCount].Load(); s == nil || s.pc != pc || s.hasVectors || heap == nil {
		return false
	}
	if entry := (*largeEntry)(pointerAt(int(recentEntry(address).Load()))); entry != nil {
		// It may be any block's, so another thread may be changing it. Hence the second look at its start.
		if start := entry.start.Load(); start != 0 && int(start) <= address && limit <= int(entry.end.Load()) && entry.start.Load() == start {
			return true
		}
	}
	start, end := heap.regionAt(address).smallIn(address)
	return start == address && limit <= end
}
