package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// Leftovers explains what is still open when every rank has returned.
func (s Snapshot) Leftovers() error {
	if err := s.anyDisagreement(); err != nil {
		return err
	}
	if err := s.unevenCollectives(); err != nil {
		return err
	}
	calls, unfinished := table{placed: true}, table{placed: true}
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
		if len(pending) == 0 && s[i].OpenCount > 0 { // one that has yet to fall asleep
			calls.add(i, "in a call", "")
		}
		for _, m := range s[i].Waiting {
			if sent := s.sender(m, i); sent.Kind.Collective() {
				unfinished.addCall(m.From, &sent)
				unfinished.add(i, "did not take part in it", "")
			}
		}
	}
	switch {
	case len(calls.entries) > 0:
		return report(fault.ErrUsage, ": every rank has returned, but goroutines that they started are still in calls",
			calls.String(), "A rank must wait for its goroutines before it returns.")
	case len(unfinished.entries) > 0:
		return report(fault.ErrMismatch, ", and a collective was left unfinished", unfinished.String(), sameCalls)
	case waiting == 0:
		return report(fault.ErrMismatch, ": some called Start more often than others", sameCalls)
	}
	verb := "were"
	if waiting == 1 {
		verb = "was"
	}
	return report(fault.ErrUsage, fmt.Sprintf(": every rank has returned, but %s %s never received", Plural(waiting, "message"), verb),
		s.waitingMessages(func(int, *Call) bool { return false }).String(),
		"Receive every message that is sent. Check its destination, and that both sides count their messages alike.")
}

// unevenCollectives explains the first collective that only some ranks made.
func (s Snapshot) unevenCollectives() error {
	known, members := s.knownCalls(), s.members()
	byCount := func(a, b member) int { return cmp.Compare(a.Collectives, b.Collectives) }
	for _, id := range members.ids() {
		fewest, most := slices.MinFunc(members[id], byCount), slices.MaxFunc(members[id], byCount)
		if number := fewest.Collectives + 1; most.Collectives >= number {
			made := collectives(members[id], known[id]...)[number]
			return report(fault.ErrMismatch, where(&Call{Number: number, Comm: most.Comm}),
				s.tabulate(members[id], number, made).String(), sameCalls)
		}
	}
	return nil
}
