package diagnose

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// Leftovers explains what is still open when every rank has returned.
func (s Survey) Leftovers() error {
	if err := s.anyDisagreement(); err != nil {
		return err
	}
	if err := s.unevenCollectives(); err != nil {
		return err
	}
	var calls, collectives table
	var waiting int
	for i := range s {
		waiting += s[i].WaitingCount
		for _, pending := range [][]Call{s[i].Blocked, s[i].Open} {
			for j := range pending {
				calls.addCall(i, &pending[j], (*Call).placed)
			}
		}
		for _, m := range s[i].Waiting {
			if sent := s.sender(m, i); sent.Kind.Collective() {
				collectives.addCall(m.From, &sent, (*Call).placed)
				collectives.add(i, "did not take part in it", "")
			}
		}
	}
	switch {
	case len(calls.entries) > 0:
		return report(fault.ErrUsage, ": every rank has returned, but goroutines that they started are still in calls",
			calls.String(), "A rank must wait for its goroutines before it returns.")
	case len(collectives.entries) > 0:
		return report(fault.ErrMismatch, ", and a collective was left unfinished", collectives.String(), sameCalls, strictHint)
	case waiting == 0:
		return report(fault.ErrMismatch, ": some called Start more often than others", sameCalls)
	}
	verb := "were"
	if waiting == 1 {
		verb = "was"
	}
	return report(fault.ErrUsage, fmt.Sprintf(": every rank has returned, but %s %s never received", Plural(waiting, "message"), verb),
		s.waitingMessages(func(Message, *Call) bool { return false }).String(),
		"Receive every message that is sent. Check the ranks, the tags and how often each side's loop runs.")
}

// unevenCollectives explains the first collective that only some ranks made.
func (s Survey) unevenCollectives() error {
	for _, id := range s.commIDs() {
		var fewest, most *Membership
		for i := range s {
			m := s[i].membership(id)
			if m != nil && (fewest == nil || m.Collectives < fewest.Collectives) {
				fewest = m
			}
			if m != nil && (most == nil || m.Collectives > most.Collectives) {
				most = m
			}
		}
		if number := fewest.Collectives + 1; most.Collectives >= number {
			made := s.collectives(id, s.witnesses()[id]...)[number]
			return report(fault.ErrMismatch, where(&Call{Number: number, Comm: most.Comm}),
				s.tabulate(id, number, made).String(), numbering(most.Comm), sameCalls)
		}
	}
	return nil
}
