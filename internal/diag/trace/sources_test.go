package trace_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/mpi"
)

// The second file turns up when the events of the first have been written already.
func TestFilesOfOneNameAreToldApartByTheirFolders(t *testing.T) {
	path := setPath(t)
	equal(t, mpi.Run(t.Context(), 1, func(c *mpi.Comm) error {
		return barriersInThreeFiles(c, func() {
			for written := false; !written; time.Sleep(time.Millisecond) {
				got, err := file.Read(path)
				written = err == nil && len(got.Lines) > 0
			}
		})
	}), nil)
	got := read(t, path)
	var rows, calls []string
	for _, l := range got.Lines {
		rows = append(rows, l.Line)
	}
	for _, c := range got.Tracks[0].Calls {
		calls = append(calls, got.Origins[c.Origin].Line)
	}
	equal(t, strings.Join(rows, " "), "a/comm_test.go:3 b/comm_test.go:3 other_test.go:3")
	equal(t, strings.Join(calls, " "), "a/comm_test.go:3 b/comm_test.go:3 b/comm_test.go:3 other_test.go:3")
}

func barriersInThreeFiles(c *mpi.Comm, afterFirst func()) error {
//line /src/a/comm_test.go:3
	first := c.Barrier()
	afterFirst()
//line /src/b/comm_test.go:3
	second := errors.Join(c.Barrier(), c.Barrier())
//line /src/b/other_test.go:3
	return errors.Join(first, second, c.Barrier())
}
