package mpiio

// This file holds what all collectives on a file share. Each begins with an Allgather of entries, and ends
// with an agreement on errors. So a rank that cannot make the call still takes part, and no other waits for it.

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/twophase"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// ranks are those that make a collective, and this rank's name for its file.
type ranks struct {
	comm *comm.Comm
	name string
}

// An entry is what a rank tells all others as it enters a collective.
type entry struct {
	refuses bool
	bytes   int // that it accesses
	lo, hi  int // the offsets that those lie between
	run     int // their mean length without a gap, or 0 if they do not ascend
	drawn   int // see sharedPointer
}

var verbs = map[call.Kind]string{
	call.FileOpen: "open", call.FileClose: "close", call.FileSync: "sync", call.FileSeekShared: "seek in",
	call.FileSetView: "set the view of", call.FileSetInfo: "set the hints of", call.FileSetAtomicity: "set the atomicity of",
	call.FileSetSize: "set the size of", call.FilePreallocate: "preallocate",
	call.FileReadAll: "read", call.FileReadOrdered: "read", call.FileWriteAll: "write", call.FileWriteOrdered: "write",
}

// together makes a collective. Unless some rank has a refusal, each runs body. It returns the error of the lowest rank that has one.
func (r ranks) together(rec *call.Record, kind call.Kind, own entry, refusal error, body func(*comm.Steps, []entry) error) error {
	own.refuses, rec.Count = refusal != nil, own.bytes
	return r.comm.InSteps(rec, kind, func(st *comm.Steps) error {
		all := make([]entry, r.comm.Size())
		all[st.Rank()] = own
		if err := st.Allgather(layout.Slice(all), layout.Slice(all[st.Rank():][:1])); err != nil {
			return err
		}
		if slices.ContainsFunc(all, func(e entry) bool { return e.refuses }) {
			return r.agree(st, kind, refusal)
		}
		return r.agree(st, kind, body(st, all))
	})
}

// Refuse takes the place of a collective of the given kind, on a rank that has found a mistake in its
// arguments. c is the file's communicator, or for FileOpen the one that the program gave.
func Refuse(c *comm.Comm, rec *call.Record, kind call.Kind, name string, mistake *Error) error {
	return ranks{c, name}.together(rec, kind, entry{}, mistake, nil)
}

// An agreedError is one that all ranks have already.
type agreedError struct{ error }

func (e agreedError) Unwrap() error { return e.error }

// agree gives every rank the Error of the lowest rank that has one.
func (r ranks) agree(st *comm.Steps, kind call.Kind, own error) error {
	if _, agreed := errors.AsType[agreedError](own); agreed {
		return own
	}
	rank, e, err := comm.FromFirst(st, own != nil, func() Error {
		e, subject := errorOf(own), fmt.Sprintf("rank %d ", r.comm.WorldRank(st.Rank()))
		if _, namesRanks := errors.AsType[*twophase.Overlap](own); namesRanks {
			subject = ""
		}
		e.What = fmt.Sprintf("%scannot %s %q: %s", subject, verbs[kind], r.name, e.What)
		return e
	})
	if rank < 0 || err != nil {
		return err
	}
	return agreedError{&e}
}

// same compares some arguments, in words, with those of rank 0.
func (r ranks) same(st *comm.Steps, own string) error {
	first, err := st.BcastBytes([]byte(own), 0)
	if err != nil || string(first) == own {
		return err
	}
	return refuse(ErrNotSame, "it gives %s, but rank %d gives %s", own, r.comm.WorldRank(0), first).advise("All ranks that have opened a file must give the same.")
}
