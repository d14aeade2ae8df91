// Lbm simulates a flow in two dimensions by the lattice-Boltzmann method (D2Q9,
// BGK). Each rank advances a strip of rows, and exchanges the strip's edges with
// its neighbours while it computes the interior. The result is the same, bit for
// bit, on any number of ranks.
//
//	TUTTI_RANKS=4 go run ./examples/lbm [-steps N] [-drive column|row] [-png FILE]
//		[-checkpoint FILE [-interval TIME]] [PARAMS OBSTACLES]
//
// PARAMS holds nx, ny, steps, Reynolds length, density, accel and omega.
// OBSTACLES holds a line "x y 1" for each blocked cell. Any white space
// separates. A grid may have up to 2^26 cells, and a line up to 1 MiB. With no
// files, the flow is 1,000 steps in a channel of 300×200 cells.
//
// With -checkpoint, it resumes from FILE if that is there, on any number of ranks.
// It saves to FILE at an interval, at the end, and on SIGTERM, after which it exits
// with status 143.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/term"

	"github.com/tutti-mpi/tutti/mpi"
)

const root = 0

type options struct {
	steps             *int // nil leaves it to the problem
	driveRow          bool
	picture           string
	checkpoint        string
	interval          time.Duration
	params, obstacles string
}

func main() {
	opts, err := parseArgs(os.Args[1:], os.Stderr)
	if errors.Is(err, flag.ErrHelp) {
		return
	} else if err != nil {
		os.Exit(2)
	}
	terminal := io.Discard
	if term.IsTerminal(int(os.Stderr.Fd())) {
		terminal = os.Stderr
	}
	ctx := context.Background()
	if opts.checkpoint != "" {
		ctx, _ = signal.NotifyContext(ctx, syscall.SIGTERM) // for as long as the process runs
	}
	var stopped atomic.Bool
	mpi.Main(func(world *mpi.Comm) error {
		err := run(ctx, world, opts, os.Stdout, os.Stderr, terminal)
		if errors.Is(err, errStopped) {
			stopped.Store(true)
			return nil
		}
		return err
	})
	if stopped.Load() {
		os.Exit(128 + int(syscall.SIGTERM)) // so that no script takes the run for finished
	}
}

// parseArgs explains a mistake on stderr, as package flag does.
func parseArgs(args []string, stderr io.Writer) (options, error) {
	opts := options{interval: time.Minute}
	flags := flag.NewFlagSet("lbm", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		_, _ = fmt.Fprintln(stderr, "usage: lbm [-steps N] [-drive column|row] [-png FILE] [-checkpoint FILE [-interval TIME]] [PARAMS OBSTACLES]")
		flags.PrintDefaults()
	}
	flags.Func("steps", "take `N` steps (default: as PARAMS says, or 1000)", func(text string) error {
		n, err := strconv.Atoi(text)
		if err != nil || n < 0 {
			return errors.New("want a whole number, 0 or more")
		}
		opts.steps = &n
		return nil
	})
	flags.Func("drive", "push the flow east in column 0 or in row ny-2: `column|row` (default column)", func(text string) error {
		if text != "column" && text != "row" {
			return errors.New("want column or row")
		}
		opts.driveRow = text == "row"
		return nil
	})
	flags.StringVar(&opts.picture, "png", "", "draw the speed in `FILE`, which is new or an earlier picture of lbm's")
	flags.StringVar(&opts.checkpoint, "checkpoint", "", "resume from `FILE` if it is there, and save to it at an interval, on SIGTERM and at the end")
	flags.Func("interval", "work for `TIME` between checkpoints (default 1m)", func(text string) (err error) {
		if opts.interval, err = time.ParseDuration(text); err != nil || opts.interval < 0 {
			return errors.New("want a time such as 30s")
		}
		return nil
	})
	if err := flags.Parse(args); err != nil {
		return opts, err
	}
	if n := flags.NArg(); n != 0 && n != 2 || slices.Contains(flags.Args(), "") {
		err := fmt.Errorf("want two files or none after the flags, got %q", flags.Args())
		_, _ = fmt.Fprintln(stderr, err)
		flags.Usage()
		return opts, err
	}
	opts.params, opts.obstacles = flags.Arg(0), flags.Arg(1)
	return opts, nil
}

// run leaves all reading and writing to the root, but for the checkpoint. It returns
// errStopped if it has saved that because ctx ended on some rank.
func run(ctx context.Context, world *mpi.Comm, opts options, out, warnings, terminal io.Writer) error {
	saver := &saver{file: opts.checkpoint, interval: opts.interval, notes: io.Discard}
	if world.Rank() != root {
		return simulate(ctx, world, &grid{}, saver, func(int) {})
	}
	g, err := load(opts)
	if err != nil {
		return err
	}
	if err := checkPicture(opts); err != nil {
		return err
	}
	if g.obstacles() == 0 {
		_, _ = fmt.Fprintf(warnings, "lbm: warning: %s is empty, so nothing is blocked\n", opts.obstacles)
	}
	bar := newProgress(terminal, g.steps)
	saver.notes = warnings
	err = simulate(ctx, world, g, saver, bar.show)
	bar.erase()
	if errors.Is(err, errStopped) {
		saver.note("saved and stopped", g.steps)
	}
	if err != nil {
		return err
	}

	mean := g.meanSpeed()
	if math.IsNaN(mean) || math.IsInf(mean, 0) {
		return errors.New("the flow became unstable: lower accel or omega")
	}
	// The figures come first, so that a picture that cannot be saved does not lose them.
	_, err = fmt.Fprintf(out, "%d×%d cells, %d blocked, %d steps\nReynolds number: %.5e\nmean speed: %.5e\n",
		g.nx, g.ny, g.obstacles(), g.steps, g.reynolds(mean), mean)
	if err != nil || opts.picture == "" {
		return err
	}
	return savePicture(opts.picture, g)
}
