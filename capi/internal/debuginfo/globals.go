package debuginfo

import (
	"debug/elf"
	"encoding/binary"
	"fmt"
	"iter"
	"math"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
)

// A symbol is an entry of a symbol table. Package elf would copy the table, with all its names.
type symbol struct {
	Range
	names cursor
}

func (s symbol) name() string { return string(s.names.text()) }

// symbols yields the defined symbols of one type. A stripped file still has those that it exports.
func (f *File) symbols(wanted elf.SymType) iter.Seq[symbol] {
	table, names := f.section(".symtab"), f.section(".strtab")
	if table == nil {
		table, names = f.section(".dynsym"), f.section(".dynstr")
	}
	return func(yield func(symbol) bool) {
		for b, order := table, binary.LittleEndian; len(b) >= elf.Sym64Size; b = b[elf.Sym64Size:] {
			if elf.ST_TYPE(b[4]) != wanted || elf.SectionIndex(order.Uint16(b[6:])) == elf.SHN_UNDEF {
				continue
			}
			lo := int(order.Uint64(b[8:]))
			if !yield(symbol{Range{lo, lo + int(order.Uint64(b[16:]))}, cursor{names, int(order.Uint32(b))}}) {
				return
			}
		}
	}
}

// FunctionAt names the function that has an instruction, and gives the offset in it of the next byte.
func (f *File) FunctionAt(pc int) (text string) {
	f.decode(func() {
		for s := range f.symbols(elf.STT_FUNC) {
			if s.Has(pc) {
				text = fmt.Sprintf("%s+%#x", s.name(), pc+1-s.Lo)
				return
			}
		}
	})
	return text
}

// A Global is a variable with a fixed address or, if it has no Name, the gap between two.
type Global struct {
	Range
	Name string
	// Type is nil unless the debug information has it.
	Type *ctype.Type
}

// GlobalAt finds the variable that has a byte.
func (f *File) GlobalAt(address int) Global {
	g := Global{Range: Range{address, address + 1}}
	f.decode(func() {
		var found symbol
		gap := Range{0, math.MaxInt}
		for s := range f.symbols(elf.STT_OBJECT) {
			switch {
			case s.Hi <= address:
				gap.Lo = max(gap.Lo, s.Hi)
			case s.Lo > address:
				gap.Hi = min(gap.Hi, s.Lo)
			case s.Hi-s.Lo > found.Hi-found.Lo:
				found = s
			}
		}
		if !found.Has(address) {
			g.Range = gap
			return
		}
		g = Global{Range: found.Range, Name: found.name()}
		f.describe(&g)
	})
	return g
}

// describe adds what the debug information knows. Constants with equal bytes may share
// an address, and then none of their types is certain.
func (f *File) describe(g *Global) {
	entries := f.globalsAt(g.Lo)
	if len(entries) != 1 {
		return
	}
	if name := entries[0].name(); name != "" {
		g.Name = name
	}
	if t := f.typeOf(entries[0].typeEntry(), 0); t.Size == g.Hi-g.Lo {
		g.Type = t
	}
}
