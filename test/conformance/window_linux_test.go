package conformance

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/mpi"
)

func placements() []setting {
	return []setting{{name: "default"}, {name: "mapped", tuning: job.Tuning{Mapped: true}}, {name: "piped", tuning: job.Tuning{Piped: true}}}
}

// residentPages counts those of some memory that starts with a page.
func residentPages(memory []byte) (n int) {
	pages := make([]byte, len(memory)/os.Getpagesize())
	_, _, errno := unix.Syscall(unix.SYS_MINCORE, uintptr(unsafe.Pointer(&memory[0])), uintptr(len(memory)), uintptr(unsafe.Pointer(&pages[0])))
	equal(errno, 0)
	return len(slices.DeleteFunc(pages, func(state byte) bool { return state&1 == 0 }))
}

func TestAWindowsPagesGoWithTheLastFree(t *testing.T) {
	for _, s := range placements() {
		var kept [3][]byte
		s.passes(t, len(kept), func(c *mpi.Comm) {
			w := must1(mpi.NewWindow[byte](c, 1<<20))
			local := w.Local()
			kept[c.Rank()] = local
			copy(local, bytes.Repeat([]byte{7}, len(local)))
			if c.Rank() > 0 {
				w.Free()
			}
			must(c.Barrier())
			equal(bytes.Count(local, []byte{7}), len(local))
			must(c.Barrier())
			w.Free()
			for began := time.Now(); residentPages(local) > 0; time.Sleep(time.Millisecond) {
				equal(time.Since(began) < hangLimit, true)
			}
		})
		for _, local := range kept {
			clear(local) // which must not fault
		}
	}
}

func TestAWindowBeyondTheMachinesMemoryIsAnError(t *testing.T) {
	if strconv.IntSize < 64 {
		t.Skip("the machine may have all that a process can")
	}
	for _, s := range placements() {
		err := s.run(t.Context(), 2, func(c *mpi.Comm) error { return second(mpi.NewWindow[[1 << 15]byte](c, 1<<30)) })
		wantError(t, err, mpi.ErrArgument, "NewWindow", "needs 67108864 MiB on the host of rank 0", "MiB free")
	}
}
