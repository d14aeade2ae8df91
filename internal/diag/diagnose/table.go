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
type table struct {
	entries []entry
	// placed is set if its calls may be on several communicators.
	placed bool
	// unlisted counts the messages that a snapshot had no room for.
	unlisted int
	caveats
}

type entry struct {
	rank     int
	line     line
	relative line // the same, with other ranks named by their distance
}

type line struct {
	what, site string
	on         origin
}

type row struct {
	line
	ranks []int
}

// mostRows keeps a report on one screen.
const mostRows = 8

func (t *table) add(rank int, what, site string) {
	l := line{what: what, site: site}
	t.entries = append(t.entries, entry{rank, l, l})
}

func (t *table) addCall(rank int, c *Call) {
	var on origin
	if t.placed {
		on = originOf(c.Comm)
	}
	t.entries = append(t.entries, entry{rank, line{c.phrase(false), c.Site, on}, line{c.phrase(true), c.Site, on}})
	t.renumbered = t.renumbered || c.subject().renumbered()
	t.fromMessage = t.fromMessage || c.fromMessage
}

// rows are in an order that does not depend on that of the entries.
func (t *table) rows() []row {
	alike, alikeRelatively := map[line]int{}, map[line]int{}
	for _, e := range t.entries {
		alike[e.line]++
		alikeRelatively[e.relative]++
	}
	ranksOf := map[line][]int{}
	for _, e := range t.entries {
		l := e.line
		if n := alikeRelatively[e.relative]; n > 2 && n > alike[l] {
			l = e.relative
		}
		ranksOf[l] = append(ranksOf[l], e.rank)
	}
	var rows []row
	for l, ranks := range ranksOf {
		slices.Sort(ranks)
		rows = append(rows, row{l, slices.Compact(ranks)})
	}
	slices.SortFunc(rows, func(a, b row) int {
		return cmp.Or(cmp.Compare(a.ranks[0], b.ranks[0]), shorterFirst(a.on.maker, b.on.maker),
			shorterFirst(a.what, b.what), shorterFirst(a.site, b.site), cmp.Compare(a.on.id, b.on.id), shorterFirst(a.on.site, b.on.site))
	})
	return rows
}

// shorterFirst puts "tag 9" before "tag 10".
func shorterFirst(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

// abridge keeps mostRows. It prefers those from the rarest source lines, since
// the odd rank out is the one to look at.
func abridge(rows []row) []row {
	rowsAt := map[string]int{}
	precedence, order := make([]int, len(rows)), make([]int, len(rows))
	for i, r := range rows {
		precedence[i], order[i] = rowsAt[r.site], i
		rowsAt[r.site]++
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(precedence[a], precedence[b]) })
	var kept []row
	for _, i := range slices.Sorted(slices.Values(order[:min(len(rows), mostRows)])) {
		kept = append(kept, rows[i])
	}
	return kept
}

// render leaves to n what needs explaining.
func (t *table) render(n *notes) string {
	n.renumbered, n.fromMessage = n.renumbered || t.renumbered, n.fromMessage || t.fromMessage
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	rows := t.rows()
	for _, r := range abridge(rows) {
		_, _ = fmt.Fprintf(columns, "  %s\t%s%s\t%s\n", RankList(r.ranks), r.what, n.place(r.on), r.site)
	}
	_ = columns.Flush() // a Builder takes every write
	var lines []string
	for l := range strings.Lines(text.String()) {
		lines = append(lines, strings.TrimRight(l, " \n"))
	}
	if len(rows) > mostRows {
		lines = append(lines, "  … and "+Plural(len(rows)-mostRows, "more line"))
	}
	if t.unlisted > 0 && len(lines) > 0 {
		lines = append(lines, "  … and "+Plural(t.unlisted, "more message"))
	}
	return strings.Join(lines, "\n")
}

// String is the table with its notes.
func (t *table) String() string {
	var n notes
	text := t.render(&n)
	return paragraphs(text, n.String())
}

// paragraphs joins those that are not empty.
func paragraphs(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(p string) bool { return p == "" }), "\n")
}

// report is an error whose headline goes on from the kind's own text.
func report(kind error, headline string, body ...string) *fault.Error {
	return fault.New(kind, "%s\n%s", headline, paragraphs(body...))
}
