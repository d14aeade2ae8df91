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
)

// input returns the standard input of a rank. owned is set if the launcher must close it
// once the rank has started.
func (st *starter) input(rank int, child *syscall.SysProcAttr) (fd uintptr, owned bool, err error) {
	switch st.job.Stdin {
	case rank:
		fd, err = passStdin(child)
		return fd, false, err
	case AllRanks:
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
	return st.null.Fd(), false, nil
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

// broadcast copies from to each of the pipes, and does not block. It reads as fast as the
// fastest rank does. Waiting for the slowest would deadlock a job whose ranks read in turn.
func broadcast(from io.Reader, pipes []*os.File, failed func(error)) {
	first := &chunk{next: nextChunk(from, make([]byte, 64<<10), failed)}
	for _, pipe := range pipes {
		go feed(pipe, first)
	}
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
