//go:build unix && !linux

package launch

import (
	"io"
	"os"
	"sync"
	"syscall"

	"golang.org/x/term"
)

// inProcessGroup puts a child in the job's group, which the watchdog kills if the
// launcher dies.
func inProcessGroup(group int) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pgid: group}
}

// passStdin gives a child standard input itself, unless that is a terminal: only
// the launcher's group may read one, so the launcher copies it into a pipe.
func passStdin(*syscall.SysProcAttr) (uintptr, error) {
	if !term.IsTerminal(syscall.Stdin) {
		return uintptr(syscall.Stdin), nil
	}
	return terminalPipe()
}

// terminalPipe is made once, so that the copy for one attempt takes no input from the next.
var terminalPipe = sync.OnceValues(func() (uintptr, error) {
	var pipe [2]int
	if err := syscall.Pipe(pipe[:]); err != nil {
		return 0, err
	}
	syscall.CloseOnExec(pipe[0])
	syscall.CloseOnExec(pipe[1])
	go func() {
		w := os.NewFile(uintptr(pipe[1]), "stdin")
		_, _ = io.Copy(w, os.Stdin) // either way, the input has ended
		w.Close()
	}()
	return uintptr(pipe[0]), nil
})

// leaveTerminal does nothing, since here the launcher stays in the foreground.
func leaveTerminal() {}
