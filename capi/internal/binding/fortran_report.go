package binding

// This file words the mistakes of a call from Fortran.

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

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

// fortranPhrases replace the bits of C in the hints that both languages get.
var fortranPhrases = strings.NewReplacer(
	"(rank + 1) % size", "mod(rank + 1, size)",
	"(rank + size - 1) % size", "mod(rank + size - 1, size)",
	"(rank + size) % size", "mod(rank + size, size)",
	"comm != MPI_COMM_NULL", "comm /= MPI_COMM_NULL",
	"joined by |", "joined by ior",
	"such as MPI_DOUBLE,", "such as MPI_DOUBLE_PRECISION,",
	"a double, copy its bits to a uint64_t", "a REAL, transfer its bits to an INTEGER",
	"sizeof and offsetof", "MPI_Type_get_extent and MPI_Get_address",
	", or use offsetof", "",
	"and a sizeof", "and a size in bytes",
	"by sizeof", "by the size of an element",
)

// subscriptOrQuote also matches what is in quotes, such as the name of a file, so that this can stay as the program gave it.
var subscriptOrQuote = regexp.MustCompile(`\b(\w+)\[(\d+)\]|"(?:[^"\\]|\\.)*"`)

// withFortransSubscripts names the element displs[1] as displs(2).
func withFortransSubscripts(text string) string {
	return subscriptOrQuote.ReplaceAllStringFunc(text, func(match string) string {
		parts := subscriptOrQuote.FindStringSubmatch(match)
		index, err := strconv.Atoi(parts[2])
		if err != nil {
			return match
		}
		return fmt.Sprintf("%s(%d)", parts[1], index+1)
	})
}

// putInFortran rewords m for a call from there.
func (m *mistake) putInFortran() {
	m.What, m.Hint = withFortransSubscripts(m.What), fortranPhrases.Replace(withFortransSubscripts(m.Hint))
}
