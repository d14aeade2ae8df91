package trace

import "time"

// A Clock starts from the time of day, so that those of a host's processes agree,
// and goes on by the monotonic clock, so that it never jumps.
type Clock struct {
	base  time.Time
	start int64
}

// NewClock makes a Clock that is ahead of the host's by skew.
func NewClock(skew time.Duration) Clock {
	now := time.Now()
	return Clock{now, now.UnixNano() + int64(skew)}
}

// Now is in nanoseconds.
func (c Clock) Now() int64 { return c.start + int64(time.Since(c.base)) }

// An Offset says how far one Clock is ahead of another, give or take Error.
type Offset struct{ Ahead, Error int64 }

// Measure is the Offset of a Clock that read theirs while ours went from before to after.
func Measure(before, theirs, after int64) Offset {
	half := (after - before + 1) / 2
	return Offset{theirs - before - half, half}
}

// Then goes on to a third Clock, whose Offset from the second is next.
func (o Offset) Then(next Offset) Offset { return Offset{o.Ahead + next.Ahead, o.Error + next.Error} }

// Follow moves o no further than a later measurement demands. So a slow answer
// does no harm, and quick ones track a Clock that drifts.
func (o Offset) Follow(later Offset) Offset {
	ahead := min(max(o.Ahead, later.Ahead-later.Error), later.Ahead+later.Error)
	if ahead == o.Ahead {
		return o
	}
	return Offset{ahead, max(o.Error, later.Error)}
}
