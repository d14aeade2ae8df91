package binding

// The standard forbids a call to write memory that it also sends. Tutti gives the right result for the
// usual cases, as if the call were in place. Other libraries may not, so the strict checks report them.

import "github.com/tutti-mpi/tutti/internal/data/layout"

// checkUnaliased is for two buffers of a call that have the given roles. mend is how to work in place.
func checkUnaliased(send, recv buffer, sendRole, recvRole *role, mend string) {
	if strict && send.mayOverlap(recv) && shareBytes(send, recv) {
		panic(wrong(MPI_ERR_BUFFER, "%s and %s share memory, which the standard forbids", sendRole.buf, recvRole.buf).advise("%s", mend))
	}
}

// checkApartFrom is checkUnaliased for a receive. It spares one whose count is more than its memory holds.
func (t *transfer) checkApartFrom(send *transfer) {
	if t.misfit == nil {
		checkUnaliased(send.buffer, t.buffer, send.role, t.role,
			"To send and receive in one buffer, use the call whose name ends in _replace. Otherwise keep the two apart, over the whole of recvcount.")
	}
}

// shareBytes is exact, also for datatypes whose blocks interleave.
func shareBytes(a, b buffer) bool {
	var claims layout.Claims
	claims.Take(a.memory())
	return !claims.Take(b.memory())
}

const (
	inPlaceAsSendbuf = "To work in place, give MPI_IN_PLACE as sendbuf."
	inPlaceAsRecvbuf = "To work in place, give MPI_IN_PLACE as recvbuf."
	ownMemory        = "Give each memory of its own."
)
