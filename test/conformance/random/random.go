// Package random makes programs from seeds: correct ones, which check all that
// they receive, and the same with one mistake planted. A seed gives the same
// program in every process, and its ranks share no memory that they write.
package random

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance"
)

// Program is a correct program, also under Strict.
func Program(seed uint64) conformance.Program {
	p := newPlan(seed)
	return conformance.Program{Name: fmt.Sprintf("random-%d", seed), Ranks: p.main.size, Body: p.body}
}

// A step is what all ranks of a communicator do next. Each finishes without
// buffering, and leaves no message behind.
type step func(member) error

// A member is one rank's view of a communicator, while it takes a step.
type member struct {
	*mpi.Comm
	// exactTags rules out AnyTag, which could take the stray message of a mistake.
	exactTags bool
	// stallCertain rules out what keeps a stall from being a certain deadlock: goroutines of the
	// rank's own, polling, and waits on Done.
	stallCertain bool
	// unchecked is set if what is received is not compared with what was sent.
	unchecked bool
}

func (m member) on(c *mpi.Comm) member {
	m.Comm = c
	return m
}

// A block is the steps that are taken on one communicator.
type block struct {
	size  int
	steps []step
	outer int // the step of the main block that holds it
}

func (b *block) run(m member) error {
	for _, s := range b.steps {
		if err := s(m); err != nil {
			return err
		}
	}
	return nil
}

// A plan is a program, and the random source that made it.
type plan struct {
	*rand.Rand
	main   *block
	blocks []*block // all of them
	tags   int      // given out so far

	stallsFrom              int  // the step of the main block from which a mistake may stall the job
	stallCertain, unchecked bool // for its members
}

func newPlan(seed uint64) *plan {
	p := &plan{Rand: rand.New(rand.NewPCG(seed, 0)), stallsFrom: math.MaxInt}
	p.main = &block{size: 2 + p.IntN(7)}
	if p.oneIn(50) {
		p.main.size = 9 + p.IntN(32)
	}
	p.fill(p.main, 2+p.IntN(10), 0)
	return p
}

func (p *plan) body(world *mpi.Comm) error {
	for i, s := range p.main.steps {
		mayStall := i >= p.stallsFrom
		if err := s(member{Comm: world, exactTags: mayStall, stallCertain: mayStall && p.stallCertain, unchecked: p.unchecked}); err != nil {
			return err
		}
	}
	return nil
}

// deepest is how far blocks nest.
const deepest = 2

// inner draws a block that runs inside a step.
func (p *plan) inner(size, depth int) *block {
	b := &block{size: size, outer: len(p.main.steps)}
	p.fill(b, p.IntN(4), depth+1)
	return b
}

func (p *plan) fill(b *block, steps, depth int) {
	p.blocks = append(p.blocks, b)
	for range steps {
		var s step
		switch roll := p.IntN(30); {
		case roll >= 27:
			s = p.window(b.size, depth)
		case roll >= 23:
			s = p.amongNeighbours(b.size, depth)
		case roll >= 20:
			s = p.overlap(b.size, depth)
		case roll < 4 && depth < deepest:
			s = pick(p, p.split, p.split, p.dup, p.grid, p.background, p.background, p.helpers)(b.size, depth)
		case roll < 10:
			s = pick(p, p.exchange, p.exchange, p.exchange, p.ring, p.fanIn, p.lateHelper)(b.size)
		case roll < 11 && p.oneIn(2): // seldom, as it waits for the disk
			s = p.restart(b.size).run
		case roll < 11:
			s = p.slowRank(b.size)
		default:
			s = p.collective(b.size).run
		}
		b.steps = append(b.steps, inRegion(s, len(p.blocks)+len(b.steps)))
	}
}

func pick[T any](p *plan, choices ...T) T { return choices[p.IntN(len(choices))] }

func (p *plan) oneIn(n int) bool { return p.IntN(n) == 0 }

// tag returns a tag that no other step uses.
func (p *plan) tag() int {
	p.tags++
	return p.tags
}

// length is mostly short, and now and then beyond every eager limit.
func (p *plan) length(size int) int {
	switch roll := p.IntN(40); {
	case roll == 0:
		return p.IntN(40_000 / size)
	case roll < 8:
		return p.IntN(800 / size)
	}
	return p.IntN(6)
}

func generate[T any](n int, element func(i int) T) []T {
	s := make([]T, n)
	for i := range s {
		s[i] = element(i)
	}
	return s
}

// verify returns the call's error or, if it had none, an error unless got is want.
func verify[T comparable](m member, call string, err error, got, want []T) error {
	if err != nil || m.unchecked || slices.Equal(got, want) {
		return err
	}
	const shown = 16
	return fmt.Errorf("%s gave %d elements %v, want %d %v", call, len(got), got[:min(len(got), shown)], len(want), want[:min(len(want), shown)])
}
