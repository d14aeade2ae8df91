package file

// This file gives each message that has been read to its call, and links the two ends.

import (
	"cmp"
	"slices"
	"sort"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

type messageRead struct {
	id        int64
	at        Time
	bytes     int64
	peer, tag int32
	role      trace.Role
}

func (t *threadRead) addMessage(e *event) {
	for role, kind := range messageEvents {
		if kind.phase == e.Ph && kind.name == e.Name {
			t.messages = append(t.messages, messageRead{e.ID, e.Ts, e.Args.Bytes, int32(max(e.Args.To, e.Args.From)), int32(e.Args.Tag), trace.Role(role)})
		}
	}
}

// A messageEnd locates a Message in a Trace.
type messageEnd struct {
	id           int64
	at           Time
	track, index int32
}

// placeMessages fills in the Messages of a track whose calls are in order, and appends them to ends.
func (t *threadRead) placeMessages(track int32, ends []messageEnd) []messageEnd {
	slices.SortStableFunc(t.messages, func(a, b messageRead) int { return cmp.Compare(a.at, b.at) })
	t.Messages = slices.Grow(t.Messages, len(t.messages))
	for _, m := range t.messages {
		if next := sort.Search(len(t.Calls), func(i int) bool { return t.Calls[i].Start > m.at }); next > 0 {
			ends = append(ends, messageEnd{m.id, m.at, track, int32(len(t.Messages))})
			t.Messages = append(t.Messages, Message{m.bytes, int32(next - 1), m.peer, m.tag, NoCall, m.role})
		}
	}
	t.messages = nil
	for i := range t.Messages {
		m := &t.Messages[i]
		if m.Peer != trace.None {
			continue
		}
		// Its event leaves the details to the call's.
		c := &t.Calls[m.Call]
		if m.Peer, m.Tag = c.To, c.Tag; m.Role.Incoming() {
			m.Peer = c.From
		}
		if (i == 0 || t.Messages[i-1].Call != m.Call) && (i+1 == len(t.Messages) || t.Messages[i+1].Call != m.Call) {
			m.Bytes = c.Bytes
		}
	}
	return ends
}

func (t *Trace) message(end messageEnd) *Message { return &t.Tracks[end.track].Messages[end.index] }

// link sets the other end of each Message. A sender's serial numbers wrap around
// after millions of messages, so ends of one id go together in order of time, until a role
// comes again that a message has only once.
func (t *Trace) link(ends []messageEnd) {
	slices.SortFunc(ends, func(a, b messageEnd) int { return cmp.Or(cmp.Compare(a.id, b.id), cmp.Compare(a.at, b.at)) })
	for len(ends) > 0 {
		var byRole [len(messageEvents)]*messageEnd
		n := 0
		for ; n < len(ends) && ends[n].id == ends[0].id; n++ {
			role := t.message(ends[n]).Role
			if byRole[role] != nil && role.Moves() {
				break
			}
			byRole[role] = &ends[n]
		}
		send, receive := byRole[trace.Sent], byRole[trace.Received]
		for _, end := range ends[:n] {
			t.linkEnd(t.message(end), send, receive)
		}
		ends = ends[n:]
	}
}

// linkEnd completes m from the send and the receive of the same message, which may be nil.
func (t *Trace) linkEnd(m *Message, send, receive *messageEnd) {
	other := receive
	if m.Role.Incoming() {
		other = send
	}
	if other != nil {
		m.Other, m.Peer = CallIndex{other.track, t.message(*other).Call}, int32(t.Tracks[other.track].Rank)
	}
	for _, end := range [...]*messageEnd{send, receive} {
		if end != nil {
			m.Bytes, m.Tag = max(m.Bytes, t.message(*end).Bytes), max(m.Tag, t.message(*end).Tag)
		}
	}
}
