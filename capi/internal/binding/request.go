package binding

// This file holds what a C request is beyond the core's, and the calls on one request.

import (
	"cmp"
	"sync"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A request is a transfer or a collective that goes on after its call. It is kept to 96 bytes, since a program may have a great many.
type request struct {
	core   engine.Request
	comm   *communicator
	origin origin
	held   int32 // its handle, if the program has one
	kind   requestKind
	active bool
	// mayBeFreed is set for an active receive whose buffer the program need not wait for: it has
	// no sender, has been cancelled, or has been seen done.
	mayBeFreed bool
	memory     datatype.Range // that it writes or, if none, reads

	completion *completion     // nil for most
	persistent *persistentCall // nil unless MPI_Start starts it
}

// A completion is the part of a request that needs more than its core's outcome.
type completion struct {
	// finish is what is left to do on the program's thread once core is done, such as
	// unpacking. It may be nil.
	finish      func() *mistake
	mistake     *mistake // of the outcome, once it is known
	landing     *landing // of a receive that looks at its message first
	moved       int      // bytes, to or from a file
	generalized *generalized
	sections    []*section // to copy back, whatever the outcome
}

type requestKind uint8

const (
	sendRequest requestKind = iota
	receiveRequest
	collectiveRequest
	fileRequest
	windowRequest
	flushRequest
	generalizedRequest
)

// A persistentCall is the checked arguments that each MPI_Start uses: a transfer, which may be in partitions, or a plan.
type persistentCall struct {
	transfer    transfer
	partitioned *engine.Partitioned
	plan        *plan
	private     *comm.Comm // of a collective, so that ranks may start those in any order
	sections    []*section // whose copies are its buffers

	recorded bool // so C may have started it
	freed    atomic.Bool
}

var spareRequests = sync.Pool{New: func() any { return new(request) }}

func (f *frame) newRequest(c *communicator) *request {
	r := spareRequests.Get().(*request)
	r.comm, r.origin = c, f.origin
	return r
}

func (r *request) handle() handle { return handle(r.held) }

func (r *request) String() string { return r.origin.String() }

func (r *request) needCompletion() *completion {
	if r.completion == nil {
		r.completion = new(completion)
	}
	return r.completion
}

func (r *request) publish(out ref) {
	r.held = int32(requests.add(r))
	out.setHandle(r.handle())
}

func (f *frame) persist(c *communicator, p *persistentCall, out ref) {
	out.need(out.name)
	r := f.newRequest(c)
	r.persistent = p
	c.users.Add(1)
	r.publish(out)
}

// waiting is the record of a call that waits for requests.
func (f *frame) waiting() *call.Record {
	f.rec.Kind = call.Wait
	return &f.rec
}

// wait waits for r, and gives its status. It notes r's mistake, if any, and may be repeated.
func (r *request) wait(rec *call.Record, out statuses) {
	status, err := r.core.Wait(rec)
	if err != nil {
		r.needCompletion().mistake = mistakeOf(err)
	}
	c := r.completion
	if err == nil && c != nil && c.finish != nil {
		c.finish, c.mistake = nil, c.finish()
	}
	if c != nil && c.sections != nil {
		finishSections(c.sections, r.persistent != nil)
		c.sections = nil
	}
	switch {
	case r.kind == fileRequest:
		out.setMoved(c.moved)
	case r.kind == generalizedRequest:
		c.mistake = c.generalized.query(out)
	case r.kind != receiveRequest || r.core.Cancelled():
		out.set(emptyStatus, r.core.Cancelled())
	case c != nil && c.landing != nil && c.landing.truncated:
		status.Count = c.landing.size()
		out.set(status, false)
	default:
		out.setFrom(r.comm, status)
	}
}

// test reports whether wait would return at once, after making some progress.
func (r *request) test(rec *call.Record) bool {
	_, done, _ := r.core.Test(rec) // wait gets the same error
	return done
}

// retire makes a request that has been waited for inactive, or frees it, and returns its mistake.
func (r *request) retire() (m *mistake) {
	if r.completion != nil {
		m = r.completion.mistake
	}
	if r.kind == generalizedRequest {
		m = cmp.Or(m, r.completion.generalized.free())
	}
	if r.persistent != nil {
		r.core, r.active, r.completion = engine.Request{}, false, nil
		return m
	}
	if r.held != 0 {
		requests.remove(r.handle())
	}
	*r = request{}
	spareRequests.Put(r)
	return m
}

// activeAt is the request that an argument holds, or nil if it is null or inactive.
func activeAt(at ref) *request { return activeRequest(at.handle(), at.name) }

func activeRequest(h handle, name string) *request {
	if needRunning(); h == MPI_REQUEST_NULL {
		return nil
	}
	r := requests.find(h)
	if r == nil {
		panic(wrong(MPI_ERR_REQUEST, "%s holds a handle that is no request: it was never set, or is a copy of one that is done", name).
			advise("Set the requests that a rank does not start to MPI_REQUEST_NULL, and count only those that it has."))
	}
	if !r.active {
		return nil
	}
	return r
}

// complete waits for the request that an argument holds, and retires it. If it has a
// mistake, f.comm is its communicator afterwards.
func (f *frame) complete(at ref, out statuses) *mistake {
	r := activeAt(at)
	if r == nil || f.peeks {
		f.peek(r, out)
		return nil
	}
	before := f.comm
	f.comm = r.comm
	r.wait(f.waiting(), out)
	if r.persistent == nil {
		at.setHandle(MPI_REQUEST_NULL)
	}
	if c := r.completion; c == nil || c.mistake == nil {
		f.comm = before
	} else {
		c.mistake = c.mistake.in(r)
	}
	return r.retire()
}

// peek gives the status of a request that is ready, and leaves it active.
func (f *frame) peek(r *request, out statuses) {
	if r == nil {
		out.setEmpty()
		return
	}
	r.wait(f.waiting(), out)
	if r.mayBeFreed = true; r.kind == generalizedRequest {
		r.completion.mistake.raise()
	}
}

// test is r.test, where nil is done.
func (f *frame) test(r *request) bool {
	if r == nil {
		return true
	}
	f.comm = r.comm
	return r.test(f.waiting())
}

func (f *frame) Wait(at ref, out statuses) {
	f.recorder.recordWait(at, 1, out)
	f.complete(at, out).raise()
}

func (f *frame) Test(at, flag ref, out statuses) {
	done := f.test(activeAt(at))
	if flag.setFlag(done); done {
		f.Wait(at, out)
	}
}

func (f *frame) RequestGetStatus(h handle, flag ref, out statuses) {
	r := activeRequest(h, "request")
	done := f.test(r)
	if flag.setFlag(done); done {
		f.peek(r, out)
	}
}

func (f *frame) requestAt(at ref) *request {
	needRunning()
	r := requests.get(at.handle(), at.name)
	f.comm = r.comm
	return r
}

// startableAt is the inactive persistent request that an argument holds.
func (f *frame) startableAt(at ref) *request {
	r := f.requestAt(at)
	if r.persistent == nil {
		panic(wrong(MPI_ERR_REQUEST, "the request of the %v is not persistent", r).
			advise("That call has started it. Only the request of a call whose name ends in _init needs a start."))
	}
	if r.active {
		panic(wrong(MPI_ERR_REQUEST, "the request of the %v is under way already", r).
			advise("Start it again only after MPI_Wait or MPI_Test has shown it done."))
	}
	return r
}

func (f *frame) Start(at ref) {
	r := f.startableAt(at)
	f.recorder.recordStart(at, r)
	rec := r.origin.record()
	rec.SpanID = f.rec.SpanID
	for _, s := range r.persistent.sections {
		s.copyIn()
	}
	switch p := r.persistent; {
	case p.partitioned != nil:
		p.partitioned.Start(&r.core, rec.SpanID)
		r.kind, r.active = p.transfer.requestKind(), true
		r.use(p.transfer.bounds())
	case p.plan == nil:
		r.startTransfer(&rec, &p.transfer)
	default:
		p.private.SetErrorPolicy(r.comm.errhandler.Load().policy())
		r.startCollective(p.private, &rec, p.plan)
	}
	r.copyOutWhenDone(r.persistent.sections)
}

// Startall starts none if one cannot be started.
func (f *frame) Startall(n int, array ref) {
	first := int(f.crossing.Replayed)
	for i := first; i < count("count", n); i++ {
		f.startableAt(array.index(i))
	}
	for i := first; i < n; i++ {
		f.Start(array.index(i))
	}
}

// Cancel leaves a collective, an access to a file or a window, and a message that has been buffered, as it is.
func (f *frame) Cancel(at ref) {
	switch r := f.requestAt(at); {
	case !r.active:
	case r.isPartitioned():
		panic(r.mustFinish("cancelled"))
	case r.kind == generalizedRequest:
		r.completion.generalized.cancel().raise()
	case r.kind == receiveRequest:
		r.core.CancelReceive(&f.rec)
		r.mayBeFreed = true
	case r.kind == sendRequest:
		r.core.CancelSend()
	}
}

func (f *frame) RequestFree(at ref) {
	r := f.requestAt(at)
	switch {
	case r.kind == fileRequest: // whose error nothing else would show
		f.complete(at, MPI_STATUS_IGNORE).raise()
		return
	case r.kind == generalizedRequest:
		at.setHandle(MPI_REQUEST_NULL)
		f.advanceGeneralized(r, generalizedFreed)
		return
	case r.active && r.isPartitioned():
		panic(r.mustFinish("freed"))
	case r.writesSection() && f.test(r):
		r.wait(f.waiting(), MPI_STATUS_IGNORE)
	case r.writesSection():
		panic(wrong(MPI_ERR_REQUEST, "the request is that of the %v, whose array section gets its data only when the request is seen done", r).of(fault.ErrUsage).
			advise("Finish it with MPI_Wait or MPI_Test, or give a contiguous array."))
	case strict && r.active && r.kind == receiveRequest && !r.mayBeFreed:
		panic(wrong(MPI_ERR_REQUEST, "the request is that of the %v, which is pending, so nothing would show when its buffer is written", r).of(fault.ErrUsage).
			advise("Finish it with MPI_Wait or MPI_Test. If the message is no longer wanted, call MPI_Cancel first."))
	}
	requests.remove(r.handle())
	at.setHandle(MPI_REQUEST_NULL)
	if r.active {
		r.core.Detach()
		detached.with(func(d *detachedRequests) { d.add(&f.rec, r) })
	}
	if r.isPartitioned() {
		r.persistent.partitioned.Close()
	}
	if r.persistent != nil {
		r.persistent.freed.Store(true)
		r.persistent.private.Free(&f.rec)
		r.comm.release(&f.rec)
	}
}
