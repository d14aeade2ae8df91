// Package symbolize finds the source line of an address in this process's C code,
// from the debug information of the file that is mapped there.
package symbolize

import (
	"debug/dwarf"
	"debug/elf"
	"fmt"
	"os"
	"path"
	"strings"
	"sync"
)

// cache maps each address that has been looked up to its text.
var cache sync.Map

// Locate takes a return address, and gives the file and line of the call before
// it. Without debug information it gives the function and an offset, and without
// symbols the empty string.
func Locate(address uintptr) string {
	text, known := cache.Load(address)
	if !known {
		text = locate(uint64(address) - 1)
		cache.Store(address, text)
	}
	return text.(string)
}

func locate(address uint64) string {
	name, offset := mappingOf(address)
	file, err := elf.Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	for _, segment := range file.Progs {
		if segment.Type == elf.PT_LOAD && offset-segment.Off < segment.Filesz {
			pc := offset - segment.Off + segment.Vaddr
			if line := lineAt(file, pc); line != "" {
				return line
			}
			return functionAt(file, pc)
		}
	}
	return ""
}

// mappingOf is the file that is mapped at an address, and the offset in it.
func mappingOf(address uint64) (name string, offset uint64) {
	maps, _ := os.ReadFile("/proc/self/maps") // without it, no file is found
	for line := range strings.Lines(string(maps)) {
		var lo, hi uint64
		var permissions string
		_, err := fmt.Sscanf(line, "%x-%x %s %x", &lo, &hi, &permissions, &offset)
		if _, name, named := strings.Cut(line, "/"); err == nil && named && lo <= address && address < hi {
			return "/" + strings.TrimSuffix(name, "\n"), offset + address - lo
		}
	}
	return "", 0
}

func lineAt(file *elf.File, pc uint64) string {
	data, err := file.DWARF()
	if err != nil {
		return ""
	}
	unit, err := data.Reader().SeekPC(pc)
	if err != nil {
		return ""
	}
	table, err := data.LineReader(unit)
	if err != nil || table == nil {
		return ""
	}
	// The table's own SeekPC takes its sequences to be in order, which they are not
	// once the compiler has moved main to a section of its own.
	var previous, entry dwarf.LineEntry
	for table.Next(&entry) == nil {
		if previous.File != nil && !previous.EndSequence && previous.Address <= pc && pc < entry.Address {
			return fmt.Sprintf("%s:%d", path.Base(previous.File.Name), previous.Line)
		}
		previous = entry
	}
	return ""
}

func functionAt(file *elf.File, pc uint64) string {
	symbols, _ := file.Symbols() // a stripped file has none
	for _, s := range symbols {
		if elf.ST_TYPE(s.Info) == elf.STT_FUNC && pc-s.Value < s.Size {
			return fmt.Sprintf("%s+%#x", s.Name, pc+1-s.Value)
		}
	}
	return ""
}
