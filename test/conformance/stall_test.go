package conformance

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/pprof"
	"runtime/trace"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/mpi"
)

// A warningChannel passes on each warning.
type warningChannel chan string

func (l warningChannel) Write(text []byte) (int, error) {
	l <- string(text)
	return len(text), nil
}

func capturingWarnings(ctx context.Context) (context.Context, warningChannel) {
	warnings := make(warningChannel, 8)
	return job.WithTuning(ctx, job.Tuning{Warnings: warnings, WarnAfter: 5 * time.Millisecond}), warnings
}

func bothReceive(c *mpi.Comm) error { return receiving[int](1, 1-c.Rank(), 0)(c) }

// withHelper has rank 0 start a goroutine before both ranks wait for each other.
func withHelper(helper func(*mpi.Comm)) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error {
		var running sync.WaitGroup
		defer running.Wait()
		if c.Rank() == 0 {
			running.Go(func() { helper(c) })
		}
		return bothReceive(c)
	}
}

func TestPatientWarnsOnceAndWaitsOn(t *testing.T) {
	ctx, warnings := capturingWarnings(t.Context())
	ctx, cancel := context.WithCancel(ctx)
	var warning string
	go func() {
		warning = <-warnings
		time.Sleep(50 * time.Millisecond) // for a second warning, or an error
		cancel()
	}()
	err := mpi.Run(ctx, 2, bothReceive, mpi.Patient())
	wantError(t, err, context.Canceled)
	if len(warnings) > 0 {
		t.Errorf("a second warning: %s", <-warnings)
	}
	matchesGolden(t, "patient", fmt.Sprintf("== warning\n%s\n== cancelled\n%v\n", warning, err))
}

func TestAStallIsADeadlockOnceTheHelperEnds(t *testing.T) {
	ctx, warnings := capturingWarnings(t.Context())
	var warning string
	err := mpi.Run(ctx, 2, withHelper(func(c *mpi.Comm) {
		select {
		case warning = <-warnings:
		case <-c.Context().Done():
		}
	}))
	wantError(t, err, mpi.ErrDeadlock)
	matchesGolden(t, "helper", fmt.Sprintf("== warning\n%s\n== once it has ended\n%v\n", warning, err))
}

func TestAHelperMayEndAStallAfterTheWarning(t *testing.T) {
	ctx, warnings := capturingWarnings(t.Context())
	var sent error
	err := mpi.Run(ctx, 2, inTurn(withHelper(func(c *mpi.Comm) {
		<-warnings
		sent = mpi.SendValue(c, 1, 1, 0)
	}), except(1, sending[int](1, 0, 0), idle)))
	if err := errors.Join(err, sent); err != nil {
		t.Error(err)
	}
}

// BenchmarkDeadlock measures how long ranks wait in a deadlock, in a job that is
// old enough to be examined only now and then.
func BenchmarkDeadlock(b *testing.B) {
	for _, ranks := range []int{2, 1000} {
		b.Run(fmt.Sprint(ranks, "-ranks"), func(b *testing.B) {
			var longest time.Duration
			for i := 0; b.Loop(); i++ {
				var stuck time.Time
				err := mpi.Run(b.Context(), ranks, func(c *mpi.Comm) error {
					if c.Rank() == 0 {
						time.Sleep(time.Duration(300+37*i%200) * time.Millisecond)
						stuck = time.Now()
					}
					return receiving[int](1, mpi.AnySource, 0)(c)
				})
				if !errors.Is(err, mpi.ErrDeadlock) {
					b.Fatal(err)
				}
				longest = max(longest, time.Since(stuck))
			}
			b.ReportMetric(float64(longest.Milliseconds()), "longest-ms")
		})
	}
}

func withLabel(f func()) {
	pprof.Do(context.Background(), pprof.Labels("phase", "setup"), func(context.Context) { f() })
}

func TestADeadlockIsAnErrorBesideProfilersAndLabels(t *testing.T) {
	stop := make(chan struct{})
	defer close(stop)
	go withLabel(func() { <-stop })
	for name, before := range map[string]func() (after func()){
		"an unrelated labelled goroutine": func() func() { return func() {} },
		"a finished pprof.Do":             func() func() { withLabel(func() {}); return func() {} },
		"a long pprof.Do":                 func() func() { withLabel(func() { time.Sleep(200 * time.Millisecond) }); return func() {} },
		"a CPU profile":                   func() func() { must(pprof.StartCPUProfile(io.Discard)); return pprof.StopCPUProfile },
		"an execution trace":              func() func() { must(trace.Start(io.Discard)); return trace.Stop },
	} {
		t.Run(name, func(t *testing.T) {
			wantError(t, setting{}.run(t.Context(), 2, except(0, func(c *mpi.Comm) error {
				defer before()()
				return bothReceive(c)
			}, bothReceive)), mpi.ErrDeadlock, "Nobody sends")
		})
	}
	t.Run("inside pprof.Do", func(t *testing.T) {
		wantError(t, setting{}.run(t.Context(), 2, func(c *mpi.Comm) (err error) {
			withLabel(func() { err = bothReceive(c) })
			return err
		}), mpi.ErrDeadlock)
	})
}

// Each helper sends only after the warning, so that the job has been scanned many times by then.
func TestAHelperIsSeenWhateverItsLabels(t *testing.T) {
	for name, start := range map[string]func(helper func()){
		"it has labels of its own":     func(helper func()) { go withLabel(helper) },
		"it has cleared them":          func(helper func()) { go func() { withLabel(func() {}); helper() }() },
		"its rank had cleared them":    func(helper func()) { withLabel(func() {}); go helper() },
		"and its parent has ended":     func(helper func()) { withLabel(func() {}); go func() { go helper() }() },
		"it has its own and no parent": func(helper func()) { go func() { go withLabel(helper) }() },
	} {
		ctx, warnings := capturingWarnings(t.Context())
		sent := make(chan error, 1)
		err := mpi.Run(ctx, 2, except(0, func(c *mpi.Comm) error {
			start(func() {
				select {
				case <-warnings:
				case <-c.Context().Done():
				}
				sent <- mpi.SendValue(c, 1, 1, 0)
			})
			return errors.Join(bothReceive(c), <-sent)
		}, inTurn(bothReceive, sending[int](1, 0, 0))))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAHelperThatWaitsInAnotherJobIsSeen(t *testing.T) {
	ctx, warnings := capturingWarnings(t.Context())
	err := mpi.Run(t.Context(), 2, except(1, func(other *mpi.Comm) error {
		select {
		case <-warnings:
		case <-other.Context().Done():
		}
		return mpi.SendValue(other, 1, 0, 0)
	}, func(other *mpi.Comm) error {
		return mpi.Run(ctx, 1, func(c *mpi.Comm) error {
			relayed := make(chan error, 1)
			go withLabel(func() { relayed <- errors.Join(bothReceive(other), mpi.SendValue(c, 1, 0, 0)) })
			if err := receiving[int](1, 0, 0)(c); err != nil {
				return err
			}
			return <-relayed
		})
	}))
	if err != nil {
		t.Error(err)
	}
}

func TestRanksHaveAProfilerLabel(t *testing.T) {
	setting{}.passes(t, 3, func(c *mpi.Comm) {
		label, _ := pprof.Label(must1(c.Split(0, -c.Rank())).Context(), "rank")
		equal(label, fmt.Sprint(c.Rank()))
		var profile strings.Builder
		must(pprof.Lookup("goroutine").WriteTo(&profile, 1))
		equal(strings.Contains(profile.String(), `"rank":"`+label+`"`), true)
	})
}

// pollers wait for tag 8 without being blocked.
var pollers = []struct {
	name string
	wait func(c *mpi.Comm) error
}{
	{"Test", func(c *mpi.Comm) error {
		for r := mpi.Irecv(c, ints(1), 0, 8); ; {
			if _, done, err := r.Test(); done || err != nil {
				return err
			}
		}
	}},
	{"Iprobe", func(c *mpi.Comm) error {
		for ; ; time.Sleep(time.Millisecond) {
			if _, found, err := c.Iprobe(mpi.AnySource, 8); found || err != nil {
				return err
			}
		}
	}},
	{"Done", func(c *mpi.Comm) error {
		r := mpi.Irecv(c, ints(1), 0, 8)
		<-r.Done()
		return second(r.Wait())
	}},
}

func TestPollingGetsTheWarningAndTheLimit(t *testing.T) {
	var text strings.Builder
	for _, poller := range pollers {
		body := except(0, sending[int](1, 1, 7), poller.wait)
		ctx, warnings := capturingWarnings(t.Context())
		ctx, cancel := context.WithCancel(ctx)
		go func() {
			defer cancel()
			fmt.Fprintf(&text, "== %s\n%s", poller.name, <-warnings)
		}()
		wantError(t, mpi.Run(ctx, 2, body), context.Canceled, poller.name)
		err := mpi.Run(t.Context(), 2, body, mpi.StallLimit(20*time.Millisecond))
		wantError(t, err, mpi.ErrDeadlock)
		fmt.Fprintf(&text, "== with a limit\n%v\n", err)
	}
	matchesGolden(t, "polling", text.String())
}

// besideBodies waits in one way while bodies of Start do something else.
func besideBodies(wait func(*mpi.Comm) error, bodies ...func(*mpi.Comm) error) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error {
		var started []*mpi.Request
		for _, body := range bodies {
			started = append(started, c.Start(body))
		}
		return errors.Join(wait(c), mpi.WaitAll(started...))
	}
}

func TestStallLimitEndsBodiesThatPoll(t *testing.T) {
	for _, own := range pollers {
		for _, other := range pollers {
			err := mpi.Run(t.Context(), 1, func(world *mpi.Comm) error {
				pollsOnWorld := func(*mpi.Comm) error { return other.wait(world) }
				blocksOnWorld := func(*mpi.Comm) error { return receiving[int](1, 0, 9)(world) }
				return besideBodies(own.wait, other.wait, pollsOnWorld, blocksOnWorld)(world)
			}, mpi.StallLimit(20*time.Millisecond))
			wantError(t, err, mpi.ErrDeadlock, "stall limit")
		}
	}
}

func TestStallLimitEndsBodiesThatShareADone(t *testing.T) {
	err := mpi.Run(t.Context(), 1, func(c *mpi.Comm) error {
		r := mpi.Irecv(c, ints(1), 0, 8)
		wait := func(*mpi.Comm) error { <-r.Done(); return second(r.Wait()) }
		return besideBodies(wait, wait, wait)(c)
	}, mpi.StallLimit(20*time.Millisecond))
	wantError(t, err, mpi.ErrDeadlock, "stall limit")
}

func TestStallLimitSparesABodyThatComputes(t *testing.T) {
	const limit, waiting = 5 * time.Millisecond, 3
	for _, poller := range pollers {
		for _, hasPolled := range []bool{false, true} {
			comms := make(chan *mpi.Comm, waiting)
			polls := func(c *mpi.Comm) error {
				comms <- c
				if err := poller.wait(c); err != nil || poller.name != "Iprobe" {
					return err
				}
				return second(mpi.Recv(c, ints(1), 0, 8))
			}
			holdsDoneAndBlocks := func(c *mpi.Comm) error {
				comms <- c
				r := mpi.Irecv(c, ints(1), 0, 8)
				r.Done()
				return second(r.Wait())
			}
			computes := checked(func(c *mpi.Comm) {
				if hasPolled {
					must2(c.Iprobe(0, 8))
				}
				time.Sleep(20 * limit)
				for range waiting {
					must(mpi.Send(<-comms, ints(1), 0, 8))
				}
			})
			if err := mpi.Run(t.Context(), 1, besideBodies(polls, polls, holdsDoneAndBlocks, computes), mpi.StallLimit(limit)); err != nil {
				t.Errorf("%s, and hasPolled is %t: %v", poller.name, hasPolled, err)
			}
		}
	}
}

func TestADoneDoesNotMakeABodyThatComputesWait(t *testing.T) {
	const limit = 25 * time.Millisecond
	compute := func(*mpi.Comm) error { time.Sleep(8 * limit); return nil }
	for name, program := range map[string]func(*mpi.Comm){
		"its holder blocks": func(c *mpi.Comm) {
			r := c.Start(compute)
			r.Done()
			must1(r.Wait())
		},
		"its holder runs the body in Wait": func(c *mpi.Comm) {
			const warmUp = 200 // calls, from which the engine learns that Wait comes at once
			stop := mpi.Irecv(c, ints(1), 0, 8)
			last := func(*mpi.Comm) error { return errors.Join(compute(c), mpi.Send(c, ints(1), 0, 8)) }
			for i, body := range append(repeat(idle, warmUp), last) {
				if i == warmUp {
					stop.Done()
				}
				must1(c.Start(body).Wait())
			}
			must1(stop.Wait())
		},
		"helpers hold several": func(c *mpi.Comm) {
			started := c.Start(func(*mpi.Comm) error { return errors.Join(compute(c), mpi.Send(c, ints(1), 0, 8)) })
			requests := []*mpi.Request{started, mpi.Irecv(c, ints(1), 0, 8)}
			var helpers sync.WaitGroup
			for _, r := range requests {
				helpers.Go(func() { <-r.Done() })
			}
			helpers.Wait()
			must(mpi.WaitAll(requests...))
		},
		"it is of the body's request": func(c *mpi.Comm) {
			requests := make(chan *mpi.Request, 1)
			started := c.Start(func(c *mpi.Comm) error {
				requests <- mpi.Irecv(c, ints(1), 0, 8)
				return errors.Join(compute(c), mpi.Send(c, ints(1), 0, 8))
			})
			r := <-requests
			select {
			case <-r.Done():
			case <-started.Done():
			}
			must(mpi.WaitAll(r, started))
		},
	} {
		if err := mpi.Run(t.Context(), 1, checked(program), mpi.StallLimit(limit)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestPolledCollectivesThatDisagree(t *testing.T) {
	ctx := job.WithTuning(t.Context(), job.Tuning{Warnings: io.Discard, WarnAfter: 50 * time.Millisecond})
	wantError(t, mpi.Run(ctx, 2, func(c *mpi.Comm) error {
		for r := mpi.Ibcast(c, ints(1), 1-c.Rank()); ; {
			if _, done, err := r.Test(); done || err != nil {
				return err
			}
		}
	}), mpi.ErrMismatch, "root 0", "root 1")
}

func TestStallLimitEndsWhatIsNotCertain(t *testing.T) {
	const limit = 30 * time.Millisecond
	computing := withHelper(func(c *mpi.Comm) { <-c.Context().Done() })
	start := time.Now()
	wantError(t, mpi.Run(t.Context(), 2, computing, mpi.StallLimit(limit)), mpi.ErrDeadlock, "30ms", "stall limit", "Recv of 1 int from rank 1")
	if took := time.Since(start); took < limit {
		t.Errorf("the job ended after %v", took)
	}
	wantError(t, mpi.Run(t.Context(), 2, bothReceive, mpi.StallLimit(limit), mpi.Patient()), mpi.ErrDeadlock, "stall limit")
	wantError(t, mpi.Run(t.Context(), 2, idle, mpi.StallLimit(-limit)), mpi.ErrArgument, "StallLimit is -30ms")

	for says, value := range map[string]string{"20ms": "0.02", "15ms": " 15ms\r"} {
		t.Setenv("TUTTI_STALL_LIMIT", value)
		wantError(t, mpi.Run(t.Context(), 2, computing, mpi.StallLimit(time.Hour)), mpi.ErrDeadlock, says)
	}
	for _, value := range []string{"soon", "-1", "NaN", "1e99"} {
		t.Setenv("TUTTI_STALL_LIMIT", value)
		wantError(t, mpi.Run(t.Context(), 2, idle), mpi.ErrArgument, "TUTTI_STALL_LIMIT", value)
	}
}

func TestStallLimitSparesARankThatIsNotWaiting(t *testing.T) {
	const limit, items = 5 * time.Millisecond, 40
	for name, work := range map[string]func(*mpi.Comm){
		"it computes":          func(*mpi.Comm) { time.Sleep(20 * limit) },
		"it has polled before": func(c *mpi.Comm) { must2(c.Iprobe(0, 9)); time.Sleep(20 * limit) },
		"it collects what came from its queue": func(c *mpi.Comm) {
			var finished []*mpi.Request
			for range items {
				finished = append(finished, mpi.Irecv(c, ints(1), 0, 1))
			}
			for _, r := range finished {
				must1(r.Wait())
				must2(c.Iprobe(0, 9))
				time.Sleep(limit / 2)
			}
		},
		"it works off its queue": func(c *mpi.Comm) {
			for range items {
				must1(mpi.Recv(c, ints(1), 0, 1))
				must2(c.Iprobe(0, 9))
				time.Sleep(limit / 2)
			}
		},
	} {
		err := mpi.Run(t.Context(), 2, checked(func(c *mpi.Comm) {
			if c.Rank() == 0 && strings.Contains(name, "queue") {
				must(inTurn(repeat(sending[int](1, 1, 1), items)...)(c))
			}
			if must(c.Barrier()); c.Rank() == 1 {
				work(c)
			}
			must(c.Barrier())
		}), mpi.StallLimit(limit))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestADeadlockNamesTheLimitOnUnreceivedMessages(t *testing.T) {
	const messages = 100_000
	barrier := (*mpi.Comm).Barrier
	wantError(t, setting{}.run(t.Context(), 2, except(0, inTurn(append(repeat(sending[int](16, 1, 0), messages), barrier)...), barrier)),
		mpi.ErrDeadlock, "Rank 1 has reached the limit of 32 MiB", "Receive before the collective")
}
