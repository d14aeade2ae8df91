package diagnose

import (
	"cmp"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// deadlockHint picks the likeliest cause of a deadlock. A wait for a lock, or for a rank that
// has left, comes first, since other waits may only be queued behind it.
func (s Snapshot) deadlockHint(strict bool) phrase {
	if hint := cmp.Or(s.windowHint(), s.requestHint(), s.creationHint()); hint != nil {
		return hint
	}
	for rank, blocked := range s.waits() {
		if hint := s.peerLeft(rank, blocked.subject()); hint != nil {
			return cmp.Or(s.nearMiss(rank, blocked.subject()), hint)
		}
	}
	groupWaits := s.groupWaits()
	for _, w := range groupWaits {
		if hint := s.membersLeft(w); hint != nil {
			return cmp.Or(s.nearMiss(w.rank, w.Call), hint)
		}
	}
	var send *blockedSend
	var receives, collectives bool
	for rank, blocked := range s.waits() {
		c := blocked.subject()
		if hint := s.nearMiss(rank, c); hint != nil {
			return hint
		}
		if c.receives() && c.Peer >= 0 && c.WorldPeer == rank {
			return receiveFromSelf{rank}
		}
		// Of sends that wait, a short one is the most surprising.
		if c.Kind.Sends() && (send == nil || c.Unbuffered > send.Unbuffered) {
			send = &blockedSend{c, s.movesObjects(rankCall{rank, c}), strict}
		}
		receives = receives || c.receives()
		collectives = collectives || blocked.Kind.Collective() && blocked.Kind != call.Start
	}
	if w := earliestSparse(groupWaits); w != nil {
		return neighborsWait{w, strict}
	}
	// A nonblocking collective that every rank has begun holds nobody up.
	if w := fewestAbsent(groupWaits, true); w != nil {
		return earlyWait{w, send, receives}
	}
	switch {
	case send != nil:
		return sendsWait{send, collectives}
	case collectives && receives:
		return literal("A collective may wait for every rank. Before you enter one, send what the others wait for.")
	case collectives:
		return collectivesCross{fewestAbsent(groupWaits, false)}
	}
	for rank, blocked := range s.waits() {
		if m := s.waitingThat(rank, blocked.subject(), envelopeMatch{comm: true, tag: true}); m != nil {
			return wrongSource{rank, blocked.subject().WorldPeer, m.From}
		}
	}
	return nobodySends{}
}

// An envelopeMatch says which parts of a message's envelope a receive accepts.
type envelopeMatch struct{ comm, source, tag bool }

// waitingThat finds a message on a rank that matches the receive c in exactly the
// wanted parts. Of several, it takes the lowest sender's first.
func (s Snapshot) waitingThat(rank int, c *Call, want envelopeMatch) (found *Message) {
	for i, m := range s[rank].Waiting {
		got := envelopeMatch{
			comm:   m.Comm == c.Comm.ID,
			source: c.Peer == call.AnySource || c.WorldPeer == m.From,
			tag:    c.Tag == call.AnyTag || c.Tag == int(m.Tag),
		}
		if c.receives() && c.Kind != call.Precv && m.Kind == call.Send && got == want && (found == nil || m.From < found.From) {
			found = &s[rank].Waiting[i]
		}
	}
	return found
}

// oneToAll are the collectives that beginners try to take with a receive.
var oneToAll = []call.Kind{call.Bcast, call.BcastSlice, call.BcastObject, call.Scatter, call.Scatterv, call.ScatterSlices, call.ScatterObjects}

// nearMiss looks for what a receive was probably meant to get from its source. It
// is nil if there is nothing.
func (s Snapshot) nearMiss(rank int, c *Call) phrase {
	if m := s.waitingThat(rank, c, envelopeMatch{comm: true, source: true}); m != nil {
		return wrongTag{rank, c.Tag, m, s.senderIsBlocked(m.From, s.sender(*m, rank))}
	}
	if m := s.waitingThat(rank, c, envelopeMatch{source: true, tag: true}); m != nil {
		return wrongComm{rank, m.From}
	}
	if !c.receives() || c.Peer < 0 {
		return nil
	}
	own := s[rank].membership(c.Comm.ID)
	if own == nil {
		return nil
	}
	if next := s[c.WorldPeer].collective(c.Comm.ID, own.Collectives+1); next != nil && next.WorldPeer == c.WorldPeer && slices.Contains(oneToAll, next.Kind) {
		return receiveOfCollective{c, next}
	}
	return nil
}

// peerLeft is a hint if the other end of a send or a receive has left, and otherwise nil.
func (s Snapshot) peerLeft(rank int, c *Call) phrase {
	if c.Kind.Collective() || c.Kind.OneSided() || c.Peer < 0 {
		return nil
	}
	if how := s.departure(c.WorldPeer, s[c.WorldPeer].membership(c.Comm.ID)); how != present {
		return peerGone{rankCall{rank, c}, how}
	}
	return nil
}

// A groupWait is a wait that involves a whole communicator: for a collective, or
// for a message from any of its ranks.
type groupWait struct {
	rankCall          // of the first rank that waits
	request  bool     // that rank waits for a request, and not in the call itself
	absent   []member // the other ranks that have not made the call
}

// groupWaits lists each once, however many ranks wait in it. But each rank of a sparse collective waits for others.
func (s Snapshot) groupWaits() (all []groupWait) {
	type key struct {
		comm   uint64
		number uint32 // zero for a receive
	}
	members, seen := s.members(), map[key]bool{}
	for rank, blocked := range s.waits() {
		c := blocked.subject()
		if c.Kind == call.Start {
			c = s[rank].start(c)
		}
		if c.Neighbors != nil {
			all = append(all, groupWait{rankCall{rank, c}, blocked.Awaited != nil, s.absentNeighbors(c)})
			continue
		}
		k := key{comm: c.Comm.ID}
		if c.Kind.Collective() {
			k.number = c.Number
		}
		if seen[k] || k.number == 0 && c.Peer != call.AnySource {
			continue
		}
		seen[k] = true
		all = append(all, groupWait{rankCall{rank, c}, blocked.Awaited != nil, slices.DeleteFunc(slices.Clone(members[k.comm]), func(m member) bool {
			return m.rank == rank || k.number > 0 && m.Collectives >= k.number || k.number == 0 && !c.Comm.isPeer(m.Comm.Rank)
		})})
	}
	return all
}

// absentNeighbors are those that a sparse collective waits for, and that have not made it.
func (s Snapshot) absentNeighbors(c *Call) (absent []member) {
	for _, rank := range c.Neighbors {
		if m := s[rank].membership(c.Comm.ID); m == nil || m.Collectives < c.Number {
			absent = append(absent, member{m, rank})
		}
	}
	return absent
}

// start finds the Start c in r's history, since only there does it have its
// number. It takes the latest from the same source line.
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

// membersLeft is a hint if ranks that w needs have left, and otherwise nil.
func (s Snapshot) membersLeft(w groupWait) phrase {
	var how departure
	var gone []int
	for _, absent := range w.absent {
		d := s.departure(absent.rank, absent.Membership)
		if how = cmp.Or(how, d); d != present && (d == how || w.receives()) {
			gone = append(gone, absent.rank)
		}
	}
	switch {
	case len(gone) == 0:
	case w.Kind.Collective():
		return collectiveSkipped{w.Call, gone, how}
	case len(gone) == w.Comm.peers():
		return sendersGone{w.rank, how}
	}
	return nil
}

// fewestAbsent is the collective that waits for the fewest ranks, or nil if none
// waits for any. It looks either at requests or at blocking calls.
func fewestAbsent(waits []groupWait, request bool) (fewest *groupWait) {
	for i, w := range waits {
		if w.request == request && !w.receives() && w.Kind != call.Start && len(w.absent) > 0 && (fewest == nil || len(w.absent) < len(fewest.absent)) {
			fewest = &waits[i]
		}
	}
	return fewest
}

// earliestSparse is the first of the sparse collectives that wait for a neighbour, or nil. The later ones
// of other ranks are mostly queued behind it.
func earliestSparse(waits []groupWait) (earliest *groupWait) {
	for i, w := range waits {
		if w.Neighbors != nil && len(w.absent) > 0 && (earliest == nil || w.Number < earliest.Number) {
			earliest = &waits[i]
		}
	}
	return earliest
}

func (w *groupWait) absentRanks() (ranks []int) {
	for _, m := range w.absent {
		ranks = append(ranks, m.rank)
	}
	return ranks
}
