package engine

// This file holds a barrier without messages, for the fences of a few ranks that each have a core.
//
// Each rank adds its share to a sum, and waits until that has grown by as much for every rank. The shares of
// ranks that disagree never add up, so their stall is explained like any other. Two sums take turns, and
// so one stands still until all ranks have seen it. A rank that has waited for long sets its bit among the
// sleepers, looks once more, and waits for a frame. Whoever sees the sum complete sends those.

import (
	"math/bits"

	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// MostInMeeting is the number of ranks beyond which their turns at one cache line take longer than rounds of messages.
const MostInMeeting = 8

// MeetQuickly arrives, and reports whether all ranks have soon done so, and none sleeps. If not, Meet must follow. It needs no lock.
func (e *Engine) MeetQuickly(m *replay.Meeting, share uint64) bool {
	m.Turn ^= 1
	m.Totals[m.Turn] += m.Ranks * share
	sum, total := &m.Place.Sums[m.Turn], m.Totals[m.Turn]
	seen := sum.Add(share)
	for spins := e.Spins / pollsPerPause; seen != total && spins > 0; spins-- {
		kernel.Pause()
		seen = sum.Load()
	}
	m.Arrived = seen != total || m.Place.Sleepers.Load() != 0
	return !m.Arrived
}

// CountCollectives gives some collectives their numbers, after MeetQuickly has served them alone. The record of the last stands for all.
func (s *Service) CountCollectives(n uint64, last *call.Record) {
	c := s.context
	for c.collectives += n; n > 0 && !c.freed; n-- {
		n = min(n, historySize)
		*c.recordOf(c.lastNumber() + 1 - uint32(n)) = *last
	}
}

// Meet is the only step of a blocking collective.
func (s *Schedule) Meet(m *replay.Meeting, share uint64) {
	if s.storing || s.Failed() { // C needs no step for it
		return
	}
	c, e := s.context, s.context.engine
	if !m.Arrived && e.MeetQuickly(m, share) {
		return
	}
	sum, total := &m.Place.Sums[m.Turn], m.Totals[m.Turn]
	for sum.Load() != total && !s.Failed() {
		m.Place.Sleepers.Or(1 << c.rank)
		if sum.Load() != total {
			c.inMeeting = true
			s.op.pending++
			s.Wait()
		}
	}
	m.Arrived = false
	if m.Place.Sleepers.Load() == 0 || s.Failed() {
		return
	}
	for rest := m.Place.Sleepers.Swap(0) &^ (1 << c.rank); rest != 0; rest &= rest - 1 {
		e.sendFrame(c.group.World(bits.TrailingZeros64(rest)), outgoing{header: transport.Header{Frame: metFrame, Subject: c.id}, finishes: s.addPart()})
	}
}

// pollsPerPause is about how many polls of the transport take as long as one look at a sum.
const pollsPerPause = 4

func (s *Schedule) addPart() *operation {
	s.op.pending++
	return s.op
}

// leaveMeeting wakes the call that waits for a frame in Meet, if any does.
func (c *Context) leaveMeeting() {
	if c != nil && c.inMeeting {
		c.inMeeting = false
		c.engine.finishPart(&c.blockingOperation)
	}
}
