package trace

import "time"

// A Clock starts from the wall clock, so that the Clocks of a host's processes agree.
// It advances by the monotonic clock, so that it never jumps.
type Clock struct {
	base  time.Time
	start int64
}

// NewClock makes a Clock that is ahead of the host's by skew.
func NewClock(skew time.Duration) Clock {
	now := time.Now()
	return Clock{now, now.UnixNano() + int64(skew)}
}

// Now returns the time in nanoseconds.
func (c Clock) Now() int64 { return c.start + int64(time.Since(c.base)) }

// An Offset says how far one Clock is ahead of another, give or take Error.
type Offset struct{ Ahead, Error int64 }

// Measure estimates a remote Clock's Offset from one round trip, as NTP does. The remote
// Clock read theirs at some moment between the local readings before and after.
func Measure(before, theirs, after int64) Offset {
	half := (after - before + 1) / 2
	return Offset{theirs - before - half, half}
}

// Then chains two Offsets: if o is B's from A, and next is C's from B, it returns C's from A.
func (o Offset) Then(next Offset) Offset { return Offset{o.Ahead + next.Ahead, o.Error + next.Error} }

// Follow moves o just far enough to lie within the error of a later measurement. So a
// slow round trip does no harm, and quick ones correct for a Clock that drifts.
func (o Offset) Follow(later Offset) Offset {
	ahead := min(max(o.Ahead, later.Ahead-later.Error), later.Ahead+later.Error)
	if ahead == o.Ahead {
		return o
	}
	return Offset{ahead, max(o.Error, later.Error)}
}
