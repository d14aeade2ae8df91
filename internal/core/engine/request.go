package engine

import (
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Status describes a message that was received or probed.
type Status struct{ Source, Tag, Count, Bytes int }

var noStatus = Status{Source: call.NoRank, Tag: call.AnyTag}

// A Request is a send, a receive or a background body in progress.
type Request struct {
	context *Context
	// header is what a send says, or what a collective's receive expects.
	header transport.Header
	// latch opens when the request is done: its own, or its Round's.
	latch *latch
	own   latch

	// The other end, once there is one.
	peer       int
	peerHandle uint64
	size       int // of the message, in bytes
	moved      int

	// A send's.
	src    layout.Buffer
	offer  [offerSize]byte
	shared *sharedCopy

	// A receive's.
	delivery
	wants    envelope
	grow     func(size int) layout.Buffer // makes dst, if the length is not known
	then     func()                       // runs when dst is full
	order    uint64
	inPosted node[*Request]

	// The rest is only for a user's own calls.
	record      call.Record
	status      Status
	err         error
	checksum    uint32
	serial      uint32 // of a receive's message, among its sender's
	seen        bool   // the program knows the outcome
	blamed      bool   // for the job's end
	synchronous bool
	inOpen      node[*Request]
	body        *body
}

// A delivery says what becomes of the bytes of a message.
type delivery struct {
	dst layout.Buffer
	// With a kernel, dst gets the bytes combined with those of operand.
	kernel        *kernel.Kernel
	operand       layout.Buffer
	incomingFirst bool
}

// put delivers the piece of a message that starts at the given offset.
func (d *delivery) put(offset int, piece layout.Buffer) {
	end := offset + piece.Len()
	part := delivery{dst: d.dst.Part(offset, end), kernel: d.kernel, incomingFirst: d.incomingFirst}
	if d.kernel != nil {
		part.operand = d.operand.Part(offset, end)
	}
	part.putAll(piece)
}

func (d *delivery) putAll(message layout.Buffer) {
	switch {
	case d.kernel == nil:
		layout.Copy(d.dst, message)
	case d.incomingFirst:
		layout.Combine(d.kernel, d.dst, message, d.operand)
	default:
		layout.Combine(d.kernel, d.dst, d.operand, message)
	}
}

// begin readies r for a user's call.
func (r *Request) begin(c *Context, rec *call.Record) {
	r.context, r.record = c, *rec
	r.latch, r.own.pending = &r.own, 1
	c.e.counts.Open++
}

func (r *Request) done() bool { return r.own.pending == 0 }

// finish notes that r's bytes have moved.
func (e *Engine) finish(r *Request) {
	l := r.latch
	r.shared.forget()
	if l != &r.own {
		r.src, r.delivery = layout.Buffer{}, delivery{}
		e.requests.put(r)
	} else if r.then != nil {
		r.then()
	}
	if l.pending--; l.pending == 0 {
		e.finished++
		if len(e.sleepers) > 0 {
			e.wake(l.sleeper)
			e.stir()
		}
	}
}

// collect gives the program the outcome of r, which is done or never will be.
func (r *Request) collect(rec *call.Record, why errand, part role) (Status, error) {
	if r.seen {
		return r.status, r.err
	}
	e := r.context.e
	if r.done() && e.Strict() {
		r.releaseBuffer()
	}
	if !r.done() || r.blamed {
		if r.blamed {
			part = culprit
		}
		err := e.outcome(rec, why, part)
		if r.body != nil {
			err = r.body.outcome(e, err)
		}
		if r.seen { // by another goroutine, in the meantime
			return r.status, r.err
		}
		r.status, r.err = Status{}, err
	}
	if r.context.Trace != nil {
		r.traceReceipt(rec)
	}
	r.markSeen()
	return r.status, r.err
}

func (r *Request) markSeen() {
	e := r.context.e
	r.seen = true
	e.counts.Open--
	if r.inOpen.item != nil {
		e.open.remove(&r.inOpen)
	}
}

// await waits for the request of a blocking call, and gives it back to the pool.
func (r *Request) await(rec *call.Record) (Status, error) {
	e, why := r.context.e, errand{context: r.context, latch: &r.own}
	e.await(r.done, rec, why)
	status, err := r.collect(rec, why, witness)
	if err == nil {
		r.src, r.dst, r.grow, r.seen = layout.Buffer{}, layout.Buffer{}, nil, false
		e.requests.put(r)
	}
	return status, err
}

// Refused makes r a request that failed before it began.
func (r *Request) Refused(err error) { r.seen, r.err = true, err }

// Engine is the Engine that serves r, or nil if r never began.
func (r *Request) Engine() *Engine {
	if r.context == nil {
		return nil
	}
	return r.context.e
}

// Refuse ends the job over a call that was given r.
func (r *Request) Refuse(rec *call.Record, p *fault.Problem) error { return r.context.Refuse(rec, p) }

// Wait waits until r is done.
func (r *Request) Wait(rec *call.Record) (Status, error) {
	e := r.Engine()
	if e == nil {
		return r.status, r.err
	}
	if ch := r.context.Trace; ch != nil {
		defer ch.Await(rec, &r.record).End()
	}
	e.lock()
	defer e.unlock()
	why, part := errand{context: r.context, request: r, latch: &r.own}, e.present()
	e.await(func() bool { return r.done() || r.seen }, rec, why)
	return r.collect(rec, why, part)
}

// Test is Wait if r is done or has failed.
func (r *Request) Test(rec *call.Record) (Status, bool, error) {
	e := r.Engine()
	if e == nil {
		return r.status, true, r.err
	}
	if ch := r.context.Trace; ch != nil {
		defer ch.Await(rec, &r.record).End()
	}
	e.lock()
	defer e.unlock()
	part := e.present()
	e.poll(r.done)
	if !r.done() && !e.halted {
		return Status{}, false, nil
	}
	status, err := r.collect(rec, errand{context: r.context, request: r}, part)
	return status, true, err
}

// WaitAny waits for one of n requests of e, which at gives, and returns its index.
// It passes over nil, and returns -1 if that is all. e is nil if none ever began.
func (e *Engine) WaitAny(rec *call.Record, n int, at func(int) *Request) (int, Status, error) {
	first := func(ok func(*Request) bool) int {
		for i := range n {
			if r := at(i); r != nil && ok(r) {
				return i
			}
		}
		return -1
	}
	if i := first(func(r *Request) bool { return r.context == nil }); i >= 0 {
		return i, Status{}, at(i).err
	}
	some := first(func(*Request) bool { return true })
	if some < 0 {
		return -1, Status{}, nil
	}
	if ch := at(some).context.Trace; ch != nil {
		defer ch.Begin(rec).End()
	}
	e.lock()
	defer e.unlock()
	why, part := errand{context: at(some).context, request: at(some)}, e.present()
	found, searched := -1, e.finished-1
	e.await(func() bool {
		if searched != e.finished || e.halted {
			searched = e.finished
			found = first(func(r *Request) bool { return r.done() || r.blamed })
		}
		return found >= 0
	}, rec, why)
	found = max(found, some)
	status, err := at(found).collect(rec, why, part)
	return found, status, err
}

// Cancel withdraws r if it is a receive that no message has matched.
func (r *Request) Cancel() bool {
	e := r.Engine()
	if e == nil {
		return false
	}
	e.lock()
	defer e.unlock()
	if r.seen || !r.context.user.posted.withdraw(r) {
		return false
	}
	if e.Strict() {
		r.releaseBuffer()
	}
	r.status = noStatus
	e.finish(r)
	r.markSeen()
	r.context.forgetIfDone()
	return true
}
