package mpi_test

import (
	"fmt"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// The request tells the sender that its message has been taken.
func ExampleIssend() {
	run(2, func(world *mpi.Comm) error {
		if world.Rank() == 1 {
			if err := world.Barrier(); err != nil {
				return err
			}
			_, _, err := mpi.RecvValue[int](world, 0, 0)
			return err
		}
		sending := mpi.Issend(world, []int{42}, 1, 0)
		_, taken, err := sending.Test()
		if err != nil {
			return err
		}
		fmt.Println("taken before the barrier:", taken)
		if err := world.Barrier(); err != nil {
			return err
		}
		_, err = sending.Wait()
		return err
	})
	// Output: taken before the barrier: false
}

// The ranks add up their residuals while each works on its next step.
func ExampleIallreduce() {
	run(4, func(world *mpi.Comm) error {
		x := float64(world.Rank() + 1)
		for step := 1; ; step++ {
			residual := []float64{x * x}
			summing := mpi.Iallreduce(world, residual, residual, mpi.Sum)
			x /= 2 // any work that leaves residual alone
			if _, err := summing.Wait(); err != nil {
				return err
			}
			if residual[0] < 1 {
				if world.Rank() == 0 {
					fmt.Println("step", step, "has a residual of", residual[0])
				}
				return nil
			}
		}
	})
	// Output: step 4 has a residual of 0.46875
}

// Rank 0 does not know how many reports will come. The others enter the barrier
// once theirs have been received, so when it is done there are no more.
func ExampleComm_Ibarrier() {
	run(4, func(world *mpi.Comm) error {
		if rank := world.Rank(); rank != 0 {
			var reports []*mpi.Request
			for range rank {
				reports = append(reports, mpi.Issend(world, []int{rank}, 0, 0))
			}
			if err := mpi.WaitAll(reports...); err != nil {
				return err
			}
			return mpi.WaitAll(world.Ibarrier())
		}
		barrier, report := world.Ibarrier(), make([]int, 1)
		for count := 0; ; count++ {
			next := mpi.Irecv(world, report, mpi.AnySource, 0)
			if _, _, err := mpi.WaitAny([]*mpi.Request{next, barrier}); err != nil {
				return err
			}
			if next.Cancel() { // no report came, so it was the barrier
				fmt.Println(count, "reports")
				return nil
			}
			if _, err := next.Wait(); err != nil {
				return err
			}
		}
	})
	// Output: 6 reports
}

// A select can wait for a request beside other channels, such as a timer's.
func ExampleRequest_Done() {
	run(2, func(world *mpi.Comm) error {
		if world.Rank() == 1 {
			return mpi.SendValue(world, 42, 0, 0)
		}
		answer := make([]int, 1)
		receiving := mpi.Irecv(world, answer, 1, 0)
		reminder := time.NewTicker(time.Minute)
		defer reminder.Stop()
		for {
			select {
			case <-reminder.C:
				fmt.Println("still waiting for rank 1")
			case <-receiving.Done():
				_, err := receiving.Wait() // which does not block, and gives the error
				fmt.Println("the answer is", answer[0])
				return err
			}
		}
	})
	// Output: the answer is 42
}
