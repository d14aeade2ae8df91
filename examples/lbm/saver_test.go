package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// resumed advances a copy of g from the checkpoint in file, and asks the root alone to stop
// after the given step. It returns the step that the root has saved last.
func resumed(t *testing.T, ranks int, g *grid, file string, interval time.Duration, stopAfter int) (result *grid, saved int) {
	t.Helper()
	result = &grid{params: g.params, cells: slices.Clone(g.cells), blocked: g.blocked}
	err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		v, own, done := &saver{file: file, interval: interval, notes: io.Discard}, &grid{}, func(int) {}
		if world.Rank() == root {
			own, done = result, func(step int) {
				if interval == 0 && v.step != step-1 {
					t.Errorf("step %d follows a checkpoint at step %d, want one at each step", step, v.step)
				}
				if step == stopAfter {
					stop()
				}
			}
			defer func() { saved = v.step }()
		}
		if err := simulate(ctx, world, own, v, done); !errors.Is(err, errStopped) {
			return err
		}
		return nil
	}, mpi.Strict())
	if err != nil {
		t.Fatalf("%+v on %d ranks: %v", g.params, ranks, err)
	}
	return result, saved
}

func TestResumesWithTheSameBitsOnOtherRanks(t *testing.T) {
	for _, g := range rubble() {
		file := filepath.Join(t.TempDir(), "lbm.npz")
		for _, run := range []struct {
			ranks, stopAfter int
			interval         time.Duration
		}{{3, 5, time.Hour}, {1, 6, time.Hour}, {7, 8, 0}} {
			if _, saved := resumed(t, run.ranks, g, file, run.interval, run.stopAfter); saved != run.stopAfter {
				t.Errorf("%+v: %+v saves step %d", g.params, run, saved)
			}
		}
		// Other cells at the start show that the result comes from the checkpoint.
		still := newGrid(g.params)
		still.blocked = g.blocked
		if got, saved := resumed(t, 2, still, file, time.Hour, -1); saved != g.steps || !slices.Equal(got.cells, advanced(t, 1, g).cells) {
			t.Errorf("%+v: the resumed run ends at step %d, or with other cells than an unbroken one", g.params, saved)
		}
	}
}

func TestAFinishedRunCanBeTakenFurther(t *testing.T) {
	in, file := files(t, "9 6 20 10 0.1 0.005 1.85", "2 0 1"), filepath.Join(t.TempDir(), "lbm.npz")
	want, _, err := lbm(t, 1, in.params, in.obstacles)
	_, _, firstErr := lbm(t, 2, "-checkpoint", file, "-steps", "7", in.params, in.obstacles)
	got, notes, secondErr := lbm(t, 4, "-checkpoint", file, in.params, in.obstacles)
	if err := errors.Join(err, firstErr, secondErr); err != nil || got != want || !strings.Contains(notes, "resuming at step 7 of 20") {
		t.Errorf("error %v, the notes %q and the output\n%swant\n%s", err, notes, got, want)
	}
}

func TestRefusesAnotherRunsCheckpoint(t *testing.T) {
	const params, obstacles = "9 6 5 10 0.1 0.005 1.85", "2 5 1"
	same, file := files(t, params, obstacles), filepath.Join(t.TempDir(), "lbm.npz")
	if _, _, err := lbm(t, 2, "-checkpoint", file, same.params, same.obstacles); err != nil {
		t.Fatal(err)
	}
	before, _ := os.ReadFile(file)
	for _, test := range []struct {
		in          options
		flags, want string
	}{
		{files(t, "6 9 5 10 0.1 0.005 1.85", obstacles), "", "not from a run of lbm on 6×9 cells"},
		{files(t, "9 6 5 10 0.1 0.005 1.8", obstacles), "", "other parameters"},
		{files(t, params, "3 5 1"), "", "other obstacles"},
		{same, "-drive row", "other parameters"},
		{same, "-steps 4", "is at step 5, but this run has 4 steps"},
	} {
		_, _, err := lbm(t, 3, append(strings.Fields(test.flags), "-checkpoint", file, test.in.params, test.in.obstacles)...)
		if after, _ := os.ReadFile(file); err == nil || !strings.Contains(err.Error(), test.want) || !slices.Equal(after, before) {
			t.Errorf("got error %v, want %q and the file unchanged", err, test.want)
		}
	}
}

func TestThePictureIsNotTheCheckpoint(t *testing.T) {
	file := filepath.Join(t.TempDir(), "out")
	if _, _, err := lbm(t, 1, "-png", file, "-checkpoint", file); err == nil || !strings.Contains(err.Error(), "would overwrite the checkpoint") {
		t.Errorf("got error %v", err)
	}
}
