package process

import "github.com/tutti-mpi/tutti/capi/internal/debuginfo"

// registers are the addresses from which a frame's places are counted. One that is 0 is not known.
type registers struct{ sp, fp, cfa int }

// at is 0 for a place that is not known.
func (r registers) at(p debuginfo.Place) int {
	base := 0
	switch p.Base {
	case debuginfo.CFA:
		base = r.cfa
	case debuginfo.SP:
		base = r.sp
	case debuginfo.FP:
		base = r.fp
	}
	if base == 0 {
		return 0
	}
	return base + p.Offset
}

func (s *site) registersOf(f Frame) registers {
	r := registers{sp: f.SP, fp: f.FP}
	if r.cfa = r.at(s.unwind.CFA); s.unwind.Indirect && r.cfa != 0 {
		r.cfa = wordAt(r.cfa)
	}
	return r
}

func (s *site) variableAt(address int, r registers) Object {
	for _, v := range s.frame().placed {
		if start := r.at(v.place); uint(address-start) < uint(v.Type.Size) {
			return Object{start, start + v.Type.Size, Stack, v}
		}
	}
	if address < r.sp || address >= r.cfa {
		return Object{}
	}
	end := r.cfa
	for _, saved := range [...]int{r.at(s.unwind.Return), r.at(s.unwind.FP)} {
		if address <= saved {
			end = min(end, saved)
		}
	}
	return Object{Start: r.sp, End: end, Storage: Unnamed}
}

// These bound the search for an address that lies above a thread's stack, and not in it.
const (
	deepestStack = 1 << 32
	mostFrames   = 64
)

// codeBits leaves out the signature that arm64 may put on a return address.
const codeBits = 1<<addressBits - 1

// inOuterFrames looks for an address in the frames of the functions that have led to a site. It
// tells follow, unless that is nil, where each return address on the way lies.
func (s *site) inOuterFrames(address int, r registers, follow func(int)) (o Object) {
	for range mostFrames {
		saved := r.at(s.unwind.Return)
		if saved == 0 || r.cfa <= r.sp {
			break
		}
		if follow != nil {
			follow(saved)
		}
		f := Frame{PC: wordAt(saved) & codeBits, SP: r.cfa}
		if s.unwind.KeepsFP {
			f.FP = r.fp
		} else if saved := r.at(s.unwind.FP); saved != 0 {
			f.FP = wordAt(saved)
		}
		s = siteAt(f.PC)
		r = s.registersOf(f)
		if o = s.variableAt(address, r); o.Storage != Unknown {
			break
		}
	}
	return o
}
