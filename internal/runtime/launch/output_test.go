//go:build unix

package launch

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestALongLineIsNoPromptOnceOthersPrint(t *testing.T) {
	var pipe [2]int
	if err := unix.Pipe(pipe[:]); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	to, other, block := &sink{out: &out}, new(relay), strings.Repeat("x", 2*stdioBlock)
	to.write(other, []byte("first\n"))
	go func() {
		defer unix.Close(pipe[1])
		_, _ = unix.Write(pipe[1], []byte(block)) // a failure shows in the output
		time.Sleep(20 * time.Millisecond)
		to.write(other, []byte("second\n"))
		_, _ = unix.Write(pipe[1], []byte("end\n"))
	}()
	(&relay{from: newPipeReader(pipe[0]), to: to, lineTimeout: time.Millisecond}).run()
	if got := strings.Replace(out.String(), block, "…", 1); got != "first\nsecond\n…end\n" {
		t.Errorf("got %q", got)
	}
}
