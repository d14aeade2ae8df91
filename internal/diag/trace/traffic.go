package trace

import "github.com/tutti-mpi/tutti/internal/diag/call"

// This file notes what a call has moved. Ranks go by their numbers in the Channel.

// Sent notes the message of a send, under the number that its header carries.
func (ch *Channel) Sent(rec *call.Record, serial, bytes int) {
	ch.note(rec, Message{Peer: ch.world(rec.Peer), Tag: int32(rec.Tag), Serial: uint32(serial), Bytes: int64(bytes)})
}

// Received notes that a call has given the program a message.
func (ch *Channel) Received(rec *call.Record, from, tag, serial, bytes int) {
	ch.note(rec, Message{Peer: ch.world(from), Tag: int32(tag), Serial: uint32(serial), Bytes: int64(bytes), Received: true})
}

func (ch *Channel) note(rec *call.Record, m Message) {
	if m.Peer == None {
		return
	}
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if !m.Received {
		ch.toward(int(m.Peer) / ch.binWidth).Messages += m.Bytes
	}
	if l := ch.find(rec.SpanID); l != nil {
		l.messages, l.Bytes = append(l.messages, m), l.Bytes+m.Bytes
	}
}

// Weigh notes the bytes of this rank's own data in a collective.
func (ch *Channel) Weigh(rec *call.Record, bytes int) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if l := ch.find(rec.SpanID); l != nil {
		l.Bytes += int64(bytes)
	}
}

// Give notes that a collective takes bytes from this rank to one other.
func (ch *Channel) Give(to, bytes int) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if to = ch.group.World(to); to != ch.rank {
		ch.toward(to / ch.binWidth).Collectives += int64(bytes)
	}
}

// GiveAll is Give to each rank, at a cost that does not grow with their number.
func (ch *Channel) GiveAll(bytes int) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if ch.others == nil {
		ch.others = make([]int32, ch.bins)
		for rank := range ch.group.Size() {
			ch.others[ch.group.World(rank)/ch.binWidth]++
		}
		ch.others[ch.rank/ch.binWidth]--
	}
	for bin, ranks := range ch.others {
		ch.toward(bin).Collectives += int64(ranks) * int64(bytes)
	}
}
