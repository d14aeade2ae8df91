package control

import (
	"errors"
	"io"
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/engine"
)

func TestAFailureBeforeServeReachesTheSupervisor(t *testing.T) {
	root, log := &Node{size: 1}, make(failureLog, 1)
	root.Report(engine.Failure{Cause: io.EOF})
	if root.Serve(nil, log, nil); len(log) == 0 || !errors.Is(<-log, io.EOF) {
		t.Error("the supervisor does not get the failure")
	}
}
