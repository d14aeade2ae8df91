package mpi_test

import (
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
)

// Under tutti run --trace, the line in total gets one row for "count" and one for "solve > step".
func ExampleComm_Region() {
	run(4, func(world *mpi.Comm) error {
		total := func(region string, x int) (int, error) {
			defer world.Region(region)()
			return mpi.AllreduceValue(world, x, mpi.Sum)
		}
		x, err := total("count", 1)

		end := world.Region("solve")
		for step := 0; step < 2 && err == nil; step++ {
			x, err = total("step", x)
		}
		end()

		if world.Rank() == 0 {
			fmt.Println(x)
		}
		return err
	})
	// Output: 64
}
