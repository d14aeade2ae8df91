package mpi

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
)

// Main is Join for a main function. It prints a failure and exits with status
// 1, without waiting long for ranks that still compute; TUTTI_GRACE says how
// long. On success it returns.
func Main(body func(world *Comm) error, opts ...Option) {
	c := configure(opts)
	c.Print = func(err error) { fmt.Fprintln(os.Stderr, err) }
	if body == nil {
		c.Print(errNoBody)
	} else if job.Join(context.Background(), untyped(body), c) == nil {
		return
	}
	os.Exit(1)
}

// Join runs body as this process's rank of the job that a launcher started, and
// returns when every rank has. A process can do that once. With no launcher, Join
// is Run with $TUTTI_RANKS ranks, or with one. A launcher that it recognises and
// cannot join is an error: it never runs as many jobs of one rank.
func Join(ctx context.Context, body func(world *Comm) error, opts ...Option) error {
	if body == nil {
		return errNoBody
	}
	return job.Join(ctx, untyped(body), configure(opts))
}

// Run runs body on the given number of ranks, each a goroutine, and returns when
// all have. A rank that returns an error, panics or exits its goroutine ends the
// job, and so does ctx. A process may run any number of jobs, also at once.
// Goroutine ranks share package-level variables.
func Run(ctx context.Context, ranks int, body func(world *Comm) error, opts ...Option) error {
	if body == nil {
		return errNoBody
	}
	return job.Run(ctx, ranks, untyped(body), configure(opts))
}

var errNoBody = fault.New(ErrArgument, ": the job's body is nil")

func untyped(body func(*Comm) error) func(*comm.Comm) error {
	if body == nil {
		return nil
	}
	return func(c *comm.Comm) error { return body(wrap(c)) }
}

// An Option changes how a job runs.
type Option func(*config)

type config job.Config

func configure(opts []Option) job.Config {
	var c config
	for _, opt := range opts {
		if opt != nil {
			opt(&c)
		}
	}
	return job.Config(c)
}

// Strict adds the checks that cost time, as TUTTI_STRICT=1 does. No send is
// buffered and every collective but Start and a Halo's calls waits for all ranks, so a
// program that works only thanks to buffering deadlocks at any size. A buffer that changes
// under a pending send, or that two pending receives share, is ErrUsage. Every
// error has its source lines.
func Strict() Option { return func(c *config) { c.Strict = true } }

// Patient makes ErrDeadlock a warning. It is for programs that communicate from
// timers, or from goroutines that no rank started.
func Patient() Option { return func(c *config) { c.Patient = true } }

// StallLimit ends the job with ErrDeadlock once, for d, no message has moved and
// every rank has returned, or has a goroutine that waits: it is blocked in this
// package, polls with Test or Iprobe, or has asked for the Done of a pending request.
// That holds even if other goroutines compute, and even under Patient, so d must
// exceed the longest such computation. The default, 0, is no limit.
// TUTTI_STALL_LIMIT overrides it, and rank 0's value holds.
func StallLimit(d time.Duration) Option { return func(c *config) { c.StallLimit = d } }
