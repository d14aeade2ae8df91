package binding

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
)

// An errhandler is a function of the program, or one of the ABI's three. A communicator
// may use one that the program has freed, so its handle lasts.
type errhandler struct {
	function Address
	handle   handle
	serves   string // the noun for the objects that the function takes
}

var (
	fatal     = &errhandler{handle: MPI_ERRORS_ARE_FATAL}
	aborting  = &errhandler{handle: MPI_ERRORS_ABORT}
	returning = &errhandler{handle: MPI_ERRORS_RETURN}
	// fileDefault is MPI_ERRORS_RETURN where the program has not asked for that. file_errors.go has the difference.
	fileDefault = &errhandler{handle: MPI_ERRORS_RETURN}
)

func (h *errhandler) ends() bool { return h == fatal || h == aborting }

func (h *errhandler) policy() engine.ErrorPolicy {
	if h.ends() || h == fileDefault {
		return engine.EndJob
	}
	return engine.ReturnErrors
}

func (c *communicator) setErrhandler(h *errhandler) {
	if c.errhandler.Store(h); c.Comm != nil {
		c.SetErrorPolicy(h.policy())
	}
}

// handlerOnly stands for what has an error handler, but is no communicator.
func handlerOnly(owner handle, h *errhandler) *communicator {
	c := &communicator{handle: owner}
	c.errhandler.Store(h)
	return c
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

// handlerFor is answerable for an error that may be final, which only a handler of the program's choice lets pass.
func (f *frame) handlerFor(final bool) *communicator {
	if c := f.answerable(); c != nil && (!final || c.errhandler.Load() != fileDefault) {
		return c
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
	out.setHandle(newErrhandler(function, comms.noun))
}

func newErrhandler(function Address, serves string) handle {
	h := &errhandler{function: function, serves: serves}
	h.handle = errhandlers.add(h)
	return h.handle
}

// errhandlerFor is errhandlerOf, for a handler that is to serve some kind of object.
func errhandlerFor(noun string, h handle) *errhandler {
	found := errhandlerOf(h)
	if found.function != 0 && found.serves != noun {
		panic(wrong(MPI_ERR_ERRHANDLER, "errhandler was made for %s, and not for %s", found.serves, noun).advise("Each kind of object has its own call that makes one."))
	}
	return found
}

func errhandlerOf(h handle) *errhandler {
	for _, known := range predefinedErrhandlers {
		if h == known.handle {
			return known
		}
	}
	return errhandlers.get(h, "errhandler")
}

// CommSetErrhandler takes the result of a pending MPI_Comm_idup too, as a library sets a handler on whatever it makes.
func (f *frame) CommSetErrhandler(comm, h handle) {
	if f.comm = findComm(comm); f.comm == nil || f.comm.state.Load() != commPending {
		f.use(comm)
	}
	f.comm.setErrhandler(errhandlerFor(comms.noun, h))
}

func (f *frame) CommGetErrhandler(c *communicator, out ref) {
	out.setHandle(c.errhandler.Load().handle)
}

func (f *frame) ErrhandlerFree(r ref) {
	errhandlerOf(r.handle())
	r.setHandle(MPI_ERRHANDLER_NULL)
}

func (f *frame) CommCallErrhandler(c *communicator, code int) {
	if c.errhandler.Load().ends() {
		panic(wrong(MPI_ERR_OTHER, "the program raised error %d, %s", code, errorText(code)).advise("The error handler ends the job."))
	}
	f.handleError(c, code)
}
