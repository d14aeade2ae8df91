package random

import (
	"cmp"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance/serial"
)

// misdelivered has the culprit send one more parcel, and perhaps of another type.
func (p *plan) misdelivered(size, culprit, to int, change func(*delivery)) step {
	d := p.delivery(size)
	d.parcels[culprit] = append(d.parcels[culprit], serial.Parcel{To: to, Len: 1})
	wrong := d
	change(&wrong)
	return except(culprit, wrong.run, d.run)
}

func (p *plan) parcelType(size, culprit int) step {
	return p.misdelivered(size, culprit, p.otherRank(size, culprit), func(d *delivery) { d.element = other(p, d.element, elements) })
}

func (p *plan) parcelRank(size, culprit int) step {
	return p.misdelivered(size, culprit, pick(p, -1, size, mpi.AnySource), func(*delivery) {})
}

func (p *plan) skippedExchange(size, culprit int) step {
	return except(culprit, nothing, p.delivery(size).run)
}

func holdsAny(b mpi.Box) bool { return b.Shape != nil && !slices.Contains(b.Size, 0) }

// spoiled changes a box that holds something, if there is one: it loses a layer, or moves or
// grows by one within the array.
func (p *plan) spoiled(boxes []mpi.Box) bool {
	ranks := p.Perm(len(boxes))
	i := slices.IndexFunc(ranks, func(rank int) bool { return holdsAny(boxes[rank]) })
	if i < 0 {
		return false
	}
	b := serial.Clone(boxes[ranks[i]])
	switch axis := p.IntN(len(b.Shape)); {
	case b.Start[axis] > 0 && p.oneIn(2):
		b.Start[axis]--
		b.Size[axis] += p.IntN(2)
	default:
		b.Size[axis]--
	}
	boxes[ranks[i]] = b
	return true
}

func (p *plan) untiledRedistribution(size, _ int) step {
	for {
		if r := p.redistribution(size); p.spoiled(r.From) {
			return r.run
		}
	}
}

// otherShape has the culprit's array longer by one. Another rank has a box, to disagree with.
func (p *plan) otherShape(size, culprit int) step {
	r := p.redistribution(size)
	if longer := p.lengthen(r, culprit); r.From[culprit].Shape != nil {
		r.From[culprit].Shape = longer
	}
	return r.run
}

// lengthen gives the culprit's to box a longer Shape than another rank's, and returns that.
func (p *plan) lengthen(r redistribution, culprit int) []int {
	longer := slices.Clone(r.Shape)
	longer[p.IntN(len(longer))]++
	r.To[p.otherRank(len(r.To), culprit)], r.To[culprit] = serial.Empty(r.Shape), serial.Empty(longer)
	return longer
}

func (p *plan) redistributionType(size, culprit int) step {
	r := p.redistribution(size)
	wrong := r
	wrong.element = other(p, r.element, elements)
	return except(culprit, wrong.run, r.run)
}

func (p *plan) haloType(size, culprit int) step {
	h := p.halo(size)
	wrong := h
	wrong.element = other(p, h.element, elements)
	return except(culprit, wrong.run, h.run)
}

func (p *plan) ghostWithoutOwner(size, culprit int) step {
	h := p.halo(size)
	h.Halo = serial.DrawVector(p.Rand, size, h.n).Halo()
	ghosts := &h.Vector.Ghosts[culprit]
	*ghosts = slices.Insert(*ghosts, p.IntN(len(*ghosts)+1), pick(p, -1, h.Vector.Len()))
	return h.run
}

func (p *plan) untiledGrid(size, _ int) step {
	for {
		if h := p.halo(size); h.Grid != nil && p.spoiled(h.Grid.Boxes) {
			return h.run
		}
	}
}

// mutualHalo is one in which the culprit and another rank have ghosts of each other's elements.
func (p *plan) mutualHalo(size, culprit int) halo {
	for {
		h := p.halo(size)
		for rank := range size {
			if rank != culprit && h.Count(rank, culprit) > 0 && h.Count(culprit, rank) > 0 {
				return h
			}
		}
	}
}

// otherHaloCalls changes the culprit's calls. The last of the others' accumulates.
func (p *plan) otherHaloCalls(size, culprit int, change func(wrong *halo, last *haloCall)) step {
	h := p.mutualHalo(size, culprit)
	h.calls[len(h.calls)-1].accumulates = true
	wrong := h
	wrong.calls = slices.Clone(h.calls)
	change(&wrong, &wrong.calls[len(h.calls)-1])
	return except(culprit, wrong.run, h.run)
}

func (p *plan) updateAgainstAccumulate(size, culprit int) step {
	return p.otherHaloCalls(size, culprit, func(_ *halo, last *haloCall) { last.accumulates = false })
}

func (p *plan) otherAccumulateOp(size, culprit int) step {
	return p.otherHaloCalls(size, culprit, func(_ *halo, last *haloCall) { last.op = other(p, last.op, []op{sum, greatest, least, first}) })
}

func (p *plan) haloSliceLength(size, culprit int) step {
	return p.otherHaloCalls(size, culprit, func(_ *halo, last *haloCall) { last.surplus = pick(p, -1, 1) })
}

func (p *plan) skippedHaloCall(size, culprit int) step {
	return p.otherHaloCalls(size, culprit, func(wrong *halo, _ *haloCall) { wrong.calls = wrong.calls[:len(wrong.calls)-1] })
}

func (p *plan) noWaitForAHaloCall(size, culprit int) step {
	return p.otherHaloCalls(size, culprit, func(wrong *halo, last *haloCall) {
		last.blocking = make([]bool, size)
		wrong.finish = slices.Repeat([]func(*pending, member) error{func(*pending, member) error { return nil }}, size)
	})
}

// misusedHalo has only the culprit use its Halo, whose neighbours so keep any call pending.
func (p *plan) misusedHalo(size, culprit int, misuse func(h *mpi.Halo[int], x []int) error) step {
	oracle := p.mutualHalo(size, culprit).Halo
	return func(m member) error {
		h, err := serial.Plan[int](m.Comm, oracle)
		if err == nil && m.Rank() == culprit {
			err = misuse(h, make([]int, h.Len()))
		}
		return cmp.Or(err, m.Barrier())
	}
}

func (p *plan) freedHalo(size, culprit int) step {
	return p.misusedHalo(size, culprit, func(h *mpi.Halo[int], x []int) error {
		h.Free()
		return h.Update(x)
	})
}

func (p *plan) haloSliceShared(size, culprit int) step {
	return p.misusedHalo(size, culprit, func(h *mpi.Halo[int], x []int) error { return mpi.WaitAll(h.Iupdate(x), h.Iupdate(x)) })
}
