package tcp

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

const (
	// readBufferSize is the most that is read before a frame's prefix is known.
	// One system call then gets many short frames or a whole packet. The part of a
	// long payload that lands in the buffer has to be copied again.
	readBufferSize = 64 << 10
	// Up to this many sockets, trying each is quicker than asking the poller.
	fewSockets = 2
	// A socket that the poller watches is 5% slower. So with few sockets, they are
	// removed from the poller once the rank has read this often without sleeping.
	busyReads = 64
)

// A receiver reads in rounds. Each peer that may have sent something gets one
// turn a round, which yields one read buffer of frames or one long frame.
type receiver struct {
	sockets   []*peer
	unwatched []*peer // those that the poller does not watch
	reads     int     // since the poller was last needed
	buffered  []*peer // those whose ciphers may hold bytes, which the poller cannot see

	round []int // ranks
	turns int   // that have been taken in this round

	records    network.ReadBuffer
	readBuffer []byte
	unread     []byte // the part of readBuffer that is not decoded yet
	current    *peer  // whose turn it is, and who sent unread
	frame      transport.Frame
	place      placer
}

// Place has long payloads read straight to where they belong. Inside Receive,
// once all earlier frames from its sender are released, place may be asked
// about a frame whose payload has yet to arrive. If it returns size bytes, this
// and later calls of Receive fill them, and they become the frame's Payload.
func (t *Transport) Place(place func(h *transport.Header, size int) []byte) { t.place = place }

// Receive implements Transport.
func (t *Transport) Receive() *transport.Frame {
	for fresh := false; len(t.unread) == 0 || !t.decode(); {
		if t.turns == len(t.round) {
			if fresh {
				return nil
			}
			t.startRound()
			fresh = true
			continue
		}
		t.current = t.peer(t.round[t.turns])
		t.turns++
		if t.readCurrent() {
			break
		}
	}
	d := &t.current.decoder
	t.frame = transport.Frame{From: t.current.rank, Header: &d.prefix.header, Payload: d.payload}
	return &t.frame
}

// Release implements Transport.
func (t *Transport) Release() {
	t.current.decoder.reset()
	t.frame.Payload = nil
}

func (t *Transport) startRound() {
	if t.newPeers.nonEmpty.Load() {
		t.registerNewPeers()
	}
	if len(t.unflushed) > 0 {
		t.flushBacklogs()
	}
	t.round, t.turns = t.round[:0], 0
	if len(t.sockets) > fewSockets {
		t.watchSockets()
		t.round = t.poller.readable(t.round)
		for _, p := range t.stillBuffered() {
			if !slices.Contains(t.round, p.rank) {
				t.round = append(t.round, p.rank)
			}
		}
	} else {
		for _, p := range t.sockets {
			t.round = append(t.round, p.rank)
		}
	}
	if t.self.backlog.len() > 0 {
		t.round = append(t.round, t.self.rank)
	}
}

func (t *Transport) registerNewPeers() {
	t.newPeers.Lock()
	peers := t.newPeers.peers
	t.newPeers.peers = nil
	t.newPeers.nonEmpty.Store(false)
	t.newPeers.Unlock()

	t.ringEarly()
	t.sockets = append(t.sockets, peers...)
	t.unwatched = append(t.unwatched, peers...)
}

// watchSockets adds to the poller all sockets that it does not watch.
func (t *Transport) watchSockets() {
	t.reads = 0
	for len(t.unwatched) > 0 {
		p := t.unwatched[0]
		t.unwatched = t.unwatched[1:]
		if err := t.poller.add(p.socket, p.rank); err != nil {
			t.drop(p, err)
		}
	}
}

func (t *Transport) unwatchSockets() {
	for _, p := range t.sockets {
		t.poller.remove(p.socket)
	}
	t.unwatched = slices.Clone(t.sockets)
}

// readCurrent reads from the current peer until it has a frame, or nothing more.
func (t *Transport) readCurrent() (complete bool) {
	d := &t.current.decoder
	for {
		into, long := t.readBuffer, len(d.missing) > 0
		if long {
			into = d.missing
		}
		n := t.read(into)
		if long {
			d.missing = d.missing[n:]
			return d.complete()
		}
		t.unread = into[:n]
		if complete = n > 0 && t.decode(); complete || n < len(into) || d.have == 0 {
			return complete
		}
	}
}

func (t *Transport) read(into []byte) int {
	p := t.current
	if p == t.self {
		return p.readBacklog(into)
	}
	var n int
	var err error
	if p.cipher != nil {
		n, err = t.readEncrypted(p, into)
	} else {
		n, err = p.socket.read(into)
	}
	if errors.Is(err, io.EOF) && p.decoder.have > 0 {
		err = io.ErrUnexpectedEOF
	}
	if err != nil {
		t.drop(p, p.conn.Broken(err))
	} else if n > 0 {
		t.ringEarly()
		if t.reads++; t.reads == busyReads && len(t.sockets) <= fewSockets {
			t.unwatchSockets()
		}
	}
	return n
}

// decode feeds what is unread to the current peer's decoder.
func (t *Transport) decode() (complete bool) {
	d := &t.current.decoder
	var err error
	if t.unread, err = d.feed(t.unread, t.place); err != nil {
		t.drop(t.current, err)
	}
	return d.complete()
}

// drop closes a connection that has ended or failed, and reports its rank as lost.
func (t *Transport) drop(p *peer, err error) {
	t.ringEarly()
	t.poller.remove(p.socket)
	same := func(q *peer) bool { return q == p }
	t.sockets, t.unwatched = slices.DeleteFunc(t.sockets, same), slices.DeleteFunc(t.unwatched, same)
	t.buffered = slices.DeleteFunc(t.buffered, same)
	p.decoder.reset()
	t.markLost(p, fmt.Errorf("reading from rank %d: %w", p.rank, err))
	p.closeSocket()
}
