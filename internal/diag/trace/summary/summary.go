// Package summary answers the first questions about a trace: where the time went, which
// rank the others wait for, and where each rank was if the job failed.
package summary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/trace/blame"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// A Summary is sentences and tables, for a terminal or a page.
type Summary struct {
	Title   string
	Caveats []string
	Error   string
	States  []RankGroup // empty if the job succeeded

	// Share is the part of the ranks' time that they spent in calls.
	Share  float64
	Spread string // the least and the greatest share of any rank, in words

	// Culprit is the rank that the others wait for, or -1.
	Culprit   int
	Waiting   string   // the verdict
	sentences []string // of Waiting

	Lines   []Line   // the most costly first
	Regions []Region // the longest first
}

// A RankGroup is the ranks that ended in the same state.
type RankGroup struct {
	Ranks []int
	Where string
}

// A Line is a source line with its Share of the ranks' time.
type Line struct {
	file.Line
	Share float64
}

// A Region is the regions of one path, with their Share of the ranks' time.
type Region struct {
	file.RegionTotal
	Share float64
}

// Communication is the part of the region's time that was spent in calls.
func (r Region) Communication() float64 { return float64(r.Inside) / float64(max(r.Time, 1)) }

// Location is the file and line, if they are known.
func (l Line) Location() string { return cmp.Or(l.Line.Line, "(unknown)") }

// Mean is the time of one call.
func (l Line) Mean() file.Time { return l.Time / file.Time(max(l.Calls, 1)) }

// Of summarises a trace.
func Of(t *file.Trace) *Summary {
	from, to := t.Span()
	_, calls := t.Dropped()
	s := &Summary{Error: t.Error, Title: fmt.Sprintf("%s: %s on %s, %s, %s", t.Program,
		diagnose.Plural(len(t.Ranks), "rank"), diagnose.Plural(len(t.Hosts), "host"), Duration(to-from), Count(calls)+" "+diagnose.Noun(int(calls), "call"))}
	s.Caveats = caveats(t)
	if t.Outcome != file.Succeeded {
		s.States = groupByState(t.Ranks)
	}
	lifetime := s.findShare(t.Ranks)
	for _, l := range t.Lines {
		s.Lines = append(s.Lines, Line{l, float64(l.Time) / lifetime})
	}
	slices.SortStableFunc(s.Lines, func(a, b Line) int { return cmp.Compare(b.Time, a.Time) })
	for _, r := range t.Regions {
		s.Regions = append(s.Regions, Region{r, float64(r.Time) / lifetime})
	}
	slices.SortStableFunc(s.Regions, func(a, b Region) int { return cmp.Compare(b.Time, a.Time) })
	verdict := blame.Of(t)
	s.Culprit, s.sentences = verdict.Rank, wordVerdict(verdict)
	s.Waiting = strings.Join(s.sentences, " ")
	return s
}

// caveats says what the trace lacks.
func caveats(t *file.Trace) (texts []string) {
	switch {
	case t.CutShort:
		texts = append(texts, "The file's end is missing or damaged, as when a kill or a full disk cuts off a write. "+
			"This is all that was written; it lacks the job's outcome, any dropped calls, and the traffic of collectives.")
	case t.Outcome == file.Unfinished:
		texts = append(texts, "The trace ends before the job did: rank 0 was killed, crashed or exited, or the job still runs.")
	}
	var droppedRegions, ignoredRegions int64
	for _, total := range t.Regions {
		droppedRegions += total.Count
	}
	for _, row := range t.RegionRows {
		droppedRegions -= int64(len(row.Regions))
	}
	for _, r := range t.Ranks {
		ignoredRegions += r.IgnoredRegions
	}
	if dropped, _ := t.Dropped(); dropped > 0 {
		texts = append(texts, fmt.Sprintf("%s of the calls were dropped. The shares, the lines and the bytes include them; "+
			"the timeline and the waits do not. To keep more, raise TUTTI_TRACE_EVENTS.", Count(dropped)))
	} else if droppedRegions > 0 {
		texts = append(texts, fmt.Sprintf("The timeline lacks %s of the regions. Their sums include them.", Count(droppedRegions)))
	}
	if ignoredRegions > 0 {
		texts = append(texts, fmt.Sprintf("So many regions were open at once that the trace ignored %s. "+
			"End each one, as in defer world.Region(name)().", Count(ignoredRegions)))
	}
	return texts
}

func groupByState(ranks []file.Rank) (groups []RankGroup) {
	index := map[string]int{}
	for rank, r := range ranks {
		i, known := index[r.State]
		if !known {
			i, index[r.State], groups = len(groups), len(groups), append(groups, RankGroup{Where: r.State})
		}
		groups[i].Ranks = append(groups[i].Ranks, rank)
	}
	return groups
}

// Who names the ranks.
func (g RankGroup) Who() string { return diagnose.RankList(g.Ranks) }

// findShare sets Share and Spread, and returns the sum of the ranks' lifetimes.
func (s *Summary) findShare(ranks []file.Rank) (lifetime float64) {
	share := func(rank int) float64 {
		return float64(ranks[rank].Inside) / float64(max(ranks[rank].Until-ranks[rank].Began, 1))
	}
	least, most, inside := -1, -1, 0.0
	for rank, r := range ranks {
		if r.Until <= r.Began {
			continue
		}
		lifetime, inside = lifetime+float64(r.Until-r.Began), inside+float64(r.Inside)
		if least < 0 || share(rank) < share(least) {
			least = rank
		}
		if most < 0 || share(rank) > share(most) {
			most = rank
		}
	}
	if lifetime = max(lifetime, 1); least != most {
		s.Spread = fmt.Sprintf("from %s on rank %d to %s on rank %d", Percent(share(least)), least, Percent(share(most)), most)
	}
	s.Share = inside / lifetime
	return lifetime
}
