package binding

// This file decides what becomes of a misfit: an error, a warning, or no word.

import (
	"fmt"

	"github.com/tutti-mpi/tutti/capi/internal/ctype"
	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// A misfit is a buffer, or a block of one, that does not fit its memory.
type misfit struct {
	inspection
	buffer
	object  process.Object // Unknown if the buffer leaves the memory that the process has
	overrun bool
	clash   clash
}

// isAtHome reports whether m's object is the one that the argument points into.
func (m *misfit) isAtHome() bool {
	return m.object.Storage != process.Unknown && m.object.Start == m.home.Start
}

// knowsEnd reports whether m's object ends where the buffer's memory does, and not only beyond that.
func (m *misfit) knowsEnd() bool {
	return m.object.Storage != process.Unknown && m.object.Storage != process.Unnamed
}

// likelihood ranks the variables that share a place, by how well each explains the buffer.
func (m *misfit) likelihood() int {
	switch v := m.object.Variable; {
	case !m.overrun && m.clash.severity == questionable:
		return 4
	case v.IsPassedWith(m.t.String()):
		return 3
	case m.clash.severity == harmless && m.t.kind != ctype.Untyped:
		return 2
	default:
		return number(v.IsNamed(m.caller))
	}
}

// isQuestionable reports whether m is only worth a warning, since the program may well work.
func (m *misfit) isQuestionable() bool {
	return !m.overrun && (isGuess(m.object) || m.clash.severity == questionable && !strict)
}

// gravity is the higher, the fewer jobs let m pass.
func (m *misfit) gravity() int {
	switch {
	case m.overrun:
		return 3
	case m.isQuestionable():
		return 0
	case m.isTolerable():
		return 1
	}
	return 2
}

// graver is the first misfit, unless that is nil or the second is graver.
func graver(first, second *misfit) *misfit {
	if first == nil || second != nil && second.gravity() > first.gravity() {
		return second
	}
	return first
}

// isCertain rules out that the memory belongs to something else than m's object at this
// moment. It is slow, so it comes last.
func (m *misfit) isCertain() bool {
	v := m.object.Variable
	switch m.object.Storage {
	case process.Unknown, process.Sanitized, process.Described:
		return true
	case process.Heap:
		if v != nil && (v.MayBeStale() || isGuess(m.object) && v.IsRecast(m.caller)) {
			m.object.Variable, m.clash = nil, clash{}
		}
		if m.overrun || m.object.Variable == nil {
			return m.overrun && isGlibcs(m.object)
		}
	}
	if v != nil && (m.mayBeTemporary() || m.mayBePool()) && !m.isPointerInUse() {
		return false
	}
	return !m.epoch.IsOver()
}

// isGlibcs reports whether glibc's header before a block agrees with the record. It may not if
// a library that was opened with RTLD_DEEPBIND has freed the block, which no record shows.
func isGlibcs(block process.Object) bool {
	const flags, isMapped, mostSlack = 7, 2, 96
	if !readable(block.Start - 8) {
		return false
	}
	header := pointerAt(Address(block.Start-8), "").get()
	slack := header&^flags - (block.End - block.Start)
	return slack > 0 && (slack <= mostSlack || header&isMapped != 0)
}

func (m *misfit) mayBeTemporary() bool {
	use := process.Use{End: m.span().Hi - m.object.Start, Count: m.count, Datatype: m.t.String(), Writes: m.written, Divides: m.divided}
	return m.object.Variable.MayBeTemporary(use, m.caller)
}

// leastPool is the size from which an array is taken to be worth dividing up.
const leastPool = 256

// mayBePool reports whether m's object may be memory that the program hands out for any type. Such
// an array has wide elements, to align it. No call takes all of it, or names it without a cast.
func (m *misfit) mayBePool() bool {
	t, size := typeOfObject(m.object), m.object.End-m.object.Start
	if m.overrun || isGuess(m.object) || !t.IsArray() || size < leastPool {
		return false
	}
	elem, v := t.Element(), m.object.Variable
	return elem.Size >= 8 && (elem.Kind != ctype.Struct || !process.SeesHeap() && !sanitized) &&
		(m.count != size/elem.Size || m.start() != m.object.Start) && (!v.IsNamed(m.caller) || v.IsRecast(m.caller))
}

// refuse ends the call for a misfit that is certain, or warns of it. If the fault is one of
// size alone, amend may say more of the counts.
func (f *frame) refuse(m *misfit, amend func(*mistake)) {
	if m.passes() {
		f.origin.warn(m)
	} else if m.isCertain() {
		panic(m.refusal(amend))
	}
}

// passes reports whether m is only a warning in this job.
func (m *misfit) passes() bool { return m.isQuestionable() || m.isTolerated() }

// refusal is explain for a misfit that does not pass.
func (m *misfit) refusal(amend func(*mistake)) *mistake {
	if m.isTolerable() {
		return m.explain(amend).offerLenient()
	}
	return m.explain(amend)
}

func (o origin) warn(m *misfit) {
	if v := m.object.Variable; v != nil && o.isFirstWarning(v.Name) && m.isCertain() {
		world.Engine().Warn(diagnose.Questionable(world.Rank(), new(o.record()), m.explain(nil).Problem))
	}
}

// checkedOperand is checked for what a reduction reads. A datatype of the other sign is an
// error there, if a minimum or a maximum would order one of the values wrongly.
func (f *frame) checkedOperand(r *role, address Address, n int, h, op handle) buffer {
	b := r.describe(address, n, h)
	if f.plainlyFits(b, r) {
		return b
	}
	m := f.inspection(r, address).inspect(b)
	if m == nil {
		return b
	}
	if (op == MPI_MIN || op == MPI_MAX) && !m.overrun && m.clash.severity == questionable && b.t.dense && !isGuess(m.object) && !m.isTolerated() {
		if i := b.firstNegative(); i >= 0 && m.isCertain() {
			problem := m.refusal(nil)
			problem.What += fmt.Sprintf(", which puts element %d in the wrong order", i)
			panic(problem)
		}
	}
	f.refuse(m, nil)
	return b
}

// firstNegative is the index of the first of b's integers whose top bit is set, or -1.
func (b buffer) firstNegative() int {
	values, _ := b.memory().Bytes()
	for i := range b.count {
		if values[(i+1)*b.t.Size-1] >= 0x80 {
			return i
		}
	}
	return -1
}
