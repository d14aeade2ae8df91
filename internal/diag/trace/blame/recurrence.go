package blame

// This file tells a delay that recurs from a few hiccups, which any rank may have.

import (
	"math"
	"slices"
)

// recurs also tries core time, which varies less on a crowded host. But a rank that merely runs late, when
// the cores are free, seems to take more of that, so its excess must show on the wall clock too.
func (a *analysis) recurs(s *suspect) bool {
	return a.recursIn(s, wallTime) || s.excess >= s.coreExcess/2 && a.recursIn(s, a.coreTime)
}

// recursIn compares the suspect's stretches of work at its place with those of the others there.
func (a *analysis) recursIn(s *suspect, seconds measure) bool {
	var own, others []float64
	for rank, timeline := range a.timelines {
		for place, work := range timeline.work() {
			if place == s.place && rank == s.rank {
				own = append(own, seconds(rank, work))
			} else if place == s.place {
				others = append(others, seconds(rank, work))
			}
		}
	}
	return exceedsEvenly(own, others) || exceedsOften(own, others, len(a.Ranks))
}

// exceedsEvenly reports whether the differences from the others' mean add up to much more than they
// would if their signs were chance. That takes seven equal differences, and a large one spoils it.
func exceedsEvenly(own, others []float64) bool {
	const deviations = 2.5
	var mean, sum, variance float64
	for _, x := range others {
		mean += x / float64(len(others))
	}
	for _, x := range own {
		sum, variance = sum+x-mean, variance+(x-mean)*(x-mean)
	}
	return sum > deviations*math.Sqrt(variance)
}

// exceedsOften counts the values that are clearly in the top quarter of the others'. By Chernoff's
// bound, there must be little chance that any of so many ranks would get that count.
func exceedsOften(own, others []float64, ranks int) bool {
	const quarter, chance = 0.25, 0.001
	if len(own) == 0 || len(others) < len(own) {
		return false
	}
	slices.Sort(others)
	slices.Sort(own)
	shorter, _ := slices.BinarySearch(own, (1+minExcess)*others[int((1-quarter)*float64(len(others)))])
	share := 1 - float64(shorter)/float64(len(own))
	divergence := share * math.Log(share/quarter)
	if share < 1 {
		divergence += (1 - share) * math.Log((1-share)/(1-quarter))
	}
	return share > quarter && float64(ranks)*math.Exp(-float64(len(own))*divergence) < chance
}
