// Package coretest runs engines for the tests of the core, without a job around them.
package coretest

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// Eager is the longest message that most Routes send before its receive is posted.
const Eager = 64

// Routes are the ways in which long messages move, with limits that short inputs reach.
var Routes = map[string]transport.Route{
	"chunks":    {Eager: Eager, Chunk: 128},
	"direct":    {Eager: Eager, Chunk: 128, Direct: true},
	"mapped":    {Eager: Eager, Chunk: 128, Pull: 256, Staging: 16 << 10},
	"fragments": {Eager: 8 << 10, Fragment: 64, Chunk: 128},
}

// A Job is engines on one heap. It ends over the first failure, with the test, or if it hangs.
type Job struct {
	Engines []*engine.Engine

	fail    context.CancelFunc
	once    sync.Once
	failure *engine.Failure
	ended   chan struct{}
}

// ErrEnded is the cause with which a Job ends.
var ErrEnded = errors.New("the test's job has ended")

// NewJob makes the engines of so many ranks. With claims, they are strict.
func NewJob(t *testing.T, ranks int, route transport.Route, claims *layout.Claims) *Job {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	j := &Job{fail: cancel, ended: make(chan struct{})}
	options := engine.Options{WaitPolicy: engine.WaitPolicy{Yield: runtime.Gosched}, Claims: claims, Report: j.report}
	if route.Pull > 0 { // so that senders push as well
		options.Spins = 1
	}
	for rank, link := range shm.OnHeap(ranks, route) {
		j.Engines = append(j.Engines, engine.New(rank, link, options))
	}
	context.AfterFunc(ctx, j.end)
	t.Cleanup(func() {
		if <-j.ended; errors.Is(ctx.Err(), context.DeadlineExceeded) {
			t.Error("the job hung")
		}
	})
	return j
}

func (j *Job) report(f engine.Failure) {
	j.once.Do(func() { j.failure = &f })
	j.fail()
}

func (j *Job) end() {
	defer close(j.ended)
	for _, e := range j.Engines {
		e.Halt()
	}
	for _, e := range j.Engines {
		e.End(engine.Result{Cause: ErrEnded, Diagnosed: true})
	}
	for _, e := range j.Engines {
		e.AwaitGoroutines()
	}
}

// Failure waits for the job's end, and is the first failure that an engine reported.
func (j *Job) Failure() *engine.Failure {
	<-j.ended
	j.once.Do(func() {})
	return j.failure
}

// Each runs f for all ranks at once.
func (j *Job) Each(f func(rank int)) {
	var running sync.WaitGroup
	for rank := range j.Engines {
		running.Go(func() { f(rank) })
	}
	running.Wait()
}

// Record is that of a call with elements of type T, before its arguments are filled in.
func Record[T any]() *call.Record { return &call.Record{Name: "Test", Type: layout.Of[T]()} }
