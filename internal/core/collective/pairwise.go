package collective

import "github.com/tutti-mpi/tutti/internal/data/layout"

// A Side gives the block that a rank sends to another, or the slot in which it receives from
// that one, and reports whether it has any.
type Side func(other int) (layout.Buffer, bool)

// MovePairwise is a gather, a scatter or an all-to-all in which no third rank knows a block's length, as
// in a lenient job or on an intercommunicator. So each block goes straight to its receiver, in one message.
//
// Cost: that of the linear algorithms. In place, a rank copies one block at a time.
func (p *Planner) MovePairwise(slots, blocks Side) {
	for step := range p.size {
		partner := wrap(step-p.rank, p.size)
		slot, receives := slots(partner)
		block, sends := blocks(partner)
		switch {
		case partner != p.rank:
			p.exchangePairwise(partner, slot, block, receives, sends)
		case sends && receives:
			p.s.Copy(slot.Part(0, block.Len()), block)
		}
		p.pace(step)
	}
}

func (p *Planner) exchangePairwise(partner int, slot, block layout.Buffer, receives, sends bool) {
	inPlace := sends && receives && block.Len() > 0 && layout.Same(slot, block)
	if p.s.SetCount(block.Len()); inPlace {
		p.s.SendCopy(partner, block)
	} else if sends {
		p.s.Send(partner, block)
	}
	if p.s.SetCount(slot.Len()); receives {
		p.s.Recv(partner, slot)
	}
	if inPlace {
		p.s.Wait()
	}
}
