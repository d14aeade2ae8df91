package network

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// The monitor decides when the network has failed a TCP connection.
//
// A connection is suspect while the kernel's packets on it go unanswered, or the end of
// a record does not come. A peer that reads slowly or not at all causes neither, since
// its kernel answers for it. The monitor then pings the peer on new connections:
//
//   - If no ping is answered for longer than the timeout, the host is silent.
//   - If pings are answered but the connection does not recover, it is stuck.
//
// The second takes care. TCP doubles its wait after each lost packet, so when a partition
// ends, a connection may rest for as long again before it tries. It is stuck only if pings
// were answered for longer than that, and it has tried in vain meanwhile.
//
// Time is counted in ticks and not read from a clock, so that a job that was suspended
// as a whole does not wake up to find itself lost.

// TicksPerTimeout is how often, in one timeout, a connection is looked at.
const TicksPerTimeout = 20

const (
	// silentTicks leaves time for one ping after a partition of the whole timeout.
	silentTicks = TicksPerTimeout + 3
	// stuckTicks leaves time to end the job within twice the timeout.
	stuckTicks = TicksPerTimeout * 3 / 2
	// PingTicks is how long a ping may take. One starts at every tick.
	PingTicks = TicksPerTimeout / 4
)

type monitor struct {
	mu      sync.Mutex
	watches map[*watch]struct{} // but for those under investigation
}

type watch struct {
	conn   *Conn
	socket Socket
	failed func(*LinkError)

	incomplete uint64        // the record that had arrived in part at the last sample
	waited     int           // samples for which its end has been overdue
	grace      time.Duration // before it is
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

// run looks at all connections in one goroutine, so that a healthy rank wakes up once a
// tick however many it has. It returns after ctx has ended.
func (m *monitor) run(ctx context.Context, timeout time.Duration) {
	var investigations sync.WaitGroup
	defer investigations.Wait()
	tick := timeout / TicksPerTimeout
	for range ticks(ctx, tick) {
		for _, w := range m.all() {
			switch tries, open := w.sample(tick); {
			case !open:
				m.remove(w)
			case tries > 0:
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
func ticks(ctx context.Context, period time.Duration) func(yield func() bool) {
	return func(yield func() bool) {
		ticker := time.NewTicker(period)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
			if !yield() {
				return
			}
		}
	}
}

// maxProbeInterval is the longest that TCP waits between probes of a closed window.
const maxProbeInterval = 2 * time.Minute

// sample is how often in a row the connection has tried in vain to get on. It is zero
// for a healthy one, and for one that is no longer open.
func (w *watch) sample(tick time.Duration) (tries int, open bool) {
	err := w.socket.Control(func(fd uintptr) {
		switch record := w.conn.wire.cursor.incomplete.Load(); {
		case !nothingToRead(fd):
			// This rank may have closed its window. If the news that it is open again gets
			// lost, the sender waits for its next probe, which is later the longer this lasts.
			w.waited, w.grace = 0, min(w.grace+2*tick, maxProbeInterval)
		case record == 0 || record != w.incomplete || w.grace > 0:
			w.incomplete, w.waited, w.grace = record, 0, max(w.grace-tick, 0)
		default:
			w.waited++
		}
		tries = unanswered(fd) + w.waited
	})
	return tries, err == nil
}

// investigate follows a suspect connection until it fails, or else returns nil.
func (w *watch) investigate(ctx context.Context, tick time.Duration) *LinkError {
	var pings sync.WaitGroup
	defer pings.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var answered atomic.Bool
	var s suspicion
	for range ticks(ctx, tick) {
		tries, _ := w.sample(tick)
		switch s.step(tries, answered.Swap(false)) {
		case recovered:
			return nil
		case stuck:
			return w.conn.LinkError(ErrStuck, time.Duration(s.age)*tick)
		case silent:
			if w.conn.Remote() { // a process of this host may be stopped for any time
				return w.conn.LinkError(ErrSilent, TicksPerTimeout*tick)
			}
		case undecided:
		}
		pings.Go(func() {
			if w.conn.Ping(ctx, PingTicks*tick) {
				answered.Store(true)
			}
		})
	}
	return nil
}

type finding int

const (
	undecided finding = iota
	recovered
	silent
	stuck
)

// A suspicion weighs what each tick shows of a suspect connection.
type suspicion struct {
	age       int // ticks since the connection became suspect
	tries     int // at the last tick
	unheard   int // ticks since a ping was answered
	reachable int // ticks for which pings have been answered, with no long gap
	triesThen int // when that time began
}

func (s *suspicion) step(tries int, answered bool) finding {
	if tries == 0 || tries < s.tries {
		return recovered
	}
	s.age, s.tries = s.age+1, tries
	if s.unheard++; answered {
		s.unheard = 0
	}
	switch {
	case s.unheard > PingTicks, s.reachable == 0 && !answered:
		s.reachable, s.triesThen = 0, tries
	default:
		s.reachable++
	}

	switch {
	case s.unheard >= silentTicks:
		return silent
	// A try counts as lost once the next has been made.
	case answered && s.age >= stuckTicks && s.reachable >= silentTicks && tries >= s.triesThen+2:
		return stuck
	}
	return undecided
}
