package engine

// This file lets a blocking collective read a file straight into its staging area, from where
// each rank of the host picks its own bytes. That saves the copy into a ring.
//
// The staged frame gives the address of the receiver's first byte, and the length of its bytes without
// the gaps. Only the receiver's Pattern says where the others lie. Any rank may send an ordinary message instead.

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Reservation is a block of this rank's staging area, which may be filled without the engine's lock.
type Reservation struct {
	Bytes  []byte
	first  int    // unit
	unhold func() // lets the transport unmap the area
}

// ReserveStaging is nil if there is no room. Otherwise the collective must call ReleaseStaging, even if it fails.
func (s *Schedule) ReserveStaging(size int) *Reservation {
	e := s.context.engine
	if s.Failed() || size > e.link.Route(e.rank).Staging {
		return nil
	}
	area := e.ownStaging()
	first, ok := area.take(size)
	if !ok {
		return nil
	}
	return &Reservation{e.sharer.Staged(e.rank, first*area.unit, size), first, e.sharer.Hold()}
}

// SendReserved gives a rank of this host the bytes of a place in r. That rank calls RecvPlaced.
func (s *Schedule) SendReserved(to int, r *Reservation, place layout.Pattern) {
	if e := s.context.engine; !s.Failed() {
		s.sendStagedFrame(to, rts{size: place.Len(), handle: uint64(r.first), address: uint64(r.first*e.staging.unit + place.Offset(0))})
		e.staging.blocks[r.first].readers++
		e.staging.due++
	}
}

// ReleaseStaging gives r up, and has the next Wait wait for its readers. So the next round finds the same block free.
func (s *Schedule) ReleaseStaging(r *Reservation) {
	r.unhold()
	area := s.context.engine.staging
	if b := &area.blocks[r.first]; b.readers == 0 {
		area.mark(r.first, false)
	} else {
		b.waiter = s.op
		s.op.pending++
	}
}

// RecvPlaced is Recv for bytes that lie at their sender as they do in a place, wherever that starts.
func (s *Schedule) RecvPlaced(from int, dst layout.Buffer, place layout.Pattern) {
	s.Recv(from, dst)
	s.unposted.source = new(place.Shifted(-place.Offset(0)))
	s.post()
	s.unposted.source = nil
}
