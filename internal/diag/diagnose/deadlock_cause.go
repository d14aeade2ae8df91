package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// deadlockHint advises on the likeliest cause of a deadlock. A wait for a rank that
// has left comes first, since other waits may only be queued behind it.
func (s Snapshot) deadlockHint(strict bool) string {
	for rank, c := range s.awaited() {
		if hint := s.peerLeft(rank, c); hint != "" {
			return cmp.Or(s.nearMiss(rank, c), hint)
		}
	}
	groupWaits := s.groupWaits()
	for _, m := range groupWaits {
		if hint := s.membersLeft(m); hint != "" {
			return cmp.Or(s.nearMiss(m.rank, m.Call), hint)
		}
	}
	var sends, receives, collectives bool
	for rank, c := range s.awaited() {
		if hint := s.nearMiss(rank, c); hint != "" {
			return hint
		}
		sends, receives = sends || c.Kind == call.Send, receives || c.receives()
		collectives = collectives || c.Kind.Collective() && c.Kind != call.Start
	}
	sendWaits := "A send may wait for its receive, and a long one always does."
	if strict {
		sendWaits = "A send may wait for its receive, and under Strict it always does."
	}
	switch {
	case sends && collectives:
		return sendWaits + "\nReceive before the collective, or use Isend and Wait after it."
	case sends:
		return sendWaits + "\nUse Sendrecv, or use Isend and Wait only after the receives."
	case collectives && receives:
		return "A collective may wait for every rank. Before you enter one, send what the others wait for."
	case collectives:
		return paragraphs(missingRanks(groupWaits), "Ranks that share communicators must make the same collective calls on them, in one order.")
	}
	for rank, c := range s.awaited() {
		if hint := s.otherSource(rank, c); hint != "" {
			return hint
		}
	}
	return "Nobody sends what is awaited. Let one side send first, or use Sendrecv."
}

func (c *Call) receives() bool { return c.Kind == call.Recv || c.Kind == call.Probe }

// A fit says which parts of a waiting message's envelope a receive admits.
type fit struct{ comm, source, tag bool }

// waitingThat finds the lowest sender's first message with just that fit.
func (s Snapshot) waitingThat(rank int, c *Call, want fit) (found *Message) {
	for i, m := range s[rank].Waiting {
		got := fit{
			comm:   m.Comm == c.Comm.ID,
			source: c.Peer == call.AnySource || c.WorldPeer == m.From,
			tag:    c.Tag == call.AnyTag || c.Tag == int(m.Tag),
		}
		if c.receives() && !m.Kind.Collective() && got == want && (found == nil || m.From < found.From) {
			found = &s[rank].Waiting[i]
		}
	}
	return found
}

// nearMiss looks for what a receive was probably meant to get from its source.
func (s Snapshot) nearMiss(rank int, c *Call) string {
	if m := s.waitingThat(rank, c, fit{comm: true, source: true}); m != nil {
		hint := fmt.Sprintf("Rank %d waits for tag %d, but rank %d sent tag %d. Make the tags agree", rank, c.Tag, m.From, m.Tag)
		if sent := s.sender(*m, rank); s.senderIsBlocked(m.From, &sent) {
			return hint + ", or receive in the order sent."
		}
		return hint + ", or receive with AnyTag."
	}
	if m := s.waitingThat(rank, c, fit{source: true, tag: true}); m != nil {
		return fmt.Sprintf("Rank %d sent on another communicator than rank %d waits on. Use one communicator for both.", m.From, rank)
	}
	if !c.receives() || c.Peer < 0 {
		return ""
	}
	ours, theirs := s[rank].membership(c.Comm.ID), s[c.WorldPeer].membership(c.Comm.ID)
	if ours == nil || theirs == nil {
		return ""
	}
	spreading := []call.Kind{call.Bcast, call.BcastSlice, call.BcastObject, call.Scatter, call.Scatterv, call.ScatterSlices, call.ScatterObjects}
	if next := theirs.made(ours.Collectives + 1); next != nil && next.Peer == c.Peer && slices.Contains(spreading, next.Kind) {
		return fmt.Sprintf("Rank %d called %s, which never matches a %s. Every rank must call %[2]s at that point.", c.WorldPeer, next.Name, c.Name)
	}
	return ""
}

func (s Snapshot) otherSource(rank int, c *Call) string {
	m := s.waitingThat(rank, c, fit{comm: true, tag: true})
	if m == nil {
		return ""
	}
	return fmt.Sprintf("Rank %d waits for rank %d, but its message is from rank %d. Check the source and the destination.", rank, c.WorldPeer, m.From)
}

// departure says how a rank has left a communicator, if it has. m may be nil.
func (s Snapshot) departure(rank int, m *Membership) string {
	switch freed := m != nil && m.Freed; {
	case freed && m.Comm.Maker == "Start":
		return "returned from the body of Start"
	case s[rank].Returned:
		return "returned"
	case freed:
		return "freed the communicator"
	}
	return ""
}

// peerLeft explains that the other end of a send or a receive has left, if so.
func (s Snapshot) peerLeft(rank int, c *Call) string {
	if c.Kind.Collective() || c.Peer < 0 {
		return ""
	}
	switch how := s.departure(c.WorldPeer, s[c.WorldPeer].membership(c.Comm.ID)); {
	case how == "":
		return ""
	case c.Kind == call.Send:
		return fmt.Sprintf("Rank %d %s without receiving what rank %d sends. Every message needs a receive.", c.WorldPeer, how, rank)
	default:
		return fmt.Sprintf("Rank %d %s without sending what rank %d waits for.\n"+
			"Check the source and the destination, and that both sides count their messages alike.", c.WorldPeer, how, rank)
	}
}

// A groupWait is a wait for a whole communicator: a collective, or a receive from
// any of its ranks.
type groupWait struct {
	*Call
	rank   int      // the first that waits
	absent []member // the others that have yet to make the call
}

// groupWaits lists each once, however many ranks wait in it.
func (s Snapshot) groupWaits() (all []groupWait) {
	type key struct {
		comm   uint64
		number uint32
	}
	members, seen := s.members(), map[key]bool{}
	for rank, c := range s.awaited() {
		if c.Kind == call.Start {
			c = s[rank].start(c)
		}
		k := key{comm: c.Comm.ID}
		if c.Kind.Collective() {
			k.number = c.Number
		}
		if seen[k] || k.number == 0 && c.Peer != call.AnySource {
			continue
		}
		seen[k] = true
		all = append(all, groupWait{c, rank, slices.DeleteFunc(slices.Clone(members[k.comm]), func(m member) bool {
			return m.rank == rank || k.number > 0 && m.Collectives >= k.number
		})})
	}
	return all
}

// start is the latest Start like c in r's history, where it has its number.
func (r *Rank) start(c *Call) *Call {
	if m := r.membership(c.Comm.ID); m != nil {
		for _, made := range slices.Backward(m.History) {
			if made.Kind == call.Start && made.Site == c.Site {
				return &made
			}
		}
	}
	return &Call{Kind: call.Start}
}

// membersLeft explains that ranks have left whom a groupWait needs, if so.
func (s Snapshot) membersLeft(m groupWait) string {
	var how string
	var gone []int
	for _, absent := range m.absent {
		departure := s.departure(absent.rank, absent.Membership)
		if how = cmp.Or(how, departure); departure != "" && (departure == how || m.receives()) {
			gone = append(gone, absent.rank)
		}
	}
	switch {
	case len(gone) == 0:
	case m.Kind.Collective():
		return fmt.Sprintf("R%s %s without calling %s, which is collective %d.\n%s", RankList(gone)[1:], how, m.Name, m.Number, sameCalls)
	case len(gone) == m.Comm.Size-1:
		return fmt.Sprintf("Every rank that could send to rank %d has %s. It expects more messages than they sent.", m.rank, how)
	}
	return ""
}

// missingRanks names the ranks that are missing from the collective that lacks fewest.
func missingRanks(groupWaits []groupWait) string {
	groupWaits = slices.DeleteFunc(groupWaits, func(m groupWait) bool { return m.receives() || m.Kind == call.Start || len(m.absent) == 0 })
	if len(groupWaits) == 0 {
		return ""
	}
	m := slices.MinFunc(groupWaits, func(a, b groupWait) int { return cmp.Compare(len(a.absent), len(b.absent)) })
	var ranks []int
	for _, absent := range m.absent {
		ranks = append(ranks, absent.rank)
	}
	return fmt.Sprintf("Rank %d's %s waits for %s.", m.rank, m.Name, RankList(ranks))
}
