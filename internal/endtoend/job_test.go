//go:build linux

package endtoend

import (
	"bytes"
	"crypto/rand"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// patience is how long a test waits for what should take a moment. It only tells
// a hang from a busy machine.
const patience = 2 * time.Minute

// A job is a launcher's process and all that it starts.
type job struct {
	*exec.Cmd
	t        testing.TB
	mark     string // in the environment of its processes
	out, err transcript
}

// A transcript is a stream's text so far.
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

func newJob(t testing.TB, at *site, env []string, args ...string) *job {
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
	j.must(j.Start())
	return j
}

// processes lists the job's live ones.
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
	watchdog := time.AfterFunc(patience, j.destroy)
	err := j.Wait()
	if !watchdog.Stop() {
		j.fatal("it hung")
	}
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		j.must(err)
	}
	return j.ProcessState.ExitCode()
}

// output is what a job prints, which must succeed without a word on standard error.
func (j *job) output() string {
	j.t.Helper()
	if status := j.status(); status != 0 || j.err.String() != "" {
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

// fails checks that a job does, and says each of the given things.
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

func (j *job) fatal(what string) {
	j.t.Helper()
	j.destroy()
	j.t.Fatalf("%.400v: %s\nstandard output:\n%.2000s\nstandard error:\n%.4000s", j.Cmd, what, &j.out, &j.err)
}
