package rma

// This file gets the memory of windows from the kernel, and gives it back.
//
// The ranks of a host map one memfd. It has no name, so it goes with the last of them, however they end.

import (
	"errors"
	"fmt"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// An offer says where the user's other processes can open a file. The zero offer is none.
type offer struct {
	PID, Descriptor int
	Device, Inode   uint64
}

// offerFile makes an empty file in memory, which must stay open until all have accepted it.
func offerFile() (*os.File, offer) {
	descriptor, err := unix.MemfdCreate("tutti-window", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, offer{}
	}
	file := os.NewFile(uintptr(descriptor), "window")
	var stat unix.Stat_t
	if unix.Fstat(descriptor, &stat) != nil {
		return file, offer{}
	}
	return file, offer{os.Getpid(), descriptor, stat.Dev, stat.Ino}
}

// accept maps the file, and gives it its size.
func (o offer) accept(size int) ([]byte, error) {
	if o == (offer{}) {
		return nil, errors.New("the host's first rank could not make a file in memory")
	}
	// Beyond the limit the kernel would send SIGXFSZ.
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_FSIZE, &limit) == nil && limit.Cur < uint64(size) {
		return nil, unix.EFBIG
	}
	// In another PID namespace the path leads to another file, which must not even be opened.
	path := fmt.Sprintf("/proc/%d/fd/%d", o.PID, o.Descriptor)
	var stat unix.Stat_t
	if err := unix.Stat(path, &stat); err != nil {
		return nil, &os.PathError{Op: "stat", Path: path, Err: err}
	} else if stat.Dev != o.Device || stat.Ino != o.Inode {
		return nil, fmt.Errorf("%s is another file", path)
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if err := file.Truncate(int64(size)); err != nil {
		return nil, err
	}
	return mapMemory(int(file.Fd()), nil, size, unix.MAP_SHARED)
}

func mapPrivate(size int) ([]byte, error) {
	return mapMemory(-1, nil, size, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
}

func mapMemory(descriptor int, at *byte, size, flags int) ([]byte, error) {
	start, err := unix.MmapPtr(descriptor, 0, unsafe.Pointer(at), uintptr(size), unix.PROT_READ|unix.PROT_WRITE, flags)
	if err != nil {
		return nil, os.NewSyscallError("mmap", err)
	}
	return unsafe.Slice((*byte)(start), size), nil
}

// unmap does nothing for nil.
func unmap(mapping []byte) {
	if mapping != nil {
		_ = unix.MunmapPtr(unsafe.Pointer(&mapping[0]), uintptr(len(mapping))) // it fails only for what was never mapped
	}
}

// detach puts zero pages of this process in the place of a mapping, so that no slice of that faults.
func detach(mapping []byte) {
	_, _ = mapMemory(-1, &mapping[0], len(mapping), unix.MAP_PRIVATE|unix.MAP_ANONYMOUS|unix.MAP_FIXED|unix.MAP_NORESERVE)
}

// probe fails if the heap could not grow by so much, which would end the process.
func probe(size int) error {
	const least = 1 << 20
	if size < least {
		return nil
	}
	mapping, err := mapPrivate(size)
	unmap(mapping)
	return err
}

// populate gets the pages of some memory now, when a lack of them is an error and not a signal. Each
// rank does so for its own part, which so lies in its own node. Before Linux 5.14 the advice is unknown.
func populate(memory []byte) error {
	if err := advise(memory, unix.MADV_POPULATE_WRITE); err != nil && !errors.Is(err, unix.EINVAL) {
		return os.NewSyscallError("madvise", err)
	}
	return nil
}

// discard gives the pages of some memory back, for all that have mapped it. It reads as zeros afterwards.
func discard(memory []byte) {
	if advise(memory, unix.MADV_REMOVE) != nil { // which is only for memory that is shared
		_ = advise(memory, unix.MADV_DONTNEED)
	}
}

// advise covers the whole pages in some memory.
func advise(memory []byte, advice int) error {
	page := os.Getpagesize()
	skip := int(-uintptr(unsafe.Pointer(unsafe.SliceData(memory))) % uintptr(page))
	if len(memory)-skip < page {
		return nil
	}
	return unix.Madvise(memory[skip:][:(len(memory)-skip)/page*page], advice)
}
