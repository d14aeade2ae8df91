package binding

// This file holds a datatype against the type that a variable was declared with.

import (
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
)

// A clash is a scalar of a buffer that is not what the memory holds there.
type clash struct {
	severity severity
	offset   int // in the object
	scalar   *dataType
}

type severity uint8

const (
	harmless severity = iota
	// A questionable clash breaks the standard, but carries every bit: an integer has the
	// other sign, or stands for a pointer to its like.
	questionable
	corrupting
)

// kindOfScalar is Untyped for the bytes and characters, as which programs send any memory.
func kindOfScalar(r row, s kernel.Scalar) ctype.Kind {
	switch {
	case s == kernel.Int8 || s == kernel.Uint8 || s == datatype.Byte:
		return ctype.Untyped
	case s == kernel.Bool, r.value == MPI_AINT, r.value == MPI_COUNT, r.value == MPI_OFFSET, r.value == MPI_WCHAR:
		return ctype.Integer
	case s == datatype.Quad, s == datatype.QuadComplex:
		return ctype.KindOfQuad()
	case datatype.IsFloating(s):
		return ctype.Real
	case s == kernel.Int16 || s == kernel.Int32 || s == kernel.Int64 || s == datatype.Int128:
		return ctype.Signed
	}
	return ctype.Unsigned
}

// unit is the size of a scalar or, if that is complex, of each of its two parts.
func (t *dataType) unit() int {
	if datatype.IsComplex(t.Scalar) {
		return t.Size / 2
	}
	return t.Size
}

// against judges a scalar that starts at an offset within a part.
func (t *dataType) against(part ctype.Part, offset int) severity {
	held := part.Type
	switch {
	case held.Kind == ctype.Untyped, held.Container && offset != part.Start: // a short string's characters lie within it
		return harmless
	case t.unit() == 2 && t.kind == ctype.Real && held.Size == 2 && offset == part.Start: // standard C has only integers for a half's bits
		return harmless
	case held.Container, offset != part.Start, held.Size != t.unit(), held.Kind != t.kind && (held.Kind.IsFloating() || t.kind.IsFloating()):
		return corrupting
	case held.Kind == ctype.Pointer:
		if target := held.Target(); target.Kind == t.kind && target.Size == t.Size {
			return questionable
		}
	case held.Kind != t.kind && held.Kind != ctype.Integer && t.kind != ctype.Integer:
		return questionable
	}
	return harmless
}

// mostParts bounds the work for a buffer. Datatypes and arrays repeat, so a clash shows early.
const mostParts = 256

// findClash gives the first of the worst clashes of b, which lies at an offset in memory of
// type t. It looks only below the limit.
func (b buffer) findClash(t *ctype.Type, offset, limit int) (worst clash) {
	if b.t.isScalar() && b.t.kind == ctype.Untyped {
		return b.clashOfBytes(t, offset)
	}
	parts := 0
	block{offset, b.count, b.t}.runs(func(run block) bool {
		unit, end := run.t.unit(), min(limit, run.offset+run.length*run.t.Size)
		for at := run.offset; 0 <= at && at < end && run.t.kind != ctype.Untyped && parts < mostParts; parts++ {
			part := t.PartAt(at)
			if s := run.t.against(part, at); s > worst.severity {
				worst = clash{s, at, run.t}
			}
			if last := min(at+unit, end) - 1; part.Type == ctype.Padding && t.PartAt(last).Type.Kind != ctype.Untyped {
				worst = clash{corrupting, last, run.t}
			}
			if part.End >= end {
				break
			}
			at += (part.End - at + unit - 1) / unit * unit
		}
		parts++
		return parts < mostParts && worst.severity != corrupting
	})
	return worst
}

// clashOfBytes allows all but what no program means: the pointers of a container, a part of
// a lone pointer, and characters for a part of a lone number.
func (b buffer) clashOfBytes(t *ctype.Type, offset int) clash {
	if offset < 0 || b.t.handle == MPI_PACKED {
		return clash{}
	}
	part := t.PartAt(offset)
	held := part.Type
	lone := held == t && (held.Kind == ctype.Pointer || held.Kind != ctype.Untyped && b.t.Scalar != datatype.Byte)
	if offset == part.Start && (held.Container && b.count <= held.Size || lone && b.count < held.Size) {
		return clash{corrupting, offset, b.t}
	}
	return clash{}
}

// cleared holds a hash of each recent buffer that had no clash. A collision could only hide one.
var cleared [1024]atomic.Uint64

// clashWithin is findClash for a buffer that lies wholly in the memory. It is quick for an
// array of scalars, and for a buffer like one that it has seen.
func (b buffer) clashWithin(t *ctype.Type, offset int) clash {
	elem, key := t, b
	if t.Kind == ctype.Array {
		elem = t.Element()
	}
	if b.t.dense && elem.Kind == b.t.kind && elem.Size == b.t.unit() && offset&(elem.Size-1) == 0 || t.Kind == ctype.Untyped {
		return clash{}
	}
	if key.address = Address(offset); t.Kind == ctype.Array { // each element is like the first
		key.address, key.count = Address(offset%elem.Size), min(b.count, elem.Size/max(b.t.Extent(), 1)+2)
	}
	// A type is never freed, so its address can stand for it.
	hash := mix(mix(mix(uint64(uintptr(unsafe.Pointer(elem))), int(t.Kind)+b.t.serial<<48), int(key.address)), key.count)
	slot := &cleared[hash>>54]
	if slot.Load() == hash {
		return clash{}
	}
	c := b.findClash(t, offset, ctype.Unbounded)
	if c.severity == harmless {
		slot.Store(hash)
	}
	return c
}
