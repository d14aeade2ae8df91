package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/template"
)

var amd64 = arch{"amd64", []set{
	{Name: "avx512", Register: "Z", Width: 64, Masked: true, Loops: slices.Concat(common("Q"), []loop{
		row("Prod64", "VPMULLQ b, a, a", "Prod Int64 Uint64"),
		row("MinInt64", "VPMINSQ b, a, a", "Min Int64"),
		row("MaxInt64", "VPMAXSQ b, a, a", "Max Int64"),
		row("MinUint64", "VPMINUQ b, a, a", "Min Uint64"),
		row("MaxUint64", "VPMAXUQ b, a, a", "Max Uint64"),
	})},
	// AVX2 can neither multiply 64-bit lanes nor take their least, but it can
	// compare them as signed. Unsigned order is the reverse where the signs
	// differ, and the blend reads only the top bit of its mask.
	{Name: "avx2", Register: "Y", Width: 32, Loops: slices.Concat(common(""), []loop{
		row("MinInt64", "VPCMPGTQ b, a, t; VBLENDVPD t, b, a, a", "Min Int64"),
		row("MaxInt64", "VPCMPGTQ a, b, t; VBLENDVPD t, b, a, a", "Max Int64"),
		row("MinUint64", "VPCMPGTQ b, a, t; VPXOR a, b, u; VPXOR u, t, t; VBLENDVPD t, b, a, a", "Min Uint64"),
		row("MaxUint64", "VPCMPGTQ a, b, t; VPXOR a, b, u; VPXOR u, t, t; VBLENDVPD t, b, a, a", "Max Uint64"),
	})},
}}

// common is what both sets do alike. q is the suffix of a bitwise instruction.
func common(q string) []loop {
	const integers = " Int8 Int16 Int32 Int64 Uint8 Uint16 Uint32 Uint64"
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

func row(name, code string, serves ...string) loop { return loop{name, code, serves} }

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

// unroll is the vectors in a turn of the main loop.
const unroll = 4

var amd64Funcs = template.FuncMap{
	"unrolled": func(s set) int { return unroll * s.Width },
	"whole":    whole,
	"masked":   masked,
}

// destinations holds the registers that point at the runs to be written.
var destinations = []string{"DI"}

// whole combines the vectors in the next n bytes from offset AX.
func whole(l loop, s set, n int) string {
	var lines []string
	for i := range n / s.Width {
		lines = append(lines, step(l, s.Register, i, "VMOVUPS %s, %s", "VMOVUPS %s, %s", i*s.Width)...)
	}
	return strings.Join(lines, "\n\t")
}

// masked combines the bytes from offset AX that K1 selects.
func masked(l loop, register string) string {
	return strings.Join(step(l, register, 0, "VMOVDQU8.Z %s, K1, %s", "VMOVDQU8 %s, K1, %s", 0), "\n\t")
}

var operand = regexp.MustCompile(`\b[abtu]\b`)

// step loads, combines and stores one vector. Slots take turns with two groups
// of registers, which leaves alone X15, where Go keeps a zero.
func step(l loop, register string, slot int, load, store string, offset int) []string {
	named := func(name string) string { return fmt.Sprint(register, slot%2*4+strings.Index("abtu", name)) }
	at := func(base string) string { return fmt.Sprintf("%d(%s)(AX*1)", offset, base) }
	lines := []string{fmt.Sprintf(load, at("SI"), named("a")), fmt.Sprintf(load, at("DX"), named("b"))}
	lines = append(lines, strings.Split(operand.ReplaceAllStringFunc(l.Code, named), "; ")...)
	for _, base := range destinations {
		lines = append(lines, fmt.Sprintf(store, named("a"), at(base)))
	}
	return lines
}
