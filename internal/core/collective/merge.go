package collective

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Merger makes one operand of two, of which a comes from the lower ranks. Operands
// have any length, and it may take their memory over.
type Merger func(a, b []byte) ([]byte, *fault.Problem)

// Allmerge is an Allreduce of operands whose lengths only their holders know. They
// climb the order's tree to rank 0, which broadcasts the result. Each message
// follows one with its length, so the call must be blocking.
//
// Cost: ⌈log₂ p⌉ rounds and two Bcasts. There are p-1 merges, and no rank makes
// more than ⌈log₂ p⌉.
func (p *Planner) Allmerge(operand []byte, merge Merger) (_ []byte, problem *fault.Problem) {
	const root = 0 // so every join is with higher ranks
	c, length := p.climbFor(p.order, root), make([]int, 1)
	for _, join := range c.joins {
		p.s.Recv(join.from, layout.Slice(length))
		if p.s.Wait(); p.s.Failed() {
			return nil, nil
		}
		incoming := make([]byte, length[0])
		p.s.Recv(join.from, layout.Slice(incoming))
		if p.s.Wait(); p.s.Failed() {
			return nil, nil
		}
		if p.s.RunUnlocked(func() { operand, problem = merge(operand, incoming) }); problem != nil || p.s.Failed() {
			return nil, problem
		}
	}
	if length[0] = len(operand); p.rank != root {
		p.s.Send(c.parent, layout.Slice(length))
		p.s.Send(c.parent, layout.Slice(operand))
		p.s.Wait()
	}

	if p.Bcast(layout.Slice(length), root); p.s.Failed() {
		return nil, nil
	}
	if p.rank != root {
		operand = make([]byte, length[0])
	}
	p.Bcast(layout.Slice(operand), root)
	return operand, nil
}
