package random

import (
	"cmp"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// A span is n of a rank's elements in a window, from index at on.
type span struct{ rank, at, n int }

func (p windowPlan[T]) modelOf(s span) []T { return p.model[s.rank][s.at:][:s.n] }

// span draws one of at least so many elements, which may be up to two.
func (p windowPlan[T]) span(least int) span {
	for {
		rank := p.IntN(p.size)
		if spare := len(p.model[rank]) - least; spare >= 0 {
			at := p.IntN(spare + 1)
			return span{rank, at, least + p.IntN(spare-at+1)}
		}
	}
}

// element draws a span of one.
func (p windowPlan[T]) element() span {
	s := p.span(1)
	s.n = 1
	return s
}

// A route is a way to read or write a span.
type route int

const (
	atOnce      route = iota // by one Get or Put
	inHalves                 // by an Iget and a Get, or by two Puts
	elementwise              // by Load or Swap
	inMemory                 // through Shared, or else at once
)

func (p *plan) route(s span) route {
	if s.n > 8 {
		return pick(p, atOnce, inHalves, inMemory)
	}
	return pick(p, atOnce, inHalves, inMemory, elementwise)
}

// read starts from a dst that is not zero as a new window is, so that a call that does nothing shows.
func (m windowMember[T]) read(s span, by route) (dst []T, err error) {
	dst = slices.Repeat([]T{113}, s.n)
	switch memory, shared := m.w.Shared(s.rank); {
	case by == inMemory && shared:
		copy(dst, memory[s.at:])
	case by == inHalves:
		first := m.w.Iget(dst[:s.n/2], s.rank, s.at)
		err = cmp.Or(m.w.Get(dst[s.n/2:], s.rank, s.at+s.n/2), mpi.WaitAll(first))
	case by == elementwise:
		for i := 0; i < s.n && err == nil; i++ {
			dst[i], err = m.w.Load(s.rank, s.at+i)
		}
	default:
		err = m.w.Get(dst, s.rank, s.at)
	}
	return dst, err
}

// write reuses its buffer as soon as it may.
func (m windowMember[T]) write(s span, by route, data []T) (err error) {
	src := slices.Clone(data)
	defer clear(src)
	switch memory, shared := m.w.Shared(s.rank); {
	case by == inMemory && shared:
		copy(memory[s.at:], src)
	case by == inHalves:
		err = cmp.Or(m.w.Put(src[s.n/2:], s.rank, s.at+s.n/2), m.w.Put(src[:s.n/2], s.rank, s.at))
	case by == elementwise:
		for i := 0; i < s.n && err == nil; i++ {
			_, err = m.w.Swap(src[i], s.rank, s.at+i)
		}
	default:
		err = m.w.Put(src, s.rank, s.at)
	}
	return err
}

// expecting reads a span, and compares it with the model as that is now.
func (p windowPlan[T]) expecting(s span) phase[T] { return p.expectingBy(s, p.route(s)) }

func (p windowPlan[T]) expectingBy(s span, by route) phase[T] {
	want := slices.Clone(p.modelOf(s))
	return func(m windowMember[T]) error {
		got, err := m.read(s, by)
		return verify(m.member, "a read of a window", err, got, want)
	}
}

// overwriting gives a span new values.
func (p windowPlan[T]) overwriting(s span) phase[T] {
	data, by := values[T](p.IntN(1000), s.n), p.route(s)
	copy(p.modelOf(s), data)
	return func(m windowMember[T]) error { return m.write(s, by, data) }
}

// accumulating combines values into a span. Their sums are exact, so floats may come in any order too.
func (p windowPlan[T]) accumulating(s span, o op) phase[T] {
	data, model := values[T](p.IntN(1000), s.n), p.modelOf(s)
	op, combine := operator[T](o)
	for i, v := range data {
		model[i] = combine(model[i], v)
	}
	return func(m windowMember[T]) error {
		src := slices.Clone(data)
		defer clear(src)
		return m.w.Accumulate(src, op, s.rank, s.at)
	}
}

// callNoRank makes calls that must do nothing, whatever their index.
func (m windowMember[T]) callNoRank() error {
	const at = 1 << 20
	w, buf := m.w, []T{1, 2}
	old, err := w.FetchAndOp(1, mpi.Sum, mpi.NoRank, at)
	err = cmp.Or(err, w.Lock(mpi.NoRank), w.Put(buf, mpi.NoRank, at), w.Accumulate(buf, mpi.Sum, mpi.NoRank, at),
		w.Get(buf, mpi.NoRank, at), mpi.WaitAll(w.Iget(buf, mpi.NoRank, at)), w.Unlock(mpi.NoRank))
	return verify(m.member, "a call on NoRank", err, append(buf, old), []T{1, 2, 0})
}
