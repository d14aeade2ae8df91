package rma

// This file is the target's side of the protocol. It trusts nothing in a frame: each
// command is held against the part before it touches a byte.

import (
	"errors"
	"fmt"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// Handle implements engine.Server.
func (w *Window) Handle(from int, kind uint8, argument uint64, payload []byte) error {
	switch kind {
	case batchFrame:
		return w.takeBatch(w.peer(from), payload, argument == lastPiece)
	case putFrame:
		r := reply{w: w, to: from}
		return r.end(r.carryOut(&Access{Action: Put, Place: Run(int(argument), len(payload)), Src: layout.Slice(payload)}, false))
	case replyFrame:
		return w.peer(from).link.takeReply(payload, argument == lastPiece)
	case refusalFrame:
		return w.peer(from).link.takeRefusal(argument)
	case grantedFrame:
		return w.peer(from).link.takeGrant()
	case wakeFrame:
		w.grantQueued()
	case postedFrame, completedFrame:
		w.hear(w.peer(from), kind, argument)
	case freedFrame:
		w.countFree()
	case releasedFrame:
		w.releaseMemory()
	default:
		return fmt.Errorf("it is of the unknown kind %d", kind)
	}
	return nil
}

var (
	errMalformed = errors.New("a command in it is malformed")
	errOutside   = errors.New("it reaches outside the window")
)

func (w *Window) takeBatch(p *peer, piece []byte, isLast bool) error {
	if !isLast || len(p.batch) > 0 {
		if len(p.batch)+len(piece) > mostBatch+2*w.longestElement() {
			return errors.New("a batch is too long")
		}
		if p.batch = append(p.batch, piece...); !isLast {
			return nil
		}
		piece, p.batch = p.batch, p.batch[:0]
		if cap(piece) > fullBatch && len(w.parts) > fewRanks {
			p.batch = nil
		}
	}
	r := reply{w: w, to: p.rank}
	var err error
	for d := decoder(piece); len(d) > 0 && err == nil && !w.service.Halted(); r.commands++ {
		err = r.decode(&d)
	}
	return r.end(err)
}

// fewRanks is up to how many ranks may each keep the memory of a long batch.
const fewRanks = 16

// longestElement is that of Go's window, or more than any of C has.
func (w *Window) longestElement() int {
	if w.inC {
		return 64
	}
	return w.Unit
}

// A decoder is the rest of a batch.
type decoder []byte

func (d *decoder) next(n int) (b []byte, ok bool) {
	if n < 0 || n > len(*d) {
		return nil, false
	}
	b, *d = (*d)[:n], (*d)[n:]
	return b, true
}

// place reads the runs of a command, whose sizes and offsets it keeps from overflowing.
func (d *decoder) place(runs, mostSize int) (place Place, ok bool) {
	var all layout.PatternBuilder
	for size := 0; runs > 0; runs-- {
		b, ok := d.next(runSize)
		if !ok {
			return place, false
		}
		offset, length := int(order.Uint64(b)), int(order.Uint64(b[8:]))
		if length <= 0 || length > mostSize-size || offset < -mostBytes || offset > mostBytes {
			return place, false
		}
		if size += length; size == length && runs == 1 { // the only one
			return Run(offset, length), true
		}
		all.Append(offset, layout.Run(length))
	}
	place = PlaceOf(all.Pattern())
	return place, place.Len() > 0
}

// A reply is the one to the batch that is being carried out. Its bytes so far are in Window.fetched.
type reply struct {
	w        *Window
	to       int
	commands int // so far
}

// decode carries out the next command.
func (r *reply) decode(d *decoder) error {
	b, ok := d.next(commandSize)
	if !ok {
		return errMalformed
	}
	c := commandIn(b)
	if c.action == lockAction || c.action == unlockAction {
		return r.w.lockFor(r.to, &c)
	}
	a := Access{Action: c.action, Element: c.element}
	a.Place, ok = d.place(c.runs, max(pieceBytes, r.w.longestElement()))
	if !ok || !r.w.isSound(&c, &a) {
		return errMalformed
	}
	var src, compare []byte
	if a.Action.writes() {
		src, ok = d.next(a.Place.Len())
	}
	if a.Action == CompareAndSwap && ok {
		compare, ok = d.next(a.Place.Len())
	}
	if !ok {
		return errMalformed
	}
	a.Src, a.Compare = layout.Slice(src), layout.Slice(compare)
	return r.carryOut(&a, c.fetches)
}

// isSound checks all of a command but where it lies, and gives a its Kernel.
func (w *Window) isSound(c *command, a *Access) bool {
	if c.action > CompareAndSwap || c.element <= 0 || a.Place.Len()%c.element != 0 {
		return false
	}
	switch c.action {
	case Put:
		return !c.fetches
	case Get, Load:
		return c.fetches
	case Combine:
		a.Kernel = w.KernelFor(c.op, c.scalar)
		return a.Kernel != nil && a.Kernel.Size == c.element && (a.Place.isContiguous() || a.Place.gapped.KeepsWhole(c.element))
	case CompareAndSwap:
		return c.fetches && a.Place.Len() == c.element && (w.inC || c.element == w.Unit)
	}
	return true
}

// carryOut applies an Access whose Place is relative to the start of this rank's part.
func (r *reply) carryOut(a *Access, fetches bool) error {
	const leastUncopied = 4 << 10
	w := r.w
	own := &w.parts[w.rank]
	a.Rank = w.rank
	if lo := a.Place.lo; a.Place.Len() == 0 {
		return errMalformed
	} else if lo < -mostBytes || lo > mostBytes || !w.fits(own, a) {
		return r.refuse(a, fetches)
	}
	if a.Action == Get && a.Place.Len() >= leastUncopied {
		r.sendFetched(false)
		w.sendPieces(r.to, replyFrame, w.bufferOf(own, a), false)
		return nil
	}
	if fetches {
		a.Dst = layout.Slice(r.extend(a.Place.Len()))
	}
	w.apply(own, a) // if that fails, the engine has halted
	return nil
}

// refuse tells the origin of a mistake that it could not see, and answers with zeros.
func (r *reply) refuse(a *Access, fetches bool) error {
	if r.w.Kind != call.WinCreateDynamic {
		return errOutside
	}
	r.w.notify(r.to, refusalFrame, uint64(r.commands))
	if fetches {
		clear(r.extend(a.Place.Len()))
	}
	return nil
}

func (r *reply) extend(n int) []byte {
	if len(r.w.fetched) >= pieceBytes {
		r.sendFetched(false)
	}
	return extend(&r.w.fetched, n)
}

func (r *reply) sendFetched(ends bool) {
	r.w.sendPieces(r.to, replyFrame, layout.Slice(r.w.fetched), ends)
	r.w.fetched = r.w.fetched[:0]
}

func (r *reply) end(err error) error {
	if err == nil && !r.w.service.Halted() {
		r.sendFetched(true)
	}
	return err
}

// lockFor takes or releases this rank's lock for another.
func (w *Window) lockFor(rank int, c *command) error {
	m, p := Shared, w.peer(rank)
	if c.element != 0 {
		m = Exclusive
	}
	switch {
	case c.runs != 0:
		return errMalformed
	case c.action == unlockAction && p.asked == 0:
		return errors.New("it releases a lock that it has not taken")
	case c.action == unlockAction:
		p.asked--
		w.release(w.rank, m)
	case w.parts[w.rank].control.lock.tryLock(m):
		p.asked++
		w.notify(rank, grantedFrame, 0)
	default:
		p.asked++
		w.enqueue(&lockWait{owner: w.rank, mode: m, waiter: rank})
	}
	return nil
}
