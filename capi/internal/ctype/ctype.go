// Package ctype is the types of a C or C++ program's variables, as far as they
// decide which datatypes may describe a variable's memory.
package ctype

import (
	"fmt"
	"runtime"
	"sort"
	"strings"
)

// A Kind is a class of types.
type Kind uint8

// The kinds. Memory of an Untyped type may hold anything: it is a union, an array of
// characters, or a type that MPI has no name for. An Integer, such as an enum, may be
// taken for signed or for unsigned. A complex number is an Array of two Reals. A Quad is
// an IEEE number of 16 bytes, on a machine whose long double has that size and another format.
const (
	Untyped Kind = iota
	Signed
	Unsigned
	Integer
	Real
	Quad
	Pointer
	Array
	Struct
)

// KindOfQuad is that of an IEEE number of 16 bytes.
func KindOfQuad() Kind {
	if runtime.GOARCH == "amd64" {
		return Quad
	}
	return Real
}

// IsFloating reports whether a scalar of kind k has an exponent.
func (k Kind) IsFloating() bool { return k == Real || k == Quad }

// A Type never changes once it is complete.
type Type struct {
	Kind Kind
	Name string
	Size int
	// Elem is the element of an Array, or of a Container.
	Elem *Type
	// Fields are the members and bases of a Struct, in the order of their offsets.
	Fields []Field
	// Container is set for a std::vector or a std::string, whose elements lie elsewhere.
	Container bool
	// Target gives what a Pointer points to. It is a function, since to follow every
	// pointer at once would read most of a program's types.
	Target func() *Type

	complex bool
}

// A Field is a member of a Struct. A base class and an anonymous member have no Name.
type Field struct {
	Name   string
	Offset int
	Type   *Type
}

// ArrayOf is n elements. If n is 0, the length is not known.
func ArrayOf(elem *Type, n int) *Type {
	length := "[]"
	if n > 0 {
		length = fmt.Sprintf("[%d]", n)
	}
	inner, _, _ := strings.Cut(elem.Name, "[")
	t := &Type{Kind: Array, Name: inner + length + strings.TrimPrefix(elem.Name, inner), Size: n * elem.Size, Elem: elem}
	if elem.Kind == Untyped || elem.Size == 0 || elem.Size == 1 {
		t.Kind = Untyped
	}
	return t
}

// Element is what an array of any number of dimensions is made of, or else t itself.
func (t *Type) Element() *Type {
	for t.Elem != nil && !t.Container {
		t = t.Elem
	}
	return t
}

// A Part is a scalar, a container or untyped memory within a larger type.
type Part struct {
	Type *Type
	// Start is its offset. From there up to End lie only more of its kind.
	Start, End int
}

// Padding is the type of a byte between the members of a struct.
var Padding = &Type{Name: "padding", Size: 1}

// PartAt finds the part that has the byte at an offset.
func (t *Type) PartAt(offset int) Part {
	start, end := 0, t.Size
	for {
		switch {
		case t.Kind == Array:
			if end = start + t.Size; t.Size == 0 {
				end = Unbounded
			}
			t = t.Element()
			start += (offset - start) / t.Size * t.Size
		case t.Kind == Struct && !t.Container:
			field := t.fieldAt(offset - start)
			if field == nil {
				return Part{Padding, offset, offset + 1}
			}
			t, start = field.Type, start+field.Offset
			end = start + t.Size
		default:
			return Part{t, start, end}
		}
	}
}

// Unbounded is the End of a Part of an array whose length is not known.
const Unbounded = 1 << 62

func (t *Type) fieldAt(offset int) *Field {
	i := sort.Search(len(t.Fields), func(i int) bool { return t.Fields[i].Offset > offset }) - 1
	if i < 0 || offset >= t.Fields[i].Offset+t.Fields[i].Type.Size {
		return nil
	}
	return &t.Fields[i]
}

// A Step is a member or an element on the way to a byte of a type.
type Step struct {
	// Path is the C that selects it, such as "[2].force".
	Path   string
	Offset int
	Type   *Type
}

// StepsTo lists what has the byte at an offset, from t itself inwards.
func (t *Type) StepsTo(offset int) []Step {
	steps := []Step{{Type: t}}
	for {
		s := steps[len(steps)-1]
		switch field := s.Type.fieldAt(offset - s.Offset); {
		case s.Type.Container:
			return steps
		case s.Type.IsArray() && s.Type.Elem.Size > 0:
			i := (offset - s.Offset) / s.Type.Elem.Size
			s = Step{fmt.Sprintf("%s[%d]", s.Path, i), s.Offset + i*s.Type.Elem.Size, s.Type.Elem}
		case field == nil:
			return steps
		case field.Name == "":
			s = Step{s.Path, s.Offset + field.Offset, field.Type}
		default:
			s = Step{s.Path + "." + field.Name, s.Offset + field.Offset, field.Type}
		}
		steps = append(steps, s)
	}
}

// ComplexOf is a complex number whose parts are of a real type.
func ComplexOf(part *Type) *Type {
	return &Type{Kind: Array, Name: part.Name + " _Complex", Size: 2 * part.Size, Elem: part, complex: true}
}

// IsComplex tells a complex number from other arrays of two.
func (t *Type) IsComplex() bool { return t.complex }

// IsArray reports whether C turns a variable of type t into a pointer to its first element.
func (t *Type) IsArray() bool { return t.Elem != nil && !t.Container && !t.complex }
