package engine

import (
	"iter"
	"reflect"
	"sync"
)

// A pool keeps spare values. Those at hand cost no atomic operation. The others are in a
// sync.Pool, where the process's other ranks or the collector may have them.
type pool[T any] struct {
	atHand  []*T
	rest    *sync.Pool
	resting int // values that were put there, less those taken
}

const (
	mostAtHand  = 64
	mostResting = 1024
	// idleAtHand is what a rank keeps while it sleeps, so that thousands of them hold little.
	idleAtHand = 4
)

func (p *pool[T]) get() (v *T) {
	if last := len(p.atHand) - 1; last >= 0 {
		v, p.atHand = p.atHand[last], p.atHand[:last]
		return v
	}
	return p.getSlowly()
}

func (p *pool[T]) getSlowly() *T {
	p.resting = max(p.resting-1, 0)
	return p.shared().Get().(*T)
}

// sharedPools has a *sync.Pool for each reflect.Type.
var sharedPools sync.Map

func (p *pool[T]) shared() *sync.Pool {
	if p.rest == nil {
		rest, _ := sharedPools.LoadOrStore(reflect.TypeFor[T](), &sync.Pool{New: func() any { return new(T) }})
		p.rest = rest.(*sync.Pool)
	}
	return p.rest
}

func (p *pool[T]) put(v *T) {
	if len(p.atHand) < mostAtHand {
		p.atHand = append(p.atHand, v)
	} else {
		p.putSlowly(v)
	}
}

func (p *pool[T]) putSlowly(v *T) {
	if p.resting < mostResting {
		p.resting++
		p.shared().Put(v)
	}
}

// shrink leaves idleAtHand values at hand.
func (p *pool[T]) shrink() {
	if len(p.atHand) > idleAtHand {
		for _, v := range p.atHand[idleAtHand:] {
			p.putSlowly(v)
		}
		p.atHand = p.atHand[:idleAtHand]
		clear(p.atHand[idleAtHand:cap(p.atHand)])
	}
}

// A ring remembers the last few values that were put in it. They are numbered from 1.
type ring[T any] struct {
	slots [ringSize]T
	count uint32
}

const ringSize = historySize

// next is the slot for one more value. It still holds the oldest.
func (r *ring[T]) next() *T {
	r.count++
	return &r.slots[r.count%ringSize]
}

// all yields the values from the oldest on, each with its number.
func (r *ring[T]) all() iter.Seq2[uint32, *T] {
	return func(yield func(uint32, *T) bool) {
		for age := min(r.count, ringSize); age > 0; age-- {
			if number := r.count - age + 1; !yield(number, &r.slots[number%ringSize]) {
				return
			}
		}
	}
}

// A list is doubly linked through nodes that lie inside its items, so that adding
// and removing allocate nothing.
type list[T any] struct{ first, last *node[T] }

type node[T any] struct {
	prev, next *node[T]
	item       *T // nil while the node is in no list
}

func (l *list[T]) empty() bool { return l.first == nil }

// push adds an item at the end, by one of its own nodes.
func (l *list[T]) push(n *node[T], item *T) {
	n.prev, n.item = l.last, item
	if l.last == nil {
		l.first = n
	} else {
		l.last.next = n
	}
	l.last = n
}

func (l *list[T]) remove(n *node[T]) {
	if n.prev == nil {
		l.first = n.next
	} else {
		n.prev.next = n.next
	}
	if n.next == nil {
		l.last = n.prev
	} else {
		n.next.prev = n.prev
	}
	n.prev, n.next, n.item = nil, nil, nil
}

// pop removes the first item of a list that has one.
func (l *list[T]) pop() *T {
	item := l.first.item
	l.remove(l.first)
	return item
}

// all yields the items in order. The list must not change meanwhile.
func (l *list[T]) all() iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for n := l.first; n != nil && yield(n.item); {
			n = n.next
		}
	}
}

// handles give values the numbers by which another rank's frames refer to them. A handle is an
// index below a count of that entry's uses, so a late frame does not find a later value.
type handles[T any] struct {
	entries []handleEntry[T]
	unused  []uint32
}

type handleEntry[T any] struct {
	value *T
	uses  uint32
}

func (h *handles[T]) add(v *T) uint64 {
	index := uint32(len(h.entries))
	if last := len(h.unused) - 1; last >= 0 {
		index, h.unused = h.unused[last], h.unused[:last]
	} else {
		h.entries = append(h.entries, handleEntry[T]{})
	}
	h.entries[index].value = v
	return uint64(h.entries[index].uses)<<32 | uint64(index)
}

// get is nil if the handle has been removed.
func (h *handles[T]) get(handle uint64) *T {
	if entry := h.entries[uint32(handle)]; entry.uses == uint32(handle>>32) {
		return entry.value
	}
	return nil
}

func (h *handles[T]) remove(handle uint64) *T {
	entry := &h.entries[uint32(handle)]
	v := entry.value
	h.unused, *entry = append(h.unused, uint32(handle)), handleEntry[T]{uses: entry.uses + 1}
	return v
}
