package collective

// The linear algorithms send each block straight to where it belongs, so no
// byte moves twice. A message goes even for an empty block: only so can two
// ranks find that they disagree about its length.
//
// Cost: p-1 messages and (p-1)n bytes, at the root or at every rank. Among all
// ranks that is a round for each window, or for each rank if it is in place.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// setCount makes the next message carry the count of its own block. Without an
// element type, messages keep the call's count.
func (p *Planner) setCount(block layout.Buffer, element *layout.Type) {
	if element != nil {
		p.s.SetCount(element.Count(block.Len()))
	}
}

func (p *Planner) sendBlock(to int, src layout.Buffer, mostStaged int) {
	if p.tuning.Staging && p.stagesBlock(to, src.Len(), mostStaged) {
		p.s.SendStaged(to, src)
	} else {
		p.s.Send(to, src)
	}
}

// Gatherv is Gather into parts that only the root knows.
func (p *Planner) Gatherv(dst *Parts, src layout.Buffer, root int, element *layout.Type) {
	if p.rank != root {
		p.setCount(src, element)
		p.sendBlock(root, src, mostStagedToRoot)
		return
	}
	p.s.Copy(dst.Of(root), src)
	for step := 1; step < p.size; step++ {
		from := p.after(root, step)
		block := dst.Of(from)
		p.setCount(block, element)
		p.s.Recv(from, block)
		p.pace(step)
	}
}

// Scatterv is Scatter from parts that only the root knows.
func (p *Planner) Scatterv(dst layout.Buffer, src *Parts, root int, element *layout.Type) {
	if p.rank != root {
		p.setCount(dst, element)
		p.s.Recv(root, dst)
		return
	}
	for step := 1; step < p.size; step++ {
		to := p.after(root, step)
		block := src.Of(to)
		p.setCount(block, element)
		p.s.Send(to, block)
		p.pace(step)
	}
	p.s.Copy(dst, src.Of(root))
}

func (p *Planner) allgatherLinearly(dst *Parts, src layout.Buffer) {
	for step := 1; step < p.size; step++ {
		from := p.after(p.rank, p.size-step)
		p.s.Send(p.after(p.rank, step), src)
		p.s.Recv(from, dst.Of(from))
		p.pace(step)
	}
	p.s.Copy(dst.Of(p.rank), src)
}

// Alltoallv is Alltoall of parts of any lengths. In each step the ranks pair
// off, so that two parts can trade places through one segment of scratch.
func (p *Planner) Alltoallv(dst, src *Parts, element *layout.Type) {
	for step := range p.size {
		if partner := wrap(step-p.rank, p.size); partner != p.rank {
			p.exchangeBlocks(partner, dst.Of(partner), src.Of(partner), element)
		}
		p.pace(step)
	}
	p.s.Copy(dst.Of(p.rank), src.Of(p.rank))
}

func (p *Planner) exchangeBlocks(partner int, dst, src layout.Buffer, element *layout.Type) {
	inPlace := src.Len() > 0 && layout.Same(dst, src)
	if !inPlace && p.isOneSegment(dst) && p.isOneSegment(src) {
		p.setCount(src, element)
		p.sendBlock(partner, src, min(mostStagedToEach, mostStagedToAll/p.size))
		p.setCount(dst, element)
		p.s.Recv(partner, dst)
		return
	}
	if !inPlace {
		p.s.SetWhole(dst.Len())
	}
	for lo, hi := range p.segments(max(dst.Len(), src.Len()), 1) {
		if p.setCount(src, element); inPlace {
			p.s.SendCopy(partner, src.Part(lo, hi))
		} else if lo == 0 || lo < src.Len() {
			p.s.Send(partner, src.Part(lo, min(hi, src.Len())))
		}
		if lo == 0 || lo < dst.Len() {
			p.setCount(dst, element)
			p.s.Recv(partner, dst.Part(lo, min(hi, dst.Len())))
		}
		if inPlace || lo > 0 {
			p.s.Wait()
		}
	}
}

// AlltoallSparse is Alltoallv for ranks that know which of them have a block for which. Both lists
// are in rank order, with at most one block for each rank, and no message goes for any other.
func (p *Planner) AlltoallSparse(receives, sends []Block) {
	find := func(blocks []Block, rank int) (layout.Buffer, bool) {
		if i, found := slices.BinarySearchFunc(blocks, Block{Peer: rank}, byPeer); found {
			return blocks[i].Buffer, true
		}
		return layout.Buffer{}, false
	}
	started := 0
	for step := range p.size {
		partner := wrap(step-p.rank, p.size)
		dst, gets := find(receives, partner)
		src, gives := find(sends, partner)
		if partner == p.rank || !gets && !gives {
			continue
		}
		if gives {
			p.s.Send(partner, src)
		}
		if gets {
			p.s.Recv(partner, dst)
		}
		p.pace(started)
		started++
	}
	if dst, gets := find(receives, p.rank); gets {
		src, _ := find(sends, p.rank)
		p.s.Copy(dst, src)
	}
}
