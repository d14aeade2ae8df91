package group

import "sync"

// Shared lets the goroutine ranks of a new communicator build its Group once
// between them, where a copy each would grow with the square of the ranks.
type Shared struct {
	mu      sync.Mutex
	pending map[uint64]*handout
}

type handout struct {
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
		s.pending = map[uint64]*handout{}
	}
	h := s.pending[id]
	if h == nil {
		g := build()
		h = &handout{group: g, left: g.size}
		s.pending[id] = h
	}
	if h.left--; h.left == 0 {
		delete(s.pending, id)
	}
	return h.group
}
