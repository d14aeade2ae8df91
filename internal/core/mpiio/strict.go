package mpiio

// This file holds the warnings of a strict job, which need all that the ranks have written between two syncs.
// They are not errors, as a program may rely on its file system for more than the standard promises.

import (
	"cmp"
	"slices"
	"sync"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/object"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
)

const overlapHint = "Which of them ends up in the file is undefined. Give each rank its own offset or view, and leave ghost cells out of the views."

// A writeLog is a rank's writes. Its methods do nothing on nil.
type writeLog struct {
	sizeAtOpen int

	mu    sync.Mutex
	calls []call.Record
	writes
}

// writes are what a rank tells rank 0.
type writes struct {
	// Since the last sync.
	Runs  []writtenRun
	Calls []string

	// Since the file was opened.
	Bytes, End int
	Updates    bool // the rank has read the file or set its size, so it knows what is there
}

type writtenRun struct{ Lo, Hi, Rank, Call int }

// mostRuns bounds the runs of all ranks together. Later ones go unchecked.
const mostRuns = 1 << 18

func (l *writeLog) noteUpdate() {
	if l != nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.Updates = true
	}
}

func (l *writeLog) note(t *transfer, rec *call.Record) {
	if l == nil || !t.Writes {
		l.noteUpdate()
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	_, end := t.place.Bounds()
	if l.Bytes, l.End = l.Bytes+t.place.Len(), max(l.End, end); t.settings.atomic {
		return
	}
	by := slices.IndexFunc(l.calls, func(c call.Record) bool { return c.Site == rec.Site && c.Name == rec.Name })
	if by < 0 {
		by, l.calls = len(l.calls), append(l.calls, *rec)
	}
	for offset, length := range t.place.Runs() {
		switch last := len(l.Runs) - 1; {
		case last >= 0 && l.Runs[last].Hi == offset && l.Runs[last].Call == by:
			l.Runs[last].Hi += length
		case len(l.Runs) < mostRuns/t.comm.Size():
			l.Runs = append(l.Runs, writtenRun{offset, offset + length, t.comm.Rank(), by})
		default:
			return
		}
	}
}

// take begins the log of the time until the next sync.
func (l *writeLog) take() writes {
	l.mu.Lock()
	defer l.mu.Unlock()
	taken := l.writes
	for _, c := range l.calls {
		taken.Calls = append(taken.Calls, c.Name+diagnose.At(c.Site.String()))
	}
	l.Runs, l.calls = nil, nil
	return taken
}

// checkLog is a step of a sync or a close.
func (f *File) checkLog(st *comm.Steps, rec *call.Record) error {
	if f.log == nil {
		return nil
	}
	message, _ := object.Encode(f.log.take())
	in, err := st.Exchange([]comm.Block{{Peer: 0, Buffer: layout.Slice(message.Bytes())}})
	if err != nil || st.Rank() != 0 {
		return err
	}
	all := make([]writes, len(in))
	for rank, b := range in {
		var p *fault.Problem
		if all[rank], p = object.Decode[writes](layout.SliceOf[byte](b.Buffer)); p != nil {
			return engine.LocalError{Problem: p}
		}
	}
	warn := func(headline string, p *fault.Problem) {
		if p != nil {
			f.comm.Engine().Warn(diagnose.NewWarning(headline, f.comm.WorldRank(0), rec, p))
		}
	}
	if p := f.findOverlap(all); p != nil {
		warn("writes overlap", p)
	} else if rec.Kind == call.FileClose {
		warn("the file ends with old data", f.findStaleTail(all))
	}
	return nil
}

func (f *File) findOverlap(all []writes) *fault.Problem {
	var runs []writtenRun
	for _, w := range all {
		runs = append(runs, w.Runs...)
	}
	slices.SortStableFunc(runs, func(a, b writtenRun) int { return cmp.Compare(a.Lo, b.Lo) })
	var furthest writtenRun // until two ranks overlap, only the rank of this one can reach beyond the next start
	for _, r := range runs {
		if r.Lo < furthest.Hi && r.Rank != furthest.Rank {
			return fault.Found(fault.ErrUsage, "byte %d of %q was written by rank %d, in %s, and by rank %d, in %s, with no MPI_File_sync between them", r.Lo, f.name,
				f.comm.WorldRank(furthest.Rank), all[furthest.Rank].Calls[furthest.Call], f.comm.WorldRank(r.Rank), all[r.Rank].Calls[r.Call]).Advise(overlapHint)
		}
		if r.Hi > furthest.Hi {
			furthest = r
		}
	}
	return nil
}

// findStaleTail looks for a program that has written a file anew from its start, and takes it for granted that opening it made it empty.
func (f *File) findStaleTail(all []writes) *fault.Problem {
	var bytes, end int
	for _, w := range all {
		if bytes, end = bytes+w.Bytes, max(end, w.End); w.Updates {
			return nil
		}
	}
	if end == 0 || bytes < end || end >= f.log.sizeAtOpen || f.mode&DeleteOnClose != 0 || f.mode&(Create|WriteOnly) == 0 {
		return nil
	}
	return fault.Found(fault.ErrUsage, "the ranks wrote the first %d bytes of %q, which had %d, and the rest is as it was", end, f.name, f.log.sizeAtOpen).
		Advise("MPI_File_open never makes a file shorter. To replace one, call MPI_File_set_size(fh, 0) before the first write, or delete it first.")
}
