package collective_test

import (
	"context"
	"sync"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/mpi"
)

// A lockstep network holds frames back until every rank waits, and then delivers
// them all. So its rounds are the longest chain of dependent messages, however
// the ranks are scheduled. A message of any length is one frame.
type lockstep struct {
	mu     sync.Mutex
	ports  []*port
	awake  int
	held   []parcel
	rounds int
}

type parcel struct {
	from, to int
	header   transport.Header
	payload  *scratch.Block
}

// A port is one rank's Transport, and its account.
type port struct {
	*lockstep
	rank   int
	bell   transport.Bell
	inbox  []parcel
	asleep bool

	sentTo   map[int]int // bytes
	messages int
}

func newLockstep(ranks int) *lockstep {
	l := &lockstep{awake: ranks}
	for rank := range ranks {
		l.ports = append(l.ports, &port{lockstep: l, rank: rank, bell: transport.NewBell(), sentTo: map[int]int{}})
	}
	return l
}

// run has a rank for each port.
func (l *lockstep) run(ctx context.Context, tuning job.Tuning, body func(*mpi.Comm) error) error {
	tuning.Piped, tuning.Roomy = true, true
	tuning.Wrap = func(rank int, _ transport.Transport) transport.Transport { return l.ports[rank] }
	return mpi.Run(job.WithTuning(ctx, tuning), len(l.ports), body)
}

func (l *lockstep) deliver() {
	l.rounds++
	for _, sent := range l.held {
		p := l.ports[sent.to]
		if p.inbox = append(p.inbox, sent); p.asleep {
			p.asleep = false
			l.awake++
			p.bell.Ring()
		}
	}
	l.held = l.held[:0]
}

func (p *port) Send(to int, h *transport.Header, payload layout.Buffer) bool {
	copied := scratch.Get(payload.Len())
	layout.Copy(layout.Slice(copied.Bytes), payload)
	p.sentTo[to] += payload.Len()
	p.messages++
	p.mu.Lock()
	defer p.mu.Unlock()
	p.held = append(p.held, parcel{p.rank, to, *h, copied})
	return true
}

func (p *port) Receive() *transport.Frame {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.inbox) == 0 {
		return nil
	}
	next := &p.inbox[0]
	return &transport.Frame{From: next.from, Header: &next.header, Payload: next.payload.Bytes}
}

func (p *port) Release() {
	p.inbox[0].payload.Release()
	p.inbox = p.inbox[1:]
}

func (p *port) Arm([]int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.inbox) > 0 {
		return false
	}
	if !p.asleep {
		p.asleep = true
		if p.awake--; p.awake == 0 && len(p.held) > 0 {
			p.deliver()
		}
	}
	return true
}

func (p *port) Bell() transport.Bell { return p.bell }

func (p *port) Route(int) *transport.Route { return &transport.Route{Eager: 1 << 30, Chunk: 1 << 30} }

// A cost is what a job's messages came to.
type cost struct {
	rounds int
	// The most of any rank. Its peers are those that it would need a connection to.
	messages, sent, received, peers int
	// The most bytes that left or entered any host, and all that crossed.
	out, in, crossed int
}

func (l *lockstep) cost(hosts []int) cost {
	c := cost{rounds: l.rounds}
	received, peers := make([]int, len(hosts)), make([]int, len(hosts))
	out, in := map[int]int{}, map[int]int{}
	for from, p := range l.ports {
		sent := 0
		for to, bytes := range p.sentTo {
			sent, received[to] = sent+bytes, received[to]+bytes
			peers[from]++
			if _, mutual := l.ports[to].sentTo[from]; !mutual {
				peers[to]++
			}
			if hosts[from] != hosts[to] {
				out[hosts[from]] += bytes
				in[hosts[to]] += bytes
				c.crossed += bytes
			}
		}
		c.messages, c.sent = max(c.messages, p.messages), max(c.sent, sent)
	}
	for rank, host := range hosts {
		c.received, c.peers = max(c.received, received[rank]), max(c.peers, peers[rank])
		c.out, c.in = max(c.out, out[host]), max(c.in, in[host])
	}
	return c
}
