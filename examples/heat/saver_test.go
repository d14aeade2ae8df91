package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// endsAfter is a context that ends once it has been asked so many times, which is once in each step.
type endsAfter struct {
	context.Context
	steps int
}

func (c *endsAfter) Err() error {
	if c.steps--; c.steps < 0 {
		return context.Canceled
	}
	return nil
}

// stopAfter runs heat, whose last rank alone is asked to stop after so many steps. It returns the notes.
func stopAfter(t *testing.T, steps, ranks int, opts options) string {
	t.Helper()
	var notes strings.Builder
	err := mpi.Run(t.Context(), ranks, func(world *mpi.Comm) error {
		ctx := t.Context()
		if world.Rank() == ranks-1 {
			ctx = &endsAfter{ctx, steps}
		}
		if err := run(ctx, world, io.Discard, &notes, opts); !errors.Is(err, errStopped) {
			return errors.Join(errors.New("this rank did not stop"), err)
		}
		return nil
	}, mpi.Strict())
	if err != nil {
		t.Fatalf("%d ranks: %v", ranks, err)
	}
	return notes.String()
}

func saving(t *testing.T, cells, steps int) options {
	return options{cells: cells, steps: steps, checkpoint: filepath.Join(t.TempDir(), "heat.npz"), interval: time.Hour}
}

func contents(t *testing.T, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestResumesWithTheSameBitsOnOtherRanks(t *testing.T) {
	whole, broken := saving(t, 5, 30), saving(t, 5, 30)
	want := heat(t, 1, whole)

	notes := stopAfter(t, 7, 3, broken) + stopAfter(t, 4, 8, broken) + stopAfter(t, 0, 1, broken) + stopAfter(t, 1, 7, broken)
	const wantNotes = "saved and stopped at step 7 of 30\n" +
		"resuming at step 7 of 30\nsaved and stopped at step 11 of 30\n" +
		"resuming at step 11 of 30\nsaved and stopped at step 11 of 30\n" +
		"resuming at step 11 of 30\nsaved and stopped at step 12 of 30\n"
	if notes = strings.ReplaceAll(notes, "heat: "+broken.checkpoint+": ", ""); notes != wantNotes {
		t.Errorf("the notes are\n%swant\n%s", notes, wantNotes)
	}
	for range 2 { // the second time, the run is over already
		if got := heat(t, 2, broken); got == "" || !strings.HasSuffix(want, got) {
			t.Errorf("the resumed run prints\n%sbut an unbroken one prints\n%s", got, want)
		}
	}
	if !bytes.Equal(contents(t, broken.checkpoint), contents(t, whole.checkpoint)) {
		t.Error("the last checkpoint differs from an unbroken run's")
	}
}

// failAfter is an output that takes so many reports.
type failAfter struct{ reports int }

func (w *failAfter) Write(p []byte) (int, error) {
	if w.reports--; w.reports < 0 {
		return 0, io.ErrClosedPipe
	}
	return len(p), nil
}

func TestSavesAtTheInterval(t *testing.T) {
	opts := saving(t, 2, 3)
	for _, test := range []struct {
		interval time.Duration
		want     string
	}{{time.Hour, "stopped at step 0 of"}, {0, "stopped at step 2 of"}} {
		opts.interval = test.interval
		// The last report fails, so the run does not come to its last save.
		err := mpi.Run(t.Context(), 2, func(world *mpi.Comm) error { return run(t.Context(), world, &failAfter{1}, io.Discard, opts) })
		if notes := stopAfter(t, 0, 1, opts); !errors.Is(err, io.ErrClosedPipe) || !strings.Contains(notes, test.want) {
			t.Errorf("-interval %v: error %v, and then the notes %q, want %q", test.interval, err, notes, test.want)
		}
	}
}

func TestRefusesAnotherRunsCheckpoint(t *testing.T) {
	first := saving(t, 4, 5)
	heat(t, 2, first)
	text := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(text, []byte("no checkpoint"), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, opts := range map[string]options{
		"not from a run of heat with -cells 5": {cells: 5, steps: 5, checkpoint: first.checkpoint},
		"is at step 5, but -steps is 4":        {cells: 4, steps: 4, checkpoint: first.checkpoint},
		text:                                   {cells: 4, steps: 5, checkpoint: text},
	} {
		before := contents(t, opts.checkpoint)
		err := mpi.Run(t.Context(), 3, func(world *mpi.Comm) error { return run(t.Context(), world, io.Discard, io.Discard, opts) })
		if err == nil || !strings.Contains(err.Error(), want) || !bytes.Equal(contents(t, opts.checkpoint), before) {
			t.Errorf("got error %v, want %q and the file unchanged", err, want)
		}
	}
}
