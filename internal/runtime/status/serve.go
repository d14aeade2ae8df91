// Package status lets a user ask a running job where its ranks stand. The job answers
// in words, so tutti status need not be of the same release.
//
// Each process of a job listens on an abstract Unix socket, which goes with the
// process. Its name ends in a random part, so nobody can take it first, and the asker
// finds it among the process's descriptors. Such a name has no permissions, so each end
// checks that the other is the same user. A connection is the question. The job greets
// at once, which shows that the process runs, then writes its answer and closes.
package status

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"time"

	"github.com/tutti-mpi/tutti/internal/transport/network"
)

const (
	// A socket's name is this prefix, then the job, the process and the random part, with dashes between.
	namePrefix = "@tutti-status-"
	greeting   = "tutti status\n"
	// acceptPause is the wait after a failed accept, as when no descriptor is free.
	acceptPause = 100 * time.Millisecond
)

// Serve answers questions until ctx ends. All processes that give the same answer must
// give the same job, a name of letters and digits. Serve does not block. Where it cannot
// listen it does nothing, since the job can run without.
func Serve(ctx context.Context, job string, answer func() string) {
	if !network.HasLocal {
		return
	}
	listener, err := net.Listen("unix", fmt.Sprintf("%s%s-%d-%s", namePrefix, job, os.Getpid(), rand.Text()))
	if err != nil {
		return
	}
	context.AfterFunc(ctx, func() { listener.Close() })
	go func() {
		for {
			switch conn, err := listener.Accept(); {
			case errors.Is(err, net.ErrClosed):
				return
			case err != nil:
				time.Sleep(acceptPause)
			case network.CheckUser(conn) != nil:
				conn.Close()
			default:
				go reply(ctx, conn, answer)
			}
		}
	}()
}

func reply(ctx context.Context, conn net.Conn, answer func() string) {
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	if _, err := io.WriteString(conn, greeting); err == nil {
		_, _ = io.WriteString(conn, answer()+"\n") // the asker may have given up
	}
}
