// Package job is the life of a job: it starts or joins the ranks, watches over
// them, and decides how the job ended.
package job

import (
	"cmp"
	"context"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// A Body is what each rank runs.
type Body func(world *comm.Comm) error

// Config is what a program asks of its job.
type Config struct {
	Strict, Patient bool
	// Print is set if the process will exit on a failure. One rank of the job
	// calls it with the cause, and ranks that still compute are not waited for long.
	Print func(error)
	// InC is set if calls come from threads that Go did not start, so that
	// there are no goroutines to count before a stall is taken for a deadlock.
	InC bool
}

// tell prints err, if it is an error and the process prints those.
func (c *Config) printError(err error) error {
	if err != nil && c.Print != nil {
		c.Print(err)
	}
	return err
}

// Tuning lets tests reach every path with small inputs. A zero field keeps the
// default.
type Tuning struct {
	EagerLimit, Chunk, Segment int
	// Piped keeps goroutine ranks out of each other's buffers.
	Piped bool
	// Hosts puts goroutine ranks with equal values on one simulated host.
	Hosts     []int
	Algorithm string
	// Roomy chooses algorithms as if each goroutine rank had a core.
	Roomy bool
	// Wrap stands between each goroutine rank and its transport.
	Wrap func(rank int, link transport.Transport) transport.Transport

	// Skew sets the trace's clock ahead, as another host's may be.
	Skew time.Duration

	// Warnings gets what would go to standard error after WarnAfter.
	Warnings  io.Writer
	WarnAfter time.Duration
}

type tuningKey struct{}

// WithTuning makes the jobs that run under the result use t.
func WithTuning(ctx context.Context, t Tuning) context.Context {
	return context.WithValue(ctx, tuningKey{}, t)
}

// settings are all that shapes a job.
type settings struct {
	Config
	Tuning
	forceTCP    bool
	encryption  network.Encryption
	hostTimeout time.Duration
	tracePath   string
	traceEvents int
	tracing
}

func settingsOf(ctx context.Context, config Config) (settings, error) {
	tuning, _ := ctx.Value(tuningKey{}).(Tuning)
	s := settings{Config: config, Tuning: tuning}
	s.Segment = cmp.Or(s.Segment, collective.DefaultSegment)
	s.Warnings = cmp.Or(s.Warnings, io.Writer(os.Stderr))
	s.WarnAfter = cmp.Or(s.WarnAfter, 10*time.Second)
	strict, strictErr := variable("TUTTI_STRICT", false, strconv.ParseBool, "1 or 0")
	forceTCP, transportErr := variable("TUTTI_TRANSPORT", false, parseTransport, "tcp or auto")
	hostTimeout, timeoutErr := variable("TUTTI_HOST_TIMEOUT", network.DefaultTimeout, parseTimeout, "a time such as 90s, at least 1s, or 0 for none")
	encryption, encryptErr := variable("TUTTI_ENCRYPT", network.BetweenHosts, parseEncryption, "1 or 0")
	s.Strict, s.forceTCP, s.encryption, s.hostTimeout = s.Strict || strict, forceTCP, encryption, hostTimeout
	traceEvents, eventsErr := variable("TUTTI_TRACE_EVENTS", defaultTraceEvents, parseEvents, "a whole number above 0")
	s.tracePath, s.traceEvents, s.clock = strings.TrimSpace(os.Getenv("TUTTI_TRACE")), traceEvents, trace.NewClock(s.Skew)
	return s, cmp.Or(strictErr, transportErr, encryptErr, timeoutErr, eventsErr)
}

func (s *settings) route(usual transport.Route) transport.Route {
	return transport.Route{Eager: cmp.Or(s.EagerLimit, usual.Eager), Chunk: cmp.Or(s.Chunk, usual.Chunk), Direct: usual.Direct && !s.Piped}
}
