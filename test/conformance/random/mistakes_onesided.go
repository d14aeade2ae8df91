package random

import (
	"math"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/mpi"
)

// The mistakes with a window do not depend on its element type.
type (
	wrongPlan   = windowPlan[int32]
	wrongMember = windowMember[int32]
	wrongPhase  = phase[int32]
)

// inWindow makes a mistake in a window, after some correct phases.
func inWindow(draw func(p wrongPlan, culprit int) wrongPhase) func(*plan, int, int) step {
	return func(outer *plan, size, culprit int) step {
		p := newWindowPlan[int32](outer, size, deepest)
		return p.step(p.phases(p.IntN(2)), draw(p, culprit))
	}
}

// dropping drops the error, which must end the job all the same.
func dropping(f wrongPhase) wrongPhase {
	return func(m wrongMember) error {
		_ = f(m)
		return nil
	}
}

// anyAccess makes one call on a span. The calls that take one element take its last.
func anyAccess(p wrongPlan, s span) wrongPhase {
	last := s.at + s.n - 1
	failure := func(_ int32, err error) error { return err }
	return pick(p.plan,
		func(m wrongMember) error { return m.w.Put(make([]int32, s.n), s.rank, s.at) },
		func(m wrongMember) error { return m.w.Get(make([]int32, s.n), s.rank, s.at) },
		func(m wrongMember) error { return mpi.WaitAll(m.w.Iget(make([]int32, s.n), s.rank, s.at)) },
		func(m wrongMember) error { return m.w.Accumulate(make([]int32, s.n), mpi.Sum, s.rank, s.at) },
		func(m wrongMember) error { return failure(m.w.Load(s.rank, last)) },
		func(m wrongMember) error { return failure(m.w.Swap(1, s.rank, last)) },
		func(m wrongMember) error { return failure(m.w.FetchAndOp(1, mpi.Max, s.rank, last)) },
		func(m wrongMember) error { return failure(m.w.CompareAndSwap(0, 1, s.rank, last)) })
}

func lock(rank int) wrongPhase   { return func(m wrongMember) error { return m.w.Lock(rank) } }
func rlock(rank int) wrongPhase  { return func(m wrongMember) error { return m.w.RLock(rank) } }
func unlock(rank int) wrongPhase { return func(m wrongMember) error { return m.w.Unlock(rank) } }

func eitherLock(p wrongPlan, rank int) wrongPhase { return pick(p.plan, lock, rlock)(rank) }

// outsideTheTarget misses by one element, or by so many that their bytes overflow.
func outsideTheTarget(p wrongPlan, culprit int) wrongPhase {
	rank := p.IntN(p.size)
	n := len(p.model[rank])
	at := p.IntN(n + 1)
	s := pick(p.plan, span{rank, at, n - at + 1}, span{rank, n, 1}, span{rank, -1, 1}, span{rank, math.MaxInt/2 + 1, 1})
	return onRank(culprit, dropping(anyAccess(p, s)))
}

func targetOutOfRange(p wrongPlan, culprit int) wrongPhase {
	rank := pick(p.plan, -1, p.size, mpi.AnySource)
	return onRank(culprit, dropping(pick(p.plan, anyAccess(p, span{rank, 0, 1}), eitherLock(p, rank), unlock(rank))))
}

func opFromNewOp(p wrongPlan, culprit int) wrongPhase {
	s := p.span(1)
	return onRank(culprit, dropping(pick(p.plan, p.accumulating(s, first), func(m wrongMember) error {
		op, _ := operator[int32](first)
		_, err := m.w.FetchAndOp(1, op, s.rank, s.at)
		return err
	})))
}

// unlockWithoutLock has the culprit unlock what it never held, what it has released, or what another rank holds.
func unlockWithoutLock(p wrongPlan, culprit int) wrongPhase {
	rank := p.IntN(p.size)
	wrong, holder := onRank(culprit, dropping(unlock(rank))), p.otherRank(p.size, culprit)
	return pick(p.plan,
		wrong,
		inTurn(onRank(culprit, eitherLock(p, rank), unlock(rank)), wrong),
		inTurn(onRank(holder, eitherLock(p, rank)), wrongMember.barrier, wrong, wrongMember.barrier, onRank(holder, unlock(rank))))
}

func returnWithLock(p wrongPlan, culprit int) wrongPhase {
	return onRank(culprit, eitherLock(p, p.IntN(p.size)))
}

func freeWithLock(p wrongPlan, culprit int) wrongPhase {
	return inTurn(returnWithLock(p, culprit), wrongMember.free)
}

// lockCycle has two ranks wait for each other's lock, or one for its own, or one for a lock whose holder waits in a Fence.
func lockCycle(p wrongPlan, culprit int) wrongPhase {
	rival, a := p.otherRank(p.size, culprit), p.IntN(p.size)
	b := p.otherRank(p.size, a)
	holds, wants := onRank(culprit, lock(a)), onRank(rival, eitherLock(p, a))
	return pick(p.plan,
		inTurn(holds, onRank(rival, eitherLock(p, b)), wrongMember.barrier, onRank(culprit, lock(b)), wants),
		onRank(culprit, eitherLock(p, a), lock(a)),
		inTurn(holds, wrongMember.barrier, wants, wrongMember.fence))
}

func skippedFence(p wrongPlan, culprit int) wrongPhase {
	frees := p.oneIn(2)
	return func(m wrongMember) error {
		if frees {
			defer m.w.Free()
		}
		if m.Rank() == culprit {
			return nil
		}
		return m.w.Fence()
	}
}

func freedWindow(p wrongPlan, culprit int) wrongPhase {
	s := p.span(1)
	use := pick(p.plan, anyAccess(p, s), anyAccess(p, s), eitherLock(p, s.rank), wrongMember.flush, wrongMember.fence)
	return onRank(culprit, wrongMember.free, dropping(use))
}

// conflictingAccesses has a rival touch what the culprit has Put, with no order or told by a message that no Flush
// came before. The race detector would report the first form itself.
func conflictingAccesses(p wrongPlan, culprit int) wrongPhase {
	s := p.span(1)
	if s.rank == culprit { // whose Put to itself would take effect at once
		culprit = p.otherRank(p.size, culprit)
	}
	rival, tag := p.otherRank(p.size, culprit), p.tag()
	put := onRank(culprit, func(m wrongMember) error { return m.write(s, atOnce, make([]int32, s.n)) })
	shared := p.IntN(s.n)
	touch := onRank(rival, anyAccess(p, span{s.rank, s.at + shared, s.n - shared}))
	if p.oneIn(2) && !kernel.RaceEnabled {
		return inTurn(wrongMember.fence, put, touch, wrongMember.fence)
	}
	tell := onRank(culprit, func(m wrongMember) error { return mpi.Send[int](m.Comm, nil, rival, tag) })
	hear := onRank(rival, func(m wrongMember) error {
		_, err := mpi.Recv[int](m.Comm, nil, culprit, tag)
		return err
	})
	return inTurn(wrongMember.fence, put, tell, hear, touch, wrongMember.fence)
}

func (p *plan) windowType(size, culprit int) step {
	right := pick(p, elements...)
	return except(culprit, other(p, right, elements).window(p, size, deepest), right.window(p, size, deepest))
}
