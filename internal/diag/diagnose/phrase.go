package diagnose

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

func (c Comm) isWorld() bool { return c.ID == 0 }

func (c Comm) String() string {
	switch {
	case c.isWorld():
		return "world"
	case c.Maker == "":
		return "a freed communicator"
	}
	return "the communicator from " + c.Maker + at(c.Site)
}

func at(site string) string {
	if site == "" {
		return ""
	}
	return " at " + site
}

// phrase describes a call, without its communicator. If relative, it names the
// other rank by its distance, so that the ranks of a chain read alike.
func (c *Call) phrase(relative bool) string {
	if c.Awaited != nil {
		return c.Name + " for the " + c.Awaited.phrase(relative) + at(c.Awaited.Site)
	}
	text := c.Name + c.payload()
	switch {
	case c.Kind == call.Send:
		return fmt.Sprintf("%s to %s, %s", text, c.peer(relative), tag(c.Tag))
	case c.receives():
		return fmt.Sprintf("%s from %s, %s", text, c.peer(relative), tag(c.Tag))
	}
	if c.Op != kernel.None {
		text += " with " + c.Op.String()
	}
	for _, list := range c.Lists {
		if len(list.Values) > 0 {
			text += ", " + list.Name + " " + List(list.Values)
		}
	}
	if c.Kind.Rooted() {
		text += fmt.Sprintf(", root %d", c.Peer)
	}
	return text
}

// renumbered reports whether c names a rank that has another number in the world.
func (c *Call) renumbered() bool {
	return (c.Kind.Rooted() || c.Kind == call.Send || c.receives()) && c.Peer != c.WorldPeer
}

func (c *Call) payload() string {
	switch {
	case c.Type == "":
		return ""
	case c.Count == call.Unknown || c.Kind.Pairwise(): // whose ranks need not agree
		return " of " + c.Type
	case c.Kind.Blockwise():
		return fmt.Sprintf(" of %d %s per rank", c.elements(), c.Type)
	}
	return fmt.Sprintf(" of %d %s", c.elements(), c.Type)
}

func (c *Call) elements() int { return c.Signature.Elements(c.Count) }

func (c *Call) peer(relative bool) string {
	switch {
	case c.Peer == call.AnySource:
		return "any rank"
	case c.Peer == call.NoRank:
		return "NoRank"
	case !relative:
		return fmt.Sprintf("rank %d", c.Peer)
	case c.Peer == c.Comm.Rank:
		return "itself"
	}
	return fmt.Sprintf("rank%+d", c.Peer-c.Comm.Rank)
}

func tag(tag int) string {
	if tag == call.AnyTag {
		return "any tag"
	}
	return fmt.Sprintf("tag %d", tag)
}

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

// Plural is a count with its noun.
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// RankList names ranks, which are in order, with runs and strides folded.
func RankList(ranks []int) string {
	const mostRuns = 4
	if len(ranks) == 1 {
		return fmt.Sprintf("rank %d", ranks[0])
	}
	var runs []string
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
		ranks = ranks[n:]
	}
	text := "ranks " + strings.Join(runs, ", ")
	if len(ranks) > 0 {
		text += fmt.Sprintf(" and %d more", len(ranks))
	}
	return text
}
