package blame

import (
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// unexplainedSeconds is the time that a rank spends, on average, in probes and between polls, if the
// file is of version 1. That does not say what they found, and so whom they waited for.
func unexplainedSeconds(t *file.Trace) (seconds float64) {
	if t.Version > 1 {
		return 0
	}
	for _, track := range t.Tracks {
		for i, c := range track.Calls {
			switch name := t.Origins[c.Origin].Name; {
			case trace.IsPoll(name) && i+1 < len(track.Calls):
				seconds += interval{c.Start, track.Calls[i+1].Start}.seconds()
			case strings.HasSuffix(name, "Probe"):
				seconds += interval{c.Start, c.End}.seconds()
			}
		}
	}
	return seconds / float64(len(t.Ranks))
}
