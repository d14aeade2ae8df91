package blame

import (
	"math"
	"slices"
	"time"
)

// Some rank always has the greatest charge. These limits say when that means something.
const (
	// A delay is noticeable from this share of the job's time, if the rank also works longer than the others by minExcess.
	noticeable = 0.02
	minExcess  = 0.05
	minDelay   = time.Millisecond

	// A delay recurs if the rank's charge exceeds the next rank's by so many standard
	// deviations of what chance would give. That takes seven equal steps.
	significant = 2.5
	// One that does not recur must be longer than what a busy machine does to any process:
	// a large share of the job and longer than a few time slices, or else very long.
	large, timeSlices = 0.25, 20 * time.Millisecond
	veryLong          = time.Second

	// A rank that shares its core must need so much more of it than the others do.
	minExcessOfCore = 0.3
	// A rank is alike if its excess differs from the suspect's by less than this part of that.
	alikeWithin = 0.25
)

// A suspect is the rank with the greatest charge. Its amounts are seconds.
type suspect struct {
	rank     int
	segments []segment
	onPath   integral // of 1 during its segments
	charge   float64

	excess float64 // of its work over the median of the others'
	lead   float64 // the median of the others' waits during its segments
	// coreTime and coreExcess are its work and its excess, if ranks that share cores get equal parts of them.
	coreTime, coreExcess float64
	alike                []int
}

// delay is how much the suspect holds up the job. Both measures are needed: in a pipeline that is
// filling, ranks wait for one that is no slower, and a rank may work longer while nobody needs it.
func (s *suspect) delay() float64 { return min(s.lead, s.excess) }

func (a *analysis) findSuspect() *suspect {
	var charges tally[int]
	for _, segment := range a.path {
		charges.add(segment.rank, segment.charge)
	}
	s := &suspect{rank: charges.top, charge: charges.sums[charges.top]}
	var onPath intervals
	for _, segment := range a.path {
		if segment.rank == s.rank {
			s.segments = append(s.segments, segment)
			onPath.add(segment.interval)
		}
	}
	s.onPath = onPath.integrate(func(int) float64 { return 1 })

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
	others := slices.Delete(slices.Clone(values), rank, rank+1)
	slices.Sort(others)
	return (others[(len(others)-1)/2] + others[len(others)/2]) / 2
}

// workOfEach sums a measure of each rank's work within the windows.
func (a *analysis) workOfEach(measure func(rank int, work interval) float64) []float64 {
	sums := make([]float64, len(a.Ranks))
	for rank, timeline := range a.timelines {
		for work := range timeline.work() {
			for _, window := range a.windows {
				sums[rank] += measure(rank, work.within(window))
			}
		}
	}
	return sums
}

// crowded reports for each host whether it has more ranks than cores.
func (a *analysis) crowded() []bool {
	ranks, crowded := make([]int, len(a.Hosts)), make([]bool, len(a.Hosts))
	for _, r := range a.Ranks {
		ranks[r.Host]++
		crowded[r.Host] = a.Hosts[r.Host].Cores > 0 && ranks[r.Host] > a.Hosts[r.Host].Cores
	}
	return crowded
}

// coreTimes is each rank's work, where a moment in which a host has more working ranks than
// cores counts only in part. Ranks with equal work then come out equal, in whatever order they ran.
func (a *analysis) coreTimes() []float64 {
	crowded, working := a.crowded(), make([]intervals, len(a.Hosts))
	for rank, r := range a.Ranks {
		if crowded[r.Host] {
			for work := range a.timelines[rank].work() {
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
	delay, busiest := s.delay(), slices.Index(a.work, slices.Max(a.work))
	switch {
	case !isNoticeable(s.rank, delay):
		// The clocks' error may have kept the path away from a rank that does work longer.
		if excess := a.excessOf(busiest); isNoticeable(busiest, excess) && withinError(excess, len(a.timelines[busiest])) {
			return ClockError
		}
		return Balanced
	case withinError(s.lead, crossings):
		return ClockError
	case a.crowded()[a.Ranks[s.rank].Host] && (s.coreExcess < minExcessOfCore*(s.coreTime-s.coreExcess) || len(s.alike) >= max(len(a.Ranks)/4, 1)):
		return SharedCores
	}
	rival, deviation := a.rivalOf(s)
	recurs := s.charge-rival >= significant*deviation
	long := delay >= max(large*length, timeSlices.Seconds()) || delay >= veryLong.Seconds()
	if s.charge < 2*rival || !recurs && !long {
		return Scattered
	}
	return Slow
}

// rivalOf returns the greatest charge of a rank that is not alike. It also returns the standard deviation
// of the difference from the suspect's, if each of their segments were as likely to be the other's.
func (a *analysis) rivalOf(s *suspect) (charge, deviation float64) {
	sums, squares := make([]float64, len(a.Ranks)), make([]float64, len(a.Ranks))
	for _, segment := range a.path {
		sums[segment.rank] += segment.charge
		squares[segment.rank] += segment.charge * segment.charge
	}
	own := squares[s.rank]
	for _, rank := range append([]int{s.rank}, s.alike...) {
		sums[rank], squares[rank] = 0, 0
	}
	rival := slices.Index(sums, slices.Max(sums))
	return sums[rival], math.Sqrt(own + squares[rival])
}

// sumsAgree reports whether the ranks' times outside calls, which include the dropped events, show
// the same suspect, and as much of a delay as the windows would if they were longer by a factor.
func (a *analysis) sumsAgree(s *suspect, factor float64) bool {
	outside := make([]float64, len(a.Ranks))
	for rank, r := range a.Ranks {
		outside[rank] = interval{r.Began + r.Inside, r.Until}.seconds()
	}
	median := medianWithout(outside, s.rank)
	excess := outside[s.rank] - median
	for rank := range a.Ranks {
		if _, alike := slices.BinarySearch(s.alike, rank); rank != s.rank && !alike && outside[rank]-median > excess/2 {
			return false
		}
	}
	return !a.CutShort && excess >= factor*s.delay()/2
}
