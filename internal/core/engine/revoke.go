package engine

// This file lets a job go on after a collective has failed under ReturnErrors.
//
// The ranks' collectives are then out of step, and others may wait for messages that will
// never come. So the rank that found the error revokes the communicator's collectives, and
// tells every other rank to. A rank that has revoked them withdraws its receives, discards
// every message, and skips every step. So each pending collective finishes as soon as the
// transfers that were under way have, and no buffer is touched afterwards. It and all later
// ones fail, by the policy of their own rank. The program's own messages are not affected.

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// revocationKinds are the kinds of error that a revoke frame can name, by its Tag.
var revocationKinds = []error{fault.ErrMismatch, fault.ErrCount, fault.ErrType, fault.ErrArgument, fault.ErrUsage}

func (c *Context) revoke(kind error) { c.heardRevoked(c.engine.rank, c.announceRevoked(kind)) }

// announceRevoked tells the other ranks, and returns the Tag that stands for the kind.
func (c *Context) announceRevoked(kind error) uint32 {
	h := transport.Header{Frame: revokeFrame, Subject: c.id, Tag: uint32(max(slices.Index(revocationKinds, kind), 0))}
	for rank := range c.group.Size() {
		if rank != c.rank {
			c.engine.sendFrame(c.group.World(rank), outgoing{header: h})
		}
	}
	return h.Tag
}

// heardRevoked is called when the given rank of the world has found an error.
func (c *Context) heardRevoked(finder int, kind uint32) {
	if c.revoked == nil {
		c.withdrawCollectives(diagnose.EarlierCollectiveFailed(revocationKinds[kind], finder))
	}
}

// withdrawCollectives makes the pending and later collectives of this rank fail with p.
func (c *Context) withdrawCollectives(p *fault.Problem) {
	c.revoked, c.engine.anyRevoked, c.engine.lends = p, true, false
	c.engine.counts.Balance -= c.balance // the program hears that the ranks are out of step
	c.revokeTasks(p)
	c.leaveMeeting()
	e, box := c.engine, &c.collective
	for !box.unexpected.empty() {
		m := box.unexpected.first.item
		e.dequeue(box, m)
		e.discard(&m.Frame)
		e.releaseMessage(m)
	}
	for !box.posted.empty() {
		r := box.posted.first.item
		box.posted.delete(r)
		r.op.failAsRevoked()
		e.finishReceive(r)
	}
}

func (op *operation) failAsRevoked() {
	op.context.unreported = nil
	op.fail(op.context.revoked)
}
