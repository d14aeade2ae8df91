package object

import (
	"encoding/binary"
	"reflect"
	"unsafe"
)

// A reference is a pointer, a slice or a map that is not nil.
type reference struct {
	node   *node
	to     unsafe.Pointer
	length int // 1 for a pointer
}

// A sliceHeader is the memory of any slice.
type sliceHeader struct {
	data     unsafe.Pointer
	len, cap int
}

// inline reports whether what r leads to follows its tag, and does not wait in the queue.
func (r reference) inline() bool { return r.node.t.Kind() != reflect.Map && r.node.elem().plain() }

func (r reference) asMap() reflect.Value {
	return reflect.NewAt(r.node.t, unsafe.Pointer(&r.to)).Elem()
}

func bytesAt(p unsafe.Pointer, size int) []byte { return unsafe.Slice((*byte)(p), size) }

// An identity is the same for references that the receiver is to share. The class
// keeps a pointer to a struct apart from one to its first field, but not from one to
// the same struct under another name.
type identity struct {
	to            unsafe.Pointer
	length, class int
}

// An encoder writes to a chunk that doubles up to fullChunk, and then starts another, so
// that a long message is not copied as it grows.
const (
	firstChunk = 128
	fullChunk  = 64 << 10
)

type encoder struct {
	pieces  Message
	written int // in pieces
	chunk   []byte

	numbers map[identity]int
	queue   []reference
	// inMap is set while values lie in a variable that the next entry overwrites.
	inMap bool
}

func (e *encoder) encode(root *node, from unsafe.Pointer) Message {
	e.values(root, from, 1)
	for len(e.queue) > 0 {
		r := e.queue[0]
		e.queue = e.queue[1:]
		if r.node.t.Kind() == reflect.Map {
			e.entries(r)
		} else {
			e.values(r.node.elem(), r.to, r.length)
		}
	}
	e.flush()
	return e.pieces
}

// values encodes so many values that lie side by side.
func (e *encoder) values(n *node, from unsafe.Pointer, count int) {
	if len(n.steps) == 0 {
		return
	}
	size := n.size()
	for i := range count {
		for j := range n.steps {
			s := &n.steps[j]
			switch p := unsafe.Add(from, i*size+s.offset); s.op {
			case opBytes, opBools:
				if e.inMap {
					e.copy(bytesAt(p, s.count))
				} else {
					e.borrow(bytesAt(p, s.count))
				}
			case opBlank:
				e.zeros(s.count)
			case opString:
				text := *(*string)(p)
				e.number(uint64(len(text)))
				e.borrow(unsafe.Slice(unsafe.StringData(text), len(text)))
			case opReference:
				e.reference(s.node, p)
			case opArray:
				e.values(s.node, p, s.count)
			case opMethods, opMethodsUnlessZero:
				e.byMethods(s, p)
			}
		}
	}
}

// byMethods writes the length of what the type's encoder gives plus one, and then that.
// A zero alone stands for the zero value.
func (e *encoder) byMethods(s *step, p unsafe.Pointer) {
	if s.op == opMethodsUnlessZero && isZero(reflect.NewAt(s.node.t, p).Elem()) {
		e.number(0)
		return
	}
	data := s.node.methods.encodeAt(p)
	e.number(uint64(len(data)) + 1)
	e.copy(data)
}

func (e *encoder) reference(n *node, p unsafe.Pointer) {
	r := reference{n, *(*unsafe.Pointer)(p), 1}
	if r.to == nil {
		e.number(tagNil)
		return
	}
	switch n.t.Kind() {
	case reflect.Slice:
		if r.length = (*sliceHeader)(p).len; r.length == 0 {
			e.number(tagNew) // it has nothing to share, so it gets no number
			return
		}
	case reflect.Map:
		r.length = r.asMap().Len()
	}

	id := identity{r.to, r.length, n.class}
	if number, seen := e.numbers[id]; seen {
		e.number(tagSeen)
		e.number(uint64(number))
		return
	}
	if e.numbers == nil {
		e.numbers = map[identity]int{}
	}
	e.numbers[id] = len(e.numbers)
	e.number(tagNew + uint64(r.length))
	if r.inline() {
		size := r.length * n.elem().size()
		e.zeros(padding(e.written+len(e.chunk), size))
		e.borrow(bytesAt(r.to, size))
	} else {
		e.queue = append(e.queue, r)
	}
}

func (e *encoder) entries(r reference) {
	key, value := reflect.New(r.node.t.Key()), reflect.New(r.node.t.Elem())
	e.inMap = true
	for entry := r.asMap().MapRange(); entry.Next(); {
		key.Elem().SetIterKey(entry)
		value.Elem().SetIterValue(entry)
		e.values(r.node.key(), key.UnsafePointer(), 1)
		e.values(r.node.elem(), value.UnsafePointer(), 1)
	}
	e.inMap = false
}

func (e *encoder) number(n uint64) {
	e.reserve(binary.MaxVarintLen64)
	e.chunk = binary.AppendUvarint(e.chunk, n)
}

func (e *encoder) zeros(size int) {
	e.reserve(size)
	e.chunk = e.chunk[:len(e.chunk)+size] // a chunk is new memory, and is written once
}

func (e *encoder) copy(data []byte) {
	e.reserve(len(data))
	e.chunk = append(e.chunk, data...)
}

// borrow adds data without copying it, if it is long. It must stay unchanged for as long
// as the value does.
func (e *encoder) borrow(data []byte) {
	if len(data) < longRun {
		e.copy(data)
		return
	}
	e.flush()
	e.pieces, e.written = append(e.pieces, data), e.written+len(data)
}

func (e *encoder) reserve(size int) {
	if size > cap(e.chunk)-len(e.chunk) {
		e.grow(size)
	}
}

func (e *encoder) grow(size int) {
	room := max(size, firstChunk, min(2*len(e.chunk), fullChunk))
	if len(e.chunk) >= fullChunk/2 {
		e.flush()
	}
	e.chunk = append(make([]byte, 0, len(e.chunk)+room), e.chunk...)
}

// flush makes a piece of what has been written to the chunk.
func (e *encoder) flush() {
	if n := len(e.chunk); n > 0 {
		e.pieces, e.written, e.chunk = append(e.pieces, e.chunk[:n:n]), e.written+n, e.chunk[n:]
	}
}
