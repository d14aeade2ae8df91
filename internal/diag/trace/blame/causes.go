package blame

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// A cause is the last of the ranks that a call needs, and the time at which that began its part:
// the send of the call's message, the receive that its send needs, or the same collective.
// The time is zero if the call needs none.
type cause struct {
	at   file.Time
	rank int32
}

// causes holds a cause for each call, indexed by track and then by call.
type causes struct {
	*file.Trace
	byTrack [][]cause
	slack   file.Time // by which a call may seem to end before its cause
}

// tieBreaks bounds how far the file has moved calls apart to which a coarse clock gave one time.
const tieBreaks = file.Time(time.Microsecond)

func findCauses(t *file.Trace) causes {
	cs := causes{t, make([][]cause, len(t.Tracks)), clockError(t) + tieBreaks}
	for track := range cs.byTrack {
		cs.byTrack[track] = make([]cause, len(t.Tracks[track].Calls))
	}
	cs.considerMessages()
	cs.considerCollectives()
	if t.Outcome != file.Succeeded {
		cs.considerUnfinished()
	}
	return cs
}

func (cs causes) of(p file.CallIndex) cause { return cs.byTrack[p.Track][p.Call] }

// consider notes that a call needs a rank. An error of the clocks may put that rank's part after the call's end.
func (cs causes) consider(p file.CallIndex, rank int, at file.Time) {
	at = min(at, cs.At(p).End)
	if best := &cs.byTrack[p.Track][p.Call]; at > best.at && rank != cs.Tracks[p.Track].Rank {
		*best = cause{at, int32(rank)}
	}
}

func (cs causes) considerMessages() {
	posts := make([][]file.Time, len(cs.Ranks)) // when each rank began its receives
	for _, tr := range cs.Tracks {
		for _, c := range tr.Calls {
			if c.Class == trace.Receive {
				posts[tr.Rank] = append(posts[tr.Rank], c.Start)
			}
		}
	}
	for _, times := range posts {
		slices.Sort(times)
	}
	for track, tr := range cs.Tracks {
		for _, m := range tr.Messages {
			if m.Other == file.NoCall {
				continue
			}
			p, peer, began := file.CallIndex{Track: int32(track), Call: m.Call}, cs.Tracks[m.Other.Track].Rank, cs.At(m.Other).Start
			if m.Role.Incoming() {
				cs.consider(p, peer, began)
				continue
			}
			// The trace does not say which Irecv took a message, so the receiver's latest before the send was done
			// stands for it. If the send did not need its receive, that mostly lies before the call, and is no wait.
			if next, _ := slices.BinarySearch(posts[peer], min(began, cs.At(p).End+cs.slack)+1); next > 0 {
				cs.consider(p, peer, posts[peer][next-1])
			}
		}
	}
}

// considerCollectives has each call of a collective need the last rank that began it before the call ended.
// A call that has messages is of a sparse collective, and needs only their other ends.
func (cs causes) considerCollectives() {
	type collective struct {
		comm   uint64
		number uint32
	}
	calls := map[collective][]file.CallIndex{}
	for track, tr := range cs.Tracks {
		for i, c := range tr.Calls {
			if key, p := (collective{c.Comm, c.Number}), (file.CallIndex{Track: int32(track), Call: int32(i)}); c.Number > 0 && len(cs.MessagesOf(p)) == 0 {
				calls[key] = append(calls[key], p)
			}
		}
	}
	for _, members := range calls {
		slices.SortStableFunc(members, func(p, q file.CallIndex) int { return cmp.Compare(cs.At(p).Ready(), cs.At(q).Ready()) })
		for _, p := range members {
			last := members[sort.Search(len(members), func(i int) bool { return cs.At(members[i]).Ready() > cs.At(p).End+cs.slack })-1]
			cs.consider(p, cs.Tracks[last.Track].Rank, cs.At(last).Ready())
		}
	}
}

// clockError is the most by which the times of two hosts may disagree.
func clockError(t *file.Trace) file.Time {
	var greatest, second file.Time
	for _, host := range t.Hosts {
		greatest, second = max(greatest, host.ClockError), max(second, min(greatest, host.ClockError))
	}
	return greatest + second
}

// considerUnfinished has a call that never ended need its peer, or a rank that has not reached the same collective.
func (cs causes) considerUnfinished() {
	laggards := findLaggards(cs.Trace)
	for track, tr := range cs.Tracks {
		last := len(tr.Calls) - 1
		if last < 0 || !tr.Calls[last].Unfinished {
			continue
		}
		c := tr.Calls[last]
		peer := c.From
		if laggard := laggards[c.Comm]; laggard.number < c.Number {
			peer = laggard.rank
		} else if peer == trace.None {
			peer = c.To
		}
		if peer >= 0 && int(peer) < len(cs.Ranks) {
			cs.consider(file.CallIndex{Track: int32(track), Call: int32(last)}, int(peer), c.End)
		}
	}
}

// A laggard is the rank that has begun the fewest collectives of a communicator.
type laggard struct {
	rank   int32
	number uint32
}

func findLaggards(t *file.Trace) map[uint64]laggard {
	type member struct {
		comm uint64
		rank int
	}
	reached := map[member]uint32{}
	for rank := range t.Ranks {
		reached[member{0, rank}] = 0 // the world's members are known without a call
	}
	for _, tr := range t.Tracks {
		for _, c := range tr.Calls {
			m := member{c.Comm, tr.Rank}
			reached[m] = max(reached[m], c.Number)
		}
	}
	laggards := map[uint64]laggard{}
	for m, number := range reached {
		if best, known := laggards[m.comm]; !known || number < best.number || number == best.number && int32(m.rank) < best.rank {
			laggards[m.comm] = laggard{int32(m.rank), number}
		}
	}
	return laggards
}
