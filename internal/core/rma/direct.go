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

	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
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
	_    [linePair - unsafe.Sizeof(ticketLock{})]byte
	// Only the first rank's control has these in use. frees counts the ranks that have freed the window.
	fences replay.MeetingPlace
	frees  atomic.Uint64
	_      [linePair - unsafe.Sizeof(replay.MeetingPlace{}) - 8]byte

	stripes [stripeLocks]stripe
}

// A stripe is a spin lock, whose word is 1 while it is held. An element belongs to the stripe in which it starts.
type stripe struct {
	word atomic.Uint64
	// operand is for the holder to give a Kernel, which cannot be given the stack. No Kernel has longer elements.
	operand [linePair - 8]byte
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

// transfer copies a long buffer from its end back to its start, a piece at a time. A program goes through its arrays
// forwards, so the second-level cache has the end of what it has just written, and should get the start of what it reads next.
func transfer(dst, src layout.Buffer) {
	const piece = 64 << 10
	switch size := dst.Len(); {
	case size <= 2*piece:
		layout.Copy(dst, src)
	case layout.OutgrowsCache(size):
		layout.Stream(dst, src)
	default:
		for lo := (size - 1) / piece * piece; lo >= 0; lo -= piece {
			hi := min(lo+piece, size)
			layout.Copy(dst.Part(lo, hi), src.Part(lo, hi))
		}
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
		kernel.Release(&s.word)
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
		kernel.Release(&c.stripes[i].word)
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
			for range 1 << min(tries, doublings) {
				kernel.Pause()
			}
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

// The pauses between two looks double so often, from one that is short for a rank which has met another by chance.
const doublings, stripeSpins = 6, 64
