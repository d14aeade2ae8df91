package process

import (
	"fmt"
	"strings"
	"sync"

	"github.com/tutti-mpi/tutti/capi/internal/debuginfo"
)

// located maps each address that Locate has looked up to its text.
var located sync.Map

// Locate takes a return address, and gives the path and line of the call before
// it. Without debug information it gives the function and an offset, and without
// symbols the empty string.
func Locate(address uintptr) string {
	text, known := located.Load(address)
	if !known {
		text = locate(int(address) - 1)
		located.Store(address, text)
	}
	return text.(string)
}

func locate(pc int) string {
	m := refresh().moduleAt(pc)
	if m == nil {
		return ""
	}
	if line := m.file.LineAt(pc-m.bias, debuginfo.Line{}); line.Path != "" {
		return fmt.Sprintf("%s:%d", line.Path, line.Number)
	}
	return m.file.FunctionAt(pc - m.bias)
}

// HasLineOutside reports whether Locate knows a line for an address, in a file whose path lacks the given part.
func HasLineOutside(part string, address uintptr) bool {
	m := moduleOf(int(address) - 1)
	return m != nil && !strings.Contains(m.name, part) && m.file.LineAt(int(address)-1-m.bias, debuginfo.Line{}).Path != ""
}
