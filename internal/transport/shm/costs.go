package shm

// This file chooses between ways to move long payloads, by timing them as the job runs.
//
// Which way is faster depends on the processor, and on where two ranks run in it. The system
// cannot tell that: threads migrate, and a virtual machine's cores do so unseen.

import (
	"sync/atomic"
	"time"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

var epoch = time.Now()

// A cost is nanoseconds for each byte, or zero if unknown.
type cost float32

// costSince is never zero, however coarse the clock.
func costSince(start time.Duration, bytes int) cost {
	return cost(time.Since(epoch)-start+1) / cost(bytes)
}

// note follows a lower cost at once and a higher one slowly, since an interrupt or a page
// fault can only add time.
func (c *cost) note(latest cost) {
	if *c == 0 {
		*c = latest
	} else {
		*c = min(latest, *c*9/8)
	}
}

// A storeChoice says how to write memory that another core has read, and will read again.
//
// An ordinary store must first take each line away from that core. That is quick within one
// last-level cache, but between two it takes four times as long as streaming the line to
// memory (on an AMD EPYC). The reader then needs up to twice the writer's time to fetch it from
// there. So stores are streamed while ordinary ones take over twice as long.
type storeChoice struct {
	streams    bool
	untilTrial int // bytes
	messages   int // for which a pullChoice has asked

	// A trial is two payloads, of which the first is streamed and the second is not.
	streamed cost // of the first, until the second
	cached   cost
	dissent  int // trials in a row that were for the other way
	fence    atomic.Int32
}

const (
	// leastStreamed repays the fence after streaming.
	leastStreamed = 8 << 10
	// trialPeriod keeps the trials under a hundredth of the time.
	trialPeriod = 8 << 20
	mostDissent = 3
)

func (c *storeChoice) write(dst []byte, src layout.Buffer) {
	switch c.untilTrial -= len(dst); {
	case c.untilTrial < 0 && len(dst) >= leastStreamed:
		c.trial(dst, src)
	case c.streams:
		writeStreamed(dst, src)
	default:
		writeCached(dst, src)
	}
}

func writeStreamed(dst []byte, src layout.Buffer) { layout.Stream(layout.Slice(dst), src) }

func writeCached(dst []byte, src layout.Buffer) {
	if !src.Contiguous() {
		prefetchToWrite(dst) // short stores would ask for a few lines at a time
	}
	layout.Copy(layout.Slice(dst), src)
}

func (c *storeChoice) trial(dst []byte, src layout.Buffer) {
	if c.streamed == 0 && kernel.CanStream {
		c.streamed = c.time(writeStreamed, dst, src)
		return
	}
	cached := c.time(writeCached, dst, src)
	if src.Contiguous() {
		c.cached.note(cached)
	}
	c.vote(kernel.CanStream && cached > 2*c.streamed)
	c.streamed = 0
}

func (c *storeChoice) time(write func([]byte, layout.Buffer), dst []byte, src layout.Buffer) cost {
	start := time.Since(epoch)
	write(dst, src)
	c.fence.Add(1) // which waits until the stores have left this core
	return costSince(start, len(dst))
}

// vote has a trial that speaks for the other way repeated at once, until several agree.
func (c *storeChoice) vote(streams bool) {
	if c.dissent++; streams == c.streams || c.dissent == mostDissent {
		c.streams, c.dissent, c.untilTrial = streams, 0, trialPeriod
	}
}

// A pullChoice weighs one copy by the kernel, which must pin each page first, against two
// copies through a ring.
type pullChoice struct{ cost cost }

// explores reports whether the nth message to a rank is to take the dearer way, to keep its cost up to date. That can
// take five times as long, so it is rare but for the start, when both ways are timed on cold memory.
func explores(n int) bool {
	const first, period = 4, 256
	return n%period == 0 || n >= first && n&(n-1) == 0
}

// against takes the copy out of the ring to cost as much as that into it. A pull must win by a
// margin, since it leaves the sender's buffer in the receiver's cache, from where the sender's next
// stores must take it back. Where such stores are slow enough to be streamed, that outweighs the copy.
func (p *pullChoice) against(stores *storeChoice) transport.PullCost {
	const margin = 0.8
	stores.messages++
	cheaper, exploring := p.cost > 0 && p.cost < margin*2*stores.cached, explores(stores.messages)
	if exploring {
		stores.untilTrial = min(stores.untilTrial, 0)
	}
	switch {
	case stores.streams:
		return transport.MuchDearer
	case cheaper != exploring:
		return transport.Cheaper
	}
	return transport.Dearer
}
