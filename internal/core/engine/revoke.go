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

func (c *Context) revoke(kind error) {
	e := c.engine
	h := transport.Header{Frame: revokeFrame, Subject: c.id, Tag: uint32(max(slices.Index(revocationKinds, kind), 0))}
	for rank := range c.group.Size() {
		if rank != c.rank {
			e.sendFrame(c.group.World(rank), outgoing{header: h})
		}
	}
	c.heardRevoked(e.rank, h.Tag)
}

// heardRevoked is this rank's part, when the given rank of the world has found an error.
func (c *Context) heardRevoked(finder int, kind uint32) {
	if c.revoked != nil {
		return
	}
	c.revoked = diagnose.EarlierCollectiveFailed(revocationKinds[kind], finder)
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
		r.op.fail(c.revoked)
		e.finishReceive(r)
	}
}
