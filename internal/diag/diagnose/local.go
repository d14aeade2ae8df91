package diagnose

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Local explains m without a Snapshot, for a job that goes on after it. So it
// knows neither the sender's source line nor the name of the sender's type.
func (m *Mismatch) Local() *fault.Problem {
	sent, met := rankCall{m.Message.From, m.Message.call(m.Call.Comm)}, rankCall{m.Rank, &m.Call}
	sender := func(v *vocabulary) string { return worldRank(v, sent.rank, met.Comm) }
	if !sent.Kind.Collective() {
		if !sent.Signature.Matches(met.Signature) {
			return problem(fault.ErrType, func(v *vocabulary) (what, hint string) {
				return fmt.Sprintf("the message from %s with tag %d holds another type than %s", sender(v), sent.Tag, met.Type), elementTypes{sent, met}.in(v)
			})
		}
		return problem(fault.ErrCount, func(v *vocabulary) (what, hint string) {
			long := tooLong{sent.Call, met.Call}
			return fmt.Sprintf("the message from %s with tag %d %s", sender(v), sent.Tag, long.excess(v)), long.remedy(v)
		})
	}

	switch d := compare([]rankCall{sent, met}); {
	case sent.Number == met.Number && d.aspect != nothing:
		return problem(d.kind(), func(v *vocabulary) (what, hint string) {
			return fmt.Sprintf("%s called %s, but this rank called %s", sender(v), describeUnnamed(v, *sent.Call, d.aspect), met.in(v)), d.in(v)
		})
	case sent.Number == met.Number && sent.Kind.Pairwise():
		return problem(fault.ErrCount, func(v *vocabulary) (what, hint string) {
			return fmt.Sprintf("%s sends %s, but this rank expects %d %s from it", sender(v), Plural(sent.Signature.Elements(m.Message.Count), "element"),
				met.Signature.Elements(m.WantedCount), met.Type), blockLengths(sent.Kind).in(v)
		})
	}
	return problem(fault.ErrMismatch, func(v *vocabulary) (what, hint string) {
		return fmt.Sprintf("a message of collective %d on %s, %s, does not fit collective %d on this rank, %s",
			sent.Number, sender(v), sent.name(v), met.Number, met.Name), string(sameCalls) + " " + strictStops
	})
}

// describeUnnamed describes a collective whose type has no known name, and which
// differs from this rank's call in the given aspect.
func describeUnnamed(v *vocabulary, c Call, differs aspect) string {
	counted := c.Count != call.Unknown
	if counted {
		c.Type = Noun(c.elements(), "element")
	}
	switch {
	case differs == types && counted:
		c.Type += " of another type"
	case differs == types:
		c.Type = "another type"
	case differs == arguments && !counted:
		return c.in(v) + " with other arguments"
	}
	return c.in(v)
}

// worldRank names a rank by its number in the world, to a reader whose call is on c.
func worldRank(v *vocabulary, rank int, c Comm) string {
	if c.isWorld() {
		return fmt.Sprintf("rank %d", rank)
	}
	return fmt.Sprintf("rank %d of %s", rank, v.world)
}
