package engine

// This file describes an engine's state as plain data, for package diagnose to explain.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// mostMessages bounds the messages of a mailbox, which are small and fold well.
const mostMessages = 1024

// Snapshot describes what the rank is doing and has done.
func (e *Engine) Snapshot() diagnose.Rank {
	e.lock()
	defer e.unlock()
	for _, s := range e.services.byID {
		s.server.CatchUp()
	}
	rank := diagnose.Rank{
		Rank: e.rank, Returned: e.returned, Open: e.describeOpen(), OpenCount: e.openCalls(),
		WaitingCount: e.counts.Waiting, TypeNames: layout.Names(), Polled: e.describePolls(), Locks: e.describeLocks(),
	}
	for _, queue := range []*list[waiter]{&e.waits.joining, &e.waits.parked} {
		for w := range queue.all() {
			if w.context != nil && len(rank.Blocked) < diagnose.MostCalls {
				rank.Blocked = append(rank.Blocked, w.describe())
			}
		}
	}
	for number, send := range e.recentSends.all() {
		sent := send.context.describe(&send.Record)
		sent.Number = number
		rank.Sends = append(rank.Sends, sent)
	}
	for _, c := range e.recentFrees.all() {
		if e.contexts[(*c).id] != *c {
			(*c).addTo(&rank)
		}
	}
	for _, c := range e.contexts {
		c.addTo(&rank)
	}
	return rank
}

func (w *waiter) describe() diagnose.Call {
	blocked := w.context.describe(&w.record)
	switch {
	case w.op != nil && w.record.Kind == call.Wait:
		awaited := w.op.describe()
		blocked.Awaited, blocked.AnyRequest = &awaited, w.anyRequest
	case w.record.Kind.Collective():
		blocked.Number = w.context.lastNumber()
		w.op.addNeighbors(&blocked)
	case w.op != nil:
		blocked.Unbuffered = w.op.rendezvous().whyUnbuffered()
	}
	return blocked
}

func (e *Engine) describePolls() (calls []diagnose.Call) {
	for op := range e.operations.requests() {
		if op.waiters != nil && op.waiters.done != nil && len(calls) < diagnose.MostCalls {
			awaited := op.describe()
			calls = append(calls, diagnose.Call{Name: "Done", Kind: call.Wait, Comm: awaited.Comm, Awaited: &awaited})
		}
	}
	if e.polls.activity().Polling == 0 || e.polls.areOlderThan(&e.counts) || e.returned {
		return calls
	}
	for _, p := range e.polls.recent.all() {
		if p.op == nil || p.op.generation == p.generation && p.op.pending > 0 {
			calls = append(calls, (&waiter{context: p.context, record: p.record, op: p.op}).describe())
		}
	}
	return calls
}

func (e *Engine) describeOpen() (calls []diagnose.Call) {
	for op := range e.operations.requests() {
		if len(calls) == diagnose.MostCalls {
			break
		}
		calls = append(calls, op.describe())
	}
	return calls
}

func (op *operation) describe() diagnose.Call {
	if followed := op.firstFollowed(); followed != nil {
		return followed.describe()
	}
	described := op.context.describe(&op.record)
	described.Number, described.Lists, described.Unbuffered = op.number, op.describeLists(), op.rendezvous().whyUnbuffered()
	if op.addNeighbors(&described); op.record.Kind == call.Psend {
		described.Unready = op.own.partitioned.unready()
	}
	return described
}

// addNeighbors tells a report which ranks op waits for, if it is a sparse collective. op may be nil.
func (op *operation) addNeighbors(c *diagnose.Call) {
	// Under Strict, a neighborhood collective has barriers, and so waits for all ranks.
	if op == nil || !c.Kind.Sparse() || op.engine.Strict() && !c.Kind.OfHalo() {
		return
	}
	for r := range op.context.collective.posted.all() {
		if r.op == op {
			c.Neighbors = append(c.Neighbors, int(r.want.source))
		}
	}
	for _, entry := range op.engine.sendHandles.entries {
		if s := entry.value; s != nil && s.op == op {
			if c.Neighbors = append(c.Neighbors, s.to); s.whyUnbuffered() == diagnose.ReceiverFull {
				c.Unbuffered, c.WorldPeer = diagnose.ReceiverFull, s.to
			}
		}
	}
	slices.Sort(c.Neighbors)
	c.Neighbors = slices.Compact(c.Neighbors)
}

// whyUnbuffered may be asked of nil.
func (s *send) whyUnbuffered() diagnose.Unbuffered {
	switch {
	case s == nil:
	case s.synchronous:
		return diagnose.Synchronous
	case s.op.engine.flow.isPausedBy(s.to) && s.src.Len() <= s.op.engine.link.Route(s.to).Eager:
		return diagnose.ReceiverFull
	}
	return diagnose.LongOrStrict
}

// addTo leaves out the history of a revoked Context, whose disagreement the program knows of.
func (c *Context) addTo(rank *diagnose.Rank) {
	if c.group != nil {
		member := diagnose.Membership{Comm: c.describeComm(), Freed: c.freed}
		if c.revoked == nil {
			member.Collectives = c.lastNumber()
			for age := uint32(min(c.collectives, historySize)); age > 0; age-- {
				number := c.lastNumber() - age + 1
				made := c.describe(c.recordOf(number))
				if made.Number = number; c.inCollective || c.schedules > 0 {
					made.Lists = c.collectiveNumbered(number).describeLists()
				}
				member.History = append(member.History, made)
			}
		}
		rank.Memberships = append(rank.Memberships, member)
	}
	for _, box := range []*mailbox{&c.collective, &c.user} {
		limit := len(rank.Waiting) + mostMessages
		for m := range box.unexpected.all() {
			if len(rank.Waiting) == limit {
				break
			}
			rank.Waiting = append(rank.Waiting, describeMessage(&m.Frame))
		}
	}
}

func (c *Context) describeComm() diagnose.Comm {
	return diagnose.Comm{
		ID: c.id, Maker: c.origin.Name, MakerKind: c.origin.Kind, Hidden: c.hidden,
		Site: c.origin.Site.String(), Rank: c.rank, Size: c.group.Size(), Border: c.border, Leniency: c.Leniency(),
	}
}

func (c *Context) describe(rec *call.Record) diagnose.Call {
	described := c.describeArguments(rec)
	described.Comm, described.Site = c.describeComm(), rec.Site.String()
	return described
}

// describeArguments is describe without the source lines, which are slow to look up.
func (c *Context) describeArguments(rec *call.Record) diagnose.Call {
	described := diagnose.Call{
		Name: rec.Name, Kind: rec.Kind, Nonblocking: rec.Nonblocking, Op: rec.Op, OneValue: rec.OneValue,
		Comm:  diagnose.Comm{ID: c.id, Maker: c.origin.Name, Hidden: c.hidden, Rank: c.rank, Size: c.group.Size(), Border: c.border, Leniency: c.Leniency()},
		Count: rec.Count, Agreed: rec.Agreed, Peer: rec.Peer, Tag: rec.Tag,
	}
	if rec.Type != nil {
		described.Type, described.Signature = rec.Type.Name, rec.Type.Signature
	}
	switch {
	case rec.Kind.Collective() && uint(rec.Peer) < uint(c.group.Size()):
		described.WorldPeer = c.group.World(rec.Peer)
	case rec.Peer < c.peers.Size():
		described.WorldPeer = c.worldRank(rec.Peer)
	}
	return described
}

// describeLists copies the arguments that were given to Show. op may be nil.
func (op *operation) describeLists() (lists []call.List) {
	if op == nil || op.schedule == nil {
		return nil
	}
	s := op.schedule
	for _, list := range s.lists {
		values := slices.Clone(list.Values)
		for i, v := range values {
			values[i] = s.record.Type.Signature.Elements(v * s.countScale)
		}
		lists = append(lists, call.List{Name: list.Name, Values: values})
	}
	return lists
}
