package blame

import "time"

// Some rank always has the greatest score. These limits say when that means something.
const (
	// A delay is noticeable from this share of the job's time, if the rank also works longer than the others by minExcess.
	noticeable = 0.02
	minExcess  = 0.05
	minDelay   = time.Millisecond

	// A delay that does not recur must be longer than what a busy machine does to any process:
	// a large share of the job and longer than a few time slices for each rank on its core, or else very long.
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
		case a.crowding(busiest) > 1:
			return SharedCores
		}
		return Balanced
	case withinError(s.lead, crossings):
		return ClockError
	case a.crowding(s.rank) > 1 && (s.coreExcess < minExcessOfCore*(s.coreTime-s.coreExcess) || len(s.alike) >= max(len(a.Ranks)/4, 1)):
		return SharedCores
	case s.excess < a.writingSeconds(s.rank):
		return Writing
	}
	rival := s.rival(a.scores)
	long := delay >= max(large*length, timeSlices.Seconds()*max(1, a.crowding(s.rank))) || delay >= veryLong.Seconds()
	if rival != noRank && a.scores[s.rank] < minScoreRatio*a.scores[rival] || !long && !a.recurs(s) {
		return Scattered
	}
	return Slow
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
