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
type badge string

const badgeKey = "tutti.job"

// ours starts the names of this module's functions in a profile. Programs have
// packages called internal/transport too.
const ours = "\tgithub.com/tutti-mpi/tutti/internal/"

var badges atomic.Uint64

func newBadge() badge { return badge(strconv.FormatUint(badges.Add(1), 10)) }

func (b badge) on(ctx context.Context) context.Context {
	return pprof.WithLabels(ctx, pprof.Labels(badgeKey, string(b)))
}

// allAsleep reports whether just so many goroutines wear b, and all sleep in an
// engine. It is false too if a rank has replaced its labels.
func (b badge) allAsleep(want int) bool {
	var profile strings.Builder
	if pprof.Lookup("goroutine").WriteTo(&profile, 1) != nil {
		return false
	}
	_, stacks, _ := strings.Cut(profile.String(), "\n")
	label := fmt.Sprintf("%q:%q", badgeKey, b)
	for stack := range strings.SplitSeq(stacks, "\n\n") {
		if strings.Contains(stack, "\n# labels: ") && !strings.Contains(stack, strconv.Quote(badgeKey)+":") {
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
