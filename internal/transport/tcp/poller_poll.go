//go:build darwin || (linux && portablepoll)

package tcp

import (
	"os"
	"slices"
	"sync/atomic"

	"golang.org/x/sys/unix"
)

// A poller tells which sockets can be read, by poll(2). The build tag
// portablepoll lets Linux test it.
//
// sockets and ranks belong to the rank's goroutine. To arm the poller, it publishes
// a copy of sockets in watched, and interrupts run's poll. run calls back only if it
// can swap that same copy for nil, so at most once for each arm.
type poller struct {
	sockets []unix.PollFd
	ranks   []int

	watched                          atomic.Pointer[[]unix.PollFd] // nil unless armed
	interruptReader, interruptWriter *os.File                      // a pipe that interrupts run
}

func newPoller() (*poller, error) {
	interruptReader, interruptWriter, err := os.Pipe()
	return &poller{interruptReader: interruptReader, interruptWriter: interruptWriter}, err
}

func (p *poller) add(s socket, rank int) error {
	p.sockets = append(p.sockets, unix.PollFd{Fd: int32(s), Events: unix.POLLIN})
	p.ranks = append(p.ranks, rank)
	return nil
}

func (p *poller) remove(s socket) {
	if i := slices.IndexFunc(p.sockets, func(fd unix.PollFd) bool { return fd.Fd == int32(s) }); i >= 0 {
		p.sockets, p.ranks = slices.Delete(p.sockets, i, i+1), slices.Delete(p.ranks, i, i+1)
	}
}

// readable appends the ranks whose sockets can be read.
func (p *poller) readable(ranks []int) []int {
	if n, _ := unix.Poll(p.sockets, 0); n > 0 {
		for i, fd := range p.sockets {
			if fd.Revents != 0 {
				ranks = append(ranks, p.ranks[i])
			}
		}
	}
	return ranks
}

// arm has run call back once, as soon as any socket can be read.
func (p *poller) arm() { p.setWatched(new(slices.Clone(p.sockets))) }

func (p *poller) disarm() { p.setWatched(nil) }

func (p *poller) setWatched(sockets *[]unix.PollFd) {
	p.watched.Store(sockets)
	_, _ = p.interruptWriter.Write([]byte{0})
}

// run makes the calls that arm asks for, until stop.
func (p *poller) run(callBack func()) {
	pipe := unix.PollFd{Fd: int32(p.interruptReader.Fd()), Events: unix.POLLIN}
	discarded := make([]byte, 64)
	for {
		fds, watched := []unix.PollFd{pipe}, p.watched.Load()
		if watched != nil {
			fds = append(fds, *watched...)
		}
		switch n, _ := unix.Poll(fds, -1); {
		case n <= 0: // a signal
		case fds[0].Revents != 0:
			if _, err := p.interruptReader.Read(discarded); err != nil {
				return
			}
		case p.watched.CompareAndSwap(watched, nil):
			callBack()
		}
	}
}

func (p *poller) stop() { _ = p.interruptWriter.Close() }

func (p *poller) close() { _ = p.interruptReader.Close() }
