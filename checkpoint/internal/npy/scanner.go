package npy

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// A scanner reads the few kinds of Python literal that a header has. Nothing is evaluated.
// After its first error it has no text left, so that every loop ends.
type scanner struct {
	text string // what is still to be read
	err  error
}

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.text, s.err = "", fmt.Errorf(format, args...)
	}
}

func (s *scanner) expected(what string) {
	if s.skipSpace(); s.text == "" {
		s.fail("its header ends where %s should be", what)
	}
	s.fail("its header has %.20q where %s should be", s.text, what)
}

func (s *scanner) skipSpace() { s.text = strings.TrimLeft(s.text, " \t\r\n") }

// accept reads the token if that comes next.
func (s *scanner) accept(token string) (found bool) {
	s.skipSpace()
	s.text, found = strings.CutPrefix(s.text, token)
	return found
}

func (s *scanner) expect(token string) {
	if !s.accept(token) {
		s.expected(strconv.Quote(token))
	}
}

// items yields before each item of a list, a tuple or a dict, whose opening bracket has been read.
func (s *scanner) items(closing string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; s.err == nil && !s.accept(closing) && yield(i); i++ {
			if !s.accept(",") {
				s.expect(closing)
				return
			}
		}
	}
}

func (s *scanner) boolean() bool {
	if s.accept("True") {
		return true
	}
	if !s.accept("False") {
		s.expected("True or False")
	}
	return false
}

// natural reads a number from 0 to MaxBytes.
func (s *scanner) natural() int {
	s.skipSpace()
	rest := strings.TrimLeft(s.text, "0123456789")
	digits := s.text[:len(s.text)-len(rest)]
	n, err := strconv.Atoi(digits)
	switch {
	case digits == "":
		s.expected("a length")
	case err != nil || n > MaxBytes:
		s.fail("its header has the length %.30s, and the limit is %d", digits, MaxBytes)
	default:
		s.text = strings.TrimPrefix(rest, "L") // as Python 2 wrote a long
		return n
	}
	return 0
}

// str reads a string as Python's repr writes it.
func (s *scanner) str() string {
	s.accept("u") // as Python 2 marked Unicode
	quote := byte('\'')
	if s.accept(`"`) {
		quote = '"'
	} else if !s.accept("'") {
		s.expected("a string")
	}
	var value strings.Builder
	for s.err == nil {
		if s.text != "" && s.text[0] == quote {
			s.text = s.text[1:]
			break
		}
		escaped := quote
		if strings.HasPrefix(s.text, `\"`) || strings.HasPrefix(s.text, `\'`) { // Python takes both in either kind of string, and Go only one
			escaped = s.text[1]
		}
		r, _, rest, err := strconv.UnquoteChar(s.text, escaped)
		if err != nil {
			s.expected("the rest of a string")
			break
		}
		value.WriteRune(r)
		s.text = rest
	}
	return value.String()
}
