package shm

import (
	"bytes"
	"errors"
	"os"
	"runtime"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

func TestAReadCountsOnlyWithTheOwnersToken(t *testing.T) {
	page, token := os.Getpagesize(), NewToken()
	defer runtime.KeepAlive(token)
	owner := token.Owner()
	if err := owner.Read(nil, 0); errors.Is(err, unix.EPERM) || errors.Is(err, unix.ENOSYS) {
		t.Skip(err)
	}
	memory, err := unix.Mmap(-1, 0, 2*page, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = unix.Munmap(memory) }()
	copy(memory, bytes.Repeat([]byte("odd"), page))
	if err := unix.Mprotect(memory[page:], unix.PROT_NONE); err != nil {
		t.Fatal(err)
	}
	address, dst := uint64(layout.Slice(memory).Extent().Lo), make([]byte, page)

	if err := owner.Read(dst, address); err != nil || !bytes.Equal(dst, memory[:page]) {
		t.Errorf("a read gives %v, or other bytes", err)
	}
	for _, beyond := range []int{1, page} {
		if err := owner.Read(dst, address+uint64(beyond)); err == nil || errors.Is(err, transport.ErrForbidden) {
			t.Errorf("a read of %d bytes that are not there gives %v", beyond, err)
		}
	}
	// A process in another PID namespace may have this one's id, and another token at the same address.
	namesake := Owner{owner.PID, owner.TokenAddress, owner.Token + 2}
	if err := namesake.Read(dst, address); !errors.Is(err, transport.ErrForbidden) {
		t.Errorf("a read from the wrong process gives %v", err)
	}
	if token.Revoke(); !errors.Is(owner.Read(dst, address), transport.ErrForbidden) {
		t.Error("a read succeeds after its owner has left the job")
	}
}
