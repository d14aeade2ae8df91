package job

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/collect"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// defaultTraceEvents make a file of some 250 MB.
const defaultTraceEvents = 2_000_000

// A tracing is a process's part in the trace of its job. Only rank 0's process has a
// writer and a collector.
type tracing struct {
	clock     trace.Clock
	writer    *file.Writer
	collector *collect.Collector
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
func (s *settings) createTrace() (err error) {
	if s.tracePath == "" {
		return nil
	}
	if s.writer, err = file.Create(uniqueTracePath(s.tracePath), s.clock.Now()); err != nil {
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
func (s *settings) traceGoroutines(ranks int) []*trace.Recorder {
	recorders := make([]*trace.Recorder, ranks)
	if s.writer == nil {
		return recorders
	}
	for rank := range recorders {
		recorders[rank] = trace.NewRecorder(rank, ranks, s.traceEvents, s.clock)
	}
	s.collector = collect.New(s.writer, collect.Job{Clock: s.clock, Hosts: make([]int, ranks), RequestFlush: func(request trace.FlushRequest) {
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
		s.collector = collect.New(s.writer, collect.Job{Clock: s.clock, Hosts: w.plan.Hosts, Offsets: offsets, RequestFlush: w.node.RequestFlush})
	}
	recorder := trace.NewRecorder(w.Rank, w.Size, w.plan.TraceEvents, s.clock)
	w.node.Trace(recorder, s.collector.Receive)
	if s.collector != nil {
		s.collector.Start()
	}
	return recorder, nil
}

// finishTrace collects the last events and closes the trace. It must be called before
// any rank's calls return, so that the trace shows the call that each was in.
func (s *settings) finishTrace(cause error) {
	if s.collector == nil {
		return
	}
	var failure string
	if cause != nil {
		if failure = cause.Error(); s.InC {
			failure = diagnose.InC(failure)
		}
	}
	if err := s.collector.Finish(failure); err != nil {
		_, _ = fmt.Fprintf(s.Warnings, "mpi: warning: %v.\n", err)
	}
}
