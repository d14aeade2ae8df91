package mpi_test

import (
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
)

func ExampleSend() {
	run(2, func(world *mpi.Comm) error {
		const tag = 7
		if world.Rank() == 0 {
			return mpi.Send(world, []float64{1.5, 2.5}, 1, tag)
		}
		buf := make([]float64, 10) // the message may be shorter
		status, err := mpi.Recv(world, buf, mpi.AnySource, mpi.AnyTag)
		fmt.Println(buf[:status.Count], "from rank", status.Source, "with tag", status.Tag)
		return err
	})
	// Output: [1.5 2.5] from rank 0 with tag 7
}

// Every rank passes its data on round a ring, in place and with no risk of deadlock.
func ExampleSendrecv() {
	run(4, func(world *mpi.Comm) error {
		rank, size := world.Rank(), world.Size()
		data := []int{rank, 10 * rank}
		_, err := mpi.Sendrecv(world, data, (rank+size-1)%size, 0, data, (rank+1)%size, 0)
		if rank == 0 {
			fmt.Println(data)
		}
		return err
	})
	// Output: [3 30]
}

// Ranks on a line swap their edges. NoRank spares the two ends a special case.
func ExampleIrecv() {
	run(3, func(world *mpi.Comm) error {
		line := []int{mpi.NoRank, 0, 1, 2, mpi.NoRank}
		left, right := line[world.Rank()], line[world.Rank()+2]
		cells := []int{-1, 10 * world.Rank(), 10*world.Rank() + 1, -1}
		err := mpi.WaitAll(
			mpi.Irecv(world, cells[:1], left, 0),
			mpi.Irecv(world, cells[3:], right, 0),
			mpi.Isend(world, cells[1:2], left, 0),
			mpi.Isend(world, cells[2:3], right, 0),
		)
		if world.Rank() == 2 {
			fmt.Println(cells)
		}
		return err
	})
	// Output: [11 20 21 -1]
}

// Rank 0 takes the answers as they come.
func ExampleWaitAny() {
	run(4, func(world *mpi.Comm) error {
		if world.Rank() != 0 {
			return mpi.SendValue(world, world.Rank()*world.Rank(), 0, 0)
		}
		answers := make([]int, world.Size())
		requests := make([]*mpi.Request, world.Size())
		for rank := 1; rank < world.Size(); rank++ {
			requests[rank] = mpi.Irecv(world, answers[rank:rank+1], rank, 0)
		}
		for {
			rank, _, err := mpi.WaitAny(requests)
			if rank < 0 || err != nil {
				return err
			}
			fmt.Println("rank", rank, "says", answers[rank])
		}
	})
	// Unordered output:
	// rank 1 says 1
	// rank 2 says 4
	// rank 3 says 9
}

// The tag tells what kind of message comes next.
func ExampleComm_Probe() {
	const numbersTag, textTag = 1, 2
	run(2, func(world *mpi.Comm) error {
		if world.Rank() == 0 {
			return mpi.Send(world, []byte("all done"), 1, textTag)
		}
		status, err := world.Probe(0, mpi.AnyTag)
		if err != nil {
			return err
		}
		if status.Tag == numbersTag {
			numbers, _, err := mpi.RecvSlice[float64](world, 0, numbersTag)
			fmt.Println(numbers)
			return err
		}
		text, _, err := mpi.RecvSlice[byte](world, 0, textTag)
		fmt.Printf("%s\n", text)
		return err
	})
	// Output: all done
}
