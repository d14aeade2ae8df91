package conformance

import (
	"fmt"
	"path"
	"runtime"
	"strings"

	"github.com/tutti-mpi/tutti/mpi"
)

// A failure unwinds a program from the check that failed up to checked, so that
// programs read as a list of calls and expectations.
type failure struct{ error }

// checked makes body return its first failure. Any other panic goes on.
func checked(body func(*mpi.Comm)) func(*mpi.Comm) error {
	return func(c *mpi.Comm) (err error) {
		defer func() {
			switch r := recover().(type) {
			case nil:
			case failure:
				err = r.error
			default:
				panic(r)
			}
		}()
		body(c)
		return nil
	}
}

func failf(format string, args ...any) {
	panic(failure{fmt.Errorf("%s: %w", callers(), fmt.Errorf(format, args...))})
}

// callers lists the lines of the suite that led here, innermost first.
func callers() string {
	_, here, _, _ := runtime.Caller(0)
	var places []string
	for skip := 1; ; skip++ {
		_, file, line, ok := runtime.Caller(skip)
		if !ok {
			return strings.Join(places, " < ")
		}
		if file != here && path.Dir(file) == path.Dir(here) {
			places = append(places, fmt.Sprintf("%s:%d", path.Base(file), line))
		}
	}
}

func must(err error) {
	if err != nil {
		failf("%w", err)
	}
}

func must1[A any](a A, err error) A {
	must(err)
	return a
}

func must2[A, B any](a A, b B, err error) (A, B) {
	must(err)
	return a, b
}

func equal[T comparable](got, want T) {
	if got != want {
		failf("got %+v, want %+v", got, want)
	}
}

func equalSlices[T comparable](got, want []T) {
	if len(got) != len(want) {
		failf("got %d elements, want %d", len(got), len(want))
	}
	for i := range got {
		if got[i] != want[i] {
			failf("element %d of %d is %+v, want %+v", i, len(got), got[i], want[i])
		}
	}
}

// equalNew checks a slice that a call returned. It then clears the slice, which
// spoils any memory that the call should not have shared.
func equalNew[T comparable](got, want []T) {
	equalSlices(got, want)
	if cap(got) != len(got) {
		failf("a slice of %d elements has room for %d", len(got), cap(got))
	}
	clear(got)
}

// equalNewEach is equalNew for a slice from each rank.
func equalNewEach[T comparable](got, want [][]T) {
	equal(len(got), len(want))
	equal(cap(got), len(want))
	for rank, s := range got {
		equalNew(s, want[rank])
	}
}

func panics(f func()) {
	defer func() {
		if recover() == nil {
			failf("no panic")
		}
	}()
	f()
}

func status(source, tag, count int) mpi.Status {
	return mpi.Status{Source: source, Tag: tag, Count: count}
}

// second drops a call's result, and third its two results.
func second[A any](_ A, err error) error        { return err }
func third[A, B any](_ A, _ B, err error) error { return err }
