package binding

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// detached holds the requests that the program will not wait for: those that it
// has freed, and buffered sends.
var detached locked[orphanage]

type orphanage struct {
	requests []*request
	swept    int // how many were left after the last sweep

	// The buffer of MPI_Buffer_attach. Messages wait in Go's memory, and only
	// count against its size.
	attached   bool
	address    Address
	size, used int
}

// sweep drops the requests that are done.
func (o *orphanage) sweep() {
	o.requests = slices.DeleteFunc(o.requests, func(r *request) bool {
		if !r.core.Done() {
			return false
		}
		r.wait(&r.rec)
		o.used -= r.charge
		return true
	})
	o.swept = len(o.requests)
}

func (o *orphanage) adopt(r *request) {
	if o.requests = append(o.requests, r); len(o.requests) > 2*o.swept {
		o.sweep()
	}
}

// sendDetached sends a copy, which takes up so much of the attached buffer.
func sendDetached(c *communicator, rec *call.Record, t transfer, charge int) {
	t.mode = copied
	r := &request{comm: c, rec: *rec, transfer: t, charge: charge}
	r.begin()
	detached.with(func(o *orphanage) { o.adopt(r) })
}

// sendBuffered leaves r itself done.
func (r *request) sendBuffered() {
	if r.transfer.peer == call.NoRank {
		return
	}
	size := r.transfer.size()
	detached.with(func(o *orphanage) {
		if o.address != MPI_BUFFER_AUTOMATIC && o.used+size > o.size {
			o.makeRoom(size)
		}
		o.used += size
	})
	sendDetached(r.comm, &r.rec, r.transfer, size)
}

func (o *orphanage) makeRoom(size int) {
	if len(o.requests) > 0 {
		o.requests[0].test(&o.requests[0].rec) // for the progress that it makes
		o.sweep()
	}
	if o.used+size > o.size {
		panic(wrong(MPI_ERR_BUFFER, "the message has %d bytes, and the attached buffer has room for %d", size, o.size-o.used).
			advise("Give MPI_Buffer_attach room for all messages that may be under way, and MPI_BSEND_OVERHEAD for each."))
	}
}

func (f *frame) BufferAttach(address Address, size int) {
	detached.with(func(o *orphanage) {
		if o.attached {
			panic(wrong(MPI_ERR_BUFFER, "a buffer is attached already").advise("Call MPI_Buffer_detach first."))
		}
		o.attached, o.address, o.size = true, address, notNegative(MPI_ERR_ARG, "size", size)
	})
}

func (f *frame) BufferDetach(addressOut Address, sizeOut ref) {
	var pending []*request
	detached.with(func(o *orphanage) { pending = slices.Clone(o.requests) })
	for _, r := range pending {
		if r.charge > 0 {
			r.wait(f.waiting())
		}
	}
	detached.with(func(o *orphanage) {
		o.sweep()
		pointerAt(addressOut, "buffer_addr").set(int(o.address))
		sizeOut.set(o.size)
		o.attached, o.address, o.size = false, 0, 0
	})
}

// settleRequests readies a rank to finalize, and warns of the requests that the
// program has forgotten. Sends go on while the rank waits for the others.
func (f *frame) settleRequests() {
	const mostShown = 5
	forgotten := slices.DeleteFunc(requests.all(), func(r *request) bool { return !r.active })
	var shown []string
	for _, r := range forgotten {
		if line := fmt.Sprintf("  %s  %v", r.rec.Name, r.rec.Site); len(shown) < mostShown && !slices.Contains(shown, line) {
			shown = append(shown, line)
		}
	}
	if len(forgotten) > 0 {
		fmt.Fprintf(os.Stderr, "mpi: warning: rank %d called MPI_Finalize with %s that it never saw done\n%s\n"+
			"Finish each request with MPI_Wait or MPI_Test, or give it up with MPI_Request_free.\n",
			world.Rank(), diagnose.Plural(len(forgotten), "request"), strings.Join(shown, "\n"))
	}
	for _, r := range forgotten {
		r.core.Cancel() // its buffer may be gone
	}
	for _, r := range slices.Concat(forgotten, detached.load().requests) {
		if r.transfer.mode == 0 {
			r.wait(f.waiting())
		} else {
			r.core.Abandon()
		}
	}
}
