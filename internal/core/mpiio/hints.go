package mpiio

import (
	"fmt"
	"io/fs"
	"strconv"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/twophase"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// Info is the keys and values of an MPI_Info.
type Info map[string]string

// Hints are those that a file follows. They are rank 0's.
type Hints struct {
	Window      int
	Aggregators []int
	Read, Write buffering
	Permissions fs.FileMode
}

// A buffering says whether collective accesses go through aggregators, in ROMIO's words.
type buffering string

const (
	automatic buffering = "automatic"
	enabled   buffering = "enable"
	disabled  buffering = "disable"
)

// These bound the hint cb_buffer_size.
const leastWindow, mostWindow = 64, 1 << 30

func defaultHints(g *group.Group) Hints {
	return Hints{twophase.DefaultWindow(g), aggregators(g, g.Size()), automatic, automatic, 0o666}
}

func aggregators(g *group.Group, most int) []int {
	return twophase.Aggregators(g, most, func(int) bool { return true })
}

// with passes over keys that it does not know and values that make no sense, as the standard asks.
func (h Hints) with(info Info, g *group.Group) Hints {
	if n, err := strconv.Atoi(info["cb_buffer_size"]); err == nil && n > 0 {
		h.Window = min(max(n, leastWindow), mostWindow)
	}
	if n, err := strconv.Atoi(info["cb_nodes"]); err == nil && n > 0 {
		h.Aggregators = aggregators(g, n)
	}
	if bits, err := strconv.ParseUint(info["file_perm"], 8, 9); err == nil {
		h.Permissions = fs.FileMode(bits)
	}
	if b, given := map[string]buffering{"true": automatic, "false": disabled}[info["collective_buffering"]]; given {
		h.Read, h.Write = b, b
	}
	h.Read, h.Write = h.Read.or(info["romio_cb_read"]), h.Write.or(info["romio_cb_write"])
	return h
}

func (b buffering) or(value string) buffering {
	if given := buffering(value); given == automatic || given == enabled || given == disabled {
		return given
	}
	return b
}

// Info is the hints in use.
func (f *File) Info() Info {
	h := f.current().hints
	return Info{
		"cb_buffer_size":       strconv.Itoa(h.Window),
		"cb_nodes":             strconv.Itoa(len(h.Aggregators)),
		"collective_buffering": strconv.FormatBool(h.Read != disabled || h.Write != disabled),
		"file_perm":            fmt.Sprintf("%#o", uint32(h.Permissions)),
		"filename":             f.name,
		"romio_cb_read":        string(h.Read),
		"romio_cb_write":       string(h.Write),
	}
}

// SetInfo is a collective that changes the hints that it is given.
func (f *File) SetInfo(rec *call.Record, info Info) error {
	var hints Hints
	err := f.together(rec, call.FileSetInfo, entry{}, nil, func(st *comm.Steps, _ []entry) (err error) {
		hints, err = f.agreeOnHints(st, info)
		return err
	})
	if err == nil {
		f.change(func() { f.hints = hints })
	}
	return err
}

func (f *File) agreeOnHints(st *comm.Steps, info Info) (Hints, error) {
	return comm.BcastObject(st, f.current().hints.with(info, st.Group()), 0)
}
