package trace

import (
	"math"

	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A Channel records the calls on one communicator. It is nil while tracing is
// off, and then Begin, Await and End are inlined to a comparison.
type Channel struct {
	*Recorder
	id         uint64
	group      *group.Group
	background bool

	collectives uint32
	others      []int32 // how many other members each bin has
}

// Channel is nil if r is.
func (r *Recorder) Channel(id uint64, g *group.Group, background bool) *Channel {
	if r == nil {
		return nil
	}
	return &Channel{Recorder: r, id: id, group: g, background: background}
}

// Derive is the Channel of a communicator that was made of ch's.
func (ch *Channel) Derive(id uint64, g *group.Group, background bool) *Channel {
	if ch == nil {
		return nil
	}
	return ch.Channel(id, g, background || ch.background)
}

// A Span is a call that has begun.
type Span struct {
	recorder *Recorder
	ticket   uint32
}

// Begin starts to record a call, and marks rec with it. If rec has that mark, it
// is a step of a larger call, to which it only adds what it knows.
func (ch *Channel) Begin(rec *call.Record) Span {
	if ch == nil {
		return Span{}
	}
	return ch.begin(rec, nil)
}

// Await is Begin for a call that waits for the request of an earlier one.
func (ch *Channel) Await(rec, request *call.Record) Span {
	if ch == nil {
		return Span{}
	}
	return ch.begin(rec, request)
}

func (ch *Channel) begin(rec, request *call.Record) (s Span) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	l := ch.find(rec.SpanID)
	// The body of a nonblocking collective is no step of the call that started it.
	if rec.SpanID == 0 || ch.background && rec.SpanID&backgroundFlag == 0 {
		if l = ch.occupy(ch.background); l == nil {
			ch.standing.Ended++
			return s
		}
		l.Origin, l.Comm, rec.SpanID = ch.originOf(rec), ch.id, l.ticket
		l.Start = ch.clock.Now()
		if !l.Background {
			if ch.foreground++; ch.foreground == 1 {
				ch.since = l.Start
			}
		}
		s = Span{ch.Recorder, l.ticket}
	}
	if l != nil {
		ch.describe(l, rec, request)
	}
	return s
}

func (ch *Channel) describe(l *lane, rec, request *call.Record) {
	var class Class
	switch {
	case rec.Kind == call.Local:
		return
	case rec.Kind == call.Wait:
		class = Wait
	case rec.Kind == call.Send:
		class = Send
	case !rec.Kind.Collective():
		class = Receive
	default:
		class = Collective
		if rec.Kind != call.Start { // it meets no other rank
			ch.collectives++
			l.Number = ch.collectives
		}
	}
	l.Class, l.Comm = max(l.Class, class), ch.id
	if class == Wait && request != nil {
		l.requests++
		l.To, l.From, l.Tag, rec = None, None, None, request
	}
	switch peer := ch.world(rec.Peer); {
	case rec.Kind == call.Send:
		l.To, l.Tag = peer, tag(rec.Tag)
	case rec.Kind == call.Recv, rec.Kind == call.Probe:
		l.From, l.Tag = peer, tag(rec.Tag)
	case rec.Kind.Rooted():
		l.Root = peer
	}
}

// world takes a rank that has not been checked.
func (ch *Channel) world(rank int) int32 {
	switch {
	case rank == call.AnySource:
		return Any
	case rank < 0 || rank >= ch.group.Size():
		return None
	}
	return int32(ch.group.World(rank))
}

// tag takes one that has not been checked.
func tag(tag int) int32 {
	switch {
	case tag == call.AnyTag:
		return Any
	case tag < 0 || tag > math.MaxInt32:
		return None
	}
	return int32(tag)
}

// End ends the call, if it is s that began it.
func (s Span) End() {
	if s.recorder != nil {
		s.end()
	}
}

func (s Span) end() {
	r := s.recorder
	r.mu.Lock()
	defer r.mu.Unlock()
	if l := r.find(s.ticket); l != nil {
		l.settle()
		r.finish(l, r.clock.Now())
	}
}

// settle replaces what a call asked for with the messages that it had.
func (l *lane) settle() {
	if l.Class == Wait && l.requests > 1 {
		l.To, l.From, l.Tag = None, None, None
	}
	if len(l.messages) == 0 {
		return
	}
	l.To, l.From, l.Tag = None, None, None
	for _, m := range l.messages {
		if m.Received {
			l.From = merge(l.From, m.Peer)
		} else {
			l.To = merge(l.To, m.Peer)
		}
		l.Tag = merge(l.Tag, m.Tag)
	}
}

func merge(sofar, next int32) int32 {
	if sofar == None || sofar == next {
		return next
	}
	return Several
}
