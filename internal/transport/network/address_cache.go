package network

import (
	"context"
	"fmt"
	"sync"
)

// An addressCache asks the launcher for each rank's address at most once. So an
// unauthenticated peer that claims to be a rank cannot keep the launcher busy.
//
// The first get for a rank adds an entry under mu, and starts a goroutine that fills
// it. An entry is read only after done is closed, and never changes or is removed.
type addressCache struct {
	lookup func(rank int) (string, error)

	mu      sync.Mutex
	entries map[int]*addressEntry
}

type addressEntry struct {
	done    chan struct{} // closed when the other fields are set
	address address
	err     error
}

// get stops waiting when ctx ends, although a lookup cannot be interrupted.
func (c *addressCache) get(ctx context.Context, rank int) (address, error) {
	entry := c.entry(rank)
	select {
	case <-entry.done:
		return entry.address, entry.err
	case <-ctx.Done():
		return address{}, context.Cause(ctx)
	}
}

func (c *addressCache) entry(rank int) *addressEntry {
	c.mu.Lock()
	defer c.mu.Unlock()
	if entry := c.entries[rank]; entry != nil {
		return entry
	}
	if c.entries == nil {
		c.entries = map[int]*addressEntry{}
	}
	entry := &addressEntry{done: make(chan struct{})}
	c.entries[rank] = entry
	go func() {
		defer close(entry.done)
		text, err := c.lookup(rank)
		if err != nil {
			entry.err = fmt.Errorf("looking up its address: %w", err)
			return
		}
		entry.address, entry.err = parseAddress(text)
	}()
	return entry
}
