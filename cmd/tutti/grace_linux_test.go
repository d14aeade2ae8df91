package main

import (
	"strings"
	"syscall"
	"testing"
)

const (
	terminated = "tutti: the job was ended by signal 15 (SIGTERM)\n"
	exited     = "tutti: rank 1 exited with status 3\n"
)

func graceOver(ranks string) string {
	return "tutti: the grace is over; killing " + ranks + ", whose work may be incomplete (see --grace)\n"
}

func TestRanksThatHandleSIGTERMFinishByDefault(t *testing.T) {
	const outlastsInterrupt = "sleep=2300"
	t.Run("after SIGTERM", func(t *testing.T) {
		t.Parallel()
		j := newJob(t, "-n", "2", "testprog", "0:catch", "say=ready", "1:hang", "caught", outlastsInterrupt, "say=saved").start()
		j.expect("ready\nready\n")
		j.signal(syscall.SIGTERM)
		j.expect("terminated\nsaved\n")
		j.endsAfterWaiting(143, terminated)
	})
	t.Run("after a failure", func(t *testing.T) {
		t.Parallel()
		j := newJob(t, "-n", "3", "testprog", "0:catch", "init", "barrier", "finalize-failed", "1:exit=3", "2:hang", "caught", outlastsGrace, "say=saved").start()
		j.expect("terminated\nsaved\n")
		j.endsAfterWaiting(3, exited)
	})
	t.Run("behind a script", func(t *testing.T) {
		t.Parallel()
		j := newJob(t, "-n", "2", "sh", "-c", "testprog 0:catch init barrier finalize-failed 1:exit=3 caught "+outlastsGrace+" say=saved; exit $?")
		j.Stderr = nil // it names the child by its process id
		j.start().expect("terminated\nsaved\n")
		j.ends(3, "")
	})
}

func TestAChosenGraceIsForAllRanks(t *testing.T) {
	steps := []string{"-n", "2", "testprog", "1:exit=3", outlastsGrace, "say=saved"}
	byFlag, byVariable := newJob(t, append([]string{"--grace", "1h"}, steps...)...), newJob(t, steps...)
	byVariable.Env = append(byVariable.Env, "TUTTI_GRACE=1h")
	t.Parallel()
	for _, j := range []*liveJob{byFlag.start(), byVariable.start()} {
		j.expect("saved\n")
		j.endsAfterWaiting(3, exited)
	}
}

func TestRanksAreKilledWhenTheGraceIsOver(t *testing.T) {
	t.Run("after SIGTERM", func(t *testing.T) {
		t.Parallel()
		j := newJob(t, "--grace", "0", "-n", "2", "testprog", "catch", "say=ready", "hang").start()
		j.expect("ready\nready\n")
		j.signal(syscall.SIGTERM)
		j.ends(143, graceOver("ranks 0-1")+terminated)
	})
	t.Run("after a failure", func(t *testing.T) {
		t.Parallel()
		newJob(t, "--grace", "0", "-n", "2", "testprog", "1:exit=3", "hang").start().ends(3, graceOver("rank 0")+exited)
	})
}

func TestASecondInterruptEndsTheGrace(t *testing.T) {
	t.Parallel()
	j := newJob(t, "--grace", "1h", "-n", "2", "testprog", "catch", "say=ready", "caught", "hang").start()
	j.expect("ready\nready\n")
	j.signal(syscall.SIGINT)
	j.expect(strings.Repeat("interrupt\n", 2))
	j.signal(syscall.SIGINT)
	j.endsAfterWaiting(130, interrupted)
}

func TestNoGraceIsSpentOnAJobThatCannotBegin(t *testing.T) {
	t.Run("in a barrier", func(t *testing.T) {
		t.Parallel()
		newJob(t, "--grace", "1h", "-n", "3", "testprog", "1:exit=3", "2:"+outlastsGrace, "init", "barrier").start().endsAfterWaiting(3, exited)
	})
	t.Run("connecting", func(t *testing.T) {
		t.Parallel()
		j := newJob(t, "--grace", "1h", "-n", "3", "testprog", "init", "connecting=yes", "0:connecting=no", "barrier",
			"1:finalize-failed", "1:exit=3", "2:hang", outlastsGrace, "say=saved").start()
		j.expect("saved\n") // from the rank that had begun
		j.endsAfterWaiting(3, exited)
	})
}

func TestASuspendedRankActsOnSIGTERM(t *testing.T) {
	t.Parallel()
	j := newJob(t, "--grace", "1h", "-n", "1", "testprog", "catch", "pid", "caught").start()
	j.must(syscall.Kill(j.readPid(), syscall.SIGSTOP))
	j.signal(syscall.SIGTERM)
	j.expect("terminated\n")
	j.endsAfterWaiting(143, terminated)
}
