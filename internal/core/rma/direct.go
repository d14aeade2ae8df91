package rma

// This file carries an Access out on a part that is mapped.
//
// Hardware atomics do not exist for most elements, and would make a long Accumulate many times slower than a
// vector loop. So every atomic Action takes a spin lock. A part has several, each for some stripes of its memory.
// Ranks then mostly take different ones, even those that all add to one long array.

import (
	"bytes"
	"iter"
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
	lo, hi := a.Place.lo, a.Place.hi
	if offset := a.offset(p); w.Kind != call.WinCreateDynamic {
		return a.Place.in(p.memory[offset+lo : offset+hi])
	}
	return a.Place.in(unsafe.Slice(layout.Address[byte](a.At+lo).Pointer(), hi-lo))
}

// apply is false if the job is ending, as it is if a rank has died with a stripe.
func (w *Window) apply(p *part, a *Access) bool {
	switch target := w.bufferOf(p, a); {
	case a.Action == Put:
		put(target, a.Src)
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
	const mostLooped = 2 << 10 // beyond which kernel.Copy's string move repays its start, when the lines may be this core's
	to, toFlat := dst.Bytes()
	switch from, fromFlat := src.Bytes(); {
	case toFlat && fromFlat && len(to) <= mostLooped:
		copy(to, from)
	case layout.OutgrowsCache(dst.Len()):
		layout.Stream(dst, src)
	default:
		layout.Copy(dst, src)
	}
}

// put copies a long src from its end back to its start, a piece at a time. A program goes
// through its arrays forwards, so the caches still have the end of what it has just written.
func put(target, src layout.Buffer) {
	if src.Len() <= putPiece || !target.Contiguous() || !src.Contiguous() || layout.OutgrowsCache(src.Len()) {
		transfer(target, src)
		return
	}
	for lo, hi := range piecesBackward(src.Len()) {
		layout.Copy(target.Part(lo, hi), src.Part(lo, hi))
	}
}

// putPiece and its copy fit in the first-level cache.
const putPiece = 16 << 10

func piecesBackward(size int) iter.Seq2[int, int] {
	return func(yield func(lo, hi int) bool) {
		for lo := (size - 1) / putPiece * putPiece; lo >= 0 && yield(lo, min(lo+putPiece, size)); {
			lo -= putPiece
		}
	}
}

// applyByStripes goes through a long target forwards and backwards in turn, and a rank's neighbours the other way.
// Ranks that add to one array again and again then start at opposite ends, where each has the lines that it wrote last.
func (w *Window) applyByStripes(c *control, a *Access, target layout.Buffer) bool {
	if target.Len() == 0 {
		return true
	}
	start := a.offset(&w.parts[a.Rank]) + a.Place.lo
	first, last := start/stripeBytes, (start+target.Len()-a.Element)/stripeBytes
	// edge is where in the target the first element lies that starts in the stripe of that number, or later.
	edge := func(number int) int {
		switch {
		case number == first:
			return 0
		case number > last:
			return target.Len()
		}
		return roundUp(number*stripeBytes-start, a.Element)
	}
	backwards := last > first && (int(w.sweeps.Add(1))+w.rank)%2 != 0
	for i := range last - first + 1 {
		number := first + i
		if backwards {
			number = last - i
		}
		lo, hi, s := edge(number), edge(number+1), c.stripeAt(number*stripeBytes)
		if lo == hi { // a long element reaches across it
			continue
		} else if !w.take(s) {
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
			for range 1 << min(2*tries, doublings) {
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

// A rank that finds a stripe held spins for stripeSpins looks, and then yields. It makes one pause before the first look, as it
// may have met the holder only by chance. Before each later one it makes four times as many, up to 1<<doublings.
const doublings, stripeSpins = 6, 64
