package random

import (
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// A windowMember is one rank's view of a window, and of the communicator that it was made on.
type windowMember[T mpi.Real] struct {
	member
	w *mpi.Window[T]
}

// A phase is what all ranks do next with a window.
type phase[T mpi.Real] func(windowMember[T]) error

func inTurn[T mpi.Real](phases ...phase[T]) phase[T] {
	return func(m windowMember[T]) error {
		for _, f := range phases {
			if err := f(m); err != nil {
				return err
			}
		}
		return nil
	}
}

func onRank[T mpi.Real](rank int, phases ...phase[T]) phase[T] {
	run := inTurn(phases...)
	return func(m windowMember[T]) error {
		if m.Rank() != rank {
			return nil
		}
		return run(m)
	}
}

func asPhase[T mpi.Real](s step) phase[T] {
	return func(m windowMember[T]) error { return s(m.member) }
}

func (m windowMember[T]) fence() error   { return m.w.Fence() }
func (m windowMember[T]) flush() error   { return m.w.Flush() }
func (m windowMember[T]) barrier() error { return m.Barrier() }

func (m windowMember[T]) free() error {
	m.w.Free()
	return nil
}

// A windowPlan draws the phases of one window, in the order in which they run.
type windowPlan[T mpi.Real] struct {
	*plan
	size, depth int
	// model has each rank's elements, as the phases that are drawn so far leave them.
	// Only the drawing uses it: a phase keeps copies.
	model [][]T
}

// newWindowPlan may leave ranks without elements, but one has two or more.
func newWindowPlan[T mpi.Real](p *plan, size, depth int) windowPlan[T] {
	roomy := p.IntN(size)
	return windowPlan[T]{p, size, depth, generate(size, func(rank int) []T {
		if rank == roomy {
			return make([]T, 2+p.length(2))
		}
		return make([]T, p.length(size))
	})}
}

func (p *plan) window(size, depth int) step { return pick(p, elements...).window(p, size, depth) }

func (of[T]) window(outer *plan, size, depth int) step {
	p := newWindowPlan[T](outer, size, depth)
	return p.step(p.phases(1+p.IntN(4)), p.parting())
}

// step makes the window, and goes through the phases.
func (p windowPlan[T]) step(phases ...phase[T]) step {
	run := inTurn(phases...)
	lengths := generate(p.size, func(rank int) int { return len(p.model[rank]) })
	return func(m member) error {
		w, err := mpi.NewWindow[T](m.Comm, lengths[m.Rank()])
		if err != nil {
			return err
		}
		return run(windowMember[T]{m, w})
	}
}

// phases draws n, each of which is ordered before all that follows it.
func (p windowPlan[T]) phases(n int) phase[T] {
	return inTurn(generate(n, func(int) phase[T] {
		return inTurn(pick(p.plan, p.disjoint, p.disjoint, p.counter, p.swaps, p.underLocks, p.relay)(), p.settling())
	})...)
}

// settling orders all accesses before it and all after it. Other steps may come first, while Puts
// are under way. Only a Fence follows those, since a mistake in them may spoil a collective.
func (p windowPlan[T]) settling() phase[T] {
	switch roll := p.IntN(8); {
	case roll < 2:
		return inTurn(windowMember[T].flush, windowMember[T].barrier)
	case roll < 3 && p.depth < deepest:
		return inTurn(asPhase[T](p.inner(p.size, p.depth).run), windowMember[T].fence)
	}
	return windowMember[T].fence
}

// parting has each rank check its own elements. Some then free the window, and the others
// read on, perhaps from a rank that has returned. Each of those frees it once, twice or never.
func (p windowPlan[T]) parting() phase[T] {
	var early, late []phase[T]
	for rank, own := range p.model {
		want := slices.Clone(own)
		early = append(early, onRank(rank, func(m windowMember[T]) error { return verify(m.member, "Local", nil, m.w.Local(), want) }))
		if p.oneIn(2) {
			early = append(early, onRank(rank, windowMember[T].free))
			continue
		}
		other := p.IntN(p.size)
		frees := slices.Repeat([]phase[T]{windowMember[T].free}, p.IntN(3))
		late = append(late, onRank(rank, p.expecting(span{other, 0, len(p.model[other])}), inTurn(frees...)))
	}
	between := pick(p.plan, nothing, nothing, member.Barrier)
	return inTurn(inTurn(early...), asPhase[T](between), inTurn(late...))
}
