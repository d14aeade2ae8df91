package diagnose

import (
	"iter"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A deadlock is the detail of a Finding in which no rank can go on.
type deadlock struct {
	ranks        int
	someReturned bool
	states       *table
	unreceived   *table
	hint         phrase
}

// Stall finds why every rank waits or has returned.
func (s Snapshot) Stall(strict bool) Finding {
	if f, found := s.anyDisagreement(); found {
		return f
	}
	return Finding{fault.ErrDeadlock, deadlock{
		ranks:        len(s),
		someReturned: slices.ContainsFunc(s, func(r Rank) bool { return r.Returned }),
		states:       s.states(),
		unreceived:   s.waitingMessages(s.senderIsBlocked),
		hint:         s.deadlockHint(strict),
	}}
}

func (d deadlock) in(v *vocabulary) string {
	headline := ": every rank waits for another"
	if d.ranks == 1 {
		headline = ": the only rank waits for itself"
	} else if d.someReturned {
		headline = ": every rank waits or has " + v.returned
	}
	var n notes
	states, unreceived := d.states.render(v, &n), d.unreceived.render(v, &n)
	if unreceived != "" {
		unreceived = "Sent, but not received:\n" + unreceived
	}
	return lines(headline, states, unreceived, n.in(v), d.hint.in(v))
}

// Interrupted is cause, followed by a table of where each rank was when it ended the job.
func (s Snapshot) Interrupted(cause error) error {
	text, states := fault.TextOf(cause), s.states()
	return &fault.Error{Causes: []error{cause}, Status: fault.Status(cause), Text: fault.NewText(func(lang fault.Language) string {
		return text[lang] + "\n" + states.in(vocabularies[lang])
	})}
}

// states is a table of where each rank is.
func (s Snapshot) states() *table {
	t := &table{manyComms: true}
	for i := range s {
		blocked := s[i].waits()
		for j := range blocked {
			t.addCall(i, &blocked[j])
		}
		if s[i].Returned {
			t.add(i, returned, "")
		} else if s[i].Silent {
			t.add(i, literal("not answering"), "")
		} else if len(blocked) == 0 {
			t.add(i, running, "")
		}
	}
	return t
}

// waits are r's blocked calls. A snapshot does not say which requests a WaitAny
// was given, so such a call is listed once for each request that is open.
func (r *Rank) waits() (calls []Call) {
	for _, blocked := range r.Blocked {
		if !blocked.AnyRequest {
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

// waits yields the waits of every rank.
func (s Snapshot) waits() iter.Seq2[int, *Call] {
	return func(yield func(int, *Call) bool) {
		for rank := range s {
			blocked := s[rank].waits()
			for i := range blocked {
				if !yield(rank, &blocked[i]) {
					return
				}
			}
		}
	}
}

// waitingMessages is a table of the sends whose messages nobody has received. It
// leaves out collectives, and the sends for which skip is true.
func (s Snapshot) waitingMessages(skip func(from int, sent *Call) bool) *table {
	t := &table{manyComms: true}
	for i := range s {
		t.unlisted += s[i].WaitingCount - len(s[i].Waiting)
		for _, m := range s[i].Waiting {
			if sent := s.sender(m, i); !sent.Kind.Collective() && !skip(m.From, sent) {
				t.addCall(m.From, sent)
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
