package engine

import (
	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// Statistics are what a rank has moved so far, and what it holds now. Windows are not in them.
type Statistics struct {
	replay.Traffic
	// Unexpected messages have come before their receives, and take UnexpectedBytes of memory.
	Unexpected, UnexpectedBytes int
	// Posted receives wait for their messages.
	Posted int
	// Requests have not been seen done.
	Requests int
}

func trafficClass(h *transport.Header) int {
	if h.Call.Collective() {
		return replay.OfCollectives
	}
	return replay.PointToPoint
}

// Statistics takes time for each request and each posted receive.
func (e *Engine) Statistics() Statistics {
	e.lock()
	defer e.unlock()
	s := Statistics{Traffic: e.traffic, Unexpected: e.counts.Waiting, UnexpectedBytes: e.flow.queued, Requests: e.operations.countRequests()}
	for _, c := range e.contexts {
		for range c.user.posted.all() {
			s.Posted++
		}
	}
	for class := 0; e.board != nil && class < len(s.Sent); class++ {
		addVolume(&s.Sent[class], e.board.Traffic.Sent[class])
		addVolume(&s.Received[class], e.board.Traffic.Received[class])
	}
	return s
}

func addVolume(to *replay.Volume, v replay.Volume) {
	to.Messages += v.Messages
	to.Bytes += v.Bytes
}
