package debuginfo

import (
	"debug/dwarf"
	"iter"
)

// An entry is a node of a unit's tree: a function, a scope, a variable, a type or a member.
// The zero entry stands for none, and has no attributes.
type entry struct {
	unit   *unit
	abbrev *abbrev // nil at the end of a list of children
	offset int
	values int // where its attributes' values start
}

func (u *unit) entryAt(offset int) entry {
	c := cursor{u.info, offset}
	e := entry{unit: u, offset: offset}
	if code := c.uleb(); code != 0 {
		e.abbrev = u.abbrevs.find(code)
	}
	e.values = c.at
	return e
}

func (e entry) exists() bool { return e.abbrev != nil }

func (e entry) tag() dwarf.Tag {
	if !e.exists() {
		return 0
	}
	return e.abbrev.tag
}

// seek is the offset of the value of e's i-th spec.
func (e entry) seek(i int) int {
	a := e.abbrev
	if i < a.fixedSpecs {
		return e.values + a.specs[i].offset
	}
	c := cursor{e.unit.info, e.values + a.fixedSize}
	for j := a.fixedSpecs; j < i; j++ {
		if s := &a.specs[j]; s.size == variableSize {
			c.value(s)
		} else {
			c.at += s.size
		}
	}
	return c.at
}

func (e entry) value(attr dwarf.Attr) value {
	if !e.exists() {
		return value{}
	}
	i := e.abbrev.index(attr)
	if i < 0 {
		return value{}
	}
	c := cursor{e.unit.info, e.seek(i)}
	return c.value(&e.abbrev.specs[i])
}

// next is the offset of e's first child, or else of the entry after e.
func (e entry) next() int { return e.seek(len(e.abbrev.specs)) }

// end is the offset after e and all below it.
func (e entry) end() int {
	if !e.abbrev.hasChildren {
		return e.next()
	}
	if sibling := e.value(dwarf.AttrSibling); sibling.form == formRef4 && e.unit.start+sibling.number > e.offset {
		return e.unit.start + sibling.number
	}
	at := e.next()
	for depth := 1; depth > 0; {
		below := e.unit.entryAt(at)
		if !below.exists() {
			at, depth = below.values, depth-1
		} else if at = below.next(); below.abbrev.hasChildren {
			depth++
		}
	}
	return at
}

func (e entry) children() iter.Seq[entry] {
	return func(yield func(entry) bool) {
		if !e.exists() || !e.abbrev.hasChildren {
			return
		}
		for child := e.unit.entryAt(e.next()); child.exists() && yield(child); {
			child = e.unit.entryAt(child.end())
		}
	}
}

// follow is the entry that an attribute refers to, if that is in this file's units.
func (e entry) follow(attr dwarf.Attr) entry {
	switch v := e.value(attr); v.form {
	case formRef1, formRef2, formRef4, formRef8, formRefUdata:
		return e.unit.entryAt(e.unit.start + v.number)
	case formRefAddr:
		return e.unit.file.unitWith(v.number).entryAt(v.number)
	}
	return entry{}
}

// owner is the entry that has an attribute for e. An inlined variable leaves its name and
// type to its abstract origin, and a definition to its declaration.
func (e entry) owner(attr dwarf.Attr) entry {
	for range maxDepth {
		if !e.exists() || e.abbrev.has(attr) {
			return e
		}
		if e.abbrev.has(dwarf.AttrAbstractOrigin) {
			e = e.follow(dwarf.AttrAbstractOrigin)
		} else {
			e = e.follow(dwarf.AttrSpecification)
		}
	}
	panic(unsupported{})
}

// maxDepth bounds the nesting of scopes and of types, which a damaged file can make endless.
const maxDepth = 500

func (e entry) name() string { return e.owner(dwarf.AttrName).text(dwarf.AttrName) }

func (e entry) typeEntry() entry { return e.owner(dwarf.AttrType).follow(dwarf.AttrType) }

// text is the empty string for an attribute that e lacks.
func (e entry) text(attr dwarf.Attr) string {
	v, section := e.value(attr), ".debug_str"
	switch v.form {
	case formString:
		return string(v.bytes)
	case formStrp:
	case formLineStrp:
		section = ".debug_line_str"
	case formStrx, formStrx1, formStrx2, formStrx3, formStrx4:
		v.number = e.unit.tableAt(".debug_str_offsets", dwarf.AttrStrOffsetsBase, v.number, e.unit.offsetSize)
	default:
		return ""
	}
	return string((&cursor{e.unit.file.section(section), v.number}).text())
}
