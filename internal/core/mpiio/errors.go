package mpiio

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"github.com/tutti-mpi/tutti/internal/core/twophase"
)

// A Class is one of the standard's error classes, with its number in the standard's ABI.
type Class int

// The classes that this package gives. A rank may bring any other to Refuse.
const (
	ErrBuffer      Class = 1
	ErrType        Class = 3
	ErrArgument    Class = 13
	ErrAccess      Class = 20
	ErrMode        Class = 21
	ErrBadFile     Class = 23
	ErrFileExists  Class = 28
	ErrFileInUse   Class = 29
	ErrIO          Class = 35
	ErrNotSame     Class = 40
	ErrNoSpace     Class = 41
	ErrNoSuchFile  Class = 42
	ErrQuota       Class = 44
	ErrReadOnly    Class = 45
	ErrUnsupported Class = 55
)

// An Error is a call that has failed, and left the job as it was.
type Error struct {
	Class      Class
	What, Hint string
	// Mistake is set if the program is at fault, and not the file.
	Mistake bool
	// Unexpected is set for a mistake that other libraries let pass, so that no program looks for its code.
	Unexpected bool
}

func (e *Error) Error() string { return e.What }

// refuse starts the Error of a mistake.
func refuse(class Class, format string, args ...any) *Error {
	return &Error{Class: class, What: fmt.Sprintf(format, args...), Mistake: true}
}

func (e *Error) unexpected() *Error {
	e.Unexpected = true
	return e
}

func (e *Error) advise(hint string) error {
	e.Hint = hint
	return e
}

var causes = map[syscall.Errno]struct {
	class Class
	hint  string
}{
	syscall.ENOENT:       {ErrNoSuchFile, "A name that does not start with / counts from the rank's own folder. No call makes a folder."},
	syscall.EEXIST:       {ErrFileExists, "MPI_MODE_EXCL asks for a file that is new."},
	syscall.EACCES:       {ErrAccess, permissions},
	syscall.EPERM:        {ErrAccess, permissions},
	syscall.EROFS:        {ErrReadOnly, "Choose a folder that can be written."},
	syscall.ENOSPC:       {ErrNoSpace, partlyWritten},
	syscall.EDQUOT:       {ErrQuota, partlyWritten},
	syscall.EFBIG:        {ErrNoSpace, "Check the offset, and the limit that ulimit -f shows. " + partlyWritten},
	syscall.EISDIR:       {ErrBadFile, checkName},
	syscall.ENOTDIR:      {ErrBadFile, checkName},
	syscall.ENAMETOOLONG: {ErrBadFile, checkName},
	syscall.ELOOP:        {ErrBadFile, checkName},
	syscall.EBUSY:        {ErrFileInUse, ""},
	syscall.ETXTBSY:      {ErrFileInUse, ""},
	syscall.EMFILE:       {ErrIO, "Close each file after its last use, or raise ulimit -n."},
	syscall.EFAULT:       {ErrBuffer, "Check buf and count, and keep the buffer of a request until that is done."},
}

const (
	permissions   = "Check the permissions of the file and of its folder."
	partlyWritten = "A part of the data may have been written."
	checkName     = "Check the file's name."
)

// errorOf gives any error a Class.
func errorOf(err error) Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return *known
	}
	if overlap, ok := errors.AsType[*twophase.Overlap](err); ok {
		return Error{Class: ErrIO, What: overlap.Error(), Hint: overlapHint, Mistake: true, Unexpected: true}
	}
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	errno, _ := errors.AsType[syscall.Errno](err)
	if cause, known := causes[errno]; known {
		return Error{Class: cause.class, What: err.Error(), Hint: cause.hint}
	}
	return Error{Class: ErrIO, What: err.Error()}
}

// failure is the Error of a call that involves no other rank, or nil if err is.
func (r ranks) failure(verb string, err error) error {
	if err == nil {
		return nil
	}
	e := errorOf(err)
	e.What = fmt.Sprintf("cannot %s %q: %s", verb, r.name, e.What)
	return &e
}
