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

// rounds is one rank's way through an access.
type rounds struct {
	*Plan
	rank   int
	own    []share // of this rank, by aggregator
	served []share // of all ranks, if this one is an aggregator
	whole  share   // of no rank: the domain, if the Plan is Whole
	memory *scratch.Block

	// These are of the current round.
	mine   []comm.Piece // this rank's memory, by aggregator; only a read uses their Places
	lo, hi int          // the range of the file that this rank reads or writes
	window []byte       // holds that range
	theirs []comm.Piece // the ranks' bytes in window, with offsets from its start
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
	lo, hi := p.domain(index)
	if p.Whole {
		r.whole = share{Access: Access{Place: layout.Run(hi - lo).Shifted(lo)}, origin: p.originOf(index)}
	}
	r.memory = scratch.Get(min(hi-lo, p.Window))
	return r, nil
}

// originOf aligns the windows of a domain in the file, unless it needs only one.
func (p *Plan) originOf(index int) int {
	lo, hi := p.domain(index)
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
	r.mine, r.theirs = r.mine[:0], r.theirs[:0]
	for i := range r.own {
		if lo, hi := r.own[i].advance(round, r.Window); lo < hi {
			r.mine = append(r.mine, comm.Piece{Block: comm.Block{Peer: r.own[i].peer, Buffer: r.own[i].Memory.Part(lo, hi)}, Place: r.own[i].Place.Part(lo, hi)})
		}
	}
	r.lo, r.hi = r.whole.Place.Part(r.whole.advance(round, r.Window)).Bounds()
	for i := range r.served {
		if place := r.served[i].Place.Part(r.served[i].advance(round, r.Window)); place.Len() > 0 {
			r.addPiece(r.served[i].peer, place)
		}
	}
	return true
}

func (r *rounds) addPiece(rank int, place layout.Pattern) {
	lo, hi := place.Bounds()
	if r.lo < r.hi {
		lo, hi = min(lo, r.lo), max(hi, r.hi)
	}
	r.lo, r.hi, r.theirs = lo, hi, append(r.theirs, comm.Piece{Block: comm.Block{Peer: rank}, Place: place})
}

// servesOthers reports whether the round's range has bytes of another rank.
func (r *rounds) servesOthers() bool {
	return slices.ContainsFunc(r.theirs, func(p comm.Piece) bool { return p.Peer != r.rank })
}

// placeWindow finds the memory for the round's range, unless it is given. If that range is all this
// rank's own and contiguous, the window is the program's memory, and nothing is copied.
func (r *rounds) placeWindow(given []byte) {
	if r.window = given; r.lo == r.hi {
		return
	}
	if len(r.theirs) == 1 && !r.servesOthers() && r.theirs[0].Place.Len() == r.hi-r.lo {
		i := slices.IndexFunc(r.mine, func(p comm.Piece) bool { return p.Peer == r.rank })
		if flat, contiguous := r.mine[i].Bytes(); contiguous {
			r.window, r.mine, r.theirs = flat, slices.Delete(r.mine, i, i+1), r.theirs[:0]
			return
		}
	}
	if given == nil {
		r.window = r.memory.Bytes[:r.hi-r.lo]
	}
	for i := range r.theirs {
		p := &r.theirs[i]
		p.Place = p.Place.Shifted(-r.lo)
		p.Buffer = p.Place.Selection().In(layout.Slice(r.window))
	}
}
