package mpiio

// This file holds the two file pointers.

import (
	"cmp"
	"fmt"
	"io"
	"sync"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A sharedPointer is the file pointer that all ranks move, in bytes of the view. It is the sum of two numbers.
// One is a base, of which each rank has a copy, and which only collectives change. The other is all the bytes that
// ranks have drawn by themselves, and lies in a counter.
//
// A collective adds up the ranks' own tallies, and never reads the counter. So most programs need
// none, and a rank may draw again while another is still in the collective.
type sharedPointer struct {
	mu      sync.Mutex
	base    int
	drawn   int // by this rank
	counter counter
}

// draw moves the pointer on, and returns where it was.
func (p *sharedPointer) draw(bytes int) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	before, err := p.counter.add(bytes, p.drawn)
	if err != nil {
		return 0, err
	}
	p.drawn += bytes
	return p.base + before, nil
}

func (p *sharedPointer) tally() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.drawn
}

func totalDrawn(all []entry) (total int) {
	for _, e := range all {
		total += e.drawn
	}
	return total
}

// at is where the pointer is, if the ranks have drawn so much.
func (p *sharedPointer) at(drawn int) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.base + drawn
}

func (p *sharedPointer) moveTo(index, drawn int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.base = index - drawn
}

func (v *View) checkShared() error {
	if v.shared {
		return nil
	}
	return refuse(ErrArgument, "the ranks have different views").unexpected().advise("To use the shared file pointer, all ranks must set the same view.")
}

// Position is the individual file pointer, in etypes.
func (f *File) Position() (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.position / f.view.unit(), f.failure("find the position in", f.mode.permitsSeeking())
}

// SharedPosition is the shared file pointer, in etypes.
func (f *File) SharedPosition() (int, error) {
	index, err := f.shared.draw(0)
	return index / new(f.View()).unit(), f.failure("find the position in", err)
}

// Seek moves the individual file pointer, as an io.Seeker does, but by etypes.
func (f *File) Seek(offset, whence int) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	index, err := f.seek(&f.view, f.position, offset, whence)
	if err == nil {
		f.position = index
	}
	return f.failure("seek in", err)
}

func (f *File) seek(v *View, current, offset, whence int) (index int, err error) {
	if err := f.mode.permitsSeeking(); err != nil {
		return 0, err
	}
	switch whence {
	case io.SeekCurrent:
		offset += current / v.unit()
	case io.SeekEnd:
		size, err := f.size()
		if err != nil {
			return 0, err
		}
		offset += v.end(size)
	}
	return v.indexOf("the new position", offset)
}

// SeekShared is Seek for the shared file pointer, and a collective.
func (f *File) SeekShared(rec *call.Record, offset, whence int) error {
	v := f.View()
	var index, drawn int
	err := f.together(rec, call.FileSeekShared, entry{drawn: f.shared.tally()}, v.checkShared(), func(st *comm.Steps, all []entry) (err error) {
		var failure error
		drawn = totalDrawn(all)
		if st.Rank() == 0 { // the others might see another size
			index, failure = f.seek(&v, f.shared.at(drawn), offset, whence)
		}
		if index, err = comm.BcastObject(st, index, 0); err != nil {
			return err
		}
		return cmp.Or(f.same(st, fmt.Sprintf("offset %d and MPI_SEEK_%s", offset, [...]string{"SET", "CUR", "END"}[whence])), failure)
	})
	if err == nil {
		f.shared.moveTo(index, drawn)
	}
	return err
}
