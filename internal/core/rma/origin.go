package rma

// This file is the origin's side of the protocol, up to the sending of a batch.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

type links struct {
	// busy lists the links that may have work without a reply.
	busy []*link
	// refused explains the first access that a target has refused, until a call has returned that.
	refused *fault.Problem
	spare   []byte // for the commands of the next batch
}

// A link is a rank's traffic to one target.
type link struct {
	w      *Window
	rank   int
	isBusy bool

	queue    []task // that wait for room among the bytes in flight
	commands []byte // of the batch that is being filled
	filling  batch
	sent     []batch
	inFlight int
	fetching int              // accesses whose Dst is not filled yet
	lockers  []engine.Pending // that wait for a grant
}

// A task is an Access whose Place is relative to the start of the part, a command on the lock, or a flush.
type task struct {
	Access
	by   mark
	done int // bytes
	// pending has a part that finishes with the task's last command, or else with the reply to that.
	pending     engine.Pending
	untilFilled bool
}

const flushAction = unlockAction + 1

// A batch is what the origin keeps of one until its reply has come.
type batch struct {
	bytes    int             // of the batch and of its reply
	dsts     []layout.Buffer // that the reply has yet to fill
	finishes []engine.Pending
	fetches  int     // accesses that end with it
	reaches  []reach // of each command, in a dynamic window
}

// A reach is for the report of a command that is refused.
type reach struct {
	by     mark
	lo, hi int
}

func (w *Window) linkTo(rank int) *link {
	p := w.peer(rank)
	if p.link == nil {
		p.link = &link{w: w, rank: rank}
	}
	if !p.link.isBusy {
		p.link.isBusy, w.links.busy = true, append(w.links.busy, p.link)
	}
	return p.link
}

// send is Do for a part that is not mapped.
func (w *Window) send(c Call, r *engine.Request, a *Access) error {
	l, pending := w.linkTo(a.Rank), w.service.Begin(c.Record)
	t := task{Access: *a, by: c.mark(), pending: pending.Add()}
	t.Place = a.Place.shifted(a.offset(&w.parts[a.Rank]))
	// Strict must see C's result now, to tell later whether the program has changed it.
	waits := r == nil || w.inC && w.strict
	if a.fetches() {
		t.untilFilled = r != nil || !w.inC || w.strict
		l.fetching++
	}
	// A request shares a later packet, if an earlier one is still under way.
	if l.add(&t); t.untilFilled && (waits || len(l.sent) == 0) {
		l.sendBatch()
	}
	if waits {
		if err := pending.Wait(c.Record); err != nil || r == nil {
			return err
		}
		pending = w.service.Begin(c.Record)
	}
	pending.Attach(r)
	return nil
}

// lock, unlock and flush each add a part to pending.
func (l *link) lock(m Mode, pending engine.Pending) {
	l.lockers = append(l.lockers, pending.Add())
	l.add(&task{Access: Access{Action: lockAction, Element: int(m >> modeShift)}})
}

func (l *link) unlock(m Mode, pending engine.Pending) {
	if m != Unchecked {
		l.add(&task{Access: Access{Action: unlockAction, Element: int(m >> modeShift)}})
	}
	l.flush(pending)
}

func (l *link) flush(pending engine.Pending) {
	l.add(&task{Access: Access{Action: flushAction}, pending: pending.Add()})
}

func (l *link) add(t *task) {
	if len(l.queue) > 0 || !l.advance(t) {
		l.queue = append(l.queue, *t)
	}
	l.holdBatch()
}

func (l *link) holdBatch() {
	if len(l.commands) > 0 {
		l.w.service.Hold()
	}
}

// advance turns a task into commands while there is room, and reports whether those were its last.
func (l *link) advance(t *task) bool {
	switch t.Action {
	case flushAction:
		if l.sendBatch(); len(l.sent) == 0 {
			t.pending.Finish()
		} else {
			last := &l.sent[len(l.sent)-1]
			last.finishes = append(last.finishes, t.pending)
		}
		return true
	case lockAction, unlockAction:
		l.addCommand(&command{action: t.Action, element: t.Element}, t, Place{})
		l.sendBatch()
		return true
	}
	for t.done < t.Place.Len() {
		if l.inFlight >= mostInFlight {
			return false
		}
		if !l.putPiece(t) {
			l.addPiece(t)
		}
	}
	if !t.untilFilled {
		t.pending.Finish()
	}
	return true
}

// putPiece sends the next piece of a task as a putFrame, if that is worth a frame of its own.
func (l *link) putPiece(t *task) bool {
	const least = 8 << 10
	size := t.Place.Len() - t.done
	if t.Action != Put || size < least || !t.Place.isContiguous() {
		return false
	}
	size = min(size, pieceBytes, l.w.service.Chunk(l.rank))
	start := t.Place.lo
	l.sendBatch()
	l.noteReach(t)
	l.w.service.Send(l.rank, putFrame, uint64(start+t.done), t.Src.Part(t.done, t.done+size))
	l.filling.bytes, t.done = size, t.done+size
	l.closeBatch()
	return true
}

// addPiece adds the next whole elements of a task to the batch.
func (l *link) addPiece(t *task) {
	size := pieceBytes
	if !t.Place.isContiguous() {
		size = gappedPieceBytes
	}
	element := 1
	if t.Action.isAtomic() {
		element = t.Element
	}
	lo := t.done
	t.done = min(lo+max(size/element, 1)*element, t.Place.Len())
	c := command{action: t.Action, fetches: t.fetches(), op: t.op(), scalar: t.Scalar, element: element}
	l.addCommand(&c, t, t.Place.part(lo, t.done))
	for _, b := range [...]layout.Buffer{t.Src, t.Compare} {
		if b.Len() > 0 {
			layout.Copy(layout.Slice(extend(&l.commands, t.done-lo)), b.Part(lo, t.done))
		}
	}
	if b := &l.filling; c.fetches {
		b.bytes, b.dsts = b.bytes+t.done-lo, append(b.dsts, t.Dst.Part(lo, t.done))
		if t.done == t.Place.Len() {
			if b.fetches++; t.untilFilled {
				b.finishes = append(b.finishes, t.pending)
			}
		}
	}
	if len(l.commands) >= fullBatch || l.filling.bytes >= pieceBytes {
		l.sendBatch()
	}
}

func (l *link) addCommand(c *command, t *task, place Place) {
	if spare := &l.w.links.spare; l.commands == nil {
		l.commands, *spare = *spare, nil
	}
	start := len(l.commands)
	extend(&l.commands, commandSize)
	for offset, length := range place.runs() {
		l.commands = order.AppendUint64(order.AppendUint64(l.commands, uint64(offset)), uint64(length))
		c.runs++
	}
	c.put(l.commands[start:])
	l.noteReach(t)
}

// extend adds n bytes to b, for the caller to fill.
func extend(b *[]byte, n int) []byte {
	start := len(*b)
	*b = slices.Grow(*b, n)[:start+n]
	return (*b)[start:]
}

func (l *link) noteReach(t *task) {
	if l.w.Kind == call.WinCreateDynamic {
		l.filling.reaches = append(l.filling.reaches, reach{t.by, t.Place.lo, t.Place.hi})
	}
}

func (l *link) sendBatch() {
	if len(l.commands) == 0 {
		return
	}
	l.w.sendPieces(l.rank, batchFrame, layout.Slice(l.commands), true)
	l.filling.bytes += len(l.commands)
	l.w.links.spare, l.commands = l.commands[:0], nil
	l.closeBatch()
}

func (l *link) closeBatch() {
	l.inFlight += l.filling.bytes
	l.sent, l.filling = append(l.sent, l.filling), batch{}
}

// sendPieces sends some bytes of a batch or of a reply, which may be its last.
func (w *Window) sendPieces(to int, frame uint8, b layout.Buffer, ends bool) {
	chunk := w.service.Chunk(to)
	for ; b.Len() > chunk; b = b.Part(chunk, b.Len()) {
		w.service.Send(to, frame, 0, b.Part(0, chunk))
	}
	if ends {
		w.service.Send(to, frame, lastPiece, b)
	} else if b.Len() > 0 {
		w.service.Send(to, frame, 0, b)
	}
}

// SendHeld implements engine.Server.
func (w *Window) SendHeld() {
	w.links.busy = slices.DeleteFunc(w.links.busy, func(l *link) bool {
		l.sendBatch()
		l.isBusy = len(l.sent) > 0
		return !l.isBusy
	})
}
