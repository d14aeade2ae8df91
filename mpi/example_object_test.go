package mpi_test

import (
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/tutti-mpi/tutti/mpi"
)

// Strings, maps and nested slices travel as objects.
func ExampleSendObject() {
	type settings struct {
		Name   string
		Limits map[string]float64
	}
	run(2, func(world *mpi.Comm) error {
		if world.Rank() == 0 {
			return mpi.SendObject(world, settings{"dam break", map[string]float64{"time": 2.5}}, 1, 0)
		}
		got, _, err := mpi.RecvObject[settings](world, 0, 0)
		fmt.Printf("%+v\n", got)
		return err
	})
	// Output: {Name:dam break Limits:map[time:2.5]}
}

func ExampleIsendObject() {
	run(2, func(world *mpi.Comm) error {
		other, names := 1-world.Rank(), []string{"rank", fmt.Sprint(world.Rank())}
		sending := mpi.IsendObject(world, names, other, 0)
		clear(names) // they have been encoded
		got, _, err := mpi.RecvObject[[]string](world, other, 0)
		if err != nil {
			return err
		}
		if world.Rank() == 0 {
			fmt.Println(got)
		}
		return mpi.WaitAll(sending)
	})
	// Output: [rank 1]
}

func ExampleScatterObjects() {
	run(2, func(world *mpi.Comm) error {
		var files [][]string // only the root's are read
		if world.Rank() == 0 {
			files = [][]string{{"a.csv"}, {"b.csv", "c.csv"}}
		}
		mine, err := mpi.ScatterObjects(world, files, 0)
		fmt.Println("rank", world.Rank(), "reads", mine)
		return err
	})
	// Unordered output:
	// rank 0 reads [a.csv]
	// rank 1 reads [b.csv c.csv]
}

func ExampleAllgatherObjects() {
	run(3, func(world *mpi.Comm) error {
		all, err := mpi.AllgatherObjects(world, strings.Repeat("*", 1+world.Rank()))
		if world.Rank() == 2 {
			fmt.Println(all)
		}
		return err
	})
	// Output: [* ** ***]
}

// A shuffle takes all records with one key to one rank.
func ExampleAlltoallObjects() {
	type sale struct {
		City   string
		Amount int
	}
	run(2, func(world *mpi.Comm) error {
		mine := [][]sale{{{"Oslo", 1}, {"Lima", 2}}, {{"Lima", 10}, {"Rome", 20}, {"Oslo", 30}}}[world.Rank()]
		out := make([][]sale, world.Size())
		for _, s := range mine {
			// The hash must be the same in every process, which that of hash/maphash is not.
			owner := crc32.ChecksumIEEE([]byte(s.City)) % uint32(world.Size())
			out[owner] = append(out[owner], s)
		}
		in, err := mpi.AlltoallObjects(world, out)
		totals := map[string]int{}
		for _, sales := range in {
			for _, s := range sales {
				totals[s.City] += s.Amount
			}
		}
		for city, total := range totals {
			fmt.Println(city, total)
		}
		return err
	})
	// Unordered output:
	// Lima 12
	// Oslo 31
	// Rome 20
}

func ExampleAllreduceObject() {
	run(3, func(world *mpi.Comm) error {
		counts := map[string]int{}
		for word := range strings.FieldsSeq([]string{"to be", "or not", "to be"}[world.Rank()]) {
			counts[word]++
		}
		total, err := mpi.AllreduceObject(world, counts, func(a, b map[string]int) map[string]int {
			for word, n := range b {
				a[word] += n // a is a copy
			}
			return a
		})
		if world.Rank() == 0 {
			fmt.Println(total)
		}
		return err
	})
	// Output: map[be:2 not:1 or:1 to:2]
}
