package status

import (
	"context"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var self = []Process{{Dir: "/proc/self", PID: os.Getpid()}}

// serve is Serve until the test ends, by when the socket has gone.
func serve(t *testing.T, job string, answer func() string) {
	Serve(t.Context(), job, answer)
	t.Cleanup(func() {
		for jobs, _ := socketsByJob(self); len(jobs) > 0; jobs, _ = socketsByJob(self) {
			continue
		}
	})
}

func says(text string) func() string { return func() string { return text } }

func TestEachJobAnswersOnceAndInPlainText(t *testing.T) {
	serve(t, "A", says("first\n\x1b[2J\r"))
	serve(t, "A", says("first\n\x1b[2J\r"))
	serve(t, "B", says("second"))
	serve(t, "C", says(""))
	answers, err := Ask(t.Context(), self)
	slices.Sort(answers)
	if want := []string{"first\n" + `\x1b[2J\r`, "second"}; err != nil || !slices.Equal(answers, want) {
		t.Errorf("got %q (%v), want %q", answers, err, want)
	}
}

func TestAHungJobDoesNotHangTheAsker(t *testing.T) {
	ctx, giveUp := context.WithCancel(t.Context())
	serve(t, "A", func() string {
		giveUp()
		<-t.Context().Done()
		return "late"
	})
	if answers, err := Ask(ctx, self); answers != nil || err == nil || !strings.Contains(err.Error(), "does not answer") {
		t.Errorf("got %q (%v)", answers, err)
	}
}

func TestASocketsNameCannotAddAJob(t *testing.T) {
	serve(t, "A", says("true"))
	pid := strconv.Itoa(os.Getpid())
	// Each name puts a row in the table that ties one of this process's sockets to a job that is not there.
	for _, inode := range socketInodes("/proc/self") {
		listener, err := net.Listen("unix", "@\n "+inode+" "+namePrefix+"B-"+pid+"-X")
		if err != nil {
			t.Fatal(err)
		}
		defer listener.Close()
	}
	if jobs, _ := socketsByJob(self); len(jobs) != 2 {
		t.Fatalf("the table has the jobs %v, want a false one too", jobs)
	}
	if answers, err := Ask(t.Context(), self); err != nil || !slices.Equal(answers, []string{"true"}) {
		t.Errorf("got %q (%v)", answers, err)
	}
}
