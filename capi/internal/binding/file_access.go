package binding

// This file holds the calls that read and write files.

import (
	"strings"

	"github.com/tutti-mpi/tutti/internal/core/mpiio"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// accessOf reads what a call does from its name, in which the standard spells that out: MPI_File_iwrite_at_all.
func accessOf(name string) (a mpiio.Access) {
	has := func(part string) bool { return strings.Contains(name, part) }
	a.Writes, a.Collective, a.At = has("write"), has("_all") || has("_ordered"), mpiio.Individual
	if has("_at") {
		a.At = mpiio.Explicit
	} else if has("_shared") || has("_ordered") {
		a.At = mpiio.Shared
	}
	return a
}

// A fileAccess is a read or a write, with its buffer.
type fileAccess struct {
	mpiio.Access
	buffer
	stored *storedTypes // nil unless the data are converted, and so Memory is not the buffer
}

// prepare checks an access, and converts what is to be written.
func (f *frame) prepare(fh *file, offset int, data share) (a fileAccess) {
	a.Access = accessOf(f.rec.Name)
	if refusal := f.refusal(func() {
		r, view := received, fh.view.load()
		if a.Writes {
			r = sent
		}
		if view.failed != nil && f.comm.errhandler.Load() == fileDefault {
			panic(wrong(MPI_ERR_FILE, "the %v failed, so the data would lie where the view before it has them", *view.failed).of(fault.ErrUsage).unexpected().
				advise("Mend that call. To go on with the old view, set MPI_ERRORS_RETURN."))
		}
		a.buffer = r.describe(data.buf, data.n, data.h)
		if m := catch(func() { f.check(a.buffer, r) }); m != nil {
			m.final = data.buf != 0 // other libraries see only a null pointer
			panic(m)
		}
		if a.count > 0 {
			f.checkMadeOf(a.t, "datatype", view.etype)
		}
		if a.Offset, a.Memory = offset, a.memory(); view.rep != nil {
			a.convert(storedIn(view.rep))
		}
	}); refusal != nil {
		a.Refusal = refusal
	}
	return a
}

func (a *fileAccess) convert(stored *storedTypes) {
	packed := make([]byte, buffer{t: stored.of(a.t)}.resized(a.count, sent).size())
	if a.stored, a.Memory = stored, layout.Slice(packed); a.Writes {
		stored.rep.export(packed, a.buffer)
	}
}

// finish converts what has been read, and returns the bytes of the buffer that the access has moved.
func (a *fileAccess) finish(moved int, err error) int {
	switch checkFile(err); {
	case a.stored == nil:
		return moved
	case a.Writes:
		return a.size()
	}
	return a.stored.load(a.buffer, layout.SliceOf[byte](a.Memory.Part(0, moved)))
}

// checkMadeOf holds a datatype against a view's etype. Programs that break this rule mostly get the bytes that
// they want, so only a strict job refuses them. Many give MPI_CHAR for MPI_BYTE.
func (f *frame) checkMadeOf(t *dataType, name string, etype *dataType) {
	own, wanted := t.committed.Load().Element, etype.committed.Load().Element
	if etype.Size <= 1 || own.Signature.Matches(wanted.Signature) {
		return
	}
	m := wrong(MPI_ERR_TYPE, "%s is made of %s, but the view's etype of %s", name, own.Name, wanted.Name).of(fault.ErrType).
		advise("Nothing converts one to the other, and offsets count etypes. For data of several types, give MPI_BYTE as the etype.")
	if strict {
		panic(m.unexpected())
	} else if !isLenient() && f.origin.isFirstWarning("") {
		world.Engine().Warn(diagnose.NewWarning("wrong datatype", world.Rank(), &f.rec, m.Problem))
	}
}

func (s statuses) setMoved(bytes int) {
	moved := emptyStatus
	moved.Count = bytes
	s.set(moved, false)
}

func (f *frame) FileAccess(fh *file, buf Address, n int, h handle, out statuses) {
	f.FileAccessAt(fh, 0, buf, n, h, out)
}

func (f *frame) FileAccessAt(fh *file, offset int, buf Address, n int, h handle, out statuses) {
	a := f.prepare(fh, offset, share{buf, n, h})
	out.setMoved(0) // for a program that looks at the count and not at the error
	out.setMoved(a.finish(fh.Do(&f.rec, a.Access)))
}

func (f *frame) FileStart(fh *file, buf Address, n int, h handle, out ref) {
	f.FileStartAt(fh, 0, buf, n, h, out)
}

// FileStartAt leaves the errors of a collective to its request, as other ranks learn of them only there.
func (f *frame) FileStartAt(fh *file, offset int, buf Address, n int, h handle, out ref) {
	out.setHandle(MPI_REQUEST_NULL)
	a, r := f.prepare(fh, offset, share{buf, n, h}), f.newRequest(fh.comm)
	outcome, err := fh.Start(&r.core, &f.rec, a.Access)
	checkFile(err)
	c := r.needCompletion()
	c.finish = func() *mistake {
		return catch(func() { c.moved = a.finish(outcome.Bytes, outcome.Err) })
	}
	if r.kind, r.active = fileRequest, true; a.Refusal == nil {
		r.use(a.bounds())
	}
	r.publish(out)
}

// A splitAccess is a split collective between its two calls. The first does all the work, as the standard allows.
type splitAccess struct {
	active bool
	origin origin
	buf    Address
	moved  int
}

func (s splitAccess) endName() string {
	return strings.Replace(strings.TrimSuffix(s.origin.name(), "_c"), "_begin", "_end", 1)
}

func (s splitAccess) unended() *mistake {
	return wrong(MPI_ERR_REQUEST, "the %v has not been ended", s.origin).of(fault.ErrUsage).advise("Call %s first. A file has one split collective at a time.", s.endName())
}

func (f *frame) FileBegin(fh *file, buf Address, n int, h handle) { f.FileBeginAt(fh, 0, buf, n, h) }

func (f *frame) FileBeginAt(fh *file, offset int, buf Address, n int, h handle) {
	a := f.prepare(fh, offset, share{buf, n, h})
	if earlier := fh.split.load(); earlier.active {
		a.Refusal = f.refusal(earlier.unended().raise)
	}
	fh.split.store(splitAccess{true, f.origin, f.asGiven(buf), a.finish(fh.Do(&f.rec, a.Access))})
}

func (f *frame) FileEnd(fh *file, buf Address, out statuses) {
	switch begun := fh.split.load(); {
	case !begun.active:
		panic(wrong(MPI_ERR_REQUEST, "no split collective has begun on %q", fh.Name()).of(fault.ErrUsage).
			advise("Call %s first, and end it only if that succeeds.", strings.Replace(f.rec.Name, "_end", "_begin", 1)))
	case begun.endName() != f.rec.Name:
		panic(begun.unended())
	case begun.buf != buf && strict:
		panic(wrong(MPI_ERR_BUFFER, "buf is not that of the %v", begun.origin).advise("Give both calls the same buffer."))
	default:
		fh.split.store(splitAccess{})
		out.setMoved(begun.moved)
	}
}
