package binding

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A status is laid out as MPI_Status.
type status struct {
	source, tag, err int32
	cancelled        int32
	bytes            int64
	fromGo           int32 // so bytes is the length of a datatype.Image
	_                [4]byte
}

const statusSize = 32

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
	to.source, to.tag, to.bytes, to.cancelled = int32(rankInC(from.Source)), int32(from.Tag), int64(from.Count), int32(number(cancelled))
	if to.fromGo = 0; from.Tag == call.AnyTag {
		to.tag = MPI_ANY_TAG
	}
}

// setFrom is set for a message on c.
func (s statuses) setFrom(c *communicator, from engine.Status) {
	if s.set(from, false); s != MPI_STATUS_IGNORE && c.Crosses(from.Source) {
		s.get().fromGo = 1
	}
}

// packed is the length of the message as elements of t, without padding, and reports
// whether it has one.
func (s *status) packed(t *dataType) (bytes int, whole bool) {
	if s.fromGo == 0 {
		return int(s.bytes), true
	}
	core := t.committed.Load()
	if core == nil {
		core = t.Commit()
	}
	if !core.Image().Differs {
		return int(s.bytes), true
	}
	return core.Image().Packed(int(s.bytes))
}

func (s statuses) setError(class int) {
	if s != MPI_STATUS_IGNORE {
		s.get().err = int32(class)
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
	s.get().bytes, s.get().fromGo = int64(typeOf(h, "datatype").SizeOfScalars(count("count", n))), 0
}

func (f *frame) TestCancelled(s statuses, flag ref)      { flag.setFlag(s.get().cancelled != 0) }
func (f *frame) StatusSetCancelled(s statuses, flag int) { s.get().cancelled = int32(flag) }
