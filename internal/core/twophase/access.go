package twophase

import (
	"io"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/data/group"
)

// Write stores every rank's bytes. Only aggregators need a file. It never reads, and leaves the bytes that
// no rank has alone, so it cannot undo another writer's work.
//
// An aggregator that meets an error writes no more, but takes part to the end. It returns that error,
// which is for the ranks to agree on.
func (p *Plan) Write(st *comm.Steps, file io.WriterAt, a Access) error {
	r, err := p.begin(st, a)
	if err != nil {
		return err
	}
	var c coverage
	var failure error
	for r.next() {
		if err := st.Transfer(r.theirs, r.mine); err != nil {
			return err
		}
		if failure == nil && len(r.window) > 0 {
			failure = r.store(file, &c, st.Group())
		}
	}
	r.end()
	return failure
}

// store writes the runs of the window that some rank has filled.
func (r *rounds) store(file io.WriterAt, c *coverage, g *group.Group) error {
	if r.Whole || len(r.pieces) == 1 && r.pieces[0].place.Contiguous() {
		_, err := file.WriteAt(r.window, int64(r.lo))
		return err
	}
	if twice := c.mark(r.pieces, r.lo, r.hi); twice != nil && r.Exclusive {
		return &Overlap{twice.Offset, [2]int{g.World(twice.Ranks[0]), g.World(twice.Ranks[1])}}
	}
	for lo, hi := range c.runs() {
		if _, err := file.WriteAt(r.window[lo:hi], int64(r.lo+lo)); err != nil {
			return err
		}
	}
	return nil
}

// Read fills every rank's memory, and treats errors as Write does. The end of the file is io.ErrUnexpectedEOF.
// After an error, what could not be read is zero.
func (p *Plan) Read(st *comm.Steps, file io.ReaderAt, a Access) error {
	r, err := p.begin(st, a)
	if err != nil {
		return err
	}
	var failure error
	for r.next() {
		if failure == nil && len(r.window) > 0 {
			failure = r.load(file)
		}
		if failure != nil { // the window may hold another call's data
			clear(r.window)
		}
		if err := st.Transfer(r.mine, r.theirs); err != nil {
			return err
		}
	}
	r.end()
	return failure
}

func (r *rounds) load(file io.ReaderAt) error {
	switch n, err := file.ReadAt(r.window, int64(r.lo)); {
	case err != io.EOF:
		return err
	case n < len(r.window):
		return io.ErrUnexpectedEOF
	}
	return nil
}
