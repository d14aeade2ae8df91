package shm

import (
	"bytes"
	"errors"
	"fmt"
	"net"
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

// Create makes the memory of a region for processes. It has no name, so only a
// process that is sent the file can map it, and nothing is left behind.
func Create(ranks int) (*os.File, error) {
	fd, err := unix.MemfdCreate("tutti", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("memfd_create", err)
	}
	file := os.NewFile(uintptr(fd), "shared memory")
	if err := file.Truncate(int64(mappedSize(ranks))); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// SendFile gives another process the file of a region.
func SendFile(conn *net.UnixConn, file *os.File) error {
	_, _, err := conn.WriteMsgUnix([]byte{0}, unix.UnixRights(int(file.Fd())), nil)
	return err
}

// ReceiveFile is the other end of SendFile. If text comes in place of a file, that
// text says why there is none.
func ReceiveFile(conn *net.UnixConn) (*os.File, error) {
	text, control := make([]byte, 256), make([]byte, unix.CmsgSpace(4))
	length, n, _, _, err := conn.ReadMsgUnix(text, control)
	if err != nil {
		return nil, err
	}
	if messages, _ := unix.ParseSocketControlMessage(control[:n]); len(messages) == 1 {
		if fds, _ := unix.ParseUnixRights(&messages[0]); len(fds) == 1 {
			return os.NewFile(uintptr(fds[0]), "shared memory"), nil
		}
	}
	return nil, fmt.Errorf("the shared memory did not arrive: %s", bytes.Trim(text[:length], "\x00"))
}

// A Mapping is a process's Link.
type Mapping struct {
	*Link
	memory   []byte
	token    *Token
	closing  atomic.Bool
	listener sync.WaitGroup
}

// Map joins a region as one of its ranks. The caller may close file afterwards.
func Map(file *os.File, rank, ranks int, route transport.Route) (*Mapping, error) {
	r := &region{geometry: mappedGeometry(ranks), ranks: ranks}
	memory, err := unix.Mmap(int(file.Fd()), 0, mappedSize(ranks), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	if err != nil {
		return nil, fmt.Errorf("mapping shared memory: %w", err)
	}
	r.base, r.route = unsafe.Pointer(unsafe.SliceData(memory)), r.routeFor(route)
	r.spare = func(number int) queue {
		return queue(unsafe.Add(r.base, ranks*r.inboxSize+(number-ranks)*r.queueSize))
	}
	r.wake = func(rank int) {
		futex := &r.inbox(rank).futex
		futex.Add(1)
		_, _, _ = unix.RawSyscall(unix.SYS_FUTEX, uintptr(unsafe.Pointer(futex)), futexWake, 1)
	}
	r.prefault = func(memory []byte) { populate(memory, unix.MADV_POPULATE_WRITE) }
	r.staging = mappedStaging(memory[stagingAt(ranks):], rank)
	r.pull = func(from int, dst []byte, address uint64) error { return r.inbox(from).owner.Read(dst, address) }
	m := &Mapping{Link: r.link(rank), memory: memory, token: NewToken()}
	m.mine.owner = m.token.Owner()
	m.prefaulted = make([]bool, ranks)
	m.listener.Go(m.listen)
	return m, nil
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

// The operations of futex(2), without the flag that keeps them within a process.
const (
	futexWait = 0
	futexWake = 1
)

// listen rings this process's Bell whenever the futex in its inbox has changed. To
// wake a rank, another adds one to that word, and then calls futex(2). The kernel
// compares the word with seen before it lets listen sleep, so no change is missed.
func (m *Mapping) listen() {
	for seen := uint32(0); !m.closing.Load(); {
		_, _, _ = unix.Syscall6(unix.SYS_FUTEX, uintptr(unsafe.Pointer(&m.mine.futex)), futexWait, uintptr(seen), 0, 0, 0)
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
	m.wake(m.rank)
	m.listener.Wait()
	_ = unix.Munmap(m.memory) // it fails only for what was never mapped
}
