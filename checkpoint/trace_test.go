package checkpoint_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

func TestTroubleWithAFileDoesNotEndATracedJob(t *testing.T) {
	saved, missing, damaged := newFile(t, "saved.npz"), newFile(t, "missing.npz"), newFile(t, "damaged.npz")
	must(t, save(t, saved, checkpoint.Value("step", new(1))))
	must(t, os.WriteFile(damaged, []byte("not an archive"), 0o600))
	loading := func(file string) func(*mpi.Comm) error {
		return func(c *mpi.Comm) error { return checkpoint.Load(c, file, checkpoint.Value("time", new(0.0))) }
	}
	for name, test := range map[string]struct {
		call func(*mpi.Comm) error
		kind error
	}{
		"Load of a missing file":  {loading(missing), fs.ErrNotExist},
		"Load of a damaged file":  {loading(damaged), checkpoint.ErrFormat},
		"Load of a missing array": {loading(saved), checkpoint.ErrShape},
		"Save in a missing folder": {func(c *mpi.Comm) error {
			return checkpoint.Save(c, filepath.Join(missing, "a.npz"), checkpoint.Value("step", new(1)))
		}, nil},
		"Shapes of a missing file": {func(c *mpi.Comm) error {
			_, err := checkpoint.Shapes(c, missing)
			return err
		}, fs.ErrNotExist},
	} {
		t.Run(name, func(t *testing.T) {
			trace := newFile(t, "trace.json")
			t.Setenv("TUTTI_TRACE", trace)
			wantError(t, outcome(t, 3, test.call), test.kind)
			_, err := os.Stat(trace)
			must(t, err)
		})
	}
}
