package engine

import "time"

// WaitPolicy say how a call waits: it spins, then yields, then sleeps.
type WaitPolicy struct {
	// Spins is how often it polls before it lets others run: zero unless each
	// rank has a core.
	Spins int
	// Yield lets other ranks run. A wait goes on with YieldAgain until Linger
	// has passed.
	Yield, YieldAgain func()
	Linger            time.Duration
}

// patience is how far one wait has come through its WaitPolicy.
type patience struct {
	spins    int
	lingered time.Duration
}

var epoch = time.Now()

const (
	// napCost is about what it takes to sleep and be woken.
	napCost = 20 * time.Microsecond
	// slowYield is less than the kernel's shortest time slice.
	slowYield = 500 * time.Microsecond
)

// linger yields once, unless it is time to sleep.
//
// A yield to a thread that computes costs its whole time slice, where a sleeper
// would be let in as soon as it is woken. So after a slow yield, as many waits
// go straight to sleep as would together have taken that long.
func (e *Engine) linger(p *patience) bool {
	if p.lingered == 0 && e.wary > 0 {
		e.wary--
		p.lingered = e.Linger
	}
	if p.lingered >= e.Linger {
		return false
	}
	start := time.Since(epoch)
	if p.lingered == 0 {
		e.yield(e.Yield)
	} else {
		e.yield(e.YieldAgain)
	}
	took := time.Since(epoch) - start
	if p.lingered += took + 1; took > slowYield {
		e.wary = int(min(took, 10*time.Millisecond) / napCost)
	}
	return true
}
