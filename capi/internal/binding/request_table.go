package binding

// This file finds a request by its handle. C numbers the requests of the calls that it replays by
// itself. Go hears of those only if they are still pending when it next takes the engine's lock.

import (
	"maps"
	"slices"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/core/engine"
)

type requestTable struct {
	table[request]
	adopted locked[map[handle]*request]
}

var requests = requestTable{table: table[request]{kind: kind{shared.RequestMark, MPI_ERR_REQUEST, "a request", "MPI_REQUEST_NULL", MPI_REQUEST_NULL}, heedsLevel: true}}

func (h handle) isReplayed() bool {
	return h&^((shared.ReplayedRequests-1)<<markBits) == shared.ReplayedRequest
}

// adopt makes a request like the given one for a handle of C's.
func (t *requestTable) adopt(h handle, like *request) *engine.Request {
	r := spareRequests.Get().(*request)
	*r = *like
	r.held = int32(h)
	t.adopted.with(func(adopted *map[handle]*request) {
		if *adopted == nil {
			*adopted = map[handle]*request{}
		}
		(*adopted)[h] = r
		board.Adopted.Store(int32(len(*adopted)))
	})
	return &r.core
}

func (t *requestTable) find(h handle) (r *request) {
	if !h.isReplayed() {
		if r = t.table.find(h); r != nil && r.persistent != nil && r.persistent.recorded {
			world.Engine().CatchUp()
		}
		return r
	}
	world.Engine().CatchUp()
	t.adopted.with(func(adopted *map[handle]*request) { r = (*adopted)[h] })
	return r
}

func (t *requestTable) get(h handle, name string) *request {
	r := t.find(h)
	if r == nil {
		panic(t.invalid(h, name))
	}
	return r
}

func (t *requestTable) remove(h handle) {
	if h.isReplayed() {
		t.adopted.with(func(adopted *map[handle]*request) {
			delete(*adopted, h)
			board.Adopted.Store(int32(len(*adopted)))
		})
	} else {
		t.table.remove(h)
	}
}

func (t *requestTable) all() (all []*request) {
	world.Engine().CatchUp()
	t.adopted.with(func(adopted *map[handle]*request) { all = slices.Collect(maps.Values(*adopted)) })
	return append(t.table.all(), all...)
}
