//go:build linux

package endtoend

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// hangTimeout is how long a test waits for what should take a moment. It is long
// enough that a busy machine is not taken for a hang.
const hangTimeout = time.Minute

// A job is a launcher's process and all that it starts.
type job struct {
	*exec.Cmd
	t        testing.TB
	mark     string // in the environment of its processes
	out, err transcript
}

// A transcript collects a stream's text. It may be read while the job writes to it.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (s *transcript) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(p)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

func newJob(t testing.TB, at *testCluster, env []string, args ...string) *job {
	t.Helper()
	j := &job{Cmd: at.command(t, args...), t: t, mark: "JOB_MARK=" + rand.Text()}
	j.Env = append(append(j.Env, env...), j.mark)
	j.Stdout, j.Stderr = &j.out, &j.err
	return j
}

func (j *job) must(err error) {
	j.t.Helper()
	if err != nil {
		j.t.Fatal(err)
	}
}

func (j *job) start() *job {
	j.t.Helper()
	if j.Stdin == nil {
		// It stays open: MPICH's mpiexec dies of SIGPIPE if it comes to pass on the
		// end of its input when the job is already over.
		_, err := j.StdinPipe()
		j.must(err)
	}
	j.must(j.Start())
	return j
}

// processes lists the ids of the job's live processes.
func (j *job) processes() (pids []int) {
	all, _ := filepath.Glob("/proc/[0-9]*/environ")
	for _, path := range all {
		if env, _ := os.ReadFile(path); bytes.Contains(env, []byte(j.mark)) {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			pids = append(pids, pid)
		}
	}
	return pids
}

func (j *job) destroy() {
	for _, pid := range j.processes() {
		_ = syscall.Kill(pid, syscall.SIGKILL)
	}
}

// status runs the job to its end. It is -1 if a signal killed the launcher.
func (j *job) status() int {
	j.t.Helper()
	if j.Process == nil {
		j.start()
	}
	watchdog := time.AfterFunc(hangTimeout, j.destroy)
	err := j.Wait()
	if !watchdog.Stop() {
		j.fatal("it hung")
	}
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		j.must(err)
	}
	return j.ProcessState.ExitCode()
}

// Open MPI's mpirun says this when it loses a race with its own child.
var launchersNoise = regexp.MustCompile(`(?m)^.* plm:ssh: Warning: setpgid.*\n`)

// output is what a job prints, which must succeed without a word on standard error.
func (j *job) output() string {
	j.t.Helper()
	if status := j.status(); status != 0 || launchersNoise.ReplaceAllString(j.err.String(), "") != "" {
		j.fatal("status " + strconv.Itoa(status))
	}
	return j.out.String()
}

func (j *job) prints(want string) {
	j.t.Helper()
	if j.output() != want {
		j.fatal("want the output " + strconv.Quote(want))
	}
}

// fails checks that a job fails, and that its standard error has each of the given texts.
func (j *job) fails(says ...string) {
	j.t.Helper()
	if j.status() == 0 {
		j.fatal("it succeeded")
	}
	for _, words := range says {
		if !strings.Contains(j.err.String(), words) {
			j.fatal("it does not say " + strconv.Quote(words))
		}
	}
}

// failsOnce is fails, and also checks that no text appears twice.
func (j *job) failsOnce(says ...string) {
	j.t.Helper()
	j.fails(says...)
	for _, words := range says {
		if strings.Count(j.err.String(), words) > 1 {
			j.fatal("it repeats " + strconv.Quote(words))
		}
	}
}

func (j *job) fatal(what string) {
	j.t.Helper()
	j.destroy()
	j.t.Fatalf("%.400v: %s\nstandard output:\n%.2000s\nstandard error:\n%.4000s", j.Cmd, what, &j.out, &j.err)
}

func (j *job) await(what string, holds func() bool) {
	j.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(time.Millisecond + time.Since(start)/20) {
		if time.Since(start) > hangTimeout {
			j.fatal("waited in vain until " + what)
		}
	}
}

// pause starts a job, and returns when the test program has come to the step "pause".
func (j *job) pause() (resume func()) {
	j.t.Helper()
	stdin, err := j.StdinPipe()
	j.must(err)
	j.start().await("it pauses", func() bool { return strings.Contains(j.out.String(), paused) })
	j.t.Cleanup(j.destroy)
	return func() { stdin.Close() }
}

const paused = "paused\n"

// rank waits for the process of a rank.
func (j *job) rank(rank int) (pid int) {
	j.t.Helper()
	isIt := func(pid int) bool {
		name, _ := os.ReadFile(proc(pid, "comm"))
		env, _ := os.ReadFile(proc(pid, "environ"))
		return string(name) == "testprog\n" && slices.ContainsFunc(strings.Split(string(env), "\x00"), func(entry string) bool {
			return entry == fmt.Sprint("PMI_RANK=", rank) || entry == fmt.Sprint("PMIX_RANK=", rank)
		})
	}
	j.await(fmt.Sprint("rank ", rank, " starts"), func() bool {
		pids := j.processes()
		i := slices.IndexFunc(pids, isIt)
		if i >= 0 {
			pid = pids[i]
		}
		return i >= 0
	})
	return pid
}

func proc(pid int, file string) string { return fmt.Sprint("/proc/", pid, "/", file) }

// table is the lines of a file in /proc, split into fields.
func (j *job) table(path string) (rows [][]string) {
	j.t.Helper()
	text, err := os.ReadFile(path)
	j.must(err)
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

// numbers runs a job, and parses count integers from its output.
func (j *job) numbers(count int) []int {
	j.t.Helper()
	out, numbers := strings.NewReader(j.output()), make([]int, count)
	for i := range numbers {
		_, err := fmt.Fscan(out, &numbers[i])
		j.must(err)
	}
	return numbers
}
