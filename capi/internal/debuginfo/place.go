package debuginfo

import (
	"debug/dwarf"
	"debug/elf"
)

// A Register is one of those from which a frame's addresses are counted.
type Register uint8

// CFA is the canonical frame address: the stack pointer of the frame's caller.
const (
	NoRegister Register = iota
	SP
	FP
	CFA
)

// A Place is an address in a frame. The zero Place is not known.
type Place struct {
	Base   Register
	Offset int
}

func (p Place) plus(offset int) Place { return Place{p.Base, p.Offset + offset} }

// A machine gives DWARF's numbers for the registers.
type machine struct{ sp, fp int }

var machines = map[elf.Machine]machine{
	elf.EM_X86_64:  {sp: 7, fp: 6},
	elf.EM_AARCH64: {sp: 31, fp: 29},
}

func (m machine) register(number int) Register {
	switch number {
	case m.sp:
		return SP
	case m.fp:
		return FP
	}
	return NoRegister
}

// The operations of DWARF's expressions that give a fixed address.
const (
	opAddr         = 0x03
	opDeref        = 0x06
	opConsts       = 0x11
	opPlus         = 0x22
	opReg0         = 0x50
	opBreg0        = 0x70
	opFbreg        = 0x91
	opCallFrameCFA = 0x9c
	opAddrx        = 0xa1
)

// place reads an expression's first operation, if that adds an offset to a register.
func (m machine) place(c *cursor, frameBase Place) Place {
	if c.done() {
		return Place{}
	}
	switch op := c.byte(); {
	case op == opFbreg:
		return frameBase.plus(c.sleb())
	case opBreg0 <= op && op < opBreg0+32:
		return Place{m.register(op - opBreg0), c.sleb()}
	}
	return Place{}
}

// onlyPlace is the Place that an expression consists of, if it does.
func (m machine) onlyPlace(expression []byte, frameBase Place) Place {
	c := cursor{data: expression}
	if p := m.place(&c, frameBase); c.done() {
		return p
	}
	return Place{}
}

// frameBase is the address from which a function counts most of its variables.
func (m machine) frameBase(function entry) Place {
	c := cursor{data: function.value(dwarf.AttrFrameBase).bytes}
	if c.done() {
		return Place{}
	}
	var p Place
	switch op := c.byte(); {
	case op == opCallFrameCFA:
		p.Base = CFA
	case opReg0 <= op && op < opReg0+32:
		p.Base = m.register(op - opReg0)
	}
	if !c.done() {
		op, offset := c.byte(), c.sleb()
		if op != opConsts || c.byte() != opPlus || !c.done() {
			return Place{}
		}
		p.Offset = offset
	}
	return p
}

// staticAddress is the address of a variable that has the same one throughout.
func (e entry) staticAddress() (address int, ok bool) {
	c := cursor{data: e.value(dwarf.AttrLocation).bytes}
	if c.done() {
		return 0, false
	}
	switch c.byte() {
	case opAddr:
		address = c.fixed(8)
	case opAddrx:
		address = e.unit.addressAt(c.uleb())
	}
	return address, c.done() && !discarded(address)
}
