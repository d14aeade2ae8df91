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
	"github.com/tutti-mpi/tutti/internal/data/scratch"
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
//
// Some processors' string moves fill whole lines without taking them first. Then a contiguous payload
// is quick however distant the reader is, but short stores take four times as long (on an AMD EPYC of
// family 26). So for a distant reader, a payload with gaps is packed in this core's own cache first.
type storeChoice struct {
	streams    verdict
	distant    verdict // short stores take over twice as long as a contiguous copy
	untilTrial int     // bytes
	messages   int     // long ones, for which the way has been asked
	probing    bool    // see isDistant

	// A trial is three payloads. The first is streamed, the second is not, and the third has short stores timed.
	stage            int
	streamed, latest cost // of the first and the second
	cached           cost // of the second payloads of all trials
	fence            atomic.Int32
}

// A verdict changes once several trials in a row are against it.
type verdict struct {
	holds   bool
	dissent int
}

func (v *verdict) vote(holds bool) {
	if v.dissent++; holds == v.holds || v.dissent == mostDissent {
		*v = verdict{holds: holds}
	}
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
		writePacked(dst, src, c.try)
	case c.streams.holds:
		writeStreamed(dst, src)
	case c.distant.holds:
		writePacked(dst, src, writeCached)
	default:
		writeCached(dst, src)
	}
}

// writePacked gives write a contiguous src.
func writePacked(dst []byte, src layout.Buffer, write func([]byte, layout.Buffer)) {
	if src.Contiguous() {
		write(dst, src)
		return
	}
	packed := scratch.Get(src.Len())
	layout.Copy(layout.Slice(packed.Bytes), src)
	write(dst, layout.Slice(packed.Bytes))
	packed.Release()
}

func writeStreamed(dst []byte, src layout.Buffer) { layout.Stream(layout.Slice(dst), src) }

func writeCached(dst []byte, src layout.Buffer) {
	if !src.Contiguous() {
		prefetchToWrite(dst) // short stores would ask for a few lines at a time
	}
	layout.Copy(layout.Slice(dst), src)
}

// storeInEachLine takes the lines of dst from their reader, as a program's own stores would.
func storeInEachLine(dst []byte, _ layout.Buffer) {
	for i := 0; i < len(dst); i += lineSize {
		dst[i] = 0
	}
}

// try writes the next payload of a trial. That is contiguous, since the time of packing it would hide the difference.
func (c *storeChoice) try(dst []byte, src layout.Buffer) {
	switch c.stage++; c.stage {
	case 1:
		c.streamed = c.time(writeStreamed, dst, src)
	case 2:
		c.latest = c.time(writeCached, dst, src)
		c.cached.note(c.latest)
	default:
		short := c.time(storeInEachLine, dst, src)
		writeCached(dst, src)
		c.conclude(kernel.CanStream && c.latest > 2*c.streamed, short > 2*c.latest)
	}
}

// conclude ends a trial. One that speaks against a verdict is repeated at once.
func (c *storeChoice) conclude(streams, distant bool) {
	c.streams.vote(streams)
	c.distant.vote(distant)
	if c.stage = 0; c.streams.dissent+c.distant.dissent == 0 {
		c.untilTrial, c.probing = trialPeriod, false
	}
}

// isDistant is for a long message that can go in frames or by a direct copy. Only frames can be timed,
// so now and then it says yes until a trial is over. That waits until the frames have gone round
// the ring, whose lines have left the reader's cache while it was idle.
func (c *storeChoice) isDistant(ringBytes int) bool {
	const period = 32 // frames take a near rank at most half as long again
	if c.distant.holds || c.streams.holds {
		return true
	}
	if !c.probing && c.explores(period) {
		c.untilTrial, c.probing = ringBytes, true
	}
	return c.probing
}

func (c *storeChoice) time(write func([]byte, layout.Buffer), dst []byte, src layout.Buffer) cost {
	start := time.Since(epoch)
	write(dst, src)
	c.fence.Add(1) // which waits until the stores have left this core
	return costSince(start, len(dst))
}

// explores counts a long message, and reports whether it is to take the dearer way, to keep that one's cost up to
// date. One in each period does, and more at the start, when both ways are timed on cold memory.
func (c *storeChoice) explores(period int) bool {
	const first = 4
	c.messages++
	return c.messages%period == 0 || c.messages >= first && c.messages&(c.messages-1) == 0
}

// A pullChoice weighs one copy by the kernel, which must pin each page first, against two
// copies through a ring.
type pullChoice struct{ cost cost }

// against takes the copy out of the ring to cost as much as that into it. A pull must win by a
// margin, since it leaves the sender's buffer in the receiver's cache, from where the sender's next
// stores must take it back. Where such stores are slow enough to be streamed, that outweighs the copy.
func (p *pullChoice) against(stores *storeChoice) transport.PullCost {
	const margin = 0.8
	const period = 256 // as the dearer way can take five times as long
	cheaper, exploring := p.cost > 0 && p.cost < margin*2*stores.cached, stores.explores(period)
	if exploring {
		stores.untilTrial = min(stores.untilTrial, 0)
	}
	switch {
	case stores.streams.holds:
		return transport.MuchDearer
	case cheaper != exploring:
		return transport.Cheaper
	}
	return transport.Dearer
}
