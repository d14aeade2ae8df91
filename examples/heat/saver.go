package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

var errStopped = errors.New("stopped before the last step")

// A saver keeps a field in the checkpoint, if the options name one.
type saver struct {
	options
	world *mpi.Comm
	field *field
	notes io.Writer
	saved time.Time
}

// state is all that the next step depends on. The one parameter, -cells, is the shape of u,
// so Load refuses the checkpoint of another problem.
func (s *saver) state() []checkpoint.Array {
	return []checkpoint.Array{checkpoint.Value("step", &s.field.step), checkpoint.Grid("u", &s.field.u, s.field.box)}
}

// resume loads the checkpoint, if there is one.
func (s *saver) resume() error {
	if s.checkpoint == "" {
		return nil
	}
	err := checkpoint.Load(s.world, s.checkpoint, s.state()...)
	s.saved = time.Now()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case errors.Is(err, checkpoint.ErrShape):
		return fmt.Errorf("%s is not from a run of heat with -cells %d: %w", s.checkpoint, s.cells, err)
	case err != nil:
		return err
	case s.field.step < 0 || s.field.step > s.steps:
		return fmt.Errorf("%s is at step %d, but -steps is %d", s.checkpoint, s.field.step, s.steps)
	}
	s.note("resuming")
	return nil
}

// saveIfDue saves at the last step, after the interval, and once ctx has ended, when it
// also returns errStopped.
func (s *saver) saveIfDue(ctx context.Context) error {
	if s.checkpoint == "" {
		return nil
	}
	if s.field.step == s.steps {
		return s.save()
	}
	// Clocks differ, and a signal reaches ranks at different steps. So all do what any one wants.
	due := []bool{time.Since(s.saved) >= s.interval, ctx.Err() != nil}
	if err := mpi.Allreduce(s.world, due, due, mpi.LogicalOr); err != nil {
		return err
	}
	overdue, stop := due[0], due[1]
	if !overdue && !stop {
		return nil
	}
	if err := s.save(); err != nil || !stop {
		return err
	}
	s.note("saved and stopped")
	return errStopped
}

func (s *saver) save() error {
	err := checkpoint.Save(s.world, s.checkpoint, s.state()...)
	s.saved = time.Now()
	return err
}

func (s *saver) note(what string) {
	if s.world.Rank() == root {
		_, _ = fmt.Fprintf(s.notes, "heat: %s: %s at step %d of %d\n", s.checkpoint, what, s.field.step, s.steps)
	}
}
