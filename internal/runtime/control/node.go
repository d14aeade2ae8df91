// Package control connects the processes of a job in a tree, apart from the transport
// that carries their messages. Failures travel up the tree, and the job's result
// travels down. Rank 0 queries all ranks through it, and a broken edge shows that a
// rank is lost.
package control

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// A Node goes through three phases. From Connect until Serve, one goroutine uses it and
// reads the edges itself, in BroadcastPlan and CompareClocks. Serve starts one
// goroutine to read each edge, and from then on only that goroutine reads it. End sends
// the result down and closes the edges.
//
// The reader of the parent's edge hands queries and flush requests to new goroutines,
// so that it is always free to receive the result. A Node sends only the first failure
// of its subtree to its parent, and sends Returned once, when its whole subtree has
// returned.

// fanout keeps the tree four levels deep for a million ranks.
const fanout = 32

// Ranks are some ranks of a job, as their supervisor sees them.
type Ranks interface {
	// Activity is the sum of the ranks' counters. It may leave out the rest once it has
	// found a busy rank.
	Activity() engine.Activity
	// Threads says what the ranks' threads could do, but for those that are parked in their engines.
	Threads() diagnose.Threads
	Snapshot() diagnose.Snapshot
	// StalledSnapshot is a Snapshot that also has each rank's Threads.
	StalledSnapshot() diagnose.Snapshot
}

// A Node is one rank's place in the tree. Rank 0's Node implements Ranks for the whole
// job.
type Node struct {
	rank, size int
	parent     *edge // nil on rank 0
	children   []*edge
	timeout    time.Duration // how long another host may be silent

	local      Ranks
	supervisor Supervisor
	querying   sync.Mutex
	serial     int
	unreturned atomic.Int32 // how many of this rank and its children's subtrees have yet to return

	// A transport may report a failure before Serve. On rank 0 that waits here for the supervisor.
	starting sync.Mutex // guards early, and supervisor until it is set
	early    []engine.Failure

	reported sync.Once
	cause    atomic.Pointer[error] // the first error that this rank reported
	endings  chan Ending

	source       TraceSource
	receive      func(*trace.Batch)
	flushing     sync.Mutex
	flushedFinal bool // the final FlushRequest has been answered; guarded by flushing
}

// A Supervisor receives, on rank 0, what the ranks send up the tree.
type Supervisor interface {
	Report(engine.Failure)
	Warn(diagnose.Warning)
	AllReturned()
}

// Connect makes a rank's edges. Every rank calls it at about the same time. After an
// error, only End may be called on the Node.
func Connect(ctx context.Context, endpoint *network.Endpoint) (*Node, error) {
	n := &Node{rank: endpoint.Rank(), size: endpoint.Size(), timeout: endpoint.Timeout(), endings: make(chan Ending, 1)}
	if n.rank > 0 {
		parent := (n.rank - 1) / fanout
		conn, err := endpoint.Dial(ctx, parent, network.Control)
		if err != nil {
			return n, err
		}
		n.parent = newEdge(parent, conn)
	}
	for range min(fanout, n.size-1-n.rank*fanout) {
		conn, child, err := endpoint.Accept(ctx, network.Control)
		if errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("not all of ranks %d to %d have connected: %w", n.rank*fanout+1, min(n.rank*fanout+fanout, n.size-1), err)
		}
		if err != nil {
			return n, err
		}
		n.children = append(n.children, newEdge(child, conn))
	}
	return n, nil
}

// BroadcastPlan returns, on every rank, the Plan that rank 0 passes.
func (n *Node) BroadcastPlan(plan *Plan) (*Plan, error) {
	if n.parent != nil {
		first, err := n.parent.next()
		if err != nil {
			return nil, err
		}
		plan = first.Plan
	}
	n.sendToChildren(message{Plan: plan})
	return plan, nil
}

func (n *Node) sendToChildren(m message) {
	for _, child := range n.children {
		child.send(m)
	}
}

// Serve starts to read the edges, and answers queries from local. The supervisor is
// used only on rank 0.
func (n *Node) Serve(local Ranks, supervisor Supervisor, plan *Plan) {
	n.starting.Lock()
	n.local, n.supervisor = local, supervisor
	n.starting.Unlock()
	for _, failure := range n.early {
		supervisor.Report(failure)
	}
	n.unreturned.Store(int32(1 + len(n.children)))
	for _, child := range n.children {
		go func() {
			n.forward(engine.Failure{Cause: child.read(func(m *message) { n.handleChild(child, m) })})
			n.markLost(child.rank)
		}()
	}
	if n.parent != nil {
		go n.serveParent(plan)
	}
}

func (n *Node) handleChild(child *edge, m *message) {
	switch {
	case m.Reply != nil:
		select { // drop a reply that came after its query had timed out
		case <-child.replies:
		default:
		}
		child.replies <- m.Reply
	case m.Failure != nil:
		n.forward(engine.Failure{Cause: m.Failure.Cause.unpack(), Mismatch: m.Failure.Mismatch})
	case m.Warning != nil:
		n.Warn(*m.Warning)
	case m.Batch != nil:
		n.relay(m.Batch)
	case m.Returned:
		n.Returned()
	}
}

// serveParent handles the parent's messages until that edge breaks. The result, or the
// break if that comes first, becomes this rank's Ending.
func (n *Node) serveParent(plan *Plan) {
	end := func(e Ending) {
		select {
		case n.endings <- e:
		default:
		}
	}
	loss := n.parent.read(func(m *message) {
		switch {
		case m.Query != nil:
			go func() { n.parent.send(message{Reply: n.evaluate(*m.Query)}) }()
		case m.FlushRequest != nil:
			n.RequestFlush(*m.FlushRequest)
		case m.Result != nil:
			end(Ending{Result: n.resultOf(m.Result)})
		}
	})
	end(Ending{Result: engine.Result{Cause: loss}, Unreported: n.isFallbackReporter(loss, plan)})
}

// Report sends this rank's failure to the Supervisor. It does not block.
func (n *Node) Report(failure engine.Failure) {
	if failure.Cause != nil {
		n.cause.CompareAndSwap(nil, &failure.Cause)
	}
	n.forward(failure)
}

func (n *Node) forward(failure engine.Failure) {
	if n.parent == nil {
		if !n.keepUntilServe(failure) {
			n.supervisor.Report(failure)
		}
		return
	}
	n.reported.Do(func() {
		go n.parent.send(message{Failure: &carriedFailure{Cause: carry(failure.Cause), Mismatch: failure.Mismatch}})
	})
}

// keepUntilServe reports whether rank 0 has no supervisor yet, and so has kept the failure for it.
func (n *Node) keepUntilServe(failure engine.Failure) bool {
	n.starting.Lock()
	defer n.starting.Unlock()
	if n.supervisor == nil {
		n.early = append(n.early, failure)
	}
	return n.supervisor == nil
}

// Warn sends a warning to the Supervisor. It returns once that is on its way, so that it arrives
// before anything that could end the job.
func (n *Node) Warn(w diagnose.Warning) {
	if n.parent == nil {
		n.supervisor.Warn(w)
		return
	}
	// The caller may be a thread of a C program, which would get SIGPIPE if the parent has gone.
	var sending sync.WaitGroup
	sending.Go(func() { n.parent.send(message{Warning: &w}) })
	sending.Wait()
}

// Returned records that this rank's body, or the whole subtree of one child, has
// returned.
func (n *Node) Returned() {
	switch {
	case n.unreturned.Add(-1) > 0:
	case n.parent == nil:
		n.supervisor.AllReturned()
	default:
		n.parent.send(message{Returned: true})
	}
}
