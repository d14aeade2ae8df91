package engine

// This file lets the collectives of a host's processes share memory. Each rank has a staging area,
// which it writes and the others read.
//
// A sender copies a message to a block of its area, once for all receivers. Each gets a staged
// frame, which says where the bytes are, and is matched and checked as an RTS is. The receiver
// copies or combines them from there, or borrows them where they lie. Then it sends a release frame.
// The block is free after the last of those, so only its owner keeps any account of it.
//
// The sender does not wait for that, unless its area is half full or many such frames are due. If the
// area has no room, the message goes as any other does, and its receiver takes either kind. So the
// ranks need not agree on anything, and no collective waits for memory that another one holds.

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// stagingUnits is how many pieces an area has, of which a block takes one or more in a row.
const stagingUnits = 256

// mostReleasesDue is half of the frames that an inbox holds. If that were full while its rank
// computes, the readers could not finish.
const mostReleasesDue = 256

// A stagingArea is the account of a rank's own.
type stagingArea struct {
	unit   int // bytes
	taken  [stagingUnits]bool
	used   int
	due    int                       // release frames
	next   int                       // the unit at which the search for room starts
	blocks [stagingUnits]stagedBlock // by first unit, which is the handle
}

type stagedBlock struct {
	units, readers int
	waiter         *operation // that has the last release pending, if any
}

// take finds room. It goes round the first quarter of the area and uses the rest only in need.
// So the blocks stay in the caches, but a line is not written right after it was read.
func (a *stagingArea) take(size int) (first int, ok bool) {
	units := (size + a.unit - 1) / a.unit
	if a.next+units > stagingUnits/4 {
		a.next = 0
	}
	for _, start := range [...]int{a.next, 0} {
		for first, end := start, start; end < stagingUnits; {
			if end++; a.taken[end-1] {
				first = end
			} else if end-first == units {
				a.blocks[first], a.next = stagedBlock{units: units}, end
				a.mark(first, true)
				return first, true
			}
		}
	}
	return 0, false
}

func (a *stagingArea) mark(first int, taken bool) {
	units := a.blocks[first].units
	for i := range units {
		a.taken[first+i] = taken
	}
	if !taken {
		units = -units
	}
	a.used += units
}

// releaseStaged handles a release frame.
func (e *Engine) releaseStaged(handle uint64) {
	b := &e.staging.blocks[handle]
	e.staging.due--
	if b.readers--; b.readers > 0 {
		return
	}
	e.staging.mark(int(handle), false)
	if op := b.waiter; op != nil {
		b.waiter = nil
		e.finishPart(op)
	}
}

// SendStaged is a Send through the staging area, to a rank of this host.
func (s *Schedule) SendStaged(to int, src layout.Buffer) { s.stage(stageStep, to, src) }

// SendToHost is a SendStaged to all other ranks of this host, with one copy.
func (s *Schedule) SendToHost(src layout.Buffer) { s.stage(stageStep, wholeHost, src) }

// Lend is a SendStaged to a rank that will Borrow the message. A Wait never waits for its
// release, since two ranks may each hold the other's.
func (s *Schedule) Lend(to int, src layout.Buffer) { s.stage(lendStep, to, src) }

const wholeHost = -1

func (s *Schedule) stage(kind stepKind, to int, src layout.Buffer) {
	if s.storing {
		s.store(step{kind: kind, peer: to, a: src})
		return
	}
	c, e := s.context, s.context.engine
	if s.Failed() {
		return
	}
	first, staged := e.stage(src)
	readers := 0
	sendTo := func(rank int) {
		if readers++; !staged {
			s.send(rank, src, Standard)
			return
		}
		s.sendStagedFrame(rank, rts{size: src.Len(), handle: uint64(first), address: uint64(first * e.staging.unit)})
	}
	if to != wholeHost {
		sendTo(to)
	} else { // each rank starts with the next, so that they do not all send to one at once
		lo, hi := c.group.Span(c.group.Host(c.rank))
		for step, own := 1, c.group.Place(c.rank)-lo; step < hi-lo; step++ {
			sendTo(c.group.At(lo + (own+step)%(hi-lo)))
		}
	}
	if staged {
		a, b := e.staging, &e.staging.blocks[first]
		b.readers, a.due = readers, a.due+readers
		if kind == stageStep && (a.used > stagingUnits/2 || a.due > mostReleasesDue) {
			b.waiter = s.op
			s.op.pending++
		}
	}
}

func (s *Schedule) sendStagedFrame(to int, request rts) {
	e, header := s.context.engine, s.header
	header.Frame = stagedFrame
	e.traffic.Sent[trafficClass(&header)].Add(request.size)
	s.op.pending++
	e.sendFrame(s.context.group.World(to), outgoing{header: header, payload: request.encode(&e.payload), volatile: true, finishes: s.op})
}

func (e *Engine) ownStaging() *stagingArea {
	if e.staging == nil {
		e.staging = &stagingArea{unit: e.link.Route(e.rank).Staging / stagingUnits}
	}
	return e.staging
}

// stage copies src to a new block, if there is room.
func (e *Engine) stage(src layout.Buffer) (first int, ok bool) {
	if src.Len() == 0 {
		return 0, false
	}
	if first, ok = e.ownStaging().take(src.Len()); ok {
		e.sharer.Stage(first*e.staging.unit, src)
	}
	return first, ok
}

// A loan is a block of another rank that a Schedule has borrowed.
type loan struct {
	from   int
	handle uint64
}

// Borrow starts to receive as many bytes as room has. After a Wait they are in *place, to
// read until GiveBack. That is the sender's block, or room if the message was not staged.
func (s *Schedule) Borrow(from int, room layout.Buffer, place *layout.Buffer) {
	s.receive(from, room, nil, layout.Buffer{}, false, place)
}

// GiveBack releases all that has been borrowed, even if the collective has failed.
// It must come after a Wait.
func (s *Schedule) GiveBack() {
	if s.storing {
		s.store(step{kind: giveBackStep})
		return
	}
	if e := s.context.engine; !e.halted { // or else the transport may have been closed
		for _, l := range s.loans {
			s.op.pending++
			e.sendControl(l.from, releaseFrame, l.handle, 0, s.op)
		}
	}
	s.loans = s.loans[:0]
}

// receiveStaged is for a staged frame that has matched r.
func (e *Engine) receiveStaged(r *receive, from int, request rts) {
	var message layout.Buffer
	if r.source == nil {
		message = layout.Slice(e.sharer.Staged(from, int(request.address), request.size))
	} else {
		_, span := r.source.Bounds()
		message = r.source.Selection().In(layout.Slice(e.sharer.Staged(from, int(request.address), span)))
	}
	if r.place == nil {
		r.putAt(0, message)
		e.sendControl(from, releaseFrame, request.handle, 0, e.releaseReceive(r))
		return
	}
	*r.place = message
	r.op.schedule.loans = append(r.op.schedule.loans, loan{from, request.handle})
	e.finishReceive(r)
}
