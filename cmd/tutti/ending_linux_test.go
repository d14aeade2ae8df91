package main

import (
	"bufio"
	"fmt"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// outlastsGrace is a step that takes longer than a failed job's ranks get, if they do not handle SIGTERM.
const outlastsGrace = "sleep=900"

func TestChildrenFinishAfterASuccess(t *testing.T) {
	const child = "testprog " + outlastsGrace + " say=whole"
	for name, script := range map[string]string{
		"in the job's group": child + " &",
		"in a session":       "setsid " + child + " &",
		"of a child":         "(sleep 0.3; " + child + " &) &",
		"behind a pipe":      "echo whole > >(sleep 0.9; cat)",
		"after abort=0":      child + " & testprog init abort=0",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			j := newJob(t, "-n", "1", "bash", "-c", script).start()
			j.expect("whole\n")
			j.endsAfterWaiting(0, "")
		})
	}
}

func TestRanksThatLeftFinish(t *testing.T) {
	const died = "tutti: rank 1 was killed by signal 9 (SIGKILL)\n"
	for name, test := range map[string]struct {
		script string
		status int
		stderr string
	}{
		"exit":     {"exec testprog init barrier finalize 1:exit=3 " + outlastsGrace + " say=whole", 3, exited},
		"signal":   {"exec testprog init barrier finalize 1:die " + outlastsGrace + " say=whole", 137, died},
		"leaving":  {"exec testprog init barrier 0:" + outlastsGrace + " finalize 1:exit=3 say=whole", 3, exited},
		"children": {"testprog 1:" + outlastsGrace + " 1:say=whole & exec testprog init barrier finalize 1:exit=3", 3, exited},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			j := newJob(t, "-n", "2", "sh", "-c", test.script).start()
			j.expect("whole\n")
			j.endsAfterWaiting(test.status, test.stderr)
		})
	}
}

func TestLostOutputSparesRanksThatLeft(t *testing.T) {
	t.Parallel()
	j := newJob(t, "-n", "1", "sh", "-c", "testprog init finalize say=lost "+outlastsGrace+"; echo whole >&2")
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	j.must(err)
	defer full.Close()
	j.Stdout = full
	j.must(j.Start())
	j.ends(1, "whole\ntutti: cannot pass on the ranks' output: write /dev/stdout: no space left on device\n")
}

// stubbornChild starts a job whose one rank leaves a child in a session of its own. The child
// prints a termination signal and keeps running. stubbornChild returns when the rank has exited.
func stubbornChild(t *testing.T, flags ...string) (j *liveJob, ending string) {
	const script = `echo $$; setsid testprog catch pid caught hang & read -r go`
	j = newJob(t, append(flags, "-n", "1", "sh", "-c", script)...)
	stdin, err := j.StdinPipe()
	j.must(err)
	j.start()
	rank, child := j.readPid(), j.readPid()
	fmt.Fprintln(stdin)
	j.eventually("the rank is gone", func() bool { return syscall.Kill(rank, 0) != nil })
	return j, fmt.Sprintf("tutti: ending the ranks' children: \"testprog\" (pid %d)\n", child)
}

func TestChildrenThatAreEndedAreNamed(t *testing.T) {
	t.Run("child-timeout", func(t *testing.T) {
		t.Parallel()
		j, ending := stubbornChild(t, "--child-timeout", "0.2")
		j.expect("terminated\n")
		j.ends(124, ending+"tutti: the ranks' children outlasted them by 200ms, so their work may be incomplete; --child-timeout sets that time\n")
	})
	t.Run("timeout", func(t *testing.T) {
		t.Parallel()
		j, ending := stubbornChild(t, "--child-timeout", "0", "--timeout", "4", "--grace", "0.5")
		j.expect("terminated\n")
		j.endsAfterWaiting(124, ending+"tutti: the job ran past its timeout of 4s\n")
	})
	t.Run("interrupt", func(t *testing.T) {
		t.Parallel()
		j, ending := stubbornChild(t)
		j.signal(syscall.SIGINT)
		j.expect("interrupt\n")
		j.endsAfterWaiting(130, ending+interrupted)
	})
	t.Run("descendants", func(t *testing.T) {
		t.Parallel()
		j := newJob(t, "--child-timeout", "0.2", "-n", "1", "sh", "-c", `{ setsid sh -c 'echo $$; testprog pid hang; true' & } | head -n 2`).start()
		shell, child := j.readPid(), j.readPid()
		j.ends(124, fmt.Sprintf("tutti: ending the ranks' children: \"sh\" (pid %d), \"testprog\" (pid %d)\n", shell, child)+
			"tutti: the ranks' children outlasted them by 200ms, so their work may be incomplete; --child-timeout sets that time\n")
	})
}

func TestALongWaitIsExplained(t *testing.T) {
	for script, want := range map[string]string{
		"testprog hang &": `tutti: the ranks have exited; waiting for their children (see --child-timeout): "testprog" (pid `,
		"testprog init barrier finalize 1:exit=3 hang": "tutti: the job will fail, but its remaining ranks have left it; waiting for them to finish\n",
	} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			j := newJob(t, "-n", "2", "sh", "-c", script)
			j.Stderr = nil
			stderr, err := j.StderrPipe()
			j.must(err)
			j.start()
			defer j.killIfHung().Stop()
			if line, _ := bufio.NewReader(stderr).ReadString('\n'); !strings.HasPrefix(line, want) {
				t.Errorf("got %q, want %q", line, want)
			}
			j.signal(syscall.SIGTERM)
			j.ends(143, "")
		})
	}
}

func TestAFailedJobWaitsForNothing(t *testing.T) {
	for _, steps := range []string{"1:exit=3", "init barrier finalize-failed 1:exit=3"} {
		t.Run(steps, func(t *testing.T) {
			t.Parallel()
			// Each child holds the rank's pipes and socket, and one leaves its session.
			script := "testprog hang & setsid sh -c 'testprog hang & testprog hang' & exec testprog " + steps + " hang"
			names := regexp.MustCompile(`("\w+" \(pid [\d ]+\), )*"testprog" \(pid .*`)
			newJob(t, "-n", "2", "sh", "-c", script).start().endsBarring(names, 3,
				"tutti: the job has failed; killing the ranks' children, whose work may be incomplete: \ntutti: rank 1 exited with status 3\n")
		})
	}
}

func TestATimeoutHidesNoEarlierFailure(t *testing.T) {
	t.Parallel()
	newJob(t, "--timeout", "5", "-n", "2", "testprog", "init", "barrier", "finalize", "1:exit=3", "hang").start().
		endsAfterWaiting(124, "tutti: rank 1 exited with status 3\ntutti: the job ran past its timeout of 5s\n")
}

func TestTheTimeoutOfMPIEXEC(t *testing.T) {
	t.Parallel()
	j := newJob(t, "-n", "1", "sleep", "1000")
	j.Env = append(j.Env, "MPIEXEC_TIMEOUT=1")
	j.start().endsAfterWaiting(124, "tutti: the job ran past its timeout of 1s\n")
}
