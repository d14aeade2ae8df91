// Package diagnose turns what the ranks of a job were doing into an error that
// says what happened, where, and what to do. It does no I/O, and its input is
// plain data that can cross a network.
package diagnose

import (
	"maps"
	"slices"

	"github.com/tutti-mpi/tutti/internal/call"
	"github.com/tutti-mpi/tutti/internal/kernel"
	"github.com/tutti-mpi/tutti/internal/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Survey has an entry for each rank of the world, in order.
type Survey []Rank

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
	Comm            Comm
	Number          uint32 // of a collective on Comm, or of a send on its rank
	Type            string
	Word            layout.Word
	Op              kernel.Op
	Count, Agreed   int
	Lists           []call.List
	Peer, WorldPeer int
	Tag             int
	Awaited         *Call // by a Wait

	forgotten bool // by its rank, so that only its message tells of it
}

// A Message is one that has reached a rank.
type Message struct {
	From   int // in the world
	Header transport.Header
}

// A Clash is a message that does not fit the call that it met on a rank.
type Clash struct {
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

// A roll lists the members of each communicator, in order.
type roll map[uint64][]member

func (s Survey) roll() roll {
	r := roll{}
	for i := range s {
		for j := range s[i].Memberships {
			m := &s[i].Memberships[j]
			r[m.Comm.ID] = append(r[m.Comm.ID], member{m, i})
		}
	}
	return r
}

// ids has the world first.
func (r roll) ids() []uint64 { return slices.Sorted(maps.Keys(r)) }

// comm describes a communicator as the first of the given ranks that knows it does.
func (s Survey) comm(id uint64, ranks ...int) Comm {
	for _, rank := range ranks {
		if m := s[rank].membership(id); m != nil {
			return m.Comm
		}
	}
	return Comm{ID: id}
}

// sender is the call that sent a message to a rank: as its own rank remembers
// it, or else as far as the message tells.
func (s Survey) sender(m Message, to int) Call {
	from, h := &s[m.From], &m.Header
	sent := Call{
		Name: h.Call.String(), Kind: h.Call, Comm: s.comm(h.Subject, m.From, to), Op: h.Op,
		Word: h.Type, Count: h.Count(), Agreed: h.Count(), forgotten: true,
	}
	if h.Type != layout.None.Word {
		sent.Type = h.Type.Name(from.TypeNames)
	}
	if h.Call.Collective() {
		sent.Number, sent.Peer, sent.WorldPeer = h.Tag, h.Root(), h.Root()
		if !countsElements(h.Call) {
			sent.Count = call.Unknown
		}
		if part := from.membership(h.Subject); part != nil {
			if made := part.made(h.Tag); made != nil {
				return *made
			}
		}
		return sent
	}
	sent.Peer, sent.WorldPeer, sent.Tag = s.comm(h.Subject, to).Rank, to, int(h.Tag)
	if s[to].membership(h.Subject) == nil {
		sent.Peer = to
	}
	for _, calls := range [][]Call{from.Sends, from.Open} {
		for _, c := range calls {
			if c.Kind == call.Send && int(c.Number%transport.MaxRanks) == h.Root() && c.Comm.ID == h.Subject && c.Tag == sent.Tag {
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
