package engine

// A rank that waits must take in whatever comes, or it could miss what it waits
// for. To bound the memory of that, a throttle asks senders to pause: to offer
// their messages, so that each Send waits for its receive.
type throttle struct {
	held     int          // bytes, in messages that wait for a receive
	paused   map[int]bool // by this rank
	pausedBy map[int]bool
}

const (
	heldLimit       = 32 << 20
	messageOverhead = 256
)

func (e *Engine) charge(m *message) {
	e.counts.Waiting++
	e.held += messageOverhead + len(m.payload)
	if from := int(m.source); e.held > heldLimit && !e.paused[from] {
		if e.paused == nil {
			e.paused = map[int]bool{}
		}
		e.paused[from] = true
		e.signal(from, pauseFrame, 0, 0, nil)
	}
}

func (e *Engine) refund(m *message) {
	e.counts.Waiting--
	e.held -= messageOverhead + len(m.payload)
	if len(e.paused) > 0 && e.held < heldLimit/2 {
		for from := range e.paused {
			e.signal(from, resumeFrame, 0, 0, nil)
		}
		clear(e.paused)
	}
}

func (e *Engine) obey(from int, pause bool) {
	if !pause {
		delete(e.pausedBy, from)
		return
	}
	if e.pausedBy == nil {
		e.pausedBy = map[int]bool{}
	}
	e.pausedBy[from] = true
}
