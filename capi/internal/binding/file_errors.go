package binding

// This file says where the errors of files go.
//
// The standard has a file return its errors by default, and many programs never look. So an error that the
// default handler returns becomes a warning, unless the program asks for its class or its text before
// it goes on with files. And where other libraries would hang or notice nothing, no program can be waiting
// for a code, so that handler ends the job.

import (
	"errors"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/core/mpiio"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

var errFile = errors.New("mpi: a call on a file failed")

// nullFile has the error handler of the calls that have no file, which a new file inherits.
var nullFile = handlerOnly(MPI_FILE_NULL, fileDefault)

// useNullFile begins every call on files.
func (f *frame) useNullFile() {
	needRunning()
	warnOfUnheeded()
	f.comm = nullFile
}

// A returnedError is one that a call has returned.
type returnedError struct {
	origin origin
	*mistake
}

// unheeded is the first error of the default handler since the last call on a file began, and lastFailedOpen the latest of MPI_File_open.
var unheeded, lastFailedOpen atomic.Pointer[returnedError]

// heed notes that the program has asked about an error code.
func heed(code int) {
	if code != MPI_SUCCESS {
		unheeded.Store(nil)
	}
}

func takeUnheeded() (w diagnose.Warning, found bool) {
	if unheeded.Load() == nil {
		return w, false
	}
	e := unheeded.Swap(nil)
	if e == nil || !e.origin.isFirstWarning("error") {
		return w, false
	}
	w = diagnose.NewWarning("a call on a file failed", world.Rank(), new(e.origin.record()), e.Problem)
	w.Text += "\nThe call returned its error, as those on files do by default. To end the job there, call\n" +
		"MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL) before MPI_File_open."
	return w, true
}

func warnOfUnheeded() {
	if w, found := takeUnheeded(); found {
		world.Engine().Warn(w)
	}
}

// finishFiles readies a rank to finalize.
func finishFiles() {
	warnOfUnheeded()
	for _, fh := range files.all() {
		if strict && fh.Mode()&mpiio.ReadOnly == 0 {
			world.Engine().Warn(diagnose.NewWarning("a file is still open at MPI_Finalize", world.Rank(), new(fh.opened.record()),
				fault.Found(fault.ErrUsage, "%q was never closed", fh.Name()).Advise("Call MPI_File_close, which puts the data on the disk, and reports it if that fails.")))
		}
	}
}

// expected marks m as no cause for a warning, if a program may have tried its call just to see.
func (m *mistake) expected() *mistake {
	m.quiet = errors.Is(m.Kind, errFile)
	return m
}

func (f *frame) failedOpen(m *mistake) *mistake {
	lastFailedOpen.Store(&returnedError{f.origin, m})
	return m.expected()
}

func badFile(h handle) *mistake {
	m := files.invalid(h, "fh")
	if failed := lastFailedOpen.Load(); failed != nil && h == MPI_FILE_NULL {
		m.advise("The %v gave that, because %s.\n%s", failed.origin, failed.What, failed.Hint)
		m.quiet = !failed.quiet || !failed.origin.isFirstWarning("fh") // one warning will do
	}
	return m
}

// fileMistake is mistakeOf for an error of a call on a file.
func fileMistake(err error) *mistake {
	e, ofFile := errors.AsType[*mpiio.Error](err)
	if !ofFile {
		return mistakeOf(err)
	}
	m := wrong(errorRows[e.Class].value, "%s", e.What).advise("%s", e.Hint)
	switch m.final = e.Unexpected; {
	case !e.Mistake:
		m.Kind = errFile
	case e.Class == mpiio.ErrNotSame:
		m.Kind = fault.ErrMismatch
	}
	return m
}

func checkFile(err error) {
	if err != nil {
		panic(fileMistake(err))
	}
}

func ofFile(value int, err error) int {
	checkFile(err)
	return value
}

// refusal checks a call's arguments. A mistake that does not end the job is for the core to hand
// to every rank of a collective, as they would otherwise wait for this one.
func (f *frame) refusal(check func()) *mpiio.Error {
	m := catch(check)
	if m == nil {
		return nil
	} else if f.handlerFor(m.final) == nil {
		panic(m)
	}
	return &mpiio.Error{Class: mpiio.Class(standardClass(m.class)), What: m.What, Hint: m.Hint, Mistake: true}
}

func (f *frame) fileOrNull(h handle) *communicator {
	if f.useNullFile(); h != MPI_FILE_NULL {
		f.useFile(h)
	}
	return f.comm
}

func (f *frame) FileCreateErrhandler(function Address, out ref) {
	function.need("file_errhandler_fn")
	out.setHandle(newErrhandler(function, files.noun))
}

func (f *frame) FileSetErrhandler(fh, h handle) {
	f.fileOrNull(fh).setErrhandler(errhandlerFor(files.noun, h))
}
func (f *frame) FileGetErrhandler(fh handle, out ref)  { f.CommGetErrhandler(f.fileOrNull(fh), out) }
func (f *frame) FileCallErrhandler(fh *file, code int) { f.CommCallErrhandler(fh.comm, code) }
