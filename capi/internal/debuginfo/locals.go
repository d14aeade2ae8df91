package debuginfo

import (
	"debug/dwarf"
	"debug/elf"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
)

// A Frame is the variables that a function has on the stack, as one of its calls sees them.
type Frame struct {
	Locals []Local
	// Optimized code gives one place to several variables and temporaries, in turn.
	Optimized bool
	// MergesCalls is set if one instruction may make the calls of several scopes, so that a
	// variable can be in use although it is not InScope.
	MergesCalls bool
}

// A Local is a variable or a parameter whose size is fixed.
type Local struct {
	Name    string
	Type    *ctype.Type
	Place   Place
	InScope bool
	// Declared is the line of its declaration.
	Declared int
	// Inlined is the call in the variable's own function, if the instruction belongs to
	// a function that was inlined there. Otherwise it is zero.
	Inlined Line
}

// FrameAt describes the frame of the function that has an instruction.
func (f *File) FrameAt(pc int) (frame Frame) {
	f.decode(func() {
		function := f.functionAt(pc)
		if !function.exists() || function.unit.compiler() == otherCompiler {
			return
		}
		s := scopeReader{machine: machines[f.elf.Machine], pc: pc, compiler: function.unit.compiler()}
		s.frameBase = s.machine.frameBase(function)
		s.readScope(function, true, 0)
		if s.compiler == clang && f.elf.Machine == elf.EM_X86_64 {
			s.undoPushes(f.unwindAt(pc))
		}
		optimized := function.unit.isOptimized(function)
		frame = Frame{s.locals, optimized, optimized && s.compiler == gcc}
	})
	return frame
}

type scopeReader struct {
	machine
	compiler  compiler
	pc        int
	frameBase Place
	locals    []Local
}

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
			if local := s.local(e); local.Type != nil {
				own = append(own, local)
			}
		case dwarf.TagLexDwarfBlock, dwarf.TagInlinedSubroutine:
			inside := inScope && e.has(s.pc)
			call := s.readScope(e, inside, depth+1)
			if inside && e.tag() == dwarf.TagInlinedSubroutine {
				call = Line{file: e.value(dwarf.AttrCallFile).number, Number: e.value(dwarf.AttrCallLine).number}
			}
			if inside {
				inlined = call
			}
		}
	}
	for _, local := range own {
		local.InScope, local.Inlined = inScope, inlined
		s.locals = append(s.locals, local)
	}
	return inlined
}

// local has no Type unless the variable is on the stack, and its size is known.
func (s *scopeReader) local(e entry) Local {
	place := s.onlyPlace(s.location(e), s.frameBase)
	if place.Base == NoRegister {
		return Local{}
	}
	t := e.unit.file.typeOf(e.typeEntry(), 0)
	if t.Size == 0 {
		return Local{}
	}
	return Local{Name: e.name(), Type: t, Place: place, Declared: e.owner(dwarf.AttrDeclLine).value(dwarf.AttrDeclLine).number}
}

// location is the expression for a variable's address at pc. clang makes a list even for a
// scalar whose address is taken. gcc's lists name any memory that has a copy of the value.
func (s *scopeReader) location(e entry) []byte {
	v := e.value(dwarf.AttrLocation)
	if s.compiler == clang && (v.form == formSecOffset || v.form == formLoclistx) {
		for r, expression := range e.unit.list(v, true) {
			if r.Has(s.pc) {
				return expression
			}
		}
	}
	return v.bytes
}

// undoPushes is for clang on x86-64. It counts variables from the stack pointer as the
// prologue left it, but lowers that to pass a seventh argument.
func (s *scopeReader) undoPushes(rules Unwind) {
	kept := s.locals[:0]
	for _, local := range s.locals {
		if local.Place.Base == SP {
			if rules.CFA.Base != SP {
				continue // nothing says how much was pushed
			}
			local.Place = Place{CFA, local.Place.Offset - rules.frameSize}
		}
		kept = append(kept, local)
	}
	s.locals = kept
}
