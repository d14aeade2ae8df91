package planted

import (
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// A Wait is a way to complete requests.
type Wait struct {
	Name string
	run  waitFunc
}

type waitFunc func(...*mpi.Request) error

// Waits are all the ways.
var Waits = []Wait{
	{"WaitAll", mpi.WaitAll},
	{"Wait", inTurn(func(r *mpi.Request) error { return errorOf(r.Wait()) })},
	{"WaitAny", func(requests ...*mpi.Request) error {
		for range requests {
			i, _, err := mpi.WaitAny(requests)
			if err != nil {
				return err
			}
			requests[i] = nil
		}
		return nil
	}},
	{"Test", inTurn(func(r *mpi.Request) error { return poll(r.Test) })},
	{"Done", inTurn(func(r *mpi.Request) error {
		<-r.Done()
		return errorOf(r.Wait())
	})},
}

func inTurn(wait func(*mpi.Request) error) waitFunc {
	return func(requests ...*mpi.Request) (err error) {
		for i := 0; i < len(requests) && err == nil; i++ {
			err = wait(requests[i])
		}
		return err
	}
}

func poll(try func() (mpi.Status, bool, error)) error {
	for {
		if _, found, err := try(); found || err != nil {
			return err
		}
		time.Sleep(900 * time.Microsecond)
	}
}

func errorOf[T any](_ T, err error) error { return err }
