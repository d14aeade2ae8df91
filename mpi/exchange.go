package mpi

import (
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// A Parcel is data for one rank, or from one.
type Parcel[T any] struct {
	Rank int
	Data []T
}

// Exchange is a collective that delivers every rank's parcels, empty ones too. It returns
// those for this rank, ordered by sender and then as they were sent. No rank needs to know
// who sends to it. Its cost grows with the parcels and the logarithm of c's size. A parcel
// for NoRank is dropped.
func Exchange[T any](c *Comm, out []Parcel[T]) ([]Parcel[T], error) {
	blocks := make([]comm.Block, len(out))
	for i, p := range out {
		blocks[i] = comm.Block{Peer: p.Rank, Buffer: layout.Slice(p.Data)}
	}
	blocks, err := c.core().Exchange(new(record).of("Exchange", layout.Of[T]()), blocks)
	if err != nil {
		return nil, err
	}
	in := make([]Parcel[T], len(blocks))
	for i, b := range blocks {
		in[i] = Parcel[T]{b.Peer, layout.SliceOf[T](b.Buffer)}
	}
	return in, nil
}
