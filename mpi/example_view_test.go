package mpi_test

import (
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
)

// One field of each struct is summed where it lies.
func ExampleField() {
	type particle struct {
		Name  string
		Force [3]float64
	}
	run(2, func(world *mpi.Comm) error {
		push := float64(world.Rank() + 1)
		particles := []particle{{"argon", [3]float64{push, 0, 0}}, {"neon", [3]float64{0, 0, -push}}}
		forces := mpi.Field[float64](particles, func(p *particle) *[3]float64 { return &p.Force })
		err := forces.Allreduce(world, mpi.Sum)
		if world.Rank() == 0 {
			fmt.Println(particles)
		}
		return err
	})
	// Output: [{argon [3 0 0]} {neon [0 0 -3]}]
}

// A matrix whose rows were allocated one by one needs no flattening.
func ExampleRows() {
	run(3, func(world *mpi.Comm) error {
		matrix := [][]int{{1, 0}, {0, world.Rank()}}
		err := mpi.Rows(matrix).Reduce(world, mpi.Sum, 0)
		if world.Rank() == 0 {
			fmt.Println(matrix)
		}
		return err
	})
	// Output: [[3 0] [0 3]]
}

// A column of a matrix arrives as a plain slice.
func ExampleStrided() {
	run(2, func(world *mpi.Comm) error {
		if world.Rank() == 0 {
			matrix := []int{
				1, 2, 3,
				4, 5, 6,
			}
			return mpi.Strided(matrix[1:], 2, 1, 3).Send(world, 1, 0)
		}
		column, _, err := mpi.RecvSlice[int](world, 0, 0)
		fmt.Println(column)
		return err
	})
	// Output: [2 5]
}

// Each rank of a mesh sends the cells that its neighbour needs, and receives the
// neighbour's into its ghost cells, with no buffer in between.
func ExampleIndexed() {
	run(2, func(world *mpi.Comm) error {
		cells := []int{10, 11, 12, 13, 0, 0}
		if world.Rank() == 1 {
			cells = []int{20, 21, 22, 23, 0, 0}
		}
		border, ghosts := mpi.Indexed(cells, []int{3, 0}), mpi.Indexed(cells, []int{5, 4})
		neighbour := 1 - world.Rank()
		err := mpi.WaitAll(ghosts.Irecv(world, neighbour, 0), border.Isend(world, neighbour, 0))
		if world.Rank() == 0 {
			fmt.Println(cells)
		}
		return err
	})
	// Output: [10 11 12 13 20 23]
}

// Four numbers arrive in the middle of a 4×4 grid, and leave its border alone.
func ExampleSubarray() {
	run(2, func(world *mpi.Comm) error {
		if world.Rank() == 0 {
			return mpi.Send(world, []int{1, 2, 3, 4}, 1, 0)
		}
		grid := make([]int, 4*4)
		_, err := mpi.Subarray(grid, []int{4, 4}, []int{1, 1}, []int{2, 2}).Recv(world, 0, 0)
		for row := range 4 {
			fmt.Println(grid[4*row:][:4])
		}
		return err
	})
	// Output:
	// [0 0 0 0]
	// [0 1 2 0]
	// [0 3 4 0]
	// [0 0 0 0]
}

// Sum adds numbers, so vectors are passed as the numbers that they are made of.
func ExampleFlat() {
	run(2, func(world *mpi.Comm) error {
		velocities := [][3]float64{{1, 2, 3}, {4, 5, 6}}
		numbers := mpi.Flat[float64](velocities)
		err := mpi.Allreduce(world, numbers, numbers, mpi.Sum)
		if world.Rank() == 0 {
			fmt.Println(velocities)
		}
		return err
	})
	// Output: [[2 4 6] [8 10 12]]
}
