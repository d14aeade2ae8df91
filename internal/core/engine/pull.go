package engine

// This file moves a long message between two processes of a host, when the receiver can read
// the sender's memory. That takes one copy and nothing of the sender. But the kernel's copy is
// slower than either of the two through a ring, and those run side by side. So an offer leaves both
// ways open, and whichever rank has time does the work. A message gets none, and goes in data frames
// alone, if its sender has nothing else to do or a pull measures too dear (see offer).
//
// The RTS offers the address of src. The receiver answers with a CTS, unless ranks take turns on
// the cores. While the sender waits in a call, it pushes data frames from the front of src. It need
// not, and may stop at any time. When none has come for a while (see patience), the receiver pulls
// pieces from the back. It alone knows what is missing, and drops the bytes that it already has. When
// none is missing, it tells the sender, whose send is done only then. Data frames that come later
// find no receive.
//
// If a pull fails, the receiver declines the offer, and the sender must send all the rest. So a
// bad address faults in the rank that gave it, which can explain that.

import (
	"errors"
	"time"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// offers are the messages of a rank, in both directions, whose RTS has offered a pull.
type offers struct {
	open      int  // sends
	forbidden bool // a rank has found that it cannot read this one's memory
	pushes    list[send]
	pulls     list[pull]
	spare     pool[pull]

	patience
}

// patience is what decides when the first of the pulls is due. Other messages cannot hold that up for long.
type patience struct {
	pushLikely bool          // see pauseTimeout
	justPushed bool          // a data frame has come since the last turn, and so the next may be there
	quietSince time.Duration // the first turn after that, or zero

	received uint64 // the rank's frames, when a pull was last due
	putOff   int    // turns in which the piece that is due has waited for other frames
}

// A pull is the receiver's state. The bytes from front up to back are missing.
type pull struct {
	rts
	receive     *receive
	ownHandle   uint64
	from        int
	front, back int
	inPulls     node[pull] // until the offer is declined
}

const (
	// pushTimeout is how long a receiver waits for a data frame before it pulls. A sender that is in a
	// call needs less, for the CTS and a chunk: up to 7 µs on an AMD EPYC, between its chiplets.
	pushTimeout = 8 * time.Microsecond
	// pauseTimeout takes its place in a call whose sender is likely to push soon: it has been pushing, or is
	// starting several sends, or the two are in an exchange. It is longer than the pull of a piece, during
	// which a rank pushes nothing, so that one rank's pull does not set off the other's.
	pauseTimeout = 300 * time.Microsecond
	// mostPutOff is how many frames are handled before a piece that is due, as a push may wait behind them.
	mostPutOff = 64
)

// hasOwnCore reports whether the other ranks run while this one does.
func (e *Engine) hasOwnCore() bool { return e.Spins > 0 }

// mustPullAlone reports whether there is a pull whose sender has had no CTS, and so will send nothing more.
func (e *Engine) mustPullAlone() bool { return !e.offers.pulls.empty() && !e.hasOwnCore() }

// offer adds the address of a send's src to its RTS, if that may save time.
func (e *Engine) offer(s *send, h *transport.Header, mode SendMode, request *rts) {
	if route := e.link.Route(s.to); route.Pull == 0 || s.src.Len() <= route.Eager || !s.src.Contiguous() || e.offers.forbidden {
		return
	}
	if isBlockingSend(h, mode) { // the sender has nothing else to do
		return
	}
	cost := e.sharer.PullCost(s.to)
	switch {
	case cost == transport.Cheaper:
	case !e.hasOwnCore(): // the receiver would pull it all
		return
	case mode == OneWay && s.op.context.group.Size() > 2: // even a dear pull pays for a root, as its receivers all pull at once
	case cost == transport.MuchDearer:
		return
	case s.isOfBlockingCollective(h): // all ranks are there to push
		return
	}
	e.offers.open++
	s.offered, s.pullIsCheaper = true, cost == transport.Cheaper
	request.address, request.sample, request.pullIsCheaper = uint64(s.src.Extent().Lo), s.sample, s.pullIsCheaper
}

func (e *Engine) withdrawOffer(s *send) {
	if s.offered {
		s.offered = false
		e.offers.open--
		if s.inOutbox.item != nil {
			e.offers.pushes.remove(&s.inOutbox)
		}
	}
}

// acceptOffer is the receiver's answer to an RTS with an address.
func (e *Engine) acceptOffer(r *receive, from int, request rts) {
	p := e.offers.spare.get()
	*p = pull{rts: request, receive: r, ownHandle: e.receiveHandles.add(r), from: from, back: request.size}
	if r.pull = p; e.offers.pulls.empty() {
		e.offers.patience = patience{}
	} else {
		e.offers.pushLikely = true
	}
	e.offers.pulls.push(&p.inPulls, p)
	if e.hasOwnCore() && from != e.rank {
		e.sendControl(from, ctsFrame, request.handle, p.ownHandle, nil)
	}
}

// moveOffered pushes some chunks or pulls a piece, if either is due. It reports whether it did,
// or soon will. A call that only starts a request leaves this work to the wait for it.
func (e *Engine) moveOffered(by runner) bool {
	o := &e.offers
	if e.halted {
		return false
	}
	pushed := by == onCaller && e.push()
	if o.pulls.empty() {
		return pushed
	}
	if o.pushLikely = o.pushLikely || o.justPushed || o.open > 0; o.justPushed {
		o.justPushed, o.quietSince = false, 0
	} else if p := o.pulls.first.item; !pushed && e.pullIsDue(p, by) {
		e.pullPiece(p)
	}
	return true
}

// pushBurst is how many chunks go between two polls. Ranks that exchange single chunks in
// turn are a tenth slower, and a long burst may be wasted on a receiver that is done.
const pushBurst = 4

// push sends some chunks of the oldest send that can use them, and reports whether it did.
func (e *Engine) push() bool {
	o := &e.offers
	for s := range o.pushes.all() {
		if s.pullIsCheaper && !o.pulls.empty() || e.outboxes.holdFramesFor(s.to) {
			continue
		}
		before := s.sent
		for range pushBurst {
			if !e.sendChunk(s) {
				break
			}
			if s.sent == s.src.Len() {
				o.pushes.remove(&s.inOutbox)
				break
			}
		}
		return s.sent > before
	}
	return false
}

// stopPushing is for a rank that is about to sleep. The receivers finish alone.
func (e *Engine) stopPushing() {
	for !e.offers.pushes.empty() {
		e.offers.pushes.pop()
	}
}

// pullIsDue is asked when no data frame has come. In an exchange both ranks have work, so the
// way that takes less of it is the faster one.
func (e *Engine) pullIsDue(p *pull, by runner) bool {
	o := &e.offers
	if !e.hasOwnCore() || p.from == e.rank || p.pullIsCheaper && o.open > 0 {
		return true
	}
	now := time.Since(epoch)
	if o.quietSince == 0 {
		o.quietSince = now
	}
	if quiet := now - o.quietSince; quiet < pushTimeout || quiet < pauseTimeout && o.pushLikely && by == onCaller {
		return false
	}
	if o.received != e.counts.Received && o.putOff < mostPutOff {
		o.received = e.counts.Received
		o.putOff++
		return false
	}
	o.putOff = 0
	return true
}

func (e *Engine) pullPiece(p *pull) {
	// Longer pieces save system calls, but would keep a sender that comes to push waiting.
	piece := e.link.Route(p.from).Pull
	if p.inPlace() && (!e.hasOwnCore() || p.front == 0 && p.back < p.size && e.offers.open == 0) {
		piece *= 4
	}
	lo := max(p.front, (p.back-piece+63)&^63)
	if err := e.pullFrom(p, lo); err != nil {
		e.offers.pulls.remove(&p.inPulls)
		h := transport.Header{Frame: declineFrame, Subject: p.handle, RootCount: p.ownHandle}
		if errors.Is(err, transport.ErrForbidden) {
			h.Frame = forbiddenFrame
		}
		p.receive.op.pending++
		e.sendFrame(p.from, outgoing{header: h, finishes: p.receive.op})
	} else if p.back = lo; p.back == p.front {
		e.finishPull(p)
	}
}

// inPlace reports whether the kernel can put the bytes where they belong.
func (p *pull) inPlace() bool {
	r := p.receive
	return r.dst.Contiguous() && r.kernel == nil && p.size <= r.dst.Len()
}

// pullFrom takes the missing bytes from an offset on, if need be by way of scratch memory.
func (e *Engine) pullFrom(p *pull, lo int) error {
	r, address := p.receive, p.address+uint64(lo)
	if e.link.Route(p.from).Pull == 0 { // this rank has been told not to
		return transport.ErrForbidden
	}
	if dst, _ := r.dst.Bytes(); p.inPlace() {
		return e.sharer.Pull(p.from, dst[lo:p.back], address)
	}
	piece := scratch.Get(p.back - lo)
	defer piece.Release()
	err := e.sharer.Pull(p.from, piece.Bytes, address)
	if err == nil {
		r.putAt(lo, layout.Slice(piece.Bytes))
	}
	return err
}

// receivePushed takes a data frame. After a decline, it waits for the sender's last, which
// may otherwise find no room.
func (e *Engine) receivePushed(p *pull, chunk []byte) {
	if e.offers.pulls.first == &p.inPulls {
		e.offers.justPushed = true
	}
	p.receive.putAt(p.front, layout.Slice(chunk[:min(len(chunk), max(p.back-p.front, 0))]))
	switch p.front += len(chunk); {
	case p.inPulls.item != nil && p.front >= p.back:
		e.finishPull(p)
	case p.front == p.size:
		e.finishReceive(e.releasePull(p))
	}
}

// receiveLatePush drops a data frame whose bytes have been pulled. Its sender goes on to its next message.
func (e *Engine) receiveLatePush(from int) {
	if first := e.offers.pulls.first; first != nil && first.item.from == from {
		e.offers.justPushed = true
	}
}

// finishPull compares what has come with the sender's sample of src, as finishDirectReceive does.
func (e *Engine) finishPull(p *pull) {
	e.offers.pulls.remove(&p.inPulls)
	from, request := p.from, p.rts
	r := e.releasePull(p)
	e.answerSender(r, from, request.handle, request.size <= r.dst.Len() && changedSince(request.sample, r.dst.Part(0, request.size)))
}

func (e *Engine) releasePull(p *pull) *receive {
	r := e.receiveHandles.remove(p.ownHandle)
	r.pull, p.receive = nil, nil
	e.offers.spare.put(p)
	return r
}
