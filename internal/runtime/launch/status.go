//go:build unix

package launch

import (
	"context"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

// askTimeout is the longest that asking the ranks may put off the end of a job.
const askTimeout = 5 * time.Second

// describeJoining is the launcher's own answer to tutti status. It is empty unless ranks
// wait for others to join, since until then they cannot answer themselves.
func (s *supervisor) describeJoining() string {
	missing := s.server.Missing()
	if len(missing) == 0 {
		return ""
	}
	return fmt.Sprintf("A job of %s, which has not begun:\nThe others wait for %s to call mpi.Main, mpi.Join or MPI_Init.",
		diagnose.Plural(s.job.Size(), "rank"), diagnose.RankList(missing))
}

// showStatus prints where the ranks stand, if they can say. It returns the signals that
// came meanwhile, and does so at once after a SIGINT.
func (s *supervisor) showStatus() (signals []unix.Signal) {
	ctx, cancel := context.WithTimeout(context.Background(), askTimeout)
	defer cancel()
	done := make(chan string, 1)
	go func() {
		answers, err := askOwnJobs(ctx)
		if err != nil && len(answers) == 0 {
			done <- "cannot say where the ranks stand: " + err.Error()
		} else if len(answers) > 0 {
			done <- "ending the job, whose ranks stand as follows\n" + strings.Join(answers, "\n")
		}
		close(done)
	}()
	for {
		select {
		case text, ok := <-done:
			if ok {
				s.notify(text)
			}
			return signals
		case sig := <-s.signals:
			if signals = append(signals, sig.(unix.Signal)); sig == unix.SIGINT {
				return signals
			}
		}
	}
}
