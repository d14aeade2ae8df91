package trace

import (
	"math"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A Channel records the calls on one communicator. It is nil while tracing is
// off, and then Begin, Await and End are inlined to a comparison. The Recorder's
// mutex guards its fields.
type Channel struct {
	*Recorder
	id         uint64
	group      *group.Group
	peers      *group.Group // that sends and receives name
	background bool

	collectives uint32  // how many have begun
	others      []int32 // for each bin, how many of the communicator's other ranks it has
}

// Channel returns the Channel for a communicator, or nil if r is nil.
func (r *Recorder) Channel(id uint64, g *group.Group, background bool) *Channel {
	if r == nil {
		return nil
	}
	return &Channel{Recorder: r, id: id, group: g, peers: g, background: background}
}

// Derive returns the Channel for a communicator that is derived from ch's, or nil if
// ch is nil. What is derived from a background Channel is in the background too.
func (ch *Channel) Derive(id uint64, g *group.Group, background bool) *Channel {
	if ch == nil {
		return nil
	}
	return ch.Channel(id, g, background || ch.background)
}

// SetPeers gives the remote group of an intercommunicator, before any call. It does nothing on nil.
func (ch *Channel) SetPeers(remote *group.Group) {
	if ch != nil {
		ch.peers = remote
	}
}

// A Span is a call that has begun. The End of the zero Span does nothing.
type Span struct {
	recorder *Recorder
	spanID   uint32
}

// Begin starts to record a call, and stores the span's id in rec.SpanID. If rec
// has an id already, it is a step of a larger call. Then Begin only adds the step's
// peers and tag to that call, and returns the zero Span.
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

// Continue is Begin for the part of a nonblocking collective that goes on after its call.
func (ch *Channel) Continue(rec *call.Record) Span {
	rec.SpanID = 0
	s := ch.begin(rec, nil)
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if t := ch.find(s.spanID); t != nil {
		t.Continued = true
	}
	return s
}

func (ch *Channel) begin(rec, request *call.Record) (s Span) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	t := ch.find(rec.SpanID)
	// What goes on in the background is not a step of the call that started it.
	if rec.SpanID == 0 || ch.background && rec.SpanID&backgroundFlag == 0 {
		if t = ch.acquire(ch.background); t == nil {
			ch.state.Ended++
			return s
		}
		t.Origin, t.Comm, rec.SpanID = ch.originOf(rec), ch.id, t.spanID
		t.Start = ch.clock.Now()
		if !t.Background {
			if ch.foreground++; ch.foreground == 1 {
				ch.since = t.Start
			}
		}
		s = Span{ch.Recorder, t.spanID}
	}
	if t != nil {
		ch.describe(t, rec, request)
	}
	return s
}

// describe copies the class, peers and tag of a call, or of one step of it, to its track.
func (ch *Channel) describe(t *track, rec, request *call.Record) {
	var class Class
	switch {
	case rec.Kind == call.Local, rec.Kind == call.Generalized:
		return
	case rec.Kind == call.Wait:
		class = Wait
	case rec.Kind.Sends(), rec.Kind == call.Put:
		class = Send
	case rec.Kind.OneSided():
		class = Wait
	case !rec.Kind.Collective():
		class = Receive
	default:
		class = Collective
		if rec.Kind != call.Start { // Start itself does not communicate
			ch.collectives++
			t.Number = ch.collectives
		}
	}
	t.Class, t.Comm = max(t.Class, class), ch.id
	if class == Wait && request != nil {
		t.requests++
		t.To, t.From, t.Tag, rec = None, None, None, request
	}
	switch peer := ch.world(rec.Peer); {
	case rec.Kind.Sends():
		t.To, t.Tag = peer, tag(rec.Tag)
	case rec.Kind.Receives(), rec.Kind == call.Probe:
		t.From, t.Tag = peer, tag(rec.Tag)
	case rec.Kind == call.Get, rec.Kind == call.AwaitPost, rec.Kind == call.AwaitComplete:
		t.From = peer
	case rec.Kind.OneSided():
		t.To = peer
	case rec.Kind.Rooted():
		t.Root = worldRank(ch.group, rec.Peer)
	}
}

// world translates the peer of a message to a rank of the world.
func (ch *Channel) world(peer int) int32 { return worldRank(ch.peers, peer) }

// worldRank takes a rank that may be out of range, as the call has not checked its arguments yet.
func worldRank(g *group.Group, rank int) int32 {
	switch {
	case rank == call.AnySource:
		return Any
	case rank < 0 || rank >= g.Size():
		return None
	}
	return int32(g.World(rank))
}

// tag converts a tag, which may be out of range too.
func tag(tag int) int32 {
	switch {
	case tag == call.AnyTag:
		return Any
	case tag < 0 || tag > math.MaxInt32:
		return None
	}
	return int32(tag)
}

// End records the end of the call.
func (s Span) End() {
	if s.recorder != nil {
		s.end()
	}
}

func (s Span) end() {
	r := s.recorder
	r.mu.Lock()
	defer r.mu.Unlock()
	if t := r.find(s.spanID); t != nil {
		t.resolvePeers()
		r.finish(t, r.clock.Now())
	}
}

// resolvePeers replaces the peers and tag that a call asked for, which may be
// wildcards, with those of the messages that it moved.
func (t *track) resolvePeers() {
	if t.Class == Wait && t.requests > 1 {
		t.To, t.From, t.Tag = None, None, None
	}
	if !slices.ContainsFunc(t.messages, func(m Message) bool { return m.Role.Moves() }) {
		return
	}
	t.To, t.From, t.Tag = None, None, None
	for _, m := range t.messages {
		switch m.Role {
		case Received:
			t.From, t.Tag = merge(t.From, m.Peer), merge(t.Tag, m.Tag)
		case Sent:
			t.To, t.Tag = merge(t.To, m.Peer), merge(t.Tag, m.Tag)
		}
	}
}

func merge(sofar, next int32) int32 {
	if sofar == None || sofar == next {
		return next
	}
	return Several
}
