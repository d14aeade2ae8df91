package debuginfo

import (
	"bytes"
	"debug/dwarf"
	"encoding/binary"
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
	index *unitIndex
}

// A unitIndex lists the entries of a unit that have addresses.
type unitIndex struct {
	functions []function
	globals   map[int][]entry
}

type function struct {
	Range
	entry
}

const (
	unitCompile = 1 // DW_UT_compile
	unitPartial = 3 // DW_UT_partial
)

// allUnits reads the headers. It leaves out units of types, and skeletons of split units.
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
		u.first, u.abbrevs = c.at, abbrevTable{unread: cursor{f.section(".debug_abbrev"), abbrevs}, offsetSize: offsetSize}
		if (u.version == 4 || u.version == 5) && addressSize == 8 && (kind == unitCompile || kind == unitPartial) {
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

// functionAt finds the function that has an instruction.
func (f *File) functionAt(pc int) entry {
	for _, u := range f.allUnits() {
		if u.code == nil {
			u.code = []Range{} // which stays if the unit is damaged
			u.code = slices.AppendSeq(u.code, u.root().ranges())
		}
		if !slices.ContainsFunc(u.code, func(r Range) bool { return r.Has(pc) }) {
			continue
		}
		for _, function := range u.entries().functions {
			if function.Has(pc) {
				return function.entry
			}
		}
	}
	return entry{}
}

// entries makes the unit's index on first use.
func (u *unit) entries() *unitIndex {
	if u.index == nil {
		u.index = &unitIndex{globals: map[int][]entry{}}
		u.index.addBelow(u.root(), 0, false)
	}
	return u.index
}

// addBelow indexes what lies below e, and returns e's end. Types are most of a unit, and
// only those within a function hold code, as a lambda does.
func (x *unitIndex) addBelow(e entry, depth int, inFunction bool) (end int) {
	if depth > maxDepth {
		panic(unsupported{})
	}
	for at := e.next(); ; {
		child := e.unit.entryAt(at)
		switch child.tag() {
		case 0:
			return child.values
		case dwarf.TagSubprogram:
			for r := range child.ranges() {
				x.functions = append(x.functions, function{r, child})
			}
		case dwarf.TagVariable:
			if address, ok := child.staticAddress(); ok {
				x.globals[address] = append(x.globals[address], child)
			}
		}
		if tag := child.tag(); child.abbrev.hasChildren && (inFunction || tag == dwarf.TagSubprogram || tag == dwarf.TagNamespace) {
			at = x.addBelow(child, depth+1, tag != dwarf.TagNamespace)
		} else {
			at = child.end()
		}
	}
}

// mentions reports whether an address is among the unit's bytes, or in its table of
// addresses. That is many times quicker to find out than to index the unit.
func (u *unit) mentions(address int) bool {
	word := binary.LittleEndian.AppendUint64(nil, uint64(address))
	if base := u.root().value(dwarf.AttrAddrBase); base.exists() {
		header := cursor{u.file.section(".debug_addr"), base.number - 2*u.offsetSize} // 8 or 16 bytes long
		if end, _ := header.length(); bytes.Contains(header.data[base.number:end], word) {
			return true
		}
	}
	return bytes.Contains(u.info[u.first:], word)
}

// indexed reads an element of the unit's table in a section. An attribute of the root says where that starts.
func (u *unit) indexed(section string, base dwarf.Attr, i, size int) int {
	return (&cursor{u.file.section(section), u.root().value(base).number + i*size}).fixed(size)
}

func (u *unit) addressAt(i int) int { return u.indexed(".debug_addr", dwarf.AttrAddrBase, i, 8) }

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
