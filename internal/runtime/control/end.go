package control

import (
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// The result travels down the tree, and the edges close from the leaves up: a rank
// sends the result to its children, waits for each to close its edge, and then closes
// the edge to its parent. A parent must not close first, because closing a socket with
// unread data resets the connection, which may discard a result that is not yet
// delivered.

// An Ending tells a rank how the job ended.
type Ending struct {
	engine.Result
	// Unreported is set on the rank that must print the cause: rank 0, or the fallback
	// reporter if rank 0 cannot be reached.
	Unreported bool
}

// Endings delivers the job's Ending, on any rank but 0.
func (n *Node) Endings() <-chan Ending { return n.endings }

// isFallbackReporter reports whether this rank must tell the user that it has lost its
// parent. If the parent's process or host is gone, many ranks see that at once, and
// only one of them reports it. If just this edge is stuck or broken, this rank reports
// it, since the parent may never learn the cause.
func (n *Node) isFallbackReporter(loss error, plan *Plan) bool {
	switch {
	case errors.Is(loss, ErrDied):
		return n.rank == 1
	case errors.Is(loss, network.ErrSilent):
		return n.rank == slices.IndexFunc(plan.Hosts, func(host int) bool { return host != plan.Hosts[0] })
	}
	return !errors.Is(loss, network.ErrAltered) // TLS tells both ends of that
}

// resultOf unpacks the job's result. If the cause is an error that this rank reported,
// the result wraps that original error, and has the text that came from rank 0, which
// may have added lines.
func (n *Node) resultOf(carried *carriedResult) engine.Result {
	result := engine.Result{Cause: carried.Cause.unpack(), Diagnosed: carried.Diagnosed, Stalled: carried.Stalled}
	if reported := n.cause.Load(); reported != nil && result.Cause != nil && strings.HasPrefix(carried.Cause.Text+"\n", (*reported).Error()+"\n") {
		result.Cause = &fault.Error{Text: carried.Cause.Text, Causes: []error{*reported}, Status: carried.Cause.Status}
	}
	return result
}

// closeTimeout is how long a rank waits for a child to close its edge after the result.
const closeTimeout = 500 * time.Millisecond

// closeTimeoutFor is longer for a child on another host, so that it outlasts a network
// partition and TCP's backoff after it. Otherwise the child would see the edge break
// before it had the result, and blame this rank's process even for a job that
// succeeded.
func (n *Node) closeTimeoutFor(child *edge, result engine.Result) time.Duration {
	switch {
	case n.local == nil || !child.conn.Remote() || CutOff(result.Cause):
		return closeTimeout
	case result.Cause == nil:
		return math.MaxInt64 // the network's monitor ends the wait if the host is silent
	}
	return closeTimeout + 2*n.timeout
}

// End sends the result to the children and closes all edges.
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
