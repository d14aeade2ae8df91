package binding

// An array section with gaps, such as a(1:9:2), is a buffer of its elements side by side. This file gives the call
// a packed copy, and copies back when the call or its request is done.

import (
	"slices"
	"unsafe"

	"github.com/tutti-mpi/tutti/capi/internal/descriptor"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

type section struct {
	descriptor.Descriptor
	start  Address
	packed []byte
	// before is packed as it was copied, if the call may write. Only what differs goes back, since the
	// program and other requests may meanwhile write the elements that this call does not reach.
	before []byte
	memory *scratch.Block // of both
}

func newSection(d descriptor.Descriptor, start Address, b choiceBuffer) *section {
	size, writes := d.Size(), b.use == readAndWritten
	s := &section{Descriptor: d.Clone(), start: start, memory: scratch.Get(size << number(writes))}
	if s.packed = s.memory.Bytes[:size]; writes {
		s.before = s.memory.Bytes[size:]
	}
	s.copyIn()
	return s
}

func (s *section) copyIn() {
	s.copyRows(gatherRow[uint64], gatherRow[uint32], gatherRow[uint8])
	copy(s.before, s.packed)
}

func (s *section) copyOut() {
	if s.before != nil {
		s.copyRows(scatterRow[uint64], scatterRow[uint32], scatterRow[uint8])
	}
}

// A rowCopier moves a row whose first byte lies so far into the packed copy.
type rowCopier func(s *section, row descriptor.Row, at int)

// copyRows takes the widest words that an element divides into.
func (s *section) copyRows(by8, by4, by1 rowCopier) {
	copier, at := by1, 0
	if s.ElementSize%8 == 0 {
		copier = by8
	} else if s.ElementSize%4 == 0 {
		copier = by4
	}
	for row := range s.Rows() {
		copier(s, row, at)
		at += row.Count * row.Size
	}
}

type word interface{ uint8 | uint32 | uint64 }

func wordsAt[W word](p unsafe.Pointer, size int) []W {
	return unsafe.Slice((*W)(p), size/int(unsafe.Sizeof(W(0))))
}

func gatherRow[W word](s *section, row descriptor.Row, at int) {
	first, packed := s.start.plus(row.Offset).Pointer(), wordsAt[W](unsafe.Pointer(&s.packed[at]), row.Count*row.Size)
	if len(packed) == row.Count {
		for i := range packed {
			packed[i] = *(*W)(unsafe.Add(first, i*row.Stride))
		}
		return
	}
	for i := range row.Count {
		packed = packed[copy(packed, wordsAt[W](unsafe.Add(first, i*row.Stride), row.Size)):]
	}
}

func scatterRow[W word](s *section, row descriptor.Row, at int) {
	run, length := s.start.plus(row.Offset).Pointer(), row.Count*row.Size
	now, before := wordsAt[W](unsafe.Pointer(&s.packed[at]), length), wordsAt[W](unsafe.Pointer(&s.before[at]), length)
	for i, offset, within := 0, 0, 0; i < len(now); i++ {
		if held := (*W)(unsafe.Add(run, offset+within)); now[i] != before[i] && *held == before[i] {
			*held = now[i]
		} else if now[i] != before[i] {
			*held = merge(*held, now[i], before[i])
		}
		if within += int(unsafe.Sizeof(W(0))); within == row.Size {
			offset, within = offset+row.Stride, 0
		}
	}
}

// merge takes the bytes that have changed, as two datatypes may divide a word between them.
func merge[W word](held, now, before W) W {
	for mask := uint64(0xff); W(mask) != 0; mask <<= 8 {
		if (now^before)&W(mask) != 0 {
			held = held&^W(mask) | now&W(mask)
		}
	}
	return held
}

// finishSections is for a call or a request that is done. Only a persistent request keeps its copies.
func finishSections(sections []*section, keeps bool) {
	for _, s := range sections {
		if s.copyOut(); !keeps {
			s.memory.Release()
		}
	}
}

func (f *frame) dispatchWithSections(c *fortranCall, a *arguments) {
	if c.request == 0 {
		defer finishSections(f.sections, false) // also what a call has received before its error
		f.dispatch(f.origin.index(), a)
		return
	}
	f.dispatch(f.origin.index(), a)
	if r := requests.get(ref{Address(a[c.request]), 4, "request"}.handle(), "request"); r.persistent != nil {
		r.persistent.sections = f.sections
	} else {
		r.copyOutWhenDone(f.sections)
	}
}

func (r *request) copyOutWhenDone(sections []*section) {
	if sections != nil {
		r.needCompletion().sections = sections
	}
}

// writesSection reports whether r's data reach the program only when that sees r done.
func (r *request) writesSection() bool {
	return r.completion != nil && slices.ContainsFunc(r.completion.sections, func(s *section) bool { return s.before != nil })
}

// dropSections is for a request that the program has forgotten, whose arrays may be gone.
func (r *request) dropSections() {
	if r.completion != nil {
		for _, s := range r.completion.sections {
			s.before = nil
		}
	}
}

// asGiven is the program's own address for one that may be a copy's.
func (f *frame) asGiven(a Address) Address {
	for _, s := range f.sections {
		if addressOf(s.packed) == a {
			return s.start
		}
	}
	return a
}
