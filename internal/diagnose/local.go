package diagnose

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// Refusal explains a mistake that one call shows by itself.
func Refusal(rank int, c Call, p *fault.Problem) error {
	who := fmt.Sprintf("rank %d", rank)
	if !c.Comm.isWorld() {
		who += fmt.Sprintf(" (rank %d of %v)", c.Comm.Rank, c.Comm)
	}
	return report(p.Kind, fmt.Sprintf(", in %s%s on %s", c.Name, at(c.Site), who), "  "+p.What, p.Mend)
}

// Unfinished explains a rank that returned with requests open.
func Unfinished(rank int, open []Call, count int) error {
	var t table
	for i := range open {
		t.addCall(rank, &open[i], (*Call).placed)
	}
	return report(fault.ErrUsage, fmt.Sprintf(": rank %d returned with %s that it never saw done", rank, Plural(count, "request")),
		t.String(), "Finish each request with Wait, WaitAll, WaitAny or Test, or Cancel a receive that is no longer wanted.")
}
