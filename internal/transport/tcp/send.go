package tcp

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// Send implements Transport.
func (t *Transport) Send(to int, h *transport.Header, payload layout.Buffer) bool {
	p := t.peer(to)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.flush()
	if p.err != nil {
		return true
	}
	if p.backlog.len() >= backlogLimit {
		return false
	}
	t.prefix = prefixOf(h, payload.Len())
	if p.cipher != nil {
		t.putEncrypted(p, t.prefix.bytes(), payload)
	} else {
		p.put(t.prefix.bytes(), payload)
	}
	switch {
	case p.backlog.len() == 0:
	case p == t.self:
		t.ringEarly()
	case p.connected:
		t.flushInBackground(p)
		if !p.unflushed {
			p.unflushed, t.unflushed = true, append(t.unflushed, p)
		}
	case !p.dialled:
		p.dialled = true
		t.workers.Go(func() { t.dial(p) })
	}
	return true
}

// flushBacklogs writes backlogs from the rank's goroutine. A rank that polls may
// leave no processor to the goroutines of flushInBackground.
func (t *Transport) flushBacklogs() {
	t.unflushed = slices.DeleteFunc(t.unflushed, func(p *peer) bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.flush()
		p.unflushed = p.backlog.len() > 0
		return !p.unflushed
	})
}

// flushInBackground starts a goroutine that writes p's backlog, in case the rank
// never calls again. It needs p.mu.
func (t *Transport) flushInBackground(p *peer) {
	if p.flushing || p.backlog.len() == 0 {
		return
	}
	// Go's network poller watches this duplicate until the backlog is empty.
	file, err := p.socket.file()
	if err != nil {
		p.fail(fmt.Errorf("waiting to write to rank %d: %w", p.rank, err))
		return
	}
	p.flushing = true
	t.workers.Go(func() {
		defer file.Close()
		defer context.AfterFunc(t.open, func() { _ = file.SetWriteDeadline(time.Unix(1, 0)) })()
		raw, err := file.SyscallConn()
		if err == nil {
			err = raw.Write(func(uintptr) (done bool) {
				p.mu.Lock()
				defer p.mu.Unlock()
				p.flush()
				p.flushing = p.backlog.len() > 0
				return !p.flushing
			})
		}
		if err != nil && t.open.Err() == nil {
			t.markLost(p, fmt.Errorf("waiting to write to rank %d: %w", p.rank, err))
		}
	})
}
