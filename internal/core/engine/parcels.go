package engine

// This file lets a blocking collective take in messages from ranks that it does not know of.
//
// Such a parcel goes by rendezvous, so its sender learns when the receiver has begun to take it. No
// receive is posted for it. A rank that collects parcels makes one as each arrives.
//
// The collection ends with a barrier. A rank that has left that may send the next parcels to one that
// has not, but cannot get further ahead. So one bit tells the rounds apart: the lowest of the header's count.

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A ParcelAllocator gives the buffer for a parcel of so many bytes. count is the one that its sender gave to SendParcel.
type ParcelAllocator func(from, count, bytes int) layout.Buffer

type parcelState struct {
	round    int
	allocate ParcelAllocator // nil between rounds
}

// parcelTag is the tag in the envelope of a round's parcels. No other message has it.
func parcelTag(round int) int32 { return -2 - int32(round&1) }

// BeginParcels starts a round, in which each parcel for this rank goes where allocate says.
func (s *Schedule) BeginParcels(allocate ParcelAllocator) {
	c, e := s.context, s.context.engine
	c.parcels.allocate = allocate
	for want := (envelope{call.AnySource, parcelTag(c.parcels.round)}); !s.Failed(); {
		m := c.collective.unexpected.find(want)
		if m == nil {
			return
		}
		e.dequeue(&c.collective, m)
		c.collectParcel(&m.Frame)
		e.releaseMessage(m)
	}
}

// SendParcel starts to send src to a rank, with a count of the blocks in it. It is not done until that rank has allocated for it.
func (s *Schedule) SendParcel(to, count int, src layout.Buffer) {
	if s.Failed() {
		return
	}
	c, f := s.context, outgoing{header: s.header, payload: src, finishes: s.op}
	s.op.pending++
	c.engine.traffic.Sent[trafficClass(&f.header)].Add(src.Len())
	c.engine.makeRTS(c.group.World(to), &f, Synchronous)
	f.header.Frame = parcelFrame
	f.header.SetRootCount(f.header.Root(), count<<1|c.parcels.round&1)
	c.engine.sendFrame(c.group.World(to), f)
}

// EndParcels ends the round. It comes after a barrier that each rank enters once its parcels are done.
func (s *Schedule) EndParcels() {
	s.context.parcels = parcelState{round: s.context.parcels.round + 1}
}

func (c *Context) collectsParcels(tag int32) bool {
	return c.parcels.allocate != nil && tag == parcelTag(c.parcels.round)
}

func (c *Context) collectParcel(f *transport.Frame) {
	r := c.engine.receives.get()
	r.op, r.rootCount = &c.blockingOperation, f.Header.RootCount
	r.dst = c.parcels.allocate(c.group.Rank(f.From), f.Header.Count()>>1, sizeOf(f))
	r.op.pending++
	c.engine.deliver(r, f)
}
