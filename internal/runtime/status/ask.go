package status

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"os"
	"strings"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

const (
	// greetingTimeout is how long a process may be silent before another of its job is asked.
	greetingTimeout = 3 * time.Second
	// maxAnswer has room for a line from each of a million ranks.
	maxAnswer = 256 << 20
)

// A Process is one that may belong to a job.
type Process struct {
	Dir     string // in /proc
	PID     int    // as the process itself knows it
	Stopped bool
}

// Ask returns the answer of each job that one of the processes belongs to, as text that
// is safe to print. It asks the first process of a job that will answer. The error is
// that of the first job that gave no answer.
func Ask(ctx context.Context, processes []Process) (answers []string, err error) {
	jobs, err := socketsByJob(processes)
	for _, sockets := range jobs {
		answer, failure := askAny(ctx, sockets)
		if err = cmp.Or(err, failure); answer != "" {
			answers = append(answers, answer)
		}
	}
	return answers, err
}

// askAny gives neither an answer nor an error if no socket leads to a job of this user.
func askAny(ctx context.Context, sockets []socket) (answer string, err error) {
	for _, s := range sockets {
		if s.stopped {
			err = cmp.Or(err, errors.New("the process is stopped, as by a debugger or Ctrl-Z; resume it, or ask another rank"))
		} else if conn := dial(s.name); conn != nil {
			if answer, err = readAnswer(ctx, conn); err == nil {
				break
			}
		}
	}
	return answer, err
}

// dial gives nil unless a process of this user listens at name.
func dial(name string) net.Conn {
	conn, err := net.Dial("unix", name)
	if err != nil {
		return nil
	}
	if network.CheckUser(conn) != nil {
		conn.Close()
		return nil
	}
	return conn
}

func readAnswer(ctx context.Context, conn net.Conn) (string, error) {
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	var text []byte
	_ = conn.SetDeadline(time.Now().Add(greetingTimeout)) // it fails only if the read will
	_, err := io.ReadFull(conn, make([]byte, len(greeting)))
	if err == nil {
		_ = conn.SetDeadline(time.Time{})
		text, err = io.ReadAll(io.LimitReader(conn, maxAnswer))
	}
	answer, whole := strings.CutSuffix(string(text), "\n")
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded), errors.Is(err, net.ErrClosed):
		return "", errors.New("the job does not answer: it is hung, or very busy")
	case err != nil, !whole:
		return "", errors.New("the job ended before it had answered")
	}
	return diagnose.PrintableLines(answer), nil
}
