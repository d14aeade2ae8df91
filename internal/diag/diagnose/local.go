package diagnose

import (
	"cmp"
	"fmt"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Local explains m without a Snapshot, for a job that goes on after it. So it does
// not know the sender's source line, and may not know the name of the sender's type.
func (m *Mismatch) Local() *fault.Problem {
	sent, met := m.calls()
	if !sent.Kind.Collective() {
		if !sent.Signature.Matches(met.Signature) && !met.isLenient() {
			return m.otherType()
		}
		return problem(fault.ErrCount, func(v *vocabulary) (what, hint string) {
			long := tooLong{sent.Call, met.Call}
			return fmt.Sprintf("the message from %s with tag %d %s", m.sender(v), sent.Tag, long.excess(v)), long.remedy(v)
		})
	}

	d := compare([]rankCall{sent, met})
	switch d.overflows = m.overflows(); {
	case sent.Number == met.Number && d.aspect != nothing:
		return problem(d.kind(), func(v *vocabulary) (what, hint string) {
			return fmt.Sprintf("%s called %s, but this rank called %s", m.sender(v), describeUnnamed(v, *sent.Call, d.aspect), met.in(v)), d.in(v)
		})
	case sent.Number == met.Number && met.agreesByPairs():
		return m.otherBlock()
	}
	return problem(fault.ErrMismatch, func(v *vocabulary) (what, hint string) {
		return fmt.Sprintf("a message of collective %d on %s, %s, does not fit collective %d on this rank, %s",
			sent.Number, m.sender(v), sent.name(v), met.Number, met.Name), string(sameCalls) + " " + strictStops
	})
}

// calls are the two ends of m, as its receiver knows them.
func (m *Mismatch) calls() (sent, met rankCall) {
	sent = rankCall{m.Message.From, m.Message.call(m.Call.Comm)}
	if sent.Type = m.SentType; sent.Comm.isInter() {
		sent.Comm.Rank = sent.Comm.Size // which is not known, and must not pass for the root's
	}
	return sent, rankCall{m.Rank, &m.Call}
}

// otherType is the Problem of a user's message that does not have its receive's type.
func (m *Mismatch) otherType() *fault.Problem {
	sent, met := m.calls()
	holds := "another type than"
	if sent.Type != "" {
		holds = fmt.Sprintf("%d %s, but the receive is of", sent.elements(), sent.Type)
	}
	return problem(fault.ErrType, func(v *vocabulary) (what, hint string) {
		return fmt.Sprintf("the message from %s with tag %d holds %s %s", m.sender(v), sent.Tag, holds, met.Type), elementTypes{sent, met}.in(v)
	})
}

// otherBlock is the Problem of a block that does not have the length or the type that its receiver expects.
func (m *Mismatch) otherBlock() *fault.Problem {
	n := m.Message.Signature.Elements(m.Message.Count)
	return problem(m.blockKind(), func(v *vocabulary) (what, hint string) {
		return fmt.Sprintf("%s sends %d %s, but this rank expects %d %s from it", m.sender(v), n, cmp.Or(m.SentType, Noun(n, "element")),
			m.Call.Signature.Elements(m.WantedCount), m.Call.Type), blockRule{m}.in(v)
	})
}

// describeUnnamed describes a collective whose type may have no known name, and which
// differs from this rank's call in the given aspect.
func describeUnnamed(v *vocabulary, c Call, differs aspect) string {
	counted := c.Count != call.Unknown
	if c.Type != "" && (counted || differs == types) {
		return c.in(v)
	}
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

// sender names the message's rank by its number in the world.
func (m *Mismatch) sender(v *vocabulary) string {
	if m.Call.Comm.isWorld() {
		return fmt.Sprintf("rank %d", m.Message.From)
	}
	return fmt.Sprintf("rank %d of %s", m.Message.From, v.world)
}
