package process

import (
	"runtime"

	"github.com/tutti-mpi/tutti/capi/internal/debuginfo"
)

// registers hold the value of each debuginfo.Register in one frame, or 0 if it is not known.
type registers [4]int

func (r *registers) at(p debuginfo.Place) int {
	if base := r[p.Base%4]; base != 0 {
		return base + p.Offset
	}
	return 0
}

func (s *site) registersOf(f *Frame) registers {
	r := registers{debuginfo.SP: f.SP, debuginfo.FP: f.FP}
	cfa := r.at(s.unwind.CFA)
	if s.unwind.Indirect && cfa != 0 {
		cfa = wordAt(cfa)
	}
	r[debuginfo.CFA] = cfa
	return r
}

func (s *site) variableAt(address int, r *registers) Object {
	for _, v := range s.variables {
		if start := r.at(v.place); uint(address-start) < uint(v.Type.Size) {
			return Object{start, start + v.Type.Size, Stack, v}
		}
	}
	return Object{}
}

// onStack looks for a variable in the frame that makes the call, and then in the outer ones.
func (s *site) onStack(address int, f Frame) Object {
	r := s.registersOf(&f)
	if o := s.variableAt(address, &r); o.Storage == Stack || address < r[debuginfo.CFA] || address-f.SP > deepestStack {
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
		saved, cfa := r.at(s.unwind.Return), r[debuginfo.CFA]
		if saved == 0 || cfa <= r[debuginfo.SP] || address < cfa {
			break
		}
		f := Frame{PC: wordAt(saved) & codeBits, SP: cfa}
		if s.unwind.KeepsFP {
			f.FP = r[debuginfo.FP]
		} else if saved := r.at(s.unwind.FP); saved != 0 {
			f.FP = wordAt(saved)
		}
		s = siteAt(f.PC)
		r = s.registersOf(&f)
		if o = s.variableAt(address, &r); o.Storage == Stack {
			break
		}
	}
	return o
}
