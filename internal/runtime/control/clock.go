package control

import "github.com/tutti-mpi/tutti/internal/diag/trace"

// A clockReading is a rank's reply when its parent asks for the time.
type clockReading struct {
	Now int64
	// Offsets has, for each host of the rank's subtree, the offset of its clock from the
	// rank's own. Only the first reply has them.
	Offsets map[int]trace.Offset
}

// remoteClockSamples is how many times a rank on another host is asked for the time.
const remoteClockSamples = 24

// CompareClocks gives rank 0 the Offset of each host's clock from its own. All ranks
// call it, after BroadcastPlan and before Serve, while none has other work.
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

// measureClock asks a child for the time, and keeps the sample with the shortest round
// trip, as Cristian's algorithm does. It also returns the child's own Offsets.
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
