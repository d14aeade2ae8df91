package file

import (
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

const stateReturned = "returned"

// Returned reports whether the rank's body had returned without an error by Until.
func (r *Rank) Returned() bool { return r.State == stateReturned }

// describeState says where a rank was when it sent its last Batch.
func (r *rank) describeState(jobEnded bool, renames Renames) string {
	s, where := &r.state, "before its first call"
	if s.Last != nil {
		where = "after " + r.phrase(s.Last, renames)
	}
	if i := slices.IndexFunc(s.Open, func(c trace.Call) bool { return !c.Background }); i >= 0 {
		where = "in " + r.phrase(&s.Open[i], renames)
	}
	switch {
	case r.taken == 0:
		return "not heard from"
	case s.Crash != "":
		return "crashed " + where
	case s.Failure != "":
		return "failed " + where + ": " + s.Failure
	case s.Returned != 0:
		return stateReturned
	case r.final:
	case r.lost:
		return "lost; last seen " + where
	case jobEnded:
		return "last seen " + where
	}
	return where
}

func (r *rank) phrase(c *trace.Call, renames Renames) string {
	l := r.lines[c.Origin]
	return trace.Origin{Name: l.Name + peer(" to", c.To) + peer(" from", c.From), Line: renames.apply(l.Line)}.String()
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
