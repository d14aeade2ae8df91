package binding

// This file holds the warnings of mistakes that a call lets pass, and says which of its own mistakes
// the binding lets pass in a lenient job. Those between two ranks are the engine's.

import (
	"sync"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

func isLenient() bool { return world != nil && world.Engine().Leniency == call.Lenient }

// warned spares a call the cost of judging and wording a warning again. The job sees to it
// that a source line gets one, and not one for each rank.
var warned sync.Map

// isFirstWarning is true once for each call in the program's code, and each variable that it is about, if any.
func (o origin) isFirstWarning(variable string) bool {
	type key struct {
		origin
		variable string
	}
	_, again := warned.LoadOrStore(key{o, variable}, nil)
	return !again
}

func (m *mistake) offerLenient() *mistake { return m.advise("%s\n%s", m.Hint, diagnose.LenientHint) }

// tolerate ends the call over a mistake with which the bytes fit or, in a lenient job, warns of it. m may be nil.
func (f *frame) tolerate(m *mistake) {
	switch {
	case m == nil:
	case !isLenient():
		panic(m.offerLenient())
	case f.origin.isFirstWarning(""):
		world.Engine().Warn(diagnose.Tolerated(world.Rank(), new(f.origin.record()), m.Problem))
	}
}

func (m *misfit) isTolerated() bool { return isLenient() && m.isTolerable() }

// isTolerable reports whether a lenient job lets m pass. It does not if the data lie elsewhere,
// or if a built-in Op would compute with bytes that are not its numbers.
func (m *misfit) isTolerable() bool {
	if _, offByOne := m.namedBefore(); m.overrun || offByOne || m.displaced && m.splitsScalar() {
		return false
	}
	first := m.first()
	return m.clash.severity == questionable || !m.reduced && (first == nil || !isIndirect(first.Type))
}
