package random

import "github.com/tutti-mpi/tutti/mpi"

// within runs a block on a communicator that was just made, which it may free.
func (p *plan) within(b *block) func(m member, c *mpi.Comm, err error) error {
	frees := p.oneIn(2)
	return func(m member, c *mpi.Comm, err error) error {
		if err != nil {
			return err
		}
		if frees {
			defer c.Free()
		}
		return b.run(m.on(c))
	}
}

func (p *plan) dup(size, depth int) step {
	run := p.within(p.inner(size, depth))
	return func(m member) error {
		c, err := m.Dup()
		return run(m, c, err)
	}
}

// split gives each part a block of its own, and leaves some ranks out.
func (p *plan) split(size, depth int) step {
	colors := generate(size, func(int) int { return pick(p, -1, 0, 0, 0, 1, 1, 2) })
	keys, sizes := p.Perm(size), make([]int, 3)
	for _, color := range colors {
		if color >= 0 {
			sizes[color]++
		}
	}
	runs := generate(len(sizes), func(color int) func(member, *mpi.Comm, error) error {
		if sizes[color] == 0 {
			return nil
		}
		return p.within(p.inner(sizes[color], depth))
	})
	return func(m member) error {
		color := colors[m.Rank()]
		c, err := m.Split(color, keys[m.Rank()])
		if color < 0 {
			return err
		}
		return runs[color](m, c, err)
	}
}

// grid runs a block on the first row of a grid. Where the ranks are placed is
// not the plan's to know, so those of a host only meet.
func (p *plan) grid(size, depth int) step {
	width := 1 + p.IntN(size)
	for size%width != 0 {
		width++
	}
	run := p.within(p.inner(width, depth))
	return func(m member) error {
		g, err := m.Cart([]int{0, width}, []bool{true, false})
		if err != nil {
			return err
		}
		row, err := g.Sub(1)
		if err == nil && m.Rank() < width {
			err = run(m, row.Comm, nil)
		}
		if err != nil {
			return err
		}
		host, err := m.SplitByHost()
		if err != nil {
			return err
		}
		return host.Barrier()
	}
}

// background runs blocks by Start, beside one on the communicator itself.
func (p *plan) background(size, depth int) step {
	bodies, beside := generate(1+p.IntN(2), func(int) *block { return p.inner(size, depth) }), p.inner(size, depth)
	return func(m member) error {
		requests := generate(len(bodies), func(i int) *mpi.Request {
			return m.Start(func(c *mpi.Comm) error { return bodies[i].run(m.on(c)) })
		})
		if err := beside.run(m); err != nil {
			return err
		}
		return mpi.WaitAll(requests...)
	}
}

// helpers runs two blocks at once, one on a goroutine of the rank's own.
func (p *plan) helpers(size, depth int) step {
	theirs, ours := p.inner(size, depth), p.inner(size, depth)
	return func(m member) error {
		c, err := m.Dup()
		if err != nil {
			return err
		}
		if m.stallCertain {
			if err := theirs.run(m.on(c)); err != nil {
				return err
			}
			return ours.run(m)
		}
		helper := make(chan error, 1)
		go func() { helper <- theirs.run(m.on(c)) }()
		if err := ours.run(m); err != nil {
			return err // which ends the job, and so the helper
		}
		return <-helper
	}
}
