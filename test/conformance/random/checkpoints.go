package random

import (
	"cmp"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/test/conformance"
)

// A restart is a Save of a redistribution's from boxes, and a Load into its to boxes.
type restart struct {
	redistribution
	name  string // of the Value
	value int
}

func (p *plan) restart(size int) restart {
	return restart{p.redistribution(size), "step", p.IntN(1000)}
}

func (r restart) run(m member) error {
	return conformance.WithFile(m.Comm, func(file string) error { return r.element.restart(m, r, file) })
}

func (of[T]) restart(m member, r restart, file string) error {
	rank, values, before := m.Rank(), scrambled[T](r.salt), scrambled[T](-1)
	to, from := r.To[rank], r.SavedFrom(rank)
	dst, src, value := before.On(rank, to.Len()), values.On(rank, from.Len()), -1
	if err := checkpoint.Save(m.Comm, file, checkpoint.Value(r.name, &r.value), checkpoint.Grid("u", &src, from)); err != nil {
		return err
	}
	err := checkpoint.Load(m.Comm, file, checkpoint.Grid("u", &dst, to), checkpoint.Value(r.name, &value))
	return cmp.Or(
		verify(m, "Load of a Grid", err, dst, values.Redistributed(r.Redistribution, rank, before)),
		verify(m, "Load of a Value", err, []int{value}, []int{r.value}))
}

func (p *plan) untiledCheckpoint(size, _ int) step {
	for {
		if r := p.restart(size); p.spoiled(r.From) {
			return r.run
		}
	}
}

// otherRestart changes the culprit's arguments.
func (p *plan) otherRestart(size, culprit int, change func(*restart)) step {
	r := p.restart(size)
	wrong := r
	change(&wrong)
	return except(culprit, wrong.run, r.run)
}

func (p *plan) checkpointType(size, culprit int) step {
	return p.otherRestart(size, culprit, func(r *restart) { r.element = other(p, r.element, elements) })
}

func (p *plan) checkpointName(size, culprit int) step {
	return p.otherRestart(size, culprit, func(r *restart) { r.name = "time" })
}

func (p *plan) checkpointValue(size, culprit int) step {
	return p.otherRestart(size, culprit, func(r *restart) { r.value++ })
}

// loadedShape has the culprit load a longer array than another rank does.
func (p *plan) loadedShape(size, culprit int) step {
	r := p.restart(size)
	p.lengthen(r.redistribution, culprit)
	return r.run
}
