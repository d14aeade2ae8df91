package network

import (
	"encoding/binary"
	"net"
	"sync/atomic"
)

// A wire is the net.Conn under a tls.Conn. It passes records to and from the socket or,
// once the connection has a Cipher, to and from that.
type wire struct {
	net.Conn
	cipher *Cipher
	cursor recordCursor
}

// Read stops at the end of a record. TLS would read ahead, and take bytes that follow
// the handshake in the clear.
func (w *wire) Read(b []byte) (int, error) {
	if w.cipher != nil {
		return w.cipher.takeRecords(b)
	}
	n, err := w.Conn.Read(b[:min(len(b), w.cursor.due())])
	w.cursor.advance(b[:n])
	return n, err
}

func (w *wire) Write(b []byte) (int, error) {
	if w.cipher != nil {
		return w.cipher.putRecords(b)
	}
	return w.Conn.Write(b)
}

// A recordCursor follows the boundaries of the TLS records that arrive. A record starts
// with five bytes, of which the last two give the length of the rest (RFC 8446, 5.1).
//
// TLS can check a record only when it is whole. If its length was altered upward, or
// its end was lost, the reader would wait for ever. So the monitor looks at incomplete.
type recordCursor struct {
	header  [5]byte
	have    int // bytes of the header
	missing int // bytes after the header
	begun   uint64

	// incomplete is the number of the record that has arrived in part, counting from 1, or 0.
	incomplete atomic.Uint64
}

// due is how many more bytes certainly belong to the current record.
func (r *recordCursor) due() int {
	if r.missing > 0 {
		return r.missing
	}
	return len(r.header) - r.have
}

func (r *recordCursor) advance(b []byte) {
	for len(b) > 0 {
		n := min(len(b), r.due())
		switch {
		case r.missing > 0:
			r.missing -= n
		case r.have == 0:
			r.begun++
			fallthrough
		default:
			if r.have += copy(r.header[r.have:], b[:n]); r.have == len(r.header) {
				r.have, r.missing = 0, int(binary.BigEndian.Uint16(r.header[3:]))
			}
		}
		b = b[n:]
	}
	if r.have > 0 || r.missing > 0 {
		r.incomplete.Store(r.begun)
	} else if r.incomplete.Load() != 0 {
		r.incomplete.Store(0)
	}
}
