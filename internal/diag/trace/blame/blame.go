// Package blame finds the rank that holds up a job, if there is one.
//
// It takes four steps. Each call gets its cause: the rank whose part in it began last (causes.go).
// Each rank's time is divided into stalls and work (timeline.go). The critical path is followed
// back from the job's end, and passes to the cause of each wait that it meets (path.go). The
// waiting of all ranks is charged to the rank that is working on the path at that moment. One
// with a great charge that also works longer than most (suspect.go) is blamed,
// if the evidence is enough (evidence.go).
package blame

import (
	"cmp"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// A Finding is the kind of a Verdict.
type Finding int

// Only Slow blames a rank.
const (
	// Balanced means that no rank on the critical path works much longer than the others.
	Balanced Finding = iota
	Slow
	// Scattered means that the delays are too few, or those of too many ranks, to tell from chance.
	Scattered
	// SharedCores means that a rank's delays may be time in which it had no core.
	SharedCores
	// Writing means that rank 0's delays may be the time that it spends on the trace.
	Writing
	// ClockError means that the waits are too short for the error of the hosts' clocks.
	ClockError
	// Incomplete means that what the trace lacks could change the verdict.
	Incomplete
)

// A Verdict says which rank holds up the job. Unless the Finding is Slow, its Rank is -1, and it holds only WaitingShare.
type Verdict struct {
	Finding Finding
	// WaitingShare is the part of the ranks' time in which they wait for another, as far as the trace shows that.
	WaitingShare float64

	Rank   int
	Alike  []int     // other ranks that work about as long
	Excess file.Time // how much longer it works than the median of the others

	// Waiting is the sum of the others' waits while Rank works on the critical path.
	Waiting file.Time
	// WaitingIn is the call that has most of that, or nil for the time after ranks have returned.
	WaitingIn *trace.Origin

	// After and Before are the calls around the work that the others wait for most.
	// They are nil for the rank's start and its end.
	After, Before *trace.Origin
	// InIO is set if that work is the reading or writing of a file. Both are then the call that does it.
	InIO bool
	// Region is the path of the innermost region that has half of the waiting or more, if any.
	Region string
}

// An analysis is a trace, with the steps that have been taken on it.
type analysis struct {
	*file.Trace
	windows      []interval // the times of which the trace has every rank's calls
	timelines    []timeline
	ranksPerCore []float64 // by host
	coreTime     measure
	work         []float64 // the seconds that each rank works within the windows
	waiting      integral  // of the number of ranks that wait
	path         []segment
	// A rank's score is its charge, times how much longer than most it works. Either alone may be chance.
	charges, scores []float64
}

// Of judges a trace.
func Of(t *file.Trace) Verdict {
	a := &analysis{Trace: t, windows: completeWindows(t), timelines: timelinesOf(t), ranksPerCore: ranksPerCore(t)}
	var waits intervals
	for _, timeline := range a.timelines {
		for _, s := range timeline {
			waits.add(s.wait())
		}
	}
	a.waiting = waits.integrate(func(ranks int) float64 { return float64(ranks) })
	a.work, a.coreTime = a.workOfEach(wallTime), a.shareCores()
	for _, window := range slices.Backward(a.windows) {
		a.followPath(window, a.lastRank(window))
	}
	slices.Reverse(a.path)
	a.score()

	s := a.findSuspect()
	v := Verdict{Finding: a.judge(s), Rank: noRank}
	if v.Finding == Slow {
		v = a.describe(s)
	}
	if from, to := t.Span(); to > from {
		whole := interval{from, to}
		v.WaitingShare = a.waiting.over(whole) / (whole.seconds() * float64(len(t.Ranks)))
	}
	return v
}

// describe finds the lines and the region of a suspect that is to blame.
func (a *analysis) describe(s *suspect) Verdict {
	v := Verdict{Finding: Slow, Rank: s.rank, Alike: s.alike, Excess: fromSeconds(s.excess), Waiting: fromSeconds(a.charges[s.rank]), Region: a.regionOf(s), InIO: s.place.isIO}
	waitsIn := tally[int32]{}
	for _, timeline := range a.timelines {
		for _, stall := range timeline {
			waitsIn.add(stall.origin, s.onPath.over(stall.wait()))
		}
	}
	v.WaitingIn, v.After, v.Before = a.origin(waitsIn.top), a.origin(s.place.after), a.origin(s.place.before)
	return v
}

func (a *analysis) origin(index int32) *trace.Origin {
	if index == noOrigin {
		return nil
	}
	return &a.Origins[index]
}

func (a *analysis) regionOf(s *suspect) (path string) {
	before := make([]float64, len(s.segments)+1) // the charge of the segments before each
	for i, segment := range s.segments {
		before[i+1] = before[i] + segment.charge
	}
	chargeUntil := func(t file.Time) float64 {
		i, _ := slices.BinarySearchFunc(s.segments, t, func(s segment, t file.Time) int { return cmp.Compare(s.to, t) })
		if i == len(s.segments) {
			return before[i]
		}
		return before[i] + a.waiting.over(interval{s.segments[i].from, t})
	}
	charges := map[string]float64{}
	for _, row := range a.RegionRows {
		for i := 0; i < len(row.Regions) && row.Rank == s.rank; i++ {
			r := row.Regions[i]
			if charges[r.Path] += chargeUntil(r.End) - chargeUntil(r.Start); charges[r.Path] >= a.charges[s.rank]/2 && len(r.Path) > len(path) {
				path = r.Path
			}
		}
	}
	return path
}

// A tally sums amounts by key, and knows the key with the greatest sum.
type tally[K comparable] struct {
	sums map[K]float64
	top  K
}

func (t *tally[K]) add(key K, amount float64) {
	if t.sums == nil {
		t.sums, t.top = map[K]float64{}, key
	}
	if t.sums[key] += amount; t.sums[key] > t.sums[t.top] {
		t.top = key
	}
}
