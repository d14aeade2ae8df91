package random

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/mpi"
)

// pieces cuts each rank's elements into a few spans, some of them empty.
func (p windowPlan[T]) pieces() (spans []span) {
	for rank, own := range p.model {
		at := 0
		for range p.IntN(3) {
			n := p.IntN(len(own) - at + 1)
			spans, at = append(spans, span{rank, at, n}), at+n
		}
		spans = append(spans, span{rank, at, len(own) - at})
	}
	p.Shuffle(len(spans), func(i, j int) { spans[i], spans[j] = spans[j], spans[i] })
	return spans
}

// disjoint needs no order among the ranks: each piece of the window has one writer, or only
// readers, or only Accumulates of one Op. Its Igets are pending during all the rest.
func (p windowPlan[T]) disjoint() phase[T] {
	type fetch struct {
		span
		want []T
	}
	fetches, accesses := make([][]fetch, p.size), make([][]phase[T], p.size)
	add := func(rank int, f ...phase[T]) { accesses[rank] = append(accesses[rank], f...) }
	for _, s := range p.pieces() {
		switch rank := p.IntN(p.size); p.IntN(6) {
		case 0:
			add(rank, p.overwriting(s))
		case 1: // One goroutine's calls take effect in their order, with no Flush.
			add(rank, p.overwriting(s), p.accumulating(s, sum), p.expectingBy(s, pick(p.plan, atOnce, inHalves)))
		case 2, 3:
			add(p.IntN(p.size), p.expecting(s))
			fetches[rank] = append(fetches[rank], fetch{s, slices.Clone(p.modelOf(s))})
		case 4:
			o := pick(p.plan, sum, sum, greatest, least)
			for range 1 + p.IntN(4) {
				add(p.IntN(p.size), p.accumulating(s, o))
			}
		default:
			add(rank, windowMember[T].callNoRank)
		}
	}
	finish := p.finisher()
	return func(m windowMember[T]) error {
		var later pending
		for _, f := range fetches[m.Rank()] {
			dst := make([]T, f.n)
			_ = later.add(m.w.Iget(dst, f.rank, f.at), func(_ mpi.Status, err error) error { return verify(m.member, "Iget", err, dst, f.want) })
		}
		if err := inTurn(accesses[m.Rank()]...)(m); err != nil {
			return err
		}
		return finish(&later, m.member)
	}
}

// verifyDrawn checks that the ranks have together drawn the wanted values, in any order.
func (m windowMember[T]) verifyDrawn(call string, own, want []T) error {
	all, err := mpi.AllgatherSlices(m.Comm, own)
	return verify(m.member, call, err, slices.Sorted(slices.Values(slices.Concat(all...))), slices.Sorted(slices.Values(want)))
}

// counter has the ranks draw numbers from one element, and each number must be drawn once.
func (p windowPlan[T]) counter() phase[T] {
	type increment func(windowMember[T], span) (T, error)
	s, want := p.element(), []T(nil)
	draws := generate(p.size, func(int) []increment {
		return generate(p.IntN(4), func(int) increment {
			want = append(want, p.modelOf(s)[0])
			p.modelOf(s)[0]++
			return pick(p.plan, windowMember[T].fetchAndAdd, windowMember[T].compareAndAdd)
		})
	})
	return func(m windowMember[T]) error {
		var drawn []T
		for _, draw := range draws[m.Rank()] {
			v, err := draw(m, s)
			if err != nil {
				return err
			}
			drawn = append(drawn, v)
		}
		return m.verifyDrawn("a counter", drawn, want)
	}
}

func (m windowMember[T]) fetchAndAdd(s span) (T, error) {
	return m.w.FetchAndOp(1, mpi.Sum, s.rank, s.at)
}

// compareAndAdd starts from a guess. It tries again only if another rank has had its turn, so it hides no stall.
func (m windowMember[T]) compareAndAdd(s span) (T, error) {
	for guess := T(0); ; {
		old, err := m.w.CompareAndSwap(guess, guess+1, s.rank, s.at)
		if old == guess || err != nil {
			return old, err
		}
		guess = old
	}
}

// swaps has each rank swap a value into one element, and then one rank again, so that the model
// knows what stays. Every other value must come out once.
func (p windowPlan[T]) swaps() phase[T] {
	s, closer, data := p.element(), p.IntN(p.size), values[T](p.IntN(1000), p.size+1)
	want := slices.Concat(data[:p.size], p.modelOf(s))
	p.modelOf(s)[0] = data[p.size]
	return func(m windowMember[T]) error {
		old, err := m.w.Swap(data[m.Rank()], s.rank, s.at)
		drawn := []T{old}
		if err = cmp.Or(err, m.Barrier()); err == nil && m.Rank() == closer {
			old, err = m.w.Swap(data[m.Size()], s.rank, s.at)
			drawn = append(drawn, old)
		}
		if err != nil {
			return err
		}
		return m.verifyDrawn("Swap", drawn, want)
	}
}

// A visit reads some spans under their locks. Unless it only reads, it adds one to all their elements.
type visit[T mpi.Real] struct {
	spans       []span // of different ranks, ascending, which is the order that keeps locks from a deadlock
	before      []T    // their elements, before any visit
	writes      bool
	read, write route
}

// underLocks has the ranks visit the same spans. Each must find that all elements have grown by the same amount.
func (p windowPlan[T]) underLocks() phase[T] {
	spans := []span{p.span(2), p.span(1)}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.rank, b.rank) })
	spans = slices.CompactFunc(spans, func(a, b span) bool { return a.rank == b.rank })
	var before []T
	for _, s := range spans {
		before = append(before, p.modelOf(s)...)
	}
	whole := span{n: len(before)}
	return inTurn(generate(1+p.IntN(2*p.size), func(int) phase[T] {
		v := visit[T]{spans, before, !p.oneIn(3), p.route(whole), p.route(whole)}
		for i := 0; v.writes && i < len(spans); i++ {
			addOne(p.modelOf(spans[i]))
		}
		return onRank(p.IntN(p.size), v.run)
	})...)
}

func addOne[T mpi.Real](s []T) []T {
	for i := range s {
		s[i]++
	}
	return s
}

func (v visit[T]) run(m windowMember[T]) error {
	lock := m.w.RLock
	if v.writes {
		lock = m.w.Lock
	}
	var seen []T
	for _, s := range v.spans {
		if err := lock(s.rank); err != nil {
			return err
		}
		got, err := m.read(s, v.read)
		if seen = append(seen, got...); err == nil && v.writes {
			err = m.write(s, v.write, addOne(got))
		}
		if err != nil {
			return err
		}
	}
	for _, s := range v.spans {
		if err := m.w.Unlock(s.rank); err != nil {
			return err
		}
	}
	want := generate(len(seen), func(i int) T { return v.before[i] + (seen[0] - v.before[0]) })
	return verify(m.member, fmt.Sprint("a read under the locks of ", v.spans), nil, seen, want)
}

// relay passes a span from rank to rank with no Fence: each checks what the last one wrote,
// writes, flushes and tells the next.
func (p windowPlan[T]) relay() phase[T] {
	s := p.span(2)
	flag, data := span{s.rank, s.at, 1}, span{s.rank, s.at + 1, s.n - 1}
	if other := p.element(); other.rank != s.rank {
		flag = other
	}
	var legs []phase[T]
	holder := p.IntN(p.size)
	for range 1 + p.IntN(3) {
		next := p.IntN(p.size)
		legs = append(legs, onRank(holder, p.overwriting(data), windowMember[T].flush), p.telling(holder, next, flag), onRank(next, p.expecting(data)))
		holder = next
	}
	return inTurn(legs...)
}

// telling has one rank go on only once another has come here: by a message, a collective or a flag in the window.
func (p windowPlan[T]) telling(from, to int, flag span) phase[T] {
	switch p.IntN(3) {
	case 0:
		msg := p.message(p.size)
		msg.from, msg.to, msg.sender.request = from, to, msg.sender.request || from == to
		return asPhase[T](p.passing(msg))
	case 1:
		c := p.collective(p.size)
		c.kind, c.root, c.n = pick(p.plan, call.Barrier, call.Bcast, call.Allreduce), from, max(c.n, 1)
		return asPhase[T](c.run)
	}
	raised := addOne(p.modelOf(flag))[0]
	raise := func(m windowMember[T]) error { return m.w.Accumulate([]T{1}, mpi.Sum, flag.rank, flag.at) }
	return inTurn(onRank(from, raise, windowMember[T].flush), func(m windowMember[T]) error {
		if m.stallCertain {
			return m.Barrier()
		} else if m.Rank() != to {
			return nil
		}
		return poll(m.member, func() (mpi.Status, bool, error) {
			v, err := m.w.Load(flag.rank, flag.at)
			return mpi.Status{}, v == raised, err
		})
	})
}
