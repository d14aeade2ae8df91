// Minimum finds the least of N numbers that rank 0 makes, in three ways. N need
// not divide evenly among the ranks, and may be smaller than their number.
//
//	TUTTI_RANKS=4 go run ./examples/minimum -n 1001
package main

import (
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

const (
	root       = 0
	maxNumbers = 1 << 28

	// none is the least of no numbers: it loses to any other.
	none = math.MaxInt
)

func main() {
	n := flag.Int("n", 1001, fmt.Sprintf("how many numbers to make, from 1 to %d", maxNumbers))
	flag.Parse()
	mpi.Main(func(world *mpi.Comm) error { return run(world, os.Stdout, *n) })
}

func run(world *mpi.Comm, out io.Writer, n int) error {
	if n < 1 || n > maxNumbers {
		return fmt.Errorf("-n is %d, want 1 to %d", n, maxNumbers)
	}
	var numbers []int // on the root only
	if world.Rank() == root {
		numbers = randomNumbers(n)
	}

	sent, err := bySendAndRecv(world, numbers, n)
	if err != nil {
		return err
	}
	reduced, err := byScatterAndReduce(world, numbers, n)
	if err != nil {
		return err
	}
	located, err := byMinLoc(world, numbers, n)
	if err != nil || world.Rank() != root {
		return err
	}
	_, err = fmt.Fprintf(out, "Send and Recv:       %d\nScatter and Reduce:  %d\nScatterv and MinLoc: %d at index %d\n",
		sent, reduced, located.Value, located.Index)
	return err
}

// bySendAndRecv has the root hand out the shares and collect the answers itself.
func bySendAndRecv(world *mpi.Comm, numbers []int, n int) (int, error) {
	const shareTag, answerTag = 1, 2
	shares := mpi.Divide(n, world.Size())

	if world.Rank() != root {
		share := make([]int, shares.Counts[world.Rank()])
		if _, err := mpi.Recv(world, share, root, shareTag); err != nil {
			return 0, err
		}
		return 0, mpi.Send(world, []int{least(share)}, root, answerTag)
	}

	for rank := 1; rank < world.Size(); rank++ {
		lo, hi := shares.Range(rank)
		if err := mpi.Send(world, numbers[lo:hi], rank, shareTag); err != nil {
			return 0, err
		}
	}
	answers := make([]int, world.Size())
	answers[root] = least(numbers[:shares.Counts[root]])
	for rank := 1; rank < world.Size(); rank++ {
		if _, err := mpi.Recv(world, answers[rank:rank+1], rank, answerTag); err != nil {
			return 0, err
		}
	}
	return least(answers), nil
}

// byScatterAndReduce does the same in two calls. Scatter needs equal shares, so
// the root pads the numbers.
func byScatterAndReduce(world *mpi.Comm, numbers []int, n int) (int, error) {
	share := make([]int, (n+world.Size()-1)/world.Size())
	if world.Rank() == root {
		padding := slices.Repeat([]int{none}, len(share)*world.Size()-n)
		numbers = slices.Concat(numbers, padding)
	}
	if err := mpi.Scatter(world, share, numbers, root); err != nil {
		return 0, err
	}
	return mpi.ReduceValue(world, least(share), mpi.Min, root)
}

// byMinLoc also finds where the least number first occurs. Scatterv takes
// unequal shares as they are.
func byMinLoc(world *mpi.Comm, numbers []int, n int) (mpi.Loc[int], error) {
	shares := mpi.Divide(n, world.Size())
	lo, hi := shares.Range(world.Rank())
	share := make([]int, hi-lo)
	if err := mpi.Scatterv(world, share, numbers, shares, root); err != nil {
		return mpi.Loc[int]{}, err
	}
	best := mpi.Loc[int]{Value: least(share), Index: n}
	if len(share) > 0 {
		best.Index = lo + slices.Index(share, best.Value)
	}
	return mpi.ReduceValue(world, best, mpi.MinLoc, root)
}

func least(numbers []int) int {
	if len(numbers) == 0 {
		return none
	}
	return slices.Min(numbers)
}

// randomNumbers gives the same numbers on every run.
func randomNumbers(n int) []int {
	random := rand.New(rand.NewPCG(1, 2))
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = random.IntN(1_000_000)
	}
	return numbers
}
