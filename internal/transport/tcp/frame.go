package tcp

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A prefix precedes each payload on the wire. It travels as it lies in memory,
// since the handshake has shown that both ends are built alike.
type prefix struct {
	size   uint32
	check  uint32 // shows when the reader has lost the boundaries of frames
	header transport.Header
	// The payload starts on a cache line: copying 64 KiB from the middle of one
	// took an AMD EPYC 20 µs longer.
	_ [64 - 8 - transport.HeaderSize]byte
}

const (
	prefixSize = int(unsafe.Sizeof(prefix{}))
	checkMask  = 0x74757474
	alignment  = 16
)

var errMalformed = errors.New("malformed frame")

func prefixOf(h *transport.Header, size int) prefix {
	return prefix{size: uint32(size), check: uint32(size) ^ checkMask, header: *h}
}

func (p *prefix) bytes() []byte { return (*[prefixSize]byte)(unsafe.Pointer(p))[:] }

func (p *prefix) validate() error {
	if p.size^p.check != checkMask {
		return fmt.Errorf("%w: its length is garbled", errMalformed)
	}
	if most := max(route.Eager, route.Chunk); p.size > uint32(most) {
		return fmt.Errorf("%w: it has %d bytes, and the most is %d", errMalformed, p.size, most)
	}
	return nil
}

func aligned(b []byte) bool { return uintptr(unsafe.Pointer(unsafe.SliceData(b)))%alignment == 0 }

// A placer says where a payload belongs: see Transport.Place.
type placer = func(h *transport.Header, size int) []byte

// A decoder finds the frames in a stream that comes in arbitrary pieces.
// Between frames it holds no memory, so that an idle peer costs little.
type decoder struct {
	prefix  prefix
	have    int // bytes of the prefix
	payload []byte
	missing []byte         // the end of payload
	block   *scratch.Block // holds payload, unless that is placed or still in its piece
}

// feed takes from piece up to the end of the current frame, and returns the rest.
func (d *decoder) feed(piece []byte, place placer) (rest []byte, err error) {
	if d.have < prefixSize {
		n := copy(d.prefix.bytes()[d.have:], piece)
		if d.have, piece = d.have+n, piece[n:]; d.have < prefixSize {
			return nil, nil
		}
		if err := d.prefix.validate(); err != nil {
			return nil, err
		}
		size := int(d.prefix.size)
		if size == 0 {
			return piece, nil
		}
		if size <= len(piece) && aligned(piece) {
			d.payload = piece[:size:size]
			return piece[size:], nil
		}
		if size > len(piece) && place != nil {
			d.payload = place(&d.prefix.header, size)
		}
		if len(d.payload) != size {
			d.block = scratch.Get(size)
			d.payload = d.block.Bytes
		}
		d.missing = d.payload
	}
	n := copy(d.missing, piece)
	d.missing = d.missing[n:]
	return piece[n:], nil
}

func (d *decoder) complete() bool { return d.have == prefixSize && len(d.missing) == 0 }

// reset prepares for the next frame.
func (d *decoder) reset() {
	d.block.Release()
	d.have, d.payload, d.missing, d.block = 0, nil, nil, nil
}
