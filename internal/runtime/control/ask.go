package control

import (
	"context"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// patience keeps a rank that is stopped, as by a debugger, from holding up the
// job's end.
var patience = map[topic]time.Duration{aboutPulse: time.Second, aboutCompany: 5 * time.Second, aboutSurvey: 5 * time.Second}

// answer asks this rank's subtree, unless this rank alone settles the question.
func (n *Node) answer(q question) *answer {
	n.asking.Lock()
	defer n.asking.Unlock()
	sum := &answer{Serial: q.Serial}
	switch q.Topic {
	case aboutPulse:
		sum.Activity = n.own.Activity()
	case aboutCompany:
		sum.Accompanied = !n.own.Alone()
	case aboutSurvey:
		sum.Snapshot = n.own.Snapshot()
	}
	if sum.Activity.Busy > 0 || sum.Accompanied || len(n.children) == 0 {
		return sum
	}

	ctx, cancel := context.WithTimeout(context.Background(), patience[q.Topic])
	defer cancel()
	for _, child := range n.children {
		child.pose(q)
	}
	for _, child := range n.children {
		sum.add(child.answerTo(ctx, q))
	}
	return sum
}

// pose asks one question at a time, or those to a stopped rank would fill its socket.
func (e *edge) pose(q question) {
	if !e.owesAnswer {
		e.owesAnswer = true
		e.send(note{Question: &q})
	}
}

func (e *edge) answerTo(ctx context.Context, q question) *answer {
	for {
		select {
		case a := <-e.answers:
			if e.owesAnswer = false; a.Serial == q.Serial {
				return a
			}
			e.pose(q)
		case <-e.closed:
			return &silence
		case <-ctx.Done():
			return &silence
		}
	}
}

func (n *Node) ask(about topic) *answer {
	n.serial++
	return n.answer(question{n.serial, about})
}

// Activity implements Crew.
func (n *Node) Activity() engine.Activity { return n.ask(aboutPulse).Activity }

// Alone implements Crew.
func (n *Node) Alone() bool { return !n.ask(aboutCompany).Accompanied }

// Snapshot implements Crew. A rank that does not answer has an empty entry.
func (n *Node) Snapshot() diagnose.Snapshot {
	survey := make(diagnose.Snapshot, n.size)
	for rank := range survey {
		survey[rank].Rank = rank
	}
	for _, rank := range n.ask(aboutSurvey).Snapshot {
		survey[rank.Rank] = rank
	}
	return survey
}
