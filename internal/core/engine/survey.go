package engine

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// A Activity is a few counts that add up over ranks. From two equal sums the job
// can tell that nothing happened in between.
type Activity struct {
	Sent, Received uint64 // frames
	Sleeps         uint64 // times that a goroutine fell asleep
	Balance        uint64 // zero if all ranks made the same calls of Start

	Busy     int // ranks that are neither blocked nor halted, and have not returned
	Returned int
	Halted   int
	Asleep   int // goroutines
	Bodies   int // of Start, running
	Open     int // calls and requests
	Waiting  int // messages
}

// Add adds the counts of other ranks.
func (p *Activity) Add(q Activity) {
	p.Sent += q.Sent
	p.Received += q.Received
	p.Sleeps += q.Sleeps
	p.Balance += q.Balance
	p.Busy += q.Busy
	p.Returned += q.Returned
	p.Halted += q.Halted
	p.Asleep += q.Asleep
	p.Bodies += q.Bodies
	p.Open += q.Open
	p.Waiting += q.Waiting
}

// Activity does not disturb a rank that is at work.
func (e *Engine) Activity() Activity {
	if !e.mu.TryLock() {
		return Activity{Busy: 1}
	}
	defer e.mu.Unlock()
	p := e.counts
	p.Asleep = len(e.sleepers)
	if e.returned {
		p.Returned = 1
	}
	if e.halted {
		p.Halted = 1
	}
	rung := func() bool { return e.watchman != nil && !e.link.Arm(nil) }
	if !e.halted && (p.Asleep <= p.Bodies && !e.returned || e.woken > 0 || len(e.stalled) > 0 || rung()) {
		p.Busy = 1
	}
	return p
}

// listLimit bounds each list in a survey; a report shows even fewer.
const listLimit = 32

// messageLimit bounds the messages of a mailbox, which are small and fold well.
const messageLimit = 1024

// Snapshot describes what the rank is doing and has done.
func (e *Engine) Snapshot() diagnose.Rank {
	e.lock()
	defer e.unlock()
	rank := diagnose.Rank{
		Rank: e.rank, Returned: e.returned, Open: e.openCalls(), OpenCount: e.counts.Open,
		WaitingCount: e.counts.Waiting, TypeNames: layout.Names(),
	}
	for _, s := range e.sleepers {
		if s.context != nil && len(rank.Blocked) < listLimit {
			rank.Blocked = append(rank.Blocked, s.describe())
		}
	}
	for number, send := range e.sends.all() {
		sent := send.context.describe(&send.Record)
		sent.Number = number
		rank.Sends = append(rank.Sends, sent)
	}
	for _, c := range e.freed.all() {
		if e.contexts[(*c).id] != *c {
			(*c).survey(&rank)
		}
	}
	for _, c := range e.contexts {
		c.survey(&rank)
	}
	return rank
}

func (s *sleeper) describe() diagnose.Call {
	blocked := s.context.describe(&s.record)
	if s.request != nil && s.record.Kind == call.Wait {
		awaited := s.context.describe(&s.request.record)
		blocked.Awaited, blocked.AnyRequest = &awaited, s.any
	} else if s.record.Kind.Collective() {
		blocked.Number = s.context.history.count
	}
	return blocked
}

func (e *Engine) openCalls() (calls []diagnose.Call) {
	for r := range e.open.all() {
		if len(calls) == listLimit {
			break
		}
		open := r.context.describe(&r.record)
		open.Number = uint32(r.header.Root())
		calls = append(calls, open)
	}
	return calls
}

func (c *Context) survey(rank *diagnose.Rank) {
	if c.group != nil {
		member := diagnose.Membership{Comm: c.identify(), Freed: c.freed, Collectives: c.history.count}
		for number, rec := range c.history.all() {
			made := c.describe(rec)
			made.Number = number
			member.History = append(member.History, made)
		}
		rank.Memberships = append(rank.Memberships, member)
	}
	for _, box := range []*mailbox{&c.collective, &c.user} {
		limit := len(rank.Waiting) + messageLimit
		for m := range box.unexpected.all() {
			if len(rank.Waiting) == limit {
				break
			}
			rank.Waiting = append(rank.Waiting, m.describe())
		}
	}
}

func (c *Context) identify() diagnose.Comm {
	return diagnose.Comm{ID: c.id, Maker: c.origin.Name, MakerKind: c.origin.Kind, Hidden: c.origin.Nonblocking, Site: c.origin.Site.String(), Rank: c.rank, Size: c.group.Size()}
}

func (c *Context) describe(rec *call.Record) diagnose.Call {
	described := diagnose.Call{
		Name: rec.Name, Kind: rec.Kind, Op: rec.Op, Comm: c.identify(), Site: rec.Site.String(),
		Count: rec.Count, Agreed: rec.Agreed, Peer: rec.Peer, Tag: rec.Tag, Nonblocking: rec.Nonblocking, OneValue: rec.OneValue,
	}
	if rec.Type != nil {
		described.Type, described.Signature = rec.Type.Name, rec.Type.Signature
	}
	if rec == c.history.last() {
		for _, list := range c.round.lists {
			values := slices.Clone(list.Values)
			for i, v := range values {
				values[i] = described.Signature.Elements(v * c.round.scale)
			}
			described.Lists = append(described.Lists, call.List{Name: list.Name, Values: values})
		}
	}
	if rec.Peer < c.group.Size() {
		described.WorldPeer = c.worldRank(rec.Peer)
	}
	return described
}

func (a *arrival) describe() diagnose.Message {
	h := &a.header
	return diagnose.Message{From: int(a.source), Comm: h.Subject, Kind: h.Call, Op: h.Op, Signature: h.Type, Count: h.Count(), Root: h.Root(), Tag: h.Tag}
}

func (c *Context) clashOf(a *arrival, rec *call.Record) *diagnose.Mismatch {
	return &diagnose.Mismatch{Rank: c.e.rank, Call: c.describe(rec), Message: a.describe()}
}
