package blame

// This file allows for ranks that share their cores, with each other or with the writing of the trace.

import "time"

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

// shareCores returns a measure of work, in which a moment at which a host has more working ranks than
// cores counts only in part. Ranks with equal work then come out equal, in whatever order they ran.
func (a *analysis) shareCores() measure {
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
	return func(rank int, work interval) float64 {
		if host := a.Ranks[rank].Host; crowded[host] {
			return shares[host].over(work)
		}
		return work.seconds()
	}
}

// writingSeconds is how much of a rank's work may be time that its process has spent on the trace.
// That is none unless it is rank 0, and some rank on its host lacks a second core.
func (a *analysis) writingSeconds(rank int) float64 {
	if host := a.Ranks[0].Host; rank > 0 || a.Hosts[host].Cores >= 2*a.ranksPerHost()[host] {
		return 0
	}
	return writingFactor * time.Duration(a.Writing).Seconds()
}
