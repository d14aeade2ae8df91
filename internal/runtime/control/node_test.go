package control

import (
	"errors"
	"io"
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/engine"
)

// An earlyLog is a Supervisor that is only told of failures.
type earlyLog struct {
	Supervisor
	failures []engine.Failure
}

func (l *earlyLog) Report(f engine.Failure) { l.failures = append(l.failures, f) }

func TestAFailureBeforeServeReachesTheSupervisor(t *testing.T) {
	var log earlyLog
	root := &Node{size: 1}
	root.Report(engine.Failure{Cause: io.EOF})
	if root.Serve(nil, &log, nil); len(log.failures) != 1 || !errors.Is(log.failures[0].Cause, io.EOF) {
		t.Errorf("the supervisor gets %v", log.failures)
	}
}
