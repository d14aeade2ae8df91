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
	if p.backlog.len() >= holdBack {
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
		t.stir()
	case p.chosen:
		t.finishLater(p)
		if !p.behind {
			p.behind, t.behind = true, append(t.behind, p)
		}
	case !p.dialled:
		p.dialled = true
		t.workers.Go(func() { t.dial(p) })
	}
	return true
}

// catchUp writes backlogs while the rank polls, and may leave no processor to
// the goroutines that would.
func (t *Transport) catchUp() {
	t.behind = slices.DeleteFunc(t.behind, func(p *peer) bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.flush()
		p.behind = p.backlog.len() > 0
		return !p.behind
	})
}

// finishLater sees to it that p's backlog is written even if the rank never
// calls again. It needs p.mu.
func (t *Transport) finishLater(p *peer) {
	if p.finishing || p.backlog.len() == 0 {
		return
	}
	// Go's poller knows the socket through this copy, for just this while.
	file, err := p.socket.file()
	if err != nil {
		p.fail(fmt.Errorf("waiting to write to rank %d: %w", p.rank, err))
		return
	}
	p.finishing = true
	t.workers.Go(func() {
		defer file.Close()
		defer context.AfterFunc(t.open, func() { _ = file.SetWriteDeadline(time.Unix(1, 0)) })()
		raw, err := file.SyscallConn()
		if err == nil {
			err = raw.Write(func(uintptr) (done bool) {
				p.mu.Lock()
				defer p.mu.Unlock()
				p.flush()
				p.finishing = p.backlog.len() > 0
				return !p.finishing
			})
		}
		if err != nil && t.open.Err() == nil {
			t.lose(p, fmt.Errorf("waiting to write to rank %d: %w", p.rank, err))
		}
	})
}
