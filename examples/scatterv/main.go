// Scatterv deals the letters a to i out in unequal blocks: in order, in reverse,
// and from a buffer with gaps between the blocks.
//
//	TUTTI_RANKS=4 go run ./examples/scatterv
package main

import (
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

const (
	root    = 0
	letters = "abcdefghi"
)

func main() {
	mpi.Main(func(world *mpi.Comm) error { return run(world, os.Stdout) })
}

func run(world *mpi.Comm, out io.Writer) error {
	// Divide puts the longer blocks first. Here they come last: 2, 2, 2, 3 on four ranks.
	counts := mpi.Divide(len(letters), world.Size()).Counts
	slices.Reverse(counts)

	// Without displacements, the blocks follow one another in rank order.
	forward := mpi.Blocks{Counts: counts}
	if err := deal(world, out, "forward", letters, forward); err != nil {
		return err
	}

	// With them, blocks may lie in any order: 7, 5, 3, 0.
	reverse := mpi.Blocks{Counts: counts}
	for rank := range counts {
		_, hi := forward.Range(rank)
		reverse.Displs = append(reverse.Displs, len(letters)-hi)
	}
	if err := deal(world, out, "reverse", letters, reverse); err != nil {
		return err
	}

	// They need not cover the buffer: 0, 3, 6, 9 skips the dots of "ab.cd.ef.ghi.".
	gaps := mpi.Blocks{Counts: counts}
	dotted := ""
	for rank := range counts {
		lo, hi := forward.Range(rank)
		gaps.Displs = append(gaps.Displs, len(dotted))
		dotted += letters[lo:hi] + "."
	}
	return deal(world, out, "gaps", dotted, gaps)
}

// deal scatters the root's text, and has the root print what each rank got.
func deal(world *mpi.Comm, out io.Writer, name, text string, blocks mpi.Blocks) error {
	var all []byte // on the root only
	if world.Rank() == root {
		all = []byte(text)
	}
	mine := make([]byte, blocks.Counts[world.Rank()])
	if err := mpi.Scatterv(world, mine, all, blocks, root); err != nil {
		return err
	}

	hands, err := mpi.GatherSlices(world, mine, root)
	if err != nil || world.Rank() != root {
		return err
	}
	_, err = fmt.Fprintf(out, "%-7s %s -> %q\n", name, text, hands)
	return err
}
