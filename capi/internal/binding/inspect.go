package binding

// C passes no lengths and no types. This file finds the object that a buffer lies in, and holds
// the buffer against that. Where the object is not known, the test in pages.go must do.

import (
	"cmp"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/internal/data/datatype"
)

// These are set before the process is running, and then stay.
var findsObjects, strict, sanitized bool

// An inspection is the check of one buffer argument.
type inspection struct {
	*role
	caller process.Frame
	epoch  process.Epoch
	given  Address
	home   process.Object // that the argument points into
	// divided is set if the call takes a block for each rank from the buffer.
	divided bool
	// placement is how the call's own displacements place those blocks.
	placement placement
	// displaced is set if displacements in bytes, of the call or of the datatype, place the data.
	displaced bool
	// reduced is set if a built-in Op computes with the buffer's elements.
	reduced bool
	// inFortran is set for a call from there, and isCopy too if its home is the copy of a section.
	inFortran, isCopy bool
}

// inspection is short enough to be inlined, so that its result stays off the heap.
func (f *frame) inspection(r *role, given Address) *inspection {
	return new(inspection).begin(f, r, given)
}

func (in *inspection) begin(f *frame, r *role, given Address) *inspection {
	*in = inspection{role: r, caller: *f.caller, epoch: process.Now(), given: given, reduced: f.reduces, inFortran: f.origin.inFortran()}
	if a, found := f.arrayAt(given, r); found && a.isSized() {
		in.home, in.isCopy = a.object(), a.isCopy
		return in
	}
	if in.home = in.find(int(in.given)); in.home.Storage == process.Unnamed && in.role != packedInto {
		in.home = cmp.Or(process.PointerParameter(int(in.given), in.caller, in.isSecond()), in.home)
	}
	return in
}

// check is for a buffer that the call touches all of.
func (f *frame) check(b buffer, r *role) {
	if f.plainlyFits(b, r) {
		return
	}
	if m := f.inspection(r, b.address).inspect(b); m != nil {
		f.refuse(m, nil)
	}
}

func (f *frame) checked(r *role, address Address, n int, h handle) buffer {
	b := r.describe(address, n, h)
	f.check(b, r)
	return b
}

// checkLength is for an array of n elements of a size, whose type is the compiler's to check.
func (f *frame) checkLength(array Address, name string, n, size int, what string) {
	b := bytesAt(array, n*size)
	if !findsObjects || n <= 0 || f.plainlyFits(b, sent) {
		return
	}
	in := f.inspection(&role{buf: name}, array)
	in.divided = true
	if m := in.inspect(b); m != nil && m.overrun && m.object.Storage != process.Unknown && m.isCertain() {
		panic(m.explainLength(n, size, what))
	}
}

func (in *inspection) find(address int) process.Object {
	if !findsObjects {
		return process.Object{}
	}
	o := process.Find(address, in.caller)
	if strict && o.Storage == process.Heap && o.Variable == nil {
		o.Variable = process.PointerTo(o, in.caller)
	} else if sanitized && o.Storage == process.Unnamed { // of which the sanitizer knows more
		return process.Object{}
	}
	return o
}

// inspect is nil if b, the whole of the argument or one rank's block, is sound as far as can be seen.
func (in *inspection) inspect(b buffer) *misfit {
	if b.size() == 0 {
		return nil
	}
	span := b.span()
	in.displaced = in.displaced || max(in.placement, b.t.placement) == byAddresses
	var m *misfit
	if in.home.Holds(span.Lo, span.Hi) {
		if in.home.Variable == nil {
			return nil
		}
		if m = in.within(b, span, in.home); !in.home.Variable.ReadOnly || !in.written {
			return m
		}
	} else if m = in.beyond(b, in.placement, new(0)); m != nil && m.overrun {
		return m
	}
	if b.isMapped(in.role) {
		return m
	}
	return &misfit{inspection: *in, buffer: b, overrun: true}
}

// strays reports whether b does not lie in the argument's object, although that is known.
func (in *inspection) strays(b buffer) bool {
	return b.size() > 0 && in.home.Storage != process.Unknown && !in.home.Holds(b.span().Lo, b.span().Hi)
}

// mostStrays bounds the work for a datatype that gathers blocks from many objects.
const mostStrays = 32

// beyond is for a buffer that does not lie wholly in the argument's object. That is an overrun,
// unless displacements lead to other objects: the standard allows those only beside MPI_BOTTOM,
// but textbooks teach them beside the address of the first variable. p is how
// the displacements that have led to b were given.
func (in *inspection) beyond(b buffer, p placement, strays *int) *misfit {
	span, atStart := b.span(), b.t.Data.Shift(int(in.given))
	if in.home.Storage == process.Described && (in.isCopy || !in.displaced) {
		return in.within(b, span, in.home)
	}
	if b.t.placement != regular && !in.home.Holds(atStart.Lo, atStart.Hi) {
		return in.blocksBeyond(b.part(0, 1), max(p, b.t.contents.placement()), strays)
	}
	if in.home.Holds(span.Lo, span.Lo+1) {
		return in.within(b, span, in.home)
	}
	other := in.home
	if span.Lo != int(in.given) {
		other = in.find(span.Lo)
	}
	if other.Storage == process.Unnamed && p != byAddresses && in.home.Storage == process.Stack {
		other = process.Object{} // which is likelier to be the padding after a variable
	}
	overshoots := in.home.Storage != process.Unknown && p != byAddresses && isNear(in.home, span.Lo, b.t.Extent())
	switch {
	case other.Storage != process.Unknown:
		if m := in.within(b, span, other); m == nil || !overshoots {
			return m
		}
		return in.within(b, span, in.home)
	case overshoots:
		return in.within(b, span, in.home)
	case sanitized && b.t.placement == regular:
		if end := int(host.FirstPoisoned(Address(span.Lo), span.Len())); end != 0 {
			return in.within(b, span, process.Object{Start: span.Lo, End: end, Storage: process.Sanitized})
		}
	}
	return nil
}

// blocksBeyond inspects the blocks of one element, each for itself. A misfit that a call may let pass must not hide a graver one.
func (in *inspection) blocksBeyond(element buffer, p placement, strays *int) (gravest *misfit) {
	if !findsObjects || in.home.Storage == process.Unknown && element.t.placement == byIndexes {
		return nil
	}
	for inner := range element.t.blocks() {
		b := buffer{address: element.address.plus(inner.offset), count: inner.length, t: inner.t}
		if b.size() == 0 {
			continue
		}
		var m *misfit
		if span := b.span(); in.home.Holds(span.Lo, span.Hi) {
			m = in.within(b, span, in.home)
		} else if *strays++; *strays > mostStrays {
			break
		} else {
			m = in.beyond(b, p, strays)
		}
		if m != nil && m.isAtHome() {
			m.buffer = element
		}
		if gravest = graver(gravest, m); m != nil && m.overrun {
			break
		}
	}
	return gravest
}

// isNear reports whether an address is no further from an object than a displacement in the
// wrong unit would lead. One that is further may be in memory from mmap.
func isNear(o process.Object, address, extent int) bool {
	size := max(o.End-o.Start, 1)
	return o.Start-size <= address && address <= o.End+size*min(max(extent, 1), 1024)
}

// within holds b against an object. A buffer is sound if it fits any variable that may be there.
func (in *inspection) within(b buffer, span datatype.Range, o process.Object) *misfit {
	m := in.against(b, span, o)
	if m == nil || o.Storage != process.Stack {
		return m
	}
	for _, alias := range o.Variable.Aliases {
		o.Variable, o.End = alias, o.Start+alias.Type.Size
		other := in.against(b, span, o)
		if other == nil {
			return nil
		}
		if other.likelihood() > m.likelihood() {
			m = other
		}
	}
	return m
}

func (in *inspection) against(b buffer, span datatype.Range, o process.Object) *misfit {
	var c clash
	overrun, offset := !o.Holds(span.Lo, span.Hi), int(b.address)-o.Start
	switch t := typeOfObject(o); {
	case t == nil:
	case isGuess(o):
		// A block may be carved into arrays of several types, so only its first element counts.
		if size := t.Elem.Size; size > 0 && offset < size && (o.End-o.Start)%size == 0 {
			c = b.findClash(t, offset, size)
		}
	case overrun:
		c = b.findClash(t, offset, o.End-o.Start)
	default:
		c = b.clashWithin(t, offset)
	}
	if !overrun && c.severity == harmless {
		return nil
	}
	return &misfit{*in, b, o, overrun, c}
}

// typeOfObject is nil if that is not known.
func typeOfObject(o process.Object) *ctype.Type {
	switch {
	case o.Variable == nil:
		return nil
	case o.Storage == process.Heap:
		return o.Variable.Contents
	}
	return o.Variable.Type
}

// isGuess reports whether o's type is only that of a pointer to it.
func isGuess(o process.Object) bool {
	return o.Storage == process.Heap && o.Variable != nil && !o.Variable.Type.Container
}
