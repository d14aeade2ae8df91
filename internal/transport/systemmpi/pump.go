//go:build systemmpi

package systemmpi

import (
	"time"

	"github.com/tutti-mpi/tutti/internal/transport"
)

// A library moves messages only while it is being called, even those whose sends
// it calls done, and has no way to wait without spinning. The pump calls it for a
// rank that sleeps or computes: ever less often, so that it adds about an eighth
// to any wait.
type pump struct {
	nudge   transport.Bell
	since   time.Time // of the last nudge
	drowsy  bool      // its pause is longer than a Send should wait
	stop    chan struct{}
	stopped chan struct{}
}

const (
	shortestPause = 20 * time.Microsecond
	// timerGrain is the shortest pause that Go's timers keep in an idle process.
	timerGrain = time.Millisecond
	// The longest pauses: with somebody waiting, and without.
	watchfulPause = 4 * time.Millisecond
	idlePause     = 100 * time.Millisecond
)

func pauseAfter(waited, least, most time.Duration) time.Duration {
	return min(max(waited/8, least), most)
}

// hurry has the pump start again from its shortest pause.
func (p *pump) hurry() {
	p.since, p.drowsy = time.Now(), false
	p.nudge.Ring()
}

// rouse is hurry for every Send, and mostly costs nothing.
func (p *pump) rouse() {
	if p.drowsy {
		p.hurry()
	}
}

func (l *Link) startPump() {
	l.pump = pump{nudge: transport.NewBell(), since: time.Now(), stop: make(chan struct{}), stopped: make(chan struct{})}
	go func() {
		defer close(l.stopped)
		timer := time.NewTimer(idlePause)
		for {
			pause := l.stroke()
			if pause < timerGrain {
				nap(pause)
				pause = 0
			}
			timer.Reset(pause)
			select {
			case <-l.stop:
				return
			case <-l.nudge:
			case <-timer.C:
			}
		}
	}()
}

func (p *pump) stopPump() {
	close(p.stop)
	<-p.stopped
}

// stroke makes progress once, and returns the pause before the next time.
func (l *Link) stroke() time.Duration {
	serial.Lock()
	defer serial.Unlock()
	if l.leaving {
		l.discard()
	}
	l.take() // calls the library even if a frame is waiting
	sends := len(l.sends)
	if l.news() {
		l.ringIfArmed()
	}
	if len(l.sends) < sends {
		l.since = time.Now()
	}

	least, most := timerGrain, idlePause
	if l.armed || l.leaving {
		least, most = shortestPause, watchfulPause
	} else if len(l.sends) > 0 {
		most = watchfulPause
	}
	pause := pauseAfter(time.Since(l.since), least, most)
	l.drowsy = pause > 2*timerGrain
	return pause
}
