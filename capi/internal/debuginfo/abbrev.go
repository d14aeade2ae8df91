package debuginfo

import "debug/dwarf"

// An abbrev says which attributes the entries with its code have.
type abbrev struct {
	tag         dwarf.Tag
	hasChildren bool
	specs       []spec
	// The first few specs have values of a fixed size, which are so many bytes together.
	fixedSpecs, fixedSize int
}

type spec struct {
	attr     dwarf.Attr
	form     form
	size     int
	offset   int // of its value, if it is among the fixed specs
	constant int // of formImplicitConst
}

// index is that of an attribute's spec, or -1.
func (a *abbrev) index(attr dwarf.Attr) int {
	for i := range a.specs {
		if a.specs[i].attr == attr {
			return i
		}
	}
	return -1
}

func (a *abbrev) has(attr dwarf.Attr) bool { return a.index(attr) >= 0 }

// An abbrevTable is read only as far as the codes that are asked for, as most units are
// asked for nothing but their first entry. Compilers number the codes from 1, in order.
type abbrevTable struct {
	unread     cursor
	offsetSize int
	starts     []int
	decoded    []*abbrev
}

func (t *abbrevTable) find(code int) *abbrev {
	if code <= len(t.decoded) && t.decoded[code-1] != nil {
		return t.decoded[code-1]
	}
	for len(t.starts) < code {
		c := t.unread
		if c.uleb() != len(t.starts)+1 {
			panic(unsupported{})
		}
		start := c.at
		c.uleb()
		c.byte()
		for c.spec().attr != 0 {
			continue
		}
		t.unread, t.starts, t.decoded = c, append(t.starts, start), append(t.decoded, nil)
	}
	t.decoded[code-1] = t.decode(cursor{t.unread.data, t.starts[code-1]})
	return t.decoded[code-1]
}

func (t *abbrevTable) decode(c cursor) *abbrev {
	a := &abbrev{tag: dwarf.Tag(c.uleb()), hasChildren: c.byte() != 0}
	for s := c.spec(); s.attr != 0; s = c.spec() {
		s.size, s.offset = s.form.size(t.offsetSize), a.fixedSize
		if s.size != variableSize && a.fixedSpecs == len(a.specs) {
			a.fixedSpecs, a.fixedSize = a.fixedSpecs+1, a.fixedSize+s.size
		}
		a.specs = append(a.specs, s)
	}
	return a
}

func (c *cursor) spec() spec {
	s := spec{attr: dwarf.Attr(c.uleb()), form: form(c.uleb())}
	if s.form == formImplicitConst {
		s.constant = c.sleb()
	}
	return s
}
