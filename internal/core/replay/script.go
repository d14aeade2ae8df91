// Package replay declares what an engine shares with C, so that C can repeat a short call by itself.
//
// To enter Go takes longer than such a call does. So when a program makes a call for the second
// time, Go records it as a Script: the frames that it sends and expects, and the copies and
// arithmetic in between. Go has made the checks and chosen the algorithm, and C (capi/replay.c)
// only runs the steps. At anything that a Script does not foresee, C stops and Go takes over.
//
// The generator in capi/gen writes these types in C. Go does not move what is on its heap, so C can
// follow their pointers. But the collector would not see a pointer that C stores, so those are Addresses.
package replay

import (
	"slices"
	"structs"
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Script is one call, with the arguments that it had.
type Script struct {
	_ structs.HostLayout

	// A call is the same if it has this number, these words, and passes the Guards.
	Number int32
	Kind   Kind
	// Misses counts the calls that had the Key and were not replayed. When it wraps, Go records again.
	Misses uint8
	// Rests counts down the calls that go straight to Go, after one has waited in C for a long message.
	Rests  uint8
	Scalar kernel.Scalar // of a reduction
	Key    []int
	Guards []Guard

	Steps []Step
	// Counter and History are those of a collective's communicator.
	Counter *uint64
	History *History

	// A call on a window first takes its Lock, if it has one. Its Stores follow its Steps, and each makes a Guard hold.
	Lock   Lock
	Stores []Guard
	// Meeting is for a fence that has no Steps, and adds Share to that instead.
	Meeting *Meeting
	Share   uint64

	// The call's arguments that are requests and statuses, if it has any.
	Requests, Statuses uintptr
	RequestCount       int
	HandleSize         int // of a request, which is 4 bytes in Fortran and in MPICH's ABI

	// Parts are the persistent requests that a call starts. Each is Nonblocking, and has its Handle.
	Parts  []*Script
	Handle int32
}

// A Kind is what the call of a Script does.
type Kind uint8

// The Kinds of Script.
const (
	Refused Kind = iota // it cannot be replayed
	Blocking
	Nonblocking
	Start
	Probe
	Wait
	Collective
	NonblockingCollective
	OneSided
)

// A Lock is a word of a window, to which C adds atomically. If the word has one of the bits in Unless, Go serves the call.
type Lock struct {
	_           structs.HostLayout
	Word        *atomic.Uint64
	Unless, Add uint64
	// IsStripe is set if the word is held only for the Steps. So C waits a little for it, and sets it to zero afterwards.
	IsStripe bool
}

// A Guard is a word of memory, some of whose bits must be as they were. The checks of a call have
// depended on them: they say that a block is still allocated, say, or hold an array of counts.
type Guard struct {
	_           structs.HostLayout
	Word        *uint64
	Mask, Value uint64
}

// Guarding gives the Guards that keep some bytes as they are now.
func Guarding(start unsafe.Pointer, length int) (guards []Guard) {
	for length > 0 {
		skip := int(uintptr(start) % 8)
		n := min(length, 8-skip)
		g := Guard{Word: (*uint64)(unsafe.Add(start, -skip))}
		mask, value := (*[8]byte)(unsafe.Pointer(&g.Mask)), (*[8]byte)(unsafe.Pointer(&g.Value))
		copy(mask[skip:skip+n], "\xff\xff\xff\xff\xff\xff\xff\xff")
		copy(value[skip:], unsafe.Slice((*byte)(start), n))
		if guards, length = append(guards, g), length-n; length > 0 {
			start = unsafe.Add(start, n)
		}
	}
	return guards
}

// Guard has the call replayed only while some bytes are as they are now.
func (s *Script) Guard(start unsafe.Pointer, length int) { s.Guards = merged(s.Guards, start, length) }

// Store has the call make some bytes as they are now.
func (s *Script) Store(start unsafe.Pointer, length int) { s.Stores = merged(s.Stores, start, length) }

// merged has one Guard for each word, as the buffers of one call often share a datatype or a block, and flags a word.
func merged(guards []Guard, start unsafe.Pointer, length int) []Guard {
	for _, g := range Guarding(start, length) {
		if i := slices.IndexFunc(guards, func(old Guard) bool { return old.Word == g.Word }); i < 0 {
			guards = append(guards, g)
		} else {
			guards[i].Mask, guards[i].Value = guards[i].Mask|g.Mask, guards[i].Value&^g.Mask|g.Value
		}
	}
	return guards
}

// A Step is a part of a call, on contiguous memory.
type Step struct {
	_      structs.HostLayout
	Action Action
	// AfterWait is set if all earlier receives must have finished.
	AfterWait bool
	// Reduces is set if Dst gets Src combined with Operand, or with the message of a receive.
	// IncomingFirst makes that message the left operand.
	Reduces, IncomingFirst bool
	Size                   uint32
	// Peer is in the world, and Source is the same rank in its communicator. Both may be
	// call.AnySource, if the two numberings agree, or call.NoRank.
	Peer, Source int32
	// Header is that of the frame, but for the number of the message or of the collective.
	Header            transport.Header
	Dst, Src, Operand unsafe.Pointer
}

// An Action is what a Step does.
type Action uint8

// The Actions.
const (
	Send Action = iota
	Receive
	Copy
	CopyIfEqual // if Dst has the bytes of Operand
)

// These bound a Script. Beyond them, entering Go is a small part of a call.
const (
	MostSteps  = 64 // so that a word has a bit for each
	MostGuards = 256
)

// Reduces reports whether C has the loop for an Op.
func Reduces(op kernel.Op, s kernel.Scalar) bool {
	wide := s == kernel.Int32 || s == kernel.Int64 || s >= kernel.Uint32 && s <= kernel.Float64
	return wide && (op == kernel.Sum || op == kernel.Min || op == kernel.Max)
}

// A History is the latest replayed calls of some sequence, by their numbers, for reports to show.
type History struct {
	_       structs.HostLayout
	Scripts [HistorySize]layout.Address[Script]
	// A communicator's History is in the Board's list, if it holds any.
	Listed bool
	Next   layout.Address[History]
}

// HistorySize is how many calls a report can show.
const HistorySize = 8
