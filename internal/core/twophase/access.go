package twophase

import (
	"io"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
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
		r.placeWindow(nil)
		if err := st.Transfer(blocksOf(r.theirs), blocksOf(r.mine)); err != nil {
			return err
		}
		if failure == nil && len(r.window) > 0 {
			failure = r.store(file, &c, st.Group())
		}
	}
	r.end()
	return failure
}

func blocksOf(pieces []comm.Piece) []comm.Block {
	blocks := make([]comm.Block, len(pieces))
	for i, p := range pieces {
		blocks[i] = p.Block
	}
	return blocks
}

// store writes the runs of the window that some rank has filled.
func (r *rounds) store(file io.WriterAt, c *coverage, g *group.Group) error {
	if r.Whole || len(r.theirs) == 0 || len(r.theirs) == 1 && r.theirs[0].Place.Contiguous() {
		_, err := file.WriteAt(r.window, int64(r.lo))
		return err
	}
	if twice := c.mark(r.theirs, len(r.window)); twice != nil && r.Exclusive {
		return &Overlap{r.lo + twice.Offset, [2]int{g.World(twice.Ranks[0]), g.World(twice.Ranks[1])}}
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
		reserved := r.placeWindowToRead(st)
		if failure == nil && len(r.window) > 0 {
			failure = r.load(file)
		}
		if failure != nil { // the window may hold another call's data
			clear(r.window)
		}
		if err := st.ScatterWindows(r.mine, r.theirs, reserved); err != nil {
			return err
		}
	}
	r.end()
	return failure
}

// placeWindowToRead prefers memory that the ranks can copy from by themselves.
func (r *rounds) placeWindowToRead(st *comm.Steps) (reserved *engine.Reservation) {
	if r.servesOthers() {
		reserved = st.ReserveWindow(r.hi - r.lo)
	}
	if reserved == nil {
		r.placeWindow(nil)
	} else {
		r.placeWindow(reserved.Bytes)
	}
	return reserved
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
