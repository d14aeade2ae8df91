package debuginfo

// This file decodes lists of address ranges. A location list is one with an expression
// after each range. See DWARF 5, sections 2.6.2 and 2.17.3, and the same in DWARF 4.

import (
	"debug/dwarf"
	"iter"
	"slices"
)

// A Range is the addresses from Lo up to Hi.
type Range struct{ Lo, Hi int }

// Has reports whether an address lies in r.
func (r Range) Has(address int) bool { return r.Lo <= address && address < r.Hi }

// discarded reports whether an address is what a linker puts for code that it has dropped.
func discarded(address int) bool { return address <= 1 }

// onlyRange is the addresses of e's code, if that is in one piece.
func (e entry) onlyRange() (r Range, ok bool) {
	high := e.value(dwarf.AttrHighpc)
	if !high.exists() {
		return r, false
	}
	r.Lo = e.unit.address(e.value(dwarf.AttrLowpc))
	if length, isLength := high.constant(); isLength {
		r.Hi = r.Lo + length
	} else {
		r.Hi = e.unit.address(high)
	}
	return r, !discarded(r.Lo)
}

// ranges are the addresses of e's code.
func (e entry) ranges() (all []Range) {
	if r, ok := e.onlyRange(); ok {
		return []Range{r}
	}
	if list := e.value(dwarf.AttrRanges); list.exists() {
		for r := range e.unit.list(list, false) {
			all = append(all, r)
		}
	}
	return all
}

func anyHas(ranges []Range, address int) bool {
	return slices.ContainsFunc(ranges, func(r Range) bool { return r.Has(address) })
}

func (u *unit) address(v value) int {
	if v.form == formAddr || !v.exists() {
		return v.number
	}
	return u.addressAt(v.number)
}

// list yields the ranges of a range list, or those of a location list with their expressions.
func (u *unit) list(v value, locations bool) iter.Seq2[Range, []byte] {
	l := listReader{unit: u, locations: locations, base: u.address(u.root().value(dwarf.AttrLowpc))}
	next, section, base := l.next4, ".debug_ranges", dwarf.AttrRnglistsBase
	switch {
	case u.version >= 5 && locations:
		next, section, base = l.next5, ".debug_loclists", dwarf.AttrLoclistsBase
	case u.version >= 5:
		next, section = l.next5, ".debug_rnglists"
	case locations:
		section = ".debug_loc"
	}
	l.cursor = cursor{u.file.section(section), v.number}
	if v.form == formLoclistx || v.form == formRnglistx {
		l.at = u.root().value(base).number + u.tableAt(section, base, v.number, u.offsetSize)
	}
	return func(yield func(Range, []byte) bool) {
		for !l.ended {
			if r, expression := next(); !discarded(r.Lo) && !yield(r, expression) {
				return
			}
		}
	}
}

// A listReader's methods give the zero Range for an item that has none.
type listReader struct {
	cursor
	unit             *unit
	base             int
	locations, ended bool
}

func (l *listReader) next4() (r Range, expression []byte) {
	switch lo, hi := l.fixed(8), l.fixed(8); {
	case lo == 0 && hi == 0:
		l.ended = true
	case lo == -1:
		l.base = hi
	default:
		if r = (Range{l.base + lo, l.base + hi}); l.locations {
			expression = l.bytes(l.fixed(2))
		}
	}
	return r, expression
}

// The kinds of item in a range list of DWARF 5.
const (
	endOfList = iota
	baseAddressx
	startxEndx
	startxLength
	offsetPair
	baseAddress
	startEnd
	startLength
)

func (l *listReader) next5() (r Range, expression []byte) {
	kind := l.byte()
	if l.locations && kind > offsetPair { // a location list has a default item here, which no compiler uses
		if kind--; kind == offsetPair {
			panic(unsupported{})
		}
	}
	switch kind {
	case endOfList:
		l.ended = true
		return r, nil
	case baseAddressx:
		l.base = l.unit.addressAt(l.uleb())
		return r, nil
	case baseAddress:
		l.base = l.fixed(8)
		return r, nil
	case startxEndx:
		r = Range{l.unit.addressAt(l.uleb()), l.unit.addressAt(l.uleb())}
	case startxLength:
		r.Lo = l.unit.addressAt(l.uleb())
		r.Hi = r.Lo + l.uleb()
	case offsetPair:
		r = Range{l.base + l.uleb(), l.base + l.uleb()}
	case startEnd:
		r = Range{l.fixed(8), l.fixed(8)}
	case startLength:
		r.Lo = l.fixed(8)
		r.Hi = r.Lo + l.uleb()
	default:
		panic(unsupported{})
	}
	if l.locations {
		expression = l.block()
	}
	return r, expression
}
