package job

import (
	"context"
	"fmt"
	"reflect"
	"runtime/pprof"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A stall is a deadlock only if no goroutine that a rank has started could still
// communicate. Each rank's goroutine has its job's profiler label, and goroutines
// inherit labels, so a goroutine profile shows all that the ranks have started.
//
// The scan reads the text form of that profile, which has both the labels and the
// names of functions. When in doubt it answers that some goroutine may be running,
// so the job goes on. It does not see a goroutine that has no labels at all.

// A jobLabel is the value of the profiler label that marks one job's goroutines.
type jobLabel string

const jobLabelKey = "tutti.job"

var lastJobLabel atomic.Uint64

func newJobLabel() jobLabel { return jobLabel(strconv.FormatUint(lastJobLabel.Add(1), 10)) }

func (l jobLabel) addTo(ctx context.Context) context.Context {
	return pprof.WithLabels(ctx, pprof.Labels(jobLabelKey, string(l)))
}

// These match frames of a profile, which shows each as a tab, the function's full
// name, "+" and an offset. They come from real symbols, so that they follow a rename.
var (
	parkFrame      = "\t" + engine.ParkFunction + "+"
	bodyFrame      = "\t" + engine.BodyInWaitFunction + "+"
	engineFrame    = "\t" + reflect.TypeFor[engine.Engine]().PkgPath() + "."
	transportFrame = "\t" + reflect.TypeFor[transport.Transport]().PkgPath() + "/" // any package below it
)

// signalFrame matches the goroutine that the first signal.Notify starts. Its function
// is not exported, so a test checks the name.
const signalFrame = "\tos/signal.loop+"

// allParked reports whether exactly want goroutines with the label l are parked in
// an engine, and all others with that label are services.
func (l jobLabel) allParked(want int) bool {
	var profile strings.Builder
	if pprof.Lookup("goroutine").WriteTo(&profile, 1) != nil {
		return false
	}
	_, stacks, _ := strings.Cut(profile.String(), "\n")
	label := fmt.Sprintf("%q:%q", jobLabelKey, l)
	for stack := range strings.SplitSeq(stacks, "\n\n") {
		if strings.Contains(stack, "\n# labels: ") && !strings.Contains(stack, strconv.Quote(jobLabelKey)+":") {
			return false // it may be a goroutine of this job whose labels pprof.Do has replaced
		}
		if !strings.Contains(stack, "\n# labels: ") && strings.Contains(stack, bodyFrame) {
			return false // a goroutine that no rank has started runs a rank's body
		}
		var goroutines int
		if _, err := fmt.Sscanf(stack, "%d @", &goroutines); err != nil || !strings.Contains(stack, label) {
			continue
		}
		switch {
		case strings.Contains(stack, parkFrame):
			want -= goroutines
		case !isService(stack):
			return false
		}
	}
	return want == 0
}

// isService reports whether a stack is that of a goroutine which a rank starts
// without knowing, and which never runs the program's code. A rank's own goroutine
// enters a transport only through its engine.
func isService(stack string) bool {
	return strings.Contains(stack, signalFrame) ||
		strings.Contains(stack, transportFrame) && !strings.Contains(stack, engineFrame)
}
