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
// message, the receive that its send needs, or the same collective. Of several
// such ranks, the last one that it saw come counts.
type wait struct {
	until file.Time
	rank  int32
}

// waits holds one for each call, by lane.
type waits struct {
	*file.Trace
	of [][]wait
}

func findWaits(t *file.Trace) waits {
	w := waits{t, make([][]wait, len(t.Lanes))}
	for lane := range w.of {
		w.of[lane] = make([]wait, len(t.Lanes[lane].Calls))
	}
	for _, flow := range t.Flows {
		w.consider(flow.Receive, flow.Send)
		if sender, held := w.heldBy(flow); held {
			w.consider(sender, flow.Receive)
		}
	}
	w.considerCollectives()
	w.considerUnfinished()
	return w
}

// heldBy is the sender's call when the receive began, if that may have needed it:
// the send itself, or a later call that only waits for sends.
func (w waits) heldBy(flow file.Flow) (_ file.Place, held bool) {
	calls, began := w.Lanes[flow.Send.Lane].Calls[flow.Send.Call:], w.At(flow.Receive).Start
	later := sort.Search(len(calls)-1, func(i int) bool { return calls[i].End >= began })
	c, place := &calls[later], file.Place{Lane: flow.Send.Lane, Call: flow.Send.Call + int32(later)}
	if later == 0 {
		return place, c.Class == trace.Send
	}
	return place, c.Class == trace.Wait && c.From == trace.None && (c.To == trace.None || int(c.To) == w.Lanes[flow.Receive.Lane].Rank)
}

func (w waits) consider(waiter, other file.Place) {
	c, came, rank := w.At(waiter), w.At(other).Start, w.Lanes[other.Lane].Rank
	if so := &w.of[waiter.Lane][waiter.Call]; c.Start < came && came <= c.End && came > so.until && rank != w.Lanes[waiter.Lane].Rank {
		*so = wait{came, int32(rank)}
	}
}

func (w waits) considerCollectives() {
	var places []file.Place
	for lane, l := range w.Lanes {
		for i, c := range l.Calls {
			if c.Number > 0 {
				places = append(places, file.Place{Lane: int32(lane), Call: int32(i)})
			}
		}
	}
	slices.SortFunc(places, func(p, q file.Place) int {
		a, b := w.At(p), w.At(q)
		return cmp.Or(cmp.Compare(a.Comm, b.Comm), cmp.Compare(a.Number, b.Number), cmp.Compare(a.Start, b.Start))
	})
	for len(places) > 0 {
		first := w.At(places[0])
		size := slices.IndexFunc(places, func(p file.Place) bool { return w.At(p).Comm != first.Comm || w.At(p).Number != first.Number })
		if size < 0 {
			size = len(places)
		}
		members := places[:size]
		for _, p := range members {
			came := sort.Search(size, func(i int) bool { return w.At(members[i]).Start > w.At(p).End })
			w.consider(p, members[came-1])
		}
		places = places[size:]
	}
}

// considerUnfinished has a call that never ended wait for its peer, or for a rank
// that has yet to come to its collective.
func (w waits) considerUnfinished() {
	if w.Outcome == file.Succeeded {
		return
	}
	laggards := w.findLaggards()
	for lane, l := range w.Lanes {
		last := len(l.Calls) - 1
		if last < 0 || !l.Calls[last].Unfinished {
			continue
		}
		c := l.Calls[last]
		peer := c.From
		if laggard := laggards[c.Comm]; laggard.number < c.Number {
			peer = laggard.rank
		} else if peer == trace.None {
			peer = c.To
		}
		if peer >= 0 && int(peer) < len(w.Ranks) && int(peer) != l.Rank {
			w.of[lane][last] = wait{c.End, peer}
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
	for _, l := range w.Lanes {
		for _, c := range l.Calls {
			m := member{c.Comm, l.Rank}
			reached[m] = max(reached[m], c.Number)
		}
	}
	laggards := map[uint64]laggard{}
	for m, number := range reached {
		if so, known := laggards[m.comm]; !known || number < so.number || number == so.number && int32(m.rank) < so.rank {
			laggards[m.comm] = laggard{int32(m.rank), number}
		}
	}
	return laggards
}

// noticeable is the least part of the kept time for which a rank is named.
const noticeable = 0.02

// findCulprit takes a rank's own waits off those that it causes, since a rank that
// is kept waiting passes that on.
func (s *Summary) findCulprit(t *file.Trace) {
	w := findWaits(t)
	caused, suffered := make([]file.Time, len(t.Ranks)), make([]file.Time, len(t.Ranks))
	for lane, l := range t.Lanes {
		for i, wait := range w.of[lane] {
			if wait.until > 0 && !l.Background {
				caused[wait.rank] += wait.until - l.Calls[i].Start
				suffered[l.Rank] += wait.until - l.Calls[i].Start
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
	for lane, l := range t.Lanes {
		for i, wait := range w.of[lane] {
			if wait.until > 0 && !l.Background && int(wait.rank) == culprit {
				byOrigin[l.Calls[i].Origin] += wait.until - l.Calls[i].Start
			}
		}
	}
	s.Culprit = culprit
	s.Waiting = fmt.Sprintf("The others wait for rank %d: %s in all, chiefly in %s. It waits %s for them.",
		culprit, Duration(caused[culprit]), t.Origins[slices.Index(byOrigin, slices.Max(byOrigin))], Duration(suffered[culprit]))
}
