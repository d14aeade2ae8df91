// Package shared declares the memory that the library's C and its binding both use. The
// generator writes shared.h from these types, so the two cannot disagree.
package shared

import (
	"structs"
	"sync/atomic"

	"github.com/tutti-mpi/tutti/capi/internal/process"
)

// A Call is what an entry point makes of its own call. Arguments cross as words, because Go
// would crash on a pointer that holds a handle. Only as many exist as the call takes.
type Call struct {
	_         structs.HostLayout
	Caller    process.Frame
	Arguments [16]int
}

// A Crossing's Number is a call's place in abi.txt, and above that says where the call comes from.
const (
	// FromFortran is a call whose handles are 4 bytes wide. The lengths of its strings follow its arguments.
	FromFortran = 1 << 10
	// WithDescriptors is a call of mpi_f08. The descriptors of its buffers follow those lengths.
	WithDescriptors = 1 << 11
	// The remaining bits number the line of a Python script that has led to the call, or are zero.
	ScriptLineShift = 12
	MostScriptLines = 1 << (31 - ScriptLineShift)
)

// These are set in the address of one of the program's functions that is not called as in C.
const (
	// A FortranCallback takes its arguments by reference, and has an ierror.
	FortranCallback = 1 << 62
	// A ProxyCallback is the address of a proxy, which library.h describes.
	ProxyCallback = 1 << 61
)

// The functions that SwapCallback can replace.
const (
	OpFunction = iota
	ErrhandlerFunction
	CopyFunction
	DeleteFunction
)

// These are Numbers beside those of entry.c.
const (
	// Exit is the end of a process that is Idle.
	Exit = -1
	// CatchUp is a call that C has replayed, and that has left Go something to do at once.
	CatchUp = -2
	// SwapCallback has the arguments of binding's function of that name.
	SwapCallback = -3
)

// A handle's lowest bits mark its kind. That of a request that C has started is ReplayedRequest
// with a number, modulo ReplayedRequests, above those bits. The handles of Go's tables are larger.
const (
	MarkBits         = 4
	RequestMark      = 4
	FileMark         = 8
	WindowMark       = 9
	ReplayedRequests = 1 << 22
	ReplayedRequest  = ReplayedRequests<<MarkBits | RequestMark
	FirstTableHandle = 2 * ReplayedRequests << MarkBits
)

// A Crossing is a Call on its way into Go, and back.
type Crossing struct {
	_      structs.HostLayout
	Call   *Call
	Number int32
	Thread int32 // the kernel's id of the one that calls

	// Fatal is set if another thread serves the call, which is to end the process.
	Fatal bool
	// Interrupts is set too if it was made in the middle of another call, which will never go on.
	Interrupts bool

	// Records is set if Go is to record the call, under Hash. Its key is so many words, from Caller.SP on.
	Records bool
	// Replayed counts the parts of the call that C has done: the send of an MPI_Sendrecv, or the
	// first requests of an MPI_Startall.
	Replayed  int32
	Hash      uint32
	KeyLength int32

	// Errhandler, if Go sets it, is a function of the program that C then calls, with Comm and Code.
	// So no frame of Go is in the way if it throws an exception, or jumps.
	Errhandler uintptr
	Comm       int
	Code       int32
}

// The phases of a process's part in its job, and of its MPI_COMM_WORLD.
const (
	Unborn = iota
	Running
	Finalized
)

// The queries whose answers C remembers.
const (
	CommRank = iota
	CommSize
	GroupRank
	GroupSize
	TypeSize
	Queries
)

// Facts are what C needs to answer a query, or to end the process, by itself.
type Facts struct {
	_ structs.HostLayout
	// The job runs from the first MPI_Init or MPI_Session_init on, and the world from MPI_Init to MPI_Finalize.
	Phase, WorldPhase atomic.Int32
	// ThreadLevel is the highest that the process has been given, and WorldThreadLevel is that of MPI_Init_thread.
	ThreadLevel      atomic.Int32
	WorldThreadLevel int32
	// Idle is set while the job runs, but neither the world nor a session does. The process then leaves the job when it exits.
	Idle atomic.Bool
	// Rank and Launcher are set before emergencies are awaited. Launcher is the socket on which
	// tutti run takes an abort, or -1.
	Rank, Launcher int32
	// Board is the address of a replay.Board, or zero.
	Board atomic.Uintptr
	// Answers each have a handle in their high half, and a value in the low one. An answer's
	// index is its handle modulo AnswersKept.
	Answers [Queries][AnswersKept]atomic.Uint64
}

// AnswersKept is a prime, since the handles of one kind differ in only a few bits.
const AnswersKept = 251
