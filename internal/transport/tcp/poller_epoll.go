//go:build linux && !portablepoll

package tcp

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A poller tells which sockets can be read. They are in the inner epoll set, which
// the rank's goroutine polls. That set is the only member of the outer one, which
// Go's network poller watches for run. The member's event mask is empty unless the
// poller is armed, and then it is one-shot, so a packet wakes no thread otherwise.
type poller struct {
	inner, outer int
	outerFile    *os.File
	events       [64]unix.EpollEvent
}

func newPoller() (*poller, error) {
	inner, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("epoll_create1", err)
	}
	p := &poller{inner: inner}
	if p.outer, err = unix.EpollCreate1(unix.EPOLL_CLOEXEC); err != nil {
		p.close()
		return nil, os.NewSyscallError("epoll_create1", err)
	}
	_ = unix.SetNonblock(p.outer, true) // so that NewFile adds it to Go's network poller
	p.outerFile = os.NewFile(uintptr(p.outer), "epoll")
	if err := unix.EpollCtl(p.outer, unix.EPOLL_CTL_ADD, inner, &unix.EpollEvent{}); err != nil {
		p.stop()
		p.close()
		return nil, os.NewSyscallError("epoll_ctl", err)
	}
	return p, nil
}

func (p *poller) add(s socket, rank int) error {
	event := unix.EpollEvent{Events: unix.EPOLLIN, Fd: int32(rank)}
	return os.NewSyscallError("epoll_ctl", unix.EpollCtl(p.inner, unix.EPOLL_CTL_ADD, int(s), &event))
}

func (p *poller) remove(s socket) { _ = unix.EpollCtl(p.inner, unix.EPOLL_CTL_DEL, int(s), nil) }

// readable appends ranks whose sockets can be read. If there are more than it
// can list at once, the kernel starts with the others next time.
func (p *poller) readable(ranks []int) []int {
	for _, event := range ready(p.inner, p.events[:]) {
		ranks = append(ranks, int(event.Fd))
	}
	return ranks
}

func ready(set int, events []unix.EpollEvent) []unix.EpollEvent {
	n, _, errno := unix.RawSyscall6(unix.SYS_EPOLL_PWAIT, uintptr(set), uintptr(unsafe.Pointer(&events[0])), uintptr(len(events)), 0, 0, 0)
	if errno != 0 {
		return nil
	}
	return events[:n]
}

// arm has run call back once, as soon as any socket can be read.
func (p *poller) arm() { p.setOuterEvents(unix.EPOLLIN | unix.EPOLLONESHOT) }

func (p *poller) disarm() { p.setOuterEvents(0) }

// setOuterEvents cannot fail, since changing a member allocates nothing.
func (p *poller) setOuterEvents(events uint32) {
	_ = unix.EpollCtl(p.outer, unix.EPOLL_CTL_MOD, p.inner, &unix.EpollEvent{Events: events})
}

// run makes the calls that arm asks for, until stop.
func (p *poller) run(callBack func()) {
	raw, _ := p.outerFile.SyscallConn() // fails only for a nil file
	events := make([]unix.EpollEvent, 1)
	_ = raw.Read(func(uintptr) (done bool) {
		if len(ready(p.outer, events)) > 0 {
			callBack()
		}
		return false
	})
}

func (p *poller) stop() { _ = p.outerFile.Close() }

func (p *poller) close() { _ = unix.Close(p.inner) }
