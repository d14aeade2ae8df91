package checkpoint

import (
	"strings"

	"github.com/tutti-mpi/tutti/checkpoint/internal/npz"
	"github.com/tutti-mpi/tutti/internal/bridge"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/twophase"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/mpi"
)

// root is the rank whose file counts.
const root = 0

// An operation is one rank's way through a Save, a Load or a Shapes. Its methods that communicate
// give all ranks the same error, unless that ends the job.
type operation struct {
	*comm.Steps
	verb   string // as in "cannot save"
	file   string
	parts  []*part
	window int // the most bytes of one read or write
}

var verbs = map[call.Kind]string{call.Save: "save", call.Load: "load", call.Shapes: "read"}

// collectively checks a call's arguments, and runs body as one collective. The public
// function must call it, so that the user's line is among the few frames that it notes.
func collectively(c *mpi.Comm, kind call.Kind, file string, arrays []Array, body func(*operation) error) error {
	rec := &call.Record{Name: "checkpoint." + kind.String(), Type: layout.None, Count: call.Unknown}
	call.Capture(&rec.Site)
	return bridge.Comm(c).InSteps(rec, kind, func(st *comm.Steps) error {
		o := &operation{Steps: st, verb: verbs[kind], file: file, window: twophase.DefaultWindow(st.Group())}
		if kind != call.Shapes {
			if p := o.takeArrays(arrays); p != nil {
				return mistake(p)
			}
		}
		if err := o.compareCalls(); err != nil {
			return err
		}
		err := body(o)
		if err == nil {
			o.traceBytes()
		}
		return err
	})
}

func (o *operation) traceBytes() {
	bytes := 0
	for _, p := range o.parts {
		bytes += p.ownBytes()
	}
	o.Moved(bytes)
}

// single reports whether the file is an .npy.
func (o *operation) single() bool { return strings.HasSuffix(o.file, npz.Suffix) }

// onRoot has the root alone do some work.
func (o *operation) onRoot(work func() error) error {
	var err error
	if o.Rank() == root {
		err = work()
	}
	return o.agree(err)
}

// allgather is every rank's values, of which each has as many.
func allgather[T any](o *operation, own ...T) ([]T, error) {
	all := make([]T, len(own)*o.Group().Size())
	return all, o.Allgather(layout.Slice(all), layout.Slice(own))
}
