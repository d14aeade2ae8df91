package control

import "github.com/tutti-mpi/tutti/internal/diag/trace"

// Rank 0 collects a trace by sending flush requests down the tree. Each rank answers
// with a batch of its events, which its ancestors relay unchanged.
//
// A slow rank must not make requests pile up, so a request is dropped while the one
// before it is still being sent or answered. The final request is never dropped, and no
// request is answered after it.

// A TraceSource holds the events that a rank has recorded.
type TraceSource interface {
	Take(trace.FlushRequest) *trace.Batch
}

// Trace makes n answer each FlushRequest from source. On rank 0, every rank's batches
// go to receive, which must not block. Trace must be called before Serve.
func (n *Node) Trace(source TraceSource, receive func(*trace.Batch)) {
	n.source, n.receive = source, receive
}

// RequestFlush asks this rank's subtree for their events, and does not wait.
func (n *Node) RequestFlush(request trace.FlushRequest) {
	for _, child := range n.children {
		if child.flushPending.CompareAndSwap(false, true) || request.Final {
			go func() {
				child.send(message{FlushRequest: &request})
				child.flushPending.Store(false)
			}()
		}
	}
	go n.Flush(request)
}

// Flush answers a request for this rank alone, and returns once the batch is on its way.
func (n *Node) Flush(request trace.FlushRequest) {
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
}

// markLost sends a batch marked Lost for each rank of a subtree whose edge has broken,
// so that rank 0 does not wait for their events.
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
