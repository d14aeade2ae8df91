package debuginfo

// This file interprets the call frame information in .eh_frame, for the stack pointer, the
// frame pointer and the return address. See DWARF 5, section 6.4, and for how .eh_frame
// differs from that, the Linux Standard Base, "Exception Frames".

import (
	"bytes"
	"sort"
)

// An Unwind says how to get from a frame to its caller's.
type Unwind struct {
	// CFA is not known if the frame cannot be unwound. With Indirect, the CFA is stored at
	// that place, as in a function that aligns its stack.
	CFA      Place
	Indirect bool
	// Return and FP are where the return address and the caller's frame pointer are saved.
	// KeepsFP is set if that is still in its register.
	Return, FP Place
	KeepsFP    bool

	// frameSize is the CFA's distance from the stack pointer once the prologue is over.
	frameSize int
}

// UnwindAt gives the rules that hold at an instruction.
func (f *File) UnwindAt(pc int) (u Unwind) {
	f.decode(func() { u = f.unwindAt(pc) })
	return u
}

// The encodings of pointers that linkers use.
const (
	encodingUdata4  = 0x03
	encodingPCRel   = 0x1b
	encodingDataRel = 0x3b
)

// descriptionAt finds the description of the last function that starts at or before pc.
func (f *File) descriptionAt(pc int) cursor {
	header := cursor{data: f.section(".eh_frame_hdr")}
	if !bytes.HasPrefix(header.data, []byte{1, encodingPCRel, encodingUdata4, encodingDataRel}) {
		panic(unsupported{})
	}
	base := int(f.elf.Section(".eh_frame_hdr").Addr)
	header.at = 8
	count := header.fixed(4)
	word := func(i int) int { return base + (&cursor{header.data, header.at + 4*i}).int32() }
	i := sort.Search(count, func(i int) bool { return word(2*i) > pc }) - 1
	if i < 0 {
		panic(unsupported{})
	}
	return cursor{f.section(".eh_frame"), word(2*i+1) - int(f.elf.Section(".eh_frame").Addr)}
}

func (f *File) unwindAt(pc int) Unwind {
	c := f.descriptionAt(pc)
	end, _ := c.length()
	common := cursor{c.data, c.at}
	common.at -= c.fixed(4)
	field := int(f.elf.Section(".eh_frame").Addr) + c.at
	start := field + c.int32()
	if pc >= start+c.int32() {
		return Unwind{}
	}
	c.block() // the augmentation, which is for exceptions
	m := unwinder{machine: machines[f.elf.Machine], pc: start, target: pc, rules: Unwind{KeepsFP: true}}
	m.run(m.readCommon(common))
	m.initial = m.rules
	m.run(cursor{c.data[:end], c.at})
	return m.rules
}

// An unwinder runs a function's instructions up to the target.
type unwinder struct {
	machine
	codeFactor, dataFactor, returnRegister int

	pc, target     int
	rules, initial Unwind
	remembered     []Unwind
}

// readCommon reads the entry that functions share, and returns its instructions.
func (m *unwinder) readCommon(c cursor) cursor {
	end, _ := c.length()
	c.bytes(5) // the id and the version
	augmentation := c.text()
	m.codeFactor, m.dataFactor, m.returnRegister = c.uleb(), c.sleb(), c.byte()
	// Any other augmentation is a signal's frame, or has pointers in another encoding.
	data := c.block()
	if string(augmentation) != "zR" && string(augmentation) != "zPLR" || data[len(data)-1] != encodingPCRel {
		panic(unsupported{})
	}
	return cursor{c.data[:end], c.at}
}

// The instructions. The first three have an operand in their low six bits.
const (
	cfaAdvance = 0x40
	cfaOffset  = 0x80
	cfaRestore = 0xc0

	cfaNop              = 0x00
	cfaAdvance1         = 0x02
	cfaAdvance2         = 0x03
	cfaAdvance4         = 0x04
	cfaOffsetExtended   = 0x05
	cfaRestoreExtended  = 0x06
	cfaUndefined        = 0x07
	cfaRegister         = 0x09
	cfaRememberState    = 0x0a
	cfaRestoreState     = 0x0b
	cfaDefine           = 0x0c
	cfaDefineRegister   = 0x0d
	cfaDefineOffset     = 0x0e
	cfaDefineExpression = 0x0f
	cfaExpression       = 0x10
	cfaOffsetSigned     = 0x11
	cfaNegateReturnSign = 0x2d // on arm64
	cfaArgumentsSize    = 0x2e
)

func (m *unwinder) run(c cursor) {
	for !c.done() && m.pc <= m.target {
		op := c.byte()
		operand := op & 0x3f
		if op >= cfaAdvance {
			op -= operand
		}
		m.step(&c, op, operand)
	}
}

func (m *unwinder) step(c *cursor, op, operand int) {
	switch op {
	case cfaNop, cfaNegateReturnSign:
	case cfaArgumentsSize:
		c.uleb()
	case cfaAdvance:
		m.pc += operand * m.codeFactor
	case cfaAdvance1, cfaAdvance2, cfaAdvance4:
		m.pc += c.fixed(1<<(op-cfaAdvance1)) * m.codeFactor
	case cfaOffset:
		m.save(operand, Place{CFA, c.uleb() * m.dataFactor})
	case cfaOffsetExtended:
		m.save(c.uleb(), Place{CFA, c.uleb() * m.dataFactor})
	case cfaOffsetSigned:
		m.save(c.uleb(), Place{CFA, c.sleb() * m.dataFactor})
	case cfaExpression:
		m.save(c.uleb(), m.onlyPlace(c.block(), Place{}))
	case cfaUndefined:
		m.save(c.uleb(), Place{})
	case cfaRegister:
		m.save(c.uleb(), Place{})
		c.uleb()
	case cfaRestore:
		m.restore(operand)
	case cfaRestoreExtended:
		m.restore(c.uleb())
	case cfaRememberState:
		m.remembered = append(m.remembered, m.rules)
	case cfaRestoreState:
		last := len(m.remembered) - 1
		m.rules, m.remembered = m.remembered[last], m.remembered[:last]
	case cfaDefine:
		m.define(Place{m.register(c.uleb()), c.uleb()}, false)
	case cfaDefineRegister:
		m.define(Place{m.register(c.uleb()), m.rules.CFA.Offset}, false)
	case cfaDefineOffset:
		m.define(Place{m.rules.CFA.Base, c.uleb()}, false)
	case cfaDefineExpression:
		expression, indirect := bytes.CutSuffix(c.block(), []byte{opDeref})
		m.define(m.onlyPlace(expression, Place{}), indirect)
	default:
		panic(unsupported{})
	}
}

// stackAlignment is that of the stack pointer at every call.
const stackAlignment = 16

// define also looks for the end of the prologue, where the stack is first aligned for calls.
func (m *unwinder) define(cfa Place, indirect bool) {
	m.rules.CFA, m.rules.Indirect = cfa, indirect
	if m.rules.frameSize == 0 && cfa.Offset%stackAlignment == 0 {
		m.rules.frameSize = cfa.Offset
	}
}

// save corrects define's guess. Pushing registers aligns the stack on the way, but clang
// lists them only when the whole frame is there.
func (m *unwinder) save(register int, at Place) {
	switch register {
	case m.returnRegister:
		m.rules.Return = at
		return
	case m.fp:
		m.rules.FP, m.rules.KeepsFP = at, false
	}
	m.rules.frameSize = m.rules.CFA.Offset
}

func (m *unwinder) restore(register int) {
	switch register {
	case m.returnRegister:
		m.rules.Return = m.initial.Return
	case m.fp:
		m.rules.FP, m.rules.KeepsFP = m.initial.FP, m.initial.KeepsFP
	}
}
