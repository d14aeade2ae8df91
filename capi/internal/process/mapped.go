package process

// This file finds out whether memory can be touched, by asking the kernel. Touching it would not
// do, because the program may have a handler of its own for the fault.

import "sync/atomic"

const pageShift = 12

// knownPages holds recent pages that were found readable, each times two, plus one if it was
// found writable too.
var knownPages [4096]atomic.Uint64

// IsMapped reports whether an address can be read, or written. It may still say so of a page that
// has been unmapped since it last did.
func IsMapped(address int, write bool) bool {
	page := uint64(address) >> pageShift
	entry, known := page<<1, &knownPages[page*0x9e3779b97f4a7c15>>52]
	if write {
		entry++
	}
	if page == 0 {
		return false
	} else if seen := known.Load(); seen == entry || seen == entry|1 {
		return true
	} else if !kernelCanTouch(uintptr(address)&^3, write) {
		return false
	}
	known.Store(entry)
	return true
}
