package network

import (
	"errors"
	"io"
	"syscall"

	"github.com/tutti-mpi/tutti/internal/scratch"
)

const (
	// RecordSize is the most that one TLS record carries.
	RecordSize = 16 << 10
	// RecordOverhead is what a record adds: its header, its type and its tag.
	RecordOverhead = 5 + 1 + 16

	// readSize is the most that a Cipher takes from its socket at a time.
	readSize = 128 << 10
)

// A Cipher carries on a Conn's TLS session in memory, for an owner that uses the socket
// itself and must never block. One goroutine at a time may use it.
type Cipher struct {
	conn *Conn
	out  io.Writer // during Encrypt

	block    *scratch.Block // holds records; borrowed only while there are any
	records  []byte         // that were read from the socket, and not yet by TLS
	buffered bool
}

// Cipher takes the place of c's Read and Write. It is nil if c is not encrypted.
func (c *Conn) Cipher() *Cipher {
	if !c.encrypted {
		return nil
	}
	c.wire.cipher = &Cipher{conn: c}
	return c.wire.cipher
}

// Encrypt writes the records for plain to out, which must take everything.
func (c *Cipher) Encrypt(out io.Writer, plain []byte) error {
	c.out = out
	_, err := c.conn.tls.Write(plain)
	if c.out = nil; err != nil { // TLS refuses to write once it has read a bad record
		return c.conn.explain(err)
	}
	return nil
}

// Decrypt fills into with as much as has arrived. It calls read at most once, which must
// give 0 and no error if the socket is empty. An error comes without bytes, after all
// that were good, and a record that fails its check gives a *LinkError.
func (c *Cipher) Decrypt(into []byte, read func([]byte) (int, error)) (n int, err error) {
	if !c.buffered {
		// TLS allocates even when it finds nothing, and a waiting rank asks all the time.
		c.block = scratch.Get(readSize)
		got, err := read(c.block.Bytes)
		if got == 0 {
			c.release()
			return 0, err
		}
		c.records, c.buffered = c.block.Bytes[:got], true
		c.conn.wire.cursor.advance(c.records)
	}
	for n < len(into) && err == nil {
		var got int
		got, err = c.conn.tls.Read(into[n:])
		n += got
	}
	switch {
	case errors.Is(err, errEmpty):
		c.release()
	case n == 0:
		return 0, c.conn.explain(err)
	}
	return n, nil // TLS keeps its error for the next call
}

// Buffered reports whether Decrypt may have more to give, even if the socket is empty.
// No poller can see that.
func (c *Cipher) Buffered() bool { return c.buffered }

func (c *Cipher) release() {
	c.block.Release()
	c.block, c.records, c.buffered = nil, nil, false
}

// errEmpty is a net.Error that is temporary. After such an error, crypto/tls keeps the
// part of a record that it has, and goes on at the next Read.
var errEmpty error = syscall.EAGAIN

func (c *Cipher) takeRecords(into []byte) (int, error) {
	if len(c.records) == 0 {
		return 0, errEmpty
	}
	n := copy(into, c.records)
	c.records = c.records[n:]
	return n, nil
}

// putRecords drops what TLS writes outside Encrypt. That is only the alert after a bad
// record, and the job hears of that another way.
func (c *Cipher) putRecords(records []byte) (int, error) {
	if c.out == nil {
		return len(records), nil
	}
	return c.out.Write(records)
}
