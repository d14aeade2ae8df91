// Package mpiio is MPI's files, in bytes: views, file pointers, and independent and collective
// access. Only C has an interface to it, so its errors are in C's words.
//
// Trouble with a file, and a mistake that a rank finds in its own arguments, is an *Error. In a
// collective all ranks get the same one, and the file can still be used. Any other error is the engine's.
package mpiio

import (
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A File is one rank's handle on a file that a communicator has opened.
type File struct {
	ranks
	mode Mode
	path string // is absolute, as the program may change its folder
	file *os.File
	// locksAlways is set where a host's cache is only coherent with the others' under a lock.
	locksAlways bool

	shared sharedPointer
	dirty  atomic.Bool // this rank has written since the last sync
	lost   error       // of a sync; only collectives touch it
	log    *writeLog   // nil unless the job is strict

	alone *comm.Comm // runs this rank's own nonblocking accesses
	// locking is held with a lock on a range, which keeps out only other ranks.
	locking sync.Mutex

	mu sync.Mutex // guards the rest
	settings
	position int // the individual file pointer, in bytes of the view
}

// settings are what an access keeps as they were when it began.
type settings struct {
	view   View
	hints  Hints
	atomic bool
}

// Comm is the file's own communicator.
func (f *File) Comm() *comm.Comm { return f.comm }

// Name is the one that the program gave.
func (f *File) Name() string { return f.name }

// Mode is the one that the file was opened in.
func (f *File) Mode() Mode { return f.mode }

func (f *File) current() settings {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.settings
}

func (f *File) change(update func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	update()
}

// Atomic reports whether accesses that overlap take place one after the other.
func (f *File) Atomic() bool { return f.current().atomic }

// SetAtomic is a collective.
func (f *File) SetAtomic(rec *call.Record, atomic bool) error {
	err := f.together(rec, call.FileSetAtomicity, entry{}, nil, func(st *comm.Steps, _ []entry) error {
		return f.same(st, fmt.Sprint("a flag that is ", atomic))
	})
	if err == nil {
		f.change(func() { f.atomic = atomic })
	}
	return err
}

// Size is the file's length in bytes.
func (f *File) Size() (int, error) {
	size, err := f.size()
	return size, f.failure("find the size of", err)
}

func (f *File) size() (size int, err error) {
	err = f.coherently(0, 0, f.mode&WriteOnly != 0, func() error {
		end, err := f.file.Seek(0, io.SeekEnd) // unlike Stat, it knows the size of a device too
		size = int(end)
		return err
	})
	return size, err
}

// SetSize is a collective that cuts the file short, or makes it longer.
func (f *File) SetSize(rec *call.Record, size int) error {
	return f.resize(rec, call.FileSetSize, size, func() error { return f.file.Truncate(int64(size)) })
}

// Preallocate is a collective that takes room on the disk for the first bytes of the file.
func (f *File) Preallocate(rec *call.Record, size int) error {
	return f.resize(rec, call.FilePreallocate, size, func() error {
		if err := allocate(f.file, size); !errors.Is(err, errors.ErrUnsupported) {
			return err
		}
		return f.extendWithZeros(size)
	})
}

func (f *File) extendWithZeros(size int) error {
	zeros := make([]byte, bufferSize)
	end, err := f.size()
	for ; err == nil && end < size; end += len(zeros) {
		_, err = f.file.WriteAt(zeros[:min(len(zeros), size-end)], int64(end))
	}
	return err
}

func (f *File) resize(rec *call.Record, kind call.Kind, size int, onRankZero func() error) error {
	refusal := f.mode.permits(true, false)
	if size < 0 {
		refusal = refuse(ErrArgument, "size is %d", size).advise("It is in bytes, and cannot be negative.")
	}
	f.awaitRequests(rec)
	return f.together(rec, kind, entry{}, refusal, func(st *comm.Steps, _ []entry) error {
		if err := f.agree(st, kind, f.same(st, fmt.Sprint("size ", size))); err != nil || st.Rank() != 0 {
			return err
		}
		f.dirty.Store(true)
		f.log.noteUpdate()
		return onRankZero()
	})
}

// Sync is a collective that puts what the ranks have written on the disk.
func (f *File) Sync(rec *call.Record) error {
	f.awaitRequests(rec)
	return f.together(rec, call.FileSync, entry{}, nil, func(st *comm.Steps, _ []entry) error {
		if err := f.checkLog(st, rec); err != nil {
			return err
		}
		return f.flush()
	})
}

// flush keeps failing once it has. The kernel reports data that it has lost only to the first sync.
func (f *File) flush() error {
	if f.dirty.Swap(false) && f.lost == nil {
		if err := f.file.Sync(); !errors.Is(err, syscall.EINVAL) { // which a device gives that stores nothing
			f.lost = err
		}
	}
	return f.lost
}
