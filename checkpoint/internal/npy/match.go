package npy

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Mapping says which bytes of an item in a file are which of an item in memory.
type Mapping struct {
	// File and Memory have the same bytes in the same order, which is the file's. Neither has the padding.
	File, Memory layout.Pattern
	// Raw has the bytes in memory for which each of the Conversions is due after a read.
	Raw [len(Conversions)]layout.Pattern
}

// Conversions make Go's values of what was read. They are indexed by the logarithm of a word's width.
var Conversions = [...]func(run []byte){normalizeBools, swap16, swap32, swap64}

// normalizeBools is needed as NumPy takes any byte but 0 for true, and Go only 1.
func normalizeBools(run []byte) {
	for i, b := range run {
		run[i] = min(b, 1)
	}
}

func swap16(run []byte) {
	for ; len(run) >= 2; run = run[2:] {
		binary.LittleEndian.PutUint16(run, binary.BigEndian.Uint16(run))
	}
}

func swap32(run []byte) {
	for ; len(run) >= 4; run = run[4:] {
		binary.LittleEndian.PutUint32(run, binary.BigEndian.Uint32(run))
	}
}

func swap64(run []byte) {
	for ; len(run) >= 8; run = run[8:] {
		binary.LittleEndian.PutUint64(run, binary.BigEndian.Uint64(run))
	}
}

// Match relates the dtype of a file to that of a Go type. They may differ only in byte order, and
// in the order and the offsets of fields.
func Match(file, memory DType) (Mapping, error) { return match(file, memory, "") }

// match is Match for the field with the given path, which starts with a dot.
func match(file, memory DType, path string) (m Mapping, err error) {
	switch {
	case file.Code != memory.Code && path == "":
		return m, fmt.Errorf("it has %s in the file, but %s in the program", file.noun(), memory.noun())
	case file.Code != memory.Code:
		return m, fmt.Errorf("its field %q has %s in the file, but %s in the program", path[1:], file.noun(), memory.noun())
	case file.Code == "":
		return matchFields(file, memory, path)
	}
	m.File, m.Memory = layout.Run(file.Size), layout.Run(file.Size)
	word := uint(file.Size)
	if file.Code[0] == 'c' {
		word /= 2
	}
	if file.Code == "b1" || word > 1 && file.BigEndian != memory.BigEndian {
		m.Raw[bits.TrailingZeros(word)] = m.Memory
	}
	return m, nil
}

func matchFields(file, memory DType, path string) (m Mapping, err error) {
	unmatched := make(map[string]Field, len(memory.Fields))
	for _, f := range memory.Fields {
		unmatched[f.Name] = f
	}
	var inFile, inMemory layout.PatternBuilder
	var raw [len(m.Raw)]layout.PatternBuilder
	for _, stored := range file.Fields {
		path := path + "." + stored.Name
		own, found := unmatched[stored.Name]
		if !found {
			return m, fmt.Errorf("it has the field %q in the file, but not in the program, whose fields are %.200s", path[1:], memory.fieldNames())
		}
		delete(unmatched, stored.Name)
		if !slices.Equal(stored.Shape, own.Shape) {
			return m, fmt.Errorf("its field %q has shape %s in the file, but %s in the program", path[1:], Tuple(stored.Shape), Tuple(own.Shape))
		}
		item, err := match(stored.DType, own.DType, path)
		if err != nil {
			return m, err
		}
		inFile.Append(stored.Offset, item.File.Repeat(own.Len(), stored.Size))
		inMemory.Append(own.Offset, item.Memory.Repeat(own.Len(), own.Size))
		for i := range raw {
			raw[i].Append(own.Offset, item.Raw[i].Repeat(own.Len(), own.Size))
		}
	}
	for _, f := range memory.Fields {
		if _, left := unmatched[f.Name]; left {
			return m, fmt.Errorf("it has the field %q in the program, but not in the file", (path + "." + f.Name)[1:])
		}
	}
	m.File, m.Memory = inFile.Pattern(), inMemory.Pattern()
	for i := range raw {
		m.Raw[i] = raw[i].Pattern()
	}
	return m, nil
}

// fieldNames lists them for an error, in which a name that differs only in its case then stands out.
func (t DType) fieldNames() string {
	names := make([]string, len(t.Fields))
	for i, f := range t.Fields {
		names[i] = f.Name
	}
	return fmt.Sprintf("%q", names)
}
