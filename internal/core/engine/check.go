package engine

// This file checks each message against the call that it meets.
//
// Every message of a collective has the call's number, kind, form, root, Op, type and
// length in its header. That of a blocking one matches the next blocking receive from its
// sender, whatever that expects, and that of a nonblocking one matches by its number.
// So ranks that disagree find out, whichever algorithms they chose. A Halo's messages match as
// blocking ones do in either form, which is safe because its calls post all their receives at once.

import (
	"math"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// collectiveTag is the tag in the envelope of a collective's message.
func collectiveTag(h *transport.Header) int32 {
	switch {
	case h.Frame == parcelFrame:
		return parcelTag(h.Count())
	case h.Nonblocking:
		return int32(h.Tag & math.MaxInt32)
	}
	return -1
}

// checkUserMessage reports whether r is to take the bytes of the message that it matched.
// If anything is wrong with that, r's operation fails.
func (r *receive) checkUserMessage(f *transport.Frame) bool {
	op, m, c, element := r.op, r.op.own, r.op.context, r.op.record.Type
	m.status, m.bytes, op.number = c.statusOf(f, &op.record).pack(), sizeOf(f), uint32(f.Header.Root())
	if c.mixed && c.engine.crosses(f.From) {
		if element = element.Across(); !op.countAcross(f) {
			return false
		}
	}
	if !f.Header.Type.Same(element.Signature) && !holds(f, element) && !op.toleratesType(f) {
		op.failOver(f)
		return false
	}
	if m.allocate != nil {
		r.dst, m.filled = m.allocate(int(m.status.source), m.bytes)
	}
	if m.bytes > r.dst.Len() {
		// If the job goes on, as only that of a C call can, dst gets what fits.
		op.failOver(f)
		m.status.count, m.bytes = r.dst.Len(), r.dst.Len()
		return !c.engine.halted
	}
	return m.checks.pairs == nil || r.checkPairs()
}

func (c *Context) statusOf(f *transport.Frame, rec *call.Record) Status {
	status := Status{Source: c.peers.Rank(f.From), Tag: int(f.Header.Tag), Count: f.Header.Count()}
	if rec.Site.InC() {
		status.Count = sizeOf(f)
	}
	return status
}

// holds reports whether a user's message holds elements of type t.
func holds(f *transport.Frame, t *layout.Type) bool {
	got, size := f.Header.Type, sizeOf(f)
	return got.Matches(t.Signature) || size == 0 || t.Prefix != nil && got.Matches(t.Prefix(size))
}

// failOver fails a user's receive over a message that does not fit it.
func (op *operation) failOver(f *transport.Frame) {
	c := op.context
	m := c.mismatchOf(f, &op.record)
	m.Call.Comm.Leniency = c.engine.leniencyWith(f.From)
	if t := op.record.Type; c.engine.crosses(f.From) {
		m.Call.Signature = t.Across().Signature.CountedAs(t.Signature)
	}
	if c.errorPolicy == ReturnErrors {
		op.fail(m.Local())
		return
	}
	op.atFault = true
	c.engine.halt(Failure{Mismatch: m})
}

// checkCollectiveMessage is checkUserMessage for a collective, whose messages must be just as expected.
func (r *receive) checkCollectiveMessage(f *transport.Frame) bool {
	op, rec := r.op, r.op.callRecord()
	if isExpected(f, rec, op.number, r.rootCount, r.dst.Len()) {
		return true
	}
	expected := transport.Header{RootCount: r.rootCount}
	if op.context.mayTolerate(f, rec, op.number) && rec.Kind.Tolerates(sizeOf(f), r.dst.Len()) {
		op.context.warn(f, rec, expected.Count())
		return true
	}
	op.context.failCollective(f, op.number, rec, expected.Count())
	return false
}

// isExpected reports whether a message is the one that a collective's receive is for.
func isExpected(f *transport.Frame, rec *call.Record, number uint32, rootCount uint64, size int) bool {
	return sizeOf(f) == size && f.Header.RootCount == rootCount && belongsTo(f, rec, number)
}

// belongsTo reports whether a message is one of the collective with that record and number.
// It does not compare their lengths.
func belongsTo(f *transport.Frame, rec *call.Record, number uint32) bool {
	return isOfCall(f, rec, number) && hasTypeOf(f, rec)
}

func isOfCall(f *transport.Frame, rec *call.Record, number uint32) bool {
	h := f.Header
	return h.Tag == number && h.Call == rec.Kind && (h.Nonblocking == rec.Nonblocking || rec.Kind.OfHalo()) &&
		(h.Op == rec.Op && h.Root() == rec.Peer || h.Root() == anyRoot)
}

// anyRoot is in the header of a message that matches whatever the root and the Op.
const anyRoot = transport.MaxRanks - 1

func hasTypeOf(f *transport.Frame, rec *call.Record) bool {
	return f.Header.Type.Matches(rec.Type.Signature) || sizeOf(f) == 0 && f.Header.Count() == 0
}

// checkUnexpected looks at a collective's message that no receive has asked for. That is
// in order if it is for a later collective, or fits one that may be in progress. Ranks
// that disagree may never post the receives that would show it.
func (c *Context) checkUnexpected(f *transport.Frame) {
	number := f.Header.Tag
	age := int32(c.lastNumber() - number)
	switch {
	case age < 0 || c.group == nil:
	case age == 0 && c.inCollective, f.Header.Nonblocking && age < historySize:
		rec := c.recordOf(number)
		wanted := rec.Agreed
		if rec.Kind.Pairwise() || f.Header.Frame == parcelFrame || c.border > 0 { // only its receive knows the length
			wanted = f.Header.Count()
		}
		if (!belongsTo(f, rec, number) || f.Header.Count() != wanted) && !c.mayTolerate(f, rec, number) {
			c.failCollective(f, number, rec, wanted)
		}
	case f.Header.Nonblocking: // its call is no longer in the history, so its receive will check it
	default:
		last := c.recordOf(c.lastNumber())
		c.failCollective(f, c.lastNumber(), last, last.Agreed)
	}
}

// checkOldestUnexpected is checkUnexpected for messages that came before their collective began.
func (c *Context) checkOldestUnexpected() {
	const most = 16 // so that a call's cost does not grow with how far other ranks are ahead
	for n, i := c.collective.unexpected.first, 0; n != nil && i < most; n, i = n.next, i+1 {
		if c.checkUnexpected(&n.item.Frame); c.revoked != nil { // which has emptied the queue
			return
		}
	}
}

func describeMessage(f *transport.Frame) diagnose.Message {
	h := f.Header
	m := diagnose.Message{
		From: f.From, Comm: h.Subject, Kind: h.Call, Nonblocking: h.Nonblocking, Op: h.Op, Signature: h.Type,
		Count: h.Count(), Root: h.Root(), Tag: h.Tag,
	}
	if h.Call.Collective() && m.Root == anyRoot {
		m.Root = call.NoRank
	}
	return m
}
