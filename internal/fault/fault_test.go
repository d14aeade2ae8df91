package fault

import (
	"errors"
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
	if want := (Problem{ErrCount, "dst has 3 elements", "Make it 4 long."}); *got != want {
		t.Errorf("got %+v, want %+v", *got, want)
	}
}
