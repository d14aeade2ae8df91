package control

import "github.com/tutti-mpi/tutti/internal/diag/trace"

// A Witness records a rank's calls.
type Witness interface {
	Take(trace.FlushRequest) *trace.Batch
}

// Trace makes n answer a FlushRequest from own. On rank 0, all answers go to receive,
// which must not block. It comes before Serve.
func (n *Node) Trace(own Witness, receive func(*trace.Batch)) { n.witness, n.receive = own, receive }

// RequestFlush asks this rank's subtree for their records, and does not wait. A rank that
// has yet to take in one FlushRequest is spared the next, unless that is the final one.
func (n *Node) RequestFlush(s trace.FlushRequest) {
	for _, child := range n.children {
		if child.summoned.CompareAndSwap(false, true) || s.Final {
			go func() {
				child.send(note{FlushRequest: &s})
				child.summoned.Store(false)
			}()
		}
	}
	go func() {
		if s.Final {
			n.testifying.Lock()
		} else if !n.testifying.TryLock() {
			return
		}
		defer n.testifying.Unlock()
		if !n.testified {
			n.testified = s.Final
			n.relay(n.witness.Take(s))
		}
	}()
}

// excuse answers for a subtree whose edge has broken, so that no one waits for it.
func (n *Node) excuse(rank int) {
	if n.witness == nil || rank >= n.size {
		return
	}
	n.relay(&trace.Batch{Rank: rank, Lost: true})
	for child := range fanout {
		n.excuse(rank*fanout + 1 + child)
	}
}

func (n *Node) relay(b *trace.Batch) {
	if n.parent == nil {
		n.receive(b)
	} else {
		n.parent.send(note{Batch: b})
	}
}

// A reading is a rank's answer when its parent asks the time.
type reading struct {
	Now int64
	// Offsets are those of the hosts of its subtree from its own clock. Only the
	// first answer has them.
	Offsets map[int]trace.Offset
}

// readings is how often a rank on another host is asked. The quickest answer counts.
const readings = 24

// CompareClocks gives rank 0 the Offset of each host's clock from its own. All
// ranks call it, after Share and before Serve, while none has other work.
func (n *Node) CompareClocks(clock trace.Clock, plan *Plan) (map[int]trace.Offset, error) {
	asked := func(e *edge) int {
		if plan.Hosts[e.rank] == plan.Hosts[n.rank] {
			return 1
		}
		return readings
	}
	offsets := map[int]trace.Offset{plan.Hosts[n.rank]: {}}
	for _, child := range n.children {
		step, theirs, err := child.askTime(clock, asked(child))
		if err != nil {
			return nil, err
		}
		if asked(child) == 1 {
			step = trace.Offset{}
		}
		for host, offset := range theirs {
			if best, known := offsets[host]; !known || step.Then(offset).Error < best.Error {
				offsets[host] = step.Then(offset)
			}
		}
	}
	if n.parent != nil {
		for i := range asked(n.parent) {
			if _, err := n.parent.next(); err != nil {
				return nil, err
			}
			r := reading{Now: clock.Now()}
			if i == 0 {
				r.Offsets = offsets
			}
			n.parent.send(note{Reading: &r})
		}
	}
	_, err := n.Share(nil) // no rank starts before all are done
	return offsets, err
}

func (e *edge) askTime(clock trace.Clock, times int) (best trace.Offset, offsets map[int]trace.Offset, err error) {
	for i := range times {
		before := clock.Now()
		e.send(note{})
		answer, err := e.next()
		if err != nil {
			return best, nil, err
		}
		if o := trace.Measure(before, answer.Reading.Now, clock.Now()); i == 0 {
			best, offsets = o, answer.Reading.Offsets
		} else if o.Error < best.Error {
			best = o
		}
	}
	return best, offsets, nil
}
