package fault

import (
	"errors"
	"io"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// guarded runs body as rank 3, on a goroutine of its own.
func guarded(body func() error) error {
	result := make(chan error)
	go Guard(3, body, func(err error) { result <- err })
	return <-result
}

func TestGuardPassesAResultOn(t *testing.T) {
	if err := guarded(func() error { return nil }); err != nil {
		t.Errorf("got %v from a body that succeeded", err)
	}
	err := guarded(func() error { return io.EOF })
	if !errors.Is(err, io.EOF) || errors.Is(err, ErrRankLost) || err.Error() != "rank 3: EOF" {
		t.Errorf("got %q", err)
	}
}

func TestGuardExplainsALostRank(t *testing.T) {
	for want, body := range map[string]func() error{
		"rank 3 panicked: boom\n":                  func() error { panic("boom") },
		"rank 3 panicked: panic called with nil":   func() error { panic(nil) },
		"rank 3 panicked: runtime error: index ou": func() error { return []error{}[runtime.NumCPU()] },
		"rank 3 called runtime.Goexit\n":           func() error { runtime.Goexit(); return nil },
	} {
		err := guarded(body)
		if !errors.Is(err, ErrRankLost) || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "guard_test.go:") {
			t.Errorf("got %q, want ErrRankLost with %q and its line", err, want)
		}
	}
	if err := guarded(func() error { panic(io.EOF) }); !errors.Is(err, io.EOF) || !errors.Is(err, ErrRankLost) {
		t.Errorf("%q hides the error that it panicked with", err)
	}
}

type solver struct{}

func (s *solver) descend(depth int, reason string) error {
	if depth == 0 {
		give(reason)
	}
	return s.descend(depth-1, reason)
}

func give(reason string) { panic(reason) }

func TestAStackShowsOnlyTheUsersFrames(t *testing.T) {
	frame := regexp.MustCompile(`^  \S+/fault\.(give|\(\*solver\)\.descend|Test\w+\.func1)  .+/guard_test\.go:\d+$`)
	for _, depth := range []int{0, 5, 1000} {
		err := guarded(func() error { return new(solver).descend(depth, "boom") })
		frames := strings.Split(err.Error(), "\n")[1:]
		if len(frames) < min(depth+3, 50) || len(frames) > 100 || !strings.Contains(frames[0], "give") {
			t.Errorf("at depth %d, got %v", depth, err)
		}
		for _, line := range frames {
			if !frame.MatchString(line) {
				t.Fatalf("at depth %d, a frame is %q", depth, line)
			}
		}
	}
}

func TestIsOurs(t *testing.T) {
	const module = "github.com/tutti-mpi/tutti/"
	for _, c := range []struct {
		function, file string
		want           bool
	}{
		{module + "mpi.Send[...]", "send.go", true},
		{module + "internal/core/engine.(*Engine).Wait", "wait.go", true},
		{module + "mpi.TestSend", "send_test.go", false},
		{module + "test/conformance.Run", "run.go", false},
		{module + "examples/lbm.step", "step.go", false},
		{"example.org/mpi.Send", "send.go", false},
		{"main.main", "main.go", false},
	} {
		if got := IsOurs(c.function, c.file); got != c.want {
			t.Errorf("IsOurs(%q, %q) = %t", c.function, c.file, got)
		}
	}
}
