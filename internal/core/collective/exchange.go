package collective

import (
	"cmp"
	"slices"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// Exchange delivers contiguous blocks to ranks that do not know of them, by the nonblocking
// consensus of Hoefler, Siebert and Lumsdaine (2010): each rank takes in whatever comes, and enters a barrier
// once its own messages have been taken. The result is this rank's blocks in new memory, ordered by sender and
// then as they were sent. The call must be blocking. It sorts out.
//
// All blocks for one rank go in one message. If they are several, their lengths come first.
//
// Cost: a rendezvous for each rank that gets a block, and a Barrier.
func (p *Planner) Exchange(out []Block) []Block {
	type message struct {
		Block
		blocks int
	}
	var arrived []message
	p.s.BeginParcels(func(from, blocks, bytes int) layout.Buffer {
		aligned := layout.Slice(make([]uint64, (bytes+7)/8)).Part(0, bytes)
		arrived = append(arrived, message{Block{from, aligned}, blocks})
		return aligned
	})
	slices.SortStableFunc(out, byPeer)
	for len(out) > 0 {
		n := 1
		for n < len(out) && out[n].Peer == out[0].Peer {
			n++
		}
		p.s.SendParcel(out[0].Peer, n, joinBlocks(out[:n]))
		out = out[n:]
	}
	p.s.Wait()
	p.Barrier()
	if p.s.EndParcels(); p.s.Failed() {
		return nil
	}

	slices.SortFunc(arrived, func(a, b message) int { return byPeer(a.Block, b.Block) })
	in := make([]Block, 0, len(arrived))
	for _, m := range arrived {
		in = appendBlocks(in, m.Block, m.blocks)
	}
	return in
}

func byPeer(a, b Block) int { return cmp.Compare(a.Peer, b.Peer) }

func joinBlocks(blocks []Block) layout.Buffer {
	if len(blocks) == 1 {
		return blocks[0].Buffer
	}
	lengths, joined := make([]int64, len(blocks)), new(layout.Shape)
	joined.Append(layout.Slice(lengths))
	for i, b := range blocks {
		lengths[i] = int64(b.Len())
		joined.Append(b.Buffer)
	}
	return joined.Buffer()
}

// appendBlocks undoes joinBlocks, for a message of n blocks.
func appendBlocks(blocks []Block, message Block, n int) []Block {
	if n == 1 {
		return append(blocks, message)
	}
	start := n * int(unsafe.Sizeof(int64(0)))
	for _, length := range layout.SliceOf[int64](message.Part(0, start)) {
		blocks = append(blocks, Block{message.Peer, message.Part(start, start+int(length))})
		start += int(length)
	}
	return blocks
}
