package binding

import (
	"math"
	"unsafe"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A status is an MPI_Status, in which the ABI places the public fields.
type status [MPI_F_STATUS_SIZE]int32

// privateAt is where the private word starts: after the public fields, or before them if those come last.
const privateAt = (MPI_F_ERROR + 1) % MPI_F_STATUS_SIZE

// MPICH's ABI has room for only 64 private bits, of which a length in bytes may need 63. The last is for a cancelled request.
// So a length that is that of a datatype.Image is marked by its upper bits, which no length that memory can hold has.
const (
	cancelledBit = math.MinInt64
	fromGoBits   = 0x5a5a << 48
	lengthBits   = 1<<48 - 1
)

func (s *status) private() int { return int(s[privateAt+1])<<32 | int(uint32(s[privateAt])) }

func (s *status) setPrivate(bytes int, cancelled bool) {
	word := bytes | number(cancelled)*cancelledBit
	s[privateAt], s[privateAt+1] = int32(word), int32(word>>32)
}

func (s *status) bytes() int        { return s.private() &^ cancelledBit }
func (s *status) isCancelled() bool { return s.private() < 0 }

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
	to[MPI_F_SOURCE], to[MPI_F_TAG] = int32(rankInC(from.Source)), int32(from.Tag)
	if to.setPrivate(from.Count, cancelled); from.Tag == call.AnyTag {
		to[MPI_F_TAG] = MPI_ANY_TAG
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
		s.get().setPrivate(fromGoBits|from.Count, false)
	}
}

// packed is the length of the message as elements of t, without padding, and reports
// whether it has one.
func (s *status) packed(t *dataType) (bytes int, whole bool) {
	if s.bytes()&^lengthBits != fromGoBits {
		return s.bytes(), true
	}
	bytes = s.bytes() & lengthBits
	core := t.committed.Load()
	if core == nil {
		core = t.Commit()
	}
	if !core.Image().Differs {
		return bytes, true
	}
	return core.Image().Packed(bytes)
}

func (s statuses) setError(class int) {
	if s != MPI_STATUS_IGNORE {
		s.get()[MPI_F_ERROR] = int32(class)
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
	s.get().setPrivate(typeOf(h, "datatype").SizeOfScalars(count("count", n)), s.get().isCancelled())
}

func (f *frame) TestCancelled(s statuses, flag ref) { flag.setFlag(s.get().isCancelled()) }
func (f *frame) StatusSetCancelled(s statuses, flag int) {
	s.get().setPrivate(s.get().bytes(), flag != 0)
}

func (f *frame) StatusGetSource(s statuses, out ref)    { out.set(int(s.get()[MPI_F_SOURCE])) }
func (f *frame) StatusGetTag(s statuses, out ref)       { out.set(int(s.get()[MPI_F_TAG])) }
func (f *frame) StatusGetError(s statuses, out ref)     { out.set(int(s.get()[MPI_F_ERROR])) }
func (f *frame) StatusSetSource(s statuses, source int) { s.get()[MPI_F_SOURCE] = int32(source) }
func (f *frame) StatusSetTag(s statuses, tag int)       { s.get()[MPI_F_TAG] = int32(tag) }
func (f *frame) StatusSetError(s statuses, code int)    { s.get()[MPI_F_ERROR] = int32(code) }
