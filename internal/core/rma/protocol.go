package rma

// This file says what ranks send each other for the parts that they have not mapped.
//
// An origin collects commands in a batch. The target carries each batch out as a whole, and answers
// it with one reply: the bytes that its commands have fetched, in order. So a reply also says that the
// batch has taken effect, and needs no number.

import (
	"encoding/binary"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// The kinds of frame. A batch or a reply takes as many as it needs, and the argument of its last is lastPiece.
const (
	batchFrame uint8 = iota
	putFrame         // a batch of one long Put, whose offset is the argument, and whose bytes need no copy on either side
	replyFrame
	refusalFrame // the command whose index is the argument, of the next batch to be answered, lies outside a dynamic window

	grantedFrame // the oldest request for the sender's lock
	wakeFrame    // a ticket's turn may have come

	postedFrame // in these two, the argument names the frame to the trace
	completedFrame

	freedFrame    // to the first rank
	releasedFrame // all ranks have freed the window
)

const lastPiece = 1

// These are Actions of commands, beside those of an Access. Their element is 1 for an exclusive lock, and otherwise 0.
const (
	lockAction = CompareAndSwap + 1 + iota
	unlockAction
)

const (
	// An Access is cut into commands of pieceBytes. One with gaps may need a run for each byte, and has shorter ones.
	pieceBytes, gappedPieceBytes = 256 << 10, 16 << 10
	// A batch leaves once it has fullBatch bytes, or asks for pieceBytes.
	fullBatch = 32 << 10
	// mostBatch bounds a batch, but for two elements that are longer than a piece.
	mostBatch = fullBatch + commandSize + max(runSize+pieceBytes, (runSize+1)*gappedPieceBytes)
	// mostInFlight bounds the bytes of the batches to one rank that have no reply yet, and of those replies.
	mostInFlight = 2 << 20
)

// A command is followed by its runs, each an offset and a length. Then come the bytes that it
// writes, and those that it compares.
type command struct {
	action  Action
	fetches bool
	op      kernel.Op
	scalar  kernel.Scalar
	runs    int
	element int
}

const commandSize, runSize = 16, 16

// The handshake has shown that both ends are built alike.
var order = binary.NativeEndian

func (c *command) put(b []byte) {
	b[0], b[1], b[2], b[3] = byte(c.action), 0, byte(c.op), byte(c.scalar)
	if c.fetches {
		b[1] = 1
	}
	order.PutUint32(b[4:], uint32(c.runs))
	order.PutUint64(b[8:], uint64(c.element))
}

func commandIn(b []byte) command {
	return command{Action(b[0]), b[1] != 0, kernel.Op(b[2]), kernel.Scalar(b[3]), int(order.Uint32(b[4:])), int(order.Uint64(b[8:]))}
}

// notify sends a frame without payload.
func (w *Window) notify(rank int, frame uint8, argument uint64) {
	w.service.Send(rank, frame, argument, layout.Buffer{})
}
