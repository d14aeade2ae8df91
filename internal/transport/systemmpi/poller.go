//go:build systemmpi

package systemmpi

import (
	"time"

	"github.com/tutti-mpi/tutti/internal/transport"
)

// A library moves messages only while it is being called, even those whose sends
// it reports as complete, and has no way to wait without spinning. So a poller
// goroutine calls it while the rank sleeps or computes. It backs off, in such a way
// that its pauses add about an eighth to any wait.
//
// libraryLock guards since and backedOff. Each Arm that returns true resets the
// backoff, and the poller rings the Bell at its first poll that finds an event.
type poller struct {
	wakeup    transport.Bell
	since     time.Time // when the backoff was last reset
	backedOff bool      // its pause is longer than a Send should wait
	stop      chan struct{}
	stopped   chan struct{}
}

const (
	shortestPause = 20 * time.Microsecond
	// timerResolution is the shortest pause that Go's timers keep in an idle process.
	timerResolution = time.Millisecond
	// The longest pauses: while the rank or a send is waiting, and otherwise.
	activePause = 4 * time.Millisecond
	idlePause   = 100 * time.Millisecond
)

func pauseAfter(waited, least, most time.Duration) time.Duration {
	return min(max(waited/8, least), most)
}

// resetBackoff has the poller start again from its shortest pause.
func (p *poller) resetBackoff() {
	p.since, p.backedOff = time.Now(), false
	p.wakeup.Ring()
}

// wakeIfBackedOff is called by every Send, and mostly costs nothing.
func (p *poller) wakeIfBackedOff() {
	if p.backedOff {
		p.resetBackoff()
	}
}

func (l *Link) startPoller() {
	l.poller = poller{wakeup: transport.NewBell(), since: time.Now(), stop: make(chan struct{}), stopped: make(chan struct{})}
	go func() {
		defer close(l.stopped)
		timer := time.NewTimer(idlePause)
		for {
			pause := l.poll()
			if pause < timerResolution {
				usleep(pause)
				pause = 0
			}
			timer.Reset(pause)
			select {
			case <-l.stop:
				return
			case <-l.wakeup.C:
			case <-timer.C:
			}
		}
	}()
}

func (p *poller) stopPoller() {
	close(p.stop)
	<-p.stopped
}

// poll makes progress once, and returns the pause before the next time.
func (l *Link) poll() time.Duration {
	libraryLock.Lock()
	defer libraryLock.Unlock()
	if l.closing {
		l.discard()
	}
	l.receiveNext() // calls the library even if a frame is waiting
	sends := len(l.sends)
	if l.ready() {
		l.ringIfArmed()
	}
	if len(l.sends) < sends {
		l.since = time.Now()
	}

	least, most := timerResolution, idlePause
	if l.armed || l.closing {
		least, most = shortestPause, activePause
	} else if len(l.sends) > 0 {
		most = activePause
	}
	pause := pauseAfter(time.Since(l.since), least, most)
	l.backedOff = pause > 2*timerResolution
	return pause
}
