// Saver saves and loads state.npz, for the tests of checkpoints. Its arguments are taken in turn:
//
//	save=N   saves step N
//	load     loads the file, checks it, and prints its step
//	forever  saves one step after another, and prints each when it is saved
//	io       prints the ranks that have read a MiB or more by system calls, and those that have written as much
//
// Each rank prints an error of package checkpoint, and goes on.
package main

import (
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

const (
	file    = "state.npz"
	columns = 1 << 17 // a row is a MiB
)

var (
	rows    = flag.Int("mib", 4, "the size of the array")
	folders = flag.String("folders", ".", "the ranks' working folders in turn, with commas between them")
)

// A state is a step, and an array in which each element depends on its place and on that step.
type state struct {
	*mpi.Comm
	step int64
	box  mpi.Box
	u    []int64
}

func main() {
	flag.Parse()
	mpi.Main(func(world *mpi.Comm) error {
		all := strings.Split(*folders, ",")
		if err := os.Chdir(all[world.Rank()%len(all)]); err != nil {
			return err
		}
		grid, err := world.Cart([]int{1, 0}, nil)
		if err != nil {
			return err
		}
		s := &state{Comm: world, box: grid.Divide([]int{*rows, columns})}
		s.u = make([]int64, s.box.Len())
		for _, word := range flag.Args() {
			if err := s.do(word); err != nil {
				fmt.Println(err)
			}
		}
		return nil
	})
}

func (s *state) do(word string) (err error) {
	switch command, argument, _ := strings.Cut(word, "="); command {
	case "save":
		if s.step, err = strconv.ParseInt(argument, 10, 64); err != nil {
			return err
		}
		return s.save()
	case "load":
		return s.load()
	case "forever":
		for s.step++; s.save() == nil; s.step++ {
			s.print("saved", s.step)
		}
		return nil
	case "io":
		return s.printIO()
	}
	return fmt.Errorf("unknown command %q", word)
}

func (s *state) arrays() []checkpoint.Array {
	return []checkpoint.Array{checkpoint.Value("step", &s.step), checkpoint.Grid("u", &s.u, s.box)}
}

func (s *state) element(i int) int64 {
	return s.step<<32 + int64(i/s.box.Size[1]*columns+s.box.Start[1]+i%s.box.Size[1])
}

func (s *state) save() error {
	for i := range s.u {
		s.u[i] = s.element(i)
	}
	return checkpoint.Save(s.Comm, file, s.arrays()...)
}

func (s *state) load() error {
	if err := checkpoint.Load(s.Comm, file, s.arrays()...); err != nil {
		return err
	}
	for i, v := range s.u {
		if v != s.element(i) {
			return fmt.Errorf("element %d of rank %d is %#x at step %d", i, s.Rank(), v, s.step)
		}
	}
	s.print("loaded", s.step)
	return nil
}

func (s *state) print(what string, step int64) {
	if s.Rank() == 0 {
		fmt.Println(what, step)
	}
}

func (s *state) printIO() error {
	counts, err := os.ReadFile("/proc/self/io")
	if err != nil {
		return err
	}
	var own [2]int64
	if _, err := fmt.Sscanf(string(counts), "rchar: %d\nwchar: %d", &own[0], &own[1]); err != nil {
		return err
	}
	all, err := mpi.AllgatherValue(s.Comm, own)
	var busy [2][]int
	for rank, bytes := range all {
		for i := range bytes {
			if bytes[i] >= 1<<20 {
				busy[i] = append(busy[i], rank)
			}
		}
	}
	if s.Rank() == 0 {
		fmt.Println("readers", busy[0], "writers", busy[1])
	}
	return err
}
