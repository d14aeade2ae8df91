package diagnose

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// mostValues is the longest list that a report shows whole.
const mostValues = 12

// List shows numbers as Go would write them, without the middle of a long list.
func List(values []int) string {
	var shown []string
	for i, v := range values {
		switch {
		case len(values) <= mostValues || i < mostValues-3 || i >= len(values)-2:
			shown = append(shown, strconv.Itoa(v))
		case i == mostValues-3:
			shown = append(shown, "…")
		}
	}
	return "{" + strings.Join(shown, ", ") + "}"
}

// WholeList is List with nothing left out.
func WholeList(values []int) string { return strings.TrimPrefix(fmt.Sprintf("%#v", values), "[]int") }

// Plural is a count with its noun.
func Plural(n int, noun string) string { return strconv.Itoa(n) + " " + Noun(n, noun) }

// Noun is the form of a noun that follows the count n.
func Noun(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// RankList names the given ranks, which must be sorted. It shortens those that are
// evenly spaced, as in "ranks 0-3" and "ranks 0, 2, … 10".
func RankList(ranks []int) string {
	runs, named := rankRuns(ranks)
	text := Noun(len(ranks), "rank") + " " + strings.Join(runs, ", ")
	if named < len(ranks) {
		text += fmt.Sprintf(" and %d more", len(ranks)-named)
	}
	return text
}

// rankRuns words the first few runs of evenly spaced ranks, and says how many ranks those hold.
func rankRuns(ranks []int) (runs []string, named int) {
	const mostRuns = 4
	for len(ranks) > 0 && len(runs) < mostRuns {
		n, stride := 1, 1
		if len(ranks) > 1 {
			stride = ranks[1] - ranks[0]
		}
		for n < len(ranks) && ranks[n]-ranks[n-1] == stride {
			n++
		}
		switch {
		case n > 1 && stride == 1:
			runs = append(runs, fmt.Sprintf("%d-%d", ranks[0], ranks[n-1]))
		case n > 3:
			runs = append(runs, fmt.Sprintf("%d, %d, … %d", ranks[0], ranks[1], ranks[n-1]))
		default:
			n, runs = 1, append(runs, strconv.Itoa(ranks[0]))
		}
		ranks, named = ranks[n:], named+n
	}
	return runs, named
}

// Printable escapes the control characters in a line, which a terminal would obey.
func Printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// PrintableLines is Printable for each line of a text.
func PrintableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n")
}
