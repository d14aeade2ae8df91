package binding

// This file explains MPI_COMM_NULL, which says nothing of where it came from, by the latest calls that gave it.

import (
	"fmt"
	"sync/atomic"
)

// An omission is a call that made a communicator without this rank.
type omission struct {
	origin
	reason string
}

var (
	lastLeftOut atomic.Pointer[omission]
	lastFreed   atomic.Pointer[origin] // by MPI_Comm_free
)

const notInGroup = "it is not in the group"

// leaveOut is for a call that gives this rank no communicator.
func (f *frame) leaveOut(reason string) { lastLeftOut.Store(&omission{f.origin, reason}) }

func nullComm() *mistake {
	m := comms.invalid(MPI_COMM_NULL, "comm")
	leftOut, freed := lastLeftOut.Load(), lastFreed.Load()
	if leftOut == nil && freed == nil {
		return m.advise("No call has left this rank out of a communicator, or freed one. Check that comm is set on every rank.")
	} else if leftOut == nil {
		return m.advise("The %v set its argument to that. Free a communicator only after its last use.", freed)
	}
	hint := fmt.Sprintf("The %v gave this rank that, as %s. Such a rank must skip the calls on it: test comm != MPI_COMM_NULL.", &leftOut.origin, leftOut.reason)
	if freed != nil {
		hint += fmt.Sprintf("\nOr else comm is the one that the %v has freed.", freed)
	}
	return m.advise("%s", hint)
}
