//go:build linux

package endtoend

import (
	"slices"
	"strings"
	"syscall"
	"testing"
)

// tidy has rank 0 work on after the job's failure, for longer than a rank gets that has no grace.
const tidy = "0:tidy=800ms"

// tidies checks that rank 0 has come to the end of that step.
func (j *job) tidies(status int) {
	j.t.Helper()
	if j.status() != status || !strings.HasSuffix(j.out.String(), "tidied\n") {
		j.fatal("want rank 0 to finish, and the failure's status")
	}
}

func TestMainLetsAManagerFinish(t *testing.T) {
	t.Run("with --grace", func(t *testing.T) {
		t.Parallel()
		j := tuttiRun.job(t, 3, "steps barrier 2:exit=3", tidy, "barrier")
		j.Args = slices.Insert(j.Args, 2, "--grace", "1h")
		j.tidies(3)
	})
	t.Run("on goroutines", func(t *testing.T) {
		t.Parallel()
		newJob(t, nil, []string{"TUTTI_RANKS=2", "TUTTI_GRACE=1h"}, plain.path(t, "testprog"), "steps", "1:fail=spoilt", tidy).tidies(1)
	})
	t.Run("when SIGTERM kills its workers", func(t *testing.T) {
		t.Parallel()
		j := tuttiRun.job(t, 3, "steps 0:catch-term barrier announce", tidy, "1:sleep=1h 2:sleep=1h")
		j.pause()
		j.must(j.Process.Signal(syscall.SIGTERM))
		j.tidies(143)
	})
}

func TestABadGraceIsRefused(t *testing.T) {
	t.Parallel()
	newJob(t, nil, []string{"TUTTI_GRACE=-1"}, plain.path(t, "testprog"), "steps").failsOnce(`TUTTI_GRACE is "-1", but must be seconds`)
}
