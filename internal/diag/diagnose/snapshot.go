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

// MostCalls bounds each list of calls in a Rank; a report shows even fewer.
const MostCalls = 32

// A Rank is what one rank is doing and has done. Its lists may be cut short.
type Rank struct {
	Rank         int
	Silent       bool // the rank has not answered, so nothing else is known
	Returned     bool
	Blocked      []Call // calls that are asleep
	Polled       []Call // the latest calls of a loop of Test or Iprobe that goes on, and those of Done
	Threads      Threads
	Open         []Call // requests that the rank has not yet seen done
	OpenCount    int    // all such requests, listed or not, and the calls in progress
	Sends        []Call // its latest sends
	Locks        []Call // that have taken the locks which it holds
	Memberships  []Membership
	Waiting      []Message // messages that have arrived, and that no call has received
	WaitingCount int       // all such messages, listed or not
	TypeNames    []string  // layout.Names in the rank's process
}

// A Comm is a communicator, as one of its ranks sees it.
type Comm struct {
	ID uint64
	// Maker, Site and MakerKind describe the call that made it. They are zero for the world.
	Maker, Site string
	MakerKind   call.Kind
	// Hidden is set for the duplicate that a persistent collective, or a request on a file, runs on, and for one that
	// serves to make another. The program never sees it, so reports speak of its Maker instead.
	Hidden bool
	// Rank and Size count both groups of an intercommunicator, whose second begins at Border. That is zero for any other.
	Rank, Size, Border int
	// Leniency is that of its collectives or, in the Call of a Mismatch, that of the message.
	Leniency call.Leniency
}

// A Membership is a rank's part in a communicator.
type Membership struct {
	Comm        Comm
	Freed       bool
	Collectives uint32 // how many the rank has begun
	History     []Call // the latest of them
}

// A Call is a call.Record without pointers into its process, so that another
// process can read it.
type Call struct {
	Name, Site  string
	Kind        call.Kind
	Nonblocking bool // a collective that gives a request
	OneValue    bool // a receive that has no buffer, and returns one element
	Comm        Comm
	// Number is a collective's place among those on Comm, or a send's among those of its rank.
	Number          uint32
	Type            string
	Signature       layout.Signature
	Op              kernel.Op
	Count, Agreed   int
	Lists           []call.List
	Peer, WorldPeer int
	Tag             int
	Unbuffered      Unbuffered
	Neighbors       []int // of a sparse collective: the ranks of the world that it waits for
	Unready         []int // of a partitioned send: the partitions that have not been marked as ready
	Awaited         *Call // the request that a Wait is for
	AnyRequest      bool  // any of the rank's open requests may end the Wait, and Awaited is one of them

	// fromMessage is set if the rank no longer remembers the call, so that it is
	// known only from a message that it sent. It then has no Name or Site.
	fromMessage bool
}

// Unbuffered says why a send waits for its receive.
type Unbuffered uint8

// A send is Synchronous by the program's choice. ReceiverFull is for a short one whose
// receiver holds MostQueuedMiB of messages that it has not received.
const (
	LongOrStrict Unbuffered = iota
	Synchronous
	ReceiverFull
)

// MostQueuedMiB is the memory in which a rank keeps unexpected messages.
const MostQueuedMiB = 32

// A Message is one that has reached a rank.
type Message struct {
	From        int    // the sender's rank in the world
	Comm        uint64 // the communicator's ID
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
	// WantedCount is the Count that a collective expected this message to have.
	WantedCount int
	// SentType is the name of the message's type, if the receiver can tell that by itself.
	SentType string
}

// A rankCall is a call, with the world's number for the rank that made it.
type rankCall struct {
	rank int
	*Call
}

func (c *Call) receives() bool { return c.Kind.Receives() || c.Kind == call.Probe }

// subject is the call whose end c waits for: its request, or else c itself.
func (c *Call) subject() *Call {
	if c.Awaited != nil {
		return c.Awaited
	}
	return c
}

func (r *Rank) membership(id uint64) *Membership {
	for i := range r.Memberships {
		if r.Memberships[i].Comm.ID == id {
			return &r.Memberships[i]
		}
	}
	return nil
}

// pendingCollectives are the nonblocking collectives that r has begun and not
// seen done. They may be older than anything in its histories.
func (r *Rank) pendingCollectives() (calls []*Call) {
	add := func(c *Call) {
		if c != nil && c.Nonblocking && c.Kind.Collective() {
			calls = append(calls, c)
		}
	}
	for i := range r.Open {
		add(&r.Open[i])
	}
	for i := range r.Blocked {
		add(r.Blocked[i].Awaited)
	}
	return calls
}

// collective is r's call of that number on a communicator, or nil if r does not remember it.
func (r *Rank) collective(comm uint64, number uint32) *Call {
	if m := r.membership(comm); m != nil {
		for i := range m.History {
			if m.History[i].Number == number {
				return &m.History[i]
			}
		}
	}
	for _, c := range r.pendingCollectives() {
		if c.Comm.ID == comm && c.Number == number {
			return c
		}
	}
	return nil
}

// A member is a rank's Membership, with its number in the world.
type member struct {
	*Membership
	rank int
}

// membersByComm lists the members of each communicator, in the order of the world.
type membersByComm map[uint64][]member

func (s Snapshot) members() membersByComm {
	members := membersByComm{}
	for i := range s {
		for j := range s[i].Memberships {
			m := &s[i].Memberships[j]
			members[m.Comm.ID] = append(members[m.Comm.ID], member{m, i})
		}
	}
	return members
}

// ids are those of the communicators, with the world first.
func (m membersByComm) ids() []uint64 { return slices.Sorted(maps.Keys(m)) }

// comm describes a communicator as seen by the first of the given ranks that knows it.
func (s Snapshot) comm(id uint64, ranks ...int) Comm {
	for _, rank := range ranks {
		if m := s[rank].membership(id); m != nil {
			return m.Comm
		}
	}
	return Comm{ID: id}
}

// sender is the call that sent a message to a rank. If the sending rank does not
// remember that call, it is made up from what the message says.
func (s Snapshot) sender(m Message, to int) *Call {
	if m.Kind == call.Psend {
		return s.partitionedSender(m, to)
	}
	from, sent := &s[m.From], m.call(s.comm(m.Comm, m.From, to))
	if m.Signature != layout.None.Signature {
		sent.Type = m.Signature.Name(from.TypeNames)
	}
	if m.Kind.Collective() {
		if made := from.collective(m.Comm, m.Tag); made != nil {
			return made
		}
		return sent
	}
	sent.Peer, sent.WorldPeer = to, to
	if receiver := s[to].membership(m.Comm); receiver != nil {
		sent.Peer = receiver.Comm.inGroup(receiver.Comm.Rank)
	}
	for _, calls := range [][]Call{from.Sends, from.Open} {
		for i := range calls {
			if c := &calls[i]; c.Kind == call.Send && int(c.Number%call.SendNumbers) == m.Root && c.Comm.ID == m.Comm && c.Tag == sent.Tag {
				return c
			}
		}
	}
	return sent
}

// call is what m by itself says of the call that sent it, on the given communicator.
func (m *Message) call(comm Comm) *Call {
	sent := &Call{
		Kind: m.Kind, Nonblocking: m.Nonblocking, Comm: comm, Op: m.Op,
		Signature: m.Signature, Count: m.Count, Agreed: m.Count, fromMessage: true,
	}
	if !m.Kind.Collective() {
		sent.Tag = int(m.Tag)
		return sent
	}
	sent.Number, sent.Peer, sent.WorldPeer = m.Tag, m.Root, m.Root
	if !countsElements(m.Kind) || comm.isInter() && m.Kind.MovesBlocks() {
		sent.Count = call.Unknown
	}
	return sent
}

// countsElements reports whether a collective's messages carry its length, and
// not a digest or nothing.
func countsElements(k call.Kind) bool {
	return k.Blockwise() || slices.Contains([]call.Kind{call.Bcast, call.Reduce, call.Allreduce, call.Scan, call.Exscan}, k)
}
