package process

import (
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/capi/internal/debuginfo"
)

// A statement is the source of a call. It shows nothing if the file is not there.
type statement struct {
	text     string
	line     int
	names    []string
	namesMPI bool // a function or a constant of MPI
	hasCast  bool // to a pointer other than void *
	isC      bool // and not C++
	// hasLiteral and fileHasLiteral are set if it, and its file, have a compound literal that may be a buffer.
	hasLiteral, fileHasLiteral bool
	// These are the variables whose addresses are its call's first argument, and a later one.
	firstAddressed, laterAddressed string
}

var (
	identifier  = regexp.MustCompile(`\w+`)
	pointerCast = regexp.MustCompile(`\w\s*\*\s*[)>]`)
	// compoundLiteral matches the start of `&(int){1}`, and of `(int[]){1, 2}`.
	compoundLiteral = regexp.MustCompile(`(&\s*\([\w\s*]+|[(,=?:]\s*\([\w\s*]+\[[^()]*\]\s*)\)\s*\{`)
)

// largestSource is far beyond any file that a person has written.
const largestSource = 16 << 20

func readStatement(call debuginfo.Line) *statement {
	s := &statement{line: call.Number, isC: strings.HasSuffix(call.Path, ".c")}
	if info, err := os.Stat(call.Path); err != nil || !info.Mode().IsRegular() || info.Size() > largestSource {
		return s
	}
	file, _ := os.ReadFile(call.Path) // without it, there are no lines
	if lines := strings.SplitN(string(file), "\n", call.Number); len(lines) == call.Number && call.Number > 0 {
		rest := lines[call.Number-1]
		start := strings.LastIndexByte(rest[:min(max(call.Column, 0), len(rest))], ';') + 1
		text, _, _ := strings.Cut(rest[start:], ";")
		text = strings.Clone(text)
		s.text = text
		s.names, s.firstAddressed, s.laterAddressed = identifier.FindAllString(text, -1), submatch(firstAddressed, text), submatch(laterAddressed, text)
		s.namesMPI = strings.Contains(text, "MPI_")
		s.hasCast = pointerCast.MatchString(strings.ReplaceAll(text, "void", ""))
		s.hasLiteral, s.fileHasLiteral = compoundLiteral.MatchString(text), compoundLiteral.Match(file)
	}
	return s
}

func (s *statement) has(name string) bool { return slices.Contains(s.names, name) }
