package binding

// Most buffers are plainly right, and this file lets them pass for a few dozen instructions.
// The others get an inspection.

import (
	"sync/atomic"

	"github.com/tutti-mpi/tutti/capi/internal/process"
)

// passed holds a hash of each recent buffer that lay in a variable and suited it, with all that
// this depends on. A collision could only hide a mistake.
var passed [1024]atomic.Uint64

func (f *frame) plainlyFits(b buffer, r *role) bool {
	if f.hasDescriptors() {
		if a, found := f.arrayAt(b.address, r); found {
			if f.checkType(a, b, r); a.isSized() {
				return b.size() == 0 || a.object().Holds(b.span().Lo, b.span().Hi)
			}
		}
	}
	if span := b.span(); process.InUntypedBlock(span.Lo, span.Hi, f.caller.PC) && !strict {
		return true
	}
	hash := mix(mix(mix(uint64(f.caller.PC)<<16, int(b.address)), int(b.address)-f.caller.SP+b.t.serial<<48), b.count<<1+number(r.written))
	if passed[hash>>54].Load() == hash {
		return true
	}
	fits, fixed := f.fitsObject(b, r)
	if fits && fixed {
		passed[hash>>54].Store(hash)
	}
	return fits
}

func mix(hash uint64, word int) uint64 { return (hash ^ hash>>29 ^ uint64(word)) * 0x9e3779b97f4a7c15 }

// fitsObject also reports whether that will hold for the same call from the same frame.
func (f *frame) fitsObject(b buffer, r *role) (fits, fixed bool) {
	if b.size() == 0 || !findsObjects {
		return b.size() == 0 || b.isMapped(r), false
	}
	o, span := process.Find(int(b.address), *f.caller), b.span()
	switch v := o.Variable; {
	case !o.Holds(span.Lo, span.Hi):
		return false, false
	case v == nil:
		return o.Storage == process.Heap && !strict, false
	case o.Storage == process.Heap || v.ReadOnly && r.written:
		return false, false
	default:
		return v.Type == nil || b.clashWithin(v.Type, int(b.address)-o.Start).severity == harmless, v.IsFixed(*f.caller)
	}
}
