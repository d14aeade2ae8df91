package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxLine = 1 << 20 // bytes

// A lineError is a mistake in a file, and where it is.
type lineError struct {
	line int
	error
}

func errorAt(line int, format string, args ...any) error {
	return lineError{line, fmt.Errorf(format, args...)}
}

// readLines passes the words of each line that has any to parse, and counts the lines.
func readLines(r io.Reader, parse func(line int, words []string) error) (lines int, err error) {
	scanner := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	scanner.Buffer(nil, maxLine)
	scanner.Split(scanLines)
	for scanner.Scan() {
		lines++
		if words := strings.Fields(scanner.Text()); len(words) > 0 {
			if err := parse(lines, words); err != nil {
				return lines, lineError{lines, err}
			}
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return lines, errorAt(lines+1, "the line is over the limit of %d bytes", maxLine)
	}
	return lines, scanner.Err()
}

// scanLines is bufio.ScanLines, but a lone CR ends a line too.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// uncommented is the words before the first that starts with a percent sign.
func uncommented(words []string) []string {
	if i := slices.IndexFunc(words, func(word string) bool { return word[0] == '%' }); i >= 0 {
		return words[:i]
	}
	return words
}
