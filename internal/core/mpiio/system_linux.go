package mpiio

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

func identityOf(info fs.FileInfo) identity {
	stat := info.Sys().(*syscall.Stat_t)
	return identity{stat.Dev, stat.Ino, info.ModTime().UnixNano()}
}

// control makes a system call on a file, again whenever a signal of the program interrupts it.
func control(file *os.File, systemCall func(descriptor int) error) (err error) {
	raw, err := file.SyscallConn()
	if err != nil {
		return err
	}
	closed := raw.Control(func(descriptor uintptr) {
		for err = unix.EINTR; err == unix.EINTR; { //nolint:errorlint // A system call wraps nothing.
			err = systemCall(int(descriptor))
		}
	})
	return cmp.Or(closed, err)
}

// underLock takes a lock that belongs to the open file and not to the process. So it
// outlives the program's closing of another descriptor, and excludes the rank's other handles.
func underLock(file *os.File, offset, length int, exclusive bool, use func() error) error {
	set := func(kind int16) error {
		lock := unix.Flock_t{Type: kind, Start: int64(offset), Len: int64(length)}
		return control(file, func(descriptor int) error { return unix.FcntlFlock(uintptr(descriptor), unix.F_OFD_SETLKW, &lock) })
	}
	kind := int16(unix.F_RDLCK)
	if exclusive {
		kind = unix.F_WRLCK
	}
	if err := set(kind); err != nil {
		return fmt.Errorf("it cannot be locked: %w", err)
	}
	err := use()
	return cmp.Or(set(unix.F_UNLCK), err)
}

func allocate(file *os.File, size int) error {
	if size == 0 {
		return nil
	}
	return control(file, func(descriptor int) error { return unix.Fallocate(descriptor, 0, 0, int64(size)) })
}

func isOnNFS(file *os.File) bool {
	var system unix.Statfs_t
	return control(file, func(descriptor int) error { return unix.Fstatfs(descriptor, &system) }) == nil && system.Type == unix.NFS_SUPER_MAGIC
}

// fileInMemory is an empty file, and the path by which the user's other processes can open it. It is nil if there can be none.
func fileInMemory() (*os.File, string) {
	descriptor, err := unix.MemfdCreate("tutti-file-pointer", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, ""
	}
	path := fmt.Sprintf("/proc/%d/fd/%d", os.Getpid(), descriptor)
	return os.NewFile(uintptr(descriptor), path), path
}
