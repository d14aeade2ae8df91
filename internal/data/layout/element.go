package layout

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// elementProblem says why t cannot be an element type, or is nil if it can.
func elementProblem(t reflect.Type) *fault.Problem {
	if t.Size() == 0 {
		return fault.Found(fault.ErrType, "the element type %v has size zero", t).
			Advise("To signal without data, send an empty slice of any other type.")
	}
	path, part := pointerIn(t)
	switch {
	case part == nil:
		return nil
	case t.Kind() == reflect.Slice:
		return fault.Found(fault.ErrType, "the element type is %v: these are row pointers, not the rows' contents", t).
			Advise("View the rows with mpi.Rows, or send them with an Object form. For one slice, use the call without Value in its name.")
	case path == "":
		return fault.Found(fault.ErrType, "the element type %v holds a pointer", t).
			Advise("An element is made of numbers and bools. Send strings, maps and pointers with an Object form, such as SendObject or BcastObject.")
	}
	return fault.Found(fault.ErrType, "the element type %v holds a pointer, in %s (%v)", t, strings.TrimPrefix(path, "."), part).
		Advise("View the numbers in it with mpi.Field, or send all of it with an Object form, such as SendObject.")
}

// pointerIn finds the first part of t that is not a number or a bool.
func pointerIn(t reflect.Type) (path string, part reflect.Type) {
	switch t.Kind() {
	case reflect.Array:
		if path, part = pointerIn(t.Elem()); part != nil && t.Len() > 0 {
			return "[0]" + path, part
		}
	case reflect.Struct:
		for field := range t.Fields() {
			if path, part = pointerIn(field.Type); part != nil {
				return fmt.Sprintf(".%s%s", field.Name, path), part
			}
		}
	default:
		if kernel.ScalarOf(t.Kind()) == kernel.Invalid {
			return "", t
		}
	}
	return "", nil
}

// MadeOf reports whether t is nothing but parts side by side: a part, or
// arrays and structs of them, without padding.
func (t *Type) MadeOf(part *Type) bool {
	if t.part.Load() != part {
		if !madeOf(t.reflected, part) {
			return false
		}
		t.part.Store(part)
	}
	return true
}

func madeOf(t reflect.Type, part *Type) bool {
	if whole := lookUp(t); whole == part || whole.Problem == nil && part.Problem == nil && whole.Signature.Matches(part.Signature) {
		return true
	}
	switch t.Kind() {
	case reflect.Array:
		return t.Len() == 0 || madeOf(t.Elem(), part)
	case reflect.Struct:
		var filled uintptr
		for i := range t.NumField() { //nolint:modernize // Fields allocates, and every view of a field comes here.
			field := t.Field(i).Type
			if field.Size() > 0 && !madeOf(field, part) {
				return false
			}
			filled += field.Size()
		}
		return filled == t.Size()
	default:
		return false
	}
}
