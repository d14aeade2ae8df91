package main

import (
	"regexp"
	"strings"
)

// A loop is the instructions for one Op on one kind of lane.
type loop struct {
	Name string
	// Code leaves a op b in a. It may change b, and the temporaries t and u.
	// Semicolons separate the instructions.
	Code string
	// Serves lists the table entries that the loop fills, as "Op Scalar ...".
	Serves []string
}

func row(name, code string, serves ...string) loop { return loop{name, code, serves} }

const integers = " Int8 Int16 Int32 Int64 Uint8 Uint16 Uint32 Uint64"

// An entry is a cell of package kernel's table.
type entry struct{ Op, Scalar string }

// Entries spells out Serves.
func (l loop) Entries() (entries []entry) {
	for _, line := range l.Serves {
		words := strings.Fields(line)
		for _, scalar := range words[1:] {
			entries = append(entries, entry{words[0], scalar})
		}
	}
	return entries
}

var operands = regexp.MustCompile(`\b[abtu]\b`)

// instructions is Code with its operands named.
func (l loop) instructions(named func(operand string) string) []string {
	return strings.Split(operands.ReplaceAllStringFunc(l.Code, named), "; ")
}

// A slot is one of the vectors that a loop holds at once: slots 0 to 3 follow
// one another from the loop's cursor, and lastSlot ends where the run does.
const lastSlot = 4

// registerOf numbers an operand. Each slot has an a and a b of its own, next to
// those of the slot before; all share t and u. That leaves alone X15, where Go
// keeps a zero.
func registerOf(operand string, slot int) int {
	return map[string]int{"a": slot, "b": 5 + slot, "t": 10, "u": 11}[operand]
}

// lines joins instructions for a template.
func lines(instructions []string) string { return strings.Join(instructions, "\n\t") }
