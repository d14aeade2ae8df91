package binding

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tutti-mpi/tutti/internal/call"
	"github.com/tutti-mpi/tutti/internal/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A mistake is one that a rank finds by itself, and that need not end the job.
type mistake struct {
	class int
	*fault.Problem
}

func wrong(class int, format string, args ...any) *mistake {
	kind := fault.ErrArgument
	switch class {
	case MPI_ERR_TRUNCATE:
		kind = fault.ErrCount
	case MPI_ERR_OTHER, MPI_ERR_UNSUPPORTED_OPERATION, MPI_ERR_NO_MEM:
		kind = fault.ErrUsage
	}
	return &mistake{class, fault.Found(kind, format, args...)}
}

func (m *mistake) advise(format string, args ...any) *mistake {
	m.Advise(format, args...)
	return m
}

func (m *mistake) of(kind error) *mistake {
	m.Kind = kind
	return m
}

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

// answerable is the communicator whose handler gets f's errors, or nil if they
// are fatal. Those without one go to MPI_COMM_SELF since MPI 4, and went to
// MPI_COMM_WORLD before; either will do.
func (f *frame) answerable() *communicator {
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

// handleError gives an error to c's handler, which does not end the job.
func (c *communicator) handleError(code int) int {
	if h := c.errhandler.Load(); h.function != 0 {
		host.CallErrhandler(h.function, int(c.handle), code)
	}
	return code
}

// placeOf goes on from the name of a call.
func placeOf(rec *call.Record) string {
	if site := rec.Site.String(); site != "" {
		return " at " + site
	}
	return ""
}

func (f *frame) explain(m *mistake) error {
	where := placeOf(&f.rec)
	if world != nil {
		where += fmt.Sprintf(" on rank %d", world.Rank())
	}
	return fault.New(m.Kind, ", in %s%s\n  %s\n%s", f.rec.Name, where, m.What, m.Mend)
}

func (f *frame) raise(m *mistake) int {
	c := f.answerable()
	if c == nil {
		die(f.explain(m))
	}
	// The line would take too long to find, for a program that expects errors.
	if m.class <= MPI_ERR_LASTCODE { // or else the program has given the text
		describeCode(m.class, fmt.Sprintf("%s: %s. %s", f.rec.Name, m.What, m.Mend))
	}
	return c.handleError(m.class)
}

// fail handles an error that has ended the job, and been printed.
func (f *frame) fail(err error) int {
	c := f.answerable()
	if c == nil {
		die(err)
	}
	class := MPI_ERR_OTHER
	switch {
	case errors.Is(err, fault.ErrAborted), errors.Is(err, fault.ErrRankLost):
		class = MPI_ERR_PROC_ABORTED
	case errors.Is(err, fault.ErrCount):
		class = MPI_ERR_TRUNCATE
	case errors.Is(err, fault.ErrType):
		class = MPI_ERR_TYPE
	case errors.Is(err, fault.ErrMismatch):
		class = MPI_ERR_NOT_SAME
	}
	describeCode(class, diagnose.InC(err.Error()))
	return c.handleError(class)
}

// crash ends the process over a fault. The engine may have been cut off in the
// middle of a step, so the other ranks are left to the launcher.
func (f *frame) crash(at Address) {
	report(f.explain(wrong(MPI_ERR_BUFFER, "address %#x is not mapped, or is read-only", at).
		advise("A pointer among the arguments is wrong, or a buffer was freed or went out of scope while its request was pending.")))
	host.Flush()
	host.Exit(1)
}

// tellCrash explains a fault in the program's own code.
func tellCrash(instruction uintptr, at Address) {
	cause := "Check the indexes and pointers there. An earlier MPI call whose count was more than its buffer holds may have overwritten them."
	if at < firstPage {
		cause = "It went through a null pointer. Check that it is set on every rank that uses it, not only on the root."
	} else if onStack(int(at)) {
		cause = "The stack is full. Get large arrays from malloc."
	}
	where := placeOf(&call.Record{Site: call.ForeignSite(instruction + 1)})
	fmt.Fprintf(standardError{}, "mpi: rank %d crashed%s, on memory that it may not touch\n%s\n", world.Rank(), where, cause)
}

// closePatience bounds the wait for the job's end, which a call from inside an Op holds up.
const closePatience = 3 * time.Second

// die ends the job over err, unless it has ended, and exits.
func die(err error) {
	host.Flush()
	if phase.Load() != running {
		report(err)
		host.Exit(fault.Status(err))
	}
	closed := make(chan error)
	go func() { closed <- rank.Close(err) }()
	select {
	case err = <-closed:
	case <-time.After(closePatience):
		report(err)
	}
	host.Exit(fault.Status(err))
}

// report does not flush stdio, whose lock the program may hold while it waits for input.
func report(err error) { fmt.Fprintln(standardError{}, err) }

// errorCodes holds the classes of the codes that the program has added, and the
// texts that it has given them or that the latest error of a class had.
var errorCodes locked[codes]

type codes struct {
	added []int
	texts map[int]string
}

func describeCode(code int, text string) {
	errorCodes.with(func(c *codes) {
		if c.texts == nil {
			c.texts = map[int]string{}
		}
		c.texts[code] = text
	})
}

func classOf(code int) int {
	switch added := errorCodes.load().added; {
	case code >= MPI_SUCCESS && code <= MPI_ERR_ABI:
		return code
	case code > MPI_ERR_LASTCODE && code <= MPI_ERR_LASTCODE+len(added):
		return added[code-MPI_ERR_LASTCODE-1]
	}
	panic(wrong(MPI_ERR_ARG, "%d is not an error code", code).advise("Give the result of a call."))
}

// addCode makes a new class if given none.
func addCode(class int) (code int) {
	errorCodes.with(func(c *codes) {
		code = MPI_ERR_LASTCODE + len(c.added) + 1
		c.added = append(c.added, cmp.Or(class, code))
	})
	return code
}

func (f *frame) AddErrorClass(class ref)          { class.set(addCode(0)) }
func (f *frame) AddErrorCode(class int, code ref) { code.set(addCode(classOf(class))) }
func (f *frame) ErrorClass(code int, class ref)   { class.set(classOf(code)) }

func (f *frame) AddErrorString(code int, text Address) {
	classOf(code)
	describeCode(code, text.text("string"))
}

func errorText(code int) (text string) {
	errorCodes.with(func(c *codes) { text = c.texts[code] })
	if classOf(code) != code || code > MPI_ERR_LASTCODE {
		return text
	}
	class := errorRows[slices.IndexFunc(errorRows, func(r row) bool { return r.value == code })]
	return strings.TrimSuffix(class.name+": "+cmp.Or(text, class.note), ": ")
}

func (f *frame) ErrorString(code int, text Address, length ref) {
	length.set(text.setText("string", errorText(code), MPI_MAX_ERROR_STRING))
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

func (f *frame) CommSetErrhandler(c *communicator, h handle) { c.errhandler.Store(errhandlerOf(h)) }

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
	c.handleError(code)
}
