package rma

// This file carries an Access out on a part that is mapped.
//
// Hardware atomics do not exist for most elements, and would make a long Accumulate many times slower than a
// vector loop. So every atomic Action takes a spin lock. A part has several, each for some stripes of its memory.
// Ranks then mostly take different ones, and those that all add to one long array follow each other through it.

import (
	"bytes"
	"sync/atomic"
	"time"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

const (
	stripeBytes = 16 << 10
	stripeLocks = 8
	// linePair is what some CPUs fetch at once.
	linePair    = 128
	controlSize = int(unsafe.Sizeof(control{}))
)

// A control is the words with which ranks share a part. It starts as zeros.
type control struct {
	lock ticketLock
	// frees counts the ranks that have freed the window, in the first rank's control.
	frees   atomic.Uint64
	_       [linePair - unsafe.Sizeof(ticketLock{}) - 8]byte
	stripes [stripeLocks]stripe
}

// A stripe is a spin lock, whose word is 1 while it is held. An element belongs to the stripe in which it starts.
type stripe struct {
	word atomic.Uint64
	_    [linePair - 8]byte
}

func (c *control) stripeAt(offset int) *stripe {
	return &c.stripes[uint(offset)/stripeBytes%stripeLocks]
}

// bufferOf is the bytes of p that a reaches, if it fits.
func (w *Window) bufferOf(p *part, a *Access) layout.Buffer {
	lo, hi := a.Place.Bounds()
	if offset := a.offset(p); w.Kind != call.WinCreateDynamic {
		return a.Place.In(p.memory[offset+lo : offset+hi])
	}
	return a.Place.In(unsafe.Slice(layout.Address[byte](a.At+lo).Pointer(), hi-lo))
}

// apply is false if the job is ending, as it is if a rank has died with a stripe.
func (w *Window) apply(p *part, a *Access) bool {
	switch target := w.bufferOf(p, a); {
	case a.Action == Put:
		transfer(target, a.Src)
	case a.Action == Get:
		transfer(a.Dst, target)
	case target.Contiguous():
		return w.applyByStripes(p.control, a, target)
	default:
		return w.applyAtOnce(p.control, a, target)
	}
	return true
}

func transfer(dst, src layout.Buffer) {
	if layout.OutgrowsCache(dst.Len()) {
		layout.Stream(dst, src)
	} else {
		layout.Copy(dst, src)
	}
}

func (w *Window) applyByStripes(c *control, a *Access, target layout.Buffer) bool {
	start, _ := a.Place.Bounds()
	start += a.At * w.parts[a.Rank].unit
	for lo, hi := 0, 0; lo < target.Len(); lo = hi {
		hi = target.Len()
		if rest := stripeBytes - (start+lo)%stripeBytes; rest < hi-lo {
			hi = lo + roundUp(rest, a.Element)
		}
		s := c.stripeAt(start + lo)
		if !w.take(s) {
			return false
		}
		w.update(a, target, lo, hi)
		s.word.Store(0)
	}
	return true
}

// applyAtOnce takes all stripes, which is quicker than to find that of each element.
func (w *Window) applyAtOnce(c *control, a *Access, target layout.Buffer) bool {
	for i := range c.stripes {
		if !w.take(&c.stripes[i]) {
			return false
		}
	}
	w.update(a, target, 0, target.Len())
	for i := range c.stripes {
		c.stripes[i].word.Store(0)
	}
	return true
}

// update does an atomic Action on some whole elements, whose stripes it has.
func (w *Window) update(a *Access, target layout.Buffer, lo, hi int) {
	if target = target.Part(lo, hi); a.fetches() {
		layout.Copy(a.Dst.Part(lo, hi), target)
	}
	switch a.Action {
	case Combine:
		layout.Combine(a.Kernel, target, target, a.Src.Part(lo, hi))
	case Replace:
		layout.Copy(target, a.Src.Part(lo, hi))
	case CompareAndSwap:
		if w.areEqual(layout.SliceOf[byte](a.Dst), layout.SliceOf[byte](a.Compare)) {
			layout.Copy(target, a.Src)
		}
	}
}

func (w *Window) areEqual(a, b []byte) bool {
	if w.Compared == nil {
		return bytes.Equal(a, b)
	}
	for i, mask := range w.Compared {
		if (a[i]^b[i])&mask != 0 {
			return false
		}
	}
	return true
}

// take is false if the job is ending.
func (w *Window) take(s *stripe) bool { return s.word.CompareAndSwap(0, 1) || w.takeContended(s) }

// takeContended looks at the word less and less often, since each look takes its cache line from the holder.
func (w *Window) takeContended(s *stripe) bool {
	const yields = 1 << 10
	for tries := 0; ; tries++ {
		switch {
		case tries < stripeSpins && w.service.HasOwnCore():
			delay(leastDelay << min(tries, doublings))
		case w.service.Stopping():
			return false
		case tries < yields:
			w.service.Relax()
		default: // the holder has been stopped
			time.Sleep(time.Millisecond)
		}
		if s.word.Load() == 0 && s.word.CompareAndSwap(0, 1) {
			return true
		}
	}
}

// A delay counts turns of a loop, each of about one cycle. It starts at the time in which a cache line
// moves between cores, and doubles up to that for which a stripe is held.
const leastDelay, doublings, stripeSpins = 256, 3, 64

//go:noinline
func delay(turns int) {
	for range turns { //nolint:revive // The loop is there to take time.
	}
}
