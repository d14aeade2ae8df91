package fault

import (
	"fmt"
	"runtime/debug"
	"strings"
)

// Guard runs a user's body for the given rank and then calls done, with an
// error if the body returned one, panicked or exited its goroutine.
func Guard(rank int, body func() error, done func(error)) {
	var err error
	returned := false
	defer func() {
		if !returned {
			err = Unwound(rank, recover())
		}
		done(err)
	}()
	if err = body(); err != nil {
		err = fmt.Errorf("rank %d: %w", rank, err)
	}
	returned = true
}

// Unwound explains why a rank's stack is unwinding. It must be called from a
// deferred function, with the result of recover.
func Unwound(rank int, recovered any) error {
	if recovered == nil {
		return New(ErrRankLost, ": rank %d called runtime.Goexit\n%s\n"+
			"A rank must return. In a test, use t.Error and return, not t.Fatal.", rank, userStack())
	}
	lost := New(ErrRankLost, ": rank %d panicked: %v\n%s", rank, recovered, userStack())
	if err, ok := recovered.(error); ok {
		lost.Causes = append(lost.Causes, err)
	}
	return lost
}

// userStack is the current stack without the frames of the runtime and of this
// module's core, a line a frame.
func userStack() string {
	lines := strings.Split(string(debug.Stack()), "\n")[1:]
	var frames []string
	for ; len(lines) >= 2; lines = lines[2:] {
		function, _, _ := strings.Cut(lines[0], "(0x")
		function, _, _ = strings.Cut(function, "({")
		if place, _, _ := strings.Cut(strings.TrimSpace(lines[1]), " +0x"); !internal(function, place) {
			frames = append(frames, fmt.Sprintf("  %s  %s", strings.TrimSuffix(function, "()"), place))
		}
	}
	return strings.Join(frames, "\n")
}

func internal(function, place string) bool {
	for _, prefix := range []string{"runtime.", "runtime/", "sync.", "created by "} {
		if strings.HasPrefix(function, prefix) {
			return true
		}
	}
	return function == "panic" || IsOurs(function, place)
}

// IsOurs reports whether a stack frame belongs to the library and not to the
// program that uses it.
func IsOurs(function, file string) bool {
	const module = "github.com/tutti-mpi/tutti/"
	name, inModule := strings.CutPrefix(function, module)
	if !inModule || strings.Contains(file, "_test.go") {
		return false
	}
	return strings.HasPrefix(name, "mpi.") ||
		strings.HasPrefix(name, "internal/") && !strings.HasPrefix(name, "internal/conformance")
}
