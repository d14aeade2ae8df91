package debuginfo

import "debug/dwarf"

// An abbrev says which attributes the entries with its code have.
type abbrev struct {
	tag         dwarf.Tag
	hasChildren bool
	specs       []spec
	size        int // of all values together, or variableSize
}

type spec struct {
	attr     dwarf.Attr
	form     form
	size     int
	constant int // of formImplicitConst
}

func (a *abbrev) has(attr dwarf.Attr) bool {
	for i := range a.specs {
		if a.specs[i].attr == attr {
			return true
		}
	}
	return false
}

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
		s.size = s.form.size(t.offsetSize)
		if a.specs = append(a.specs, s); s.size == variableSize || a.size == variableSize {
			a.size = variableSize
		} else {
			a.size += s.size
		}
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
