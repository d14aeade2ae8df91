package object

import (
	"encoding/binary"
	"math"
	"reflect"
	"slices"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// A decoder fills zeroed memory from a message that it does not trust.
//
// Before it allocates values, it claims the least bytes that they take in a message. No
// byte is claimed twice, so lengths that fit one by one but not together are refused too,
// and memory stays in proportion to the message. It reads only bytes that it has claimed,
// so it cannot pass the end.
type decoder struct {
	data      []byte
	position  int
	unclaimed int
	// references are in the order of their numbers, which is that of the queue.
	references []reference
}

func (d *decoder) decode(root *node, to unsafe.Pointer) {
	d.claim(1, root.least)
	d.values(root, to, 1)
	for i := 0; i < len(d.references); i++ { //nolint:intrange // The queue grows meanwhile.
		switch r := d.references[i]; {
		case r.inline():
		case r.node.t.Kind() == reflect.Map:
			d.entries(r)
		default:
			d.values(r.node.elem(), r.to, r.length)
		}
	}
	if d.unclaimed > 0 {
		corrupt("the value ends after %d of the message's %d bytes", d.position, len(d.data))
	}
}

// values decodes so many values that lie side by side.
func (d *decoder) values(n *node, to unsafe.Pointer, count int) {
	if len(n.steps) == 0 {
		return
	}
	size := n.size()
	for i := range count {
		for j := range n.steps {
			s := &n.steps[j]
			switch p := unsafe.Add(to, i*size+s.offset); s.op {
			case opBytes, opBools:
				copy(bytesAt(p, s.count), d.plain(s.op, s.count))
			case opBlank:
				d.next(s.count)
			case opString:
				*(*string)(p) = string(d.next(d.claim(d.number(), 1)))
			case opReference:
				d.reference(s.node, p)
			case opArray:
				d.values(s.node, p, s.count)
			case opMethods, opMethodsUnlessZero:
				if length := d.number(); length > 0 {
					s.node.methods.decodeAt(p, d.next(d.claim(length-1, 1)))
				}
			}
		}
	}
}

func (d *decoder) reference(n *node, p unsafe.Pointer) {
	var r reference
	switch tag := d.number(); tag {
	case tagNil:
		return
	case tagSeen:
		d.claim(1, 1)
		number := d.number()
		if number >= uint64(len(d.references)) || d.references[number].node.class != n.class {
			corrupt("a %v refers to no earlier one", n.t)
		}
		r = d.references[number]
	default:
		r = d.allocate(n, tag-tagNew)
	}
	if n.t.Kind() == reflect.Slice {
		*(*sliceHeader)(p) = sliceHeader{r.to, r.length, r.length}
	} else {
		*(*unsafe.Pointer)(p) = r.to
	}
}

func (d *decoder) allocate(n *node, length uint64) reference {
	r, elem := reference{node: n}, n.elem()
	switch kind := n.t.Kind(); {
	case kind == reflect.Map:
		if length > 1 && n.key().size() == 0 {
			corrupt("a %v has %d keys", n.t, length)
		}
		r.length = d.claim(length, n.key().least+elem.least)
		r.to = reflect.MakeMapWithSize(n.t, r.length).UnsafePointer()
	case kind == reflect.Pointer && length != 1:
		corrupt("a %v points to %d values", n.t, length)
	case length == 0:
		return reference{n, unsafe.Pointer(new(struct{})), 0}
	default:
		r.length = d.claim(length, elem.least)
		if elem.plain() {
			r.to = d.inline(r)
		} else {
			r.to = r.newMemory()
		}
	}
	d.references = append(d.references, r)
	return r
}

// newMemory is for a pointer or a slice to lead to.
func (r reference) newMemory() unsafe.Pointer {
	if r.length == 1 {
		return reflect.New(r.node.t.Elem()).UnsafePointer()
	}
	return reflect.MakeSlice(r.node.t, r.length, r.length).UnsafePointer()
}

// inline decodes the plain memory that r leads to. That stays in the message if it is
// most of it: a small part would keep all the rest from the collector.
func (d *decoder) inline(r reference) unsafe.Pointer {
	elem := r.node.elem()
	size := r.length * elem.size()
	d.next(d.claim(uint64(padding(d.position, size)), 1))
	data := d.plain(elem.steps[0].op, size)
	if p := unsafe.Pointer(&data[0]); size >= max(longRun, len(d.data)*3/4) && uintptr(p)%alignment == 0 {
		return p
	}
	if size >= longRun { // a clone is not zeroed first, and at this size it suits any alignment
		return unsafe.Pointer(&slices.Clone(data)[0])
	}
	p := r.newMemory()
	copy(bytesAt(p, size), data)
	return p
}

// entries can insert each entry at once: its references have their addresses, though
// what they lead to comes later.
func (d *decoder) entries(r reference) {
	m, key, value := r.asMap(), reflect.New(r.node.t.Key()), reflect.New(r.node.t.Elem())
	for range r.length {
		d.values(r.node.key(), key.UnsafePointer(), 1)
		d.values(r.node.elem(), value.UnsafePointer(), 1)
		m.SetMapIndex(key.Elem(), value.Elem())
		key.Elem().SetZero()
		value.Elem().SetZero()
	}
	if m.Len() != r.length {
		fail(fault.Found(fault.ErrType, "a %v of %d keys has %d once they are decoded", r.node.t, r.length, m.Len()).
			Advise("Keys that encode themselves must still differ afterwards."))
	}
}

// claim sets bytes aside for so many things of a size, and returns their count.
func (d *decoder) claim(count uint64, size int) int {
	if count > math.MaxInt || size > 0 && count > uint64(d.unclaimed/size) {
		corrupt("the message's %d bytes are too few for what it is said to hold", len(d.data))
	}
	d.unclaimed -= int(count) * size
	return int(count)
}

func (d *decoder) next(size int) []byte {
	d.position += size
	return d.data[d.position-size : d.position]
}

func (d *decoder) plain(o op, size int) []byte {
	data := d.next(size)
	if o == opBools && slices.Max(data) > 1 {
		corrupt("a bool is %d", slices.Max(data))
	}
	return data
}

// number reads a varint whose first byte has been claimed.
func (d *decoder) number() uint64 {
	n, size := binary.Uvarint(d.data[d.position:])
	if size <= 0 {
		corrupt("a length is cut short, or overflows")
	}
	d.position += 1 + d.claim(uint64(size-1), 1)
	return n
}
