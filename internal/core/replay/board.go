package replay

// C replays only while the engine has nothing of its own under way: no request, no waiting
// call, no queued frame or message. The engine then lends C its end of the transport.
//
// The Gate says who has that and the rest of the Board. A call that unlocks an idle engine sets it Open,
// if C has any use for it.
// A thread in C makes it Busy with a compare-and-swap, and Open again when its call is done. If it
// leaves Go something to do, it sets it Closed instead, and enters Go. Whoever locks the engine
// waits until the Gate is not Busy, closes it, and takes over all that C has done meanwhile. So the
// code that runs under the lock cannot tell that a call was replayed.

import (
	"structs"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// A Board is the part of a rank's state that C works on.
type Board struct {
	_    structs.HostLayout
	Gate atomic.Uint32
	// Wanted is set while Go waits for the Gate, so that C stops waiting for a frame.
	Wanted atomic.Bool
	// InDemand is set by a call that has a Script. Go clears it to see whether the Gate is still worth opening.
	InDemand atomic.Bool
	// MayPost is set if the progress goroutine's timer is. It will then take over a pending receive.
	// MayBegin is set if that is soon enough for a collective too.
	MayPost, MayBegin bool
	// C polls so often for a frame, and then yields so often.
	Spins, Yields int32
	// SawLong is set if a call has stopped at a message that C cannot move, and is likely to do so again.
	SawLong bool
	// SlowYield is the nanoseconds of a yield that took so long that Go must know.
	SlowYield int64

	Port shm.Port
	// These count frames. Polled is Sent when the rank last looked for one.
	Sent, Received, Polled uint64
	Traffic                Traffic // of all replayed calls so far

	SendNumber uint32 // of the latest message
	Sends      History
	Histories  layout.Address[History] // the first in a list

	Collective Progress

	// The requests from First up to Next may be in use, and those from FirstPosted on may be posted.
	// Each lies at its number modulo their length.
	First, FirstPosted, Next uint32
	Requests                 [MostRequests]Request
	// Adopted counts the requests that Go has taken over and whose handles the program still has. While
	// there are any, C starts none, so that its handles cannot come round to one of those.
	Adopted atomic.Int32
	// Places say where a persistent request lies among those, by the number in its handle.
	Places [MostRequests]uint8

	Sets [SetCount]Set
	// Latest has the Script that C has last replayed for a call on a window, by the call's return address. It spares the
	// next a hash. Each is one of the Sets', which keep it from the collector.
	Latest [LatestCount]layout.Address[Script]
}

// A Traffic counts the messages of a rank, by their class.
type Traffic struct {
	_              structs.HostLayout
	Sent, Received [2]Volume
}

// The classes of messages.
const (
	PointToPoint = iota
	OfCollectives
)

// A Volume is some messages, and their bytes.
type Volume struct {
	_               structs.HostLayout
	Messages, Bytes uint64
}

// Add counts a message.
func (v *Volume) Add(bytes int) {
	v.Messages++
	v.Bytes += uint64(bytes)
}

// A Progress is how far C has come with a collective, of which it has one under way at most. The
// collective takes its number on the communicator only when it is done, or when Go takes it over.
type Progress struct {
	_      structs.HostLayout
	Script layout.Address[Script] // zero if there is none
	// Started counts steps. Posted has a bit for each of those that waits for its message.
	Started int32
	Posted  uint64
	// IsStuck is set if Go must go on at once.
	IsStuck bool
	// Request is the number of a nonblocking one's, and Mode the floating-point mode that it began in.
	Request, Mode uint32
}

// The states of a Gate.
const (
	Closed = iota
	Open
	Busy
)

// A Request is a nonblocking call, or a receive, that C has started.
type Request struct {
	_      structs.HostLayout
	Script layout.Address[Script]
	Step   layout.Address[Step]
	Handle int32 // that the program has
	State  State
	// These are the message's, once it is done. Number is its sender's for it.
	Source, Tag  int32
	Size, Number uint32
}

// A State is how far a Request has come.
type State uint8

// The States.
const (
	Free State = iota
	Posted
	Running // as the Board's Collective
	Done
)

// A Set has the Scripts of the calls whose hashes are the same modulo SetCount. C reads Hashes
// without the Gate, to spare the calls that have no Script. It alone uses Missed, the hashes of the
// latest such calls, by which it knows one that comes again.
type Set struct {
	_              structs.HostLayout
	Hashes, Missed [2]atomic.Uint32
	Scripts        [2]*Script
}

// The sizes of a Board's tables.
const (
	MostRequests = 256
	SetCount     = 1024
	LatestCount  = 128
)

// Keep puts a Script in the Set for its call's hash, in place of that call's last or else of the
// older one. The Gate must be Closed.
func (b *Board) Keep(hash uint32, s *Script) {
	clear(b.Latest[:])
	set := &b.Sets[hash%SetCount]
	if set.Hashes[0].Load() != hash {
		set.Scripts[1] = set.Scripts[0]
		set.Hashes[1].Store(set.Hashes[0].Load())
	}
	set.Scripts[0] = s
	set.Hashes[0].Store(hash)
}
