package process

// Debug information says where a variable lies, but not when. Before its declaration a
// variable holds stale bytes. And while it is not in use, a compiler may lend its place to an
// object that the debug information does not list: a compound literal, or a temporary of C++.
// This file tells, from the statement that makes the call, whether that may be so.

import "strconv"

// A Use is what a call does with the memory in a variable's place.
type Use struct {
	// End is the offset at which the buffer ends.
	End      int
	Count    int
	Datatype string
	// Divides is set if the buffer has a block for each rank.
	Writes, Divides bool
}

// IsStale reports whether a variable on the stack is declared only after the call.
func (v *Variable) IsStale() bool {
	return v.local != nil && 0 < v.call().line && v.call().line < v.declared
}

// IsNamed reports whether the statement that makes a call names v. For a variable on the
// stack, that is the statement in its own function.
func (v *Variable) IsNamed(caller Frame) bool {
	if v.local != nil {
		return v.call().has(v.Name)
	}
	return siteAt(caller.PC).statement().has(v.Name)
}

// IsRecast reports whether the statement that makes the call casts a pointer, but not to void *.
func (v *Variable) IsRecast() bool { return v.local != nil && v.call().hasCast }

// IsNamedWith reports whether the statement names both v, which is on the stack, and a datatype.
func (v *Variable) IsNamedWith(datatype string) bool {
	return v.call().has(v.Name) && v.call().has(datatype)
}

// largestTemporary is the most bytes that a temporary is taken to have, unless the statement shows it.
const largestTemporary = 256

// MayBeTemporary reports whether a buffer in v's place may be a temporary instead.
//
// Even a statement that names v is not proof, since an optimizer may merge its call with
// another statement's call of the same function, and keep only one of the two lines.
func (v *Variable) MayBeTemporary(use Use, caller Frame) bool {
	if v.local == nil || !v.shared || use.End > v.room {
		return false
	}
	s := v.call()
	switch named := s.has(v.Name); {
	case v.IsStale():
		return true
	case use.Divides || use.End > largestTemporary:
		return s.hasLiteral && !named
	case s.fileHasLiteral:
		return !v.IsNamedWith(use.Datatype) || use.End > v.Type.Size && !s.has(strconv.Itoa(use.Count))
	case use.Writes: // C++ keeps programs from writing to most temporaries
		return false
	case !named:
		return true
	}
	// Calls of one function of the program's have buffers of one type, unless they pass a datatype too.
	passesOn := !v.inlined && v.pc != caller.PC && !s.namesMPI
	return !s.isC && !s.has(use.Datatype) && !passesOn
}
