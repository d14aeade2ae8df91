package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
)

// maxCount limits the rows and the entries that a file may announce. Nothing is
// allocated on its word, so a file that lies costs no more than its length.
const maxCount = 2_000_000_000

const wantBanner = `want a banner such as "%%MatrixMarket matrix coordinate real symmetric"`

// An entry is one element of a matrix, with the line that it came from. Rows and
// columns count from 0.
type entry struct {
	row, col int
	value    float64
	line     int
}

// A market is what has been read of a Matrix Market file.
type market struct {
	format, field, symmetry string // from the banner

	sizeLine        int // 0 until it is read
	rows, announced int

	read    int
	entries []entry
	next    struct{ row, col int } // the place of an array's next value
}

// readMarket reads a symmetric matrix with a positive diagonal. It returns the
// entries of both triangles, in order of row and then of column.
func readMarket(name string, r io.Reader) (rows int, entries []entry, err error) {
	var m market
	if err = m.readFrom(r); err == nil {
		entries, err = m.assemble()
	}
	if mistake, ok := errors.AsType[lineError](err); ok {
		err = fmt.Errorf("%s:%d: %w", name, mistake.line, err)
	}
	return m.rows, entries, err
}

func (m *market) readFrom(r io.Reader) error {
	lines, err := readLines(r, m.parse)
	switch {
	case err != nil:
		return err
	case m.format == "":
		return errorAt(max(lines, 1), "the file ends here; %s", wantBanner)
	case m.sizeLine == 0:
		return errorAt(lines, "the file ends before the matrix's size")
	case m.read < m.announced:
		return errorAt(lines, "the file ends after %d of the %d entries that line %d announces", m.read, m.announced, m.sizeLine)
	}
	return nil
}

func (m *market) parse(line int, words []string) error {
	if m.format == "" {
		// Some programs lose a percent sign to printf, and some editors put a space after it.
		text := strings.ToLower(strings.TrimLeft(strings.Join(words, " "), "% "))
		if kind, ok := strings.CutPrefix(text, "matrixmarket "); ok {
			return m.parseBanner(uncommented(strings.Fields(kind)))
		}
	}
	switch words = uncommented(words); {
	case len(words) == 0:
		return nil
	case m.format == "":
		return fmt.Errorf("got %.40q, %s", strings.Join(words, " "), wantBanner)
	case m.sizeLine == 0:
		m.sizeLine = line
		return m.parseSize(words)
	case m.read == m.announced:
		return fmt.Errorf("%.40q follows the %d entries that line %d announces", strings.Join(words, " "), m.announced, m.sizeLine)
	}
	m.read++
	if m.format == "array" {
		return m.parseArrayEntry(line, words)
	}
	return m.parseCoordinateEntry(line, words)
}

func (m *market) parseBanner(words []string) error {
	if err := checkWords(words, "matrix format field symmetry"); err != nil {
		return err
	}
	m.format, m.field, m.symmetry = words[1], words[2], words[3]
	for i, part := range []struct {
		name    string
		choices []string
	}{
		{"object", []string{"matrix"}},
		{"format", []string{"coordinate", "array"}},
		{"field", []string{"real", "double", "integer", "pattern"}},
		{"symmetry", []string{"general", "symmetric"}},
	} {
		if !slices.Contains(part.choices, words[i]) {
			return fmt.Errorf("the %s is %.40q, want %s", part.name, words[i], strings.Join(part.choices, " or "))
		}
	}
	if m.format == "array" && m.field == "pattern" {
		return errors.New("an array has values, so its field cannot be pattern")
	}
	return nil
}

func (m *market) parseSize(words []string) (err error) {
	form := "rows columns entries"
	if m.format == "array" {
		form = "rows columns"
	}
	if err := checkWords(words, form); err != nil {
		return err
	}
	if m.rows, err = parseWhole("the number of rows", words[0], 1, maxCount); err != nil {
		return err
	}
	columns, err := parseWhole("the number of columns", words[1], 1, maxCount)
	if err != nil {
		return err
	}
	if columns != m.rows {
		return fmt.Errorf("the matrix is %d×%d, want a square one", m.rows, columns)
	}
	if m.format == "coordinate" {
		m.announced, err = parseWhole("the number of entries", words[2], 0, maxCount)
		return err
	}
	n := int64(m.rows)
	count := n * n
	if m.symmetry == "symmetric" {
		count = n * (n + 1) / 2
	}
	if count > maxCount {
		return fmt.Errorf("an array of %d×%d is over the limit of %d entries", n, n, maxCount)
	}
	m.announced = int(count)
	return nil
}

func (m *market) parseCoordinateEntry(line int, words []string) error {
	form := "row column value"
	if m.field == "pattern" {
		form = "row column"
	}
	if err := checkWords(words, form); err != nil {
		return err
	}
	row, err := parseWhole("the row", words[0], 1, m.rows)
	if err != nil {
		return err
	}
	col, err := parseWhole("the column", words[1], 1, m.rows)
	if err != nil {
		return err
	}
	value := 1.0
	if m.field != "pattern" {
		value, err = m.parseValue(words[2])
	}
	m.entries = append(m.entries, entry{row - 1, col - 1, value, line})
	return err
}

// An array lists its columns in turn, each from the diagonal down if it is symmetric.
func (m *market) parseArrayEntry(line int, words []string) error {
	if err := checkWords(words, "value"); err != nil {
		return err
	}
	value, err := m.parseValue(words[0])
	at := &m.next
	if value != 0 || at.row == at.col {
		m.entries = append(m.entries, entry{at.row, at.col, value, line})
	}
	if at.row++; at.row == m.rows {
		at.row, at.col = 0, at.col+1
		if m.symmetry == "symmetric" {
			at.row = at.col
		}
	}
	return err
}

func (m *market) parseValue(word string) (float64, error) {
	value, ok := parseReal(word)
	if !ok {
		return 0, fmt.Errorf("the value is %.40q, want a finite number such as -1.5e3", word)
	}
	if m.field == "integer" && value != math.Trunc(value) {
		return 0, fmt.Errorf("the value is %.40q, but the banner says integer", word)
	}
	return value, nil
}

// checkWords wants as many words as the form has.
func checkWords(words []string, form string) error {
	if len(words) != strings.Count(form, " ")+1 {
		return fmt.Errorf("got %.60q, want %q", strings.Join(words, " "), form)
	}
	return nil
}
