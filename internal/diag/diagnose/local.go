package diagnose

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// Refusal explains a mistake that one call shows by itself.
func Refusal(rank int, c Call, p *fault.Problem) error {
	var comm string
	if !c.Comm.isWorld() {
		comm = "The communicator is from " + c.Comm.Maker + at(c.Comm.Site)
		if c.Comm.Rank != rank {
			comm += fmt.Sprintf(", and this is its rank %d", c.Comm.Rank)
		}
		comm += "."
	}
	return report(p.Kind, fmt.Sprintf(", in %s%s on rank %d", c.Name, at(c.Site), rank), "  "+p.What, comm, p.Hint)
}

// Unfinished explains a rank that returned with requests open.
func Unfinished(rank int, open []Call, count int) error {
	t := table{placed: true}
	for i := range open {
		t.addCall(rank, &open[i])
	}
	return report(fault.ErrUsage, fmt.Sprintf(": rank %d returned with %s that it never saw done", rank, Plural(count, "request")),
		t.String(), "Finish each request with Wait, WaitAll, WaitAny or Test, or Cancel a receive that is no longer wanted.")
}
