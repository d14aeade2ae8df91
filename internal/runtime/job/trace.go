package job

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/collect"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/control"
)

// defaultTraceEvents make a file of some 250 MB.
const defaultTraceEvents = 2_000_000

// A tracing is a process's part in the trace of its job. Only rank 0's process has a
// writer and a collector.
type tracing struct {
	clock     trace.Clock
	writer    *file.Writer
	collector *collect.Collector
	finishing *sync.Once // a crash may come while the job ends
	// flush sends this rank's events to the collector. It is nil for goroutine ranks.
	flush func(trace.FlushRequest)
}

// tracePathOf returns the file that TUTTI_TRACE names, if any. A value such as 0 or 1 is meant as
// a switch, as it is in other variables, and nobody would look for a file of that name.
func tracePathOf(value string) (string, error) {
	switch strings.ToLower(value) {
	case "0", "false", "no", "off":
		return "", nil
	case "1", "true", "yes", "on":
		return "", fault.New(fault.ErrArgument, ": TUTTI_TRACE is %q, but must be the name of a file, such as job.json, or 0 for no trace", value)
	}
	return value, nil
}

// traceFiles counts this process's traced jobs by the path that they asked for.
var traceFiles = struct {
	sync.Mutex
	jobs map[string]int
	rank int // of this process, once it has joined a traced job
}{jobs: map[string]int{}}

// uniqueTracePath adds a rank and a number to path where needed, so that a process's
// later jobs do not overwrite the trace of its first, which rank 0's process may have
// written.
func uniqueTracePath(path string) string {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return path // such as /dev/null
	}
	traceFiles.Lock()
	defer traceFiles.Unlock()
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	if traceFiles.rank > 0 {
		stem += fmt.Sprint(".rank", traceFiles.rank)
	}
	if traceFiles.jobs[path]++; traceFiles.jobs[path] > 1 {
		stem += fmt.Sprint(".", traceFiles.jobs[path])
	}
	return stem + extension
}

// createTrace makes the file, if one is asked for, before any rank has done work.
func (s *settings) createTrace() error {
	path, err := tracePathOf(s.tracePath)
	if path == "" {
		return err
	}
	s.finishing = new(sync.Once)
	if s.writer, err = file.Create(uniqueTracePath(path), s.clock.Now()); err != nil {
		return fault.New(fault.ErrArgument, ": cannot write the trace: %v\n"+
			"Give --trace or TUTTI_TRACE the name of a new file, where rank 0 can write.", err)
	}
	return nil
}

// abandonTrace closes the trace of a job that could not start, and records why.
func (s *settings) abandonTrace(cause error) {
	if s.writer != nil {
		s.writer.Conclude(cause.Error())
		s.writer.Flush()
		_ = s.writer.Close() // cause is the error to report
	}
}

// traceGoroutines returns a Recorder for each rank. All are nil if there is no trace.
func (s *settings) traceGoroutines(ranks, cores int) []*trace.Recorder {
	recorders := make([]*trace.Recorder, ranks)
	if s.writer == nil {
		return recorders
	}
	for rank := range recorders {
		recorders[rank] = trace.NewRecorder(rank, ranks, s.traceEvents, s.clock)
	}
	s.collector = collect.New(s.writer, collect.Job{Clock: s.clock, Hosts: make([]int, ranks), Cores: []int{cores}, RequestFlush: func(request trace.FlushRequest) {
		for _, r := range recorders {
			s.collector.Receive(r.Take(request))
		}
	}})
	s.collector.Start()
	return recorders
}

// traceProcess returns this rank's Recorder, or nil if there is no trace. It must be
// called before the Node's Serve.
func (w *wireUp) traceProcess(s *settings) (*trace.Recorder, error) {
	if w.plan.TraceEvents == 0 {
		return nil, nil
	}
	traceFiles.Lock()
	traceFiles.rank = w.Rank
	traceFiles.Unlock()
	offsets, err := w.node.CompareClocks(s.clock, w.plan)
	if err != nil {
		return nil, err
	}
	if s.writer != nil {
		s.collector = collect.New(s.writer, collect.Job{Clock: s.clock, Hosts: w.plan.Hosts, Cores: w.cores(), Offsets: offsets, RequestFlush: w.node.RequestFlush})
	}
	recorder := trace.NewRecorder(w.Rank, w.Size, w.plan.TraceEvents, s.clock)
	w.node.Trace(recorder, s.collector.Receive)
	s.flush = w.node.Flush
	if s.collector != nil {
		s.collector.Start()
	}
	return recorder, nil
}

// cores returns how many each host's ranks may run on. Under a quota that is not known,
// but it is fewer than some host has ranks.
func (w *wireUp) cores() []int {
	if w.plan.Throttled {
		return slices.Repeat([]int{1}, len(w.plan.CPUs))
	}
	return w.plan.CPUs
}

// TraceCrash puts the report of a fault into the trace, if there is one, with the rank's
// last calls. The process must end afterwards.
func (r *Rank) TraceCrash(report error) {
	ch := r.world.Trace()
	if ch == nil {
		return
	}
	ch.Crash(fault.TextOf(report)[r.local.Language])
	if r.local.collector != nil {
		r.local.finishTrace(report)
	} else {
		r.local.flush(trace.FlushRequest{Final: true})
	}
}

// finishTrace collects the last events and closes the trace. It must be called before
// any rank's calls return, so that the trace shows the call that each was in.
func (s *settings) finishTrace(cause error) {
	if s.collector == nil {
		return
	}
	var failure string
	if cause != nil {
		failure = fault.TextOf(cause)[s.Language]
	}
	if errors.Is(cause, control.ErrDied) { // only the launcher knows how, and so what would help
		failure, _, _ = strings.Cut(failure, "\n")
		failure += "\nThe launcher's output says whether it was killed, crashed or exited. Its last calls may be missing here."
	}
	s.finishing.Do(func() {
		if err := s.collector.Finish(failure); err != nil {
			_, _ = fmt.Fprintf(s.Warnings, "mpi: warning: %v.\n", err)
		}
	})
}
