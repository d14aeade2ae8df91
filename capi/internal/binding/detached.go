package binding

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// detached holds the requests that the program will not wait for: those that it
// has freed, and buffered sends.
var detached locked[detachedRequests]

type detachedRequest struct {
	*request
	charge int // on the attached buffer
}

type detachedRequests struct {
	requests []detachedRequest
	swept    int // how many were left after the last sweep

	// The buffer of MPI_Buffer_attach. Messages wait in Go's memory, and only
	// count against its size.
	attached   bool
	address    Address
	size, used int
}

// sweep drops the requests that are done. rec is the call that it is a part of.
func (d *detachedRequests) sweep(rec *call.Record) {
	d.requests = slices.DeleteFunc(d.requests, func(r detachedRequest) bool {
		if !r.core.Ready() {
			return false
		}
		r.wait(rec, MPI_STATUS_IGNORE)
		d.used -= r.charge
		return true
	})
	d.swept = len(d.requests)
}

func (d *detachedRequests) add(rec *call.Record, r detachedRequest) {
	if d.requests = append(d.requests, r); len(d.requests) > 2*d.swept {
		d.sweep(rec)
	}
}

// sendDetached sends a copy of t's buffer as r, which nobody will wait for.
func sendDetached(r detachedRequest, rec call.Record, t transfer) {
	t.mode = copied
	r.startTransfer(&rec, &t)
	detached.with(func(d *detachedRequests) { d.add(&rec, r) })
}

// sendBuffered is sendDetached for a message that counts against the attached buffer.
func sendBuffered(parent *request, rec *call.Record, t *transfer) {
	if t.peer == call.NoRank {
		return
	}
	size := t.size()
	detached.with(func(d *detachedRequests) {
		if d.address != MPI_BUFFER_AUTOMATIC && d.used+size > d.size {
			d.makeRoom(rec, size)
		}
		d.used += size
	})
	sendDetached(detachedRequest{&request{comm: parent.comm, origin: parent.origin}, size}, *rec, *t)
}

func (d *detachedRequests) makeRoom(rec *call.Record, size int) {
	if len(d.requests) > 0 {
		d.requests[0].test(rec) // for the progress that it makes
		d.sweep(rec)
	}
	if d.used+size <= d.size {
		return
	}
	m := wrong(MPI_ERR_BUFFER, "the message has %d bytes, and the attached buffer has room for %d", size, d.size-d.used)
	if !d.attached {
		m.What = "no buffer is attached"
	}
	panic(m.advise("Give MPI_Buffer_attach room for all messages that may be under way, and MPI_BSEND_OVERHEAD for each."))
}

func (f *frame) BufferAttach(address Address, size int) {
	f.checkLength(address, "buffer", size, 1, "the size, which is in bytes")
	detached.with(func(d *detachedRequests) {
		if d.attached {
			panic(wrong(MPI_ERR_BUFFER, "a buffer is attached already").advise("Call MPI_Buffer_detach first."))
		}
		d.attached, d.address, d.size = true, address, notNegative(MPI_ERR_ARG, "size", size)
	})
}

func (f *frame) BufferDetach(addressOut Address, sizeOut ref) {
	var pending []detachedRequest
	detached.with(func(d *detachedRequests) { pending = slices.Clone(d.requests) })
	for _, r := range pending {
		if r.charge > 0 {
			r.wait(f.waiting(), MPI_STATUS_IGNORE)
		}
	}
	detached.with(func(d *detachedRequests) {
		d.sweep(f.waiting())
		pointerAt(addressOut, "buffer_addr").set(int(d.address))
		sizeOut.set(d.size)
		d.attached, d.address, d.size = false, 0, 0
	})
}

// finishRequests readies a rank to finalize, and warns of the requests that the
// program has forgotten. Sends go on while the rank waits for the others.
func (f *frame) finishRequests() {
	const mostShown = 5
	forgotten := slices.DeleteFunc(requests.all(), func(r *request) bool { return !r.active })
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
		world.Engine().Warn(diagnose.Warning{Line: lines, Text: fmt.Sprintf("mpi: warning: rank %d called MPI_Finalize with %s that it never saw done\n%s\n"+
			"Finish each request with MPI_Wait or MPI_Test, or give up a send with MPI_Request_free.",
			world.Rank(), diagnose.Plural(len(forgotten), "request"), lines)})
	}
	for _, r := range forgotten {
		r.core.CancelReceive(&f.rec) // its buffer may be gone
	}
	for _, r := range detached.load().requests {
		forgotten = append(forgotten, r.request)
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
