package npy

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A DType is the type of an array's items: a scalar, or a structure of fields.
type DType struct {
	// Code is a scalar's kind and width without its byte order, such as "f8". It is empty for a structure.
	Code      string
	BigEndian bool
	Size      int     // in bytes, with any padding
	Fields    []Field // in the order of their offsets
}

// A Subarray is items of one DType in C's order. Without a Shape it is one item.
type Subarray struct {
	DType
	Shape []int
}

// A Field is a named part of a structure.
type Field struct {
	Subarray
	Name   string
	Offset int
}

var hostIsBigEndian = binary.NativeEndian.Uint16([]byte{0, 1}) == 1

// Len is the number of items in s.
func (s Subarray) Len() int {
	n := 1
	for _, length := range s.Shape {
		n *= length
	}
	return n
}

// Bytes is the size of all items in s.
func (s Subarray) Bytes() int { return s.Len() * s.Size }

// Of describes a Go type as it lies in memory. Fields named _ count as padding.
func Of(t reflect.Type) (s Subarray) {
	for ; t.Kind() == reflect.Array; t = t.Elem() {
		s.Shape = append(s.Shape, t.Len())
	}
	s.Size = int(t.Size())
	if kind := kindOf(t); kind != "" {
		s.Code, s.BigEndian = kind+strconv.Itoa(s.Size), hostIsBigEndian
	} else if t.Kind() == reflect.Struct {
		for field := range t.Fields() {
			if field.Name != "_" {
				s.Fields = append(s.Fields, Field{Of(field.Type), field.Name, int(field.Offset)})
			}
		}
	}
	// An element can hold any other type only in an array of length 0, and that becomes a structure without fields.
	return s
}

// kindOf is NumPy's letter for a number or a bool.
func kindOf(t reflect.Type) string {
	switch k := t.Kind(); {
	case k == reflect.Bool:
		return "b"
	case reflect.Int <= k && k <= reflect.Int64:
		return "i"
	case reflect.Uint <= k && k <= reflect.Uintptr:
		return "u"
	case k == reflect.Float32 || k == reflect.Float64:
		return "f"
	case k == reflect.Complex64 || k == reflect.Complex128:
		return "c"
	}
	return ""
}

// Packed is t without padding.
func (t DType) Packed() DType {
	if t.Code != "" {
		return t
	}
	t.Size, t.Fields = 0, slices.Clone(t.Fields)
	for i := range t.Fields {
		f := &t.Fields[i]
		f.DType, f.Offset = f.Packed(), t.Size
		t.Size += f.Bytes()
	}
	return t
}

// Pickled reports whether t holds Python's objects, so that the array's data are a pickle.
func (t DType) Pickled() bool {
	return strings.HasPrefix(t.Code, "O") || slices.ContainsFunc(t.Fields, Field.Pickled)
}

// Descr is t as a header has it: the Python expression that NumPy calls descr.
func (t DType) Descr() string {
	if t.Code != "" {
		switch {
		case t.Size == 1:
			return "'|" + t.Code + "'"
		case t.BigEndian:
			return "'>" + t.Code + "'"
		}
		return "'<" + t.Code + "'"
	}
	var parts []string
	end := 0
	padTo := func(offset int) {
		if offset > end {
			parts = append(parts, fmt.Sprintf("('', '|V%d')", offset-end))
		}
	}
	for _, f := range t.Fields {
		padTo(f.Offset)
		part := quote(f.Name) + ", " + f.Descr()
		if len(f.Shape) > 0 {
			part += ", " + Tuple(f.Shape)
		}
		parts, end = append(parts, "("+part+")"), f.Offset+f.Bytes()
	}
	padTo(t.Size)
	return "[" + strings.Join(parts, ", ") + "]"
}

// quote relies on Python's reading each escape that Go writes for valid UTF-8.
func quote(name string) string {
	quoted := strconv.Quote(name)
	return "'" + strings.ReplaceAll(quoted[1:len(quoted)-1], "'", `\'`) + "'"
}

// Tuple is a shape as Python writes it.
func Tuple(shape []int) string {
	if len(shape) == 1 {
		return fmt.Sprintf("(%d,)", shape[0])
	}
	lengths := make([]string, len(shape))
	for axis, length := range shape {
		lengths[axis] = strconv.Itoa(length)
	}
	return "(" + strings.Join(lengths, ", ") + ")"
}

// String is different for any two Subarrays of packed Go types.
func (s Subarray) String() string {
	switch {
	case len(s.Shape) > 0:
		return fmt.Sprintf("[%d]%v", s.Shape[0], Subarray{s.DType, s.Shape[1:]})
	case s.Code == "":
		return s.Descr()
	}
	return s.noun()
}

var kindNames = map[byte]string{'i': "int", 'u': "uint", 'f': "float", 'c': "complex"}

// noun names t in an error, in the words that Go and NumPy share.
func (t DType) noun() string {
	switch {
	case t.Pickled():
		return "pickled Python objects"
	case t.Code == "":
		return "a struct"
	case t.Code == "b1":
		return "bool"
	case kindNames[t.Code[0]] != "":
		return kindNames[t.Code[0]] + strconv.Itoa(8*t.Size)
	}
	return "dtype " + t.Code
}
