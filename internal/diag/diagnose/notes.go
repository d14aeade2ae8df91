package diagnose

import (
	"fmt"
	"slices"
	"strings"
)

// notes go under the tables of a report. They name its communicators, so that
// the tables stay narrow.
type notes struct {
	named []origin
	caveats
}

type caveats struct {
	renumbered  bool // a call names a rank by another number than the world's
	fromMessage bool // a call is known only from its message
}

// An origin is a communicator, or all that one call divided another into. That
// of the world is zero.
type origin struct {
	maker, site string
	id          uint64
}

func originOf(c Comm) origin {
	switch c.Maker {
	case "Split", "SplitByHost", "Sub", "MPI_Comm_split", "MPI_Comm_split_type", "MPI_Cart_sub":
		return origin{maker: c.Maker, site: c.Site}
	}
	return origin{c.Maker, c.Site, c.ID}
}

// place is the end of a phrase for a call on o.
func (n *notes) place(o origin) string {
	if o == (origin{}) {
		return ""
	}
	if !slices.Contains(n.named, o) {
		n.named = append(n.named, o)
	}
	return ", on communicator " + letter(slices.Index(n.named, o))
}

// letter has enough for two tables of mostRows.
func letter(i int) string { return string(rune('A' + i)) }

func (n *notes) String() string {
	var sources, lines []string
	letters := map[string][]string{}
	for i, o := range n.named {
		source := "from " + o.maker + at(o.site)
		if o.maker == "" {
			source = "freed"
		}
		if letters[source] == nil {
			sources = append(sources, source)
		}
		letters[source] = append(letters[source], letter(i))
	}
	for _, source := range sources {
		format := "Communicator %s is %s."
		if len(letters[source]) > 1 {
			format = "Communicators %s are %s."
		}
		lines = append(lines, fmt.Sprintf(format, strings.Join(letters[source], ", "), source))
	}
	if n.renumbered {
		lines = append(lines, "Ranks are numbered in world, except inside a call, where they are its communicator's.")
	}
	if n.fromMessage {
		lines = append(lines, "Run with TUTTI_STRICT=1 to see the missing source lines.")
	}
	return paragraphs(lines...)
}
