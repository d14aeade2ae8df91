package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"
)

var kills = flag.Int("kills", 4, "how many jobs to kill at random moments, in each test")

// busyJob has four ranks that never finish. The victim prints its process id.
func busyJob(t *testing.T, victim int) *liveJob {
	steps := slices.Concat([]string{fmt.Sprint(victim, ":pid"), "init", "put"}, slices.Repeat([]string{"barrier"}, 500), []string{"hang"})
	return newJob(t, append([]string{"-n", "4", "testprog"}, steps...)...).start()
}

// killAtRandom runs jobs and calls kill on each, which must send SIGKILL after the given
// pause and check how the job ends. It logs the longest time that a job took to end.
func killAtRandom(t *testing.T, kill func(j *liveJob, victim int, pause func())) {
	random := rand.New(rand.NewPCG(1, 2))
	var longest time.Duration
	for range *kills {
		var start time.Time
		victim := random.IntN(4)
		kill(busyJob(t, victim), victim, func() {
			time.Sleep(time.Duration(random.Int64N(int64(40 * time.Millisecond))))
			start = time.Now()
		})
		longest = max(longest, time.Since(start))
	}
	t.Logf("the slowest of %d jobs was gone after %v", *kills, longest)
}

func TestKillRankAtRandom(t *testing.T) {
	t.Parallel()
	killAtRandom(t, func(j *liveJob, victim int, pause func()) {
		pid := j.readPid()
		pause()
		j.must(syscall.Kill(pid, syscall.SIGKILL))
		j.ends(137, fmt.Sprintf("tutti: rank %d was killed by signal 9 (SIGKILL)\n", victim))
	})
}

func TestKillLauncherAtRandom(t *testing.T) {
	t.Parallel()
	killAtRandom(t, func(j *liveJob, _ int, pause func()) {
		pause()
		j.signal(syscall.SIGKILL)
		j.ends(killed, "")
	})
}
