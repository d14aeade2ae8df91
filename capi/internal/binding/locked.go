package binding

import "sync"

// A locked is a value that several threads may reach.
type locked[T any] struct {
	mu    sync.Mutex
	value T
}

func (l *locked[T]) with(use func(*T)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	use(&l.value)
}

func (l *locked[T]) load() (value T) {
	l.with(func(v *T) { value = *v })
	return value
}

func (l *locked[T]) store(value T) { l.with(func(v *T) { *v = value }) }
