package process

// Debug information says where a variable lies, but not when. Before its declaration a
// variable holds stale bytes. And until its first use, an optimizer may lend its place to an
// object that the debug information does not list: a compound literal, or a temporary of C++.
// This file tells, from the statement that makes the call, whether that may be so.

import (
	"os"
	"regexp"
	"strings"

	"github.com/tutti-mpi/tutti/capi/internal/debuginfo"
)

// A source is what the statement that makes a call shows of a variable.
type source struct {
	declaredLater, namesIt, hasLiteral bool
}

// compoundLiteral matches the start of one in an expression, such as `&(int){`.
var compoundLiteral = regexp.MustCompile(`[(,&=?:]\s*\([\w\s*\[\]]+\)\s*\{`)

// largestSource is far beyond any file that a person has written.
const largestSource = 64 << 20

func readSource(call debuginfo.Line, l debuginfo.Local) source {
	s := source{declaredLater: l.Declared > call.Number && call.Number > 0}
	if info, err := os.Stat(call.Path); err != nil || !info.Mode().IsRegular() || info.Size() > largestSource {
		return s
	}
	text, _ := os.ReadFile(call.Path) // without it, the statement shows nothing
	lines := strings.SplitN(string(text), "\n", call.Number)
	if len(lines) < call.Number || call.Number == 0 {
		return s
	}
	statement, _, _ := strings.Cut(lines[call.Number-1], ";")
	s.namesIt = regexp.MustCompile(`\b` + regexp.QuoteMeta(l.Name) + `\b`).MatchString(statement)
	s.hasLiteral = compoundLiteral.MatchString(statement)
	return s
}

// IsStale reports whether a variable on the stack is declared only after the call.
func (v *Variable) IsStale() bool { return v.local != nil && v.source().declaredLater }

// IsNamed reports whether the statement that makes the call names a variable on the stack.
func (v *Variable) IsNamed() bool { return v.local != nil && v.source().namesIt }

// largestTemporary is the most bytes that a program is taken to send from a temporary.
const largestTemporary = 256

// MayBeTemporary reports whether a buffer that ends at an offset in v's place may be a
// temporary instead. A call that writes to the buffer, or divides it up, has it on purpose.
func (v *Variable) MayBeTemporary(end int, onPurpose bool) bool {
	if v.local == nil || !v.optimized || end > v.room {
		return false
	}
	s := v.source()
	return s.declaredLater || !s.namesIt && (s.hasLiteral || !onPurpose && end <= largestTemporary)
}
