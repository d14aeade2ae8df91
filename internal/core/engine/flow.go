package engine

// This file bounds the memory of unexpected messages. A rank that waits must take in
// whatever comes, or it could miss what it waits for. So when it holds too much, it asks
// the senders to pause: to send by rendezvous, so that each send waits for its receive.

import "github.com/tutti-mpi/tutti/internal/diag/diagnose"

type flowControl struct {
	queued   int          // bytes of unexpected messages
	paused   map[int]bool // the ranks that this one has asked to pause
	pausedBy map[int]bool // those that have asked this one
}

const (
	mostQueued      = diagnose.MostQueuedMiB << 20
	messageOverhead = 256
)

func (m *message) footprint() int {
	if m.block == nil {
		return messageOverhead
	}
	return messageOverhead + len(m.block.Bytes)
}

func (e *Engine) noteQueued(m *message) {
	f := &e.flow
	e.counts.Waiting++
	f.queued += m.footprint()
	if from := m.From; f.queued > mostQueued && !f.paused[from] {
		if f.paused == nil {
			f.paused = map[int]bool{}
		}
		f.paused[from] = true
		e.sendControl(from, pauseFrame, 0, 0, nil)
	}
}

func (e *Engine) noteDequeued(m *message) {
	f := &e.flow
	e.counts.Waiting--
	f.queued -= m.footprint()
	if len(f.paused) > 0 && f.queued < mostQueued/2 {
		for from := range f.paused {
			e.sendControl(from, resumeFrame, 0, 0, nil)
		}
		clear(f.paused)
	}
}

func (f *flowControl) isPausedBy(rank int) bool { return len(f.pausedBy) > 0 && f.pausedBy[rank] }

func (f *flowControl) setPausedBy(rank int, paused bool) {
	if !paused {
		delete(f.pausedBy, rank)
		return
	}
	if f.pausedBy == nil {
		f.pausedBy = map[int]bool{}
	}
	f.pausedBy[rank] = true
}
