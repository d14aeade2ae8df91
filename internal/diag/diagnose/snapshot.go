// Package diagnose turns what the ranks of a job were doing into an error that
// says what happened, where, and what to do. It does no I/O, and its input is
// plain data that can cross a network.
package diagnose

import (
	"maps"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A Snapshot has an entry for each rank of the world, in order.
type Snapshot []Rank

// A Rank is what one rank is doing and has done. Its lists may be cut short.
type Rank struct {
	Rank         int
	Returned     bool
	Blocked      []Call
	Open         []Call // requests that it has yet to see done
	OpenCount    int    // of those, and of calls in progress
	Sends        []Call // the latest
	Memberships  []Membership
	Waiting      []Message
	WaitingCount int
	TypeNames    []string
}

// A Comm is a communicator, as one of its ranks sees it.
type Comm struct {
	ID          uint64
	Maker, Site string // of the call that made it; empty for the world
	MakerKind   call.Kind
	Rank, Size  int
}

// A Membership is a rank's part in a communicator.
type Membership struct {
	Comm        Comm
	Freed       bool
	Collectives uint32 // begun so far
	History     []Call // the latest of them
}

// A Call is a call.Record that needs no process to be understood.
type Call struct {
	Name, Site      string
	Kind            call.Kind
	Nonblocking     bool // a collective that gives a request
	Comm            Comm
	Number          uint32 // of a collective on Comm, or of a send on its rank
	Type            string
	Signature       layout.Signature
	Op              kernel.Op
	Count, Agreed   int
	Lists           []call.List
	Peer, WorldPeer int
	Tag             int
	Awaited         *Call // by a Wait
	AnyRequest      bool  // any of the rank's open requests may end the Wait, and Awaited is one of them

	fromMessage bool // by its rank, so that only its message tells of it
}

// A Message is one that has reached a rank.
type Message struct {
	From        int    // in the world
	Comm        uint64 // its ID
	Kind        call.Kind
	Nonblocking bool
	Op          kernel.Op
	Signature   layout.Signature
	Count       int
	// Root is that of a collective. In a user's message it is the send's number.
	Root int
	// Tag is a user's tag, or a collective's number.
	Tag uint32
}

// A Mismatch is a message that does not fit the call that it met on a rank.
type Mismatch struct {
	Rank    int
	Call    Call
	Message Message
	// WantedCount is what a collective expected of this very message.
	WantedCount int
}

func (r *Rank) membership(id uint64) *Membership {
	for i := range r.Memberships {
		if r.Memberships[i].Comm.ID == id {
			return &r.Memberships[i]
		}
	}
	return nil
}

// A member is a rank's Membership, with its number in the world.
type member struct {
	*Membership
	rank int
}

// A membersByComm lists the members of each communicator, in order.
type membersByComm map[uint64][]member

func (s Snapshot) members() membersByComm {
	r := membersByComm{}
	for i := range s {
		for j := range s[i].Memberships {
			m := &s[i].Memberships[j]
			r[m.Comm.ID] = append(r[m.Comm.ID], member{m, i})
		}
	}
	return r
}

// ids has the world first.
func (r membersByComm) ids() []uint64 { return slices.Sorted(maps.Keys(r)) }

// comm describes a communicator as the first of the given ranks that knows it does.
func (s Snapshot) comm(id uint64, ranks ...int) Comm {
	for _, rank := range ranks {
		if m := s[rank].membership(id); m != nil {
			return m.Comm
		}
	}
	return Comm{ID: id}
}

// sender is the call that sent a message to a rank: as its own rank remembers
// it, or else as far as the message tells.
func (s Snapshot) sender(m Message, to int) Call {
	from := &s[m.From]
	sent := Call{
		Name: m.Kind.String(), Kind: m.Kind, Comm: s.comm(m.Comm, m.From, to), Op: m.Op,
		Signature: m.Signature, Count: m.Count, Agreed: m.Count, fromMessage: true,
	}
	if m.Signature != layout.None.Signature {
		sent.Type = m.Signature.Name(from.TypeNames)
	}
	if m.Kind.Collective() {
		sent.Number, sent.Peer, sent.WorldPeer = m.Tag, m.Root, m.Root
		if !countsElements(m.Kind) {
			sent.Count = call.Unknown
		}
		if part := from.membership(m.Comm); part != nil {
			if made := part.made(m.Tag); made != nil {
				return *made
			}
		}
		return sent
	}
	sent.Peer, sent.WorldPeer, sent.Tag = s.comm(m.Comm, to).Rank, to, int(m.Tag)
	if s[to].membership(m.Comm) == nil {
		sent.Peer = to
	}
	for _, calls := range [][]Call{from.Sends, from.Open} {
		for _, c := range calls {
			if c.Kind == call.Send && int(c.Number%call.SendNumbers) == m.Root && c.Comm.ID == m.Comm && c.Tag == sent.Tag {
				return c
			}
		}
	}
	return sent
}

// countsElements reports whether a collective's messages carry its length, and
// not a digest or nothing.
func countsElements(k call.Kind) bool {
	return k.Blockwise() || slices.Contains([]call.Kind{call.Bcast, call.Reduce, call.Allreduce, call.Scan, call.Exscan}, k)
}

func (m *Membership) made(number uint32) *Call {
	for i := range m.History {
		if m.History[i].Number == number {
			return &m.History[i]
		}
	}
	return nil
}
