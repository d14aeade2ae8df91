package job

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// leniency is that of this process's ranks, given whether any rank of the job has asked for it.
func (s *settings) leniency(asked bool) call.Leniency {
	switch {
	case !s.InC:
		return call.NeverLenient
	case asked:
		return call.Lenient
	}
	return call.NotLenient
}

// Warn prints a warning, unless a rank has had one for the same source line. Any goroutine may call it.
func (s *supervisor) Warn(w diagnose.Warning) {
	if _, again := s.warned.LoadOrStore(w.Line, true); !again {
		_, _ = fmt.Fprintln(s.Warnings, w.Text)
	}
}
