package control

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/tutti-mpi/tutti/internal/network"
)

// On an edge between hosts, each end sends a note at every tick. That finds a process
// that is stopped or hung, for which its kernel still answers.
//
// After a partition TCP may hold the notes back for as long again. So an end that misses
// them pings the other on new connections, and gives up only if those fail too.
//
// Time is counted in ticks and not read from a clock, so that a job that was suspended
// as a whole does not wake up to find itself lost.
type heartbeat struct {
	quiet   atomic.Int32 // ticks since the last note
	unheard atomic.Int32 // ticks since the last note or answered ping
	// longQuiet is the length of a quiet time that lasts or has just ended, if it is long
	// enough that the other end may have given up. It is a time.Duration.
	longQuiet atomic.Int64
}

const (
	pingAfter = 3
	// A partition may start a tick after the last note, and a ping must follow its end.
	giveUpAfter = network.TicksPerTimeout + 4
	longQuiet   = network.TicksPerTimeout * 3 / 4
)

func (h *heartbeat) heard() {
	h.quiet.Store(0)
	h.unheard.Store(0)
}

func (h *heartbeat) recentQuiet() time.Duration { return time.Duration(h.longQuiet.Load()) }

// beat runs until the edge is closed, or fails it.
func (e *edge) beat(timeout time.Duration) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	tick := timeout / network.TicksPerTimeout
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var sending atomic.Bool
	for calm := 0; ; calm++ {
		select {
		case <-e.closed:
			return
		case <-ticker.C:
		}
		quiet := e.quiet.Add(1)
		if quiet >= longQuiet {
			calm = 0
			e.longQuiet.Store(int64(time.Duration(quiet) * tick))
		} else if calm == pingAfter {
			e.longQuiet.Store(0)
		}
		if e.unheard.Add(1) >= giveUpAfter {
			e.link.Fail(e.link.LinkError(network.ErrSilent, timeout))
			return
		}
		if quiet >= pingAfter {
			go func() {
				if e.link.Ping(ctx, network.PingTicks*tick) {
					e.unheard.Store(0)
				}
			}()
		}
		if !sending.Swap(true) {
			go func() { // it blocks if the other host has stopped reading
				e.send(note{})
				sending.Store(false)
			}()
		}
	}
}
