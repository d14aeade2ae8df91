package control

import (
	"context"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// A query goes down the tree, and each rank replies with the sum over its subtree. A
// Node evaluates one query at a time, under its querying lock. Only the supervisor's
// goroutine starts queries, on rank 0, so it numbers them without a lock.
//
// At most one query is pending on an edge; otherwise those for a stopped rank would
// fill its socket. If a reply comes after its query has timed out, the next query
// recognizes it by its serial number, discards it, and is sent only then.

// queryTimeout keeps a rank that is stopped, as by a debugger, from holding up the
// job's end.
var queryTimeout = map[topic]time.Duration{topicActivity: time.Second, topicThreads: 5 * time.Second, topicSnapshot: 5 * time.Second, topicStalledSnapshot: 5 * time.Second}

// evaluate returns the reply for this rank's subtree. It does not ask the children if
// this rank is busy or has a thread that may call, since that decides the outcome.
func (n *Node) evaluate(q query) *reply {
	n.querying.Lock()
	defer n.querying.Unlock()
	sum := &reply{Serial: q.Serial}
	switch q.Topic {
	case topicActivity:
		sum.Activity = n.local.Activity()
	case topicThreads:
		sum.Threads = n.local.Threads()
	case topicSnapshot:
		sum.Snapshot = n.local.Snapshot()
	case topicStalledSnapshot:
		sum.Snapshot = n.local.StalledSnapshot()
	}
	if sum.Activity.Busy > 0 || q.Topic == topicThreads && sum.Threads == diagnose.MayCall || len(n.children) == 0 {
		return sum
	}

	ctx, cancel := context.WithTimeout(context.Background(), queryTimeout[q.Topic])
	defer cancel()
	for _, child := range n.children {
		child.sendQuery(q)
	}
	for _, child := range n.children {
		sum.add(child.awaitReply(ctx, q))
	}
	return sum
}

// sendQuery sends q, unless the child has yet to reply to an earlier query.
func (e *edge) sendQuery(q query) {
	if !e.replyPending {
		e.replyPending = true
		e.send(message{Query: &q})
	}
}

// awaitReply returns the child's reply to q, or noReply if ctx ends or the edge breaks.
func (e *edge) awaitReply(ctx context.Context, q query) *reply {
	for {
		select {
		case r := <-e.replies:
			if e.replyPending = false; r.Serial == q.Serial {
				return r
			}
			e.sendQuery(q)
		case <-e.closed:
			return &noReply
		case <-ctx.Done():
			return &noReply
		}
	}
}

func (n *Node) queryAll(t topic) *reply {
	n.serial++
	return n.evaluate(query{n.serial, t})
}

// Activity implements Ranks.
func (n *Node) Activity() engine.Activity { return n.queryAll(topicActivity).Activity }

// Threads implements Ranks.
func (n *Node) Threads() diagnose.Threads { return n.queryAll(topicThreads).Threads }

// Snapshot implements Ranks.
func (n *Node) Snapshot() diagnose.Snapshot { return n.snapshot(topicSnapshot) }

// StalledSnapshot implements Ranks.
func (n *Node) StalledSnapshot() diagnose.Snapshot { return n.snapshot(topicStalledSnapshot) }

// snapshot marks a rank that does not reply as silent.
func (n *Node) snapshot(t topic) diagnose.Snapshot {
	snapshot := silentSnapshot(n.size)
	for _, rank := range n.queryAll(t).Snapshot {
		snapshot[rank.Rank] = rank
	}
	return snapshot
}
