package engine

// This file holds the two queues of MPI's matching: receives that wait for a
// message, and messages that wait for a receive. Each is a list in order of arrival,
// which is searched from its head, where the match nearly always is. After one long
// search a queue keeps an index by envelope too, until it is next empty.

import "github.com/tutti-mpi/tutti/internal/diag/call"

// longSearch is about as many entries as can be compared in the time of an index's upkeep.
const longSearch = 256

// An envelope is what matching looks at: a sender's number in the world, and a
// tag. A receive's may hold wildcards.
type envelope struct{ source, tag int32 }

// matches reports whether a receive that wants e takes a message with the envelope got.
func (e envelope) matches(got envelope) bool {
	return (e.source == got.source || e.source == call.AnySource) && (e.tag == got.tag || e.tag == call.AnyTag)
}

// patterns are the envelopes of all receives that match a message with the envelope e.
func (e envelope) patterns() [4]envelope {
	return [4]envelope{e, {e.source, call.AnyTag}, {call.AnySource, e.tag}, {call.AnySource, call.AnyTag}}
}

// A mailbox is one space of messages and receives.
type mailbox struct {
	posted     postedQueue
	unexpected unexpectedQueue
}

func (b *mailbox) empty() bool { return b.posted.empty() && b.unexpected.empty() }

// An index has a list of entries, oldest first, for each envelope that has any.
type index[T any] map[envelope]list[T]

func (x *index[T]) push(key envelope, n *node[T], item *T) {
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

func (x index[T]) first(key envelope) *T {
	if l, ok := x[key]; ok {
		return l.first.item
	}
	return nil
}

// A postedQueue holds the receives that wait for a message.
type postedQueue struct {
	list[receive]
	indexed bool
	index   index[receive] // has each receive under the envelope that it wants
	added   uint64         // to the index so far
}

type indexEntry struct {
	node[receive]
	order uint64 // which decides between the heads of several lists
}

func (q *postedQueue) add(r *receive) {
	if q.push(&r.inPosted, r); q.indexed {
		q.addToIndex(r)
	}
}

func (q *postedQueue) addToIndex(r *receive) {
	if r.inIndex == nil {
		r.inIndex = new(indexEntry)
	}
	q.added++
	r.inIndex.order = q.added
	q.index.push(r.want, &r.inIndex.node, r)
}

func (q *postedQueue) delete(r *receive) {
	if q.remove(&r.inPosted); q.indexed {
		q.index.remove(r.want, &r.inIndex.node)
		q.indexed = !q.empty()
	}
}

// take removes the oldest receive that matches a message, and is nil if none does.
func (q *postedQueue) take(got envelope) *receive {
	if !q.indexed {
		for n, searched := q.first, 0; searched < longSearch; n, searched = n.next, searched+1 {
			if n == nil {
				return nil
			} else if r := n.item; r.want.matches(got) {
				q.remove(n)
				return r
			}
		}
	}
	return q.takeFromIndex(got)
}

func (q *postedQueue) takeFromIndex(got envelope) (oldest *receive) {
	if !q.indexed {
		q.indexed = true
		for r := range q.all() {
			q.addToIndex(r)
		}
	}
	for _, pattern := range got.patterns() {
		if r := q.index.first(pattern); r != nil && (oldest == nil || r.inIndex.order < oldest.inIndex.order) {
			oldest = r
		}
	}
	if oldest != nil {
		q.delete(oldest)
	}
	return oldest
}

// An unexpectedQueue holds the messages that wait for a receive.
type unexpectedQueue struct {
	list[message]
	indexed bool
	index   index[message] // has each message under all of its patterns
}

func (q *unexpectedQueue) add(m *message) {
	if q.push(&m.inUnexpected, m); q.indexed {
		q.addToIndex(m)
	}
}

func (q *unexpectedQueue) addToIndex(m *message) {
	if m.inIndex == nil {
		m.inIndex = new([4]node[message])
	}
	for i, pattern := range m.patterns() {
		q.index.push(pattern, &m.inIndex[i], m)
	}
}

func (q *unexpectedQueue) delete(m *message) {
	if q.remove(&m.inUnexpected); q.indexed {
		for i, pattern := range m.patterns() {
			q.index.remove(pattern, &m.inIndex[i])
		}
		q.indexed = !q.empty()
	}
}

// find is the oldest message that a receive matches, or nil.
func (q *unexpectedQueue) find(want envelope) *message {
	if !q.indexed {
		for n, searched := q.first, 0; searched < longSearch; n, searched = n.next, searched+1 {
			if n == nil {
				return nil
			} else if want.matches(n.item.envelope) {
				return n.item
			}
		}
		q.indexed = true
		for m := range q.all() {
			q.addToIndex(m)
		}
	}
	return q.index.first(want)
}
