// Package fault holds the kinds of error, which package mpi exports, and the
// error type that carries one with its explanation in each language.
package fault

import (
	"errors"
	"fmt"
	"strings"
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

// An Error is a complete report. Its text is not made from its causes, which
// are there only for errors.Is.
type Error struct {
	Text   Text
	Causes []error
	// Status is what a process that ends over the error exits with, if not 1.
	Status int
}

// Error is the text for a Go program.
func (e *Error) Error() string { return e.Text[Go] }

func (e *Error) Unwrap() []error { return e.Causes }

// Status is the exit status for a job that failed with err.
func Status(err error) int {
	if known, ok := errors.AsType[*Error](err); ok && known.Status != 0 {
		return known.Status
	}
	return 1
}

// New is an error of the given kind that reads the same in every language. Its
// text is the kind's own, followed by the formatted text.
func New(kind error, format string, args ...any) *Error {
	return &Error{Text: Verbatim(kind.Error() + fmt.Sprintf(format, args...)), Causes: []error{kind}}
}

// Aborted is the error of a call that was cut short because cause ended the job.
// It quotes the first line of cause.
func Aborted(cause error) *Error {
	text := TextOf(cause)
	return &Error{Causes: []error{ErrAborted}, Text: NewText(func(lang Language) string {
		headline, _, _ := strings.Cut(text[lang], "\n")
		return fmt.Sprintf("%v (%s)", ErrAborted, strings.TrimPrefix(headline, "mpi: "))
	})}
}
