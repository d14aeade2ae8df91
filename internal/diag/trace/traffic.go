package trace

import (
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// The methods in this file record the data that a call moves. The ranks that they take
// are those of the Channel's communicator.

// Sent records the message of a send, under the serial number that its header carries.
func (ch *Channel) Sent(rec *call.Record, serial, bytes int) {
	ch.addMessage(rec, Message{Peer: ch.world(rec.Peer), Tag: int32(rec.Tag), Serial: uint32(serial), Bytes: int64(bytes)})
}

// Received records that a call has delivered a message to the program.
func (ch *Channel) Received(rec *call.Record, from, tag, serial, bytes int) {
	ch.addMessage(rec, Message{Peer: ch.world(from), Tag: int32(tag), Serial: uint32(serial), Bytes: int64(bytes), Role: Received})
}

// Exchanged records a message of a sparse collective, which has no tag. Its two ends give the same id.
func (ch *Channel) Exchanged(rec *call.Record, role Role, peer int, id uint64, bytes int) {
	ch.addMessage(rec, Message{Peer: ch.world(peer), Tag: None, Serial: uint32(id % call.SendNumbers), Bytes: int64(bytes), Role: role})
}

// Probed records that a call has found a message, and left it for a receive.
func (ch *Channel) Probed(rec *call.Record, from, tag, serial int) {
	ch.addMessage(rec, Message{Peer: ch.world(from), Tag: int32(tag), Serial: uint32(serial), Role: Probed})
}

// Completed records that a call has seen a send, a collective or a Start done. serial is that of a send.
func (ch *Channel) Completed(rec, request *call.Record, serial uint32) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	switch t, peer := ch.find(rec.SpanID), ch.world(request.Peer); {
	case t == nil || t.Class != Wait: // a blocking call completes only what it has begun itself
	case request.Kind == call.Start:
		t.Joined = JoinedBody
	case request.Kind.Collective():
		t.Joined = max(t.Joined, JoinedCollective)
	case request.Kind.Sends() && peer != None:
		t.messages = append(t.messages, Message{Peer: peer, Tag: int32(request.Tag), Serial: serial % call.SendNumbers, Role: Completed})
	}
}

func (ch *Channel) addMessage(rec *call.Record, m Message) {
	if m.Peer == None {
		return
	}
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if m.Role == Sent {
		ch.trafficTo(int(m.Peer) / ch.binWidth).Messages += m.Bytes
	}
	if t := ch.find(rec.SpanID); t != nil {
		t.messages, t.Bytes = append(t.messages, m), t.Bytes+m.Bytes
	}
}

// AddBytes adds to the size of a one-sided call or of a collective, which is that of this rank's own data.
func (ch *Channel) AddBytes(rec *call.Record, bytes int) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if t := ch.find(rec.SpanID); t != nil {
		t.Bytes += int64(bytes)
	}
}

// AddPut records that a one-sided call carries bytes from this rank to another.
func (ch *Channel) AddPut(to, bytes int) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	ch.trafficTo(ch.group.World(to) / ch.binWidth).Messages += int64(bytes)
}

// AddWork adds to the time that a collective call has spent on this rank's own I/O.
func (ch *Channel) AddWork(rec *call.Record, d time.Duration) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if t := ch.find(rec.SpanID); t != nil {
		t.Work += int64(d)
	}
}

// AddTraffic records that a collective carries bytes from this rank to another.
func (ch *Channel) AddTraffic(to, bytes int) {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if to = ch.group.World(to); to != ch.rank {
		ch.trafficTo(to / ch.binWidth).Collectives += int64(bytes)
	}
}

// AddTrafficToAll is AddTraffic for each rank of the communicator. After the first
// call, its cost does not grow with their number.
func (ch *Channel) AddTrafficToAll(bytes int) {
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
		ch.trafficTo(bin).Collectives += int64(ranks) * int64(bytes)
	}
}
