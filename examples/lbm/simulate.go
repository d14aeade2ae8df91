package main

import (
	"context"

	"github.com/tutti-mpi/tutti/mpi"
)

// simulate advances the root's grid to its last step, from the saver's checkpoint if there
// is one, and calls done after each. The other ranks pass an empty grid.
func simulate(ctx context.Context, world *mpi.Comm, g *grid, saver *saver, done func(steps int)) error {
	p, err := mpi.BcastValue(world, g.params, root)
	if err != nil {
		return err
	}
	ring, err := newRing(world, p.ny)
	if err != nil || ring == nil {
		return err
	}
	defer ring.Free()

	rows := mpi.Divide(p.ny, ring.Size())
	blocks := rows.Scale(p.nx)
	lo, hi := rows.Range(ring.Rank())
	s := newStrip(p, lo, hi)
	if err := mpi.Scatterv(ring.Comm, s.own(), g.cells, blocks, root); err != nil {
		return err
	}
	if err := mpi.Scatterv(ring.Comm, s.blocked, g.blocked, blocks, root); err != nil {
		return err
	}

	if err := saver.resume(ring.Comm, s); err != nil {
		return err
	}

	below, above := ring.Shift(0, 1)
	for s.step < p.steps {
		if err := saver.saveIfDue(ctx, ring.Comm, s); err != nil {
			return err
		}
		if err := advance(ring.Comm, s, below, above); err != nil {
			return err
		}
		done(s.step)
	}
	if err := saver.save(ring.Comm, s); err != nil {
		return err
	}
	return mpi.Gatherv(ring.Comm, g.cells, s.own(), blocks, root)
}

// newRing joins as many ranks as there are rows in a ring. Any others get nil.
func newRing(world *mpi.Comm, rows int) (*mpi.Cart, error) {
	color := 0
	if world.Rank() >= rows {
		color = -1
	}
	busy, err := world.Split(color, world.Rank())
	if err != nil || busy == nil {
		return nil, err
	}
	defer busy.Free()
	return busy.Cart([]int{busy.Size()}, []bool{true})
}

// advance takes one time step, and exchanges the halos while it computes. Only the
// strip's first and last rows depend on the halos, so the rows between them are
// updated while the messages travel. On a ring of one, a rank is its own neighbour.
func advance(c *mpi.Comm, s *strip, below, above int) error {
	const northward, southward = 1, 2 // tags, since below and above may be one rank

	s.drive() // first, because it changes the rows that are sent

	fromBelow := mpi.Irecv(c, s.row(-1), below, northward)
	fromAbove := mpi.Irecv(c, s.row(s.rows), above, southward)
	toAbove := mpi.Isend(c, s.row(s.rows-1), above, northward)
	toBelow := mpi.Isend(c, s.row(0), below, southward)

	s.updateInterior()
	if err := mpi.WaitAll(fromBelow, fromAbove, toAbove, toBelow); err != nil {
		return err
	}
	s.updateEdges()

	s.cells, s.next = s.next, s.cells
	s.step++
	return nil
}
