package network

import (
	"context"
	"fmt"
	"sync"
)

// A cardCache asks the launcher for each rank's card at most once. So a stranger
// who claims to be a rank cannot keep the launcher busy.
type cardCache struct {
	lookup func(rank int) (string, error)

	mu      sync.Mutex
	entries map[int]*cardEntry
}

type cardEntry struct {
	done chan struct{} // closed when the other fields are set
	card card
	err  error
}

// get stops waiting when ctx ends, although a lookup cannot be interrupted.
func (c *cardCache) get(ctx context.Context, rank int) (card, error) {
	entry := c.entry(rank)
	select {
	case <-entry.done:
		return entry.card, entry.err
	case <-ctx.Done():
		return card{}, context.Cause(ctx)
	}
}

func (c *cardCache) entry(rank int) *cardEntry {
	c.mu.Lock()
	defer c.mu.Unlock()
	if entry := c.entries[rank]; entry != nil {
		return entry
	}
	if c.entries == nil {
		c.entries = map[int]*cardEntry{}
	}
	entry := &cardEntry{done: make(chan struct{})}
	c.entries[rank] = entry
	go func() {
		defer close(entry.done)
		text, err := c.lookup(rank)
		if err != nil {
			entry.err = fmt.Errorf("looking up its address: %w", err)
			return
		}
		entry.card, entry.err = parseCard(text)
	}()
	return entry
}
