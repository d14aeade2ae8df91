package debuginfo

import (
	"debug/dwarf"
	"debug/elf"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
)

// A Frame is the variables that a function has on the stack, as one of its calls sees them.
type Frame struct {
	Locals []Local
	// Unplaced are the function's parameters that are pointers, and are not known to be on the stack.
	Unplaced []Local
}

// A Local is a variable or a parameter in one of its places.
type Local struct {
	Name  string
	Type  *ctype.Type
	Place Place
	// InScope is set if the call lies in its scope, and it is in that place then, with a known size.
	InScope bool
	// Shared is set if the compiler may give the place to other objects while this one is not in use.
	Shared bool
	// Copy is set if the place may be in another object, which has the same value.
	Copy bool
	// Declared is the line of its declaration.
	Declared int
	// Inlined is the call in the variable's own function, if the instruction belongs to
	// a function that was inlined there. Otherwise it is zero.
	Inlined Line
	// InInlined is set if its own function was inlined.
	InInlined bool
}

// FrameAt describes the frame of the function that has an instruction.
func (f *File) FrameAt(pc int) (frame Frame) {
	f.decode(func() {
		function := f.functionAt(pc)
		if !function.exists() || function.unit.compiler() == otherCompiler {
			return
		}
		s := scopeReader{machine: machines[f.elf.Machine], pc: pc, compiler: function.unit.compiler(), optimized: function.unit.isOptimized(function)}
		s.frameBase = s.machine.frameBase(function)
		s.readScope(function, true, 0)
		if s.compiler == clang && s.optimized && f.elf.Machine == elf.EM_X86_64 {
			s.undoPushes(f.unwindAt(pc))
		}
		frame = Frame{s.locals, s.unplaced(function)}
	})
	return frame
}

// IsOptimizedAt reports whether an instruction lies in optimized code. There it may make the calls
// of several scopes, so a variable may be in use although it is not InScope.
func (f *File) IsOptimizedAt(pc int) (optimized bool) {
	f.decode(func() {
		function := f.functionAt(pc)
		optimized = function.exists() && function.unit.compiler() != otherCompiler && function.unit.isOptimized(function)
	})
	return optimized
}

type scopeReader struct {
	machine
	compiler  compiler
	optimized bool
	pc        int
	frameBase Place
	locals    []Local
}

// leastShared is the size from which gcc shares the places of inner scopes even without optimizing.
const leastShared = 32

// readScope adds the variables of a scope and of those in it. It returns the call through
// which pc lies in another function that was inlined into the scope's, if it does.
func (s *scopeReader) readScope(scope entry, inScope bool, depth int) (inlined Line) {
	if depth > maxDepth {
		panic(unsupported{})
	}
	var own []Local
	for e := range scope.children() {
		switch e.tag() {
		case dwarf.TagVariable, dwarf.TagFormalParameter:
			own = append(own, s.localsOf(e)...)
		case dwarf.TagLexDwarfBlock, dwarf.TagInlinedSubroutine:
			inside := inScope && anyHas(e.ranges(), s.pc)
			before := len(s.locals)
			call := s.readScope(e, inside, depth+1)
			if e.tag() == dwarf.TagInlinedSubroutine {
				for i := before; i < len(s.locals); i++ {
					s.locals[i].InInlined = true
				}
				call = Line{file: e.value(dwarf.AttrCallFile).number, Number: e.value(dwarf.AttrCallLine).number, Column: e.value(dwarf.AttrCallColumn).number}
			}
			if inside {
				inlined = call
			}
		}
	}
	for _, l := range own {
		l.InScope, l.Inlined = l.InScope && inScope, inlined
		l.Shared = s.optimized || s.compiler == gcc && depth > 0 && l.Type.Size >= leastShared
		s.locals = append(s.locals, l)
	}
	return inlined
}

func (s *scopeReader) unplaced(function entry) (pointers []Local) {
	for e := range function.children() {
		if e.tag() != dwarf.TagFormalParameter || slices.ContainsFunc(s.places(e), func(l Local) bool { return l.InScope }) {
			continue
		}
		if t := e.unit.file.typeOf(e.typeEntry(), 0); t.Kind == ctype.Pointer && !strings.HasSuffix(t.Name, "&") {
			pointers = append(pointers, Local{Name: e.name(), Type: t})
		}
	}
	return pointers
}

// anything stands for the type of a variable whose size is not known.
var anything = &ctype.Type{Name: "object", Size: ctype.Unbounded}

// localsOf gives a variable once for each place that it has on the stack.
func (s *scopeReader) localsOf(e entry) []Local {
	locals := s.places(e)
	if len(locals) == 0 {
		return nil
	}
	name, t := e.name(), e.unit.file.typeOf(e.typeEntry(), 0)
	for i := range locals {
		l := &locals[i]
		l.Name, l.Type, l.Declared = name, t, e.owner(dwarf.AttrDeclLine).value(dwarf.AttrDeclLine).number
		if t.Size == 0 {
			l.Type, l.InScope = anything, false
		}
	}
	return locals
}

// places reads a variable's location. clang makes a list even for a scalar whose address is
// taken, and may end it before the call. gcc makes one for such a parameter, but its lists also
// name any memory that has the value.
func (s *scopeReader) places(e entry) (locals []Local) {
	add := func(expression []byte, now, isCopy bool) {
		place := s.onlyPlace(expression, s.frameBase)
		if i := slices.IndexFunc(locals, func(l Local) bool { return l.Place == place }); i >= 0 {
			locals[i].InScope = locals[i].InScope || now
		} else if place.Base != NoRegister {
			locals = append(locals, Local{Place: place, InScope: now, Copy: isCopy})
		}
	}
	location := e.value(dwarf.AttrLocation)
	if location.form != formSecOffset && location.form != formLoclistx {
		add(location.bytes, true, false)
		return locals
	}
	for r, expression := range e.unit.list(location, true) {
		add(expression, s.compiler == clang || r.Has(s.pc) && e.tag() == dwarf.TagFormalParameter, s.compiler == gcc)
	}
	return locals
}

// undoPushes is for clang on x86-64. It counts variables from the stack pointer as the
// prologue left it, but lowers that to pass a seventh argument.
func (s *scopeReader) undoPushes(rules Unwind) {
	kept := s.locals[:0]
	for _, l := range s.locals {
		if l.Place.Base == SP {
			if rules.CFA.Base != SP {
				continue // nothing says how much was pushed
			}
			l.Place = Place{CFA, l.Place.Offset - rules.frameSize}
		}
		kept = append(kept, l)
	}
	s.locals = kept
}
