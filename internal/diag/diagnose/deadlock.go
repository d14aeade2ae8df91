package diagnose

import (
	"iter"
	"slices"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// A waitReport is the detail of a Finding in which every rank waits.
type waitReport struct {
	headline           phrase
	states, unreceived *table
	hint, caveat       phrase
}

// Deadlock finds why every rank is blocked or has returned. threads is what their other threads could do.
func (s Snapshot) Deadlock(strict bool, threads Threads) Finding {
	if f, found := s.anyDisagreement(); found {
		return f
	}
	waits := s.waitReport(strict)
	waits.headline = allWait{len(s), slices.ContainsFunc(s, func(r Rank) bool { return r.Returned })}
	if threads == MayNotCall {
		waits.caveat = literal("Other threads are alive, but the thread level does not let them call MPI now. If one is meant to, ask MPI_Init_thread for MPI_THREAD_MULTIPLE.")
	}
	return Finding{fault.ErrDeadlock, waits}
}

func (s Snapshot) waitReport(strict bool) waitReport {
	return waitReport{states: s.states(), unreceived: s.waitingMessages(s.senderIsBlocked), hint: s.deadlockHint(strict), caveat: literal("")}
}

func (r waitReport) in(v *vocabulary) string {
	return lines(r.headline.in(v), r.tables(v), r.hint.in(v), r.caveat.in(v))
}

func (r waitReport) tables(v *vocabulary) string {
	var n notes
	states, unreceived := r.states.render(v, &n), r.unreceived.render(v, &n)
	if unreceived != "" {
		unreceived = "Sent, but not received:\n" + unreceived
	}
	return lines(states, unreceived, n.in(v))
}

// allWait is the headline of a deadlock of all ranks.
type allWait struct {
	ranks        int
	someReturned bool
}

func (h allWait) in(v *vocabulary) string {
	switch {
	case h.ranks == 1:
		return ": the only rank waits for itself"
	case h.someReturned:
		return ": every rank waits or has " + v.returned
	}
	return ": every rank waits for another"
}

// Interrupted is cause, followed by a table of where each rank was when it ended the job.
func (s Snapshot) Interrupted(cause error) error {
	text, states := fault.TextOf(cause), s.withPolls().states()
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
		switch {
		case s[i].Returned:
			t.add(i, returned, "")
		case s[i].Silent:
			t.add(i, literal("not answering"), "")
		case len(blocked) == 0:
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
		return c.Kind.Sends() && c.Site == sent.Site && c.Peer == sent.Peer && c.Tag == sent.Tag
	})
}
