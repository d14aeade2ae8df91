package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// A table lists what ranks do, with those that do the same on one line.
type table struct{ entries []entry }

type entry struct {
	rank     int
	line     line
	relative line // the same, with other ranks named by their distance
}

type line struct{ what, site string }

type row struct {
	line
	ranks []int
}

// mostRows keeps a report on one screen.
const mostRows = 10

func (t *table) add(rank int, what, site string) {
	t.entries = append(t.entries, entry{rank, line{what, site}, line{what, site}})
}

// addCall adds a call in the words of Call.phrase or Call.placed.
func (t *table) addCall(rank int, c *Call, words func(*Call, bool) string) {
	t.entries = append(t.entries, entry{rank, line{words(c, false), c.Site}, line{words(c, true), c.Site}})
}

func (t *table) rows() []row {
	alike, alikeRelatively := map[line]int{}, map[line]int{}
	for _, e := range t.entries {
		alike[e.line]++
		alikeRelatively[e.relative]++
	}
	var rows []row
	rowOf := map[line]int{}
	for _, e := range t.entries {
		l := e.line
		if n := alikeRelatively[e.relative]; n > 2 && n > alike[l] {
			l = e.relative
		}
		i, known := rowOf[l]
		if !known {
			i, rowOf[l], rows = len(rows), len(rows), append(rows, row{line: l})
		}
		rows[i].ranks = append(rows[i].ranks, e.rank)
	}
	for i := range rows {
		slices.Sort(rows[i].ranks)
		rows[i].ranks = slices.Compact(rows[i].ranks)
	}
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(a.ranks[0], b.ranks[0]) })
	return rows
}

func (t *table) String() string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	rows := t.rows()
	for _, r := range rows[:min(len(rows), mostRows)] {
		_, _ = fmt.Fprintf(columns, "  %s\t%s\t%s\n", rankList(r.ranks), r.what, r.site)
	}
	_ = columns.Flush() // a Builder takes every write
	var lines []string
	for l := range strings.Lines(text.String()) {
		lines = append(lines, strings.TrimRight(l, " \n"))
	}
	if len(rows) > mostRows {
		lines = append(lines, "  … and "+Plural(len(rows)-mostRows, "more line"))
	}
	return strings.Join(lines, "\n")
}

// report joins a headline, which goes on from the kind's own text, and the
// paragraphs that are not empty.
func report(kind error, headline string, paragraphs ...string) *fault.Error {
	paragraphs = slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" })
	return fault.New(kind, "%s\n%s", headline, strings.Join(paragraphs, "\n"))
}

// numbering is a note for tables that mix two ways to number ranks.
func numbering(comms ...Comm) string {
	for _, c := range comms {
		if !c.isWorld() && c.Maker != "Dup" && c.Maker != "Start" && c.Maker != "Cart" {
			return "The ranks on the left are numbered in world, and those in a call in its communicator."
		}
	}
	return ""
}
