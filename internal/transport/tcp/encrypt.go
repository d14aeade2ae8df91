package tcp

import (
	"io"
	"slices"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// batchRecords are encrypted for each write, so that the receiver decrypts one
// batch while the sender encrypts the next.
const (
	batchRecords = 4
	batchSize    = batchRecords * network.RecordSize
)

// putEncrypted is put for a peer with a cipher. It needs p.mu.
func (t *Transport) putEncrypted(p *peer, head []byte, payload layout.Buffer) {
	for at := 0; (len(head) > 0 || at < payload.Len()) && p.err == nil; head = nil {
		part := payload.Part(at, min(at+batchSize-len(head), payload.Len()))
		at += part.Len()
		plain, contiguous := part.Bytes()
		if !contiguous || len(head) > 0 { // a short frame in one record costs half as much as in two
			if t.joined == nil {
				t.joined = make([]byte, batchSize)
			}
			plain = t.joined[:len(head)+part.Len()]
			layout.Copy(layout.Slice(plain[copy(plain, head):]), part)
		}
		if len(plain) <= network.RecordSize && p.backlog.len() == 0 {
			p.encrypt((*unbuffered)(p), plain)
			continue
		}
		p.backlog.reserve(len(plain) + batchRecords*network.RecordOverhead)
		p.encrypt(&p.backlog, plain)
		p.flush()
	}
}

// An unbuffered peer is written to at once. Only what its socket leaves goes to the backlog.
type unbuffered peer

func (u *unbuffered) Write(record []byte) (int, error) {
	p := (*peer)(u)
	if n := p.write(record, nil); n < len(record) && p.err == nil {
		_, _ = p.backlog.Write(record[n:])
	}
	return len(record), nil
}

// encrypt needs p.mu.
func (p *peer) encrypt(out io.Writer, plain []byte) {
	if err := p.cipher.Encrypt(out, plain); err != nil {
		p.fail(p.conn.Broken(err))
	}
}

// encryptBacklog encrypts the frames that were sent before there was a connection.
// It needs p.mu.
func (p *peer) encryptBacklog() {
	plain := p.backlog
	if p.backlog = (backlog{}); plain.len() > 0 {
		p.encrypt(&p.backlog, plain.waiting)
		plain.discard(plain.len())
	}
}

func (t *Transport) readEncrypted(p *peer, into []byte) (int, error) {
	n, err := p.cipher.Decrypt(into, &t.records, p.socket.read)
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
