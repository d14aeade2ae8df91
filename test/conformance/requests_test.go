package conformance

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

func TestEachAlgorithmServesNonblockingCalls(t *testing.T) {
	for _, s := range forced() {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			for ranks := 1; ranks <= 17; ranks++ {
				s.passes(t, ranks, func(c *mpi.Comm) {
					for _, n := range []int{0, 1, 150} {
						everyNonblocking(c, n, ranks/2)
					}
				})
			}
		})
	}
}

func TestStrictHoldsACollectiveUntilAllHaveCalled(t *testing.T) {
	for _, s := range slices.DeleteFunc(settings(), func(s setting) bool { return !s.strict }) {
		s.passes(t, 4, func(c *mpi.Comm) {
			turns := must1(c.Dup())
			starters := []starter{ibarrier(), ibcast(0, 0), ibcast(1, 0), ibcast(1, 2), iallreduce(0, mpi.Sum), iallreduce(1, mpi.Sum)}
			for late := range c.Size() {
				for _, start := range starters {
					var r *mpi.Request
					if c.Rank() != late {
						r = start(c)
					}
					must(turns.Barrier())
					if c.Rank() != late {
						staysPending(r)
						equal(closed(r.Done()), false)
					}
					must(turns.Barrier())
					if c.Rank() == late {
						r = start(c)
					}
					must1(r.Wait())
				}
			}
		})
	}
}

// Goroutine ranks can tell each other how far they are without any call, so here
// the absent rank is certain to be outside package mpi all the time.
func TestRequestsFinishWhileTheirRankIsInNoCall(t *testing.T) {
	for _, s := range settings() {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			for _, p := range progressCases() {
				for _, ranks := range p.ranks {
					p.finishesWithoutCalls(t, s, ranks)
				}
			}
		})
	}
}

func (p progressCase) finishesWithoutCalls(t *testing.T, s setting, ranks int) {
	left, finished := make(chan struct{}), make(chan struct{}, ranks)
	s.passes(t, ranks, func(c *mpi.Comm) {
		if c.Rank() != absentRank(c) {
			<-left
			defer func() { finished <- struct{}{} }()
			finishAll(p.start(c, false))
			return
		}
		operations := p.start(c, true)
		close(left)
		for range ranks - 1 {
			select {
			case <-finished:
			case <-time.After(hangLimit):
				failf("%s: the other ranks have not finished after %v", p.name, hangLimit)
			}
		}
		finishAll(operations)
	})
}

func TestDoneOfAFailedRequestIsClosed(t *testing.T) {
	for name, test := range map[string]struct {
		start starter
		other func(*mpi.Comm) error
		want  error
	}{
		"a bad rank":              {issend[int](1, 2, 0), idle, mpi.ErrArgument},
		"a bad tag":               {irecv[int](1, 1, -1), idle, mpi.ErrArgument},
		"a bad root":              {ibcast(1, 2), idle, mpi.ErrArgument},
		"a nil Op":                {iallreduce(1, nil), idle, mpi.ErrArgument},
		"another type":            {irecv[int](1, 1, 0), sending[bool](1, 0, 0), mpi.ErrType},
		"a long message too long": {irecv[int](unbuffered-1, 1, 0), sending[int](unbuffered, 0, 0), mpi.ErrCount},
	} {
		for _, s := range settings() {
			each, cause := returns(t, s, test.start.andAwaitDone, inTurn(test.other, receiving[int](1, 0, 9)))
			wantError(t, cause, test.want)
			if !errors.Is(each[0], test.want) {
				t.Errorf("%s, %s: Done and Wait gave %v, want %v", name, s.name, each[0], test.want)
			}
		}
	}
}

func TestTheEndOfTheJobClosesDone(t *testing.T) {
	for name, test := range map[string]struct {
		end  func(cancel context.CancelFunc) error
		want error
	}{
		"an error": {func(context.CancelFunc) error { return errOurs }, errOurs},
		"ctx":      {func(cancel context.CancelFunc) error { cancel(); return nil }, context.Canceled},
	} {
		for _, s := range settings() {
			ctx, cancel := context.WithCancel(t.Context())
			var posted sync.WaitGroup
			posted.Add(1)
			err := s.run(ctx, 2, func(c *mpi.Comm) error {
				if c.Rank() == 1 {
					posted.Wait()
					return test.end(cancel)
				}
				// Some channels are taken before the end, and some after it.
				early, late := startEveryKind(c, 1), startEveryKind(c, unbuffered/4)
				for _, o := range early {
					o.request.Done()
				}
				posted.Done()
				for i, o := range slices.Concat(early, late) {
					wait := starter(func(*mpi.Comm) *mpi.Request { return o.request }).andAwaitDone
					if err := wait(c); !errors.Is(err, mpi.ErrAborted) {
						t.Errorf("%s, %s: request %d gave %v, want ErrAborted", name, s.name, i, err)
					}
				}
				return nil
			})
			cancel()
			wantError(t, err, test.want)
		}
	}
}

func TestStrictLetsABufferChangeOnceDoneIsClosed(t *testing.T) {
	setting{strict: true}.passes(t, 2, func(c *mpi.Comm) {
		for _, early := range []bool{false, true} {
			src, other := ints(4), 1-c.Rank()
			r := mpi.Isend(c, src, other, 0)
			if early {
				r.Done()
			}
			must(c.Barrier())
			must1(mpi.Recv(c, ints(4), other, 0))
			must(c.Barrier())
			<-r.Done()
			src[0]++
			must1(r.Wait())
		}
	})
}
