package tcp

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/layout"
	"github.com/tutti-mpi/tutti/internal/network"
	"github.com/tutti-mpi/tutti/internal/scratch"
)

// batchRecords are encrypted for each write, so that the receiver decrypts one
// batch while the sender encrypts the next.
const (
	batchRecords = 4
	batchSize    = batchRecords * network.RecordSize
)

// putEncrypted is put for a peer with a cipher. It needs p.mu.
func (p *peer) putEncrypted(head []byte, payload layout.Buffer) {
	for at := 0; (len(head) > 0 || at < payload.Len()) && p.err == nil; head = nil {
		part := payload.Part(at, min(at+batchSize-len(head), payload.Len()))
		at += part.Len()
		if plain, contiguous := part.Bytes(); contiguous && len(head) == 0 {
			p.encrypt(plain)
		} else {
			// A short frame in one record costs half as much as in two.
			joined := scratch.Get(len(head) + part.Len())
			layout.Copy(layout.Slice(joined.Bytes[copy(joined.Bytes, head):]), part)
			p.encrypt(joined.Bytes)
			joined.Release()
		}
		p.flush()
	}
}

// encrypt adds to the backlog. It needs p.mu.
func (p *peer) encrypt(plain []byte) {
	p.backlog.reserve(len(plain) + batchRecords*network.RecordOverhead)
	if err := p.cipher.Encrypt(&p.backlog, plain); err != nil {
		p.fail(p.conn.Broken(err))
	}
}

// encryptBacklog is for the frames that were sent before there was a connection.
// It needs p.mu.
func (p *peer) encryptBacklog() {
	early := p.backlog
	if p.backlog = (backlog{}); early.len() > 0 {
		p.encrypt(early.waiting)
		early.discard(early.len())
	}
}

func (t *Transport) readEncrypted(p *peer, into []byte) (int, error) {
	n, err := p.cipher.Decrypt(into, p.socket.read)
	if p.cipher.Buffered() && !p.buffered {
		p.buffered, t.buffered = true, append(t.buffered, p)
	}
	return n, err
}

// stillBuffered is the peers that can be read although their sockets may be empty.
func (t *Transport) stillBuffered() []*peer {
	t.buffered = slices.DeleteFunc(t.buffered, func(p *peer) bool {
		p.buffered = p.cipher.Buffered()
		return !p.buffered
	})
	return t.buffered
}
