package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const (
	rank0Killed = "tutti: rank 0 was killed by signal 9 (SIGKILL)"
	// dieOnce is a line of a script, which kills the rank in the first attempt.
	dieOnce = "test $TUTTI_ATTEMPT -gt 1 || kill -KILL $$\n"
)

func TestALostRankRestartsTheJob(t *testing.T) {
	for death, cause := range map[string]string{
		"kill -KILL $$": "was killed by signal 9 (SIGKILL)",
		"kill -TERM $$": "was killed by signal 15 (SIGTERM)",
		"exec 2>/dev/null; testprog init die; exit $?": "exited with status 137 before it had finished its part in the job",
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			script := fmt.Sprintf(`echo $TUTTI_ATTEMPT; if [ $PMI_RANK = 1 -a $TUTTI_ATTEMPT -lt 3 ]; then %s; fi`, death)
			j := newJob(t, "--restarts", "5", "--grace", "1h", "-n", "2", "sh", "-c", script).start()
			j.expect("1\n1\n2\n2\n3\n3\n")
			j.endsAfterWaiting(0, fmt.Sprintf("tutti: rank 1 %s; starting attempt 2 of 6\ntutti: rank 1 %[1]s; starting attempt 3 of 6\n", cause))
		})
	}
}

func TestRestartsRunOut(t *testing.T) {
	t.Parallel()
	newJob(t, "--restarts", "1", "-n", "1", "testprog", "die").start().
		ends(137, rank0Killed+"; starting attempt 2 of 2\n"+rank0Killed+"; that was the last of 2 attempts\n")
}

func TestOtherFailuresDoNotRestartTheJob(t *testing.T) {
	for _, test := range []struct {
		script string
		status int
		stderr string
	}{
		{"exit 137", 137, "tutti: rank 0 exited with status 137\n"},
		{"ulimit -c 0; kill -SEGV $$", 139, "tutti: rank 0 was killed by signal 11 (SIGSEGV)\n"},
		{"ulimit -c 0; kill -ABRT $$", 134, "tutti: rank 0 was killed by signal 6 (SIGABRT)\n"},
		{"exec testprog init abort=7 die", 7, ""},
		{"exec testprog init finalize-failed die", 137, rank0Killed + "\n"},
		{"exec testprog init finalize die", 137, rank0Killed + "\n"},
	} {
		t.Run(test.script, func(t *testing.T) {
			t.Parallel()
			newJob(t, "--restarts", "1", "-n", "1", "sh", "-c", test.script).start().ends(test.status, test.stderr)
		})
	}
}

func TestKillingASurvivorOfAMistakeDoesNotRestartTheJob(t *testing.T) {
	t.Parallel()
	j := newJob(t, "--restarts", "1", "--grace", "1h", "-n", "2", "testprog", "init", "barrier", "0:abort=7", "0:exit=7", "finalize-failed", "die")
	j.start().endsAfterWaiting(7, "")
}

func TestAnInterruptPreventsARestart(t *testing.T) {
	t.Run("before the loss", func(t *testing.T) {
		t.Parallel()
		j := newJob(t, "--restarts", "1", "-n", "1", "testprog", "say=ready", "hang").start()
		j.expect("ready\n")
		j.signal(syscall.SIGTERM)
		j.ends(143, terminated)
	})
	t.Run("after the loss", func(t *testing.T) {
		t.Parallel()
		j := newJob(t, "--restarts", "1", "-n", "2", "testprog", "catch", "init", "barrier", "0:die", "caught", "caught").start()
		j.expect("terminated\n") // which shows that the launcher has seen the loss
		j.signal(syscall.SIGTERM)
		j.endsAfterWaiting(137, rank0Killed+"\n")
	})
}

func TestTheTimeoutIsForAllAttempts(t *testing.T) {
	t.Parallel()
	j := newJob(t, "--restarts", "1000000", "--timeout", "0.3", "-n", "1", "testprog", "sleep=50", "die").start()
	defer j.killIfHung().Stop()
	// The timeout may come during an attempt or between two.
	if status := statusOf(j.Wait()); status != 124 && status != 137 {
		t.Errorf("status %d with %q", status, &j.stderr)
	}
}

func TestLostOutputPreventsARestart(t *testing.T) {
	t.Parallel()
	j := newJob(t, "--restarts", "1", "-n", "1", "testprog", "say=lost", "die")
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	j.must(err)
	defer full.Close()
	j.Stdout = full
	if status := statusOf(j.Run()); status == 0 || strings.Contains(j.stderr.String(), "attempt") {
		t.Errorf("status %d with %q, want a failure and no second attempt", status, &j.stderr)
	}
}

func TestNothingOfAnAttemptOutlivesIt(t *testing.T) {
	t.Parallel()
	// The children ignore SIGTERM, and one leaves its session.
	const script = `if [ $TUTTI_ATTEMPT = 1 ]; then
		trap "" TERM; sleep 1000 & echo $!; setsid sleep 1000 & echo $!; kill -KILL $$
	fi; exec testprog say=again hang`
	j := newJob(t, "--restarts", "1", "--grace", "0", "-n", "1", "sh", "-c", script)
	j.Stderr = nil // it names the children by their process ids
	children := []int{j.start().readPid(), j.readPid()}
	j.expect("again\n")
	for _, pid := range children {
		if syscall.Kill(pid, 0) == nil {
			t.Errorf("process %d runs beside the second attempt", pid)
		}
	}
	j.signal(syscall.SIGTERM)
	j.ends(143, "")
}

func TestABuiltProgramLastsThroughRestartsAndNoLonger(t *testing.T) {
	t.Parallel()
	const program = `package main; import ("os"; "syscall"; "time")
	func main() {
		if os.Getenv("TUTTI_ATTEMPT") == "1" { syscall.Kill(os.Getpid(), syscall.SIGKILL) }
		os.Stdout.WriteString("again\n")
		time.Sleep(time.Hour)
	}`
	source := filepath.Join(t.TempDir(), "main.go")
	j := newJob(t, "--restarts", "1", "-n", "1", source)
	j.must(os.WriteFile(source, []byte(program), 0o600))
	j.start().expect("again\n")
	j.signal(syscall.SIGKILL)
	j.ends(killed, rank0Killed+"; starting attempt 2 of 2\n")
}

func TestEachAttemptReadsTheSameInput(t *testing.T) {
	const input = "one\ntwo\n"
	pipe := func(*liveJob) io.Reader { return strings.NewReader(input) }
	file := func(j *liveJob) io.Reader {
		const readBefore = "zero\n"
		path := filepath.Join(j.t.TempDir(), "input")
		j.must(os.WriteFile(path, []byte(readBefore+input), 0o600))
		f, err := os.Open(path)
		j.must(err)
		j.t.Cleanup(func() { f.Close() })
		_, err = f.Seek(int64(len(readBefore)), io.SeekStart)
		j.must(err)
		return f
	}
	for name, open := range map[string]func(*liveJob) io.Reader{"pipe": pipe, "file": file} {
		for _, reader := range []string{"0", "all"} {
			t.Run(name+" to "+reader, func(t *testing.T) {
				t.Parallel()
				j := newJob(t, "--restarts", "1", "--stdin", reader, "-n", "1", "sh", "-c", "read -r line; echo $line\n"+dieOnce+"cat")
				j.Stdin = open(j)
				j.start().expect("one\n" + input)
				j.ends(0, rank0Killed+"; starting attempt 2 of 2\n")
			})
		}
	}
}
