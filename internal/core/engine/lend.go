package engine

// This file lends an idle engine's transport to C, and takes it back. Package replay has the protocol.

import (
	"time"

	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

type lending struct {
	board  *replay.Board
	lender *shm.Link
	// lends is set from the first Script on, until some communicator's collectives are revoked.
	lends, anyRevoked bool
	lent              bool
	timesLent         uint8
	adoptedUpTo       uint32 // the Board's Next at the last reclaim
}

// Board is where C finds the calls that it may replay. It is nil unless all ranks share memory, and
// calls need no more than a Script does. It is asked for once.
func (e *Engine) Board() *replay.Board {
	e.lock()
	defer e.unlock()
	link, shared := e.link.(*shm.Link)
	if !shared || e.Strict() || e.traced() {
		return nil
	}
	if port, ok := link.NewPort(); ok {
		e.lender, e.board = link, &replay.Board{Port: port, Spins: int32(e.Spins)}
	}
	return e.board
}

// CatchUp has e take over the requests that C has started.
func (e *Engine) CatchUp() {
	e.lock()
	defer e.unlock()
}

func (e *Engine) isIdle() bool {
	return e.openCalls()+e.counts.Waiting+len(e.flow.pausedBy) == 0 && !e.halted && !e.returned && !e.hasWaitingCall() && !e.hasLocalWork()
}

func (e *Engine) lendIfIdle() {
	const period = 16
	b := e.board
	if !b.InDemand.Load() {
		return
	}
	if e.lent = e.isIdle() && e.lender.Lend(&b.Port); e.lent {
		b.Sent, b.Received, b.Polled, b.SendNumber = e.counts.Sent, e.counts.Received, e.lastPolled, e.recentSends.count
		b.MayPost, b.MayBegin = e.background.timerSet, e.background.timerSet && !e.background.timerIsLate
		if b.Yields = 0; e.waits.starvation.skipYields == 0 {
			b.Yields = int32(e.YieldsInC)
		}
		if e.timesLent++; e.timesLent%period == 0 {
			b.InDemand.Store(false)
		}
		b.Gate.Store(replay.Open)
	}
}

func (e *Engine) reclaim() {
	b := e.board
	if !b.Gate.CompareAndSwap(replay.Open, replay.Closed) {
		closeGate(b)
	}
	e.lent = false
	e.lender.Reclaim(&b.Port)
	if took := time.Duration(b.SlowYield); took > 0 {
		b.SlowYield = 0
		e.waits.starvation.noteSlow(time.Since(epoch)-took, took, e.SlowYields)
	}
	e.counts.Sent, e.counts.Received, e.lastPolled = b.Sent, b.Received, b.Polled
	if e.recentSends.count != b.SendNumber {
		e.recentSends.count = b.SendNumber
		takeHistory(&b.Sends, func(i int, r *Recording) { e.recentSends.slots[i] = sendRecord{r.context, r.send} })
	}
	for b.Histories != 0 {
		h := b.Histories.Pointer()
		b.Histories, h.Listed = h.Next, false
		takeHistory(h, func(i int, r *Recording) { r.context.history[i] = r.record })
	}
	if b.Collective.Script != 0 {
		e.adoptCollective(b.Collective)
		b.Collective = replay.Progress{}
	}
	e.background.requests += int(b.Next - e.adoptedUpTo)
	for ; b.First != b.Next; b.First++ {
		if request := &b.Requests[b.First%replay.MostRequests]; request.State != replay.Free {
			recordingOf(request.Script).adopt(request)
			request.State = replay.Free
		}
	}
	b.FirstPosted, e.adoptedUpTo = b.Next, b.Next
}

// isReplaying reports whether a call in C is making progress just now. It needs no lock.
func (e *Engine) isReplaying() bool { return e.board != nil && e.board.Gate.Load() == replay.Busy }

// closeGate waits for a call in C. That takes microseconds, unless its thread has lost its core or is in a signal handler.
func closeGate(b *replay.Board) {
	b.Wanted.Store(true)
	for tries := 0; b.Gate.Load() != replay.Closed && !b.Gate.CompareAndSwap(replay.Open, replay.Closed); tries++ {
		if tries >= int(b.Spins) {
			time.Sleep(50 * time.Microsecond)
		}
	}
	b.Wanted.Store(false)
}

func takeHistory(h *replay.History, note func(slot int, r *Recording)) {
	for slot, script := range h.Scripts {
		if script != 0 {
			note(slot, recordingOf(script))
			h.Scripts[slot] = 0
		}
	}
}

// adoptCollective leaves a blocking collective to its own call, which is on its way. A nonblocking
// one may take in messages for C's posted receives, which then find them in the unexpected queue.
func (e *Engine) adoptCollective(p replay.Progress) {
	r := recordingOf(p.Script)
	if r.context.resumed = (resumption{r, p}); r.Kind == replay.NonblockingCollective {
		from, rec := &e.board.Requests[p.Request%replay.MostRequests], r.record
		_ = r.context.startNonblocking(r.Adopt(from.Handle), &rec, nil) // an engine that was idle cannot halt in that
		from.State = replay.Free
	}
}

// adopt makes a request of C's one of the engine's.
func (r *Recording) adopt(from *replay.Request) {
	c := r.context
	var op *operation
	if from.State == replay.Posted {
		op = c.startRecv(&r.record, r.dst, nil)
	} else {
		op = c.newOperation(&r.record)
		m := op.needOwn()
		m.status = Status{int(from.Source), int(from.Tag), int(from.Size)}.pack()
		m.bytes, op.number = int(from.Size), from.Number
	}
	if r.record.Kind == call.Recv {
		c.engine.recentReceives.add(op, r.dst)
	}
	r.Adopt(from.Handle).attach(op)
}
