// Package scan finds out whether a stalled job has a goroutine or a thread left that could end
// the stall. When in doubt it answers that there is one, so that the job goes on.
package scan

// Go does not say who has started a goroutine, but it keeps two records from which that mostly
// follows. Goroutines inherit profiler labels, and each rank has its job's, but a program may
// replace them. And a traceback names a goroutine's parent, but the line of descent is lost
// where one has ended. So the scan reads both.

import (
	"context"
	"reflect"
	"runtime"
	"runtime/pprof"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// Goroutines are the ranks of one job in this process, and all that they start.
type Goroutines struct {
	label   string
	starter int // the goroutine that starts the ranks
}

const jobKey = "tutti.job"

var lastJob atomic.Uint64

// NewGoroutines is for the goroutine that will call Start.
func NewGoroutines() *Goroutines {
	return &Goroutines{label: strconv.FormatUint(lastJob.Add(1), 10)}
}

// Labels adds the profiler labels of a rank to ctx.
func (g *Goroutines) Labels(ctx context.Context, rank int) context.Context {
	return pprof.WithLabels(ctx, pprof.Labels(jobKey, g.label, "rank", strconv.Itoa(rank)))
}

// Exempt marks the calling goroutine, and those that it starts, as the library's own.
func Exempt() {
	pprof.SetGoroutineLabels(pprof.WithLabels(context.Background(), pprof.Labels(jobKey, "none")))
}

// Start runs a rank on a new goroutine, with the given Labels. One goroutine starts
// all ranks, before any calls AllParked.
//
//go:noinline
func (g *Goroutines) Start(labels context.Context, rank func()) {
	if g.starter == 0 {
		g.starter = ownID()
	}
	go func() {
		pprof.SetGoroutineLabels(labels)
		rank()
	}()
}

// AllParked reports whether each of the goroutines is parked in an engine, or is a service.
// asleep is how many goroutines the job's engines count as parked.
func (g *Goroutines) AllParked(asleep int) bool {
	var parked int
	var foreign, unlabelled, others []string // by the functions that they began in
	for record := range profile() {
		switch job, labelled := record.label(jobKey); {
		case record.isParked() && job == g.label:
			parked += record.count
		case record.isService():
		case job == g.label, !labelled && !record.isParked() && record.has(engine.BodyFunction):
			return false
		case labelled:
			others = append(others, record.entry())
		case record.labels != "":
			foreign = append(foreign, record.entry())
		default:
			unlabelled = append(unlabelled, record.entry())
		}
	}
	switch {
	case parked > asleep: // one waits in another job
		return false
	case parked < asleep: // one has lost its labels, so those that it has started have none
		return g.descendantsParked(asleep, slices.Concat(foreign, unlabelled), others)
	}
	return g.descendantsParked(asleep, foreign, slices.Concat(others, unlabelled))
}

// descendantsParked is AllParked by the lines of descent. Where one is broken, it goes by the function
// that the goroutine began in: the labels have shown which of those may be the job's, and which are not.
func (g *Goroutines) descendantsParked(asleep int, doubtful, cleared []string) bool {
	all, parked := tracebacks(), 0
	for _, t := range all {
		ours, known := g.descends(t, all)
		if !known {
			ours = slices.ContainsFunc(doubtful, t.has) || !slices.ContainsFunc(cleared, t.has)
		}
		switch {
		case !ours, t.isService():
		case t.isParked():
			parked++
		default:
			return false
		}
	}
	return parked <= asleep
}

// descends reports whether t is a rank or descends from one, if that can be known.
func (g *Goroutines) descends(t *traceback, all map[int]*traceback) (ours, known bool) {
	for ; t != nil; t = all[t.parent] {
		switch {
		case t.parent == g.starter && t.creator == startFunction:
			return true, true
		case t.parent == 0, t == all[g.starter]:
			return false, true
		}
	}
	return false, false
}

// These come from real symbols, so that they follow a rename.
var (
	startFunction    = runtime.FuncForPC(reflect.ValueOf((*Goroutines).Start).Pointer()).Name()
	enginePackage    = reflect.TypeFor[engine.Engine]().PkgPath() + "."
	transportPackage = reflect.TypeFor[transport.Transport]().PkgPath() + "/" // any below it
)

// standardServices begin the names of functions that the standard library runs on goroutines of its own.
// They are not exported, so a test checks them.
var standardServices = []string{signalLoop, "os/signal.NotifyContext.", "runtime/pprof.profileWriter", "runtime/trace.(*traceMultiplexer)."}

// signalLoop runs from a program's first call of signal.Notify on.
const signalLoop = "os/signal.loop"

// HandlesSignals reports whether the program has ever asked for a signal. Go does not tell which.
func HandlesSignals() bool {
	for record := range profile() {
		if record.entry() == signalLoop {
			return true
		}
	}
	return false
}

func (s stack) isParked() bool { return s.has(engine.ParkFunction) }

// isService reports whether s is the stack of a goroutine which a rank starts without knowing,
// and which makes no calls. A rank's own goroutine enters a transport only through its engine.
func (s stack) isService() bool {
	return slices.ContainsFunc(standardServices, func(service string) bool { return strings.HasPrefix(s.entry(), service) }) ||
		s.has(engine.ProgressFunction) || s.enters(transportPackage) && !s.enters(enginePackage)
}
