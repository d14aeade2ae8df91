package diagnose

import (
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Stall explains why every rank waits or has returned.
func (s Survey) Stall(strict bool) error {
	if err := s.anyDisagreement(); err != nil {
		return err
	}
	var comms []Comm
	headline := ": every rank waits for another"
	for i := range s {
		for _, blocked := range s[i].Blocked {
			comms = append(comms, blocked.Comm)
		}
		if s[i].Returned {
			headline = ": ranks wait for what can no longer come"
		}
	}
	if len(s) == 1 {
		headline = ": the only rank waits for itself"
	}
	var waiting string
	if messages := s.waitingMessages(s.senderIsBlocked); len(messages.entries) > 0 {
		waiting = "These messages have arrived, but no receive matches them:\n" + messages.String()
	}
	return report(fault.ErrDeadlock, headline, s.Standing(), waiting, numbering(comms...), s.mendStall(strict))
}

// Standing is a table of where each rank is.
func (s Survey) Standing() string {
	var t table
	for i := range s {
		for j := range s[i].Blocked {
			t.addCall(i, &s[i].Blocked[j], (*Call).placed)
		}
		if s[i].Returned {
			t.add(i, "returned", "")
		} else if len(s[i].Blocked) == 0 {
			t.add(i, "running", "")
		}
	}
	return t.String()
}

// waitingMessages tabulates users' messages by their senders.
func (s Survey) waitingMessages(skip func(Message, *Call) bool) *table {
	var t table
	for i := range s {
		for _, m := range s[i].Waiting {
			if sent := s.sender(m, i); !sent.Kind.Collective() && !skip(m, &sent) {
				t.addCall(m.From, &sent, (*Call).placed)
			}
		}
	}
	return &t
}

// senderIsBlocked spots a message that the table of blocked calls shows already.
func (s Survey) senderIsBlocked(m Message, sent *Call) bool {
	return slices.ContainsFunc(s[m.From].Blocked, func(blocked Call) bool {
		c := blocked.subject()
		return c.Kind == call.Send && c.Site == sent.Site && c.Peer == sent.Peer && c.Tag == sent.Tag
	})
}

// subject is the call whose end c waits for.
func (c *Call) subject() *Call {
	if c.Awaited != nil {
		return c.Awaited
	}
	return c
}

// mendStall advises on the likeliest cause.
func (s Survey) mendStall(strict bool) string {
	for _, advise := range []func(rank int, c *Call) string{s.nearMiss, s.awaitsReturned} {
		for i := range s {
			for j := range s[i].Blocked {
				if mend := advise(i, s[i].Blocked[j].subject()); mend != "" {
					return mend
				}
			}
		}
	}
	var sends, receives, collectives bool
	for i := range s {
		for j := range s[i].Blocked {
			switch kind := s[i].Blocked[j].subject().Kind; {
			case kind == call.Send:
				sends = true
			case kind == call.Start:
			case kind.Collective():
				collectives = true
			default:
				receives = true
			}
		}
	}
	switch {
	case sends && strict:
		return "A Send may wait for its receive, and under Strict it always does. Use Sendrecv, or Isend with a later Wait."
	case sends:
		return "A Send may wait for its receive, and a long one always does. Use Sendrecv, or Isend with a later Wait."
	case collectives && receives:
		return "A collective may wait for every rank. Send what another rank waits for before you enter one."
	case collectives:
		return "Ranks that share several communicators must make their collective calls on them in the same order."
	}
	return "Nobody sends what these ranks wait for. Send before you receive, or use Sendrecv."
}

// nearMiss looks for a message that a receive was probably meant to get.
func (s Survey) nearMiss(rank int, c *Call) string {
	if c.Kind != call.Recv && c.Kind != call.Probe {
		return ""
	}
	for _, m := range s[rank].Waiting {
		h := &m.Header
		sameSource := c.Peer == call.AnySource || c.WorldPeer == m.From
		sameTag := c.Tag == call.AnyTag || c.Tag == int(h.Tag)
		switch sameComm := h.Subject == c.Comm.ID; {
		case h.Call.Collective():
		case sameComm && sameSource && !sameTag:
			return fmt.Sprintf("Rank %d waits for tag %d, but rank %d sent tag %d. Make the tags agree, or receive with AnyTag.", rank, c.Tag, m.From, h.Tag)
		case sameComm && !sameSource && sameTag:
			return fmt.Sprintf("Rank %d waits for rank %d, but the message with that tag is from rank %d. Check the source, or receive from AnySource.", rank, c.WorldPeer, m.From)
		case !sameComm && sameSource && sameTag:
			return fmt.Sprintf("Rank %d waits on %v, but rank %d sent on %v. Use one communicator for both.", rank, c.Comm, m.From, s.comm(h.Subject, m.From, rank))
		}
	}
	return ""
}

// awaitsReturned looks for a rank that c needs and that has returned.
func (s Survey) awaitsReturned(rank int, c *Call) string {
	if c.Kind == call.Start {
		return ""
	}
	if !c.Kind.Collective() && c.Peer != call.AnySource {
		switch {
		case c.WorldPeer < 0 || !s[c.WorldPeer].Returned:
			return ""
		case c.Kind == call.Send:
			return fmt.Sprintf("Rank %d returned without receiving what rank %d sends. Every message needs a receive.", c.WorldPeer, rank)
		}
		return fmt.Sprintf("Rank %d returned without sending what rank %d waits for. Check that both count their messages alike.", c.WorldPeer, rank)
	}
	var gone []int
	for i := range s {
		if s[i].Returned {
			if m := s[i].membership(c.Comm.ID); m != nil && (!c.Kind.Collective() || m.Collectives < c.Number) {
				gone = append(gone, i)
			}
		}
	}
	switch {
	case len(gone) > 0 && c.Kind.Collective():
		return fmt.Sprintf("%s never came to this %s. %s", capital(rankList(gone)), c.Name, sameCalls)
	case len(gone) > 0 && len(gone) == c.Comm.Size-1:
		return fmt.Sprintf("Every rank that could send to rank %d has returned. Check that it expects no more messages than they send.", rank)
	}
	return ""
}

func capital(ranks string) string { return "R" + ranks[1:] }
