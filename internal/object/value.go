package object

import (
	"errors"
	"fmt"
	"reflect"
	"unsafe"
)

// maxDepth bounds the pointers, slices and maps on the way to any part of a
// value. gob recurses through them, and a stack overflow cannot be recovered.
const maxDepth = 100_000

// checkValue says why gob would fail badly on v, whose type has passed Check.
func checkValue(v reflect.Value) error {
	for p := v; p.Kind() == reflect.Pointer; p = p.Elem() {
		if p.IsNil() {
			return errors.New("it is a nil pointer, which gob carries only as a field of a struct")
		}
	}
	return trail{}.visit(v)
}

// A reference identifies a pointer, a slice or a map.
type reference struct {
	t      reflect.Type
	to     unsafe.Pointer
	length int
}

// A trail is the references that lead to the value being visited.
type trail map[reference]bool

func (tr trail) visit(v reflect.Value) error {
	if !judge(v.Type()).recursive {
		return nil
	}
	if k := v.Kind(); k == reflect.Pointer || k == reflect.Slice || k == reflect.Map {
		if v.IsNil() {
			return nil
		}
		ref := reference{t: v.Type(), to: v.UnsafePointer()}
		if k == reflect.Slice {
			ref.length = v.Len()
		}
		if tr[ref] {
			return fmt.Errorf("it holds a cycle through %v; link by index instead", ref.t)
		}
		if len(tr) == maxDepth {
			return fmt.Errorf("it nests more than %d deep; use a slice instead", maxDepth)
		}
		tr[ref] = true
		defer delete(tr, ref)
	}
	return tr.visitParts(v)
}

func (tr trail) visitParts(v reflect.Value) (err error) {
	switch v.Kind() {
	case reflect.Pointer:
		err = tr.visit(v.Elem())
	case reflect.Slice, reflect.Array:
		for i := 0; err == nil && i < v.Len(); i++ {
			err = tr.visit(v.Index(i))
		}
	case reflect.Struct:
		for i := 0; err == nil && i < v.NumField(); i++ {
			err = tr.visit(v.Field(i))
		}
	case reflect.Map:
		for it := v.MapRange(); err == nil && it.Next(); {
			if err = tr.visit(it.Key()); err == nil {
				err = tr.visit(it.Value())
			}
		}
	}
	return err
}
