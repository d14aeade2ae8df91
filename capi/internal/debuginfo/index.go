package debuginfo

// This file finds the entries of functions and globals by their addresses.

import (
	"bytes"
	"debug/dwarf"
	"encoding/binary"
	"slices"
)

// A unitIndex lists the entries of a unit that have addresses. Few lie within functions, as
// lambdas and static variables do, so it takes those in only when it is asked for one.
type unitIndex struct {
	reach              reach
	functions, globals []indexed
}

type reach uint8

const (
	nothing reach = iota
	outsideFunctions
	everything
)

type indexed struct {
	Range
	offset int
}

// functionAt finds the function that has an instruction.
func (f *File) functionAt(pc int) entry {
	for _, r := range []reach{outsideFunctions, everything} {
		for u := range f.unitsAt(pc) {
			u.extendIndex(r)
			if i := slices.IndexFunc(u.index.functions, func(x indexed) bool { return x.Has(pc) }); i >= 0 {
				return u.entryAt(u.index.functions[i].offset)
			}
		}
	}
	return entry{}
}

// globalsAt looks in the units that are indexed already before it searches the others.
func (f *File) globalsAt(address int) []entry {
	for _, u := range f.allUnits() {
		if found := u.globalsAt(address); found != nil {
			return found
		}
	}
	for _, u := range f.units {
		if u.index.reach == everything || !u.mentions(address) {
			continue
		}
		for _, r := range []reach{outsideFunctions, everything} {
			if u.extendIndex(r); u.globalsAt(address) != nil {
				return u.globalsAt(address)
			}
		}
	}
	return nil
}

func (u *unit) globalsAt(address int) (found []entry) {
	for _, x := range u.index.globals {
		if x.Lo == address {
			found = append(found, u.entryAt(x.offset))
		}
	}
	return found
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

func (u *unit) extendIndex(r reach) {
	if u.index.reach >= r {
		return
	}
	u.index = unitIndex{reach: r}
	if root := u.root(); u.version >= 4 && root.abbrev.hasChildren { // older versions have other forms for the same things
		u.index.addBelow(root, 0, false)
	}
}

// addBelow indexes what lies below e, and returns e's end.
func (x *unitIndex) addBelow(e entry, depth int, inFunction bool) (end int) {
	if depth > maxDepth {
		panic(unsupported{})
	}
	for at := e.next(); ; {
		child := e.unit.entryAt(at)
		tag := child.tag()
		switch tag {
		case 0:
			return child.values
		case dwarf.TagSubprogram:
			x.addFunction(child)
		case dwarf.TagVariable:
			if address, ok := child.staticAddress(); ok {
				x.globals = append(x.globals, indexed{Range{address, address}, at})
			}
		}
		entersFunction := inFunction || tag == dwarf.TagSubprogram && x.reach == everything
		if child.abbrev.hasChildren && (entersFunction || tag == dwarf.TagNamespace) {
			at = x.addBelow(child, depth+1, entersFunction)
		} else {
			at = child.end()
		}
	}
}

func (x *unitIndex) addFunction(e entry) {
	if r, ok := e.onlyRange(); ok {
		x.functions = append(x.functions, indexed{r, e.offset})
	} else if e.abbrev.has(dwarf.AttrRanges) {
		for _, r := range e.ranges() {
			x.functions = append(x.functions, indexed{r, e.offset})
		}
	}
}
