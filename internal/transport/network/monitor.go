package network

import (
	"context"
	"errors"
	"iter"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// The monitor decides when the network has failed a TCP connection.
//
// A connection is suspect while the kernel's packets on it go unanswered, or bytes that
// must come do not: the end of a record, or a heartbeat. A peer that reads slowly or not
// at all causes neither, since its kernel answers for it. The monitor then pings the peer
// on new connections, and a suspicion weighs the results.
//
// One goroutine samples all healthy connections, so that a rank wakes up once a tick however
// many it has. It removes a suspect one from watches, and starts a goroutine that investigates
// it and puts it back if it recovers. So a watch is used by one goroutine at a time, and fails
// at most once. mu guards only the set.
type monitor struct {
	mu      sync.Mutex
	watches map[*watch]struct{}
}

// A watch is what the monitor knows of one connection.
type watch struct {
	conn   *Conn
	socket Socket
	failed func(*LinkError)

	position uint64 // of the records that had arrived at the last sample
	// unread is about how many ticks this end has lately left bytes unread, and so may have
	// closed its window. If the window update is lost, the other end waits for its next
	// window probe. The longer the window was closed, the later that probe comes.
	unread int
}

func (m *monitor) add(w *watch) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.watches == nil {
		m.watches = map[*watch]struct{}{}
	}
	m.watches[w] = struct{}{}
}

func (m *monitor) remove(w *watch) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.watches, w)
}

// all is a copy, so that no owner's lock is taken inside the monitor's.
func (m *monitor) all() []*watch {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Collect(maps.Keys(m.watches))
}

// run returns after ctx has ended.
func (m *monitor) run(ctx context.Context, timeout time.Duration) {
	var investigations sync.WaitGroup
	defer investigations.Wait()
	tick := timeout / ticksPerTimeout
	for range ticks(ctx, tick) {
		for _, w := range m.all() {
			switch now, open := w.sample(); {
			case !open:
				m.remove(w)
			case now != symptoms{}:
				m.remove(w)
				investigations.Go(func() {
					if failure := w.investigate(ctx, tick); failure != nil {
						w.failed(failure)
					} else {
						m.add(w)
					}
				})
			}
		}
	}
}

// ticks yields once a period, until ctx ends.
func ticks(ctx context.Context, period time.Duration) iter.Seq[time.Time] {
	return func(yield func(time.Time) bool) {
		ticker := time.NewTicker(period)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case now := <-ticker.C:
				if !yield(now) {
					return
				}
			}
		}
	}
}

// sample finds no symptoms on a connection that is no longer open.
func (w *watch) sample() (now symptoms, open bool) {
	err := w.socket.Control(func(fd uintptr) {
		now.tries = unanswered(fd)
		if !nothingToRead(fd) {
			w.unread++
			return
		}
		position := w.conn.records.cursor.position.Load()
		now.overdue = position == w.position && (withinRecord(position) || w.conn.hasHeartbeat.Load())
		if w.position = position; !now.overdue {
			w.unread = max(w.unread-1, 0)
		}
	})
	return now, err == nil
}

// investigate follows a suspect connection until it fails, or else returns nil.
func (w *watch) investigate(ctx context.Context, tick time.Duration) *LinkError {
	var pings sync.WaitGroup
	defer pings.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	c := w.conn
	s := suspicion{grace: w.unread, maxBackoff: int(maxBackoff / tick)}
	if c.dialled {
		s.delay = dialersDelay
	}
	var answered atomic.Bool
	for range ticks(ctx, tick) {
		now, _ := w.sample()
		diagnosis := s.step(now, answered.Swap(false))
		age := time.Duration(s.age) * tick
		likely := c.likely.Load()
		wasStuck := likely != nil && errors.Is(likely, ErrStuck)
		switch {
		case diagnosis == recovered:
			// Delayed bytes may arrive just before the other end, which has given up, closes the
			// connection. So the likely cause is kept for another two ticks.
			if likely != nil {
				time.AfterFunc(2*tick, func() { c.likely.CompareAndSwap(likely, nil) })
			}
			return nil
		case diagnosis == stuck:
			return c.linkError(ErrStuck, age)
		case diagnosis == silent && c.Remote(): // a process of this host may be stopped for any time
			if wasStuck {
				return likely // the other end is silent because it has given up over that
			}
			return c.linkError(ErrSilent, ticksPerTimeout*tick)
		}
		if cause := s.likelyCause(); cause != nil && !wasStuck {
			c.likely.Store(c.linkError(cause, age))
		}
		pings.Go(func() {
			if c.ping(ctx, pingTicks*tick) {
				answered.Store(true)
			}
		})
	}
	return nil
}
