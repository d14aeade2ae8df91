package rma

// This file is the shortcut of plain.go for an exclusive lock.

// An exclusive lock that is taken by the shortcut has no hold, which would need the engine's lock. In place of the
// readers, its word has a tag: the holder's rank plus one, and above that the number of its call among Window.lockCalls.
const (
	holderBits    = 20
	mostLockCalls = 16
)

// TryLock is Lock in the Exclusive Mode, for a lock that is free.
func (w *Window) TryLock(c Call, rank int) bool {
	if !w.reachesPlainly(rank) || w.rank+1 >= 1<<holderBits {
		return false
	}
	number := w.numberOf(c)
	return number < mostLockCalls && w.parts[rank].control.lock.word.CompareAndSwap(0, uint64(Exclusive)|uint64(number<<holderBits|(w.rank+1)))
}

// numberOf adds a call to the lockCalls, unless it is there or they are full.
func (w *Window) numberOf(c Call) int {
	for i := range w.lockCalls {
		known := w.lockCalls[i].Load()
		if known == nil {
			w.lockCalls[i].CompareAndSwap(nil, new(c.mark()))
			known = w.lockCalls[i].Load()
		}
		if known.site == c.Site {
			return i
		}
	}
	return mostLockCalls
}

// taggedHold is how this rank holds a lock by the shortcut. Its count is zero if it does not.
func (w *Window) taggedHold(rank int) hold {
	if p := &w.parts[rank]; p.isMapped() {
		if m := Mode(uint32(p.control.lock.word.Load())); w.isOwnTag(m) {
			return hold{1, m, *w.lockCalls[m&^Exclusive>>holderBits].Load()}
		}
	}
	return hold{}
}

func (w *Window) isOwnTag(m Mode) bool {
	return m&(Exclusive|(1<<holderBits-1)) == Exclusive|Mode(w.rank+1)
}

// TryUnlock is Unlock after a TryLock, for a lock that no rank waits for, in a window that has nothing to flush.
func (w *Window) TryUnlock(rank int) bool {
	if !w.reachesPlainly(rank) || w.served {
		return false
	}
	word := &w.parts[rank].control.lock.word
	if held := word.Load(); held&anyQueued != 0 || !w.isOwnTag(Mode(held)) || !word.CompareAndSwap(held, 0) {
		return false
	}
	w.pause()
	return true
}
