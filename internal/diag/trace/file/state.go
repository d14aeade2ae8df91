package file

import (
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// describeState says where a rank was when it sent its last Batch.
func (r *rank) describeState(jobEnded bool) string {
	s, where := &r.state, "before its first call"
	if s.Last != nil {
		where = "after " + r.phrase(s.Last)
	}
	if i := slices.IndexFunc(s.Open, func(c trace.Call) bool { return !c.Background }); i >= 0 {
		where = "in " + r.phrase(&s.Open[i])
	}
	switch {
	case r.taken == 0:
		return "not heard from"
	case s.Failure != "":
		return "failed " + where + ": " + s.Failure
	case s.Returned != 0:
		return "returned"
	case r.final:
	case r.lost:
		return "lost; last seen " + where
	case jobEnded:
		return "last seen " + where
	}
	return where
}

func (r *rank) phrase(c *trace.Call) string {
	l := r.lines[c.Origin]
	return trace.Origin{Name: l.Name + peer(" to", c.To) + peer(" from", c.From), Line: l.Line}.String()
}

func peer(preposition string, rank int32) string {
	switch rank {
	case trace.None, trace.Several:
		return ""
	case trace.Any:
		return preposition + " any rank"
	}
	return fmt.Sprint(preposition, " rank ", rank)
}
