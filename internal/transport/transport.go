// Package transport defines how frames get from one rank to another. The
// packages below it do so through memory, sockets or another MPI library.
package transport

import (
	"errors"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A Transport is one rank's link to all ranks, itself included. Frames from one
// sender arrive in order. No method blocks, and one goroutine at a time uses it.
// Ranks go by their numbers in the world.
type Transport interface {
	// Send takes a frame and is done with payload, or reports that there is
	// no room for it now.
	Send(to int, h *Header, payload layout.Buffer) bool

	// Receive is the next frame that has arrived, or nil. The caller calls
	// Release when done with it, and before the next Receive.
	Receive() *Frame
	Release()

	// Arm has the Bell ring when a frame arrives, or when there is room at
	// one of the stalled ranks. It is false if that may be so already.
	Arm(stalled []int) bool
	Bell() Bell

	// Route gives a value that never changes.
	Route(to int) *Route
}

// A Sharer is a Transport through which some ranks can read each other's memory, in the
// two ways that their Route may allow. Frames tell a rank what to read, and when.
type Sharer interface {
	// Stage copies src to this rank's staging area, which the ranks of its host can all read.
	Stage(offset int, src layout.Buffer)
	// Staged is a part of a rank's staging area.
	Staged(rank, offset, size int) []byte
	// Hold keeps the staging areas mapped until release is called, even if the Transport is closed meanwhile.
	Hold() (release func())

	// Pull copies from an address in another rank's own memory, without that rank's help. After an
	// error, which is ErrForbidden if it would recur with any address, dst holds nothing of use.
	Pull(from int, dst []byte, address uint64) error
	// PullCost is asked once for each long message.
	PullCost(to int) PullCost
	// Distant reports whether memory that a rank has read is so slow for this one to write again that
	// frames beat a direct copy. It is asked once for each long message that could go either way.
	Distant(to int) bool
}

// A PullCost compares the time of a Pull with what the two ranks together would spend on frames.
type PullCost uint8

const (
	Dearer PullCost = iota
	Cheaper
	// MuchDearer is for a Pull that would also slow down the sender's next stores to its buffer.
	MuchDearer
)

// ErrForbidden means that one rank cannot read the memory of another.
var ErrForbidden = errors.New("processes cannot read each other's memory")

// A Demander is a Transport whose ranks can put off ringing the Bell of one that computes.
type Demander interface {
	// ArmOnDemand is a weaker Arm, on which no goroutine may rely to wake it: a rank of this host rings
	// the Bell only in its next Demand. That holds, whatever the result, until the Bell has rung or until an Arm.
	ArmOnDemand(stalled []int) bool
	// DisarmOnDemand ends that, and does not undo an Arm.
	DisarmOnDemand()
	// Demand rings the Bells that this rank has put off. So does an Arm that succeeds.
	Demand()
}

// A Placer is a Transport that can read a payload straight to where it belongs.
// During Receive it may ask the given function, which answers nil if it does not know.
type Placer interface {
	Place(func(h *Header, size int) []byte)
}

// A LazyPoller is a Transport that looks for some frames only now and then.
type LazyPoller interface {
	// PollAll has it look for all in each Receive, until one finds none.
	PollAll()
}

// A Route says how messages best travel to one rank.
type Route struct {
	// Eager is the longest message that is sent before its receive is posted.
	Eager int
	// Fragment, unless it is zero, is the length beyond which such a message may pay for several frames.
	Fragment int
	// Chunk is the longest payload of any other frame. Like Fragment and Pull it is a
	// multiple of 64, so that no element of a built-in Op is ever split.
	Chunk int
	// Pull is how many bytes to Pull at a time, or zero if the two ranks cannot.
	Pull int
	// Staging is the size of a rank's staging area, or zero if the other cannot read it.
	Staging int
	// Direct is set if the two ranks share a heap.
	Direct bool
	// Framed is the length up to which a long message between those is faster in data frames than
	// by a direct copy, if its sender is in a blocking call.
	Framed int
}

// A Frame is a Header and its payload, as they arrived.
type Frame struct {
	From    int
	Header  *Header
	Payload []byte
}

// A Header says what a frame is and which call sent it. With 32 bytes it leaves
// room for a small payload in the same cache line. Transports do not read it.
type Header struct {
	// Subject is a message's communicator. In the frames that follow a request
	// to send, it is the handle of the send or the receive that they are for.
	Subject uint64
	Type    layout.Signature
	// RootCount has a message's count of elements in its low 40 bits. The high bits have a
	// collective's root, or the number of a send. Other frames put an offset or a handle here.
	RootCount uint64
	// Tag is a user's tag, or a collective's number.
	Tag   uint32
	Call  call.Kind
	Op    kernel.Op
	Frame uint8
	// Nonblocking is set in the messages of a collective that only a nonblocking one matches.
	Nonblocking bool
}

// HeaderSize is the size of a Header in memory.
const HeaderSize = 32

// CountBits is how many bits of a RootCount are the count.
const CountBits = 40

// MaxRanks is the size of the largest job, whose roots still fit in a RootCount.
const MaxRanks = 1 << (64 - CountBits)

// SetRootCount packs a root and a count.
func (h *Header) SetRootCount(root, count int) {
	h.RootCount = uint64(root)<<CountBits | uint64(count)&(1<<CountBits-1)
}

// Root is the root in h's RootCount.
func (h *Header) Root() int { return int(h.RootCount >> CountBits) }

// Count is the count in h's RootCount.
func (h *Header) Count() int { return int(h.RootCount & (1<<CountBits - 1)) }
