package binding

import (
	"sync"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A request is a transfer or a collective that goes on after its call.
type request struct {
	core   engine.Request
	comm   *communicator
	rec    call.Record
	handle handle

	transfer transfer
	plan     *plan
	private  *comm.Comm // of a persistent collective, so that ranks may start those in any order

	persistent, active, cancelled bool
	status                        engine.Status
	mistake                       *mistake // of a wary receive
	spill                         []byte   // what fits of a message that was too long
	charge                        int      // on the attached buffer
}

var spareRequests = sync.Pool{New: func() any { return new(request) }}

func (f *frame) spareRequest(c *communicator) *request {
	r := spareRequests.Get().(*request)
	r.comm, r.rec = c, f.rec
	return r
}

func (r *request) publish(out ref) *request {
	out.need(out.name)
	r.handle = requests.add(r)
	out.setHandle(r.handle)
	return r
}

func (f *frame) newRequest(c *communicator, out ref) *request { return f.spareRequest(c).publish(out) }

func (f *frame) persist(c *communicator, out ref) *request {
	r := f.newRequest(c, out)
	r.persistent = true
	c.users.Add(1)
	return r
}

func (r *request) begin() {
	if r.plan != nil {
		r.startPlan()
	} else {
		r.start()
	}
	r.active = true
}

// waiting is the record of a call that waits for requests.
func (f *frame) waiting() *call.Record {
	f.rec.Kind = call.Wait
	return &f.rec
}

func (r *request) wait(rec *call.Record) {
	status, err := r.core.Wait(rec)
	check(err)
	if r.transfer.mode == receiving {
		r.status = status
	}
}

// test reports whether wait would return at once, after making some progress.
func (r *request) test(rec *call.Record) bool {
	_, done, err := r.core.Test(rec)
	check(err)
	return done
}

// describe gives the status of r, which has been waited for.
func (r *request) describe(out statuses) {
	if r.transfer.mode != receiving || r.cancelled {
		out.set(emptyStatus, r.cancelled)
		return
	}
	if r.spill != nil {
		layout.Copy(r.transfer.memory(), layout.Slice(r.spill))
		r.status.Bytes = len(r.spill)
		out.set(r.status, false)
		return
	}
	out.setFrom(r.comm, r.status)
}

// conclude is describe, after which r is gone or inactive. It returns r's mistake, if any.
func (r *request) conclude(out statuses) *mistake {
	r.describe(out)
	m := r.mistake
	if r.persistent {
		r.core, r.active, r.cancelled, r.mistake, r.spill = engine.Request{}, false, false, nil, nil
		return m
	}
	if r.handle != 0 {
		requests.remove(r.handle)
	}
	*r = request{}
	spareRequests.Put(r)
	return m
}

func (m *mistake) raise() {
	if m != nil {
		panic(m)
	}
}

// activeAt is the request that an argument holds, or nil if it is null or inactive.
func activeAt(at ref) *request { return activeRequest(at.handle(), at.name) }

func activeRequest(h handle, name string) *request {
	if needRunning(); h == MPI_REQUEST_NULL {
		return nil
	}
	r := requests.find(h)
	if r == nil {
		panic(wrong(MPI_ERR_REQUEST, "%s holds no request: it was never set, or is a copy of one that is done", name).
			advise("Set the requests that a rank does not start to MPI_REQUEST_NULL, and count only those that it has."))
	}
	if !r.active {
		return nil
	}
	return r
}

// finish waits for the request that an argument holds, and concludes it.
func (f *frame) finish(at ref, out statuses) *mistake {
	r := activeAt(at)
	if r == nil || f.peeks {
		f.peek(r, out)
		return nil
	}
	blamed := f.comm
	f.comm = r.comm
	r.wait(f.waiting())
	if !r.persistent {
		at.setHandle(MPI_REQUEST_NULL)
	}
	if r.mistake == nil {
		f.comm = blamed
	} else {
		r.mistake.What += ", in the " + r.rec.Name + placeOf(&r.rec)
	}
	return r.conclude(out)
}

// ready reports whether finish would return at once. If asked, it makes progress first.
func (f *frame) ready(r *request, progress bool) bool {
	if r == nil {
		return true
	}
	if f.comm = r.comm; progress {
		return r.test(f.waiting())
	}
	return r.core.Done()
}

// finishEach finishes the requests at the given indexes, into statuses side by side.
func (f *frame) finishEach(array ref, n int, index func(int) int, out statuses) {
	var first *mistake
	var blamed *communicator
	for i := range n {
		m := f.finish(array.index(index(i)), out.index(i))
		if m != nil && first == nil {
			first, blamed = m, f.comm
			for j := range i {
				out.index(j).setError(MPI_SUCCESS)
			}
		}
		if m != nil {
			out.index(i).setError(m.class)
		} else if first != nil {
			out.index(i).setError(MPI_SUCCESS)
		}
	}
	if first != nil {
		f.comm = blamed
		panic(&mistake{MPI_ERR_IN_STATUS, first.Problem})
	}
}

func (f *frame) Wait(at ref, out statuses) { f.finish(at, out).raise() }

func (f *frame) Test(at, flag ref, out statuses) {
	done := f.ready(activeAt(at), true)
	if flag.setFlag(done); done {
		f.Wait(at, out)
	}
}

// peek gives the status of a request that is ready, and leaves it active.
func (f *frame) peek(r *request, out statuses) {
	if r == nil {
		out.set(emptyStatus, false)
		return
	}
	r.wait(f.waiting())
	r.describe(out)
}

func (f *frame) RequestGetStatus(h handle, flag ref, out statuses) {
	r := activeRequest(h, "request")
	done := f.ready(r, true)
	if flag.setFlag(done); done {
		f.peek(r, out)
	}
}

// The calls for arrays are the Tests, with a finish that only peeks.

func (f *frame) RequestGetStatusAll(n int, array, flag ref, out statuses) {
	f.peeks = true
	f.Testall(n, array, flag, out)
}

func (f *frame) RequestGetStatusAny(n int, array, index, flag ref, out statuses) {
	f.peeks = true
	f.Testany(n, array, index, flag, out)
}

func (f *frame) RequestGetStatusSome(n int, array, outcount, indexes ref, out statuses) {
	f.peeks = true
	f.Testsome(n, array, outcount, indexes, out)
}

func (f *frame) Waitall(n int, array ref, out statuses) {
	f.finishEach(array, count("count", n), func(i int) int { return i }, out)
}

func (f *frame) Testall(n int, array, flag ref, out statuses) {
	for i := range count("count", n) {
		if r := activeAt(array.index(i)); !f.ready(r, false) && !f.ready(r, true) {
			flag.setFlag(false)
			return
		}
	}
	flag.setFlag(true)
	f.Waitall(n, array, out)
}

// done lists at most so many requests of an array that are done, and is nil if none is active.
func (f *frame) done(array ref, n, most int, wait bool) []int {
	active := make([]*request, count("count", n))
	var some *request
	for i := range active {
		if active[i] = activeAt(array.index(i)); some == nil {
			some = active[i]
		}
	}
	if some == nil {
		return nil
	}
	if !f.ready(some, true) && wait {
		_, _, err := some.core.Engine().WaitAny(f.waiting(), n, func(i int) *engine.Request {
			if active[i] == nil {
				return nil
			}
			return &active[i].core
		})
		check(err)
	}
	done := []int{}
	for i, r := range active {
		if r != nil && len(done) < most && f.ready(r, false) {
			done = append(done, i)
		}
	}
	return done
}

func (f *frame) finishAny(done []int, array, index ref, out statuses) {
	switch index.set(MPI_UNDEFINED); {
	case done == nil:
		out.set(emptyStatus, false)
	case len(done) > 0:
		index.set(done[0])
		f.Wait(array.index(done[0]), out)
	}
}

func (f *frame) Waitany(n int, array, index ref, out statuses) {
	f.finishAny(f.done(array, n, 1, true), array, index, out)
}

func (f *frame) Testany(n int, array, index, flag ref, out statuses) {
	done := f.done(array, n, 1, false)
	flag.setFlag(done == nil || len(done) > 0)
	f.finishAny(done, array, index, out)
}

func (f *frame) finishSome(done []int, array, outcount, indexes ref, out statuses) {
	if done == nil {
		outcount.set(MPI_UNDEFINED)
		return
	}
	outcount.set(len(done))
	indexes.setList(done)
	f.finishEach(array, len(done), func(i int) int { return done[i] }, out)
}

func (f *frame) Waitsome(n int, array, outcount, indexes ref, out statuses) {
	f.finishSome(f.done(array, n, n, true), array, outcount, indexes, out)
}

func (f *frame) Testsome(n int, array, outcount, indexes ref, out statuses) {
	f.finishSome(f.done(array, n, n, false), array, outcount, indexes, out)
}

func (f *frame) requestAt(at ref) *request {
	needRunning()
	r := requests.get(at.handle(), at.name)
	f.comm = r.comm
	return r
}

func (f *frame) Start(at ref) {
	r := f.requestAt(at)
	if !r.persistent || r.active {
		panic(wrong(MPI_ERR_REQUEST, "the request of the %s%s is under way already", r.rec.Name, placeOf(&r.rec)).
			advise("Only a persistent request can be started, and again only after MPI_Wait or MPI_Test has shown it done."))
	}
	r.rec.SpanID = f.rec.SpanID
	r.begin()
}

func (f *frame) Startall(n int, array ref) {
	for i := range count("count", n) {
		f.Start(array.index(i))
	}
}

// Cancel leaves a send as it is, which the standard allows.
func (f *frame) Cancel(at ref) {
	if r := f.requestAt(at); r.active && r.core.Cancel() {
		r.cancelled = true
	}
}

func (f *frame) RequestFree(at ref) {
	r := f.requestAt(at)
	requests.free(at)
	if r.active {
		detached.with(func(o *orphanage) { o.adopt(r) })
	}
	if r.persistent {
		r.private.Free(&f.rec)
		r.comm.release(&f.rec)
	}
}
