package npy

// This file holds the grammar of a header's text:
//
//	header = "{" "'descr':" dtype "," "'fortran_order':" bool "," "'shape':" shape "}", in any order
//	dtype  = string | "[" field, … "]" | "(" dtype "," shape ")"
//	field  = "(" name "," dtype [ "," shape ] ")"
//	name   = string | "(" title "," string ")"
//	shape  = "(" length, … ")"

import (
	"slices"
	"strconv"
	"strings"
)

func parse(text string) (Header, error) {
	var h Header
	s := &scanner{text: text}
	missing := []string{"descr", "fortran_order", "shape"}
	s.expect("{")
	for range s.items("}") {
		key := s.str()
		if s.expect(":"); !slices.Contains(missing, key) {
			s.fail("its header has the key %.20q, which is unknown or repeated", key)
		}
		missing = slices.DeleteFunc(missing, func(k string) bool { return k == key })
		switch key {
		case "descr":
			item := s.dtype(0)
			if h.DType = item.DType; len(item.Shape) > 0 {
				s.fail("its dtype has a shape of its own")
			}
		case "fortran_order":
			h.Fortran = s.boolean()
		case "shape":
			h.Shape = s.shape()
		}
	}
	if s.skipSpace(); s.text != "" {
		s.expected("the end")
	}
	if len(missing) > 0 {
		s.fail("its header lacks the key %q", missing[0])
	}
	s.checkSize(h.Subarray)
	return h, s.err
}

func (s *scanner) shape() (shape []int) {
	s.expect("(")
	for range s.items(")") {
		shape = append(shape, s.natural())
		s.checkAxes(shape)
	}
	return shape
}

func (s *scanner) checkAxes(shape []int) {
	if len(shape) > MaxAxes {
		s.fail("its shape has more axes than the limit of %d", MaxAxes)
	}
}

// checkSize makes sure that no product of a's lengths overflows.
func (s *scanner) checkSize(a Subarray) {
	s.checkAxes(a.Shape)
	room := MaxBytes / max(a.Size, 1)
	for _, length := range a.Shape {
		room /= max(length, 1)
	}
	if room == 0 {
		s.fail("its shape %s, with items of %d bytes, passes the limit of %d bytes", Tuple(a.Shape), a.Size, MaxBytes)
	}
}

func (s *scanner) dtype(depth int) (item Subarray) {
	switch {
	case depth > MaxDepth:
		s.fail("its dtype is nested deeper than the limit of %d", MaxDepth)
	case s.accept("["):
		item.DType = s.structure(depth)
	case s.accept("("):
		item = s.shaped(depth + 1)
	default:
		item.DType = s.scalar()
	}
	return item
}

// shaped reads a dtype and its shape, if it has one, up to the end of their tuple.
func (s *scanner) shaped(depth int) (item Subarray) {
	item = s.dtype(depth)
	if !s.accept(",") {
		s.expect(")")
		return item
	}
	for i := range s.items(")") {
		if i > 0 {
			s.expected(`")"`)
		}
		item.Shape = append(s.shape(), item.Shape...)
	}
	s.checkSize(item)
	return item
}

func (s *scanner) structure(depth int) (t DType) {
	seen := make(map[string]bool)
	for range s.items("]") {
		s.expect("(")
		f := Field{Name: s.name(), Offset: t.Size}
		s.expect(",")
		f.Subarray = s.shaped(depth + 1)
		if f.Bytes() > MaxBytes-t.Size {
			s.fail("its dtype passes the limit of %d bytes", MaxBytes)
		}
		t.Size += f.Bytes()
		if isPadding := f.Name == "" && strings.HasPrefix(f.Code, "V"); isPadding {
			continue
		}
		if seen[f.Name] {
			s.fail("its dtype has two fields named %.40q", f.Name)
		}
		seen[f.Name], t.Fields = true, append(t.Fields, f)
	}
	return t
}

func (s *scanner) name() string {
	if !s.accept("(") {
		return s.str()
	}
	s.str() // the title
	s.expect(",")
	name := s.str()
	s.expect(")")
	return name
}

// scalar reads a type string of NumPy's array interface: a byte order, a kind and a width.
func (s *scanner) scalar() DType {
	text := s.str()
	t := DType{Code: text, BigEndian: hostIsBigEndian}
	if strings.IndexAny(text, "<>|=") == 0 {
		t.Code, t.BigEndian = text[1:], text[0] == '>' || text[0] != '<' && hostIsBigEndian
	}
	if t.Code == "O" {
		return t
	}
	if strings.IndexAny(t.Code, "biufcmMOSUV") == 0 {
		width := t.Code[1:]
		if t.Code[0] == 'm' || t.Code[0] == 'M' {
			width = withoutUnit(width)
		}
		if n, err := strconv.ParseUint(width, 10, 29); err == nil {
			if t.Size = int(n); t.Code[0] == 'U' {
				t.Size *= 4 // its width counts characters of UTF-32
			}
			return t
		}
	}
	s.fail("its header has the unknown dtype %.20q", text)
	return DType{}
}

// withoutUnit drops what follows the width of a time, such as [ns] or [25us].
func withoutUnit(text string) string {
	width, unit, _ := strings.Cut(text, "[")
	if strings.TrimLeft(unit, "0123456789YMWDhmsunpfa") != "]" {
		return text
	}
	return width
}
