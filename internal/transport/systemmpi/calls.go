//go:build systemmpi

package systemmpi

// mpi.h makes its handles and constants with macros that differ from library to
// library, so they stay on the C side of these functions.

/*
#include <mpi.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct { int code, threads, rank, size; } tutti_world;
typedef struct { int code, done, bytes; MPI_Request request; } tutti_call;

// Go turns faults into panics, and needs any handler to run on the signal stack.
static int tutti_init_keeping_signals(int *provided) {
	struct sigaction before[NSIG], after;
	for (int sig = 1; sig < NSIG; sig++) sigaction(sig, NULL, &before[sig]);
	int code = MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, provided);
	for (int sig = 1; sig < NSIG; sig++) {
		if (sigaction(sig, NULL, &after) || after.sa_handler == before[sig].sa_handler) continue;
		after.sa_flags |= SA_ONSTACK;
		sigaction(sig, sig == SIGSEGV || sig == SIGBUS || sig == SIGFPE ? &before[sig] : &after, NULL);
	}
	return code;
}

static tutti_world tutti_init(void) {
	tutti_world w = {0};
	int provided;
	if ((w.code = tutti_init_keeping_signals(&provided))) return w;
	w.threads = provided >= MPI_THREAD_SERIALIZED;
	MPI_Comm_rank(MPI_COMM_WORLD, &w.rank);
	MPI_Comm_size(MPI_COMM_WORLD, &w.size);
	w.code = MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
	return w;
}

static void tutti_abort(int status) { MPI_Abort(MPI_COMM_WORLD, status); }

static tutti_call tutti_test(MPI_Request request) {
	tutti_call c = {.request = request};
	c.code = MPI_Test(&c.request, &c.done, MPI_STATUS_IGNORE);
	return c;
}

static int tutti_test_some(int count, MPI_Request *requests, int *done, int *indices) {
	return MPI_Testsome(count, requests, done, indices, MPI_STATUSES_IGNORE);
}

static tutti_call tutti_send(void *data, int bytes, int to, int tag, int synchronous) {
	tutti_call c = {0};
	c.code = (synchronous ? MPI_Issend : MPI_Isend)(data, bytes, MPI_BYTE, to, tag, MPI_COMM_WORLD, &c.request);
	return c.code ? c : tutti_test(c.request);
}

static tutti_call tutti_receive(void *data, int room, int tag) {
	tutti_call c = {0};
	MPI_Message message;
	MPI_Status status;
	int found;
	if ((c.code = MPI_Improbe(MPI_ANY_SOURCE, tag, MPI_COMM_WORLD, &found, &message, &status)) || !found) return c;
	MPI_Get_count(&status, MPI_BYTE, &c.bytes);
	c.code = MPI_Imrecv(data, room, MPI_BYTE, &message, &c.request);
	if (!c.code) c.code = MPI_Test(&c.request, &c.done, MPI_STATUS_IGNORE);
	return c;
}

static tutti_call tutti_allgather(void *data, int each) {
	tutti_call c = {0};
	c.code = MPI_Iallgather(MPI_IN_PLACE, 0, MPI_BYTE, data, each, MPI_BYTE, MPI_COMM_WORLD, &c.request);
	return c;
}
*/
import "C"

import (
	"errors"
	"fmt"
	"sync"
	"time"
	"unsafe"
)

// libraryLock is held around every call into the library, which is all that
// MPI_THREAD_SERIALIZED asks.
var libraryLock sync.Mutex

// A request is a handle of the library's, which may be copied.
type request = C.MPI_Request

// memory comes from C. The library keeps pointers to it between calls, and may
// register it with a network card, which would not notice if Go released the pages.
type memory []byte

func allocate(size int) memory { return unsafe.Slice((*byte)(C.malloc(C.size_t(size))), size) }

func (m memory) free() { C.free(m.start()) }

func (m memory) start() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(m)) }

func check(call string, code C.int) error {
	if code == C.MPI_SUCCESS {
		return nil
	}
	var text [C.MPI_MAX_ERROR_STRING]C.char
	var length C.int
	C.MPI_Error_string(code, &text[0], &length)
	return fmt.Errorf("%s failed in the system's MPI library: %s", call, C.GoStringN(&text[0], length))
}

func initialize() (rank, size int, err error) {
	world := C.tutti_init()
	if err = check("MPI_Init_thread", world.code); err == nil && world.threads == 0 {
		err = errors.New("the system's MPI library lacks MPI_THREAD_SERIALIZED, and goroutines move between threads")
	}
	return int(world.rank), int(world.size), err
}

func finalize() error {
	defer runExitHandlers()
	return check("MPI_Finalize", C.MPI_Finalize())
}

func abort(status int) { C.tutti_abort(C.int(status)) }

// startSend may be done at once. A synchronous send is done only once a receive
// has matched it.
func startSend(m memory, to address, synchronous bool) (r request, done bool, err error) {
	var flag C.int
	if synchronous {
		flag = 1
	}
	call := C.tutti_send(m.start(), C.int(len(m)), C.int(to.process), C.int(to.tag), flag)
	return call.request, call.done != 0, check("a send", call.code)
}

// startReceive gives size zero if no message waits. It may be done at once.
func startReceive(m memory, tag int) (r request, size int, done bool, err error) {
	call := C.tutti_receive(m.start(), C.int(len(m)), C.int(tag))
	return call.request, int(call.bytes), call.done != 0, check("a receive", call.code)
}

// startAllgather fills in the other ranks' parts of m.
func startAllgather(m memory, each int) (request, error) {
	call := C.tutti_allgather(m.start(), C.int(each))
	return call.request, check("MPI_Iallgather", call.code)
}

func test(r request) (done bool, err error) {
	call := C.tutti_test(r)
	return call.done != 0, check("MPI_Test", call.code)
}

// testSome lists the requests that are done. The list is stored in room, which must
// be longer than requests.
func testSome(requests []request, room []int32) (done []int32, err error) {
	code := C.tutti_test_some(C.int(len(requests)), &requests[0], (*C.int)(&room[0]), (*C.int)(&room[1]))
	if err := check("a send", code); err != nil {
		return nil, err
	}
	return room[1:][:room[0]], nil
}

// usleep is for pauses below a millisecond, which Go's timers round up.
func usleep(d time.Duration) { C.usleep(C.useconds_t(d.Microseconds())) }
