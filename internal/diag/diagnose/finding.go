// Package diagnose turns what the ranks of a job were doing into an error that
// says what happened, where, and what to do. It does no I/O, and its input is
// plain data that can cross a network.
//
// It works in two steps. Analysis reads a Snapshot and gives a Finding, which
// holds ranks, calls and numbers but no prose. Rendering words a Finding with the
// vocabulary of one language. Text that comes from a program, such as the name
// of a file or a type, is only ever an argument of a format.
package diagnose

import (
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Finding is what analysis has concluded about a job.
type Finding struct {
	// Kind is one of package fault's kinds of error.
	Kind error
	// detail renders the report from where the kind's own text ends.
	detail phrase
}

// A phrase is a part of a Finding that can be put in any language's words.
type phrase interface{ in(*vocabulary) string }

// A literal is a phrase that is the same in every language.
type literal string

func (l literal) in(*vocabulary) string { return string(l) }

// In is the report for a reader of the given language.
func (f Finding) In(lang fault.Language) string {
	v := vocabularies[lang]
	return v.kind(f.Kind) + f.detail.in(v)
}

// Err is the error that holds the report in every language.
func (f Finding) Err() *fault.Error {
	return &fault.Error{Text: fault.NewText(f.In), Causes: []error{f.Kind}}
}

// Warning is the report of a Finding that does not fail the job.
func (f Finding) Warning(lang fault.Language) string {
	return "mpi: warning" + f.detail.in(vocabularies[lang])
}

// lines joins those that are not empty.
func lines(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(line string) bool { return line == "" }), "\n")
}
