package engine

// This file checks each message against the call that it meets.
//
// Every message of a collective has the call's number, kind, form, root, Op, type and
// length in its header. That of a blocking one matches the next blocking receive from its
// sender, whatever that expects, and that of a nonblocking one matches by its number.
// So ranks that disagree find out, whichever algorithms they chose.

import (
	"math"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// collectiveTag is the tag in the envelope of a collective's message.
func collectiveTag(h *transport.Header) int32 {
	if !h.Nonblocking {
		return -1
	}
	return int32(h.Tag & math.MaxInt32)
}

// check reports whether r is to take the bytes of the message that it matched. If
// anything is wrong with that, r's operation fails.
func (r *receive) check(a *arrival) bool {
	op, rec := r.op, r.op.callRecord()
	if !rec.Kind.Collective() {
		return r.checkUserMessage(a)
	}
	if a.size == r.dst.Len() && a.header.RootCount == r.rootCount && a.isFrom(rec, op.number) {
		return true
	}
	expected := transport.Header{RootCount: r.rootCount}
	op.context.failCollective(a, op.number, rec, expected.Count())
	return false
}

func (r *receive) checkUserMessage(a *arrival) bool {
	op, c, element := r.op, r.op.context, r.op.record.Type
	op.status, op.number = c.statusOf(a), uint32(a.header.Root())
	if c.mixed && c.engine.crosses(int(a.source)) {
		if element = element.Across(); !op.countAcross(a) {
			return false
		}
	}
	if !a.holds(element) {
		op.failOver(a)
		return false
	}
	if r.allocate != nil {
		r.dst, r.filled = r.allocate(op.status)
	}
	if a.size > r.dst.Len() {
		// If the job goes on, dst gets what fits, as the standard says.
		op.failOver(a)
		op.status.Bytes = r.dst.Len()
		return !c.engine.halted
	}
	return true
}

func (c *Context) statusOf(a *arrival) Status {
	return Status{Source: c.group.Rank(int(a.source)), Tag: int(a.tag), Count: a.header.Count(), Bytes: a.size}
}

// holds reports whether a user's message holds elements of type t.
func (a *arrival) holds(t *layout.Type) bool {
	return a.header.Type.Matches(t.Signature) || a.size == 0 || t.Prefix != nil && a.header.Type.Matches(t.Prefix(a.size))
}

// failOver fails a user's receive over a message that does not fit it.
func (op *operation) failOver(a *arrival) {
	c := op.context
	m := c.mismatchOf(a, &op.record)
	if t := op.record.Type; c.engine.crosses(int(a.source)) {
		m.Call.Signature = t.Across().Signature.CountedAs(t.Signature)
	}
	if c.errorPolicy == ReturnErrors {
		op.fail(m.Local())
		return
	}
	op.atFault = true
	c.engine.halt(Failure{Mismatch: m})
}

// isFrom reports whether a message belongs to the collective with that record and number.
// It does not compare their lengths.
func (a *arrival) isFrom(rec *call.Record, number uint32) bool {
	h := &a.header
	return h.Tag == number && h.Call == rec.Kind && h.Op == rec.Op && h.Nonblocking == rec.Nonblocking && h.Root() == rec.Peer &&
		(h.Type.Matches(rec.Type.Signature) || a.size == 0 && h.Count() == 0)
}

// checkUnexpected looks at a collective's message that no receive has asked for. That is
// in order if it is for a later collective, or fits one that may be in progress. Ranks
// that disagree may never post the receives that would show it.
func (c *Context) checkUnexpected(a *arrival) {
	number := a.header.Tag
	age := int32(c.history.count - number)
	switch {
	case age < 0 || c.group == nil:
	case age == 0 && c.inCollective, a.header.Nonblocking && age < ringSize:
		if rec := c.history.at(number); !a.isFrom(rec, number) || !rec.Kind.Pairwise() && a.header.Count() != rec.Agreed {
			c.failCollective(a, number, rec, rec.Agreed)
		}
	case a.header.Nonblocking: // its call is no longer in the history, so its receive will check it
	default:
		last := c.history.at(c.history.count)
		c.failCollective(a, c.history.count, last, last.Agreed)
	}
}

// checkOldestUnexpected is checkUnexpected for messages that came before their collective began.
func (c *Context) checkOldestUnexpected() {
	const most = 16 // so that a call's cost does not grow with how far other ranks are ahead
	for n, i := c.collective.unexpected.first, 0; n != nil && i < most && c.revoked == nil; i++ {
		a := n.item.arrival // a copy, as a failure empties the queue
		n = n.next
		c.checkUnexpected(&a)
	}
}

func (a *arrival) describe() diagnose.Message {
	h := &a.header
	return diagnose.Message{
		From: int(a.source), Comm: h.Subject, Kind: h.Call, Nonblocking: h.Nonblocking, Op: h.Op, Signature: h.Type,
		Count: h.Count(), Root: h.Root(), Tag: h.Tag,
	}
}
