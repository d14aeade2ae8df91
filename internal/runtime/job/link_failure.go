package job

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/control"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

const networkAdvice = "Check that the hosts may connect to each other on any port, or pick the network with TUTTI_INTERFACE."

// peerLost reports that the TCP transport has lost its connection to rank, or cannot
// make one.
func (w *wireUp) peerLost(rank int, err error) {
	var cause error
	var certain bool // that the network has failed, and not the other process
	if failure, ok := errors.AsType[*network.LinkError](err); ok {
		cause, certain = control.Lost(failure), !failure.MayBeExit()
	} else if advice := openFilesAdvice(err); advice != "" {
		cause, certain = fault.New(fault.ErrRankLost, ": rank %d cannot connect to rank %d: too many open files\n%s", w.Rank, rank, advice), true
	} else {
		cause = fault.New(fault.ErrRankLost, ": rank %d cannot reach rank %d: %v\n%s", w.Rank, rank, err, networkAdvice)
		certain = errors.Is(err, network.ErrUnreachable)
	}
	if certain {
		w.node.Report(engine.Failure{Cause: cause})
	} else {
		w.reportAfterDelay(cause)
	}
}

// warnOfFiles returns a function that warns, once, that this rank has no descriptor for a connection.
func (w *wireUp) warnOfFiles(s *settings) func(error) {
	var once sync.Once
	return func(err error) {
		once.Do(func() {
			_, _ = fmt.Fprintf(s.Warnings, "mpi: warning: rank %d has too many open files to accept a connection, and waits for one to be closed\n%s\n", w.Rank, openFilesAdvice(err))
		})
	}
}

// nativeFailed reports an error of the native transport.
func (w *wireUp) nativeFailed(err error) {
	w.reportAfterDelay(fault.New(fault.ErrRankLost, ": on rank %d, %v\nTUTTI_TRANSPORT=tcp sends no messages through that library.", w.Rank, err))
}

// reportAfterDelay reports a broken connection that may be only a symptom. Most break
// because a rank has died or the job has ended, and the delay lets the control tree
// report that first.
func (w *wireUp) reportAfterDelay(cause error) {
	time.AfterFunc(5*time.Second, func() { w.node.Report(engine.Failure{Cause: cause}) })
}
