package binding

import (
	"context"
	"sync/atomic"
	"unsafe"

	"github.com/tutti-mpi/tutti/capi/internal/process"
	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// phase is shared.Unborn, Running or Finalized.
func phase() int32 { return facts.Phase.Load() }

// These are set before the process is running, and then stay.
var (
	rank        *job.Rank
	world, self *communicator
	board       *replay.Board // nil unless C replays calls
)

// tracer is the world's, once the process runs and if it is traced.
var tracer atomic.Pointer[trace.Channel]

func needRunning() {
	switch phase() {
	case shared.Unborn:
		panic(wrong(MPI_ERR_OTHER, "MPI_Init has not been called").advise("Call MPI_Init(&argc, &argv) first."))
	case shared.Finalized:
		panic(wrong(MPI_ERR_OTHER, "MPI_Finalize has been called").advise("Make MPI_Finalize the last MPI call."))
	}
}

func (f *frame) Init(_ ref, _ Address) { f.begin(MPI_THREAD_SINGLE) }

func (f *frame) InitThread(_ ref, _ Address, required int, provided ref) {
	provided.need(provided.name)
	f.begin(min(max(required, MPI_THREAD_SINGLE), MPI_THREAD_MULTIPLE))
	f.QueryThread(provided)
}

func (f *frame) begin(level int) {
	if phase() != shared.Unborn {
		panic(wrong(MPI_ERR_OTHER, "MPI_Init has been called before").advise("Call it once. MPI_Initialized says whether that was done."))
	}
	// A rank that is killed over another's mistake keeps the lines it has printed.
	host.FlushLines()
	adoptEnvironment()
	facts.ThreadLevel, mainThread = int32(level), f.crossing.Thread
	var err error
	onAnotherThread(func() {
		rank, err = job.Open(context.Background(), job.Config{InC: true, Language: fault.C, Print: reportEnd, Sleep: host.Sleep, ScanThreads: scanThreads})
	})
	if err != nil {
		host.Exit(fault.Status(err))
	}
	world = newCommunicator(rank.World(), fatal)
	self = newCommunicator(world.Among(&f.rec, []int32{int32(world.Rank())}, 0), fatal)
	world.handle, self.handle = MPI_COMM_WORLD, MPI_COMM_SELF
	world.name.store("MPI_COMM_WORLD")
	self.name.store("MPI_COMM_SELF")
	world.Engine().GuardProgress(guardProgress)
	tracer.Store(world.Trace())
	findsObjects, strict = rank.ChecksBuffers(), world.Engine().Strict()
	sanitized = findsObjects && host.Sanitized()
	process.UseHeap(uintptr(host.Heap(findsObjects)))
	host.KeepFreedMemory()
	host.ReleaseStartupPages()
	facts.Rank, facts.Launcher = int32(world.Rank()), int32(rank.LauncherSocket())
	host.AwaitEmergencies()
	board = world.Engine().Board()
	facts.Board.Store(uintptr(unsafe.Pointer(board)))
	facts.Phase.Store(shared.Running)
}

// onAnotherThread is for work with the launcher and the other processes. Meanwhile the calling thread sleeps
// where a debugger can see its frames, and gets no SIGPIPE from a socket whose peer has gone.
func onAnotherThread(work func()) {
	var done atomic.Bool
	bell := transport.NewBell()
	go guardProgress(func() {
		work()
		done.Store(true)
		bell.Ring()
	})
	for !done.Load() {
		bell.Await(host.Sleep)
	}
}

func (f *frame) Finalize() {
	needRunning()
	self.attributes.clear(MPI_COMM_SELF)
	world.attributes.clear(MPI_COMM_WORLD)
	f.finishWindows()
	f.finishRequests()
	finishFiles()
	host.Flush()
	var err error
	onAnotherThread(func() { err = rank.Close(nil) })
	if err != nil && f.answerable() == nil {
		host.Exit(fault.Status(err))
	}
	facts.Phase.Store(shared.Finalized)
	forgetAllAnswers()
	if err != nil {
		panic(failure{err})
	}
}

func (f *frame) Abort(_ *communicator, code int) { die(f.aborted(code)) }

func (f *frame) aborted(code int) error {
	err := fault.New(fault.ErrAborted, ": rank %d called MPI_Abort with code %d%s", world.Rank(), code, placeOf(&f.rec))
	err.Status = code & 0xff
	return err
}

func (f *frame) Initialized(flag ref) { flag.setFlag(phase() != shared.Unborn) }
func (f *frame) Finalized(flag ref)   { flag.setFlag(phase() == shared.Finalized) }
