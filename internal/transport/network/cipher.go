package network

import (
	"errors"
	"io"
	"syscall"

	"github.com/tutti-mpi/tutti/internal/data/scratch"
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

	block   *scratch.Block // holds records; nil once TLS has returned all that it can decrypt
	records []byte         // that were read from the socket, and not yet by TLS
}

// Cipher takes the place of c's Read and Write. It is nil if c is not encrypted.
func (c *Conn) Cipher() *Cipher {
	if !c.encrypted {
		return nil
	}
	c.records.cipher = &Cipher{conn: c}
	return c.records.cipher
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

// A ReadBuffer is shared by the Ciphers of one reader. A Cipher keeps its memory only while
// it has records left over, so that idle connections hold none.
type ReadBuffer struct{ block *scratch.Block }

// Decrypt fills into with as much as has arrived. It calls read at most once, which must
// give 0 and no error if the socket is empty. An error comes without bytes, after all
// that were good, and a record that fails its check gives a *LinkError.
func (c *Cipher) Decrypt(into []byte, shared *ReadBuffer, read func([]byte) (int, error)) (n int, err error) {
	oneRecord := false
	if c.block == nil {
		// The socket comes first, since TLS allocates even when it finds nothing.
		if shared.block == nil {
			shared.block = scratch.Get(readSize)
		}
		got, err := read(shared.block.Bytes)
		if got == 0 {
			return 0, err
		}
		c.block, c.records, shared.block = shared.block, shared.block.Bytes[:got], nil
		oneRecord = c.conn.records.cursor.advance(c.records) == 2 && c.conn.records.cursor.atBoundary()
	}
	for n < len(into) && err == nil {
		var got int
		got, err = c.conn.tls.Read(into[n:])
		if n += got; oneRecord && n < len(into) && err == nil {
			err = errEmpty // which spares a short message a second call
		}
	}
	switch {
	case errors.Is(err, errEmpty):
		shared.block.Release()
		shared.block, c.block, c.records = c.block, nil, nil
	case n == 0:
		return 0, c.conn.explain(err)
	}
	return n, nil // TLS keeps its error for the next call
}

// Buffered reports whether Decrypt may have more to give, even if the socket is empty.
// No poller can see that.
func (c *Cipher) Buffered() bool { return c.block != nil }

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
// record, and Decrypt reports that record itself.
func (c *Cipher) putRecords(records []byte) (int, error) {
	if c.out == nil {
		return len(records), nil
	}
	return c.out.Write(records)
}
