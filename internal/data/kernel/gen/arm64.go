package main

import (
	"fmt"
	"strings"
)

// Instructions have Arm's names and Go's order of operands. FMIN and FMAX treat
// NaN and -0 as Go does. NEON can neither multiply 64-bit integers nor take
// their least, but it can compare them, and BIT copies b where t is set.
var arm64 = arch{"arm64", []set{{Name: "neon", Width: 16, Loops: []loop{
	row("Sum8", "ADD.16B b, a, a", "Sum Int8 Uint8"),
	row("Sum16", "ADD.8H b, a, a", "Sum Int16 Uint16"),
	row("Sum32", "ADD.4S b, a, a", "Sum Int32 Uint32"),
	row("Sum64", "ADD.2D b, a, a", "Sum Int64 Uint64"),
	row("SumFloat32", "FADD.4S b, a, a", "Sum Float32 Complex64"),
	row("SumFloat64", "FADD.2D b, a, a", "Sum Float64 Complex128"),

	row("Prod8", "MUL.16B b, a, a", "Prod Int8 Uint8"),
	row("Prod16", "MUL.8H b, a, a", "Prod Int16 Uint16"),
	row("Prod32", "MUL.4S b, a, a", "Prod Int32 Uint32"),
	row("ProdFloat32", "FMUL.4S b, a, a", "Prod Float32"),
	row("ProdFloat64", "FMUL.2D b, a, a", "Prod Float64"),

	row("MinInt8", "SMIN.16B b, a, a", "Min Int8"),
	row("MinInt16", "SMIN.8H b, a, a", "Min Int16"),
	row("MinInt32", "SMIN.4S b, a, a", "Min Int32"),
	row("MinInt64", "CMGT.2D b, a, t; BIT.16B t, b, a", "Min Int64"),
	row("MinUint8", "UMIN.16B b, a, a", "Min Uint8"),
	row("MinUint16", "UMIN.8H b, a, a", "Min Uint16"),
	row("MinUint32", "UMIN.4S b, a, a", "Min Uint32"),
	row("MinUint64", "CMHI.2D b, a, t; BIT.16B t, b, a", "Min Uint64"),
	row("MinFloat32", "FMIN.4S b, a, a", "Min Float32"),
	row("MinFloat64", "FMIN.2D b, a, a", "Min Float64"),

	row("MaxInt8", "SMAX.16B b, a, a", "Max Int8"),
	row("MaxInt16", "SMAX.8H b, a, a", "Max Int16"),
	row("MaxInt32", "SMAX.4S b, a, a", "Max Int32"),
	row("MaxInt64", "CMGT.2D a, b, t; BIT.16B t, b, a", "Max Int64"),
	row("MaxUint8", "UMAX.16B b, a, a", "Max Uint8"),
	row("MaxUint16", "UMAX.8H b, a, a", "Max Uint16"),
	row("MaxUint32", "UMAX.4S b, a, a", "Max Uint32"),
	row("MaxUint64", "CMHI.2D a, b, t; BIT.16B t, b, a", "Max Uint64"),
	row("MaxFloat32", "FMAX.4S b, a, a", "Max Float32"),
	row("MaxFloat64", "FMAX.2D b, a, a", "Max Float64"),

	row("And", "AND.16B b, a, a", "BitAnd"+integers, "LogicalAnd Bool"),
	row("Or", "ORR.16B b, a, a", "BitOr"+integers, "LogicalOr Bool"),
	row("Xor", "EOR.16B b, a, a", "BitXor"+integers, "LogicalXor Bool"),
}}}}

// Go's assembler lacks most of these, so encode puts them together from the
// group "Advanced SIMD three same" of the Arm Architecture Reference Manual.
var (
	opcodes = map[string]int{
		"ADD": 0x4e208400, "MUL": 0x4e209c00, "CMGT": 0x4e203400, "CMHI": 0x6e203400,
		"SMIN": 0x4e206c00, "SMAX": 0x4e206400, "UMIN": 0x6e206c00, "UMAX": 0x6e206400,
		"FADD": 0x4e20d400, "FMUL": 0x6e20dc00, "FMIN": 0x4ea0f400, "FMAX": 0x4e20f400,
		"AND": 0x4e201c00, "ORR": 0x4ea01c00, "EOR": 0x6e201c00, "BIT": 0x6ea01c00,
	}
	laneSizes = map[string]int{"16B": 0, "8H": 1, "4S": 2, "2D": 3}
)

// encode turns an instruction such as "ADD.4S V2, V1, V0" into a WORD.
func encode(instruction string) (string, error) {
	var name, lanes string
	var m, n, d int
	_, err := fmt.Sscanf(strings.Replace(instruction, ".", " ", 1), "%s %s V%d, V%d, V%d", &name, &lanes, &m, &n, &d)
	opcode, named := opcodes[name]
	size, sized := laneSizes[lanes]
	if err != nil || !named || !sized {
		return "", fmt.Errorf("cannot encode %q", instruction)
	}
	if name[0] == 'F' {
		size %= 2 // a float's size has one bit
	}
	return fmt.Sprintf("WORD $%#08x // %s", opcode|size<<22|m<<16|n<<5|d, instruction), nil
}

// arm64Move is the parts of a load or a store of consecutive slots, in the run
// that register base points into. One that uses the cursor also advances it.
func arm64Move(width, base int, operand string, slots []int) (suffix, address, registers string) {
	var names []string
	for _, slot := range slots {
		names = append(names, fmt.Sprintf("V%d.B%d", registerOf(operand, slot), width))
	}
	registers = "[" + strings.Join(names, ", ") + "]"
	if slots[0] == lastSlot {
		return "", fmt.Sprintf("(R%d)", base), registers
	}
	return ".P", fmt.Sprintf("%d(R%d)", len(slots)*width, 10+base), registers
}

// arm64Combine loads the slots' vectors and combines them.
func arm64Combine(l loop, width int, slots ...int) (string, error) {
	load := func(base int, operand string) string {
		suffix, address, registers := arm64Move(width, base, operand, slots)
		return fmt.Sprintf("VLD1%s %s, %s", suffix, address, registers)
	}
	code := []string{load(2, "a"), load(3, "b")}
	for _, slot := range slots {
		named := func(operand string) string { return fmt.Sprint("V", registerOf(operand, slot)) }
		for _, instruction := range l.instructions(named) {
			word, err := encode(instruction)
			if err != nil {
				return "", err
			}
			code = append(code, word)
		}
	}
	return lines(code), nil
}

// arm64Store stores the slots' results in dst, and in also if that differs.
func arm64Store(width int, slots ...int) string {
	store := func(base int) string {
		suffix, address, registers := arm64Move(width, base, "a", slots)
		return fmt.Sprintf("VST1%s %s, %s", suffix, registers, address)
	}
	return lines([]string{store(0), "CBZ R15, 2(PC)", store(1)})
}
