package twophase

// This file works out what a rank sends and receives in each round. Both ends of a message cut the
// same Place at the same offsets, so they need not tell each other anything after the first Exchange.

import (
	"math"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// A share is the bytes that one rank has in one domain. The aggregator knows only their Place.
type share struct {
	Access
	peer   int
	origin int // where the window of round 0 starts, at or before the domain
	done   int // bytes
}

// nextRound is that of the share's next byte, or never.
func (s *share) nextRound(window int) int {
	if s.done == s.Place.Len() {
		return never
	}
	return (s.Place.Offset(s.done) - s.origin) / window
}

const never = math.MaxInt

// advance passes the bytes of a round, and returns their indexes.
func (s *share) advance(round, window int) (lo, hi int) {
	if lo = s.done; s.nextRound(window) == round {
		s.done = s.Place.Before(s.origin + (round+1)*window)
	}
	return lo, s.done
}

// A piece is the bytes that one rank has in an aggregator's window.
type piece struct {
	rank  int
	place layout.Pattern
}

// rounds is one rank's way through an access.
type rounds struct {
	*Plan
	rank   int
	own    []share // of this rank, by aggregator
	served []share // of all ranks, if this one is an aggregator
	whole  share   // of no rank: the domain, if the Plan is Whole
	memory *scratch.Block

	// These are of the current round.
	mine   []comm.Block // this rank's memory, by aggregator
	pieces []piece
	lo, hi int          // the range of the file that this rank reads or writes
	window []byte       // holds that range
	theirs []comm.Block // the pieces in window, by rank
}

// begin tells each aggregator of this rank's share in its domain.
func (p *Plan) begin(st *comm.Steps, a Access) (*rounds, error) {
	r := &rounds{Plan: p, rank: st.Rank()}
	var out []comm.Block
	for done := 0; done < a.Place.Len(); {
		index := p.domainAt(a.Place.Offset(done))
		end := a.Place.Before(p.cut(index + 1))
		s := share{Access: Access{a.Place.Part(done, end), a.Memory.Part(done, end)}, peer: p.Aggregators[index], origin: p.originOf(index)}
		r.own, done = append(r.own, s), end
		out = append(out, comm.Block{Peer: s.peer, Buffer: layout.Slice(s.Place.Encode())})
	}
	in, err := st.Exchange(out)
	index, aggregates := slices.BinarySearch(p.Aggregators, r.rank)
	if err != nil || !aggregates {
		return r, err
	}
	for _, b := range in {
		r.served = append(r.served, share{Access: Access{Place: layout.DecodePattern(layout.SliceOf[int](b.Buffer))}, peer: b.Peer, origin: p.originOf(index)})
	}
	lo, hi := p.Domain(index)
	if p.Whole {
		r.whole = share{Access: Access{Place: layout.Run(hi - lo).Shifted(lo)}, origin: p.originOf(index)}
	}
	r.memory = scratch.Get(min(hi-lo, p.Window))
	return r, nil
}

// originOf aligns the windows of a domain in the file, unless it needs only one.
func (p *Plan) originOf(index int) int {
	lo, hi := p.Domain(index)
	if hi-lo <= p.Window {
		return lo
	}
	return lo - lo%p.Window
}

// end is not for a collective that has failed, after which the engine may still hold the window.
func (r *rounds) end() { r.memory.Release() }

// next goes to the next round in which this rank has something to do, and reports whether there is one.
func (r *rounds) next() bool {
	round := r.whole.nextRound(r.Window)
	for _, shares := range [...][]share{r.own, r.served} {
		for i := range shares {
			round = min(round, shares[i].nextRound(r.Window))
		}
	}
	if round == never {
		return false
	}
	r.mine, r.pieces = r.mine[:0], r.pieces[:0]
	for i := range r.own {
		if lo, hi := r.own[i].advance(round, r.Window); lo < hi {
			r.mine = append(r.mine, comm.Block{Peer: r.own[i].peer, Buffer: r.own[i].Memory.Part(lo, hi)})
		}
	}
	r.lo, r.hi = r.whole.Place.Part(r.whole.advance(round, r.Window)).Bounds()
	for i := range r.served {
		if place := r.served[i].Place.Part(r.served[i].advance(round, r.Window)); place.Len() > 0 {
			r.addPiece(piece{r.served[i].peer, place})
		}
	}
	r.placeWindow()
	return true
}

func (r *rounds) addPiece(p piece) {
	lo, hi := p.place.Bounds()
	if r.lo < r.hi {
		lo, hi = min(lo, r.lo), max(hi, r.hi)
	}
	r.lo, r.hi, r.pieces = lo, hi, append(r.pieces, p)
}

// placeWindow finds the memory for the round's range. If that is all this rank's own and
// contiguous, the window is the program's memory, and nothing is copied.
func (r *rounds) placeWindow() {
	if r.window, r.theirs = nil, r.theirs[:0]; r.lo == r.hi {
		return
	}
	if len(r.pieces) == 1 && r.pieces[0].rank == r.rank && r.pieces[0].place.Len() == r.hi-r.lo {
		i := slices.IndexFunc(r.mine, func(b comm.Block) bool { return b.Peer == r.rank })
		if flat, contiguous := r.mine[i].Bytes(); contiguous {
			r.window, r.mine = flat, slices.Delete(r.mine, i, i+1)
			return
		}
	}
	r.window = r.memory.Bytes[:r.hi-r.lo]
	for _, p := range r.pieces {
		r.theirs = append(r.theirs, comm.Block{Peer: p.rank, Buffer: p.place.Shifted(-r.lo).Selection().In(layout.Slice(r.window))})
	}
}
