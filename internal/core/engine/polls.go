package engine

// This file notes the calls of Test and Iprobe that find nothing. A loop of them is a wait
// that never parks, and the job's supervisor must be able to tell it from a computation. A rank
// that holds the open channel of a Done counts as polling too, unless a body is at work (callers.go).

import (
	"slices"
	"sync/atomic"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

type polls struct {
	recent  ring[poll] // since the last message, and since a call last parked
	dones   int        // summed over the callers
	callers callers
	// A poll reuses a recent answer of allSeenWaiting, which takes time for each body.
	askedAt, allSeenAt time.Duration

	// A tight loop hardly ever leaves the lock free, so each poll publishes what Activity would read.
	at                        atomic.Int64 // since the epoch; zero if there is no recent poll
	sent, received, collected atomic.Uint64
	waiting                   atomic.Int64
}

type poll struct {
	context    *Context
	record     call.Record
	op         *operation // of a Test
	generation uint32
}

// longestPollGap is how long a rank may pause between two polls, and still count as waiting.
const longestPollGap = 2 * time.Second

// notePoll is for a call that has found nothing. op is nil for a probe.
func (c *Context) notePoll(rec *call.Record, op *operation) {
	e, p, counts, now := c.engine, &c.engine.polls, &c.engine.counts, time.Since(epoch)
	at := now
	if e.hasBodies() {
		who := p.callers.enlist()
		if who.polledAt, who.moves = now, counts.moves(); now-p.askedAt > time.Millisecond {
			p.askedAt, p.allSeenAt = now, e.allSeenWaiting(now)
		}
		if at = p.allSeenAt; at == 0 {
			return
		}
	}
	if p.areOlderThan(counts) {
		p.sent.Store(counts.Sent)
		p.received.Store(counts.Received)
		p.collected.Store(counts.Collected)
		p.waiting.Store(int64(counts.Waiting))
		p.recent.count = 0
	}
	next := p.recent.next()
	if next.context, next.record, next.op = c, *rec, op; op != nil {
		next.generation = op.generation
	}
	p.at.Store(int64(at))
}

// forget is for a call that parks. When it wakes, the counters of an earlier poll must not pass for the rank's.
func (p *polls) forget() {
	p.recent.count = 0
	p.at.Store(0)
}

// holdDone notes that the running goroutine has the channel of a Done.
func (p *polls) holdDone(w *waiters) {
	if who := p.callers.enlist(); !slices.Contains(w.holders, who) {
		w.holders = append(w.holders, who)
		who.dones++
		p.dones++
	}
}

func (p *polls) closeDone(w *waiters) {
	close(w.done)
	for _, who := range w.holders {
		who.dones--
		p.dones--
		p.callers.dropIfIdle(who)
	}
	w.done, w.holders = nil, slices.Delete(w.holders, 0, len(w.holders))
}

// areOlderThan reports whether a message has moved, or been collected, since the last poll.
func (p *polls) areOlderThan(counts *Activity) bool {
	return p.sent.Load() != counts.Sent || p.received.Load() != counts.Received ||
		p.collected.Load() != counts.Collected || p.waiting.Load() != int64(counts.Waiting)
}

// activity is that of a rank which is not blocked, as of its last poll. It needs no lock.
func (p *polls) activity() Activity {
	at := time.Duration(p.at.Load())
	if age := time.Since(epoch) - at; at > 0 && age < longestPollGap {
		return Activity{
			Polling: 1, SincePoll: age,
			Sent: p.sent.Load(), Received: p.received.Load(), Collected: p.collected.Load(), Waiting: int(p.waiting.Load()),
		}
	}
	return Activity{Busy: 1}
}
