package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// hangTimeout is how long a test waits for what should take a moment. It is long
// enough that a busy machine is not taken for a hang.
const hangTimeout = 30 * time.Second

// A liveJob is a tutti run that a test talks to.
type liveJob struct {
	*exec.Cmd
	t      *testing.T
	temp   string // its TMPDIR, which also marks its processes
	stdout *bufio.Reader
	stderr bytes.Buffer
}

func newJob(t *testing.T, args ...string) *liveJob {
	j := &liveJob{Cmd: exec.Command("tutti", append([]string{"run"}, args...)...), t: t, temp: t.TempDir()}
	j.Env = append(os.Environ(), raceOptions, "TMPDIR="+j.temp)
	j.Stderr = &j.stderr
	return j
}

func (j *liveJob) start() *liveJob {
	j.t.Helper()
	r, w, err := os.Pipe()
	j.must(err)
	defer w.Close()
	j.must(r.SetReadDeadline(time.Now().Add(hangTimeout)))
	j.Stdout, j.stdout = w, bufio.NewReader(r)
	j.must(j.Start())
	j.t.Cleanup(func() {
		_ = j.Process.Kill()
		r.Close()
	})
	return j
}

func (j *liveJob) must(err error) {
	j.t.Helper()
	if err != nil {
		j.t.Fatal(err)
	}
}

func (j *liveJob) signal(sig syscall.Signal) {
	j.t.Helper()
	j.must(j.Process.Signal(sig))
}

// expect reads exactly the given output.
func (j *liveJob) expect(want string) {
	j.t.Helper()
	got := make([]byte, len(want))
	if n, err := io.ReadFull(j.stdout, got); string(got) != want {
		j.t.Fatalf("read %q (%v), want %q", got[:n], err, want)
	}
}

// readPid reads a line that holds a process id.
func (j *liveJob) readPid() int {
	j.t.Helper()
	line, err := j.stdout.ReadString('\n')
	j.must(err)
	pid, err := strconv.Atoi(strings.TrimSpace(line))
	j.must(err)
	return pid
}

// ends checks the exit status, what went to standard error, and that no process
// and no file is left.
func (j *liveJob) ends(status int, stderr string) {
	j.t.Helper()
	j.endsBarring(regexp.MustCompile(`^$`), status, stderr)
}

// endsAfterWaiting is ends for a job whose wait may be long enough to be explained.
func (j *liveJob) endsAfterWaiting(status int, stderr string) {
	j.t.Helper()
	j.endsBarring(regexp.MustCompile(`(?m)^tutti: .*; waiting for .*\n`), status, stderr)
}

func (j *liveJob) killIfHung() *time.Timer {
	return time.AfterFunc(hangTimeout, func() { _ = j.Process.Kill() })
}

func (j *liveJob) endsBarring(ignored *regexp.Regexp, status int, stderr string) {
	j.t.Helper()
	defer j.killIfHung().Stop()
	if got := statusOf(j.Wait()); got != status || ignored.ReplaceAllString(j.stderr.String(), "") != stderr {
		j.t.Errorf("status %d with %q, want %d with %q", got, &j.stderr, status, stderr)
	}
	j.eventually("no process is left", func() bool { return j.processes() == 0 })
	if files := j.files("*"); len(files) > 0 {
		j.t.Errorf("left behind: %q", files)
	}
}

func (j *liveJob) eventually(what string, holds func() bool) {
	j.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > hangTimeout {
			j.t.Fatalf("waited in vain until %s", what)
		}
	}
}

func (j *liveJob) files(pattern string) []string {
	files, err := filepath.Glob(filepath.Join(j.temp, pattern))
	j.must(err)
	return files
}

// processes counts the live processes that descend from the job.
func (j *liveJob) processes() (count int) {
	all, err := filepath.Glob("/proc/[0-9]*/environ")
	j.must(err)
	for _, path := range all {
		if env, _ := os.ReadFile(path); bytes.Contains(env, []byte("TMPDIR="+j.temp)) {
			count++
		}
	}
	return count
}
