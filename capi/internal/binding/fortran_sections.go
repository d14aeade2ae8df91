package binding

// An array section with gaps, such as a(1:9:2), is a buffer of its elements side by side. This file gives the call
// a packed copy, and copies back when the call or its request is done.

import (
	"bytes"
	"runtime"
	"slices"
	"unsafe"

	"github.com/tutti-mpi/tutti/capi/internal/descriptor"
)

type section struct {
	descriptor.Descriptor
	start  Address
	packed []byte
	// before is packed as it was copied, if the call may write. Only what differs goes back, since the
	// program and other requests may meanwhile write the elements that this call does not reach.
	before []byte
}

func newSection(d descriptor.Descriptor, start Address, b choiceBuffer) *section {
	s := &section{Descriptor: d.Clone(), start: start, packed: make([]byte, d.Size())}
	if b.use == readAndWritten {
		s.before = make([]byte, d.Size())
	}
	s.copyIn()
	return s
}

func (s *section) run(offset, size int) []byte {
	return unsafe.Slice((*byte)(s.start.plus(offset).Pointer()), size)
}

func (s *section) copyIn() {
	at := 0
	for offset, size := range s.Runs() {
		at += copy(s.packed[at:], s.run(offset, size))
	}
	copy(s.before, s.packed)
}

func (s *section) copyOut() {
	if s.before == nil || bytes.Equal(s.packed, s.before) {
		return
	}
	at := 0
	for offset, size := range s.Runs() {
		copyChanges(s.run(offset, size), s.packed[at:at+size], s.before[at:at+size])
		at += size
	}
}

// copyChanges stores the bytes in which now differs from before. It takes eight at a time where it can.
func copyChanges(dst, now, before []byte) {
	i := 0
	for ; i+8 <= len(dst) && [8]byte(dst[i:]) == [8]byte(before[i:]); i += 8 {
		if changed := [8]byte(now[i:]); changed != [8]byte(before[i:]) {
			*(*[8]byte)(dst[i:]) = changed
		}
	}
	for ; i < len(dst); i++ {
		if now[i] != before[i] {
			dst[i] = now[i]
		}
	}
}

func copyOut(sections []*section) {
	for _, s := range sections {
		s.copyOut()
	}
	runtime.KeepAlive(sections) // as the call knows their copies only by address
}

func (f *frame) dispatchWithSections(c *fortranCall, a *arguments) {
	if c.request == 0 {
		defer copyOut(f.sections) // also what a call has received before its error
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
