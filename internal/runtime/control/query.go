package control

import (
	"context"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// patience keeps a rank that is stopped, as by a debugger, from holding up the
// job's end.
var queryTimeout = map[topic]time.Duration{topicActivity: time.Second, topicGoroutines: 5 * time.Second, topicSnapshot: 5 * time.Second}

// answer asks this rank's subtree, unless this rank alone settles the question.
func (n *Node) evaluate(q query) *reply {
	n.querying.Lock()
	defer n.querying.Unlock()
	sum := &reply{Serial: q.Serial}
	switch q.Topic {
	case topicActivity:
		sum.Activity = n.local.Activity()
	case topicGoroutines:
		sum.OtherGoroutines = !n.local.AllParked()
	case topicSnapshot:
		sum.Snapshot = n.local.Snapshot()
	}
	if sum.Activity.Busy > 0 || sum.OtherGoroutines || len(n.children) == 0 {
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

// pose asks one question at a time, or those to a stopped rank would fill its socket.
func (e *edge) sendQuery(q query) {
	if !e.replyPending {
		e.replyPending = true
		e.send(message{Query: &q})
	}
}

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

func (n *Node) queryAll(about topic) *reply {
	n.serial++
	return n.evaluate(query{n.serial, about})
}

// Activity implements Crew.
func (n *Node) Activity() engine.Activity { return n.queryAll(topicActivity).Activity }

// Alone implements Crew.
func (n *Node) AllParked() bool { return !n.queryAll(topicGoroutines).OtherGoroutines }

// Snapshot implements Crew. A rank that does not answer has an empty entry.
func (n *Node) Snapshot() diagnose.Snapshot {
	snapshot := make(diagnose.Snapshot, n.size)
	for rank := range snapshot {
		snapshot[rank].Rank = rank
	}
	for _, rank := range n.queryAll(topicSnapshot).Snapshot {
		snapshot[rank.Rank] = rank
	}
	return snapshot
}
