package summary

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/trace/blame"
)

var withoutCulprit = map[blame.Finding]string{
	blame.Balanced:    "No rank keeps the others waiting by working much longer than they do.",
	blame.Scattered:   "No rank is named: the delays are too few, or those of too many ranks, to tell from chance.",
	blame.SharedCores: "No rank is named: a host has more ranks than cores, which could explain the delays.",
	blame.Writing:     "No rank is named: rank 0 also writes the trace, which could explain its delays.",
	blame.ClockError:  "No rank is named: the waits are too short for the error of the hosts' clocks.",
	blame.Incomplete:  "No rank is named: what the trace lacks could change the answer.",
}

// muchWaiting is the share of waiting from which a job must not seem to be in balance.
const muchWaiting = 0.15

// wordVerdict returns the verdict's sentences.
func wordVerdict(v blame.Verdict) []string {
	if v.Finding == blame.Balanced && v.WaitingShare >= muchWaiting {
		return []string{withoutCulprit[v.Finding],
			fmt.Sprintf("Yet ranks wait for each other for %s of the time: they take turns at being late, or some have less work than most.", Percent(v.WaitingShare))}
	}
	if v.Finding != blame.Slow {
		return []string{withoutCulprit[v.Finding]}
	}
	waitingIn, after, before := "after they have returned", "its start", "its end"
	if v.WaitingIn != nil {
		waitingIn = "in " + v.WaitingIn.String()
	}
	if v.After != nil {
		after = v.After.String()
	}
	if v.Before != nil {
		before = v.Before.String()
	}
	place := fmt.Sprintf("between %s and %s", after, before)
	if v.InIO {
		place = "on the I/O of " + after
	}
	if v.Region != "" {
		place += ", in the region " + v.Region
	}
	sentences := []string{
		fmt.Sprintf("The others wait for rank %d: %s in all, chiefly %s.", v.Rank, Duration(v.Waiting), waitingIn),
		fmt.Sprintf("It works %s longer than most, chiefly %s.", Duration(v.Excess), place),
	}
	if len(v.Alike) > 0 {
		sentences = append(sentences, fmt.Sprintf("About as slow: %s.", diagnose.RankList(v.Alike)))
	}
	return sentences
}
