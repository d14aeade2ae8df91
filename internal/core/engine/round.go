package engine

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Round is the messages of one collective, between Begin and End. Each
// carries the call's signature, and goes to the next receive from its sender
// whatever that expects; so ranks that disagree find out, whichever algorithms
// they chose.
//
// Errors stick: once there is one, the methods do nothing, and End returns it.
// An algorithm asks Failed only before it relies on what it received.
type Round struct {
	*Context
	active    bool
	part      role
	signature transport.Header
	latch     latch
	last      heldReceive
	lists     []call.List
	// scale turns the caller's counts into those of the signature and of reports.
	// It is 1 unless the ranks have both languages, which count bytes.
	scale int
}

// Round is the Round that c uses for each of its collectives.
func (c *Context) Round() *Round { return &c.round }

// Begin starts a collective. Unless it returns an error, the caller calls End.
func (r *Round) Begin(rec *call.Record) error {
	if err := r.enter(rec); err != nil {
		return err
	}
	if r.active {
		defer r.e.unlock()
		return r.refuse(rec, diagnose.ConcurrentCollectives(r.record()))
	}
	r.active = true
	r.begun++
	r.e.counts.Open++
	*r.history.next() = *rec
	if r.scale = 1; r.mixed {
		r.scale, rec = rec.Type.Size, r.record()
		recordAcross(rec)
	}
	h := &r.signature
	h.Subject, h.Type, h.Tag, h.Call, h.Op = r.id, rec.Type.Signature, r.history.count, rec.Kind, rec.Op
	h.SetRootCount(rec.Peer, rec.Agreed)
	return nil
}

// End finishes the collective.
func (r *Round) End() error {
	e := r.e
	r.Wait()
	e.keepUp()
	r.active = false
	e.counts.Open--
	for _, m := range r.collective.unexpected.oldest {
		r.checkEarly(&m.arrival)
	}
	var err error
	if e.halted {
		err = e.outcome(r.record(), errand{context: r.Context}, max(r.part, witness))
	} else if r.freed {
		r.forgetIfDone()
	}
	r.last.dst, r.last.operand = layout.Buffer{}, layout.Buffer{} // for the collector
	if len(r.lists) > 0 {
		clear(r.lists)
		r.lists = r.lists[:0]
	}
	e.unlock()
	return err
}

// Show lets a report give an argument that went into the call's Digest.
func (r *Round) Show(name string, values []int) {
	r.lists = append(r.lists, call.List{Name: name, Values: values})
}

func (r *Round) record() *call.Record { return r.history.last() }

// Failed reports whether the job is ending.
func (r *Round) Failed() bool { return r.e.halted }

// Fail ends the job over a mistake in this collective.
func (r *Round) Fail(p *fault.Problem) { r.Abort(r.explain(r.record(), p)) }

// Abort ends the job with an error that this collective met.
func (r *Round) Abort(cause error) {
	r.part = culprit
	r.e.halt(Failure{Cause: cause})
}

// Offspring is the id of a communicator that this collective makes, the same on
// all ranks that give the same color.
func (r *Round) Offspring(color int) uint64 {
	return call.Mix(call.Mix(r.id, r.begun), uint64(color))
}

// SetCount signs the next messages of a pairwise collective with their own length.
func (r *Round) SetCount(count int) {
	if !agreesOnDigest(r.signature.Call) {
		count *= r.scale
	}
	r.signature.SetRootCount(r.signature.Root(), count)
}

// Send starts to send src to a rank.
func (r *Round) Send(to int, src layout.Buffer) {
	e, to := r.e, r.group.World(to)
	if !e.halted && !e.sendAtOnce(to, &r.signature, src) {
		q := r.request()
		q.src = src
		e.send(q, to, true)
	}
}

// Recv starts to receive exactly dst from a rank.
func (r *Round) Recv(from int, dst layout.Buffer) { r.Fold(from, dst, nil, layout.Buffer{}, false) }

// Fold is a Recv that combines the message with operand as it comes. k must be
// of a built-in Op, whose elements no chunk splits.
func (r *Round) Fold(from int, dst layout.Buffer, k *kernel.Kernel, operand layout.Buffer, incomingFirst bool) {
	last := &r.last
	if last.held && !r.e.halted {
		r.postHeld()
	}
	last.dst, last.kernel, last.operand, last.incomingFirst = dst, k, operand, incomingFirst
	last.held, last.from, last.shape = true, r.group.World(from), r.signature.RootCount
}

func (r *Round) request() *Request {
	q := r.e.requests.get()
	q.context, q.header, q.latch = r.Context, r.signature, &r.latch
	r.latch.pending++
	return q
}

// Idle reports whether all that was started is done.
func (r *Round) Idle() bool { return r.latch.pending == 0 && !r.last.held }

// Wait waits until the Round is Idle or the job has ended. Either way, no rank
// touches its buffers afterwards.
func (r *Round) Wait() {
	if !r.Idle() {
		r.wait()
	}
}

func (r *Round) wait() {
	if r.last.held && !r.e.halted {
		r.catch()
	}
	if !r.Idle() {
		r.e.await(r.Idle, r.record(), errand{context: r.Context, latch: &r.latch})
	}
}

// expects reports whether a message is the one that a collective's receive is for.
func (r *Request) expects(a *arrival) bool {
	return a.size == r.dst.Len() && a.header.RootCount == r.header.RootCount && a.signedLike(&r.header)
}

func (a *arrival) signedLike(want *transport.Header) bool {
	got := &a.header
	return got.Tag == want.Tag && got.Call == want.Call && got.Op == want.Op && got.Root() == want.Root() &&
		(got.Type.Matches(want.Type) || a.size == 0 && got.Count() == 0)
}

// checkEarly looks at a message that no receive has asked for. That is in order
// if it is for a later collective, or fits the present one.
func (r *Round) checkEarly(a *arrival) {
	switch ahead := int32(a.header.Tag - r.history.count); {
	case ahead > 0 || r.group == nil:
	case ahead == 0 && r.active && a.signedLike(&r.signature) && (a.header.Call.Pairwise() || a.header.RootCount == r.signature.RootCount):
	default:
		r.clash(a, &r.signature)
	}
}

func (r *Round) clash(a *arrival, want *transport.Header) {
	if !r.e.halted {
		clash := r.clashOf(a, r.record())
		clash.Call.Number, clash.WantedCount = r.history.count, want.Count()
		r.e.halt(Failure{Mismatch: clash})
	}
}
