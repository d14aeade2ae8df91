package blame

import (
	"slices"
	"sort"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// A segment is work on the critical path.
type segment struct {
	interval
	rank   int
	place  place
	charge float64 // the seconds that ranks wait meanwhile
	// crosses is set if the path passes to another host on its way from here to the next segment.
	crosses bool
}

// completeWindows returns the times of which a trace has every rank's calls, in order.
func completeWindows(t *file.Trace) []interval {
	from, to := t.Span()
	gap := interval{to, from}
	for _, r := range t.Ranks {
		if t.Outcome != file.Succeeded && !r.Returned() {
			to = min(to, r.Until)
		}
		if t.CutShort {
			from = max(from, r.Began)
		}
		if r.Dropped > 0 {
			gap = interval{min(gap.from, r.Gap[0]), max(gap.to, r.Gap[1])}
		}
	}
	if gap.empty() {
		return []interval{{from, to}}
	}
	return slices.DeleteFunc([]interval{{from, min(gap.from, to)}, {gap.to, to}}, interval.empty)
}

// lastRank returns the rank on which the path through a window ends: the last to return.
// If none has returned by then, the one that works longest takes its place.
func (a *analysis) lastRank(window interval) (last int) {
	for rank, r := range a.Ranks {
		until, best := min(r.Until, window.to), min(a.Ranks[last].Until, window.to)
		if until > best || until == best && a.work[rank] > a.work[last] {
			last = rank
		}
	}
	return last
}

// followPath appends the segments of a window's critical path, from the last to the first.
func (a *analysis) followPath(window interval, rank int) {
	leftAt := make([]file.Time, len(a.Ranks)) // ranks in a deadlock wait in a circle
	crosses := false
	for now := window.to; now > window.from; {
		tl := a.timelines[rank]
		i := sort.Search(len(tl), func(i int) bool { return tl[i].from >= now }) - 1
		switch s := tl[i]; {
		case s.to < now:
			work, before := interval{s.to, now}.within(window), int32(noOrigin)
			if i+1 < len(tl) {
				before = tl[i+1].origin
			}
			a.path = append(a.path, segment{work, rank, place{s.origin, before, s.beginsIO}, a.waiting.over(work), crosses})
			now, crosses = s.to, false
		case s.wait().empty() || s.cause == noRank || leftAt[rank] == now:
			now = s.from
		default:
			crosses = crosses || a.Ranks[rank].Host != a.Ranks[s.cause].Host
			now = min(now, s.until)
			leftAt[rank], rank = now, int(s.cause)
		}
	}
}
