package shm

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/transport"
)

// BetweenProcesses says whether processes can share a region on this system.
const BetweenProcesses = true

func mappedGeometry(ranks int) geometry { return geometryFor(ranks, largestRing) }

// stagingAt is the size of the inboxes and of the spare queues after them. The staging
// areas follow. The kernel gives a page memory when it is first touched.
func stagingAt(ranks int) int {
	g := mappedGeometry(ranks)
	return roundUp(ranks*(g.inboxSize+g.queueSize), os.Getpagesize())
}

func mappedSize(ranks int) int { return stagingAt(ranks) + ranks*StagingSize }

// A Mapping is a process's Link.
type Mapping struct {
	*Link
	memory   []byte
	detach   func([]byte) error
	token    *Token
	closing  atomic.Bool
	listener sync.WaitGroup
}

// Map joins a region as one of its ranks. The caller may close shared afterwards.
func Map(shared *Memory, rank, ranks int, route transport.Route) (*Mapping, error) {
	r := &region{geometry: mappedGeometry(ranks), ranks: ranks}
	memory, detach, err := shared.attach(mappedSize(ranks))
	if err != nil {
		return nil, fmt.Errorf("mapping %d MiB of shared memory: %w%s", mappedSize(ranks)>>20, err, addressAdvice(err))
	}
	r.base, r.route = unsafe.Pointer(unsafe.SliceData(memory)), r.routeFor(route)
	r.spare = func(number int) queue {
		return queue(unsafe.Add(r.base, ranks*r.inboxSize+(number-ranks)*r.queueSize))
	}
	r.wake = func(rank int) {
		if in := r.inbox(rank); !in.sleeper.Wake() {
			in.wakeListener()
		}
	}
	r.prefault = func(memory []byte) { populate(memory, unix.MADV_POPULATE_WRITE) }
	r.staging = mappedStaging(memory[stagingAt(ranks):], rank)
	r.pull = func(from int, dst []byte, address uint64) error { return r.inbox(from).owner.Read(dst, address) }
	m := &Mapping{Link: r.link(rank), memory: memory, detach: detach, token: NewToken()}
	m.mine.owner = m.token.Owner()
	m.prefaulted = make([]bool, ranks)
	m.listener.Go(m.listen)
	return m, nil
}

func addressAdvice(err error) string {
	if errors.Is(err, unix.ENOMEM) {
		return "\nCheck ulimit -v."
	}
	return ""
}

// populate costs a fraction of a fault for each page. Where it fails, as before Linux 5.14, those happen.
func populate(memory []byte, advice uintptr) {
	start := uintptr(unsafe.Pointer(unsafe.SliceData(memory)))
	offset := start % uintptr(os.Getpagesize())
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, start-offset, offset+uintptr(len(memory)), advice)
}

// mappedStaging is a region's staging for one rank. It populates each area a quarter at a time.
func mappedStaging(areas []byte, own int) func(rank, size int) []byte {
	populated := make([]int, len(areas)/StagingSize)
	return func(rank, size int) []byte {
		area := areas[rank*StagingSize:][:roundUp(size, StagingSize/4)]
		if rest := area[min(populated[rank], len(area)):]; len(rest) > 0 {
			if populated[rank] = len(area); rank == own {
				populate(rest, unix.MADV_POPULATE_WRITE)
			} else {
				populate(rest, unix.MADV_POPULATE_READ)
			}
		}
		return area[:size]
	}
}

func (in *inbox) wakeListener() {
	in.futex.Add(1)
	transport.WakeFutex(&in.futex)
}

// listen rings this process's Bell whenever the futex in its inbox has changed. To
// wake a rank, another adds one to that word, and then calls futex(2). The kernel
// compares the word with seen before it lets listen sleep, so no change is missed.
func (m *Mapping) listen() {
	for seen := uint32(0); !m.closing.Load(); {
		transport.AwaitFutex(&m.mine.futex, seen)
		if rung := m.mine.futex.Load(); rung != seen {
			seen = rung
			m.bell.Ring()
			runtime.Gosched() // the sleeper can have this thread, which is awake
		}
	}
}

// Close unmaps the region, and fails the other ranks' pulls from this one. The Link must not
// be used afterwards.
func (m *Mapping) Close() {
	m.token.Revoke()
	m.closing.Store(true)
	m.mine.wakeListener()
	m.listener.Wait()
	m.bell.Unshare()
	unmap := func() { _ = m.detach(m.memory) } // it fails only for what was never mapped
	if m.held.TryLock() {
		unmap()
		return
	}
	go func() { // as a read of a file may take any time
		m.held.Lock()
		defer m.held.Unlock()
		unmap()
	}()
}
