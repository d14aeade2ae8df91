package engine

import (
	"encoding/binary"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// An rts is the payload of a frame that starts a message without its bytes: a request to
// send, a lead frame or a staged frame.
type rts struct {
	size   int
	handle uint64
	// address says where the receiver can find the bytes itself, if it can. It is that of a
	// sharedCopy on the heap, of src in the sender's process, or in the sender's staging area.
	address uint64

	// These are for a pull.
	sample        layout.Sample
	pullIsCheaper bool
}

// An rtsBytes holds an rts as a word for each field. Most need only the first shortRTS
// bytes, which travel in their header's cache line.
type rtsBytes [40]byte

const shortRTS = 24

func (r rts) encode(b *rtsBytes) layout.Buffer {
	binary.NativeEndian.PutUint64(b[0:], uint64(r.size))
	binary.NativeEndian.PutUint64(b[8:], r.handle)
	binary.NativeEndian.PutUint64(b[16:], r.address)
	if r.sample == 0 && !r.pullIsCheaper {
		return layout.Slice(b[:shortRTS])
	}
	binary.NativeEndian.PutUint64(b[24:], uint64(r.sample))
	if b[32] = 0; r.pullIsCheaper {
		b[32] = 1
	}
	return layout.Slice(b[:])
}

func decodeRTS(b []byte) rts {
	word := func(i int) uint64 { return binary.NativeEndian.Uint64(b[8*i:]) }
	r := rts{size: int(word(0)), handle: word(1), address: word(2)}
	if len(b) > shortRTS {
		r.sample, r.pullIsCheaper = layout.Sample(word(3)), b[32] != 0
	}
	return r
}

// sizeOf is the bytes of the message that a frame starts.
func sizeOf(f *transport.Frame) int {
	if f.Header.Frame == eagerFrame {
		return len(f.Payload)
	}
	return int(binary.NativeEndian.Uint64(f.Payload))
}
