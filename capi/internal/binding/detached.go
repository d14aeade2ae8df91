package binding

// This file finishes the requests that the program does not wait for.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// detached holds the requests that the program has freed while they were active.
var detached locked[detachedRequests]

type detachedRequests struct {
	requests []*request
	swept    int // how many were left after the last sweep
}

// add also drops those that are done, now and then. rec is the call that it is a part of.
func (d *detachedRequests) add(rec *call.Record, r *request) {
	if d.requests = append(d.requests, r); len(d.requests) <= 2*d.swept {
		return
	}
	d.requests = slices.DeleteFunc(d.requests, func(r *request) bool {
		ready := r.core.Ready()
		if ready {
			r.wait(rec, MPI_STATUS_IGNORE)
		}
		return ready
	})
	d.swept = len(d.requests)
}

// takeDetached removes those whose communicators are wanted.
func takeDetached(wanted func(*communicator) bool) (taken []*request) {
	detached.with(func(d *detachedRequests) {
		d.requests = slices.DeleteFunc(d.requests, func(r *request) bool {
			if wanted(r.comm) {
				taken = append(taken, r)
			}
			return wanted(r.comm)
		})
	})
	return taken
}

func (f *frame) awaitDetached(wanted func(*communicator) bool) {
	for _, r := range takeDetached(wanted) {
		r.wait(f.waiting(), MPI_STATUS_IGNORE)
	}
}

// finishRequests readies a session to end or, if that is nil, the rank. It warns of the requests that the
// program has forgotten. Their sends go on while the rank waits for the others.
func (f *frame) finishRequests(of *session) {
	forgotten := slices.DeleteFunc(requests.all(), func(r *request) bool { return !r.active || !r.comm.belongsTo(of) })
	f.warnOfForgotten(forgotten)
	for _, r := range forgotten {
		r.dropSections()
		if r.core.CancelReceive(&f.rec); r.isPartitioned() { // its buffer may be gone
			r.persistent.partitioned.Close()
		}
		requests.remove(r.handle())
	}
	if of == nil {
		forgotten = append(forgotten, detached.load().requests...)
	} else { // the program may reuse their buffers as soon as this call returns
		f.awaitDetached(func(c *communicator) bool { return c.belongsTo(of) })
	}
	for _, r := range forgotten {
		switch r.kind {
		case fileRequest:
			r.completion.finish = nil // which may convert into a buffer that is gone
			fallthrough
		case collectiveRequest:
			r.wait(f.waiting(), MPI_STATUS_IGNORE)
		default:
			r.core.Abandon()
		}
	}
}

func (f *frame) warnOfForgotten(forgotten []*request) {
	const mostShown = 5
	var shown []string
	for _, r := range forgotten {
		f.checkInScope(r)
		rec := r.origin.record()
		if line := fmt.Sprintf("  %s  %v", rec.Name, rec.Site); len(shown) < mostShown && !slices.Contains(shown, line) {
			shown = append(shown, line)
		}
	}
	if len(forgotten) > 0 {
		lines := strings.Join(shown, "\n")
		world.Engine().Warn(diagnose.Warning{Line: lines, Text: fmt.Sprintf("mpi: warning: rank %d called %s with %s that it never saw done\n%s\n"+
			"Finish each request with MPI_Wait or MPI_Test, or give up a send with MPI_Request_free.",
			world.Rank(), f.rec.Name, diagnose.Plural(len(forgotten), "request"), lines)})
	}
}
