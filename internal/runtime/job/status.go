package job

import (
	"crypto/rand"
	"time"

	"github.com/tutti-mpi/tutti/internal/runtime/control"
	"github.com/tutti-mpi/tutti/internal/runtime/scan"
	"github.com/tutti-mpi/tutti/internal/runtime/status"
)

// statusDelay spares the many short jobs of a test the cost of a socket.
const statusDelay = 100 * time.Millisecond

// serveStatus lets tutti status ask a job whose ranks are all in this process, from
// statusDelay after its start until it ends. The result frees the timer.
func (l *localRanks) serveStatus() (stop func() bool) {
	// A goroutine that waits on a socket would hold up the clock of a testing/synctest bubble.
	// Only there does the time lack a monotonic reading.
	if now := time.Now(); now == now.Round(0) { //nolint:staticcheck // Equal would ignore that reading.
		return func() bool { return false }
	}
	return time.AfterFunc(statusDelay, func() {
		scan.Exempt()
		status.Serve(l.ctx, rand.Text(), func() string { return l.Snapshot().Status(l.Language) })
	}).Stop
}

// serveStatus lets tutti status ask this rank about the whole job, until that ends.
func (w *wireUp) serveStatus(l *localRanks) {
	go control.AnswerSurveys(w.endpoint, l.engines[0].Snapshot)
	status.Serve(l.ctx, w.plan.Name, func() string {
		return control.Survey(l.ctx, w.endpoint).Status(l.Language)
	})
}
