package engine

import (
	"iter"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// An envelope is what matching looks at: a sender's number in the world, and a
// tag. A receive's may hold wildcards.
type envelope struct{ source, tag int32 }

var anything = envelope{call.AnySource, call.AnyTag}

func (e envelope) admits(got envelope) bool {
	return (e.source == got.source || e.source == call.AnySource) && (e.tag == got.tag || e.tag == call.AnyTag)
}

// patterns are the envelopes of the receives that admit a message.
func (e envelope) patterns() [4]envelope {
	return [4]envelope{e, {e.source, call.AnyTag}, {call.AnySource, e.tag}, anything}
}

// Both queues keep their oldest few entries in a slice, which is the fastest to
// search, and any others in an index, so that a long queue is not searched.
const few = 16

type index[T any] map[envelope]list[T]

func (x *index[T]) push(key envelope, n *node[T], item T) {
	if *x == nil {
		*x = index[T]{}
	}
	l := (*x)[key]
	l.push(n, item)
	(*x)[key] = l
}

func (x index[T]) remove(key envelope, n *node[T]) {
	l := x[key]
	if l.remove(n); l.empty() {
		delete(x, key)
	} else {
		x[key] = l
	}
}

// without is slices.Delete of one element, for slices too short to pay for a copy.
func without[T any](s []*T, i int) []*T {
	for ; i+1 < len(s); i++ {
		s[i] = s[i+1]
	}
	s[i] = nil
	return s[:i]
}

// posted holds the receives that wait for a message.
type posted struct {
	oldest []*Request
	rest   index[*Request]
	pushed uint64
}

func (q *posted) empty() bool { return len(q.oldest)+len(q.rest) == 0 }

func (q *posted) push(r *Request) {
	if len(q.oldest) < few && len(q.rest) == 0 {
		q.oldest = append(q.oldest, r)
		return
	}
	q.pushed++
	r.order = q.pushed
	q.rest.push(r.wants, &r.inPosted, r)
}

// take removes the first receive that admits a message, if there is one.
func (q *posted) take(got envelope) *Request {
	for i, r := range q.oldest {
		if r.wants.admits(got) {
			q.oldest = without(q.oldest, i)
			return r
		}
	}
	if len(q.rest) == 0 {
		return nil
	}
	var first *Request
	for _, pattern := range got.patterns() {
		if l := q.rest[pattern]; !l.empty() && (first == nil || l.first.item.order < first.order) {
			first = l.first.item
		}
	}
	if first != nil {
		q.rest.remove(first.wants, &first.inPosted)
	}
	return first
}

// withdraw removes r, and reports whether it was there.
func (q *posted) withdraw(r *Request) bool {
	if r.inPosted.item != nil {
		q.rest.remove(r.wants, &r.inPosted)
		return true
	}
	i := slices.Index(q.oldest, r)
	if i >= 0 {
		q.oldest = without(q.oldest, i)
	}
	return i >= 0
}

// unexpected holds the messages that wait for a receive.
type unexpected struct {
	oldest []*message
	rest   index[*message] // has each message under all of its patterns
}

func (q *unexpected) empty() bool { return len(q.oldest)+len(q.rest) == 0 }

func (q *unexpected) push(m *message) {
	if len(q.oldest) < few && len(q.rest) == 0 {
		q.oldest = append(q.oldest, m)
		return
	}
	for i, pattern := range m.patterns() {
		q.rest.push(pattern, &m.inIndex[i], m)
	}
}

// find is the first message that a receive admits, or nil.
func (q *unexpected) find(want envelope) *message {
	for _, m := range q.oldest {
		if want.admits(m.envelope) {
			return m
		}
	}
	if len(q.rest) > 0 {
		if l := q.rest[want]; !l.empty() {
			return l.first.item
		}
	}
	return nil
}

func (q *unexpected) remove(m *message) {
	if m.inIndex[0].item == nil {
		q.oldest = without(q.oldest, slices.Index(q.oldest, m))
		return
	}
	for i, pattern := range m.patterns() {
		q.rest.remove(pattern, &m.inIndex[i])
	}
}

func (q *unexpected) all() iter.Seq[*message] {
	return func(yield func(*message) bool) {
		for _, m := range q.oldest {
			if !yield(m) {
				return
			}
		}
		q.rest[anything].all()(yield)
	}
}

// A mailbox is one space of messages and receives.
type mailbox struct {
	posted     posted
	unexpected unexpected
}

func (b *mailbox) empty() bool { return b.posted.empty() && b.unexpected.empty() }
