package engine

import "iter"

// A pool keeps spare values. Unlike a sync.Pool it is not emptied by the
// collector and costs no atomic operation.
type pool[T any] struct{ spare []*T }

// poolLimit lets the collector have what one burst left behind.
const poolLimit = 1024

func (p *pool[T]) get() *T {
	last := len(p.spare) - 1
	if last < 0 {
		return new(T)
	}
	v := p.spare[last]
	p.spare = p.spare[:last]
	return v
}

func (p *pool[T]) put(v *T) {
	if len(p.spare) < poolLimit {
		p.spare = append(p.spare, v)
	}
}

// A ring remembers the last few values that were put in it.
type ring[T any] struct {
	slots [8]T
	count uint32
}

// next is the slot for one more value.
func (r *ring[T]) next() *T {
	r.count++
	return r.last()
}

func (r *ring[T]) last() *T { return &r.slots[r.count%uint32(len(r.slots))] }

// all yields the values from the oldest on, each with its number, from 1.
func (r *ring[T]) all() iter.Seq2[uint32, *T] {
	return func(yield func(uint32, *T) bool) {
		size := uint32(len(r.slots))
		for age := min(r.count, size); age > 0; age-- {
			if number := r.count - age + 1; !yield(number, &r.slots[number%size]) {
				return
			}
		}
	}
}

// A list is a circle of nodes that lie inside its items, so that adding and
// removing allocate nothing.
type list[T any] struct{ first *node[T] }

type node[T any] struct {
	prev, next *node[T]
	item       T
}

func (l list[T]) empty() bool { return l.first == nil }

func (l *list[T]) push(n *node[T], item T) {
	if l.first == nil {
		*n, l.first = node[T]{n, n, item}, n
		return
	}
	*n = node[T]{l.first.prev, l.first, item}
	n.prev.next, n.next.prev = n, n
}

func (l *list[T]) remove(n *node[T]) {
	n.prev.next, n.next.prev = n.next, n.prev
	if n.next == n {
		l.first = nil
	} else if l.first == n {
		l.first = n.next
	}
	*n = node[T]{}
}

func (l list[T]) all() iter.Seq[T] {
	return func(yield func(T) bool) {
		for n := l.first; n != nil && yield(n.item) && n.next != l.first; {
			n = n.next
		}
	}
}

// A fifo is a queue that reuses its memory.
type fifo[T any] struct {
	items []T
	taken int
}

func (q *fifo[T]) empty() bool { return len(q.items) == 0 }
func (q *fifo[T]) push(v T)    { q.items = append(q.items, v) }
func (q *fifo[T]) front() *T   { return &q.items[q.taken] }

func (q *fifo[T]) pop() {
	if q.taken++; 2*q.taken >= len(q.items) {
		left := copy(q.items, q.items[q.taken:])
		clear(q.items[left:])
		q.items, q.taken = q.items[:left], 0
	}
}

// handles number the requests that another rank's frames refer to.
type handles struct {
	requests []*Request
	unused   []uint64
}

func (h *handles) add(r *Request) uint64 {
	if last := len(h.unused) - 1; last >= 0 {
		handle := h.unused[last]
		h.unused, h.requests[handle] = h.unused[:last], r
		return handle
	}
	h.requests = append(h.requests, r)
	return uint64(len(h.requests) - 1)
}

func (h *handles) remove(handle uint64) *Request {
	r := h.requests[handle]
	h.unused, h.requests[handle] = append(h.unused, handle), nil
	return r
}
