package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// Leftovers finds what is still open when every rank has returned.
func (s Snapshot) Leftovers() Finding {
	if f, found := s.anyDisagreement(); found {
		return f
	}
	if f, found := s.unevenCollectives(); found {
		return f
	}
	calls, unfinished := table{manyComms: true}, table{manyComms: true}
	var waiting int
	for i := range s {
		waiting += s[i].WaitingCount
		pending := s[i].waits()
		if len(pending) == 0 {
			pending = s[i].Open
		}
		for j := range pending {
			calls.addCall(i, &pending[j])
		}
		if len(pending) == 0 && s[i].OpenCount > 0 { // a call is listed only once it sleeps
			calls.add(i, literal("in a call"), "")
		}
		for _, m := range s[i].Waiting {
			if sent := s.sender(m, i); sent.Kind.Collective() {
				unfinished.addCall(m.From, sent)
				unfinished.add(i, literal("did not take part in it"), "")
			}
		}
	}
	switch {
	case len(calls.entries) > 0:
		return Finding{fault.ErrUsage, report{threadsInCalls{}, &calls, joinThreads{}}}
	case len(unfinished.entries) > 0:
		return Finding{fault.ErrMismatch, report{literal(", and a collective was left unfinished"), &unfinished, sameCalls}}
	case waiting == 0:
		return Finding{fault.ErrMismatch, report{unevenStarts{}, &table{}, sameCalls}}
	}
	return Finding{fault.ErrUsage, report{neverReceived(waiting), s.waitingMessages(func(int, *Call) bool { return false }),
		literal("Receive every message that is sent. Check its destination, and that both sides count their messages alike.")}}
}

// unevenCollectives finds the first collective that only some ranks made.
func (s Snapshot) unevenCollectives() (Finding, bool) {
	known, members := s.knownCollectives(), s.members()
	byCount := func(a, b member) int { return cmp.Compare(a.Collectives, b.Collectives) }
	for _, id := range members.ids() {
		fewest, most := slices.MinFunc(members[id], byCount), slices.MaxFunc(members[id], byCount)
		if number := fewest.Collectives + 1; most.Collectives >= number {
			made := s.tabulate(members[id], number, collectives(members[id], known[id])[number])
			return Finding{fault.ErrMismatch, report{position{comm: most.Comm, number: number}, made, sameCallsOn(most.Comm)}}, true
		}
	}
	return Finding{}, false
}

// threadsInCalls is the headline for calls that outlive their ranks, and joinThreads the hint.
type (
	threadsInCalls struct{}
	joinThreads    struct{}
)

func (threadsInCalls) in(v *vocabulary) string {
	return fmt.Sprintf(": every rank has %s, but %ss that they started are still in calls", v.returned, v.thread)
}

func (joinThreads) in(v *vocabulary) string {
	return fmt.Sprintf("A rank must wait for its %ss before it %s.", v.thread, v.returns)
}

// unevenStarts is the headline for ranks whose calls of Start do not add up, on a
// communicator that they have forgotten.
type unevenStarts struct{}

func (unevenStarts) in(v *vocabulary) string { return ": " + v.unevenStarts }

// neverReceived is the headline for so many messages that are left over.
type neverReceived int

func (n neverReceived) in(v *vocabulary) string {
	verb := "were"
	if n == 1 {
		verb = "was"
	}
	return fmt.Sprintf(": every rank has %s, but %s %s never received", v.returned, Plural(int(n), "message"), verb)
}
