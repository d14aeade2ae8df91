package binding

// This file joins the job and leaves it. The first MPI_Init or MPI_Session_init joins it. MPI_Finalize leaves it unless a
// session is open, and otherwise the process does when it exits, since it may start another session until then.

import (
	"context"
	"os"
	"strconv"
	"sync"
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

// lifeLock is held by the calls that start or end the world or a session, which any threads may make at once.
var lifeLock sync.Mutex

func needRunning() { needPhase(phase()) }

// needWorld is for a call that a session does not allow.
func needWorld() { needPhase(facts.WorldPhase.Load()) }

func needPhase(now int32) {
	switch {
	case now == shared.Unborn && phase() == shared.Running:
		panic(wrong(MPI_ERR_OTHER, "MPI_Init has not been called").
			advise("A session has no MPI_COMM_WORLD or MPI_COMM_SELF. Make a communicator with MPI_Group_from_session_pset and MPI_Comm_create_from_group."))
	case now == shared.Unborn:
		panic(wrong(MPI_ERR_OTHER, "MPI_Init has not been called").advise("Call MPI_Init first."))
	case now == shared.Finalized:
		panic(wrong(MPI_ERR_OTHER, "MPI_Finalize has been called").advise("Make MPI_Finalize the last MPI call."))
	}
}

func (f *frame) Init(_ ref, _ Address) { f.initWorld(MPI_THREAD_SINGLE) }

func (f *frame) InitThread(_ ref, _ Address, required int, provided ref) {
	provided.need(provided.name)
	f.initWorld(min(max(required, MPI_THREAD_SINGLE), MPI_THREAD_MULTIPLE))
	f.QueryThread(provided)
}

func (f *frame) initWorld(level int) {
	lifeLock.Lock()
	defer lifeLock.Unlock()
	if facts.WorldPhase.Load() != shared.Unborn {
		panic(wrong(MPI_ERR_OTHER, "MPI_Init has been called before").advise("Call it once. MPI_Initialized says whether that was done."))
	}
	if mainThread.Store(f.crossing.Thread); phase() == shared.Unborn {
		f.join(level)
	}
	facts.WorldThreadLevel = int32(level)
	environment.set("thread_level", threadLevelNames[level])
	facts.Idle.Store(false)
	facts.WorldPhase.Store(shared.Running)
}

func (f *frame) join(level int) {
	// A rank that is killed over another's mistake keeps the lines it has printed.
	host.FlushLines()
	adoptEnvironment()
	facts.ThreadLevel.Store(int32(level))
	var err error
	onAnotherThread(func() {
		rank, err = job.Open(context.Background(), job.Config{InC: true, Language: fault.C, Print: reportEnd, Sleep: host.Sleep, ScanThreads: scanThreads})
	})
	if err != nil {
		host.Exit(fault.Status(err))
	}
	world = newCommunicator(rank.World(), worldModel, fatal)
	self = newCommunicator(world.Among(&f.rec, []int32{int32(world.Rank())}, 0), worldModel, fatal)
	world.handle, self.handle = MPI_COMM_WORLD, MPI_COMM_SELF
	world.name.store("MPI_COMM_WORLD")
	self.name.store("MPI_COMM_SELF")
	environment.store(environmentHints(os.Args))
	environment.set("maxprocs", strconv.Itoa(world.Size()))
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
	if facts.WorldPhase.Load() == shared.Unborn && phase() == shared.Running {
		panic(wrong(MPI_ERR_OTHER, "MPI_Init has not been called").advise("A program that has only sessions ends each with MPI_Session_finalize. Leave this call out."))
	}
	needWorld()
	self.attributes.clear(MPI_COMM_SELF)
	world.attributes.clear(MPI_COMM_WORLD)
	if len(sessions.all()) > 0 {
		f.endSession(worldModel) // which may wait for a rank that waits for another thread's session, and so holds no lock
	}
	lifeLock.Lock()
	defer lifeLock.Unlock()
	switch {
	case len(sessions.all()) == 0:
		f.leave()
	case world.state.Load() != commEnded: // a session has begun just now
		f.endSession(worldModel)
	}
	facts.WorldPhase.Store(shared.Finalized)
}

// leave returns when all ranks have left the job.
func (f *frame) leave() {
	f.finishWindows(nil)
	f.finishRequests(nil)
	finishFiles()
	world.AbandonBuffered()
	host.Flush()
	var err error
	onAnotherThread(func() { err = rank.Close(nil) })
	if err != nil && f.answerable() == nil {
		exit(err)
	}
	facts.Phase.Store(shared.Finalized)
	facts.WorldPhase.CompareAndSwap(shared.Running, shared.Finalized)
	forgetAllAnswers()
	if err != nil {
		panic(failure{err})
	}
}

// leaveAtExit is leave for a process whose sessions have ended. No error handler is left, so an error ends it.
func (f *frame) leaveAtExit() {
	lifeLock.Lock()
	defer lifeLock.Unlock()
	if f.rec.Name = "exit"; facts.Idle.Swap(false) {
		defer func() {
			if thrown := recover(); thrown != nil {
				f.caught(thrown)
			}
		}()
		f.leave()
	}
}

func (f *frame) Abort(_ handle, code int) { die(f.aborted(code)) }

func (f *frame) aborted(code int) error {
	err := fault.New(fault.ErrAborted, ": rank %d called MPI_Abort with code %d%s", world.Rank(), code, placeOf(&f.rec))
	err.Status = code & 0xff
	return err
}

func (f *frame) Initialized(flag ref) { flag.setFlag(facts.WorldPhase.Load() != shared.Unborn) }
func (f *frame) Finalized(flag ref)   { flag.setFlag(facts.WorldPhase.Load() == shared.Finalized) }
