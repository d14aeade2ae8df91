// Checkpoint times Save and Load of a grid of three axes, beside one process's plain write and
// read of as many bytes, and finds how much memory they take. It is for the ranks of one host:
//
//	go build -o /tmp/checkpoint ./bench/checkpoint
//	tutti run -n 8 /tmp/checkpoint -folder /scratch
//
// The grid is divided along all axes, and has ghosts. Each figure is the median of the rounds.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

var (
	folder    = flag.String("folder", os.TempDir(), "write the files in this `folder`")
	mebibytes = flag.Int("mib", 1024, "the size of the grid")
	rounds    = flag.Int("rounds", 5, "how often to time each call")
	plain     = flag.Bool("plain", true, "time the plain calls, which takes as much memory again")
)

const (
	mebibyte = 1 << 20
	side     = 512 // of a plane of float64, which so has 2 MiB
)

// A row is one of Tutti's calls, and the plain one that it is held against.
type row struct {
	name        string
	prepare     func(file string) error
	call        func(c *mpi.Comm, file string, arrays ...checkpoint.Array) error
	plainCall   func(file string, data []byte) error
	own, plains []float64 // seconds
}

func main() {
	flag.Parse()
	if *mebibytes < 2 || *mebibytes%2 != 0 || *rounds < 1 {
		fmt.Fprintln(os.Stderr, "checkpoint: -mib must be even and positive, and -rounds positive")
		os.Exit(2)
	}
	mpi.Main(measure)
}

func measure(world *mpi.Comm) error {
	grid, err := world.Cart([]int{0, 0, 0}, nil)
	if err != nil {
		return err
	}
	box := grid.Divide([]int{*mebibytes / 2, side, side}, 1)
	u := slices.Repeat([]float64{float64(world.Rank()) + 0.1}, box.Len())

	var data []byte
	var private string
	if world.Rank() == 0 {
		if private, err = os.MkdirTemp(*folder, "checkpoint"); err != nil {
			return err
		}
		defer os.RemoveAll(private)
		if *plain {
			data = slices.Repeat([]byte{1}, *mebibytes*mebibyte)
		}
	}
	if private, err = mpi.BcastObject(world, private, 0); err != nil {
		return err
	}
	file, plainFile := filepath.Join(private, "u.npz"), filepath.Join(private, "plain")

	rows := []*row{
		{name: "Save", prepare: os.RemoveAll, call: checkpoint.Save, plainCall: writeAndSync},
		{name: "Load, cached", prepare: func(string) error { return nil }, call: checkpoint.Load, plainCall: readInto},
	}
	if evict != nil {
		rows = append(rows, &row{name: "Load, from disk", prepare: evict, call: checkpoint.Load, plainCall: readInto})
	}
	if err := world.Barrier(); err != nil { // goroutine ranks fill their arrays in one process
		return err
	}
	before := peakMemory()
	for _, r := range rows {
		for range *rounds {
			if *plain {
				err := timed(world, &r.plains, func() error { return r.prepare(plainFile) }, onRank0(world, func() error { return r.plainCall(plainFile, data) }))
				if err != nil {
					return err
				}
			}
			err := timed(world, &r.own, func() error { return r.prepare(file) }, func() error { return r.call(world, file, checkpoint.Grid("u", &u, box)) })
			if err != nil {
				return err
			}
		}
	}
	growth, err := mpi.ReduceValue(world, peakMemory()-before, mpi.Max, 0)
	if err == nil && world.Rank() == 0 {
		report(grid, rows, growth)
	}
	return err
}

func onRank0(world *mpi.Comm, work func() error) func() error {
	if world.Rank() != 0 {
		return func() error { return nil }
	}
	return work
}

// timed has rank 0 prepare for a call, and adds the time that it takes there to the samples.
func timed(world *mpi.Comm, samples *[]float64, prepare, call func() error) error {
	if err := onRank0(world, prepare)(); err != nil {
		return err
	}
	if err := world.Barrier(); err != nil {
		return err
	}
	start := time.Now()
	err := call()
	*samples = append(*samples, time.Since(start).Seconds())
	return err
}

func report(grid *mpi.Cart, rows []*row, growth int) {
	speed := func(seconds []float64) float64 {
		return float64(*mebibytes) / slices.Sorted(slices.Values(seconds))[len(seconds)/2]
	}
	fmt.Printf("%d MiB on ranks %v\n%-16s %8s %8s %6s\n", *mebibytes, grid.Dims(), "MiB/s", "Tutti", "plain", "ratio")
	for _, r := range rows {
		if fmt.Printf("%-16s %8.0f", r.name, speed(r.own)); *plain {
			fmt.Printf(" %8.0f %6.2f", speed(r.plains), speed(r.own)/speed(r.plains))
		}
		fmt.Println()
	}
	if growth > 0 {
		fmt.Printf("The peak memory of a process grew by at most %.1f MiB.\n", float64(growth)/mebibyte)
	}
}
