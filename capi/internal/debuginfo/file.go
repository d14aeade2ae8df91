// Package debuginfo reads what a program or a library says of itself: its symbols,
// its variables and their types, its source lines, and how to unwind its frames.
//
// Every rank does this as it starts, so the package maps the file and decodes only the
// compilation units that it is asked about. Package debug/dwarf would decode all units'
// abbreviations first, allocates for each entry, and lacks location lists and unwinding.
//
// Addresses are the file's own, before it was relocated. Information that is missing,
// damaged or beyond this reader is all the same to a caller: the answer is "not known".
package debuginfo

import (
	"bytes"
	"debug/elf"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
)

// A File is an ELF file for a little-endian machine of 64 bits. Its methods may be called
// concurrently: each holds the lock, which guards all that is decoded on demand.
type File struct {
	elf  *elf.File
	data []byte

	mu       sync.Mutex
	sections map[string][]byte
	units    []*unit
	types    map[int]*ctype.Type // by the offset of their entries
}

// Open maps a file for as long as the process runs.
func Open(name string) (*File, error) {
	data, err := mapFile(name)
	if err != nil {
		return nil, err
	}
	return New(data)
}

// New reads a file that is in memory.
func New(data []byte) (*File, error) {
	file, err := elf.NewFile(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if _, known := machines[file.Machine]; !known || file.Class != elf.ELFCLASS64 || file.Data != elf.ELFDATA2LSB {
		return nil, fmt.Errorf("the file is for %v, %v", file.Machine, file.Class)
	}
	return &File{elf: file, data: data, sections: map[string][]byte{}, types: map[int]*ctype.Type{}}, nil
}

// Segments are the parts of the file that the loader maps.
func (f *File) Segments() (loaded []elf.ProgHeader) {
	for _, p := range f.elf.Progs {
		if p.Type == elf.PT_LOAD {
			loaded = append(loaded, p.ProgHeader)
		}
	}
	return loaded
}

// IsReadOnly reports whether the loader protects an address from writing.
func (f *File) IsReadOnly(address int) bool {
	return slices.ContainsFunc(f.elf.Progs, func(p *elf.Prog) bool {
		return uint64(address)-p.Vaddr < p.Memsz && (p.Type == elf.PT_GNU_RELRO || p.Type == elf.PT_LOAD && p.Flags&elf.PF_W == 0)
	})
}

// decode runs read under the lock. The decoders do not test each index: damaged data make
// them panic, and then read has set no result.
func (f *File) decode(read func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	defer func() {
		switch thrown := recover(); thrown.(type) {
		case nil, unsupported, runtime.Error:
		default:
			panic(thrown)
		}
	}()
	read()
}

// unsupported is the panic of a decoder that meets what it does not know.
type unsupported struct{}

// section is empty if the file has none of that name.
func (f *File) section(name string) []byte {
	data, known := f.sections[name]
	if known {
		return data
	}
	switch s := f.elf.Section(name); {
	case s == nil || s.Type == elf.SHT_NOBITS:
	case s.Flags&elf.SHF_COMPRESSED != 0:
		data, _ = s.Data() // what cannot be read is not known
	default:
		data = f.data[s.Offset : s.Offset+s.Size : s.Offset+s.Size]
	}
	f.sections[name] = data
	return data
}
