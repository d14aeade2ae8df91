package checkpoint

import (
	"errors"
	"fmt"
	"io/fs"
)

// The troubles with a file's contents. Neither ends the job.
var (
	ErrFormat = errors.New("checkpoint: not a whole NumPy file")      // cut short, a wrong checksum, another format
	ErrShape  = errors.New("checkpoint: the file holds other arrays") // one is missing, or has another shape or type
)

// A trouble is an error with the file or its contents, on the rank that met it.
type trouble struct {
	kind  error  // ErrFormat, ErrShape, fs.ErrNotExist for a file that is not in its folder, or nil
	array string // empty if it concerns none, or that of an .npy
	cause error
}

func (t *trouble) Error() string { return t.cause.Error() }

// unreadable is the trouble of a read that failed. Unless the system reports it, the file is at fault.
func unreadable(array string, cause error) error {
	if cause == nil {
		return nil
	}
	if _, ofSystem := errors.AsType[*fs.PathError](cause); ofSystem {
		return &trouble{nil, array, cause}
	}
	return &trouble{ErrFormat, array, cause}
}

// unwritable is the trouble of a write that failed.
func unwritable(array string, cause error) error {
	if cause == nil {
		return nil
	}
	return &trouble{nil, array, cause}
}

// agree gives every rank the error of the lowest rank that has one.
func (o *operation) agree(own error) error {
	return o.Agree(o.explain(own), ErrFormat, ErrShape, fs.ErrNotExist, fs.ErrPermission)
}

// explain words a trouble or an error of the system for the user.
func (o *operation) explain(err error) error {
	if err == nil {
		return nil
	}
	t, ok := errors.AsType[*trouble](err)
	if !ok {
		t = &trouble{cause: err}
	}
	place, cause := o.file, t.cause
	if t.array != "" {
		place += fmt.Sprintf(", array %q", t.array)
	}
	if o.Rank() != root {
		place += fmt.Sprintf(", on rank %d", o.Rank())
	}
	if path, ok := errors.AsType[*fs.PathError](cause); ok && path.Path == o.file {
		cause = path.Err
	}
	switch {
	case errors.Is(t.kind, ErrFormat) || errors.Is(t.kind, ErrShape):
		return fmt.Errorf("%w: %s: %w", t.kind, place, cause)
	case t.kind == nil && errors.Is(cause, fs.ErrNotExist):
		// A program takes that for its first run, and must not start afresh because a disk is not mounted.
		cause = errors.New(cause.Error())
	}
	return fmt.Errorf("checkpoint: cannot %s %s: %w", o.verb, place, cause)
}
