package fault

import (
	"fmt"
	"runtime"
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

// Unwound is the error of a rank that has panicked or called runtime.Goexit. It
// must be called from a deferred function, with the result of recover.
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

// userStack lists the innermost frames of the current stack, one on each line.
// It leaves out those of Go's runtime and of the library.
func userStack() string {
	var pcs [64]uintptr
	frames := runtime.CallersFrames(pcs[:runtime.Callers(0, pcs[:])])
	var lines []string
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); !internal(frame) {
			lines = append(lines, fmt.Sprintf("  %s  %s:%d", frame.Function, frame.File, frame.Line))
		}
	}
	return strings.Join(lines, "\n")
}

func internal(frame runtime.Frame) bool {
	for _, prefix := range []string{"runtime.", "runtime/", "internal/", "sync."} {
		if strings.HasPrefix(frame.Function, prefix) {
			return true
		}
	}
	return IsOurs(frame.Function, frame.File)
}

// IsOurs reports whether a stack frame belongs to the library and not to the
// program that uses it.
func IsOurs(function, file string) bool {
	const module = "github.com/tutti-mpi/tutti/"
	name, inModule := strings.CutPrefix(function, module)
	if !inModule || strings.Contains(file, "_test.go") {
		return false
	}
	return strings.HasPrefix(name, "mpi.") || strings.HasPrefix(name, "checkpoint.") || strings.HasPrefix(name, "internal/")
}
