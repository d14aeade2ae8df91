package layout

import (
	"reflect"
	"slices"
)

// Significant has a byte for each of an element of t, which is a type of Go: zero if that is padding, and
// otherwise all ones. A blank field counts as padding, as no assignment need copy it. It is nil if t has none.
func (t *Type) Significant() []byte {
	if t.Problem != nil || !hasInsignificant(t.reflected) {
		return nil
	}
	mask := make([]byte, t.Size)
	markSignificant(mask, t.reflected)
	return mask
}

func hasInsignificant(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return t.Len() > 0 && hasInsignificant(t.Elem())
	case reflect.Struct:
		var filled uintptr
		for field := range t.Fields() {
			if field.Name != "_" && !hasInsignificant(field.Type) {
				filled += field.Type.Size()
			}
		}
		return filled != t.Size()
	}
	return false
}

func markSignificant(mask []byte, t reflect.Type) {
	switch size := int(t.Size()); {
	case !hasInsignificant(t):
		copy(mask, slices.Repeat([]byte{0xff}, size))
	case t.Kind() == reflect.Array:
		each := size / t.Len()
		markSignificant(mask, t.Elem())
		for at := each; at < size; at += each {
			copy(mask[at:], mask[:each])
		}
	default:
		for field := range t.Fields() {
			if field.Name != "_" {
				markSignificant(mask[field.Offset:], field.Type)
			}
		}
	}
}
