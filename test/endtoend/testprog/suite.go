//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance"
	"github.com/tutti-mpi/tutti/test/conformance/random"
)

// runPrograms runs the named programs, each on a communicator of its own, and
// has every rank say how many it passed.
func runPrograms(ctx context.Context, names []string) error {
	all := conformance.Programs()
	err := mpi.Join(ctx, func(world *mpi.Comm) error {
		for _, name := range names {
			p := find(name, all, random.Program, func(p conformance.Program) string { return p.Name })
			c, err := world.Dup()
			if err == nil {
				err = p.Body(c)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		return nil
	})
	if err == nil {
		fmt.Println("passed", len(names))
	}
	return err
}

// runMistake has every rank check the error that it gets from Join.
func runMistake(ctx context.Context, args []string) error {
	m := mistake(args[0])
	err := mpi.Join(ctx, m.Body)
	// Only the text of a program's own error reaches other processes.
	if own := m.Want.Error(); err != nil && !strings.HasPrefix(own, "mpi: ") && strings.Contains(err.Error(), own) {
		err = errors.Join(err, m.Want)
	}
	if err = m.Judge(err); err == nil {
		fmt.Println("explained")
	}
	return err
}

func runMistakeInMain(_ context.Context, args []string) error {
	mpi.Main(mistake(args[0]).Body)
	return nil
}

func mistake(name string) conformance.Mistake {
	return find(name, conformance.Mistakes(), random.Mistake, func(m conformance.Mistake) string { return m.Name })
}

func find[T any](name string, listed []T, drawn func(seed uint64) T, nameOf func(T) string) T {
	var seed uint64
	if _, err := fmt.Sscanf(name, "random-%d", &seed); err == nil {
		return drawn(seed)
	}
	i := slices.IndexFunc(listed, func(t T) bool { return nameOf(t) == name })
	if i < 0 {
		log.Fatalf("the suite has no %q", name)
	}
	return listed[i]
}
