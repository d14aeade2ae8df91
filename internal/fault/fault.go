// Package fault holds the kinds of error, which package mpi exports, and the
// error type that carries one with its explanation.
package fault

import (
	"errors"
	"fmt"
)

// The kinds of error. Package mpi documents them.
var (
	ErrArgument = errors.New("mpi: invalid argument")
	ErrCount    = errors.New("mpi: lengths do not agree")
	ErrType     = errors.New("mpi: wrong element type")
	ErrMismatch = errors.New("mpi: ranks make different calls")
	ErrDeadlock = errors.New("mpi: deadlock")
	ErrUsage    = errors.New("mpi: misuse")
	ErrRankLost = errors.New("mpi: rank lost")
	ErrAborted  = errors.New("mpi: job aborted")
)

// An Error is a finished explanation. Its text does not follow from its
// causes, which are there for errors.Is.
type Error struct {
	Text   string
	Causes []error
	// Status is what a process that ends over the error exits with, if not 1.
	Status int
}

func (e *Error) Error() string   { return e.Text }
func (e *Error) Unwrap() []error { return e.Causes }

// Status is the exit status for a job that failed with err.
func Status(err error) int {
	if known, ok := errors.AsType[*Error](err); ok && known.Status != 0 {
		return known.Status
	}
	return 1
}

// New is an error of the given kind, whose text goes on from the kind's own.
func New(kind error, format string, args ...any) *Error {
	return &Error{Text: kind.Error() + fmt.Sprintf(format, args...), Causes: []error{kind}}
}

// A Problem is a mistake in one call's arguments, found by code that does not
// know which call or rank it serves.
type Problem struct {
	Kind       error
	What, Hint string
}

// Found starts a Problem.
func Found(kind error, format string, args ...any) *Problem {
	return &Problem{Kind: kind, What: fmt.Sprintf(format, args...)}
}

// Advise adds what to do about p.
func (p *Problem) Advise(format string, args ...any) *Problem {
	p.Hint = fmt.Sprintf(format, args...)
	return p
}
