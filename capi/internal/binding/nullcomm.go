package binding

// This file explains MPI_COMM_NULL, which says nothing of where it came from, by the latest calls that gave it.

import (
	"fmt"
	"sync/atomic"
)

// lastLeftOut is the latest call that made a communicator without this rank, and lastFreed the latest MPI_Comm_free.
var lastLeftOut, lastFreed atomic.Pointer[origin]

// leaveOut is for a call that gives this rank no communicator.
func (f *frame) leaveOut() { lastLeftOut.Store(new(f.origin)) }

func nullComm() *mistake {
	m := comms.invalid(MPI_COMM_NULL, "comm")
	leftOut, freed := lastLeftOut.Load(), lastFreed.Load()
	if leftOut == nil && freed == nil {
		return m.advise("No call has left this rank out of a communicator, or freed one. Check that comm is set on every rank.")
	} else if leftOut == nil {
		return m.advise("The %v set its argument to that. Free a communicator only after its last use.", freed)
	}
	hint := fmt.Sprintf("The %v gave this rank that, as %s. Such a rank must skip the calls on it: test comm != MPI_COMM_NULL.", leftOut, whyLeftOut(leftOut))
	if freed != nil {
		hint += fmt.Sprintf("\nOr else comm is the one that the %v has freed.", freed)
	}
	return m.advise("%s", hint)
}

func whyLeftOut(o *origin) string {
	switch callNames[o.number] {
	case "MPI_Cart_create":
		return "the grid has fewer places than there are ranks"
	case "MPI_Graph_create":
		return "the graph has fewer nodes than there are ranks"
	case "MPI_Comm_split":
		return "its color was MPI_UNDEFINED"
	case "MPI_Comm_split_type":
		return "its split_type was MPI_UNDEFINED, or it is not bound to one resource of that type"
	case "MPI_Comm_get_parent":
		return "it was not spawned"
	}
	return "it is not in the group"
}
