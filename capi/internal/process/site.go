package process

// This file keeps what is known of each return address. A site never changes once it is in
// the table. Two threads may each make the same one, and either will do.

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
	"github.com/tutti-mpi/tutti/capi/internal/debuginfo"
)

// A site is a call, with the frame of the function that makes it.
type site struct {
	pc         int
	module     *module // nil if the code is in no readable file
	unwind     debuginfo.Unwind
	optimized  bool
	hasVectors bool
	variables  []*Variable
}

// A local is what only a Variable on the stack has.
type local struct {
	place debuginfo.Place
	// room is the distance to the next variable, which no object in this one's place can exceed.
	room      int
	optimized bool
	source    func() source
}

const recentBits = 12

var (
	sites sync.Map // by pc
	// recentSites is in front of sites, which takes as long as a tenth of a short call.
	recentSites [1 << recentBits]atomic.Pointer[site]
)

func siteAt(pc int) *site {
	recent := &recentSites[uint64(pc)*0x9e3779b97f4a7c15>>(64-recentBits)]
	if s := recent.Load(); s != nil && s.pc == pc {
		return s
	}
	s, known := sites.Load(pc)
	if !known {
		s, _ = sites.LoadOrStore(pc, newSite(pc))
	}
	recent.Store(s.(*site))
	return s.(*site)
}

func forgetSites() {
	sites.Clear()
	for i := range recentSites {
		recentSites[i].Store(nil)
	}
}

func newSite(pc int) *site {
	s := &site{pc: pc, module: moduleOf(pc - 1)}
	if s.module == nil {
		return s
	}
	call := pc - 1 - s.module.bias
	if s.unwind = s.module.file.UnwindAt(call); s.unwind.CFA.Base == debuginfo.NoRegister {
		return s
	}
	frame := s.module.file.FrameAt(call)
	s.optimized = frame.Optimized
	s.addVariables(frame, call)
	return s
}

// addVariables makes a Variable for each place that one in scope has. The others there are its aliases.
func (s *site) addVariables(frame debuginfo.Frame, call int) {
	locals := frame.Locals
	slices.SortStableFunc(locals, func(a, b debuginfo.Local) int {
		return cmp.Or(cmp.Compare(a.Place.Base, b.Place.Base), cmp.Compare(a.Place.Offset, b.Place.Offset), cmp.Compare(b.Type.Size, a.Type.Size))
	})
	var last *Variable
	for len(locals) > 0 {
		place := locals[0].Place
		n := slices.IndexFunc(locals, func(l debuginfo.Local) bool { return l.Place != place })
		room := ctype.Unbounded
		if n < 0 {
			n = len(locals)
		} else if locals[n].Place.Base == place.Base {
			room = locals[n].Place.Offset - place.Offset
		}
		if place.Base == debuginfo.CFA && place.Offset < 0 {
			room = min(room, -place.Offset)
		}
		// A variable within another is only a copy of that one's member.
		within := last != nil && last.place.Base == place.Base && place.Offset < last.place.Offset+last.Type.Size
		if v := s.variableOf(locals[:n], frame, room, call); v != nil && !within {
			last, s.variables = v, append(s.variables, v)
			s.hasVectors = s.hasVectors || v.Type.Container && v.Contents != nil
		}
		locals = locals[n:]
	}
}

// variableOf is the largest in scope of the locals that share a place, or nil if none is in scope.
func (s *site) variableOf(locals []debuginfo.Local, frame debuginfo.Frame, room, call int) (first *Variable) {
	var others []*Variable
	for _, l := range locals {
		if !l.InScope && !frame.MergesCalls {
			continue
		}
		v := &Variable{Name: l.Name, Type: l.Type, module: s.module, local: &local{
			place: l.Place, room: room, optimized: frame.Optimized,
			source: sync.OnceValue(func() source { return readSource(s.module.file.LineAt(call, l.Inlined), l) }),
		}}
		if l.Type.Container && l.Type.Size == vectorSize && l.Type.Elem != nil {
			v.Contents = ctype.ArrayOf(l.Type.Elem, 0)
		}
		if l.InScope && first == nil {
			first = v
		} else {
			others = append(others, v)
		}
	}
	if first != nil {
		first.Aliases = others
	}
	return first
}
