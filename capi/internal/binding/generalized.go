package binding

// This file holds the requests that the program completes itself.

import "sync/atomic"

// A generalized is the program's functions for such a request. Any of them may be null.
type generalized struct {
	queryFunction, freeFunction, cancelFunction, state Address
	// steps has a bit for each of the calls that the program has made. It may make them on any threads, and in either order.
	steps atomic.Uint32
}

const (
	generalizedCompleted = 1 << iota
	generalizedFreed
)

func (f *frame) GrequestStart(query, free, cancel, state Address, out ref) {
	needRunning()
	out.need(out.name)
	r := f.newRequest(nil)
	r.kind, r.active = generalizedRequest, true
	r.needCompletion().generalized = &generalized{queryFunction: query, freeFunction: free, cancelFunction: cancel, state: state}
	world.StartGeneralized(&r.core, &f.rec)
	r.publish(out)
}

func (f *frame) GrequestComplete(h handle) {
	needRunning()
	r := requests.get(h, "request")
	if r.kind != generalizedRequest {
		panic(wrong(MPI_ERR_REQUEST, "the request is that of the %v", r).advise("The program completes only those of MPI_Grequest_start."))
	}
	f.advanceGeneralized(r, generalizedCompleted)
}

// advanceGeneralized notes a step, and frees r if that was the second. Once r is complete, another thread may wait for it and free it.
func (f *frame) advanceGeneralized(r *request, step uint32) {
	before := r.completion.generalized.steps.Or(step)
	switch {
	case before&step != 0:
		panic(wrong(MPI_ERR_REQUEST, "that has been done to the request of the %v already", r).advise("Complete it once, and free it once."))
	case step == generalizedCompleted:
		r.core.Complete()
	}
	if before != 0 {
		_, err := r.core.Wait(f.waiting())
		check(err)
		r.completion.mistake = nil // of an earlier query
		r.retire().raise()
	}
}

// query has the program fill in a status, but for its MPI_ERROR.
func (g *generalized) query(out statuses) *mistake {
	filled := &status{MPI_F_SOURCE: MPI_ANY_SOURCE, MPI_F_TAG: MPI_ANY_TAG}
	var m *mistake
	if g.queryFunction != 0 {
		m = callbackMistake("query_fn", host.CallQuery(g.queryFunction, g.state, filled[:]))
	}
	if out != MPI_STATUS_IGNORE {
		filled[MPI_F_ERROR] = out.get()[MPI_F_ERROR]
		*out.get() = *filled
	}
	return m
}

func (g *generalized) free() *mistake {
	if g.freeFunction == 0 {
		return nil
	}
	return callbackMistake("free_fn", host.CallFree(g.freeFunction, g.state))
}

func (g *generalized) cancel() *mistake {
	if g.cancelFunction == 0 {
		return nil
	}
	return callbackMistake("cancel_fn", host.CallCancel(g.cancelFunction, g.state, g.steps.Load()&generalizedCompleted != 0))
}

// callbackMistake is nil if a function of the program has succeeded.
func callbackMistake(function string, code int) *mistake {
	if code == MPI_SUCCESS {
		return nil
	}
	return wrong(code, "%s gave error %d", function, code).advise("It must return MPI_SUCCESS.")
}
