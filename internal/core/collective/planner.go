// Package collective holds the algorithms of the collective calls, one a file,
// and the table that chooses among them (choose.go).
//
// An algorithm adds steps to an engine.Schedule: send, receive, copy, reduce and wait.
// It is written once, for the blocking and the nonblocking forms, for any layout and any
// transport, and none relies on buffering. When it returns, its last sends and receives
// may be pending, unless it says otherwise.
//
// In the costs, p is the number of ranks, h that of hosts, k the most ranks on a host, and
// n the bytes of one rank's buffer or block. A round is a link in a chain of dependent messages.
package collective

import (
	"iter"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Planner works out one rank's steps in the collectives of a communicator. It takes
// arguments that have been checked, and serves one call at a time.
type Planner struct {
	tuning            *Tuning
	group             *group.Group
	rank, size, hosts int
	order             order

	s *engine.Schedule // of the call in progress

	// Working out a rank's partners takes as long as a short call's messages do.
	trees     memo[tree]
	climbs    memo[climb]
	exchanges [2][]exchange // by the order's key

	shapes [2]*layout.Shape // for join
}

// NewPlanner makes a rank's Planner.
func NewPlanner(g *group.Group, rank int, tuning *Tuning) Planner {
	return Planner{tuning: tuning, group: g, rank: rank, size: g.Size(), hosts: g.Hosts(), order: orderOf(g.Size())}
}

// On is p, whose methods now add their steps to s.
func (p *Planner) On(s *engine.Schedule) *Planner {
	p.s = s
	return p
}

// scratch is a buffer that lasts as long as the collective.
func (p *Planner) scratch(size int) layout.Buffer { return layout.Slice(p.s.Scratch(size)) }

// segments cuts a length into pieces of whole units, at least one. The first is the
// longest. Working a segment at a time bounds scratch memory, and lets the levels of a
// tree overlap.
func (p *Planner) segments(length, unit int) iter.Seq2[int, int] {
	return p.cut(length, p.segmentSize(length, unit))
}

// cut yields pieces of step bytes, at least one, until the collective fails.
func (p *Planner) cut(length, step int) iter.Seq2[int, int] {
	return func(yield func(lo, hi int) bool) {
		for lo := 0; yield(lo, min(lo+step, length)) && lo+step < length && !p.s.Failed(); {
			lo += step
		}
	}
}

// isOneSegment lets an algorithm spare a short call the loop over segments.
func (p *Planner) isOneSegment(b layout.Buffer) bool { return b.Len() <= p.tuning.Segment }

func (p *Planner) segmentSize(length, unit int) int {
	if length <= p.tuning.Segment {
		return length
	}
	return min(length, max(1, p.tuning.Segment/unit)*unit)
}

// window is how many ranks one rank has messages under way with at once.
const window = 32

// pace waits after every window of ranks.
func (p *Planner) pace(started int) {
	if started%window == window-1 {
		p.s.Wait()
	}
}

// after is the rank that many steps on, in a circle; steps is below size.
func (p *Planner) after(rank, steps int) int {
	if rank += steps; rank >= p.size {
		rank -= p.size
	}
	return rank
}
