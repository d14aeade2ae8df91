package blame

import (
	"math"
	"slices"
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

	coreTimes := a.workOfEach(a.coreTime)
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

// A measure gives the seconds that some work of a rank counts for.
type measure func(rank int, work interval) float64

func wallTime(_ int, work interval) float64 { return work.seconds() }

// workOfEach sums each rank's work within the windows.
func (a *analysis) workOfEach(seconds measure) []float64 {
	sums := make([]float64, len(a.Ranks))
	for rank, timeline := range a.timelines {
		for _, work := range timeline.work() {
			for _, window := range a.windows {
				sums[rank] += seconds(rank, work.within(window))
			}
		}
	}
	return sums
}
