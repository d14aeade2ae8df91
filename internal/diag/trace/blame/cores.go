package blame

// This file allows for ranks that share their cores, with each other or with the writing of the trace.

import (
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// ranksPerCore returns that ratio for each host, or zero where its cores are not known.
func ranksPerCore(t *file.Trace) []float64 {
	ratios := make([]float64, len(t.Hosts))
	for _, r := range t.Ranks {
		ratios[r.Host]++
	}
	for host, h := range t.Hosts {
		if h.Cores > 0 {
			ratios[host] /= float64(h.Cores)
		} else {
			ratios[host] = 0
		}
	}
	return ratios
}

// crowding is how many ranks there are for each core of a rank's host.
func (a *analysis) crowding(rank int) float64 { return a.ranksPerCore[a.Ranks[rank].Host] }

// shareCores returns a measure of work, in which a moment at which a host has more working ranks than
// cores counts only in part. Ranks with equal work then come out equal, in whatever order they ran.
func (a *analysis) shareCores() measure {
	working := make([]intervals, len(a.Hosts))
	for rank, r := range a.Ranks {
		if a.crowding(rank) > 1 {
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
		if a.crowding(rank) > 1 {
			return shares[a.Ranks[rank].Host].over(work)
		}
		return work.seconds()
	}
}

// writingSeconds is how much of a rank's work may be time that its process has spent on the trace.
// That is none unless it is rank 0, and some rank on its host lacks a second core.
func (a *analysis) writingSeconds(rank int) float64 {
	if rank > 0 || a.crowding(0) <= 0.5 {
		return 0
	}
	return writingFactor * time.Duration(a.Writing).Seconds()
}
