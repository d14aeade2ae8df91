//go:build linux && !portablepoll

package tcp

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A poller tells which sockets can be read. They are in one epoll set, which is
// the only member of a second, the gate. Go's poller watches the gate, and
// hears of nothing unless it is armed.
type poller struct {
	set, gate int
	gateFile  *os.File
	events    [64]unix.EpollEvent
}

func newPoller() (*poller, error) {
	set, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("epoll_create1", err)
	}
	p := &poller{set: set}
	if p.gate, err = unix.EpollCreate1(unix.EPOLL_CLOEXEC); err != nil {
		p.close()
		return nil, os.NewSyscallError("epoll_create1", err)
	}
	_ = unix.SetNonblock(p.gate, true) // has NewFile give it to Go's poller
	p.gateFile = os.NewFile(uintptr(p.gate), "epoll")
	if err := unix.EpollCtl(p.gate, unix.EPOLL_CTL_ADD, set, &unix.EpollEvent{}); err != nil {
		p.stop()
		p.close()
		return nil, os.NewSyscallError("epoll_ctl", err)
	}
	return p, nil
}

func (p *poller) add(s socket, rank int) error {
	event := unix.EpollEvent{Events: unix.EPOLLIN, Fd: int32(rank)}
	return os.NewSyscallError("epoll_ctl", unix.EpollCtl(p.set, unix.EPOLL_CTL_ADD, int(s), &event))
}

func (p *poller) remove(s socket) { _ = unix.EpollCtl(p.set, unix.EPOLL_CTL_DEL, int(s), nil) }

// readable appends ranks whose sockets can be read. If there are more than it
// can tell at once, the kernel starts with the others next time.
func (p *poller) readable(ranks []int) []int {
	for _, event := range ready(p.set, p.events[:]) {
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

// arm has watch call back once, as soon as any socket can be read.
func (p *poller) arm() { p.setGate(unix.EPOLLIN | unix.EPOLLONESHOT) }

func (p *poller) disarm() { p.setGate(0) }

// setGate cannot fail, since changing a member allocates nothing.
func (p *poller) setGate(events uint32) {
	_ = unix.EpollCtl(p.gate, unix.EPOLL_CTL_MOD, p.set, &unix.EpollEvent{Events: events})
}

// watch runs until stop.
func (p *poller) watch(callBack func()) {
	raw, _ := p.gateFile.SyscallConn() // fails only for a nil file
	events := make([]unix.EpollEvent, 1)
	_ = raw.Read(func(uintptr) (done bool) {
		if len(ready(p.gate, events)) > 0 {
			callBack()
		}
		return false
	})
}

func (p *poller) stop() { _ = p.gateFile.Close() }

func (p *poller) close() { _ = unix.Close(p.set) }
