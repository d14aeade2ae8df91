package control

import (
	"errors"
	"testing"

	"github.com/tutti-mpi/tutti/internal/fault"
)

func TestAnErrorTravelsInEveryLanguage(t *testing.T) {
	sent := &fault.Error{Text: fault.Text{fault.Go: "on world", fault.C: "on MPI_COMM_WORLD"}, Causes: []error{fault.ErrType}}
	if got := carry(sent).unpack(); fault.TextOf(got) != sent.Text || !errors.Is(got, fault.ErrType) {
		t.Errorf("got %q, want %q", fault.TextOf(got), sent.Text)
	}
}
