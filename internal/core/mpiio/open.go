package mpiio

// This file opens, closes and deletes files.

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// An identity tells one file from another.
type identity struct {
	Device, Inode uint64
	Modified      int64
}

// An opening is what rank 0 tells the others, once it has opened the file.
type opening struct {
	Name     string
	Identity identity
	Size     int
	Hints    Hints
	Counter  counterOffer
}

// Open is a collective on c.
func Open(c *comm.Comm, rec *call.Record, name string, mode Mode, info Info) (*File, error) {
	f := &File{ranks: ranks{c, name}, mode: mode, settings: settings{view: byteView}}
	var own *comm.Comm
	err := f.together(rec, call.FileOpen, entry{}, mode.check(), func(st *comm.Steps, _ []entry) error {
		if err := f.agree(st, call.FileOpen, f.same(st, "amode "+mode.String())); err != nil {
			return err
		}
		own = st.Derive(rec)
		return f.open(st, defaultHints(st.Group()).with(info, st.Group()))
	})
	if err != nil {
		own.Free(rec)
		f.release()
		return nil, err
	}
	f.comm, f.alone = own, own.Among(rec, []int32{int32(own.Rank())}, 0)
	return f, nil
}

// open lets rank 0 go first. Its hints count for all.
func (f *File) open(st *comm.Steps, hints Hints) (err error) {
	first := opening{Name: f.name, Hints: hints}
	if st.Rank() == 0 {
		first.Identity, first.Size, err = f.openOwn(st, hints)
		if os.IsNotExist(err) && f.mode&(Create|ReadOnly) == 0 {
			err = new(errorOf(err)).advise("To make a new file, add MPI_MODE_CREATE to amode.")
		}
		first.Counter = f.shared.counter.offer(st.Group(), "."+filepath.Base(f.path)+".pointer-"+rand.Text())
	}
	if err = f.agree(st, call.FileOpen, err); err != nil {
		return err
	}
	if first, err = comm.BcastObject(st, first, 0); err != nil {
		return err
	}
	var failure error
	if st.Rank() != 0 {
		failure = f.openSame(st, &first)
	}
	if f.hints = first.Hints; f.mode&Append != 0 {
		f.position, f.shared.base = first.Size, first.Size
	}
	if st.Strict() {
		f.log = &writeLog{sizeAtOpen: first.Size}
	}
	return cmp.Or(f.shared.counter.accept(st, first.Counter, filepath.Dir(f.path)), failure)
}

// pathOf drops the prefixes with which programs tell ROMIO the kind of a file system.
func pathOf(name string) string {
	switch kind, path, _ := strings.Cut(name, ":"); kind {
	case "ufs", "nfs", "lustre", "gpfs":
		return cmp.Or(path, name)
	}
	return name
}

func (f *File) openOwn(st *comm.Steps, hints Hints) (id identity, size int, err error) {
	if f.file, err = os.OpenFile(pathOf(f.name), f.mode.flags(st.Rank() == 0), hints.Permissions); err != nil {
		return id, 0, err
	}
	info, err := f.file.Stat()
	if err != nil {
		return id, 0, err
	} else if info.IsDir() {
		return id, 0, syscall.EISDIR
	}
	f.locksAlways = strings.HasPrefix(f.name, "nfs:") || st.Group().Hosts() > 1 && isOnNFS(f.file)
	f.path, err = absolute(f.file.Name())
	return identityOf(info), int(info.Size()), err
}

// absolute resolves the links in a path's folder before any "..", which filepath.Abs would drop unseen.
func absolute(path string) (string, error) {
	folder, base := filepath.Split(path)
	if !filepath.IsAbs(path) {
		current, err := os.Getwd()
		if err != nil {
			return "", err
		}
		folder = current + string(filepath.Separator) + folder
	}
	folder, err := filepath.EvalSymlinks(folder)
	return filepath.Join(folder, base), err
}

// openSame opens the file that rank 0 has. Two hosts number their devices differently, and some file
// systems their inodes too. So across hosts, a file of the same name and time passes as well.
func (f *File) openSame(st *comm.Steps, first *opening) error {
	own, _, err := f.openOwn(st, first.Hints)
	theirs, named, nearby := first.Identity, f.name == first.Name, st.Group().Host(st.Rank()) == st.Group().Host(0)
	switch {
	case err != nil && !os.IsNotExist(err):
		return err
	case err != nil:
	case own.Inode == theirs.Inode && (own.Device == theirs.Device || !nearby), named && !nearby && own.Modified == theirs.Modified:
		return nil
	}
	zero := f.comm.WorldRank(0)
	if !named {
		return refuse(ErrNotSame, "rank %d gives another file, %q", zero, first.Name).
			advise("All ranks of the communicator open one file. For a file of its own, a rank gives MPI_COMM_SELF.")
	}
	e := Error{Class: ErrNotSame, What: fmt.Sprintf("rank %d sees another file of that name", zero), Mistake: true}
	if err != nil {
		e.Class, e.What = ErrNoSuchFile, fmt.Sprintf("rank %d sees such a file, but this rank does not", zero)
	}
	return e.advise("The file must be on a file system that all hosts share. A name that does not start with / counts from each rank's own folder.")
}

// Close is a collective that begins with a Sync. It gives the file up even if it fails.
func (f *File) Close(rec *call.Record) error {
	defer f.comm.Free(rec)
	defer f.alone.Free(rec)
	defer f.release()
	f.awaitRequests(rec)
	err := f.together(rec, call.FileClose, entry{}, nil, func(st *comm.Steps, _ []entry) error {
		if err := f.checkLog(st, rec); err != nil {
			return err
		}
		if f.mode&DeleteOnClose == 0 {
			return cmp.Or(f.flush(), f.file.Close())
		}
		// NFS keeps a file under another name for as long as some rank has it open.
		if err := f.agree(st, call.FileClose, f.file.Close()); err != nil || st.Rank() != 0 {
			return err
		}
		if err := os.Remove(f.path); !os.IsNotExist(err) {
			return err
		}
		return nil
	})
	if _, revoked := errors.AsType[engine.LocalError](err); revoked { // so the ranks did not meet, and each does what it can
		if f.mode&DeleteOnClose == 0 {
			_ = f.flush() // err says more
		} else if f.comm.Rank() == 0 {
			os.Remove(f.path)
		}
	}
	return err
}

func (f *File) release() {
	f.file.Close()
	f.shared.counter.release()
}

// Delete removes a file, and never a folder.
func Delete(name string) error {
	return ranks{name: name}.failure("delete", syscall.Unlink(pathOf(name)))
}
