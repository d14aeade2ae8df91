//go:build unix

package launch

import (
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// A standardInput is how the launcher's own reaches the ranks. Each attempt reads it from
// the same place, unless one rank reads a terminal.
type standardInput struct {
	// first starts the stream if ranks get copies. It is nil if one rank reads the input itself.
	first *chunk
	keep  bool  // for another attempt
	start int64 // the offset in a file that a rank reads itself, or -1
}

func newStandardInput(job Job, failed func(error)) standardInput {
	in := standardInput{keep: job.Restarts > 0, start: -1}
	if job.Stdin == NoRank {
		return in
	}
	offset, err := unix.Seek(unix.Stdin, 0, io.SeekCurrent)
	switch {
	case job.Stdin == AllRanks, in.keep && err != nil && !term.IsTerminal(unix.Stdin):
		in.first = &chunk{next: nextChunk(os.Stdin, make([]byte, 64<<10), failed)}
	case err == nil:
		in.start = offset
	}
	return in
}

// copyTo copies the input to each of the pipes, and does not block. It reads as fast as the
// fastest rank does. Waiting for the slowest would deadlock a job whose ranks read in turn.
func (in *standardInput) copyTo(pipes []*os.File) {
	if len(pipes) > 0 {
		leaveTerminal()
	}
	for _, pipe := range pipes {
		go feed(pipe, in.first)
	}
	if !in.keep {
		in.first = nil
	}
}

// rewind undoes what the last attempt has read of a file.
func (in *standardInput) rewind() (err error) {
	if in.start >= 0 {
		_, err = unix.Seek(unix.Stdin, in.start, io.SeekStart)
	}
	return err
}

// input returns the standard input of a rank. owned is set if the launcher must close it
// once the rank has started.
func (st *starter) input(rank int, child *syscall.SysProcAttr) (fd uintptr, owned bool, err error) {
	switch {
	case st.job.Stdin != rank && st.job.Stdin != AllRanks:
		return st.null.Fd(), false, nil
	case st.stdin.first == nil:
		fd, err = passStdin(child)
		return fd, false, err
	}
	var pipe [2]int
	if err := unix.Pipe(pipe[:]); err != nil {
		return 0, false, err
	}
	unix.CloseOnExec(pipe[0])
	unix.CloseOnExec(pipe[1])
	_ = unix.SetNonblock(pipe[1], true) // fails only for a bad descriptor
	st.inputs = append(st.inputs, os.NewFile(uintptr(pipe[1]), "stdin"))
	return uintptr(pipe[0]), true, nil
}

// A chunk is a piece of a stream, in a list that is read on demand. The garbage collector
// frees those that every reader has passed.
type chunk struct {
	data []byte
	next func() *chunk // nil at the stream's end
}

// nextChunk returns a function that reads the next chunk when it is first called.
func nextChunk(from io.Reader, buffer []byte, failed func(error)) func() *chunk {
	return sync.OnceValue(func() *chunk {
		n, err := from.Read(buffer)
		c := &chunk{data: slices.Clone(buffer[:n])}
		if err == nil {
			c.next = nextChunk(from, buffer, failed)
		} else if !errors.Is(err, io.EOF) {
			failed(err)
		}
		return c
	})
}

// feed returns at the stream's end, or when the rank has closed its end of the pipe.
func feed(pipe *os.File, c *chunk) {
	defer pipe.Close()
	for c.next != nil {
		c = c.next()
		if _, err := pipe.Write(c.data); err != nil {
			return
		}
	}
}
