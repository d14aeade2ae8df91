package debuginfo

import (
	"debug/dwarf"
)

// A Line is a line of a source file. Its Number is 0 if it is not known.
type Line struct {
	Path   string
	Number int
	file   int // the index of Path in the unit's table, until that is read
}

// LineAt gives the source line of an instruction or, if it is not zero, the given line of
// the same unit with its Path. This is slow, and is for explaining mistakes.
func (f *File) LineAt(pc int, inlined Line) (line Line) {
	f.decode(func() {
		table := f.lineTable(pc)
		if table == nil {
			return
		}
		if inlined.Number != 0 {
			line = Line{Path: table.Files()[inlined.file].Name, Number: inlined.Number}
			return
		}
		// The table's own SeekPC takes its sequences to be in order, which they are not
		// once the compiler has moved main to a section of its own.
		var previous, row dwarf.LineEntry
		for ; table.Next(&row) == nil; previous = row {
			if previous.File != nil && !previous.EndSequence && previous.Address <= uint64(pc) && uint64(pc) < row.Address {
				line = Line{Path: previous.File.Name, Number: previous.Line}
				return
			}
		}
	})
	return line
}

// lineTable is nil if no unit has pc.
func (f *File) lineTable(pc int) *dwarf.LineReader {
	if f.lines == nil {
		data, err := dwarf.New(f.section(".debug_abbrev"), nil, nil, f.section(".debug_info"), f.section(".debug_line"), nil, f.section(".debug_ranges"), f.section(".debug_str"))
		if err != nil {
			return nil
		}
		for _, name := range []string{".debug_addr", ".debug_line_str", ".debug_str_offsets", ".debug_rnglists"} {
			_ = data.AddSection(name, f.section(name)) // it fails only for a section of types
		}
		f.lines = data
	}
	root, err := f.lines.Reader().SeekPC(uint64(pc))
	if err != nil {
		return nil
	}
	table, _ := f.lines.LineReader(root) // it is nil on an error
	return table
}
