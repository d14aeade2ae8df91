package process

// This file keeps what is known of each return address. A site never changes once it is in
// the table, but for what it reads on first use. Two threads may each make the same one, and either will do.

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
	hasVectors bool // which count only in code that is not optimized
	statement  func() *statement
	// frame is read on first use. That takes a millisecond for a large optimized function, and a buffer on the heap needs none.
	frame func() *frameVariables
}

type frameVariables struct {
	placed   []*Variable
	unplaced []*Variable // pointer parameters whose places are not known
}

// A local is what only a Variable on the stack has.
type local struct {
	place debuginfo.Place
	// room is the distance to the next variable, which no object in this one's place can exceed.
	room     int
	shared   bool
	declared int
	// call is the statement in the variable's own function that leads to the site.
	call     func() *statement
	isPassed func() bool // by that statement
	// pc is the site's. It may lie in a function that the statement has inlined, and the
	// variable's own function may be inlined too.
	pc                      int
	callsInlined, isInlined bool
}

const recentCount = 1 << 13

var (
	sites sync.Map // by pc
	// recentSites is in front of sites, which takes as long as a tenth of a short call.
	recentSites [recentCount]atomic.Pointer[site]
)

func siteAt(pc int) *site {
	if s := recentSites[uint(pc)%recentCount].Load(); s != nil && s.pc == pc {
		return s
	}
	return findSite(pc)
}

func findSite(pc int) *site {
	s, known := sites.Load(pc)
	if !known {
		s, _ = sites.LoadOrStore(pc, newSite(pc))
	}
	recentSites[uint(pc)%recentCount].Store(s.(*site))
	return s.(*site)
}

func forgetSites() {
	sites.Clear()
	for i := range recentSites {
		recentSites[i].Store(nil)
	}
}

var noVariables = new(frameVariables)

func newSite(pc int) *site {
	s := &site{pc: pc, module: moduleOf(pc - 1), frame: func() *frameVariables { return noVariables }}
	if s.statement = s.statementAt(debuginfo.Line{}); s.module == nil {
		return s
	}
	call := pc - 1 - s.module.bias
	if s.unwind = s.module.file.UnwindAt(call); s.unwind.CFA.Base == debuginfo.NoRegister {
		return s
	}
	s.frame = sync.OnceValue(func() *frameVariables {
		frame := s.module.file.FrameAt(call)
		found := &frameVariables{placed: s.variablesOf(frame.Locals)}
		for _, p := range frame.Unplaced {
			found.unplaced = append(found.unplaced, &Variable{Name: p.Name, Type: p.Type})
		}
		return found
	})
	s.optimized = s.module.file.IsOptimizedAt(call)
	s.hasVectors = !s.optimized && slices.ContainsFunc(s.frame().placed, func(v *Variable) bool { return v.Contents != nil })
	return s
}

// statementAt reads, on first use, the call's statement or that of a function it was inlined into.
func (s *site) statementAt(inlined debuginfo.Line) func() *statement {
	return sync.OnceValue(func() *statement {
		if s.module == nil {
			return new(statement)
		}
		return readStatement(s.module.file.LineAt(s.pc-1-s.module.bias, inlined))
	})
}

// variablesOf makes a Variable for each place that has one in scope. The others there are its aliases.
func (s *site) variablesOf(locals []debuginfo.Local) (variables []*Variable) {
	slices.SortStableFunc(locals, func(a, b debuginfo.Local) int {
		return cmp.Or(cmp.Compare(a.Place.Base, b.Place.Base), cmp.Compare(a.Place.Offset, b.Place.Offset), cmp.Compare(b.Type.Size, a.Type.Size))
	})
	var end debuginfo.Place // of the objects so far
	for len(locals) > 0 {
		place, n := locals[0].Place, 1
		for n < len(locals) && locals[n].Place == place {
			n++
		}
		here := locals[:n]
		locals = locals[n:]
		if place.Base == end.Base && place.Offset < end.Offset {
			continue // these only have the value of a member or an element
		}
		end = place
		for _, l := range here {
			if l.Type.Size != ctype.Unbounded && !l.Copy {
				end.Offset = max(end.Offset, place.Offset+l.Type.Size)
			}
		}
		if v := s.variableOf(here, roomAt(place, locals)); v != nil {
			variables = append(variables, v)
		}
	}
	return variables
}

// roomAt is the distance from a place to the next of the locals above it, or to the frame's end.
func roomAt(place debuginfo.Place, above []debuginfo.Local) int {
	room := ctype.Unbounded
	if i := slices.IndexFunc(above, func(l debuginfo.Local) bool { return !l.Copy }); i >= 0 && above[i].Place.Base == place.Base {
		room = above[i].Place.Offset - place.Offset
	}
	if place.Base == debuginfo.CFA && place.Offset < 0 {
		room = min(room, -place.Offset)
	}
	return room
}

// variableOf is the largest in scope of the locals that share a place, or nil if none is in scope.
func (s *site) variableOf(locals []debuginfo.Local, room int) (first *Variable) {
	var others []*Variable
	for _, l := range locals {
		v := &Variable{Name: l.Name, Type: l.Type}
		v.local = &local{place: l.Place, room: room, shared: l.Shared, declared: l.Declared, call: s.statement, pc: s.pc, isInlined: l.InInlined}
		if l.Inlined.Number != 0 {
			v.call, v.callsInlined = s.statementAt(l.Inlined), true
		}
		v.isPassed = sync.OnceValue(func() bool { return v.call().passes(l.Name, l.Type) })
		if l.Type.Container && l.Type.Size == vectorSize && l.Type.Elem != nil {
			v.Contents = ctype.ArrayOf(l.Type.Elem, 0)
		}
		if l.InScope && first == nil {
			first = v
		} else if l.InScope || s.optimized {
			others = append(others, v)
		}
	}
	if first != nil {
		first.Aliases = others
	}
	return first
}
