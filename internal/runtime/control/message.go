package control

import (
	"context"
	"errors"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// A message is what travels on an edge of the tree. One with no field set asks for a
// reading of the clock, or releases a rank from CompareClocks.
type message struct {
	// From parent to child.
	Plan         *Plan
	Query        *query
	Result       *carriedResult
	FlushRequest *trace.FlushRequest

	// From child to parent.
	Reply    *reply
	Failure  *carriedFailure
	Warning  *diagnose.Warning
	Batch    *trace.Batch
	Reading  *clockReading
	Returned bool // every rank of the child's subtree has returned

	// In either direction.
	Heartbeat bool
	Loss      *carriedError // why the sender is closing the edge
}

// A Plan is what rank 0 has decided for all ranks.
type Plan struct {
	Name            string // random, to tell this job from others
	Hosts           []int  // of each rank, numbered from 0
	CPUs            []int  // of each host
	Strict, Patient bool
	Lenient         bool
	ForceTCP        bool
	// Throttled is set if some ranks share a quota of less CPU time than they could use.
	Throttled bool
	// InC says which ranks are C programs. It is nil unless the job has both languages.
	InC []bool
	// TraceEvents is how many events the trace keeps, or zero if there is no trace.
	TraceEvents int
}

// A topic says which method of Ranks a query calls.
type topic int

const (
	topicActivity topic = iota
	topicThreads
	topicSnapshot
	topicStalledSnapshot
)

// A query goes to a whole subtree. Its reply has the same Serial.
type query struct {
	Serial int
	Topic  topic
}

// A reply is the sum over a whole subtree.
type reply struct {
	Serial   int
	Activity engine.Activity
	Threads  diagnose.Threads
	Snapshot diagnose.Snapshot
}

func (r *reply) add(other *reply) {
	r.Activity.Add(other.Activity)
	r.Threads = min(r.Threads, other.Threads)
	r.Snapshot = append(r.Snapshot, other.Snapshot...)
}

// noReply stands in for ranks that did not reply. They count as busy, so they are never
// taken for deadlocked.
var noReply = reply{Activity: engine.Activity{Busy: 1}, Threads: diagnose.MayCall}

// A carriedFailure is an engine.Failure in a form that gob can encode.
type carriedFailure struct {
	Cause    *carriedError
	Mismatch *diagnose.Mismatch
}

// A carriedResult is an engine.Result in a form that gob can encode.
type carriedResult struct {
	Cause              *carriedError
	Diagnosed, Stalled bool
}

// A carriedError is an error's text in each language, and which of the known errors it is.
type carriedError struct {
	Text   fault.Text
	Kinds  []int
	Status int
}

// These are among an error's causes to say how it came about.
var (
	ErrDied        = errors.New("a process died")
	ErrInterrupted = errors.New("a rank's context ended")
)

var knownErrors = []error{
	fault.ErrArgument, fault.ErrCount, fault.ErrType, fault.ErrMismatch, fault.ErrDeadlock,
	fault.ErrUsage, fault.ErrRankLost, fault.ErrAborted, context.Canceled, context.DeadlineExceeded,
	ErrDied, ErrInterrupted, network.ErrSilent, network.ErrStuck, network.ErrBroken, network.ErrAltered,
}

func carry(err error) *carriedError {
	if err == nil {
		return nil
	}
	carried := &carriedError{Text: fault.TextOf(err), Status: fault.Status(err)}
	for i, known := range knownErrors {
		if errors.Is(err, known) {
			carried.Kinds = append(carried.Kinds, i)
		}
	}
	return carried
}

func (c *carriedError) unpack() error {
	if c == nil {
		return nil
	}
	err := &fault.Error{Text: c.Text, Status: c.Status}
	for _, i := range c.Kinds {
		err.Causes = append(err.Causes, knownErrors[i])
	}
	return err
}
