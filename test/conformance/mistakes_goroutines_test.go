package conformance

import (
	"errors"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// returns gives the job's error, and each rank's, which the job never sees.
func returns(t *testing.T, s setting, bodies ...func(*mpi.Comm) error) (each []error, cause error) {
	each = make([]error, len(bodies))
	cause = s.run(t.Context(), len(bodies), func(c *mpi.Comm) error {
		each[c.Rank()] = bodies[c.Rank()](c)
		if err := c.Barrier(); !errors.Is(err, mpi.ErrAborted) {
			t.Errorf("%s: rank %d's next call returned %v, want ErrAborted", s.name, c.Rank(), err)
		}
		return nil
	})
	return each, cause
}

func TestOnlyTheFinderReturnsTheCause(t *testing.T) {
	bystander := receiving[int](1, mpi.AnySource, 9)
	sender := inTurn(sending[int](2, 0, 0), bystander)
	waitAll := func(c *mpi.Comm) error {
		return mpi.WaitAll(mpi.Irecv(c, ints(1), 2, 0), mpi.Irecv(c, ints(1), 1, 0))
	}
	for name, test := range map[string]struct {
		finder, second func(*mpi.Comm) error
		want           error
	}{
		"an argument":       {sending[int](1, 3, 0), bystander, mpi.ErrArgument},
		"a type":            {receiving[bool](2, 1, 0), sender, mpi.ErrType},
		"a length":          {receiving[int](1, 1, 0), sender, mpi.ErrCount},
		"one of a WaitAll":  {waitAll, sender, mpi.ErrCount},
		"a body's argument": {started(sending[int](1, 3, 0)), started(bystander), mpi.ErrArgument},
	} {
		for _, s := range settings() {
			each, cause := returns(t, s, test.finder, test.second, bystander)
			wantError(t, cause, test.want)
			if !errors.Is(each[0], test.want) || errors.Is(each[0], mpi.ErrAborted) {
				t.Errorf("%s, %s: the finder got %v, want %v", name, s.name, each[0], test.want)
			}
			for _, err := range each[1:] {
				if !errors.Is(err, mpi.ErrAborted) || errors.Is(err, test.want) {
					t.Errorf("%s, %s: another rank got %v, want ErrAborted alone", name, s.name, err)
				}
			}
		}
	}
}

func TestEveryBlockedCallReturnsTheDeadlock(t *testing.T) {
	each, cause := returns(t, setting{}, receiving[int](1, 1, 0), sending[int](unbuffered, 2, 0), (*mpi.Comm).Barrier,
		func(c *mpi.Comm) error { return mpi.WaitAll(mpi.Irecv(c, ints(1), 0, 0)) })
	wantError(t, cause, mpi.ErrDeadlock)
	for _, err := range each {
		wantError(t, err, mpi.ErrDeadlock, cause.Error())
	}
}

func TestAGoroutineThatOutlivesItsRank(t *testing.T) {
	late := make(chan error)
	err := setting{}.run(t.Context(), 2, checked(func(c *mpi.Comm) {
		if c.Rank() == 1 {
			must1(c.Probe(0, 0))
			must(c.Barrier())
			return
		}
		go func() { late <- mpi.Send(c, ints(unbuffered), 1, 0) }()
		must(c.Barrier())
	}))
	wantError(t, err, mpi.ErrUsage, "still in calls", "wait for its goroutines")
	if <-late == nil {
		t.Error("its call returned nil")
	}
}

func TestStrictSeesRanksShareADst(t *testing.T) {
	dst := ints(4)
	err := setting{strict: true}.run(t.Context(), 3, func(c *mpi.Comm) error { return mpi.Allreduce(c, dst, ints(4), mpi.Sum) })
	wantError(t, err, mpi.ErrUsage, "Allreduce", "package-level")
}

// Long transfers are under way when the mistake is found. A rank that touched a
// buffer after its owner's call had failed would spoil the zeros, and race.
func TestBuffersAreLeftAloneAfterAMistake(t *testing.T) {
	const n = 40_000
	transfers := []func(c *mpi.Comm, buf []int32) error{
		func(c *mpi.Comm, buf []int32) error {
			previous, next := neighbours(c)
			return mpi.WaitAll(mpi.Irecv(c, buf[:n/2], previous, 0), mpi.Isend(c, buf[n/2:], next, 0))
		},
		func(c *mpi.Comm, buf []int32) error {
			return started(func(c *mpi.Comm) error { return mpi.Allreduce(c, buf, buf, mpi.Max) })(c)
		},
		func(c *mpi.Comm, buf []int32) error { return mpi.Strided(buf, n/4, 2, 4).Reduce(c, mpi.Max, 1) },
		func(c *mpi.Comm, buf []int32) error { return mpi.Alltoall(c, buf[:n-1], buf[:n-1]) },
	}
	for _, s := range settings() {
		for round, transfer := range slices.Repeat(transfers, 2) {
			err := s.run(t.Context(), 5, checked(func(c *mpi.Comm) {
				if part := must1(c.Split(c.Rank()/3, 0)); c.Rank() >= 3 {
					time.Sleep(time.Duration(round) * 100 * time.Microsecond)
					must(sending[int](1, 2, 0)(part))
				} else {
					buf := holding(items(1, n))
					for transfer(part, buf.data) == nil {
						runtime.Gosched()
					}
					clear(buf.data)
					runtime.Gosched()
					if late := checked(func(*mpi.Comm) { buf.holds(make([]int32, n)) })(c); late != nil {
						t.Errorf("%s: %v", s.name, late)
					}
				}
			}))
			wantError(t, err, mpi.ErrArgument)
		}
	}
}
