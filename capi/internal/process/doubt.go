package process

// Debug information says where a variable lies, but not when. Before its declaration a variable
// holds stale bytes. And until its first use, a compiler may lend its place to an object that the
// debug information does not place: a compound literal, a temporary of C++, a returned struct, or
// the parameter of an inlined function. This file tells from the source whether that may be so.

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
)

// A Use is what a call does with the memory in a variable's place.
type Use struct {
	// End is the offset at which the buffer ends.
	End      int
	Count    int
	Datatype string
	// Divides is set if the buffer has a block for each rank.
	Writes, Divides bool
}

// MayBeStale reports whether a variable on the stack may be declared only after the call.
func (v *Variable) MayBeStale() bool {
	return v.local != nil && (v.call().line < v.declared || v.call().line == v.declared && !v.call().has(v.Name))
}

// statementAt is the statement that makes a call. For a variable on the stack, that is the one in its own function.
func (v *Variable) statementAt(caller Frame) *statement {
	if v.local != nil {
		return v.call()
	}
	return siteAt(caller.PC).statement()
}

// IsNamed reports whether the statement names v.
func (v *Variable) IsNamed(caller Frame) bool { return v.statementAt(caller).has(v.Name) }

// IsRecast reports whether the statement casts a pointer, and not to void *.
func (v *Variable) IsRecast(caller Frame) bool { return v.statementAt(caller).hasCast }

// IsPassedWith reports whether the statement passes the address of v, which is on the stack, and names a datatype.
func (v *Variable) IsPassedWith(datatype string) bool { return v.isPassed() && v.call().has(datatype) }

// passes reports whether a statement hands a variable's address on. To read or assign the
// variable shows nothing, as an optimizer may do that elsewhere.
func (s *statement) passes(name string, t *ctype.Type) bool {
	forms := `&[\s(]*%[1]s\b`
	if t.Kind == ctype.Struct || t.Kind == ctype.Untyped || t.IsArray() {
		forms += `|[(,)]\s*%[1]s\s*[,)+.]|\b%[1]s\.\w+\(`
	}
	if t.IsArray() && (t.Elem.Kind == ctype.Struct || t.Elem.IsArray()) {
		forms += `|[(,)]\s*%[1]s\s*\[`
	}
	matched, _ := regexp.MatchString(fmt.Sprintf(forms, regexp.QuoteMeta(name)), s.text) // a damaged name matches nothing
	return matched
}

// largestTemporary is the most bytes that a temporary is taken to have, unless the statement shows it.
const largestTemporary = 256

// MayBeTemporary reports whether a buffer in v's place may be such an object instead.
//
// Even a statement that passes v is not proof, since an optimizer may merge its call with
// another statement's call of the same function, and keep only one of the two lines.
func (v *Variable) MayBeTemporary(use Use, caller Frame) bool {
	if v.local == nil || !v.shared || use.End > v.room {
		return false
	}
	s, large := v.call(), use.Divides || use.End > largestTemporary
	switch {
	case 0 < s.line && s.line < v.declared:
		return true
	case !v.isPassed():
		// With no other function involved, only the statement itself could make one, and to read it.
		alone := v.pc == caller.PC && !v.callsInlined && !v.isInlined
		return !alone || s.hasLiteral || !large && (!use.Writes || s.fileHasLiteral)
	case large:
		return false
	case s.fileHasLiteral:
		return !s.has(use.Datatype) || use.End > v.Type.Size && !s.has(strconv.Itoa(use.Count))
	}
	// Calls of one function of the program's have buffers of one type, unless they pass a datatype too.
	passesOn := !v.callsInlined && v.pc != caller.PC && !s.namesMPI
	return !use.Writes && !s.isC && !s.has(use.Datatype) && !passesOn
}
