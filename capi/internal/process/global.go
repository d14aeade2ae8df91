package process

// A module's globals are looked up one by one. Readers search a list that never changes, and
// each new global makes a new list.

import (
	"slices"
	"sort"
)

func (m *module) globalAt(address int) Object {
	_, o := search(m.globals.Load(), address)
	if o == nil {
		o = m.addGlobal(address)
	}
	if o.Storage == Unknown {
		return Object{}
	}
	return *o
}

// search gives the object that has an address, or else the index for it.
func search(list *[]Object, address int) (int, *Object) {
	if list == nil {
		return 0, nil
	}
	all := *list
	i := sort.Search(len(all), func(i int) bool { return all[i].End > address })
	if i == len(all) || all[i].Start > address {
		return i, nil
	}
	return i, &all[i]
}

func (m *module) addGlobal(address int) *Object {
	m.mu.Lock()
	defer m.mu.Unlock()
	list := m.globals.Load()
	i, o := search(list, address)
	if o != nil {
		return o
	}
	g := m.file.GlobalAt(address - m.bias)
	o = &Object{Start: m.bias + g.Lo, End: m.bias + min(g.Hi, m.whole.Hi-m.bias)}
	if g.Name != "" {
		o.Storage, o.Variable = Global, &Variable{Name: g.Name, Type: g.Type, ReadOnly: m.file.IsReadOnly(g.Lo)}
	}
	var grown []Object
	if list != nil {
		grown = slices.Clone(*list)
	}
	grown = slices.Insert(grown, i, *o)
	m.globals.Store(&grown)
	return o
}
