package blame

import (
	"iter"
	"slices"
	"sort"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// A stall is a time in which a rank does not work: a call, a loop that polls, or the rest of
// the job once the rank has returned. It begins with a wait, which may be empty.
type stall struct {
	interval
	until  file.Time // the end of the wait
	cause  int32     // the rank that it waits for
	origin int32
	// beginsIO is set for an empty stall, after which the rank reads or writes a file in that call.
	beginsIO bool
}

const (
	noRank   = -1
	noOrigin = -1
)

func (s stall) wait() interval { return interval{s.from, s.until} }

// A timeline is a rank's stalls, in order. The rank works between them. The first lasts until
// the rank begins, and the last until the job ends.
type timeline []stall

// add appends a stall, without the part that the timeline has already. So a call that lasts
// through others, as a listening goroutine's does, leaves the work between those as work.
func (tl *timeline) add(i interval, c cause, origin int32) {
	if n := len(*tl); n > 0 {
		i.from = max(i.from, (*tl)[n-1].to)
	}
	if i.to >= i.from {
		*tl = append(*tl, stall{i, min(max(c.at, i.from), i.to), c.rank, origin, false})
	}
}

// addIO sets a call's own reading or writing apart from the work around it.
func (tl *timeline) addIO(i interval, origin int32) {
	if n := len(*tl); n == 0 || (*tl)[n-1].to <= i.from {
		*tl = append(*tl, stall{interval{i.from, i.from}, i.from, noRank, origin, true}, stall{interval{i.to, i.to}, i.to, noRank, origin, false})
	}
}

// A place is the origins of the calls around some work, or twice that of the call whose I/O it is.
type place struct {
	after, before int32
	isIO          bool
}

// work yields the intervals between the stalls.
func (tl timeline) work() iter.Seq2[place, interval] {
	return func(yield func(place, interval) bool) {
		for i := 1; i < len(tl); i++ {
			if !yield(place{tl[i-1].origin, tl[i].origin, tl[i-1].beginsIO}, interval{tl[i-1].to, tl[i].from}) {
				return
			}
		}
	}
}

// endedBy returns how many of the stalls have ended by a time.
func (tl timeline) endedBy(t file.Time) int {
	return sort.Search(len(tl), func(i int) bool { return tl[i].to > t })
}

func timelinesOf(t *file.Trace) []timeline {
	foreground, background := t.Foreground(), t.Background()
	cs := findCauses(t)
	b := builder{cs, findLoops(cs, slices.Concat(foreground, background))}
	_, end := t.Span()
	timelines := make([]timeline, len(t.Ranks))
	for rank, r := range t.Ranks {
		behind := b.addCalls(nil, background[rank], nil)
		tl := make(timeline, 0, len(foreground[rank])+2)
		tl.add(interval{0, r.Began}, cause{rank: noRank}, noOrigin)
		tl = b.addCalls(tl, foreground[rank], behind)
		tl.add(interval{r.Until, end}, cause{end, noRank}, noOrigin)
		timelines[rank] = tl
	}
	return timelines
}

type builder struct {
	causes
	loops *loops
}

// addCalls appends the stalls of a rank's calls. behind holds those of its calls in the background.
func (b builder) addCalls(tl timeline, calls []file.CallIndex, behind timeline) timeline {
	for _, p := range calls {
		c, need := b.At(p), b.of(p)
		if c.Work > 0 {
			tl.addIO(interval{c.Start, c.Ready()}, c.Origin)
		} else if c.Class == trace.Local && c.Bytes > 0 {
			tl.addIO(interval{c.Start, c.End}, c.Origin)
		}
		i, stalls := b.loops.stallOf(p)
		if !stalls {
			continue
		}
		ended := behind[behind.endedBy(i.from):behind.endedBy(i.to)]
		if c.Joined == trace.JoinedBody { // the rank works whenever the body does
			if need.at > i.from {
				tl.add(interval{i.from, need.at}, need, c.Origin)
			}
			for _, s := range ended {
				tl.add(interval{max(s.from, i.from), s.to}, cause{s.until, s.cause}, c.Origin)
			}
			i.from = i.to
		} else if c.Class == trace.Wait && (c.Joined == trace.JoinedCollective || len(b.MessagesOf(p)) == 0) {
			for _, s := range ended {
				if !s.wait().empty() && s.until > need.at {
					need = cause{s.until, s.cause}
				}
			}
		}
		tl.add(i, need, c.Origin)
	}
	return tl
}
