//go:build linux

package endtoend

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

var kills = flag.Int("kills", 6, "how many jobs to kill at random moments, in each test")

// deep is a number of ranks at which rank 1 has children in the control tree.
const deep = 36

// onOneMachine is tutti run with each transport.
func onOneMachine() []launcher { return launchers()[:2] }

// endsWith checks a job's status and standard error, and that it leaves no process.
func (j *job) endsWith(status int, stderr string) {
	j.t.Helper()
	if got := j.status(); got != status || j.err.String() != stderr {
		j.fatal(fmt.Sprintf("status %d, want %d with %q", got, status, stderr))
	}
	j.await("no process is left", func() bool { return len(j.processes()) == 0 })
}

func killedBy9(rank int) string {
	return fmt.Sprintf("tutti: rank %d was killed by signal 9 (SIGKILL)\n", rank)
}

func TestRankThatExitsIsNamedOnce(t *testing.T) {
	each(t, onOneMachine(), func(t *testing.T, l launcher) {
		for _, test := range []struct{ ranks, rank, status int }{{4, 0, 0}, {4, 0, 3}, {4, 2, 0}, {deep, 1, 3}} {
			advice := map[int]string{0: "; a program in C or Fortran must first match MPI_Init with MPI_Finalize, and each MPI_Session_init with MPI_Session_finalize, and a rank in Go must return, not call os.Exit"}[test.status]
			l.job(t, test.ranks, fmt.Sprintf("steps barrier %d:exit=%d churn", test.rank, test.status)).endsWith(max(test.status, 1),
				fmt.Sprintf("tutti: rank %d exited with status %d before it had finished its part in the job%s\n", test.rank, test.status, advice))
		}
	})
}

func TestEverySurvivorLearnsWhoIsLost(t *testing.T) {
	t.Parallel()
	for _, victim := range []int{0, 1, deep - 1} {
		j := tuttiRun.job(t, deep, fmt.Sprintf("join pause %d:sleep=1h barrier", victim))
		// The shell hides the death from the launcher, which would end the others.
		j.Args = slices.Insert(j.Args, 4, "sh", "-c", `"$0" "$@" || exec sleep 600`)
		j.pause()()
		j.must(syscall.Kill(j.rank(victim), syscall.SIGKILL))
		j.await("all have ended", func() bool { return strings.Count(j.out.String(), "\n") == deep })
		want := fmt.Sprintf("[mpi: rank lost] mpi: rank lost: the process of rank %d ended before the job did\n", victim)
		if j.out.String() != paused+strings.Repeat(want, deep-1) {
			j.fatal("want from each other rank: " + want)
		}
		j.destroy()
		j.status()
	}
}

// killAtRandom calls kill on jobs at random moments, for half of them during start-up.
// It logs the longest time that a job took to end.
func killAtRandom(t *testing.T, kill func(j *job, victim int, pause func())) {
	each(t, onOneMachine(), func(t *testing.T, l launcher) {
		rng, temp := rand.New(rand.NewPCG(1, 2)), t.TempDir()
		var longest time.Duration
		for i := range *kills {
			ranks, span := 4, []time.Duration{8 * time.Millisecond, 100 * time.Millisecond}[i%2]
			if i%5 == 4 {
				ranks, span = deep, 5*span
			}
			var start time.Time
			kill(l.with("TMPDIR="+temp).job(t, ranks, "steps churn").start(), rng.IntN(4), func() {
				time.Sleep(time.Duration(rng.Int64N(int64(span))))
				start = time.Now()
			})
			longest = max(longest, time.Since(start))
		}
		if files, err := os.ReadDir(temp); err != nil || len(files) > 0 {
			t.Errorf("left behind: %v (%v)", files, err)
		}
		t.Logf("the slowest of %d jobs was gone after %v", *kills, longest)
	})
}

func TestKillRankAtRandom(t *testing.T) {
	killAtRandom(t, func(j *job, victim int, pause func()) {
		pid := j.rank(victim)
		pause()
		j.must(syscall.Kill(pid, syscall.SIGKILL))
		j.endsWith(137, killedBy9(victim))
	})
}

func TestKillLauncherAtRandom(t *testing.T) {
	killAtRandom(t, func(j *job, _ int, pause func()) {
		pause()
		j.must(j.Process.Kill())
		j.endsWith(-1, "")
	})
}

func TestInterrupt(t *testing.T) {
	t.Parallel()
	for steps, want := range map[string]string{"pause": paused, "catch pause": paused + strings.Repeat("interrupt\n", 3)} {
		j := tuttiRun.job(t, 3, "steps", steps)
		j.pause()
		j.must(j.Process.Signal(syscall.SIGINT))
		if j.status() != 130 || j.out.String() != want || !regexp.MustCompile(interrupted(`A job of 3 ranks:\n(  rank.*\n)+(tutti: the grace is over; .*\n)?`, syscall.SIGINT)).MatchString(j.err.String()) {
			j.fatal("want status 130, the ranks' places, the cause, and the output " + want)
		}
		j.await("no process is left", func() bool { return len(j.processes()) == 0 })
	}
}
