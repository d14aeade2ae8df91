package comm

// This file makes communicators of some of a communicator's ranks, without a call on the others.

import (
	"sync"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// unagreedChildren are the communicators whose ids do not come from a collective of their parent.
type unagreedChildren struct {
	sync.Mutex
	made    map[uint64]uint64 // how often Among has been called, by a digest of its arguments
	leaders *Comm             // nil until leaderSpace is called
}

func (u *unagreedChildren) free(rec *call.Record) {
	u.Lock()
	defer u.Unlock()
	u.leaders.Free(rec)
}

// Among is the communicator of some of c's ranks, this one among them, made without a message.
// The nth call with the same ranks and tag gives the same communicator on each of them.
func (c *Comm) Among(rec *call.Record, ranks []int32, tag uint64) *Comm {
	id := call.Mix(^c.context.ID(), tag)
	for _, rank := range ranks {
		id = call.Mix(id, uint64(rank))
	}
	u := &c.unagreed
	u.Lock()
	defer u.Unlock()
	if u.made == nil {
		u.made = map[uint64]uint64{}
	}
	u.made[id]++
	return c.subset(rec, call.Mix(id, u.made[id]), ranks)
}

// FromGroup is Among, but returns only when all the ranks have called it. So those that differ stop in this call.
func (c *Comm) FromGroup(rec *call.Record, ranks []int32, tag uint64) (*Comm, error) {
	rec.Kind = call.FromGroup
	members := c.Among(rec, ranks, tag)
	members.context.Hide()
	defer members.Free(rec)
	id, err := members.agreeOnChild(nil, rec, 0)
	if err != nil {
		return nil, err
	}
	return members.open(rec, id, members.group, members.rank), nil
}

// leaderSpace has the ranks of c, for the messages between the leaders of two groups. So those never meet the program's own.
func (c *Comm) leaderSpace(rec *call.Record) *Comm {
	u := &c.unagreed
	u.Lock()
	defer u.Unlock()
	if u.leaders == nil {
		context := c.Engine().Open(call.Mix(^c.context.ID(), ^uint64(0)), c.group, c.rank, rec)
		context.Hide()
		u.leaders = newComm(c.job, context, c.group, c.rank).divided(c.border())
	}
	return u.leaders
}
