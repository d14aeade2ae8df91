package binding

// This file blames the right request for a buffer that the program frees too soon.

import (
	"slices"

	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/internal/data/datatype"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// bounds is span for a buffer that may be empty.
func (b buffer) bounds() datatype.Range {
	if b.count == 0 {
		return datatype.Range{}
	}
	return b.span()
}

func (s *side) bounds() datatype.Range {
	all := s.buffer.bounds()
	for _, part := range s.parts {
		if all.Len() == 0 {
			all = part.bounds()
		} else if part.count > 0 {
			all = all.Join(part.span())
		}
	}
	return all
}

// use notes the buffers of a request that has just started. Of those that are not empty, it remembers the first.
func (r *request) use(buffers ...datatype.Range) {
	r.memory = datatype.Range{}
	for _, span := range slices.Backward(buffers) {
		if span.Len() <= 0 {
			continue
		}
		if r.memory = span; strict && process.IsOnHeap(span.Lo) {
			r.watchHeap(span.Lo)
		}
	}
}

// watchHeap fails r in the end if an address lies in no block of the heap by then.
func (r *request) watchHeap(address int) {
	finish := r.needCompletion().finish
	r.completion.finish = func() *mistake {
		if !r.core.Cancelled() && !process.IsOnHeap(address) {
			return r.freedTooSoon("its buffer was freed while it was pending")
		}
		if finish == nil {
			return nil
		}
		return finish()
	}
}

// checkInScope ends the job if r cannot be cancelled, and its buffer was a variable of a function that has
// returned. To finish it would write over the stack of f's own call.
func (f *frame) checkInScope(r *request) {
	const deepest = 1 << 20 // bytes below the caller's frame that are taken to be its stack
	if (r.kind == collectiveRequest || r.kind == fileRequest && !r.core.Ready()) && uint(f.caller.SP-r.memory.Hi) < deepest && process.Find(r.memory.Lo, *f.caller).Storage == process.Unknown {
		finalizer := f.rec.Name
		f.rec = r.origin.record()
		die(f.explain(r.freedTooSoon("its buffer is a variable of a function that has returned, and %s found it still pending", finalizer)))
	}
}

func (r *request) freedTooSoon(format string, args ...any) *mistake {
	m := wrong(MPI_ERR_BUFFER, format, args...).of(fault.ErrUsage).unexpected()
	if r.origin.inFortran() {
		return m.advise("Keep a buffer until MPI_Wait or MPI_Test has shown its request done. Without mpi_f08, give no array section with gaps: the compiler passes a copy, and frees that at once.")
	}
	return m.advise("Keep a buffer, or the std::vector that owns it, as it is until MPI_Wait or MPI_Test has shown its request done.")
}

// requestUsing is a pending request whose memory has an address, or nil. It is for a
// process that has crashed, perhaps inside the engine, so it does not take that one's lock.
func requestUsing(at Address) *request {
	for _, r := range append(requests.table.all(), detached.value.requests...) {
		if r.active && r.memory.Lo <= int(at) && int(at) < r.memory.Hi {
			return r
		}
	}
	return nil
}
