package planted

import (
	"errors"

	"github.com/tutti-mpi/tutti/mpi"
)

// A Pattern is one round of communication.
type Pattern struct {
	Name string
	// prepare is called once, before a job's first step.
	prepare func(*mpi.Comm) (round, error)
}

type round func(*mpi.Comm, waitFunc) error

// plain is a Pattern that needs no preparation.
func plain(name string, r round) Pattern {
	return Pattern{name, func(*mpi.Comm) (round, error) { return r, nil }}
}

// Ring passes a message to the next rank, with Sendrecv.
var Ring = plain("a ring", func(c *mpi.Comm, _ waitFunc) error {
	left, right := neighbours(c)
	return errorOf(mpi.Sendrecv(c, one(), left, 0, one(), right, 0))
})

// Allreduce makes every rank wait for every other.
var Allreduce = plain("Allreduce", func(c *mpi.Comm, _ waitFunc) error { return mpi.Allreduce(c, one(), one(), mpi.Sum) })

// Patterns are all of them.
var Patterns = []Pattern{
	Ring,
	Allreduce,
	plain("a halo", func(c *mpi.Comm, wait waitFunc) error {
		left, right := neighbours(c)
		return wait(mpi.Irecv(c, one(), left, 1), mpi.Irecv(c, one(), right, 2), mpi.Isend(c, one(), right, 1), mpi.Isend(c, one(), left, 2))
	}),
	plain("synchronous sends", func(c *mpi.Comm, wait waitFunc) error {
		left, right := neighbours(c)
		return wait(mpi.Issend(c, one(), right, 3), mpi.Irecv(c, one(), left, 3))
	}),
	plain("Probe", probing(func(c *mpi.Comm, from, tag int) error { return errorOf(c.Probe(from, tag)) })),
	plain("Iprobe", probing(func(c *mpi.Comm, from, tag int) error {
		return poll(func() (mpi.Status, bool, error) { return c.Iprobe(from, tag) })
	})),
	plain("a pipeline of long messages", pipeline),
	plain("a server", server),
	plain("Reduce and Bcast", func(c *mpi.Comm, _ waitFunc) error {
		return errors.Join(mpi.Reduce(c, one(), one(), mpi.Sum, 1), mpi.Bcast(c, one(), 1))
	}),
	plain("Alltoall", func(c *mpi.Comm, _ waitFunc) error {
		return mpi.Alltoall(c, make([]int, c.Size()), make([]int, c.Size()))
	}),
	plain("Barrier in halves", func(c *mpi.Comm, _ waitFunc) error {
		half, err := c.Split(c.Rank()%2, -c.Rank())
		if err != nil {
			return err
		}
		defer half.Free()
		return half.Barrier()
	}),
	plain("Iallreduce", func(c *mpi.Comm, wait waitFunc) error { return wait(mpi.Iallreduce(c, one(), one(), mpi.Sum)) }),
	plain("Ibarrier and Ibcast", func(c *mpi.Comm, wait waitFunc) error { return wait(c.Ibarrier(), mpi.Ibcast(c, one(), 0)) }),
	plain("Start", func(c *mpi.Comm, wait waitFunc) error { return wait(c.Start((*mpi.Comm).Barrier)) }),
	onAHalo("Update", func(h *mpi.Halo[int], x []int, _ waitFunc) error { return h.Update(x) }),
	onAHalo("Iupdate and Iaccumulate", func(h *mpi.Halo[int], x []int, wait waitFunc) error {
		return wait(h.Iupdate(x), h.Iaccumulate(make([]int, len(x)), mpi.Sum))
	}),
	plain("Exchange", func(c *mpi.Comm, _ waitFunc) error {
		_, right := neighbours(c)
		return errorOf(mpi.Exchange(c, []mpi.Parcel[int]{{Rank: right, Data: one()}}))
	}),
	plain("Redistribute", func(c *mpi.Comm, _ waitFunc) error {
		element := func(at int) mpi.Box { return mpi.Box{Shape: []int{c.Size()}, Start: []int{at}, Size: one()} }
		left, _ := neighbours(c)
		return mpi.Redistribute(c, one(), one(), element(left), element(c.Rank()))
	}),
}

// onAHalo makes calls in a ring, where each rank has a ghost of either neighbour's element.
func onAHalo(name string, calls func(h *mpi.Halo[int], x []int, wait waitFunc) error) Pattern {
	return Pattern{name, func(c *mpi.Comm) (round, error) {
		left, right := neighbours(c)
		h, err := mpi.NewHalo[int](c, 1, []int{left, right})
		return func(_ *mpi.Comm, wait waitFunc) error { return calls(h, make([]int, h.Len()), wait) }, err
	}}
}

func one() []int { return []int{1} }

func neighbours(c *mpi.Comm) (left, right int) {
	return (c.Rank() + c.Size() - 1) % c.Size(), (c.Rank() + 1) % c.Size()
}

func probing(probe func(c *mpi.Comm, from, tag int) error) round {
	return func(c *mpi.Comm, wait waitFunc) error {
		left, right := neighbours(c)
		send := mpi.Isend(c, one(), right, 4)
		return errors.Join(probe(c, left, 4), errorOf(mpi.Recv(c, one(), left, 4)), wait(send))
	}
}

// pipeline's messages are too long to leave before their receives begin.
func pipeline(c *mpi.Comm, _ waitFunc) (err error) {
	message := make([]byte, 260<<10)
	if c.Rank() > 0 {
		_, err = mpi.Recv(c, message, c.Rank()-1, 5)
	}
	if err == nil && c.Rank() < c.Size()-1 {
		err = mpi.Send(c, message, c.Rank()+1, 5)
	}
	return err
}

// server has rank 0 hear from all others, in any order, before it answers them.
func server(c *mpi.Comm, wait waitFunc) (err error) {
	if c.Rank() > 0 {
		return errors.Join(mpi.Send(c, one(), 0, 6), wait(mpi.Irecv(c, one(), 0, 7)))
	}
	for i := 1; i < c.Size() && err == nil; i++ {
		_, err = mpi.Recv(c, one(), mpi.AnySource, 6)
	}
	for to := 1; to < c.Size() && err == nil; to++ {
		err = mpi.Send(c, one(), to, 7)
	}
	return err
}
