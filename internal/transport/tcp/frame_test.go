package tcp

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/transport"
)

// framesIn is the plain way to parse a whole stream.
func framesIn(stream []byte) (frames [][]byte, malformed bool) {
	for len(stream) >= prefixSize {
		size, check := binary.NativeEndian.Uint32(stream), binary.NativeEndian.Uint32(stream[4:])
		if size != check^checkMask || size > uint32(max(route.Eager, route.Chunk)) {
			return frames, true
		}
		end := prefixSize + int(size)
		if end > len(stream) {
			break
		}
		frames, stream = append(frames, stream[:end]), stream[end:]
	}
	return frames, false
}

// However a stream is cut, the decoder finds the same frames, and aligns them.
func FuzzDecoder(f *testing.F) {
	var stream []byte
	for _, size := range []int{8, 0, 3, 100, 16, 1} {
		stream = append(stream, new(prefixOf(&transport.Header{Tag: uint32(size)}, size)).bytes()...)
		stream = append(stream, bytes.Repeat([]byte{byte(size)}, size)...)
	}
	for _, cut := range []uint16{0, 6, 63, 71, 1000} {
		f.Add(stream, cut, cut%2 == 0)
		f.Add(slices.Concat(stream, stream[1:]), cut, cut%2 == 1)
	}
	f.Add(new(prefixOf(&transport.Header{}, -1)).bytes(), uint16(100), false)

	f.Fuzz(func(t *testing.T, stream []byte, cut uint16, placing bool) {
		var place placer
		if placing {
			place = func(_ *transport.Header, size int) []byte { return make([]byte, size) }
		}
		var d decoder
		var got [][]byte
		var err error
		for piece := range slices.Chunk(stream, int(cut)+1) {
			for len(piece) > 0 && err == nil {
				if piece, err = d.feed(piece, place); err == nil && d.complete() {
					if !placing && !aligned(d.payload) {
						t.Errorf("the payload of frame %d is at %p", len(got), d.payload)
					}
					got = append(got, slices.Concat(d.prefix.bytes(), d.payload))
					d.reset()
				}
			}
		}
		want, malformed := framesIn(stream)
		if !slices.EqualFunc(got, want, bytes.Equal) || malformed != (err != nil) {
			t.Errorf("got %x and %v, want %x and malformed %v", got, err, want, malformed)
		}
	})
}
