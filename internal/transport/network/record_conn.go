package network

import (
	"encoding/binary"
	"net"
	"sync/atomic"
)

// A recordConn is the net.Conn under a tls.Conn. It passes records to and from the socket or,
// once the connection has a Cipher, to and from that.
type recordConn struct {
	net.Conn
	cipher *Cipher
	cursor recordCursor
}

// Read stops at the end of a record. TLS would read ahead, and take bytes that follow
// the handshake in the clear.
func (c *recordConn) Read(b []byte) (int, error) {
	if c.cipher != nil {
		return c.cipher.takeRecords(b)
	}
	n, err := c.Conn.Read(b[:min(len(b), c.cursor.due())])
	c.cursor.advance(b[:n])
	return n, err
}

func (c *recordConn) Write(b []byte) (int, error) {
	if c.cipher != nil {
		return c.cipher.putRecords(b)
	}
	return c.Conn.Write(b)
}

// A recordCursor follows the boundaries of the TLS records that arrive. A record starts
// with five bytes, of which the last two give the length of the rest (RFC 8446, 5.1).
//
// TLS can check a record only when it is whole. If its length was altered upward, or
// its end was lost, the reader would wait for ever. So the monitor looks at position.
type recordCursor struct {
	header  [5]byte
	have    int // bytes of the header
	missing int // bytes after the header

	// position counts the starts and the ends of records.
	position atomic.Uint64
}

func withinRecord(position uint64) bool { return position%2 == 1 }

// due is how many more bytes certainly belong to the current record.
func (r *recordCursor) due() int {
	if r.missing > 0 {
		return r.missing
	}
	return len(r.header) - r.have
}

// advance returns the number of starts and ends of records in b.
func (r *recordCursor) advance(b []byte) (passed uint64) {
	for len(b) > 0 {
		n := min(len(b), r.due())
		if r.atBoundary() {
			passed++
		}
		if r.missing > 0 {
			r.missing -= n
		} else if r.have += copy(r.header[r.have:], b[:n]); r.have == len(r.header) {
			r.have, r.missing = 0, int(binary.BigEndian.Uint16(r.header[3:]))
		}
		if r.atBoundary() {
			passed++
		}
		b = b[n:]
	}
	r.position.Add(passed)
	return passed
}

func (r *recordCursor) atBoundary() bool { return r.have == 0 && r.missing == 0 }
