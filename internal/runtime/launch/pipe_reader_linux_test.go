package launch

import (
	"io"
	"testing"

	"golang.org/x/sys/unix"
)

// A rank may enlarge its pipe, and exit with more in it than maxBuffered. Few users
// may do that, so the test counts the first bytes as read already.
func TestDrainStopsEarlyOnlyForALiveWriter(t *testing.T) {
	const size = 4096
	for _, writerLives := range []bool{false, true} {
		var pipe [2]int
		if err := unix.Pipe(pipe[:]); err != nil {
			t.Fatal(err)
		}
		if _, err := unix.Write(pipe[1], make([]byte, size)); err != nil {
			t.Fatal(err)
		}
		if writerLives {
			defer unix.Close(pipe[1])
		} else {
			unix.Close(pipe[1])
		}
		r := newPipeReader(pipe[0])
		defer r.Close()
		r.drain()
		r.drained = maxBuffered
		if got, err := io.ReadAll(r); err != nil || (len(got) < size) != writerLives {
			t.Errorf("with a live writer (%t), read %d of %d bytes: %v", writerLives, len(got), size, err)
		}
	}
}
