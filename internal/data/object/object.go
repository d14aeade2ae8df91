// Package object turns Go values into messages and back. A value arrives with the
// same bits, the same nils and the same sharing, or is refused.
//
// Ranks share their word size and byte order, so numbers are copied as memory. A
// message is:
//
//	8 bytes   the fingerprint of the type's structure, without its outer pointers
//	1 byte    the number of those pointers
//	          the value
//	          what its references lead to, in the order in which they first appear
//
// Structs and arrays are their parts side by side, without padding. A string is its
// length and its bytes. A reference, which is a pointer, a slice or a map, is a tag:
// nil, the number of an earlier one, or new with a length. Lengths and tags are
// unsigned varints.
//
// What a new reference leads to waits in a queue, unless it is plain memory, which
// follows at once. So both ends go through a value breadth first, and however deep
// it nests, their stacks grow only with its type.
package object

import (
	"bytes"
	"encoding/binary"
	"reflect"
	"sync"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/fault"
)

const headerSize = 8 + 1

// The tags of a reference. A new one's is tagNew plus its length.
const (
	tagNil = iota
	tagSeen
	tagNew
)

const (
	// longRun is the length from which memory is worth leaving where it is.
	longRun = 4 << 10
	// A slice of plain memory that is a longRun starts at a multiple of alignment in
	// its message, so that the receiver can use it in place.
	alignment = 8
)

// padding is the number of zeros that precede such a slice's bytes, or any other's.
func padding(position, size int) int {
	if size < longRun {
		return 0
	}
	return -position & (alignment - 1)
}

// A Codec encodes and decodes the values of one type.
type Codec struct {
	// Problem says why the type cannot be an object, if it cannot. Then the rest is zero.
	Problem *fault.Problem
	// Types that match have the same Structure, which Difference reads, and so the
	// same Fingerprint.
	Structure   string
	Fingerprint uint64

	root     *node
	base     *node // what the outer pointers lead to
	pointers int
}

var codecs sync.Map // reflect.Type to *Codec

// For is the Codec of t, which is compiled on first use.
func For(t reflect.Type) *Codec {
	c, ok := codecs.Load(t)
	if !ok {
		c, _ = codecs.LoadOrStore(t, compile(t))
	}
	return c.(*Codec)
}

// A Message is an encoded value, in pieces that follow one another. It is never
// empty. Its long pieces may be the value's own memory.
type Message [][]byte

// Bytes is m in one piece, which shares no memory with the value.
func (m Message) Bytes() []byte {
	if len(m) == 1 {
		return m[0]
	}
	return bytes.Join(m, nil)
}

// Encode makes a Message of v.
func Encode[T any](v T) (Message, *fault.Problem) {
	return For(reflect.TypeFor[T]()).encode(unsafe.Pointer(&v))
}

// Decode is the value in a Message's bytes, or the zero value if there are none. It
// takes data over: the value may lie in it.
func Decode[T any](data []byte) (v T, _ *fault.Problem) {
	if p := For(reflect.TypeFor[T]()).decode(unsafe.Pointer(&v), data); p != nil {
		return *new(T), p
	}
	return v, nil
}

func (c *Codec) encode(from unsafe.Pointer) (_ Message, problem *fault.Problem) {
	if c.Problem != nil {
		return nil, c.Problem
	}
	defer c.catch("encode", &problem)
	e := encoder{chunk: make([]byte, 0, firstChunk)}
	e.chunk = append(binary.LittleEndian.AppendUint64(e.chunk, c.Fingerprint), byte(c.pointers))
	return e.encode(c.root, from), nil
}

func (c *Codec) decode(to unsafe.Pointer, data []byte) (problem *fault.Problem) {
	if c.Problem != nil || len(data) == 0 {
		return c.Problem
	}
	defer c.catch("decode", &problem)
	if len(data) < headerSize || binary.LittleEndian.Uint64(data) != c.Fingerprint {
		corrupt("the message is not an object of that type")
	}
	d := decoder{data: data, position: headerSize, unclaimed: len(data) - headerSize}
	if sent := int(data[headerSize-1]); sent == c.pointers {
		d.decode(c.root, to)
	} else {
		c.decodeBehind(sent, &d, to)
	}
	return nil
}

// decodeBehind decodes a value that was sent behind another number of pointers than
// c's, and then follows or adds the difference.
func (c *Codec) decodeBehind(pointers int, d *decoder, to unsafe.Pointer) {
	t := c.base.t
	for range pointers {
		t = reflect.PointerTo(t)
	}
	v := reflect.New(t)
	d.decode(For(t).root, v.UnsafePointer())

	from := v.UnsafePointer()
	for ; pointers > c.pointers; pointers-- {
		if from = *(*unsafe.Pointer)(from); from != nil {
			continue
		}
		if c.pointers == 0 {
			fail(fault.Found(fault.ErrType, "a nil pointer was sent").Advise("To take a pointer that may be nil, receive a pointer."))
		}
		return
	}
	for ; pointers < c.pointers; pointers++ {
		from = unsafe.Pointer(new(from))
	}
	reflect.NewAt(c.root.t, to).Elem().Set(reflect.NewAt(c.root.t, from).Elem())
}

// A failure unwinds an encoder or a decoder up to catch.
type failure struct{ *fault.Problem }

func fail(p *fault.Problem) { panic(failure{p}) }

func corrupt(format string, args ...any) {
	fail(fault.Found(fault.ErrType, format, args...).Advise("Only what was sent as an object can be received as one."))
}

func (c *Codec) catch(verb string, problem **fault.Problem) {
	switch r := recover().(type) {
	case nil:
	case failure:
		*problem = fault.Found(r.Kind, "cannot %s %v: %s", verb, c.root.t, r.What).Advise("%s", r.Hint)
	default:
		panic(r)
	}
}
