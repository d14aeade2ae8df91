package control

import "github.com/tutti-mpi/tutti/internal/diag/trace"

// A Witness records a rank's calls.
type TraceSource interface {
	Take(trace.FlushRequest) *trace.Batch
}

// Trace makes n answer a FlushRequest from own. On rank 0, all answers go to receive,
// which must not block. It comes before Serve.
func (n *Node) Trace(source TraceSource, receive func(*trace.Batch)) {
	n.source, n.receive = source, receive
}

// RequestFlush asks this rank's subtree for their records, and does not wait. A rank that
// has yet to take in one FlushRequest is spared the next, unless that is the final one.
func (n *Node) RequestFlush(request trace.FlushRequest) {
	for _, child := range n.children {
		if child.flushPending.CompareAndSwap(false, true) || request.Final {
			go func() {
				child.send(message{FlushRequest: &request})
				child.flushPending.Store(false)
			}()
		}
	}
	go func() {
		if request.Final {
			n.flushing.Lock()
		} else if !n.flushing.TryLock() {
			return
		}
		defer n.flushing.Unlock()
		if !n.flushedFinal {
			n.flushedFinal = request.Final
			n.relay(n.source.Take(request))
		}
	}()
}

// excuse answers for a subtree whose edge has broken, so that no one waits for it.
func (n *Node) markLost(rank int) {
	if n.source == nil || rank >= n.size {
		return
	}
	n.relay(&trace.Batch{Rank: rank, Lost: true})
	for child := range fanout {
		n.markLost(rank*fanout + 1 + child)
	}
}

func (n *Node) relay(b *trace.Batch) {
	if n.parent == nil {
		n.receive(b)
	} else {
		n.parent.send(message{Batch: b})
	}
}

// A reading is a rank's answer when its parent asks the time.
type clockReading struct {
	Now int64
	// Offsets are those of the hosts of its subtree from its own clock. Only the
	// first answer has them.
	Offsets map[int]trace.Offset
}

// readings is how often a rank on another host is asked. The quickest answer counts.
const remoteClockSamples = 24

// CompareClocks gives rank 0 the Offset of each host's clock from its own. All
// ranks call it, after Share and before Serve, while none has other work.
func (n *Node) CompareClocks(clock trace.Clock, plan *Plan) (map[int]trace.Offset, error) {
	samples := func(e *edge) int {
		if plan.Hosts[e.rank] == plan.Hosts[n.rank] {
			return 1
		}
		return remoteClockSamples
	}
	offsets := map[int]trace.Offset{plan.Hosts[n.rank]: {}}
	for _, child := range n.children {
		step, theirs, err := child.measureClock(clock, samples(child))
		if err != nil {
			return nil, err
		}
		if samples(child) == 1 {
			step = trace.Offset{}
		}
		for host, offset := range theirs {
			if best, known := offsets[host]; !known || step.Then(offset).Error < best.Error {
				offsets[host] = step.Then(offset)
			}
		}
	}
	if n.parent != nil {
		for i := range samples(n.parent) {
			if _, err := n.parent.next(); err != nil {
				return nil, err
			}
			r := clockReading{Now: clock.Now()}
			if i == 0 {
				r.Offsets = offsets
			}
			n.parent.send(message{Reading: &r})
		}
	}
	_, err := n.BroadcastPlan(nil) // no rank starts before all are done
	return offsets, err
}

func (e *edge) measureClock(clock trace.Clock, samples int) (best trace.Offset, offsets map[int]trace.Offset, err error) {
	for i := range samples {
		before := clock.Now()
		e.send(message{})
		m, err := e.next()
		if err != nil {
			return best, nil, err
		}
		if o := trace.Measure(before, m.Reading.Now, clock.Now()); i == 0 {
			best, offsets = o, m.Reading.Offsets
		} else if o.Error < best.Error {
			best = o
		}
	}
	return best, offsets, nil
}
