// Compare times Tutti beside Open MPI and MPICH, and prints a Markdown table.
// Run it on an idle Linux machine that has gcc and micromamba:
//
//	go run -C bench/compare . pair
//
// A ratio is the faster C library's time over Tutti's, so above 1 Tutti wins.
// Each time is the best of the rounds, because a virtual machine's cores drift
// nearer and farther between runs.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"
)

const allRows = "pingpong,barrier,bcast,reduce,allreduce,scatter,scatterv,gather,allgather,alltoall,forces"

// A scenario is what to time, and on whom.
type scenario struct {
	ranks     int
	rows      string
	sizes     []string // in bytes
	libraries []string
	modes     []string
	tcp       bool
}

func scenarios() map[string]scenario {
	sizes := []string{"8", "1024", "65536", "1048576", "16777216"}
	both, modes := []string{"openmpi", "mpich"}, []string{"goroutines", "processes"}
	return map[string]scenario{
		"pair": {2, allRows, sizes, both, modes, false},
		// MPICH takes 20 ms a call when ranks outnumber cores.
		"crowd": {8, allRows, sizes[:4], both[:1], modes, false},
		"tcp":   {2, allRows, sizes, both[:1], modes[1:], true},
		"c":     {2, allRows, sizes, both, []string{"c"}, false},
	}
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

func run() error {
	rounds := flag.Int("rounds", 12, "how often to time each program")
	ranks := flag.Int("ranks", 0, "the number of ranks, if not the scenario's")
	rows := flag.String("rows", allRows, "the calls to time")
	sizes := flag.String("sizes", "", "the sizes in bytes, with commas, if not the scenario's")
	picture := flag.String("plot", "", "draw the ratios against size in this SVG `file`")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: compare [flags] pair|crowd|tcp|c")
		flag.PrintDefaults()
	}
	flag.Parse()
	s, known := scenarios()[flag.Arg(0)]
	if !known || flag.NArg() != 1 || *rounds < 1 {
		flag.Usage()
		return errors.New("name one scenario, after the flags, and at least one round")
	}
	s.rows = *rows
	if *ranks > 0 {
		s.ranks = *ranks
	}
	if *sizes != "" {
		s.sizes = strings.Split(*sizes, ",")
	}
	for _, size := range s.sizes {
		if n, err := strconv.Atoi(size); err != nil || n < 1 {
			return fmt.Errorf("the size %q is not a number of bytes", size)
		}
	}

	results, err := s.measure(*rounds)
	if err != nil {
		return err
	}
	results.print(os.Stdout)
	if *picture != "" {
		return results.plot(*picture)
	}
	return nil
}
