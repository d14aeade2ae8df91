package blame

// Between two polls a rank may only be waiting, or it may do work of its own and poll to let
// its messages move. No single loop shows which. But a line that waits goes on polling until
// it finds something, whereas one that works stops when its work is done. So each line is
// judged by how its loops end, on all ranks.

import (
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// A loop is a run of polls that found nothing. Local calls do not interrupt it.
type loop struct {
	rank   int
	origin int32 // of its first poll
	// The interval goes on past its last poll only if the next call polls or waits too. Otherwise
	// that poll may just have found that no request was left.
	interval
	polls int64
	// next is the call that found something, or another that came after the loop, or else the loop's last.
	next file.CallIndex
}

type loops struct {
	*file.Trace
	polls []bool // for each origin
	// waitsFrom has the start of each loop that waits, by the call that ends it.
	waitsFrom map[file.CallIndex]file.Time
}

// doneCall gives a Go program a channel to wait on. To the trace that is a loop of one poll.
const doneCall = "Done"

func findLoops(cs causes, lists [][]file.CallIndex) *loops {
	ls := &loops{Trace: cs.Trace, waitsFrom: map[file.CallIndex]file.Time{}}
	for _, o := range ls.Origins {
		ls.polls = append(ls.polls, trace.IsPoll(o.Name) || o.Name == doneCall)
	}
	var all []loop
	for _, calls := range lists {
		all = ls.appendLoops(all, calls)
	}
	works := ls.linesThatWork(all, cs)
	for _, l := range all {
		if !works[l.origin] && ls.endsInAFind(l) {
			ls.waitsFrom[l.next] = l.from
		}
	}
	return ls
}

func (ls *loops) inVain(p file.CallIndex) bool {
	c := ls.At(p)
	return ls.polls[c.Origin] && c.Joined == trace.JoinedNothing && len(ls.MessagesOf(p)) == 0
}

func (ls *loops) appendLoops(all []loop, calls []file.CallIndex) []loop {
	var l loop
	for _, p := range calls {
		switch c := ls.At(p); {
		case ls.inVain(p):
			if l.polls == 0 {
				l = loop{rank: ls.Tracks[p.Track].Rank, origin: c.Origin, interval: interval{from: c.Start}}
			}
			l.polls, l.next, l.to = l.polls+c.Count(), p, c.End
		case c.Class != trace.Local && l.polls > 0:
			if l.next = p; c.Class == trace.Wait || ls.polls[c.Origin] {
				l.to = c.Start
			}
			all, l = append(all, l), loop{}
		}
	}
	if l.polls > 1 && ls.Outcome != file.Succeeded { // the job has ended in it
		all = append(all, l)
	}
	return all
}

// endsInAFind reports whether a loop is followed by a call that takes what it was polling for.
func (ls *loops) endsInAFind(l loop) bool {
	next := ls.At(l.next)
	if ls.Origins[l.origin].Name == doneCall {
		return next.Class == trace.Wait
	}
	return ls.polls[next.Origin]
}

// endsAsAWait reports whether a loop that ends in a find seems to have waited for that. Unless one line
// polled throughout, the rank must have come back soon after what it asked for, and not blocked then.
func (ls *loops) endsAsAWait(l loop, cs causes) bool {
	const brief = 10 // how many times shorter than the loop the call must be
	next := ls.At(l.next)
	came := cs.of(l.next).at
	prompt := next.Start-came <= came-l.from && brief*(next.End-next.Start) <= next.Start-l.from
	if ls.Origins[l.origin].Name == doneCall {
		return prompt || next.Joined != trace.JoinedNothing
	}
	return prompt || l.polls > 1 || next.Origin == l.origin
}

// linesThatWork finds the origins at which some rank spends most of its time in loops that
// end otherwise, unless that time is short beside what the ranks spend there on average.
func (ls *loops) linesThatWork(all []loop, cs causes) map[int32]bool {
	type line struct {
		origin int32
		rank   int
	}
	byOrigin, byRank, otherwise := map[int32]file.Time{}, map[line]file.Time{}, map[line]file.Time{}
	for _, l := range all {
		at, length := line{l.origin, l.rank}, l.to-l.from
		byOrigin[l.origin] += length
		if byRank[at] += length; !ls.endsInAFind(l) {
			otherwise[at] += length
		} else if !ls.endsAsAWait(l, cs) { // a busy machine may also make a rank come back late
			otherwise[at] += length * 3 / 5
		}
	}
	works := map[int32]bool{}
	for at, length := range otherwise {
		if 2*length > max(byRank[at], byOrigin[at.origin]/file.Time(len(ls.Ranks))) {
			works[at.origin] = true
		}
	}
	return works
}

// stallOf returns the time for which a call stalls its rank, with the loop that it ends.
// Local calls, polls in vain and a collective's own I/O count as work.
func (ls *loops) stallOf(p file.CallIndex) (_ interval, stalls bool) {
	c := ls.At(p)
	if from, waits := ls.waitsFrom[p]; waits {
		return interval{from, c.End}, true
	}
	return interval{c.Ready(), c.End}, c.Class != trace.Local && !ls.inVain(p)
}
