package conformance

import (
	"context"
	"errors"
	"math"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/tutti-mpi/tutti/mpi"
)

var errOurs = errors.New("the program's own error")

// waits are the ways in which a rank can be blocked on rank 0.
func waits() []func(*mpi.Comm) error {
	return []func(*mpi.Comm) error{
		(*mpi.Comm).Barrier,
		func(c *mpi.Comm) error { return second(mpi.Recv(c, ints(1), 0, 0)) },
		func(c *mpi.Comm) error { return mpi.Send(c, ints(unbuffered), 0, 0) },
		func(c *mpi.Comm) error { return second(c.Probe(0, 0)) },
		func(c *mpi.Comm) error { return mpi.WaitAll(mpi.Irecv(c, ints(1), 0, 0)) },
		func(c *mpi.Comm) error { return third(mpi.WaitAny([]*mpi.Request{mpi.Irecv(c, ints(1), 0, 0)})) },
		func(c *mpi.Comm) error { return mpi.Allreduce(c, ints(unbuffered), ints(unbuffered), mpi.Sum) },
		func(c *mpi.Comm) error { return second(c.Split(0, 0)) },
		func(c *mpi.Comm) error { return second(c.Start((*mpi.Comm).Barrier).Wait()) },
		issend[int](1, 0, 0).andWait,
		ibarrier().andWait,
		iallreduce(unbuffered/4, mpi.Sum).andWait,
	}
}

func TestAFailureWakesEveryRank(t *testing.T) {
	polling := checked(func(c *mpi.Comm) { poll(mpi.Irecv(c, ints(1), 0, 0)) })
	for name, test := range map[string]struct {
		fail func(c *mpi.Comm, cancel context.CancelFunc) error
		want error
		says []string
	}{
		"error":          {func(*mpi.Comm, context.CancelFunc) error { return errOurs }, errOurs, []string{"rank 0"}},
		"panic":          {func(*mpi.Comm, context.CancelFunc) error { panic("at sea") }, mpi.ErrRankLost, []string{"rank 0", "at sea", "run_test.go"}},
		"Goexit":         {func(*mpi.Comm, context.CancelFunc) error { runtime.Goexit(); return nil }, mpi.ErrRankLost, []string{"rank 0", "Goexit"}},
		"dropped error":  {func(c *mpi.Comm, _ context.CancelFunc) error { _ = mpi.SendValue(c, 1, 99, 0); return nil }, mpi.ErrArgument, []string{"99"}},
		"error in Start": {func(c *mpi.Comm, _ context.CancelFunc) error { return inOwnStart(c, func() error { return errOurs }) }, errOurs, nil},
		"panic in Start": {func(c *mpi.Comm, _ context.CancelFunc) error { return inOwnStart(c, func() error { panic("at sea") }) }, mpi.ErrRankLost, []string{"at sea"}},
		"ctx": {func(c *mpi.Comm, cancel context.CancelFunc) error {
			cancel()
			<-c.Context().Done()
			return nil
		}, context.Canceled, nil},
	} {
		for _, s := range settings() {
			t.Run(name+"/"+s.name, func(t *testing.T) {
				defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
				for i, wait := range append(waits(), polling) {
					ctx, cancel := context.WithCancel(t.Context())
					err := s.run(ctx, 3, func(c *mpi.Comm) error {
						alone, err := c.Split(c.Rank(), 0)
						if c.Rank() == 0 && err == nil {
							time.Sleep(time.Duration(i%2) * time.Millisecond) // the others may be asleep, or not yet
							return test.fail(alone, cancel)
						}
						if err := wait(c); !errors.Is(err, mpi.ErrAborted) {
							t.Errorf("wait %d returned %v, want ErrAborted", i, err)
						}
						<-c.Context().Done()
						if cause := context.Cause(c.Context()); !errors.Is(cause, test.want) {
							t.Errorf("wait %d: the context's cause is %v, want %v", i, cause, test.want)
						}
						return c.Barrier()
					})
					cancel()
					wantError(t, err, test.want, test.says...)
				}
			})
		}
	}
}

func inOwnStart(c *mpi.Comm, body func() error) error {
	return second(c.Start(func(*mpi.Comm) error { return body() }).Wait())
}

func TestEveryCallFailsOnceTheJobHasEnded(t *testing.T) {
	err := setting{}.run(t.Context(), 2, func(c *mpi.Comm) error {
		if c.Rank() == 1 {
			return errOurs
		}
		<-c.Context().Done()
		for _, use := range callsOn[int]() {
			if err := use.with(c, ints(2)); !errors.Is(err, mpi.ErrAborted) {
				t.Errorf("%s returned %v, want ErrAborted", use.call, err)
			}
		}
		return nil
	})
	wantError(t, err, errOurs, "rank 1")
}

func TestOwnErrorOutranksWhatItLeft(t *testing.T) {
	err := setting{}.run(t.Context(), 1, func(c *mpi.Comm) error {
		mpi.Irecv(c, ints(1), 0, 1)
		mpi.Isend(c, ints(1), 0, 2)
		return errOurs
	})
	wantError(t, err, errOurs)
	if errors.Is(err, mpi.ErrUsage) {
		t.Errorf("got %v, want the body's error alone", err)
	}
}

func TestPanicInAnOp(t *testing.T) {
	op := mpi.NewOp(func(int, int) int { panic("at sea") })
	for _, s := range append(settings(), forced()...) {
		for _, n := range smallAndLarge() {
			err := s.run(t.Context(), 3, func(c *mpi.Comm) error { return mpi.Allreduce(c, ints(n), ints(n), op) })
			wantError(t, err, mpi.ErrRankLost, "at sea")
		}
	}
}

// Under the race detector, a rank that touched a buffer late would show here.
func TestBuffersAreLeftAloneAfterAnAbort(t *testing.T) {
	for _, s := range settings() {
		for round := range 12 {
			ctx, cancel := context.WithTimeout(t.Context(), time.Duration(1+round)*200*time.Microsecond)
			err := s.run(ctx, 3, func(c *mpi.Comm) (err error) {
				previous, next := neighbours(c)
				buf := blank(30_000)
				for err == nil {
					switch round % 3 {
					case 0:
						err = mpi.Allreduce(c, buf.data, buf.data, mpi.Max)
					case 1:
						err = mpi.Bcast(c, buf.data, 1)
					case 2:
						err = second(mpi.Sendrecv(c, buf.data[:15_000], previous, 0, buf.data[15_000:], next, 0))
					}
				}
				clear(buf.data)
				runtime.Gosched()
				if late := checked(func(*mpi.Comm) { buf.holds(make([]int32, 30_000)) })(c); late != nil {
					t.Errorf("%s: %v", s.name, late)
				}
				return err
			})
			cancel()
			wantError(t, err, context.DeadlineExceeded)
		}
	}
}

func TestALongMessageStaysInsideDst(t *testing.T) {
	for _, s := range settings() {
		for _, n := range []int{1, 100, unbuffered} {
			dst := blank(n)
			err := s.run(t.Context(), 2, func(c *mpi.Comm) error {
				if c.Rank() == 0 {
					return mpi.Send(c, items(0, n+1), 1, 0)
				}
				return second(mpi.Recv(c, dst.data, 0, 0))
			})
			wantError(t, err, mpi.ErrCount, strconv.Itoa(n), strconv.Itoa(n+1))
			if err := checked(func(*mpi.Comm) { dst.holds(dst.data) })(nil); err != nil {
				t.Errorf("%s: %v", s.name, err)
			}
		}
	}
}

func TestRunWaitsForEveryRank(t *testing.T) {
	finished := false
	err := mpi.Run(t.Context(), 2, func(c *mpi.Comm) error {
		if c.Rank() == 0 {
			return errOurs
		}
		<-c.Context().Done()
		time.Sleep(20 * time.Millisecond)
		finished = true
		return nil
	})
	wantError(t, err, errOurs)
	if !finished {
		t.Error("Run returned before rank 1")
	}
}

func TestContext(t *testing.T) {
	type key struct{}
	var inside context.Context
	err := mpi.Run(context.WithValue(t.Context(), key{}, 7), 1, func(c *mpi.Comm) error {
		inside = c.Context()
		return inside.Err()
	})
	if err != nil || inside.Err() == nil || inside.Value(key{}) != 7 {
		t.Errorf("got error %v and a context with error %v and value %v; want none, a done one and 7", err, inside.Err(), inside.Value(key{}))
	}

	done, cancel := context.WithCancelCause(t.Context())
	cancel(errOurs)
	err = mpi.Run(done, 3, (*mpi.Comm).Barrier)
	wantError(t, err, context.Canceled, errOurs.Error())
}

func TestJobsAreIndependent(t *testing.T) {
	var jobs sync.WaitGroup
	for i, ranks := range []int{2, 5, 2, 5, 3, 3} {
		jobs.Go(func() {
			var want error
			if i >= 4 {
				want = errOurs
			}
			err := mpi.Run(t.Context(), ranks, checked(func(c *mpi.Comm) {
				circulate(c, 0)
				must(want)
				hasMembers(c, must1(c.Dup()), allRanks(c))
			}))
			if !errors.Is(err, want) {
				t.Errorf("job %d: got error %v, want %v", i, err, want)
			}
		})
	}
	jobs.Wait()

	setting{name: "a job inside each rank"}.passes(t, 2, func(c *mpi.Comm) {
		must(mpi.Run(c.Context(), 3, checked(ranksAreNumbered)))
		must(c.Barrier())
	})
}

func TestBadJobs(t *testing.T) {
	for _, ranks := range []int{0, -1, math.MinInt, math.MaxInt} {
		err := mpi.Run(t.Context(), ranks, func(*mpi.Comm) error { return errOurs })
		wantError(t, err, mpi.ErrArgument, strconv.Itoa(ranks))
	}
	wantError(t, mpi.Run(t.Context(), 1, nil), mpi.ErrArgument, "nil")
}

func TestJoinWithNoLauncher(t *testing.T) {
	for text, want := range map[string]int32{"": 1, "1": 1, "5": 5, "0": 0, "-2": 0, "four": 0, "2.5": 0} {
		t.Setenv("TUTTI_RANKS", text)
		var ran atomic.Int32
		err := mpi.Join(t.Context(), checked(func(c *mpi.Comm) {
			ran.Add(1)
			equal(c.Size(), int(want))
		}))
		if ran.Load() != want || want > 0 && err != nil {
			t.Errorf("TUTTI_RANKS=%s: %d ranks ran, with error %v; want %d", text, ran.Load(), err, want)
		}
		if want == 0 {
			wantError(t, err, mpi.ErrArgument, "TUTTI_RANKS", text)
		}
	}
}

func TestStrictFromTheEnvironment(t *testing.T) {
	reliesOnBuffering := checked(func(c *mpi.Comm) {
		must(mpi.SendValue(c, 1, 1-c.Rank(), 0))
		must2(mpi.RecvValue[int](c, 1-c.Rank(), 0))
	})
	for text, want := range map[string]error{"": nil, "1": mpi.ErrDeadlock} {
		t.Setenv("TUTTI_STRICT", text)
		if err := (setting{}).run(t.Context(), 2, reliesOnBuffering); !errors.Is(err, want) {
			t.Errorf("TUTTI_STRICT=%s: got error %v, want %v", text, err, want)
		}
	}
}

func TestPatientWaitsForAnOutsider(t *testing.T) {
	t.Parallel()
	handed, sent := make(chan *mpi.Comm), make(chan error)
	go func() {
		c := <-handed
		time.Sleep(1200 * time.Millisecond) // a deadlock is found within a second
		sent <- mpi.SendValue(c, 7, 0, 0)
	}()
	err := mpi.Run(t.Context(), 1, func(c *mpi.Comm) error {
		handed <- c
		return errors.Join(third(mpi.RecvValue[int](c, 0, 0)), <-sent)
	}, mpi.Patient())
	if err != nil {
		t.Error(err)
	}
}

func TestANilCommIsAnError(t *testing.T) {
	for _, use := range append(callsOn[int](), objectCalls[[]int]()...) {
		if err := use.with(nil, ints(2)); !errors.Is(err, mpi.ErrArgument) && !errors.Is(err, mpi.ErrUsage) {
			t.Errorf("%s returned %v, want ErrArgument or ErrUsage", use.call, err)
		}
	}
}

func TestRequestsOfTwoRanksInOneWait(t *testing.T) {
	for name, wait := range map[string]func([]*mpi.Request) error{
		"WaitAll": func(rs []*mpi.Request) error { return mpi.WaitAll(rs...) },
		"WaitAny": func(rs []*mpi.Request) error { return third(mpi.WaitAny(rs)) },
	} {
		rs := make([]*mpi.Request, 2)
		err := setting{}.run(t.Context(), 2, checked(func(c *mpi.Comm) {
			rs[c.Rank()] = mpi.Irecv(c, ints(1), mpi.AnySource, 0)
			must(c.Barrier())
			must(wait(rs))
		}))
		if !errors.Is(err, mpi.ErrArgument) && !errors.Is(err, mpi.ErrUsage) {
			t.Errorf("%s: got error %v, want ErrArgument or ErrUsage", name, err)
		}
	}
}

func TestRanksMayShareASrc(t *testing.T) {
	const ranks = 4
	for _, s := range settings() {
		for _, n := range []int{ranks, 40_000} {
			src := items(0, n)
			s.passes(t, ranks, func(c *mpi.Comm) {
				equalSlices(allreduced(c, src, mpi.Sum), ramp(ranks, ranks, n))
				dst := blank(n)
				must(mpi.Scan(c, dst.data, src, mpi.Max))
				dst.holds(src)
				must(mpi.Alltoall(c, dst.data, src))
				equal(dst.data[0], src[c.Rank()*n/ranks])
			})
		}
	}
}

func TestSplitByHostFollowsTheHosts(t *testing.T) {
	for _, s := range settings() {
		s.passes(t, 7, func(c *mpi.Comm) {
			neighbour := func(rank int) bool { return s.host == nil || s.host(rank) == s.host(c.Rank()) }
			hasMembers(c, must1(c.SplitByHost()), ranksWhere(c, neighbour))
		})
	}
}
