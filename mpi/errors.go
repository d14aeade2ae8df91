package mpi

import "github.com/tutti-mpi/tutti/internal/fault"

// Every error of this package is one of these to errors.Is. Its text names the
// call, the ranks, the values that clash, the likely mend and, for a rank that is
// still in its call, the source line. Run and Join wrap a body's own error, and
// their context's, with the rank.
var (
	ErrArgument = fault.ErrArgument // a bad rank, tag, root, block or overlap
	ErrCount    = fault.ErrCount    // lengths that disagree, on one rank or between ranks
	ErrType     = fault.ErrType     // an element type with pointers, or not the sender's
	ErrMismatch = fault.ErrMismatch // another collective, root or Op
	ErrDeadlock = fault.ErrDeadlock // also: waiting for a rank that has returned
	ErrUsage    = fault.ErrUsage    // a message or request left over, a freed Comm, a buffer in use
	ErrRankLost = fault.ErrRankLost // a rank panicked, exited, was killed or is unreachable
	ErrAborted  = fault.ErrAborted  // an error elsewhere ended the job
)
