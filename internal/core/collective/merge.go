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
// follows one with its length.
//
// Cost: ⌈log₂ p⌉ rounds and two Bcasts. There are p-1 merges, and no rank makes
// more than ⌈log₂ p⌉.
func (t *Team) Allmerge(operand []byte, merge Merger) (_ []byte, p *fault.Problem) {
	const root = 0 // so every join is with higher ranks
	c, length := t.climbFor(t.order, root), make([]int, 1)
	for _, join := range c.joins {
		t.Recv(join.from, layout.Slice(length))
		if t.Wait(); t.Failed() {
			return nil, nil
		}
		incoming := make([]byte, length[0])
		t.Recv(join.from, layout.Slice(incoming))
		if t.Wait(); t.Failed() {
			return nil, nil
		}
		if t.Unlocked(func() { operand, p = merge(operand, incoming) }); p != nil {
			return nil, p
		}
	}
	if length[0] = len(operand); t.rank != root {
		t.Send(c.parent, layout.Slice(length))
		t.Send(c.parent, layout.Slice(operand))
		t.Wait()
	}

	if t.Bcast(layout.Slice(length), root); t.Failed() {
		return nil, nil
	}
	if t.rank != root {
		operand = make([]byte, length[0])
	}
	t.Bcast(layout.Slice(operand), root)
	return operand, nil
}
