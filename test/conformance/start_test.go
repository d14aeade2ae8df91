package conformance

import (
	"errors"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// The engine runs a body in its Wait once the call site has shown that the Wait comes at once.
func TestADeadlockInABodyIsReportedAlikeAfterManyStarts(t *testing.T) {
	report := func(before int) string {
		err := mpi.Run(t.Context(), 2, func(world *mpi.Comm) error {
			for i := range before + 1 {
				_, err := world.Start(func(c *mpi.Comm) error {
					if i < before {
						return nil
					}
					_, err := mpi.Recv(c, make([]int, 1), 1-c.Rank(), 0)
					return err
				}).Wait()
				if err != nil {
					return err
				}
			}
			return nil
		})
		wantError(t, err, mpi.ErrDeadlock)
		return err.Error()
	}
	if first, later := report(0), report(500); first != later {
		t.Errorf("the first Start gives\n%s\nand a later one\n%s", first, later)
	}
}

func TestABodyThatOutlivesItsJobHoldsUpOnlyItsWait(t *testing.T) {
	for name, returnsAtOnce := range map[string]func(c *mpi.Comm, body *mpi.Request) bool{
		"Test": func(c *mpi.Comm, body *mpi.Request) bool {
			<-c.Context().Done()
			_, done, err := body.Test()
			return !done && err == nil
		},
		"WaitAny": func(c *mpi.Comm, body *mpi.Request) bool {
			i, _, err := mpi.WaitAny([]*mpi.Request{body, mpi.Irecv(c, make([]int, 1), 1, 0)})
			return i == 1 && errors.Is(err, mpi.ErrAborted)
		},
	} {
		started := make(chan struct{})
		wantError(t, mpi.Run(t.Context(), 2, func(c *mpi.Comm) error {
			if c.Rank() == 1 {
				<-started
				return errOurs
			}
			stop := make(chan struct{})
			body := c.Start(func(*mpi.Comm) error { <-stop; return nil })
			if close(started); !returnsAtOnce(c, body) {
				t.Errorf("%s gave another outcome", name)
			}
			close(stop)
			_, _, err := mpi.WaitAny([]*mpi.Request{body})
			return err
		}), errOurs)
	}
}

// The worker has none of the job's profiler labels, and runs the body in its Wait.
func TestABodyIsNoDeadlockWhicheverGoroutineWaitsForIt(t *testing.T) {
	const before = 500
	requests, began := make(chan *mpi.Request), make(chan struct{})
	go func() { _, _ = (<-requests).Wait() }()
	err := mpi.Run(t.Context(), 1, func(world *mpi.Comm) error {
		for i := 0; ; i++ {
			r := world.Start(func(*mpi.Comm) error {
				if i < before {
					return nil
				}
				close(began)
				time.Sleep(300 * time.Millisecond)
				return mpi.Send(world, []int{1}, 0, 0)
			})
			if i == before {
				requests <- r
				<-began
				return mpi.WaitAll(mpi.Irecv(world, make([]int, 1), 0, 0), r)
			}
			if _, err := r.Wait(); err != nil {
				return err
			}
		}
	})
	if err != nil {
		t.Error(err)
	}
}
