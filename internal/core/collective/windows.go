package collective

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Piece is a Block of a file, with its place in an aggregator's window.
type Piece struct {
	Block
	Place layout.Pattern
}

// ReserveWindow is memory for a window that the other processes of this host can read, or nil.
func (p *Planner) ReserveWindow(size int) *engine.Reservation {
	if !p.tuning.Staging {
		return nil
	}
	return p.s.ReserveStaging(size)
}

// ScatterWindows is one round of a collective read. The Places of sends are offsets in this rank's
// window, which is reserved unless that is nil. It releases that. The call must be blocking.
//
// Cost: one round. Each byte is copied once within a host if its window is reserved, and otherwise twice.
func (p *Planner) ScatterWindows(receives, sends []Piece, reserved *engine.Reservation) {
	for _, piece := range receives {
		if piece.Peer != p.rank {
			p.s.RecvPlaced(piece.Peer, piece.Buffer, piece.Place)
		}
	}
	for _, piece := range sends {
		switch {
		case piece.Peer == p.rank:
		case reserved != nil && p.group.Host(piece.Peer) == p.group.Host(p.rank):
			p.s.SendReserved(piece.Peer, reserved, piece.Place)
		default:
			p.s.Send(piece.Peer, piece.Buffer)
		}
	}
	isOwn := func(piece Piece) bool { return piece.Peer == p.rank }
	if i := slices.IndexFunc(receives, isOwn); i >= 0 {
		p.s.Copy(receives[i].Buffer, sends[slices.IndexFunc(sends, isOwn)].Buffer)
	}
	if reserved != nil {
		p.s.ReleaseStaging(reserved)
	}
}
