package group

import "sync"

// Shared lets the goroutine ranks of a new communicator build its Group once
// between them, where a copy each would grow with the square of the ranks.
//
// The first member to ask builds the Group, under the lock. An entry stays in pending
// until the last member has asked.
type Shared struct {
	mu      sync.Mutex
	pending map[uint64]*entry
}

type entry struct {
	group *Group
	left  int // members that have yet to ask
}

// Get is the Group of the communicator with the given id. Each member asks
// once. A nil Shared builds a Group for each.
func (s *Shared) Get(id uint64, build func() *Group) *Group {
	if s == nil {
		return build()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pending == nil {
		s.pending = map[uint64]*entry{}
	}
	e := s.pending[id]
	if e == nil {
		g := build()
		e = &entry{group: g, left: g.size}
		s.pending[id] = e
	}
	if e.left--; e.left == 0 {
		delete(s.pending, id)
	}
	return e.group
}
