package binding

import (
	"unsafe"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

type status shared.Status

const statusSize = int(unsafe.Sizeof(status{}))

// statuses points to one or more, or is MPI_STATUS_IGNORE.
type statuses Address

func (s statuses) index(i int) statuses {
	if s == MPI_STATUSES_IGNORE {
		return s
	}
	return s + statuses(i*statusSize)
}

func (s statuses) get() *status { return (*status)(Address(s).need("status")) }

// emptyStatus is that of a request that received nothing.
var emptyStatus = engine.Status{Source: call.AnySource, Tag: call.AnyTag}

// set leaves MPI_ERROR alone, as the standard asks.
func (s statuses) set(from engine.Status, cancelled bool) {
	if s == MPI_STATUS_IGNORE {
		return
	}
	to := s.get()
	to.Source, to.Tag, to.Bytes, to.Cancelled = int32(rankInC(from.Source)), int32(from.Tag), int64(from.Count), int32(number(cancelled))
	if to.FromGo = 0; from.Tag == call.AnyTag {
		to.Tag = MPI_ANY_TAG
	}
}

// setEmpty is for a request that is null or inactive.
func (s statuses) setEmpty() {
	s.set(emptyStatus, false)
	s.setError(MPI_SUCCESS)
}

// setFrom is set for a message on c.
func (s statuses) setFrom(c *communicator, from engine.Status) {
	if s.set(from, false); s != MPI_STATUS_IGNORE && c.Crosses(from.Source) {
		s.get().FromGo = 1
	}
}

// packed is the length of the message as elements of t, without padding, and reports
// whether it has one.
func (s *status) packed(t *dataType) (bytes int, whole bool) {
	if s.FromGo == 0 {
		return int(s.Bytes), true
	}
	core := t.committed.Load()
	if core == nil {
		core = t.Commit()
	}
	if !core.Image().Differs {
		return int(s.Bytes), true
	}
	return core.Image().Packed(int(s.Bytes))
}

func (s statuses) setError(class int) {
	if s != MPI_STATUS_IGNORE {
		s.get().Error = int32(class)
	}
}

func rankInC(rank int) int {
	switch rank {
	case call.NoRank:
		return MPI_PROC_NULL
	case call.AnySource:
		return MPI_ANY_SOURCE
	}
	return rank
}

func (f *frame) GetCount(s statuses, h handle, out ref) {
	t := typeOf(h, "datatype")
	keepAnswer(shared.TypeSize, h, t.Size)
	switch bytes, whole := s.get().packed(t); {
	case whole && bytes == 0:
		out.set(0)
	case !whole || t.Size == 0 || bytes%t.Size != 0:
		out.set(MPI_UNDEFINED)
	default:
		out.set(bytes / t.Size)
	}
}

func (f *frame) GetElements(s statuses, h handle, out ref) {
	t := typeOf(h, "datatype")
	bytes, whole := s.get().packed(t)
	n, wholeScalars := t.ScalarsIn(bytes)
	if !whole || !wholeScalars {
		n = MPI_UNDEFINED
	}
	out.set(n)
}

func (f *frame) StatusSetElements(s statuses, h handle, n int) {
	s.get().Bytes, s.get().FromGo = int64(typeOf(h, "datatype").SizeOfScalars(count("count", n))), 0
}

func (f *frame) TestCancelled(s statuses, flag ref)      { flag.setFlag(s.get().Cancelled != 0) }
func (f *frame) StatusSetCancelled(s statuses, flag int) { s.get().Cancelled = int32(flag) }

func (f *frame) StatusGetSource(s statuses, out ref)    { out.set(int(s.get().Source)) }
func (f *frame) StatusGetTag(s statuses, out ref)       { out.set(int(s.get().Tag)) }
func (f *frame) StatusGetError(s statuses, out ref)     { out.set(int(s.get().Error)) }
func (f *frame) StatusSetSource(s statuses, source int) { s.get().Source = int32(source) }
func (f *frame) StatusSetTag(s statuses, tag int)       { s.get().Tag = int32(tag) }
func (f *frame) StatusSetError(s statuses, code int)    { s.get().Error = int32(code) }
