package shm

import (
	"errors"
	"fmt"
	"io"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/transport"
)

var errToken = errors.New("that is another process, or it has left the job")

// Read fills dst from an address of o's process. Its errors are those of a Sharer's Pull.
func (o *Owner) Read(dst []byte, address uint64) error {
	err := o.readWithToken(dst, address)
	if err != nil {
		if err := o.readWithToken(nil, 0); err != nil {
			return fmt.Errorf("%w: %w", transport.ErrForbidden, err)
		}
	}
	return err
}

// readWithToken relies on process_vm_readv(2) to go through its lists in order. It bypasses the
// scheduler, which would take the copy for a blocked call and wake a thread in its place.
func (o *Owner) readWithToken(dst []byte, address uint64) error {
	var token uint64
	const tokenSize = int(unsafe.Sizeof(token))
	local := [2]unix.Iovec{{Base: unsafe.SliceData(dst)}, {Base: (*byte)(unsafe.Pointer(&token))}}
	local[0].SetLen(len(dst))
	local[1].SetLen(tokenSize)
	remote := [2]unix.RemoteIovec{{Base: uintptr(address), Len: len(dst)}, {Base: uintptr(o.TokenAddress), Len: tokenSize}}
	n, _, errno := unix.RawSyscall6(unix.SYS_PROCESS_VM_READV, uintptr(o.PID),
		uintptr(unsafe.Pointer(&local)), uintptr(len(local)), uintptr(unsafe.Pointer(&remote)), uintptr(len(remote)), 0)
	switch {
	case errno != 0:
		return os.NewSyscallError("process_vm_readv", errno)
	case int(n) != len(dst)+tokenSize:
		return io.ErrUnexpectedEOF
	case token != o.Token:
		return errToken
	}
	return nil
}
