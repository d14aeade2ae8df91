package process

import (
	"runtime"

	"github.com/tutti-mpi/tutti/capi/internal/debuginfo"
)

// registers hold the value of each debuginfo.Register in one frame, or 0 if it is not known.
type registers [4]int

const sp, fp, cfa = debuginfo.SP, debuginfo.FP, debuginfo.CFA

func (r *registers) at(p debuginfo.Place) int {
	if base := r[p.Base%4]; base != 0 {
		return base + p.Offset
	}
	return 0
}

func (s *site) registersOf(f *Frame) registers {
	r := registers{sp: f.SP, fp: f.FP}
	if r[cfa] = r.at(s.unwind.CFA); s.unwind.Indirect && r[cfa] != 0 {
		r[cfa] = wordAt(r[cfa])
	}
	return r
}

func (s *site) variableAt(address int, r *registers) Object {
	for _, v := range s.variables {
		if start := r.at(v.place); uint(address-start) < uint(v.Type.Size) {
			return Object{start, start + v.Type.Size, Stack, v}
		}
	}
	if r[sp] <= address && address < r[cfa] {
		return Object{Start: r[sp], End: r[cfa], Storage: Unnamed}
	}
	return Object{}
}

// onStack looks for a variable in the frame that makes the call, and then in the outer ones.
func (s *site) onStack(address int, f Frame) Object {
	r := s.registersOf(&f)
	if o := s.variableAt(address, &r); o.Storage != Unknown || address-f.SP > deepestStack {
		return o
	}
	return s.inOuterFrames(address, r)
}

// These bound the search for an address that lies above a thread's stack, and not in it.
const (
	deepestStack = 1 << 32
	mostFrames   = 64
)

// codeBits leaves out the signature that arm64 may put on a return address.
const codeBits = 1<<addressBits - 1

func (s *site) inOuterFrames(address int, r registers) (o Object) {
	defer func() { // a frame that was written in assembly may have wrong rules
		if thrown := recover(); thrown != nil {
			_ = thrown.(runtime.Error)
		}
	}()
	for range mostFrames {
		saved := r.at(s.unwind.Return)
		if saved == 0 || r[cfa] <= r[sp] {
			break
		}
		f := Frame{PC: wordAt(saved) & codeBits, SP: r[cfa]}
		if s.unwind.KeepsFP {
			f.FP = r[fp]
		} else if saved := r.at(s.unwind.FP); saved != 0 {
			f.FP = wordAt(saved)
		}
		s = siteAt(f.PC)
		r = s.registersOf(&f)
		if o = s.variableAt(address, &r); o.Storage != Unknown {
			break
		}
	}
	return o
}
