package diagnose

import (
	"iter"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Stall explains why every rank waits or has returned.
func (s Snapshot) Stall(strict bool) error {
	if err := s.anyDisagreement(); err != nil {
		return err
	}
	headline := ": every rank waits for another"
	if len(s) == 1 {
		headline = ": the only rank waits for itself"
	} else if slices.ContainsFunc(s, func(r Rank) bool { return r.Returned }) {
		headline = ": every rank waits or has returned"
	}
	var n notes
	states, waiting := s.states().render(&n), s.waitingMessages(s.senderIsBlocked).render(&n)
	if waiting != "" {
		waiting = "Sent, but not received:\n" + waiting
	}
	return report(fault.ErrDeadlock, headline, states, waiting, n.String(), s.deadlockHint(strict))
}

// Standing is a table of where each rank is.
func (s Snapshot) Standing() string { return s.states().String() }

func (s Snapshot) states() *table {
	t := &table{placed: true}
	for i := range s {
		blocked := s[i].waits()
		for j := range blocked {
			t.addCall(i, &blocked[j])
		}
		if s[i].Returned {
			t.add(i, "returned", "")
		} else if len(blocked) == 0 {
			t.add(i, "running", "")
		}
	}
	return t
}

// waits is r's blocked calls. A WaitAny tells of only one of its requests, so it
// is listed once for each that is open.
func (r *Rank) waits() (calls []Call) {
	for _, blocked := range r.Blocked {
		if !slices.Contains([]string{"WaitAny", "MPI_Waitany", "MPI_Waitsome"}, blocked.Name) {
			calls = append(calls, blocked)
			continue
		}
		for i := range r.Open {
			blocked.Awaited, blocked.Comm = &r.Open[i], r.Open[i].Comm
			calls = append(calls, blocked)
		}
	}
	return calls
}

// awaited yields each call whose end a rank waits for.
func (s Snapshot) awaited() iter.Seq2[int, *Call] {
	return func(yield func(int, *Call) bool) {
		for i := range s {
			for _, blocked := range s[i].waits() {
				if !yield(i, blocked.subject()) {
					return
				}
			}
		}
	}
}

// subject is the call whose end c waits for.
func (c *Call) subject() *Call {
	if c.Awaited != nil {
		return c.Awaited
	}
	return c
}

// waitingMessages tabulates users' messages by their senders.
func (s Snapshot) waitingMessages(skip func(from int, sent *Call) bool) *table {
	t := &table{placed: true}
	for i := range s {
		t.unlisted += s[i].WaitingCount - len(s[i].Waiting)
		for _, m := range s[i].Waiting {
			if sent := s.sender(m, i); !sent.Kind.Collective() && !skip(m.From, &sent) {
				t.addCall(m.From, &sent)
			}
		}
	}
	return t
}

func (s Snapshot) senderIsBlocked(from int, sent *Call) bool {
	return slices.ContainsFunc(s[from].waits(), func(blocked Call) bool {
		c := blocked.subject()
		return c.Kind == call.Send && c.Site == sent.Site && c.Peer == sent.Peer && c.Tag == sent.Tag
	})
}
