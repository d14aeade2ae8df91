package summary

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// A call waits for a rank until that rank begins its part: the send of the call's
// message, the receive that its send needs, or the same collective. If there are
// several such ranks, it waits for the last one that begins before the call ends.
type wait struct {
	until file.Time
	rank  int32
}

// waits holds a wait for each call, indexed by track and then by call.
type waits struct {
	*file.Trace
	of [][]wait
}

func findWaits(t *file.Trace) waits {
	w := waits{t, make([][]wait, len(t.Tracks))}
	for track := range w.of {
		w.of[track] = make([]wait, len(t.Tracks[track].Calls))
	}
	for _, flow := range t.Flows {
		w.consider(flow.Receive, flow.Send)
		if sender, blocked := w.blockedSender(flow); blocked {
			w.consider(sender, flow.Receive)
		}
	}
	w.considerCollectives()
	w.considerUnfinished()
	return w
}

// blockedSender returns the call that the sender was in when the receive began, and whether
// that call may have been waiting for the receive. That holds for the send itself, and
// for a later call that only waits for sends.
func (w waits) blockedSender(flow file.Flow) (_ file.CallIndex, blocked bool) {
	calls, began := w.Tracks[flow.Send.Track].Calls[flow.Send.Call:], w.At(flow.Receive).Start
	later := sort.Search(len(calls)-1, func(i int) bool { return calls[i].End >= began })
	c, index := &calls[later], file.CallIndex{Track: flow.Send.Track, Call: flow.Send.Call + int32(later)}
	if later == 0 {
		return index, c.Class == trace.Send
	}
	return index, c.Class == trace.Wait && c.From == trace.None && (c.To == trace.None || int(c.To) == w.Tracks[flow.Receive.Track].Rank)
}

func (w waits) consider(waiter, other file.CallIndex) {
	c, came, rank := w.At(waiter), w.At(other).Start, w.Tracks[other.Track].Rank
	if best := &w.of[waiter.Track][waiter.Call]; c.Start < came && came <= c.End && came > best.until && rank != w.Tracks[waiter.Track].Rank {
		*best = wait{came, int32(rank)}
	}
}

func (w waits) considerCollectives() {
	var indices []file.CallIndex
	for track, tr := range w.Tracks {
		for i, c := range tr.Calls {
			if c.Number > 0 {
				indices = append(indices, file.CallIndex{Track: int32(track), Call: int32(i)})
			}
		}
	}
	slices.SortFunc(indices, func(p, q file.CallIndex) int {
		a, b := w.At(p), w.At(q)
		return cmp.Or(cmp.Compare(a.Comm, b.Comm), cmp.Compare(a.Number, b.Number), cmp.Compare(a.Start, b.Start))
	})
	for len(indices) > 0 {
		first := w.At(indices[0])
		size := slices.IndexFunc(indices, func(p file.CallIndex) bool { return w.At(p).Comm != first.Comm || w.At(p).Number != first.Number })
		if size < 0 {
			size = len(indices)
		}
		members := indices[:size]
		for _, p := range members {
			came := sort.Search(size, func(i int) bool { return w.At(members[i]).Start > w.At(p).End })
			w.consider(p, members[came-1])
		}
		indices = indices[size:]
	}
}

// considerUnfinished counts a call that never ended as waiting for its peer, or for a rank
// that has not reached the same collective.
func (w waits) considerUnfinished() {
	if w.Outcome == file.Succeeded {
		return
	}
	laggards := w.findLaggards()
	for track, tr := range w.Tracks {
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
		if peer >= 0 && int(peer) < len(w.Ranks) && int(peer) != tr.Rank {
			w.of[track][last] = wait{c.End, peer}
		}
	}
}

// A laggard is the rank that has begun the fewest collectives of a communicator.
type laggard struct {
	rank   int32
	number uint32
}

func (w waits) findLaggards() map[uint64]laggard {
	type member struct {
		comm uint64
		rank int
	}
	reached := map[member]uint32{}
	for rank := range w.Ranks {
		reached[member{0, rank}] = 0 // the world's members are known without a call
	}
	for _, tr := range w.Tracks {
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

// noticeable is the fraction of the ranks' recorded time that the others must wait for
// a rank, for the summary to name it.
const noticeable = 0.02

// findCulprit names the rank that delays the others most. It subtracts a rank's own waits
// from those that it causes, since a rank that is kept waiting passes the delay on.
func (s *Summary) findCulprit(t *file.Trace) {
	w := findWaits(t)
	caused, suffered := make([]file.Time, len(t.Ranks)), make([]file.Time, len(t.Ranks))
	for track, tr := range t.Tracks {
		for i, wait := range w.of[track] {
			if wait.until > 0 && !tr.Background {
				caused[wait.rank] += wait.until - tr.Calls[i].Start
				suffered[tr.Rank] += wait.until - tr.Calls[i].Start
			}
		}
	}
	culprit, kept := 0, 0.0
	for rank, r := range t.Ranks {
		kept += float64(r.Until - r.Began - (r.Gap[1] - r.Gap[0]))
		if caused[rank]-suffered[rank] > caused[culprit]-suffered[culprit] {
			culprit = rank
		}
	}
	if float64(caused[culprit]-suffered[culprit]) <= noticeable*kept {
		s.Culprit, s.Waiting = -1, "No rank keeps the others waiting much more than they keep it."
		return
	}

	byOrigin := make([]file.Time, len(t.Origins))
	for track, tr := range t.Tracks {
		for i, wait := range w.of[track] {
			if wait.until > 0 && !tr.Background && int(wait.rank) == culprit {
				byOrigin[tr.Calls[i].Origin] += wait.until - tr.Calls[i].Start
			}
		}
	}
	s.Culprit = culprit
	s.Waiting = fmt.Sprintf("The others wait for rank %d: %s in all, chiefly in %s. It waits %s for them.",
		culprit, Duration(caused[culprit]), t.Origins[slices.Index(byOrigin, slices.Max(byOrigin))], Duration(suffered[culprit]))
}
