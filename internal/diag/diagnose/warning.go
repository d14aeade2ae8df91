package diagnose

import (
	"cmp"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Warning is about a call of a C program. A job prints only the first for each Line.
type Warning struct{ Line, Text string }

// Questionable is the Warning of a call whose datatype is not the type of its buffer.
func Questionable(rank int, rec *call.Record, p *fault.Problem) Warning {
	return NewWarning("the datatype is not the buffer's type", rank, rec, p)
}

// NewWarning is the Warning of a Problem that a rank has found in a call.
func NewWarning(headline string, rank int, rec *call.Record, p *fault.Problem) Warning {
	folder, line := rec.Site.Source()
	return Warning{folder + cmp.Or(line, rec.Name), "mpi: warning: " + headline + refusal{rankCall{rank, &Call{Name: rec.Name, Site: line}}, p}.in(&cVocabulary)}
}
