package job

import (
	"context"
	"fmt"
	"runtime/pprof"
	"strconv"
	"strings"
	"sync/atomic"
)

// A badge is a profiler label that marks the goroutines of one job. Goroutines
// inherit labels, so a profile shows all that the ranks have started.
type jobLabel string

const jobLabelKey = "tutti.job"

// ours starts the names of this module's functions in a profile. Programs have
// packages called internal/transport too.
const ours = "\tgithub.com/tutti-mpi/tutti/internal/"

var lastJobLabel atomic.Uint64

func newJobLabel() jobLabel { return jobLabel(strconv.FormatUint(lastJobLabel.Add(1), 10)) }

func (l jobLabel) addTo(ctx context.Context) context.Context {
	return pprof.WithLabels(ctx, pprof.Labels(jobLabelKey, string(l)))
}

// allParked reports whether just so many goroutines wear b, and all sleep in an
// engine. It is false too if a rank has replaced its labels.
func (l jobLabel) allParked(want int) bool {
	var profile strings.Builder
	if pprof.Lookup("goroutine").WriteTo(&profile, 1) != nil {
		return false
	}
	_, stacks, _ := strings.Cut(profile.String(), "\n")
	label := fmt.Sprintf("%q:%q", jobLabelKey, l)
	for stack := range strings.SplitSeq(stacks, "\n\n") {
		if strings.Contains(stack, "\n# labels: ") && !strings.Contains(stack, strconv.Quote(jobLabelKey)+":") {
			return false // it may have worn b, until pprof.Do
		}
		var goroutines int
		if _, err := fmt.Sscanf(stack, "%d @", &goroutines); err != nil || !strings.Contains(stack, label) {
			continue
		}
		switch {
		case strings.Contains(stack, ours+"engine.(*Engine).sleep+"):
			want -= goroutines
		case !isService(stack):
			return false
		}
	}
	return want == 0
}

// isService spots goroutines that a rank starts without knowing, and that never
// run the program's code.
func isService(stack string) bool {
	return strings.Contains(stack, "\tos/signal.loop+") ||
		!strings.Contains(stack, ours+"engine.") && (strings.Contains(stack, ours+"transport/") || strings.Contains(stack, ours+"network."))
}
