package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// notes are the footnotes to a report's tables. They give each communicator a
// letter, so that the tables stay narrow.
type notes struct {
	named []origin
	caveats
}

type caveats struct {
	renumbered  bool // a call names a rank by another number than the world's
	fromMessage bool // a call is known only from its message
}

// An origin is what gets a letter: one communicator, or all those that one call
// split a communicator into. The zero origin gets none.
type origin struct {
	noun, maker, site string
	id                uint64
}

func originOf(c Comm) origin {
	switch {
	case c.isWorld(), c.Hidden: // the row names the maker of a hidden one already
		return origin{}
	case c.MakerKind == call.Split, c.MakerKind == call.SplitByHost, c.MakerKind == call.Sub:
		return origin{noun: c.noun(), maker: c.Maker, site: c.Site}
	}
	return origin{c.noun(), c.Maker, c.Site, c.ID}
}

// place is what a row adds to a call on o.
func (n *notes) place(o origin) string {
	if o == (origin{}) {
		return ""
	}
	if !slices.Contains(n.named, o) {
		n.named = append(n.named, o)
	}
	return ", on " + o.noun + " " + letter(slices.Index(n.named, o))
}

// letter counts from A to Z, and then from AA.
func letter(i int) string {
	if i >= 26 {
		return letter(i/26-1) + letter(i%26)
	}
	return string(rune('A' + i))
}

func (n *notes) in(v *vocabulary) string {
	var sources []origin
	letters := map[origin][]string{}
	for i, o := range n.named {
		if o.id = 0; letters[o] == nil {
			sources = append(sources, o)
		}
		letters[o] = append(letters[o], letter(i))
	}
	var all []string
	for _, o := range sources {
		format, source := "%s %s is %s.", "from "+o.maker+At(o.site)
		if len(letters[o]) > 1 {
			format = "%ss %s are %s."
		}
		if o.maker == "" {
			source = "freed"
		}
		all = append(all, fmt.Sprintf(format, strings.ToUpper(o.noun[:1])+o.noun[1:], strings.Join(letters[o], ", "), source))
	}
	if n.renumbered {
		all = append(all, fmt.Sprintf("Ranks are numbered in %s, except inside a call, where they are its communicator's.", v.world))
	}
	if n.fromMessage {
		all = append(all, "Run with TUTTI_STRICT=1 to see the missing source lines.")
	}
	return lines(all...)
}
