package binding

// This file words the mistakes of a call from Fortran.

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/tutti-mpi/tutti/capi/internal/process"
)

// explainInFortran is explain without C's types and pointers. Types are checkType's, so the misfit is one of size.
func (m *misfit) explainInFortran(amend func(*mistake)) *mistake {
	problem := wrong(MPI_ERR_BUFFER, "%s is not long enough for %v", m.buf, m.buffer).
		advise("Check the count and the datatype, and that the array is allocated on this rank.")
	if m.given == 0 {
		problem.What = m.buf + " is not allocated, or is a pointer that is not associated"
		return problem.advise("Allocate it on every rank that the call needs it on, not only on the root.")
	} else if m.knowsEnd() {
		problem.What = m.buf + " is " + m.whole() + m.sizes(m.room())
		problem.advise("Make it longer, or check the count and the datatype. A count is of elements, not of bytes.")
		if m.object.Storage == process.Described {
			problem.advise("%s For a buffer that goes on beyond a section, pass its first element.", problem.Hint)
		}
	}
	if amend != nil {
		amend(problem)
	}
	return problem
}

// objectInFortran describes m's object.
func (m *misfit) objectInFortran() string {
	switch o := m.object; {
	case o.Variable != nil && constructor.MatchString(o.Variable.Name):
		return "a constant array"
	case o.Variable != nil:
		return "the variable " + decorations.ReplaceAllString(o.Variable.Name, "")
	case o.Storage == process.Heap:
		return "an allocated array"
	}
	return "an array"
}

// decorations are what compilers add to a variable's name in its symbol.
var decorations = regexp.MustCompile(`^__\w+_MOD_|^_Q\w*E|\.\d+$`)

// constructor is gfortran's symbol for a list of values in brackets.
var constructor = regexp.MustCompile(`^A\.\d`)

var subscript = regexp.MustCompile(`\b(\w+)\[(\d+)\]`)

// withFortransSubscripts names the element displs[1] as displs(2).
func withFortransSubscripts(text string) string {
	return subscript.ReplaceAllStringFunc(text, func(element string) string {
		parts := subscript.FindStringSubmatch(element)
		index, _ := strconv.Atoi(parts[2])
		return fmt.Sprintf("%s(%d)", parts[1], index+1)
	})
}
