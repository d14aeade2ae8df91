package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

const (
	killed      = -1 // the status of a launcher that died by a signal
	interrupted = "tutti: the job was ended by signal 2 (SIGINT)\n"
)

func TestInterruptReachesRanksAndThenKills(t *testing.T) {
	t.Parallel()
	j := newJob(t, "-n", "3", "testprog", "catch", "say=ready", "caught", "1:hang").start()
	j.expect(strings.Repeat("ready\n", 3))
	j.signal(syscall.SIGINT)
	j.expect(strings.Repeat("interrupt\n", 3))
	j.ends(130, graceOver("rank 1")+interrupted)
}

func TestChildrenAreAskedToEnd(t *testing.T) {
	const child = "setsid testprog catch say=ready caught sleep=150 say=saved"
	for name, script := range map[string]string{
		"of a rank":  child + " & wait",
		"of a child": "sh -c '" + child + "; true' & wait",
		"orphan":     child + " &",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			j := newJob(t, "-n", "1", "sh", "-c", script)
			j.Stderr = nil // which children are named depends on when the rank exits
			j.start().expect("ready\n")
			j.signal(syscall.SIGTERM)
			j.expect("terminated\nsaved\n")
			j.ends(143, "")
		})
	}
}

func TestUserSignalSparesDaemons(t *testing.T) {
	t.Parallel()
	j := newJob(t, "-n", "1", "sh", "-c", "setsid testprog catch say=ready caught & exec testprog catch say=ready caught caught").start()
	j.expect("ready\nready\n")
	j.signal(syscall.SIGUSR1)
	j.expect("user defined signal 1\n")
	j.signal(syscall.SIGTERM)
	j.expect("terminated\nterminated\n")
	j.ends(143, "tutti: the job was ended by signal 15 (SIGTERM)\n")
}

func TestUserSignalDoesNotEndJob(t *testing.T) {
	t.Parallel()
	j := newJob(t, "-n", "2", "testprog", "catch", "say=ready", "caught").start()
	j.expect("ready\nready\n")
	j.signal(syscall.SIGUSR1)
	j.expect(strings.Repeat("user defined signal 1\n", 2))
	j.ends(0, "")
}

func TestSuspendAndResume(t *testing.T) { withEachParentage(t, testSuspendAndResume) }

func testSuspendAndResume(t *testing.T, newJob jobMaker) {
	// timeout puts its child in another process group.
	j := newJob(t, "-n", "1", "sh", "-c", "echo $$; timeout 1h testprog pid hang; true").start()
	rank, child := j.readPid(), j.readPid()
	stopped := func(pid int) bool {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		return strings.Contains(string(status), "State:\tT")
	}
	j.signal(syscall.SIGTSTP)
	j.eventually("all stop", func() bool { return stopped(rank) && stopped(child) && stopped(j.Process.Pid) })
	j.signal(syscall.SIGCONT)
	j.eventually("all go on", func() bool { return !stopped(rank) && !stopped(child) })
	j.signal(syscall.SIGTERM)
	j.ends(143, "tutti: the job was ended by signal 15 (SIGTERM)\n")
}

func TestFailureEndsRanksWhileOutputIsStalled(t *testing.T) {
	t.Parallel()
	j := newJob(t, "sh", "-c", "sleep 0.2; exit 3", ":", "yes").start()
	j.expect("y\n")
	j.eventually("only the launcher is left", func() bool { return j.processes() == 1 })
	j.signal(syscall.SIGINT)
	j.ends(3, outputLost+"tutti: rank 0 exited with status 3\n")
}

const outputLost = "tutti: some of the ranks' output is lost, since it was not being read\n"

func TestTimeoutEndsAJobWhoseOutputIsStalled(t *testing.T) {
	t.Parallel()
	running := newJob(t, "--timeout", "1", "-n", "2", "yes").start()
	// These ranks fit their output into their own pipes, and exit.
	finished := newJob(t, "--timeout", "3", "-n", "4", "head", "-c", "60000", "/dev/zero").start()
	// Here not even the cause can be printed.
	mute := newJob(t)
	mute.Path, mute.Args = "/bin/sh", []string{"sh", "-c", "exec tutti run --timeout 1 -n 2 yes 2>&1"}
	mute.start()
	running.ends(124, outputLost+"tutti: the job ran past its timeout of 1s\n")
	finished.ends(124, outputLost+"tutti: the ranks had finished, but their output's reader ran past the timeout of 3s\n")
	mute.ends(124, "")
}

func TestKilledLauncherTakesRanksAndTheirChildren(t *testing.T) {
	withEachParentage(t, testKilledLauncher)
}

func testKilledLauncher(t *testing.T, newJob jobMaker) {
	j := newJob(t, "-n", "3", "sh", "-c", "testprog catch say=ready hang; true").start()
	j.expect(strings.Repeat("ready\n", 3))
	j.signal(syscall.SIGKILL)
	j.ends(killed, "")
}

func TestBuiltProgramIsRemoved(t *testing.T) {
	t.Parallel()
	source := filepath.Join(t.TempDir(), "main.go")
	const program = `package main; import ("os"; "time"); func main() { os.Stdout.WriteString("ready"); time.Sleep(time.Hour) }`
	if err := os.WriteFile(source, []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	building := func(j *liveJob) {
		j.eventually("the build starts", func() bool { return len(j.files("*/go-build*"))+len(j.files("*/bin*/main")) > 0 })
	}
	running := func(j *liveJob) { j.expect("ready") }
	for _, moment := range []func(*liveJob){building, running} {
		j := newJob(t, "-n", "1", source)
		j.Stderr = nil // the compiler may complain
		moment(j.start())
		j.signal(syscall.SIGKILL)
		j.ends(killed, "")

		j = newJob(t, "-n", "1", source)
		j.Stderr = nil
		moment(j.start())
		j.signal(syscall.SIGINT)
		j.ends(130, "")
	}
}

// inTerminal runs the job in the foreground of a new terminal, which is its
// standard input, and gives the terminal's other end.
func (j *liveJob) inTerminal() (keyboard *os.File) {
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	j.must(err)
	j.t.Cleanup(func() { keyboard.Close() })
	j.must(unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetUint32(int(keyboard.Fd()), unix.TIOCGPTN)
	j.must(err)
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	j.must(err)
	j.t.Cleanup(func() { terminal.Close() })
	j.Stdin, j.SysProcAttr = terminal, &syscall.SysProcAttr{Setsid: true, Setctty: true}
	return keyboard
}

func TestTerminal(t *testing.T) { withEachParentage(t, testTerminal) }

func testTerminal(t *testing.T, newJob jobMaker) {
	j := newJob(t, "-n", "2", "testprog", "0:catch", "0:ask=name? ", "0:caught", "0:sleep=300", "0:say=saved", "1:hang")
	keyboard := j.inTerminal()
	j.start().expect("name? ")
	fmt.Fprint(keyboard, "x\n")
	j.expect("read x\n")
	fmt.Fprint(keyboard, "\x03") // Ctrl-C, which would kill at once if it counted twice
	j.expect("interrupt\nsaved\n")
	j.ends(130, interrupted)
}

func TestEveryRankReadsTheTerminal(t *testing.T) {
	withEachParentage(t, func(t *testing.T, newJob jobMaker) {
		j := newJob(t, "-n", "2", "--stdin", "all", "testprog", "ask", "hang")
		keyboard := j.inTerminal()
		j.start()
		fmt.Fprint(keyboard, "x\n")
		j.expect("read x\nread x\n")
		fmt.Fprint(keyboard, "\x03")
		j.ends(130, interrupted)
	})
}

func TestAPromptShowsWhateverItsLength(t *testing.T) {
	t.Parallel()
	block := strings.Repeat("x", 4096)
	for _, prompt := range []string{block[1:], block, block + block, "line\n" + block[5:]} {
		j := newJob(t, "-n", "2", "--stdin", "1", "testprog", "1:ask="+prompt)
		answer, err := j.StdinPipe()
		j.must(err)
		j.start().expect(prompt)
		fmt.Fprintln(answer, "y")
		j.expect("read y\n")
		j.ends(0, "")
	}
}

func TestBindToCore(t *testing.T) {
	t.Parallel()
	j := newJob(t, "-n", "2", "--bind-to", "core", "testprog", "pid", "hang").start()
	var all, first, second unix.CPUSet
	j.must(unix.SchedGetaffinity(0, &all))
	j.must(unix.SchedGetaffinity(j.readPid(), &first))
	j.must(unix.SchedGetaffinity(j.readPid(), &second))
	j.signal(syscall.SIGINT)
	j.ends(130, interrupted)

	cores, shared := map[string]bool{}, false
	for cpu := range len(all) * 64 {
		if all.IsSet(cpu) {
			siblings, _ := os.ReadFile(fmt.Sprintf("/sys/devices/system/cpu/cpu%d/topology/thread_siblings_list", cpu))
			cores[string(siblings)] = true
			shared = shared || first.IsSet(cpu) && second.IsSet(cpu)
		}
	}
	if len(cores) == 1 {
		t.Skip("there is one core to choose from")
	}
	if shared {
		t.Errorf("two ranks share a CPU, with %d cores to choose from", len(cores))
	}
}
