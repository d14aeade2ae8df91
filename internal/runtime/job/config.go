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
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// A Body is what each rank runs.
type Body func(world *comm.Comm) error

// Config is what a program asks of its job.
type Config struct {
	Strict, Patient bool
	// Print is set if the process will exit on a failure. One rank of the job calls it with
	// the cause, and ranks that are still computing get only their grace to return.
	Print func(error)
	// StallLimit, unless it is zero, is how long a stall may last.
	StallLimit time.Duration
	// InC is set if calls come from threads that Go did not start.
	InC bool
	// ScanThreads then finds out what those could do that are not among the so many that have parked.
	ScanThreads func(parked int) diagnose.Threads
	// Sleep, if set, is how those threads park.
	Sleep transport.Sleep
	// Language is the one in which the process words its warnings and its trace.
	Language fault.Language
}

// printError passes err to Print, if neither is nil, and returns err.
func (c *Config) printError(err error) error {
	if err != nil && c.Print != nil {
		c.Print(err)
	}
	return err
}

// Tuning lets tests reach every path with small inputs. A zero field keeps the
// default.
type Tuning struct {
	EagerLimit, Chunk, Segment, Staging int
	// Piped makes goroutine ranks copy all data through their transport, as ranks on different
	// hosts do. Mapped makes them pull and stage it too, as the processes of one host do.
	Piped, Mapped bool
	// Hosts puts goroutine ranks with equal values on one simulated host.
	Hosts     []int
	Algorithm string
	// Roomy chooses algorithms and protocols as if each goroutine rank had a core.
	Roomy bool
	// Wrap, if set, gives the transport that a goroutine rank uses in place of link.
	Wrap func(rank int, link transport.Transport) transport.Transport

	// Skew sets the trace's clock ahead, as another host's may be.
	Skew time.Duration

	// Warnings gets what would go to standard error.
	Warnings io.Writer
	// WarnAfter is how long a stall lasts before its first warning.
	WarnAfter time.Duration
}

type tuningKey struct{}

// WithTuning makes the jobs that run under the result use t.
func WithTuning(ctx context.Context, t Tuning) context.Context {
	return context.WithValue(ctx, tuningKey{}, t)
}

// settings combine the program's Config, a test's Tuning and the environment.
type settings struct {
	Config
	Tuning
	forceTCP     bool
	checkBuffers bool
	lenient      bool
	encryption   network.Encryption
	hostTimeout  time.Duration
	grace        time.Duration
	tracePath    string
	traceEvents  int
	tracing
}

// settingsOf reads the settings. If a variable is bad, it returns an error together
// with settings in which that variable has its default.
func settingsOf(ctx context.Context, config Config) (settings, error) {
	tuning, _ := ctx.Value(tuningKey{}).(Tuning)
	s := settings{Config: config, Tuning: tuning}
	s.Segment = cmp.Or(s.Segment, collective.DefaultSegment)
	s.Warnings = cmp.Or(s.Warnings, io.Writer(os.Stderr))
	s.WarnAfter = cmp.Or(s.WarnAfter, 10*time.Second)
	strict, strictErr := variable("TUTTI_STRICT", false, strconv.ParseBool, "1 or 0")
	forceTCP, transportErr := variable("TUTTI_TRANSPORT", false, parseTransport, "tcp or auto")
	hostTimeout, timeoutErr := variable("TUTTI_HOST_TIMEOUT", network.DefaultTimeout, parseTimeout, "seconds or a time such as 2m, at least 1s, or 0 for none")
	encryption, encryptErr := variable("TUTTI_ENCRYPT", network.BetweenHosts, parseEncryption, "1 or 0")
	s.Strict, s.forceTCP, s.encryption, s.hostTimeout = s.Strict || strict, forceTCP, encryption, hostTimeout
	traceEvents, eventsErr := variable("TUTTI_TRACE_EVENTS", defaultTraceEvents, parseEvents, "a whole number above 0")
	s.tracePath, s.traceEvents, s.clock = strings.TrimSpace(os.Getenv("TUTTI_TRACE")), traceEvents, trace.NewClock(s.Skew)
	checkBuffers, buffersErr := variable("TUTTI_CHECK_BUFFERS", true, strconv.ParseBool, "1 or 0")
	lenient, lenientErr := variable("TUTTI_LENIENT", false, strconv.ParseBool, "1 or 0")
	s.checkBuffers, s.lenient = checkBuffers, lenient
	grace, graceErr := variable("TUTTI_GRACE", unsetGrace, parseSeconds, "seconds or a time such as 10m")
	s.grace = grace
	stallErr := s.readStallLimit()
	_, copyErr := SingleCopy(true) // its default costs a file's read, which only mappedRoute needs
	return s, cmp.Or(strictErr, transportErr, encryptErr, timeoutErr, eventsErr, buffersErr, lenientErr, graceErr, stallErr, copyErr)
}

// leniency is that of this process's ranks, given whether any rank of the job has asked for it.
func (s *settings) leniency(asked bool) call.Leniency {
	switch {
	case !s.InC:
		return call.NeverLenient
	case asked:
		return call.Lenient
	}
	return call.NotLenient
}
