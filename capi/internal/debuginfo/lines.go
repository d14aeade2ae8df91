package debuginfo

import (
	"debug/dwarf"
	"path"
	"strings"
)

// A Line is a line of a source file. Its Number is 0 if it is not known.
type Line struct {
	Path   string
	Number int
	Column int // from 1, or 0
	file   int // the index of Path in the unit's table, until that is read
}

// LineAt gives the source line of an instruction or, if inlined is not zero, that line of
// the same unit with its Path.
func (f *File) LineAt(pc int, inlined Line) (line Line) {
	f.decode(func() {
		for u := range f.unitsAt(pc) {
			if line = u.lineAt(pc, inlined); line.Path != "" {
				return
			}
		}
	})
	return line
}

func (u *unit) lineAt(pc int, inlined Line) Line {
	table := u.lineTable()
	if table == nil {
		return Line{}
	}
	if inlined.Number != 0 {
		return Line{Path: u.pathOf(table.Files()[inlined.file]), Number: inlined.Number, Column: inlined.Column}
	}
	// The table's own SeekPC takes its sequences to be in order, which they are not
	// once the compiler has moved main to a section of its own.
	var previous, row dwarf.LineEntry
	for ; table.Next(&row) == nil; previous = row {
		if previous.File != nil && !previous.EndSequence && previous.Address <= uint64(pc) && uint64(pc) < row.Address {
			return Line{Path: u.pathOf(previous.File), Number: previous.Line, Column: previous.Column}
		}
	}
	return Line{}
}

// pathOf mends what package dwarf does to the names of DWARF 5: it leaves a relative one
// relative, and puts a folder before the absolute one that clang gives the unit's own file.
func (u *unit) pathOf(file *dwarf.LineFile) string {
	switch own := u.root().name(); {
	case !path.IsAbs(file.Name):
		return path.Join(u.root().text(dwarf.AttrCompDir), file.Name)
	case path.IsAbs(own) && strings.HasSuffix(file.Name, path.Clean(own)):
		return own
	}
	return file.Name
}

// lineTable shows package dwarf this unit alone. It is nil if that cannot read it.
func (u *unit) lineTable() *dwarf.LineReader {
	section := u.file.section
	data, err := dwarf.New(section(".debug_abbrev"), nil, nil, u.info[u.start:], section(".debug_line"), nil, section(".debug_ranges"), section(".debug_str"))
	if err != nil {
		return nil
	}
	for _, name := range []string{".debug_addr", ".debug_line_str", ".debug_str_offsets", ".debug_rnglists"} {
		_ = data.AddSection(name, section(name)) // it fails only for a section of types
	}
	root, err := data.Reader().Next()
	if err != nil || root == nil {
		return nil
	}
	table, _ := data.LineReader(root) // it is nil on an error
	return table
}
