package shm

// This file makes the memory that processes share, and gives it to them.

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"net"
	"os"

	"golang.org/x/sys/unix"
)

// A Memory is that of a region for processes. It has no name, and goes when they have.
//
// It is a memfd, which only a process that is sent the file can map. But ulimit -f applies to
// a memfd too. Under too low a limit it is a segment of System V, which the same user can attach.
type Memory struct {
	file     *os.File // nil if it is a segment
	segment  int
	attached []byte // keeps a new segment in being
}

// Create makes the Memory for so many ranks.
func Create(ranks int) (*Memory, error) {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_FSIZE, &limit) == nil && limit.Cur < uint64(mappedSize(ranks)) {
		m, err := createSegment(mappedSize(ranks))
		if err != nil {
			return nil, fmt.Errorf("ulimit -f is too low for a file of shared memory, and there is no other: %w", err)
		}
		return m, nil
	}
	fd, err := unix.MemfdCreate("tutti", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("memfd_create", err)
	}
	m := &Memory{file: os.NewFile(uintptr(fd), "shared memory")}
	if err := m.file.Truncate(int64(mappedSize(ranks))); err != nil {
		return nil, errors.Join(err, m.Close())
	}
	return m, nil
}

// createSegment removes the segment at once. Linux lets others attach it while any process has it attached.
func createSegment(size int) (*Memory, error) {
	const noReserve = 0o10000
	id, err := unix.SysvShmGet(unix.IPC_PRIVATE, size, noReserve|0o600)
	if err != nil {
		return nil, os.NewSyscallError("shmget", err)
	}
	m := &Memory{segment: id}
	m.attached, err = unix.SysvShmAttach(id, 0, 0)
	_, removing := unix.SysvShmCtl(id, unix.IPC_RMID, nil)
	return m, errors.Join(os.NewSyscallError("shmat", err), os.NewSyscallError("shmctl", removing))
}

// Close leaves a Mapping as it is.
func (m *Memory) Close() error {
	if m.file != nil {
		return m.file.Close()
	} else if m.attached != nil {
		return unix.SysvShmDetach(m.attached)
	}
	return nil
}

// attach maps m, and returns how to undo that.
func (m *Memory) attach(size int) (memory []byte, detach func([]byte) error, err error) {
	if m.file != nil {
		memory, err = unix.Mmap(int(m.file.Fd()), 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
		return memory, unix.Munmap, err
	}
	if memory, err = unix.SysvShmAttach(m.segment, 0, 0); err == nil && len(memory) != size {
		err = errors.Join(errors.New("the ranks are in different IPC namespaces"), unix.SysvShmDetach(memory))
	}
	return memory, unix.SysvShmDetach, err
}

// Send gives m to another process: a zero byte, with the file or followed by the segment's id.
func (m *Memory) Send(conn *net.UnixConn) (err error) {
	if m.file != nil {
		_, _, err = conn.WriteMsgUnix([]byte{0}, unix.UnixRights(int(m.file.Fd())), nil)
	} else {
		_, err = conn.Write(binary.NativeEndian.AppendUint32([]byte{0}, uint32(m.segment)))
	}
	return err
}

// Receive is the other end of Send. If text comes in place of a Memory, that text says why there is none.
func Receive(conn *net.UnixConn) (*Memory, error) {
	text, control := make([]byte, 256), make([]byte, unix.CmsgSpace(4))
	length, n, flags, _, err := conn.ReadMsgUnix(text, control)
	if err != nil {
		return nil, err
	}
	if flags&unix.MSG_CTRUNC != 0 { // the kernel drops a descriptor that it cannot install
		return nil, fmt.Errorf("receiving the shared memory: %w", unix.EMFILE)
	}
	if messages, _ := unix.ParseSocketControlMessage(control[:n]); len(messages) == 1 {
		if fds, _ := unix.ParseUnixRights(&messages[0]); len(fds) == 1 {
			return &Memory{file: os.NewFile(uintptr(fds[0]), "shared memory")}, nil
		}
	}
	if length == 5 && text[0] == 0 {
		return &Memory{segment: int(binary.NativeEndian.Uint32(text[1:]))}, nil
	}
	return nil, fmt.Errorf("the shared memory did not arrive: %s", bytes.Trim(text[:length], "\x00"))
}
