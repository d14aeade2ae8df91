// Package conformance is the suite that every transport passes: programs that
// must work, and mistakes that must be explained. They use only the public API
// and share no memory between ranks, so they run as goroutines or as processes.
package conformance

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/mpi"
)

// A Program is correct, also under Strict: its job must end without an error.
type Program struct {
	Name  string
	Ranks int
	Long  bool // it takes seconds and gigabytes
	Body  func(*mpi.Comm) error
}

// Programs lists the programs, each under a name of its own.
func Programs() []Program {
	return slices.Concat(
		casePrograms(),
		pointToPointPrograms(),
		requestPrograms(),
		issendPrograms(),
		donePrograms(),
		progressPrograms(),
		typePrograms(),
		collectivePrograms(),
		reductionPrograms(),
		nonblockingPrograms(),
		objectPrograms(),
		viewPrograms(),
		communicatorPrograms(),
		gridPrograms(),
		boxPrograms(),
		exchangePrograms(),
		redistributePrograms(),
		haloPrograms(),
		windowPrograms(),
		checkpointPrograms(),
		concurrentPrograms(),
	)
}

// A Mistake is a wrong program: its job must end with an error that is Want to
// errors.Is, and whose text holds all of Says.
type Mistake struct {
	Name   string
	Ranks  int
	Local  bool // one call's arguments show it, with no other rank's help
	Strict bool // only Strict need catch it
	Want   error
	Or     []error // what it may be instead, with less buffering or other timing; Says is then void
	Says   []string
	Body   func(*mpi.Comm) error
}

func mistake(name string, ranks int, want error, body func(*mpi.Comm) error, says ...string) Mistake {
	return Mistake{Name: name, Ranks: ranks, Want: want, Says: says, Body: body}
}

// Judge says what is wrong with the error that m's job ended in, or is nil.
func (m Mistake) Judge(err error) error {
	switch {
	case errors.Is(err, mpi.ErrAborted):
		return fmt.Errorf("%s ended without its cause: %w", m.Name, err)
	case err == nil:
		return fmt.Errorf("%s ended without an error", m.Name)
	case errors.Is(err, m.Want):
		for _, words := range m.Says {
			if !strings.Contains(err.Error(), words) {
				return fmt.Errorf("%s does not say %q: %w", m.Name, words, err)
			}
		}
	case !slices.ContainsFunc(m.Or, func(kind error) bool { return errors.Is(err, kind) }):
		return fmt.Errorf("%s is not %q: %w", m.Name, m.Want.Error(), err)
	}
	return nil
}

// Mistakes lists the mistakes, each under a name of its own.
func Mistakes() []Mistake {
	local := argumentMistakes()
	for i := range local {
		local[i].Local = true
	}
	return slices.Concat(
		local,
		brokenContracts(), disagreements(), unfitMessages(), misreadObjects(),
		deadlocks(), leftovers(), misuses(), failingRanks(), droppedErrors(),
		requestMistakes(), damagedMessages(), neighbourMistakes(), windowMistakes(), checkpointMistakes(),
	)
}

// on makes a program of body for each number of ranks.
func on(name string, body func(*mpi.Comm), ranks ...int) []Program {
	return generate(len(ranks), func(i int) Program {
		return Program{Name: fmt.Sprintf("%s-on-%d", name, ranks[i]), Ranks: ranks[i], Body: checked(body)}
	})
}
