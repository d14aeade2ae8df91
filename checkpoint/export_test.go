package checkpoint

import (
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/mpi"
)

// A Window makes calls that read and write at most so many bytes at once. If it is short, small arrays take many ranks and rounds.
type Window int

func (w Window) Save(c *mpi.Comm, file string, arrays ...Array) error {
	return collectively(c, call.Save, file, arrays, w.around((*operation).save))
}

func (w Window) Load(c *mpi.Comm, file string, arrays ...Array) error {
	return collectively(c, call.Load, file, arrays, w.around((*operation).load))
}

func (w Window) around(body func(*operation) error) func(*operation) error {
	return func(o *operation) error {
		o.window = int(w)
		return body(o)
	}
}
