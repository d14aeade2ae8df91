package debuginfo

import (
	"debug/dwarf"
	"iter"
	"regexp"
	"slices"
	"sort"
	"strings"
)

// A unit is the debug information of one source file.
type unit struct {
	file                *File
	info                []byte // .debug_info, up to the unit's end
	start, first        int    // the offsets of its header and its root
	version, offsetSize int
	abbrevs             abbrevTable

	code  []Range // nil until it is needed
	index unitIndex
}

const (
	unitCompile  = 1
	unitPartial  = 3
	unitSkeleton = 4 // has the lines of a unit whose entries are in another file
)

// allUnits reads the headers. It leaves out units of types.
func (f *File) allUnits() []*unit {
	if f.units != nil {
		return f.units
	}
	f.units = []*unit{}
	for c := (cursor{data: f.section(".debug_info")}); !c.done(); {
		u := &unit{file: f, start: c.at}
		end, offsetSize := c.length()
		u.info, u.offsetSize, u.version = c.data[:end:end], offsetSize, c.fixed(2)
		kind, addressSize, abbrevs := unitCompile, 0, 0
		if u.version >= 5 {
			kind, addressSize, abbrevs = c.byte(), c.byte(), c.fixed(offsetSize)
		} else {
			abbrevs, addressSize = c.fixed(offsetSize), c.byte()
		}
		if kind == unitSkeleton {
			c.bytes(8)
		}
		u.first, u.abbrevs = c.at, abbrevTable{unread: cursor{f.section(".debug_abbrev"), abbrevs}, offsetSize: offsetSize}
		if u.version <= 5 && addressSize == 8 && (kind == unitCompile || kind == unitPartial || kind == unitSkeleton) {
			f.units = append(f.units, u)
		}
		c.at = end
	}
	return f.units
}

// unitWith is the unit that has an offset of .debug_info.
func (f *File) unitWith(offset int) *unit {
	return f.units[sort.Search(len(f.units), func(i int) bool { return f.units[i].start > offset })-1]
}

func (u *unit) root() entry { return u.entryAt(u.first) }

// unitsAt yields the units that have an instruction. Several may have one of an inline function.
func (f *File) unitsAt(pc int) iter.Seq[*unit] {
	return func(yield func(*unit) bool) {
		for _, u := range f.allUnits() {
			if u.code == nil {
				u.code = []Range{} // which stays if the unit is damaged
				u.code = append(u.code, u.root().ranges()...)
			}
			if anyHas(u.code, pc) && !yield(u) {
				return
			}
		}
	}
}

// tableAt reads an element of the unit's table in a section. An attribute of the root says where that starts.
func (u *unit) tableAt(section string, base dwarf.Attr, i, size int) int {
	return (&cursor{u.file.section(section), u.root().value(base).number + i*size}).fixed(size)
}

func (u *unit) addressAt(i int) int { return u.tableAt(".debug_addr", dwarf.AttrAddrBase, i, 8) }

// isC reports whether the unit is in C or C++. Other languages have other rules for their types.
func (u *unit) isC() bool {
	const c89, c, cxx, c99, cxx03, cxx11, c11, cxx14, cxx17, cxx20, c17 = 0x01, 0x02, 0x04, 0x0c, 0x19, 0x1a, 0x1d, 0x21, 0x2a, 0x2b, 0x2c
	return slices.Contains([]int{c89, c, cxx, c99, cxx03, cxx11, c11, cxx14, cxx17, cxx20, c17}, u.root().value(dwarf.AttrLanguage).number)
}

// A compiler is one whose ways with the stack are known.
type compiler uint8

const (
	otherCompiler compiler = iota
	gcc
	clang
)

func (u *unit) compiler() compiler {
	switch producer := u.root().text(dwarf.AttrProducer); {
	case strings.HasPrefix(producer, "GNU "):
		return gcc
	case strings.Contains(producer, "clang"):
		return clang
	}
	return otherCompiler
}

var optimizingFlag = regexp.MustCompile(` -O([^0]|$)`)

// isOptimized reports whether function may have been optimized. gcc records its flags, unless it is
// told not to. clang promises a list of all calls only in optimized code.
func (u *unit) isOptimized(function entry) bool {
	const attrGNUAllCallSites = 0x2117
	if u.compiler() == clang {
		return function.abbrev.has(dwarf.AttrCallAllCalls) || function.abbrev.has(attrGNUAllCallSites)
	}
	producer := u.root().text(dwarf.AttrProducer)
	return !strings.Contains(producer, " -g") || optimizingFlag.MatchString(producer)
}
