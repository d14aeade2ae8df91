// Package control joins the processes of a job in a tree, beside the paths that
// their messages take. Failure travels up it, and the verdict down. Rank 0 asks
// all ranks at once through it, and a broken edge shows that a rank is lost.
package control

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// fanout keeps the tree four levels deep for a million ranks.
const fanout = 32

// A Crew is some ranks of a job, as their supervisor sees them.
type Ranks interface {
	// Activity may stop adding once a rank is busy.
	Activity() engine.Activity
	// Alone reports whether the ranks have no goroutines but those that sleep
	// in their engines.
	AllParked() bool
	Snapshot() diagnose.Snapshot
}

// A Node is one rank's place in the tree. That of rank 0 is a Crew of all ranks.
type Node struct {
	rank, size int
	parent     *edge // nil on rank 0
	children   []*edge
	timeout    time.Duration // for which another host may be silent

	local      Ranks
	supervisor Supervisor
	querying   sync.Mutex
	serial     int
	unreturned atomic.Int32 // of this rank and its children's subtrees, those yet to return

	reported sync.Once
	cause    atomic.Pointer[error] // that this rank reported
	endings  chan Ending

	source       TraceSource
	receive      func(*trace.Batch)
	flushing     sync.Mutex
	flushedFinal bool // for the last time
}

// Top is where what travels up ends, on rank 0.
type Supervisor interface {
	Report(engine.Failure)
	AllReturned()
}

// An Ending tells a rank other than 0 how the job ended.
type Ending struct {
	engine.Result
	// Untold is set on a rank that has lost rank 0, if the user may not have been told.
	Unreported bool
}

// Connect makes a rank's edges. Every rank calls it at about the same time. After
// an error, the Node is good only for End.
func Connect(ctx context.Context, endpoint *network.Endpoint) (*Node, error) {
	n := &Node{rank: endpoint.Rank(), size: endpoint.Size(), timeout: endpoint.Timeout(), endings: make(chan Ending, 1)}
	if n.rank > 0 {
		parent := (n.rank - 1) / fanout
		conn, err := endpoint.Dial(ctx, parent, network.Control)
		if err != nil {
			return n, err
		}
		n.parent = openEdge(parent, conn)
	}
	for range min(fanout, n.size-1-n.rank*fanout) {
		conn, child, err := endpoint.Accept(ctx, network.Control)
		if errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("not all of ranks %d to %d have connected: %w", n.rank*fanout+1, min(n.rank*fanout+fanout, n.size-1), err)
		}
		if err != nil {
			return n, err
		}
		n.children = append(n.children, openEdge(child, conn))
	}
	return n, nil
}

// Share gives every rank the Plan that rank 0 passes.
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

// Serve starts to answer for this rank's own Crew. Only rank 0 has a Top.
func (n *Node) Serve(local Ranks, supervisor Supervisor, plan *Plan) {
	n.local, n.supervisor = local, supervisor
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
		select { // an answer that came too late makes room
		case <-child.replies:
		default:
		}
		child.replies <- m.Reply
	case m.Failure != nil:
		n.forward(engine.Failure{Cause: m.Failure.Cause.unpack(), Mismatch: m.Failure.Mismatch})
	case m.Batch != nil:
		n.relay(m.Batch)
	case m.Returned:
		n.Returned()
	}
}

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

// isFallbackReporter reports whether this rank explains the loss of its parent to the user. If the
// parent's process or host is gone, many ranks see that at once, and one speaks for all.
// If just this edge is stuck or broken, the parent may never learn how.
func (n *Node) isFallbackReporter(loss error, plan *Plan) bool {
	switch {
	case errors.Is(loss, ErrDied):
		return n.rank == 1
	case errors.Is(loss, network.ErrSilent):
		return n.rank == slices.IndexFunc(plan.Hosts, func(host int) bool { return host != plan.Hosts[0] })
	}
	return !errors.Is(loss, network.ErrAltered) // of which TLS tells both ends
}

// resultOf gives the rank that an error came from the error itself, and not
// just its text, to which rank 0 may have added lines.
func (n *Node) resultOf(carried *carriedResult) engine.Result {
	result := engine.Result{Cause: carried.Cause.unpack(), Diagnosed: carried.Diagnosed, Stalled: carried.Stalled}
	if reported := n.cause.Load(); reported != nil && result.Cause != nil && strings.HasPrefix(carried.Cause.Text+"\n", (*reported).Error()+"\n") {
		result.Cause = &fault.Error{Text: carried.Cause.Text, Causes: []error{*reported}, Status: carried.Cause.Status}
	}
	return result
}

// Report sends this rank's trouble to the Top. It does not block.
func (n *Node) Report(failure engine.Failure) {
	if failure.Cause != nil {
		n.cause.CompareAndSwap(nil, &failure.Cause)
	}
	n.forward(failure)
}

func (n *Node) forward(failure engine.Failure) {
	if n.parent == nil {
		n.supervisor.Report(failure)
		return
	}
	n.reported.Do(func() {
		go n.parent.send(message{Failure: &carriedFailure{Cause: carry(failure.Cause), Mismatch: failure.Mismatch}})
	})
}

// Returned notes that this rank's body has returned.
func (n *Node) Returned() {
	switch {
	case n.unreturned.Add(-1) > 0:
	case n.parent == nil:
		n.supervisor.AllReturned()
	default:
		n.parent.send(message{Returned: true})
	}
}

// Endings gets the job's end, on any rank but 0.
func (n *Node) Endings() <-chan Ending { return n.endings }

// farewell is how long a rank waits for its subtree to take a verdict in.
const closeTimeout = 500 * time.Millisecond

// closeTimeoutFor waits out a partition and TCP's rest after it, or else a rank on another host
// would blame this one's process, even for a job that succeeded.
func (n *Node) closeTimeoutFor(child *edge, result engine.Result) time.Duration {
	switch {
	case n.local == nil || !child.link.Remote() || CutOff(result.Cause):
		return closeTimeout
	case result.Cause == nil:
		return math.MaxInt64 // the monitor ends the wait
	}
	return closeTimeout + 2*n.timeout
}

// End passes the verdict down and closes the edges. Children close first: a
// socket that is closed with notes unread may take unsent ones with it.
func (n *Node) End(result engine.Result) {
	for _, child := range n.children {
		child.ended.Store(true)
		go child.send(message{Result: &carriedResult{Cause: carry(result.Cause), Diagnosed: result.Diagnosed, Stalled: result.Stalled}})
	}
	start := time.Now()
	for _, child := range n.children {
		select {
		case <-child.closed:
		case <-time.After(n.closeTimeoutFor(child, result) - time.Since(start)):
		}
		child.conn.Close()
	}
	if n.parent != nil {
		n.parent.ended.Store(true)
		n.parent.conn.Close()
	}
}
