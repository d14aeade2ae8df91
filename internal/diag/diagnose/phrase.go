package diagnose

import (
	"fmt"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// This file words calls and communicators.

func (c Comm) isWorld() bool { return c.ID == 0 }

// isHalo reports whether c is the message space of a Halo.
func (c Comm) isHalo() bool { return c.MakerKind == call.NewHalo || c.MakerKind == call.GridHalo }

func (c Comm) in(v *vocabulary) string {
	switch {
	case c.isWorld():
		return v.world
	case c.Maker == "":
		return "a freed communicator"
	}
	return "the " + c.noun() + " from " + c.maker()
}

// noun is what the program knows c as.
func (c Comm) noun() string {
	switch {
	case c.isHalo():
		return "Halo"
	case c.isWindow():
		return "window"
	case c.MakerKind == call.FileOpen:
		return "file"
	case c.isInter():
		return "intercommunicator"
	}
	return "communicator"
}

func (c Comm) maker() string { return c.Maker + At(c.Site) }

// At is what follows a call's name to give its source line. It is empty if that is not known.
func At(site string) string {
	if site == "" {
		return ""
	}
	return " at " + site
}

// A position is the place of a collective in its communicator's order.
type position struct {
	comm     Comm
	number   uint32
	orBefore bool // the mistake may lie in an earlier collective
}

func (c *Call) position() position { return position{comm: c.Comm, number: c.Number} }

// in is the end of a headline.
func (p position) in(v *vocabulary) string {
	switch {
	case p.comm.Hidden:
		return ", in the " + p.comm.maker()
	case p.orBefore:
		return fmt.Sprintf(", at or before collective %d on %s", p.number, p.comm.in(v))
	}
	return fmt.Sprintf(", at collective %d on %s", p.number, p.comm.in(v))
}

// name is the one that the program called c by, if that is known.
func (c *Call) name(v *vocabulary) string {
	switch {
	case !c.fromMessage:
		return c.Name
	case c.Comm.Hidden:
		return c.Comm.Maker
	}
	return v.callName(c.Kind, c.Nonblocking)
}

func (c *Call) in(v *vocabulary) string { return c.describe(v, false) }

// describe gives a call's name and arguments, but not its communicator. If
// relative, it names the other rank by its distance, as in "rank+1", so that all
// ranks of a ring or a chain read alike.
func (c *Call) describe(v *vocabulary, relative bool) string {
	if c.Awaited != nil {
		return c.Name + " for the " + c.Awaited.describe(v, relative) + At(c.Awaited.Site)
	}
	text := c.name(v) + c.payload()
	switch {
	case c.Kind.Sends():
		return fmt.Sprintf("%s to %s, %s", text, c.peer(v, relative), tag(c.Tag))
	case c.receives():
		return fmt.Sprintf("%s from %s, %s", text, c.peer(v, relative), tag(c.Tag))
	case c.Kind.OneSided():
		return text + c.oneSided(c.peer(v, relative))
	}
	if c.Op != kernel.None {
		text += " with " + v.opName(c.Op)
	}
	for _, list := range c.Lists {
		if len(list.Values) > 0 {
			text += ", " + list.Name + " " + List(list.Values)
		}
	}
	if c.Kind.Rooted() {
		text += c.root()
	}
	return text
}

// renumbered reports whether c names a rank that has another number in the world.
func (c *Call) renumbered() bool {
	return c.Kind.Rooted() && c.Comm.inGroup(c.Peer) != c.WorldPeer || (c.Kind.Sends() || c.receives() || c.Kind.OneSided()) && c.Peer != c.WorldPeer
}

func (c *Call) payload() string {
	switch {
	case c.Type == "":
		return ""
	case c.Count == call.Unknown || c.Kind.Pairwise(): // the ranks need not agree on a count
		return " of " + c.Type
	case c.Kind.Blockwise():
		return fmt.Sprintf(" of %d %s per rank", c.elements(), c.Type)
	}
	return fmt.Sprintf(" of %d %s", c.elements(), c.Type)
}

func (c *Call) elements() int { return c.Signature.Elements(c.Count) }

func (c *Call) peer(v *vocabulary, relative bool) string {
	switch {
	case c.Peer == call.AnySource:
		return "any rank"
	case c.Peer == call.NoRank:
		return v.noRank
	case !relative || c.Comm.isInter():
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
