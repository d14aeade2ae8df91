package binding

import "github.com/tutti-mpi/tutti/internal/core/engine"

// An errhandler is a function of the program, or one of the ABI's three. A communicator
// may use one that the program has freed, so its handle lasts.
type errhandler struct {
	function Address
	handle   handle
}

var (
	fatal     = &errhandler{handle: MPI_ERRORS_ARE_FATAL}
	aborting  = &errhandler{handle: MPI_ERRORS_ABORT}
	returning = &errhandler{handle: MPI_ERRORS_RETURN}
)

func (h *errhandler) ends() bool { return h == fatal || h == aborting }

func (h *errhandler) policy() engine.ErrorPolicy {
	if h.ends() {
		return engine.EndJob
	}
	return engine.ReturnErrors
}

func (c *communicator) setErrhandler(h *errhandler) {
	c.errhandler.Store(h)
	c.SetErrorPolicy(h.policy())
}

// answerable is the communicator whose handler gets f's errors, or nil if they
// are fatal. Those without one go to MPI_COMM_SELF since MPI 4, and went to
// MPI_COMM_WORLD before; either will do.
func (f *frame) answerable() *communicator {
	if f.crossing.Fatal {
		return nil
	}
	candidates := []*communicator{f.comm}
	if f.comm == nil {
		candidates = []*communicator{findComm(MPI_COMM_SELF), findComm(MPI_COMM_WORLD)}
	}
	for _, c := range candidates {
		if c != nil && !c.errhandler.Load().ends() {
			return c
		}
	}
	return nil
}

// handleError has C give an error to c's handler, which does not end the job.
func (f *frame) handleError(c *communicator, code int) int {
	f.crossing.Errhandler, f.crossing.Comm, f.crossing.Code = uintptr(c.errhandler.Load().function), int(c.handle), int32(code)
	return code
}

func (f *frame) CommCreateErrhandler(function Address, out ref) {
	function.need("comm_errhandler_fn")
	h := &errhandler{function: function}
	h.handle = errhandlers.add(h)
	out.setHandle(h.handle)
}

func errhandlerOf(h handle) *errhandler {
	for _, known := range []*errhandler{fatal, aborting, returning} {
		if h == known.handle {
			return known
		}
	}
	return errhandlers.get(h, "errhandler")
}

func (f *frame) CommSetErrhandler(c *communicator, h handle) { c.setErrhandler(errhandlerOf(h)) }

func (f *frame) CommGetErrhandler(c *communicator, out ref) {
	out.setHandle(c.errhandler.Load().handle)
}

func (f *frame) ErrhandlerFree(r ref) {
	errhandlerOf(r.handle())
	r.setHandle(MPI_ERRHANDLER_NULL)
}

func (f *frame) CommCallErrhandler(c *communicator, code int) {
	if c.errhandler.Load().ends() {
		panic(wrong(MPI_ERR_OTHER, "the program raised error %d, %s", code, errorText(code)).advise("The communicator's error handler ends the job."))
	}
	f.handleError(c, code)
}
