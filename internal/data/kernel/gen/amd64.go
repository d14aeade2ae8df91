package main

import (
	"fmt"
	"slices"
	"strings"
)

var amd64 = arch{"amd64", []set{
	{Name: "avx512", Width: 64, Loops: slices.Concat(common("Q"), []loop{
		row("Prod64", "VPMULLQ b, a, a", "Prod Int64 Uint64"),
		row("MinInt64", "VPMINSQ b, a, a", "Min Int64"),
		row("MaxInt64", "VPMAXSQ b, a, a", "Max Int64"),
		row("MinUint64", "VPMINUQ b, a, a", "Min Uint64"),
		row("MaxUint64", "VPMAXUQ b, a, a", "Max Uint64"),
	})},
	// AVX2 can neither multiply 64-bit lanes nor take their least, but it can
	// compare them as signed. Unsigned order is the reverse where the signs
	// differ, and the blend reads only the top bit of its mask.
	{Name: "avx2", Width: 32, Loops: slices.Concat(common(""), []loop{
		row("MinInt64", "VPCMPGTQ b, a, t; VBLENDVPD t, b, a, a", "Min Int64"),
		row("MaxInt64", "VPCMPGTQ a, b, t; VBLENDVPD t, b, a, a", "Max Int64"),
		row("MinUint64", "VPCMPGTQ b, a, t; VPXOR a, b, u; VPXOR u, t, t; VBLENDVPD t, b, a, a", "Min Uint64"),
		row("MaxUint64", "VPCMPGTQ a, b, t; VPXOR a, b, u; VPXOR u, t, t; VBLENDVPD t, b, a, a", "Max Uint64"),
	})},
}}

// common is what both sets do alike. q is the suffix of a bitwise instruction.
func common(q string) []loop {
	return []loop{
		row("Sum8", "VPADDB b, a, a", "Sum Int8 Uint8"),
		row("Sum16", "VPADDW b, a, a", "Sum Int16 Uint16"),
		row("Sum32", "VPADDD b, a, a", "Sum Int32 Uint32"),
		row("Sum64", "VPADDQ b, a, a", "Sum Int64 Uint64"),
		row("SumFloat32", "VADDPS b, a, a", "Sum Float32 Complex64"),
		row("SumFloat64", "VADDPD b, a, a", "Sum Float64 Complex128"),

		// Bytes multiply as words: the even ones into t, the odd ones into a.
		row("Prod8", "VPMULLW b, a, t; VPSLLW $8, t, t; VPSRLW $8, t, t; "+
			"VPSRLW $8, a, a; VPSRLW $8, b, b; VPMULLW b, a, a; VPSLLW $8, a, a; VPADDB t, a, a", "Prod Int8 Uint8"),
		row("Prod16", "VPMULLW b, a, a", "Prod Int16 Uint16"),
		row("Prod32", "VPMULLD b, a, a", "Prod Int32 Uint32"),
		row("ProdFloat32", "VMULPS b, a, a", "Prod Float32"),
		row("ProdFloat64", "VMULPD b, a, a", "Prod Float64"),

		row("MinInt8", "VPMINSB b, a, a", "Min Int8"),
		row("MinInt16", "VPMINSW b, a, a", "Min Int16"),
		row("MinInt32", "VPMINSD b, a, a", "Min Int32"),
		row("MinUint8", "VPMINUB b, a, a", "Min Uint8"),
		row("MinUint16", "VPMINUW b, a, a", "Min Uint16"),
		row("MinUint32", "VPMINUD b, a, a", "Min Uint32"),
		row("MinFloat32", floatMin("PS"), "Min Float32"),
		row("MinFloat64", floatMin("PD"), "Min Float64"),

		row("MaxInt8", "VPMAXSB b, a, a", "Max Int8"),
		row("MaxInt16", "VPMAXSW b, a, a", "Max Int16"),
		row("MaxInt32", "VPMAXSD b, a, a", "Max Int32"),
		row("MaxUint8", "VPMAXUB b, a, a", "Max Uint8"),
		row("MaxUint16", "VPMAXUW b, a, a", "Max Uint16"),
		row("MaxUint32", "VPMAXUD b, a, a", "Max Uint32"),
		row("MaxFloat32", floatMax("PS"), "Max Float32"),
		row("MaxFloat64", floatMax("PD"), "Max Float64"),

		row("And", "VPAND"+q+" b, a, a", "BitAnd"+integers, "LogicalAnd Bool"),
		row("Or", "VPOR"+q+" b, a, a", "BitOr"+integers, "LogicalOr Bool"),
		row("Xor", "VPXOR"+q+" b, a, a", "BitXor"+integers, "LogicalXor Bool"),
	}
}

// Given a NaN or two zeros, VMIN and VMAX return the same one of their operands
// whatever it is. Taken in both orders they give both, and the OR of the two is
// a NaN if either is, and -0 if either is.
func floatMin(lanes string) string {
	return strings.ReplaceAll("VMIN# b, a, t; VMIN# a, b, a; VOR# t, a, a", "#", lanes)
}

// floatMax goes on to subtract the XOR of the two. That is -0 for unlike zeros,
// which turns the OR into +0, and +0 for any other numbers.
func floatMax(lanes string) string {
	return strings.ReplaceAll("VMAX# b, a, t; VMAX# a, b, a; VXOR# t, a, u; VOR# t, a, a; VSUB# u, a, a", "#", lanes)
}

// amd64Register names an operand of the given width.
func amd64Register(width int, operand string, slot int) string {
	return fmt.Sprint(map[int]string{8: "X", 16: "X", 32: "Y", 64: "Z"}[width], registerOf(operand, slot))
}

// amd64Move is the instruction and the address that reach a slot of base's run.
func amd64Move(width int, base string, slot int) (move, address string) {
	move, address = "VMOVUPS", fmt.Sprintf("%d(%s)(AX*1)", slot*width, base)
	if width == 8 {
		move = "VMOVQ"
	}
	if slot == lastSlot {
		address = fmt.Sprintf("-%d(%s)(R12*1)", width, base)
	}
	return move, address
}

// amd64Combine loads the slots' vectors and combines them.
func amd64Combine(l loop, width int, slots ...int) string {
	var code []string
	for _, slot := range slots {
		named := func(operand string) string { return amd64Register(width, operand, slot) }
		move, a := amd64Move(width, "SI", slot)
		_, b := amd64Move(width, "DX", slot)
		code = append(code, fmt.Sprintf("%s %s, %s", move, a, named("a")), fmt.Sprintf("%s %s, %s", move, b, named("b")))
		code = append(code, l.instructions(named)...)
	}
	return lines(code)
}

// amd64Store stores the slots' results in dst, and in also if that differs.
func amd64Store(width int, slots ...int) string {
	stores := func(base string) (code []string) {
		for _, slot := range slots {
			move, address := amd64Move(width, base, slot)
			code = append(code, fmt.Sprintf("%s %s, %s", move, amd64Register(width, "a", slot), address))
		}
		return code
	}
	skip := []string{"CMPQ DI, R13", fmt.Sprintf("JEQ %d(PC)", len(slots)+1)}
	return lines(slices.Concat(stores("DI"), skip, stores("R13")))
}
