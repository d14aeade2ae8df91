package mpi_test

import (
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
)

// The odd ranks send to rank 0, which does not know who will, or how much.
func ExampleExchange() {
	run(5, func(world *mpi.Comm) error {
		var out []mpi.Parcel[int]
		if world.Rank()%2 == 1 {
			out = append(out, mpi.Parcel[int]{Rank: 0, Data: []int{7, 8, 9}[:world.Rank()]})
		}
		in, err := mpi.Exchange(world, out)
		for _, parcel := range in {
			fmt.Println(parcel.Data, "from rank", parcel.Rank)
		}
		return err
	})
	// Output:
	// [7] from rank 1
	// [7 8 9] from rank 3
}
