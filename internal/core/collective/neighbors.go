package collective

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A Block is memory that goes to a rank, or comes from one.
type Block struct {
	Peer int
	layout.Buffer
}

// AmongNeighbors starts all sends and receives at once. The kth block that a rank sends to another
// meets the kth that this one receives from it. Blocks for NoRank are left out. A rank must have
// as many sends to itself as receives from itself.
//
// Cost: one round, and a message for each block. Nothing depends on p.
func (p *Planner) AmongNeighbors(receives, sends []Block, element *layout.Type) {
	for _, b := range sends {
		if b.Peer != p.rank && b.Peer != call.NoRank {
			p.setCount(b.Buffer, element)
			p.s.Send(b.Peer, b.Buffer)
		}
	}
	for _, b := range receives {
		switch b.Peer {
		case call.NoRank:
		case p.rank:
			for sends[0].Peer != p.rank {
				sends = sends[1:]
			}
			p.moveOwnBlock(b.Buffer, sends[0].Buffer, element)
			sends = sends[1:]
		default:
			p.setCount(b.Buffer, element)
			p.s.Recv(b.Peer, b.Buffer)
		}
	}
}

// moveOwnBlock sends a message only if the lengths differ, for the usual check to explain that.
func (p *Planner) moveOwnBlock(dst, src layout.Buffer, element *layout.Type) {
	if dst.Len() == src.Len() {
		p.s.Copy(dst, src)
		return
	}
	p.setCount(src, element)
	p.s.Send(p.rank, src)
	p.setCount(dst, element)
	p.s.Recv(p.rank, dst)
}
