package blame

import (
	"math"
	"slices"
	"time"
)

// Some rank always has the greatest score. These limits say when that means something.
const (
	// A delay is noticeable from this share of the job's time, if the rank also works longer than the others by minExcess.
	noticeable = 0.02
	minExcess  = 0.05
	minDelay   = time.Millisecond

	// A delay that does not recur must be longer than what a busy machine does to any process:
	// a large share of the job and longer than a few time slices, or else very long.
	large, timeSlices = 0.25, 20 * time.Millisecond
	veryLong          = time.Second

	// A rank that shares its core must need so much more of it than the others do.
	minExcessOfCore = 0.3
	// Rank 0 spends about as long on taking in the others' events as on writing them.
	writingFactor = 2
	// The suspect's score must be so many times that of any rank that is not alike.
	minScoreRatio = 3
	// A rank is alike if its excess differs from the suspect's by less than this part of that.
	alikeWithin = 0.25
)

// A suspect is the rank with the greatest score. Its amounts are seconds.
type suspect struct {
	rank     int
	segments []segment
	onPath   integral // of 1 during its segments
	place    place    // that has most of its charge

	excess float64 // of its work over the median of the others'
	lead   float64 // the median of the others' waits during its segments
	// coreTime and coreExcess are its work and its excess, if ranks that share cores get equal parts of them.
	coreTime, coreExcess float64
	alike                []int
}

// delay is how much the suspect holds up the job. Both measures are needed: in a pipeline that is
// filling, ranks wait for one that is no slower, and a rank may work longer while nobody needs it.
func (s *suspect) delay() float64 { return min(s.lead, s.excess) }

// rival returns the rank with the greatest value, of those that are neither s nor alike, or else noRank.
func (s *suspect) rival(values []float64) int {
	best := noRank
	for rank, value := range values {
		if _, alike := slices.BinarySearch(s.alike, rank); rank != s.rank && !alike && (best == noRank || value > values[best]) {
			best = rank
		}
	}
	return best
}

func indexOfMax(values []float64) int { return slices.Index(values, slices.Max(values)) }

// score sets the charges and the scores.
func (a *analysis) score() {
	a.charges, a.scores = make([]float64, len(a.Ranks)), make([]float64, len(a.Ranks))
	for _, segment := range a.path {
		a.charges[segment.rank] += segment.charge
	}
	usual := median(slices.Clone(a.work))
	for rank, charge := range a.charges {
		a.scores[rank] = charge * max(a.work[rank]-usual-a.writingSeconds(rank), 0)
	}
}

func (a *analysis) findSuspect() *suspect {
	s := &suspect{rank: indexOfMax(a.scores)}
	var onPath intervals
	var places tally[place]
	for _, segment := range a.path {
		if segment.rank == s.rank {
			s.segments = append(s.segments, segment)
			onPath.add(segment.interval)
			places.add(segment.place, segment.charge)
		}
	}
	s.onPath, s.place = onPath.integrate(func(int) float64 { return 1 }), places.top

	waits := make([]float64, len(a.Ranks))
	for rank, timeline := range a.timelines {
		for _, stall := range timeline {
			waits[rank] += s.onPath.over(stall.wait())
		}
	}
	s.lead = medianWithout(waits, s.rank)
	s.excess = a.excessOf(s.rank)

	coreTimes := a.coreTimes()
	s.coreTime, s.coreExcess = coreTimes[s.rank], coreTimes[s.rank]-medianWithout(coreTimes, s.rank)
	for rank, coreTime := range coreTimes {
		if rank != s.rank && math.Abs(coreTime-s.coreTime) < alikeWithin*s.coreExcess {
			s.alike = append(s.alike, rank)
		}
	}
	return s
}

// excessOf is how much longer a rank works than the median of the others.
func (a *analysis) excessOf(rank int) float64 { return a.work[rank] - medianWithout(a.work, rank) }

// medianWithout is the median of the other ranks' values, or the rank's own if it is alone.
func medianWithout(values []float64, rank int) float64 {
	if len(values) == 1 {
		return values[0]
	}
	return median(slices.Delete(slices.Clone(values), rank, rank+1))
}

// median sorts the values.
func median(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// workOfEach sums a measure of each rank's work within the windows.
func (a *analysis) workOfEach(measure func(rank int, work interval) float64) []float64 {
	sums := make([]float64, len(a.Ranks))
	for rank, timeline := range a.timelines {
		for _, work := range timeline.work() {
			for _, window := range a.windows {
				sums[rank] += measure(rank, work.within(window))
			}
		}
	}
	return sums
}

func (a *analysis) ranksPerHost() []int {
	ranks := make([]int, len(a.Hosts))
	for _, r := range a.Ranks {
		ranks[r.Host]++
	}
	return ranks
}

// crowded reports for each host whether it has more ranks than cores.
func (a *analysis) crowded() (crowded []bool) {
	for host, ranks := range a.ranksPerHost() {
		cores := a.Hosts[host].Cores
		crowded = append(crowded, cores > 0 && ranks > cores)
	}
	return crowded
}

// coreTimes is each rank's work, where a moment in which a host has more working ranks than
// cores counts only in part. Ranks with equal work then come out equal, in whatever order they ran.
func (a *analysis) coreTimes() []float64 {
	crowded, working := a.crowded(), make([]intervals, len(a.Hosts))
	for rank, r := range a.Ranks {
		if crowded[r.Host] {
			for _, work := range a.timelines[rank].work() {
				working[r.Host].add(work)
			}
		}
	}
	shares := make([]integral, len(a.Hosts))
	for host := range shares {
		shares[host] = working[host].integrate(func(ranks int) float64 { return min(1, float64(a.Hosts[host].Cores)/float64(ranks)) })
	}
	return a.workOfEach(func(rank int, work interval) float64 {
		if host := a.Ranks[rank].Host; crowded[host] {
			return shares[host].over(work)
		}
		return work.seconds()
	})
}

func (a *analysis) judge(s *suspect) Finding {
	from, to := a.Span()
	whole, seen := interval{from, to}.seconds(), 0.0
	for _, window := range a.windows {
		seen += window.seconds()
	}
	finding := a.judgeWindows(s, seen)
	switch unseen := whole - seen; {
	case len(a.Ranks) == 1:
		return Balanced
	case unexplainedSeconds(a.Trace) > noticeable*whole:
		return Incomplete
	case finding == Slow && (unseen <= s.delay()/2 || a.sumsAgree(s, whole/seen)):
		return Slow
	case finding == Slow, unseen > max(noticeable*whole, minDelay.Seconds()):
		return Incomplete
	}
	return finding
}

// judgeWindows weighs the evidence of the windows, which last for so many seconds.
func (a *analysis) judgeWindows(s *suspect, length float64) Finding {
	crossings := 0
	for _, segment := range s.segments {
		if segment.crosses {
			crossings++
		}
	}
	isNoticeable := func(rank int, delay float64) bool {
		return delay >= max(noticeable*length, minDelay.Seconds()) && a.excessOf(rank) >= minExcess*medianWithout(a.work, rank)
	}
	withinError := func(delay float64, waits int) bool {
		return delay < 2*float64(waits)*time.Duration(clockError(a.Trace)).Seconds()
	}
	delay, busiest := s.delay(), indexOfMax(a.work)
	switch {
	case !isNoticeable(s.rank, delay):
		// A doubt may have kept the suspicion from a rank that does work longer.
		switch excess := a.excessOf(busiest); {
		case !isNoticeable(busiest, excess):
		case withinError(excess, len(a.timelines[busiest])):
			return ClockError
		case excess < a.writingSeconds(busiest):
			return Writing
		}
		return Balanced
	case withinError(s.lead, crossings):
		return ClockError
	case a.crowded()[a.Ranks[s.rank].Host] && (s.coreExcess < minExcessOfCore*(s.coreTime-s.coreExcess) || len(s.alike) >= max(len(a.Ranks)/4, 1)):
		return SharedCores
	case s.excess < a.writingSeconds(s.rank):
		return Writing
	}
	rival := s.rival(a.scores)
	long := delay >= max(large*length, timeSlices.Seconds()) || delay >= veryLong.Seconds()
	if rival != noRank && a.scores[s.rank] < minScoreRatio*a.scores[rival] || !long && !a.recurs(s) {
		return Scattered
	}
	return Slow
}

// writingSeconds is how much of a rank's work may be time that its process has spent on the trace.
// That is none unless it is rank 0, and some rank on its host lacks a second core.
func (a *analysis) writingSeconds(rank int) float64 {
	if host := a.Ranks[0].Host; rank > 0 || a.Hosts[host].Cores >= 2*a.ranksPerHost()[host] {
		return 0
	}
	return writingFactor * time.Duration(a.Writing).Seconds()
}

// sumsAgree reports whether the ranks' times outside calls, which include the dropped events, show
// the same suspect, and as much of a delay as the windows would if they were longer by a factor.
func (a *analysis) sumsAgree(s *suspect, factor float64) bool {
	outside := make([]float64, len(a.Ranks))
	for rank, r := range a.Ranks {
		outside[rank] = interval{r.Began + r.Inside, r.Until}.seconds()
	}
	usual := medianWithout(outside, s.rank)
	excess := outside[s.rank] - usual
	if rival := s.rival(outside); rival != noRank && outside[rival]-usual > excess/2 {
		return false
	}
	return !a.CutShort && excess >= factor*s.delay()/2
}
