package fault

import (
	"errors"
	"fmt"
	"testing"
)

func TestAnErrorIsOfItsKindAlone(t *testing.T) {
	kinds := []error{ErrArgument, ErrCount, ErrType, ErrMismatch, ErrDeadlock, ErrUsage, ErrRankLost, ErrAborted}
	for i, kind := range kinds {
		err := New(kind, ": %d of %s", 4, "100%")
		if want := kind.Error() + ": 4 of 100%"; err.Error() != want {
			t.Errorf("got %q, want %q", err, want)
		}
		for j, other := range kinds {
			if got := errors.Is(err, other); got != (i == j) {
				t.Errorf("%q is %q: %t", err, other, got)
			}
		}
	}
}

func TestProblem(t *testing.T) {
	got := Found(ErrCount, "dst has %d elements", 3).Advise("Make it %d long.", 4)
	if want := (Problem{Kind: ErrCount, What: "dst has 3 elements", Hint: "Make it 4 long."}); *got != want || *got.In(C) != want {
		t.Errorf("got %+v, want %+v", *got, want)
	}
}

func TestAProblemInEachLanguage(t *testing.T) {
	p := FoundInEach(ErrUsage, func(lang Language) (what, hint string) {
		return Text{Go: "src changed", C: "buf changed"}[lang], Text{Go: "Wait.", C: "MPI_Wait."}[lang]
	})
	if want := (Problem{Kind: ErrUsage, What: "buf changed", Hint: "MPI_Wait."}); *p.In(C) != want || p.What != "src changed" || p.Hint != "Wait." {
		t.Errorf("got %+v, and %+v in C", *p, *p.In(C))
	}
	if p.Advise("Copy it."); p.In(C).Hint != "Copy it." || p.In(C).What != "buf changed" {
		t.Errorf("with another hint, got %+v in C", *p.In(C))
	}
}

func TestAbortedQuotesEachLanguage(t *testing.T) {
	cause := &Error{Text: Text{Go: "mpi: on world\nmore", C: "mpi: on MPI_COMM_WORLD\nmore"}, Causes: []error{ErrCount}}
	got := Aborted(cause)
	if want := (Text{Go: "mpi: job aborted (on world)", C: "mpi: job aborted (on MPI_COMM_WORLD)"}); got.Text != want {
		t.Errorf("got %q, want %q", got.Text, want)
	}
	if !errors.Is(got, ErrAborted) || errors.Is(got, ErrCount) {
		t.Errorf("%v has the causes %v", got, got.Causes)
	}
	if got := TextOf(fmt.Errorf("solving: %w", cause)); got != Verbatim("solving: mpi: on world\nmore") {
		t.Errorf("a program's own error reads %q", got)
	}
}
