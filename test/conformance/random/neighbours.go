package random

import (
	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance/serial"
)

// scrambled are as small as values are, so that every sum of them is exact or wraps.
func scrambled[T mpi.Real](salt int) serial.Values[T] {
	return serial.Scrambled(salt, func(bits uint32) T { return T(1 + bits%101) })
}

// A delivery is the arguments of an Exchange.
type delivery struct {
	payload
	parcels serial.Exchange
}

func (p *plan) delivery(size int) delivery {
	data := p.payload(size)
	return delivery{data, serial.DrawExchange(p.Rand, size, data.n)}
}

func (d delivery) run(m member) error { return d.element.deliver(m, d) }

func (of[T]) deliver(m member, d delivery) error {
	values := scrambled[T](d.salt)
	in, err := mpi.Exchange(m.Comm, values.Sent(d.parcels, m.Rank()))
	unpack := func(parcels []mpi.Parcel[T]) (labels [][2]int, data []T) {
		for _, p := range parcels {
			labels, data = append(labels, [2]int{p.Rank, len(p.Data)}), append(data, p.Data...)
		}
		return labels, data
	}
	gotLabels, got := unpack(in)
	wantLabels, want := unpack(values.Delivered(d.parcels, m.Rank()))
	return verify(m, "Exchange", verify(m, "Exchange's senders and lengths", err, gotLabels, wantLabels), got, want)
}

// A redistribution is the arguments of a Redistribute.
type redistribution struct {
	payload
	serial.Redistribution
}

func (p *plan) redistribution(size int) redistribution {
	data := p.payload(size)
	return redistribution{data, serial.DrawRedistribution(p.Rand, size, data.n)}
}

func (r redistribution) run(m member) error { return r.element.redistribute(m, r) }

func (of[T]) redistribute(m member, r redistribution) error {
	rank, values, before := m.Rank(), scrambled[T](r.salt), scrambled[T](-1)
	to, from := r.To[rank], r.From[rank]
	dst := before.On(rank, to.Len())
	err := mpi.Redistribute(m.Comm, dst, values.On(rank, from.Len()), to, from)
	return verify(m, "Redistribute", err, dst, values.Redistributed(r.Redistribution, rank, before))
}

// A halo is a plan, and what is done with it: some calls, other steps while those are
// pending, and an end for each rank's requests.
type halo struct {
	payload
	serial.Halo
	calls     []haloCall
	meanwhile step
	finish    []func(*pending, member) error
	frees     bool // before the requests are finished
}

type haloCall struct {
	accumulates bool
	op          op
	blocking    []bool // by rank
	surplus     int    // of the slice's length, which is a mistake
}

func (p *plan) halo(size int) halo {
	h := halo{payload: p.payload(size), meanwhile: nothing, frees: p.oneIn(2)}
	h.Halo = serial.DrawHalo(p.Rand, size, h.n/4)
	h.calls = generate(1+p.IntN(4), func(int) haloCall {
		return haloCall{accumulates: p.oneIn(2), op: op(p.IntN(int(ops))), blocking: generate(size, func(int) bool { return p.oneIn(3) })}
	})
	h.finish = generate(size, func(int) func(*pending, member) error { return p.finisher() })
	return h
}

func (h halo) run(m member) error { return h.element.halo(m, h) }

func (of[T]) halo(m member, h halo) error {
	plan, err := serial.Plan[T](m.Comm, h.Halo)
	if err != nil {
		return err
	}
	var later pending
	for i, call := range h.calls {
		if err := makeHaloCall(m, plan, h.Halo, call, scrambled[T](h.salt+i), &later); err != nil {
			return err
		}
	}
	if h.frees {
		plan.Free()
	}
	if err := h.meanwhile(m); err != nil {
		return err
	}
	return h.finish[m.Rank()](&later, m)
}

func makeHaloCall[T mpi.Real](m member, plan *mpi.Halo[T], oracle serial.Halo, call haloCall, values serial.Values[T], later *pending) error {
	rank := m.Rank()
	x := values.On(rank, oracle.Len(rank)+call.surplus)
	op, combine := operator[T](call.op)
	check := func(_ mpi.Status, err error) error {
		if call.accumulates {
			return verify(m, "Accumulate", err, x, values.Accumulated(oracle, rank, combine))
		}
		return verify(m, "Update", err, x, values.Updated(oracle, rank))
	}
	switch blocking := call.blocking[rank]; {
	case blocking && call.accumulates:
		return check(mpi.Status{}, plan.Accumulate(x, op))
	case blocking:
		return check(mpi.Status{}, plan.Update(x))
	case call.accumulates:
		return later.add(plan.Iaccumulate(x, op), check)
	}
	return later.add(plan.Iupdate(x), check)
}

// amongNeighbours is an Exchange, a Redistribute, or the life of a Halo.
func (p *plan) amongNeighbours(size, depth int) step {
	switch p.IntN(4) {
	case 0:
		return p.delivery(size).run
	case 1:
		return p.redistribution(size).run
	}
	h := p.halo(size)
	if depth < deepest {
		h.meanwhile = p.inner(size, depth).run
	}
	return h.run
}
