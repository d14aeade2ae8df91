package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A table lists what ranks do. Those that do the same share a row.
type table struct {
	entries []entry
	// manyComms is set if the calls may be on several communicators, so that each row names its own.
	manyComms bool
	// unlisted counts the messages that the snapshot had no room for.
	unlisted int
	// whole is set if every row and every rank is to be shown, however many there are.
	whole bool
	caveats
}

// An entry is one thing that one rank does.
type entry struct {
	rank int
	what phrase
	site string
	on   origin
}

// A line is an entry in words, without its rank.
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

func (t *table) add(rank int, what phrase, site string) {
	t.entries = append(t.entries, entry{rank: rank, what: what, site: site})
}

func (t *table) addCall(rank int, c *Call) {
	var on origin
	if t.manyComms {
		on = originOf(c.Comm)
	}
	t.entries = append(t.entries, entry{rank, c, c.Site, on})
	t.renumbered = t.renumbered || c.subject().renumbered()
	t.fromMessage = t.fromMessage || c.fromMessage
}

// lines words e twice: with the other rank of a call named by its number, and by its distance.
func (e *entry) lines(v *vocabulary) (absolute, relative line) {
	absolute = line{e.what.in(v), e.site, e.on}
	relative = absolute
	if c, ok := e.what.(*Call); ok {
		relative.what = c.describe(v, true)
	}
	return absolute, relative
}

// rows groups the entries, in an order that does not depend on theirs. An entry
// takes its relative wording if that puts it in a row with more ranks.
func (t *table) rows(v *vocabulary) []row {
	absolute, relative := make([]line, len(t.entries)), make([]line, len(t.entries))
	alike, alikeRelatively := map[line]int{}, map[line]int{}
	for i := range t.entries {
		absolute[i], relative[i] = t.entries[i].lines(v)
		alike[absolute[i]]++
		alikeRelatively[relative[i]]++
	}
	ranksOf := map[line][]int{}
	for i, l := range absolute {
		if n := alikeRelatively[relative[i]]; n > 2 && n > alike[l] {
			l = relative[i]
		}
		ranksOf[l] = append(ranksOf[l], t.entries[i].rank)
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

// abridge keeps mostRows. It takes one row from each source line before it takes
// a second from any, since a rank that is alone at its line is the one to look at.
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

// render lays the table out, and adds to n what needs a footnote. It pads the
// columns itself, since text/tabwriter would take a tab in a file's name for its own.
func (t *table) render(v *vocabulary, n *notes) string {
	n.renumbered, n.fromMessage = n.renumbered || t.renumbered, n.fromMessage || t.fromMessage
	rows := t.rows(v)
	shown := abridge(rows)
	if t.whole {
		shown = unabridged(rows)
	}
	var ranksWidth, whatWidth int
	for i := range shown {
		r := &shown[i]
		r.what += n.place(r.on)
		ranksWidth, whatWidth = max(ranksWidth, utf8.RuneCountInString(RankList(r.ranks))), max(whatWidth, utf8.RuneCountInString(r.what))
	}
	var text []string
	for _, r := range shown {
		rest := r.what
		if r.site != "" {
			rest = fmt.Sprintf("%-*s  %s", whatWidth, r.what, r.site)
		}
		text = append(text, fmt.Sprintf("  %-*s  %s", ranksWidth, RankList(r.ranks), rest))
	}
	if len(rows) > len(shown) {
		text = append(text, "  … and "+Plural(len(rows)-mostRows, "more line"))
	}
	if t.unlisted > 0 && len(text) > 0 {
		text = append(text, "  … and "+Plural(t.unlisted, "more message"))
	}
	return strings.Join(text, "\n")
}

// in is the table with its notes.
func (t *table) in(v *vocabulary) string {
	var n notes
	text := t.render(v, &n)
	return lines(text, n.in(v))
}

// A report is the detail of a Finding that has one table. Its headline follows
// the text of the Finding's kind.
type report struct {
	headline phrase
	table    *table
	hint     phrase
}

func (r report) in(v *vocabulary) string {
	return lines(r.headline.in(v), r.table.in(v), r.hint.in(v))
}
