package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"time"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

var errStopped = errors.New("stopped before the last step")

// A saver keeps the strips in a checkpoint. Without a file, it does nothing.
type saver struct {
	file     string
	interval time.Duration
	notes    io.Writer
	step     int       // the one that the file is at
	since    time.Time // when the interval began
}

// state is the flow and the problem that it belongs to.
func (s *strip) state() []checkpoint.Array {
	rows := mpi.Box{Shape: []int{s.ny, s.nx}, Start: []int{s.first, 0}, Size: []int{s.rows, s.nx}}
	withHalos := rows
	withHalos.Ghosts = []int{1, 0}
	return []checkpoint.Array{
		checkpoint.Value("params", &s.params), checkpoint.Grid("blocked", &s.blocked, rows),
		checkpoint.Value("step", &s.step), checkpoint.Grid("cells", &s.cells, withHalos),
	}
}

// resume loads the checkpoint, if there is one. It must be of the same problem, though
// that may now have more steps.
func (v *saver) resume(c *mpi.Comm, s *strip) error {
	if v.file == "" {
		return nil
	}
	asked, blocked := s.params, slices.Clone(s.blocked)
	err := checkpoint.Load(c, v.file, s.state()...)
	s.steps, v.step, v.since = asked.steps, s.step, time.Now()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case errors.Is(err, checkpoint.ErrShape):
		return fmt.Errorf("%s is not from a run of lbm on %d×%d cells: %w", v.file, asked.nx, asked.ny, err)
	case err != nil:
		return err
	case s.params != asked:
		return fmt.Errorf("%s is from a run with other parameters:\nit has   %+v,\nthis has %+v", v.file, s.params, asked)
	case s.step < 0 || s.step > s.steps:
		return fmt.Errorf("%s is at step %d, but this run has %d steps", v.file, s.step, s.steps)
	}
	// Each rank sees only its own rows, and none may go on if another's differ.
	if same, err := mpi.AllreduceValue(c, slices.Equal(s.blocked, blocked), mpi.LogicalAnd); err != nil {
		return err
	} else if !same {
		return fmt.Errorf("%s is from a run with other obstacles", v.file)
	}
	v.note("resuming", s.steps)
	return nil
}

// saveIfDue saves after the interval, and once ctx has ended, when it also returns errStopped.
func (v *saver) saveIfDue(ctx context.Context, c *mpi.Comm, s *strip) error {
	if v.file == "" {
		return nil
	}
	// Clocks differ, and a signal reaches ranks at different steps. So all do what any one wants.
	due := []bool{time.Since(v.since) >= v.interval, ctx.Err() != nil}
	err := mpi.Allreduce(c, due, due, mpi.LogicalOr)
	overdue, stop := due[0], due[1]
	if err == nil && (overdue || stop) {
		err = v.save(c, s)
	}
	if err == nil && stop {
		return errStopped
	}
	return err
}

func (v *saver) save(c *mpi.Comm, s *strip) error {
	if v.file == "" {
		return nil
	}
	err := checkpoint.Save(c, v.file, s.state()...)
	v.step, v.since = s.step, time.Now()
	return err
}

func (v *saver) note(what string, steps int) {
	_, _ = fmt.Fprintf(v.notes, "lbm: %s: %s at step %d of %d\n", v.file, what, v.step, steps)
}
