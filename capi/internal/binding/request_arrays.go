package binding

// This file holds the calls on an array of requests.

import "github.com/tutti-mpi/tutti/internal/core/engine"

// completeEach completes the requests at the given indexes, into statuses side by side.
func (f *frame) completeEach(array ref, n int, index func(int) int, out statuses) {
	var first *mistake
	var blamed *communicator
	for i := range n {
		m := f.complete(array.index(index(i)), out.index(i))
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
		panic(&mistake{class: MPI_ERR_IN_STATUS, Problem: first.Problem, final: first.final})
	}
}

func (f *frame) Waitall(n int, array ref, out statuses) {
	if f.checkLength(array.Address, array.name, n, array.width, "the count"); out != MPI_STATUSES_IGNORE {
		f.checkLength(Address(out), "array_of_statuses", n, statusSize, "a status for each request, or give MPI_STATUSES_IGNORE")
	}
	f.recorder.recordWait(array, n, out)
	f.completeEach(array, count("count", n), func(i int) int { return i }, out)
}

func (f *frame) Testall(n int, array, flag ref, out statuses) {
	for i := range count("count", n) {
		if r := activeAt(array.index(i)); r != nil && !r.core.Ready() && !f.test(r) {
			flag.setFlag(false)
			return
		}
	}
	flag.setFlag(true)
	f.Waitall(n, array, out)
}

// ready lists at most so many requests of an array that are done, after making some
// progress or, if asked, waiting for one. It is nil if none is active.
func (f *frame) ready(array ref, n, most int, wait bool) []int {
	needRunning()
	var some *request
	first := 0
	for ; some == nil; first++ {
		if first = array.skip(MPI_REQUEST_NULL, first, count("count", n)); first == n {
			return nil
		}
		some = activeAt(array.index(first))
	}
	first--
	if !f.test(some) && wait {
		f.waitAny(array, first, n)
	}
	ready := []int{}
	for i := first; i < n && len(ready) < most; i++ {
		if r := activeAt(array.index(i)); r != nil && r.core.Ready() {
			ready = append(ready, i)
		}
	}
	return ready
}

func (f *frame) waitAny(array ref, first, n int) {
	cores := make([]*engine.Request, 0, 16)
	for i := first; i < n; i++ {
		if r := activeAt(array.index(i)); r != nil {
			if r.core.Ready() {
				return
			}
			cores = append(cores, &r.core)
		}
	}
	_, _, _ = engine.WaitAny(f.waiting(), cores) // the request keeps its outcome
}

func (f *frame) completeAny(ready []int, array, index ref, out statuses) {
	switch index.set(MPI_UNDEFINED); {
	case ready == nil:
		out.setEmpty()
	case len(ready) > 0:
		index.set(f.firstIndex() + ready[0])
		f.Wait(array.index(ready[0]), out)
	}
}

func (f *frame) Waitany(n int, array, index ref, out statuses) {
	f.completeAny(f.ready(array, n, 1, true), array, index, out)
}

func (f *frame) Testany(n int, array, index, flag ref, out statuses) {
	ready := f.ready(array, n, 1, false)
	flag.setFlag(ready == nil || len(ready) > 0)
	f.completeAny(ready, array, index, out)
}

func (f *frame) completeSome(ready []int, array, outcount, indexes ref, out statuses) {
	if ready == nil {
		outcount.set(MPI_UNDEFINED)
		return
	}
	outcount.set(len(ready))
	for i, at := range ready {
		indexes.index(i).set(f.firstIndex() + at)
	}
	f.completeEach(array, len(ready), func(i int) int { return ready[i] }, out)
}

func (f *frame) Waitsome(n int, array, outcount, indexes ref, out statuses) {
	f.completeSome(f.ready(array, n, n, true), array, outcount, indexes, out)
}

func (f *frame) Testsome(n int, array, outcount, indexes ref, out statuses) {
	f.completeSome(f.ready(array, n, n, false), array, outcount, indexes, out)
}

// These are the Tests, but leave the requests active.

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
