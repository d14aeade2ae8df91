//go:build linux

package endtoend

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

// savedStep is the step that an example's checkpoint is at, or 0 if there is none.
func (j *job) savedStep(file string) (step int) {
	j.t.Helper()
	j.must(mpi.Run(j.t.Context(), 1, func(world *mpi.Comm) error {
		if err := checkpoint.Load(world, file, checkpoint.Value("step", &step)); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}))
	return step
}

func (j *job) sameFiles(got, want string) {
	j.t.Helper()
	a, errA := os.ReadFile(got)
	b, errB := os.ReadFile(want)
	if j.must(errors.Join(errA, errB)); !bytes.Equal(a, b) {
		j.fatal("the last checkpoint differs from an unbroken run's")
	}
}

// feed writes text to a named pipe, once the job has opened it.
func (j *job) feed(pipe, text string) {
	j.t.Helper()
	j.await("it reads "+pipe, func() bool {
		w, err := os.OpenFile(pipe, os.O_WRONLY|syscall.O_NONBLOCK, 0)
		if err == nil {
			_, err = w.WriteString(text)
			j.must(errors.Join(err, w.Close()))
		}
		return err == nil
	})
}

// The parameters come through a pipe, so that the first attempt cannot finish before the kill,
// and the second has only a few steps to go.
func TestAKilledRankLeavesTheResultTheSame(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	params := func(steps int) string { return fmt.Sprintf("12 9 %d 10 0.1 0.005 1.85", steps) }

	j := tuttiRun.launch(t, 3, "lbm", "-checkpoint", in("broken.npz"), "-interval", "0", in("params"), in("obstacles"))
	j.Args = slices.Insert(j.Args, 2, "--restarts", "1")
	j.must(errors.Join(syscall.Mkfifo(in("params"), 0o600), os.WriteFile(in("obstacles"), []byte("3 4 1"), 0o600)))
	t.Cleanup(j.destroy)
	j.start().feed(in("params"), params(math.MaxInt32))
	j.await("it has saved a step", func() bool { return j.savedStep(in("broken.npz")) > 0 })
	for _, pid := range j.processes() {
		if env, _ := os.ReadFile(proc(pid, "environ")); bytes.Contains(env, []byte("\x00PMI_RANK=1\x00")) {
			j.must(syscall.Kill(pid, syscall.SIGKILL))
		}
	}
	const restart = "tutti: rank 1 was killed by signal 9 (SIGKILL); starting attempt 2 of 2\n"
	j.await("it restarts", func() bool { return strings.Contains(j.err.String(), restart) })
	saved := j.savedStep(in("broken.npz"))
	j.feed(in("params"), params(saved+3))
	if j.status() != 0 || !strings.HasSuffix(j.err.String(), fmt.Sprintf("resuming at step %d of %d\n", saved, saved+3)) {
		j.fatal("want it to resume and succeed")
	}

	j.must(os.WriteFile(in("whole"), []byte(params(saved+3)), 0o600))
	tuttiRun.launch(t, 2, "lbm", "-checkpoint", in("whole.npz"), in("whole"), in("obstacles")).prints(j.out.String())
	j.sameFiles(in("broken.npz"), in("whole.npz"))
}

func TestSIGTERMSavesAndStops(t *testing.T) {
	t.Parallel()
	for name, start := range map[string][]string{
		"lbm on processes":  {plain.path(t, "tutti"), "run", "--restarts", "1", "-n", "3", plain.path(t, "lbm")},
		"lbm on goroutines": {"env", "TUTTI_RANKS=3", plain.path(t, "lbm")},
		"heat on processes": {plain.path(t, "tutti"), "run", "-n", "3", root + "/examples/heat", "-cells", "6"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			skipUnderRace(t, plain)
			file := filepath.Join(t.TempDir(), "state.npz")
			j := newJob(t, nil, nil, append(start, "-checkpoint", file, "-interval", "0", "-steps", strconv.Itoa(math.MaxInt32))...)
			t.Cleanup(j.destroy)
			j.start().await("it has saved a step", func() bool { return j.savedStep(file) > 0 })
			j.must(j.Process.Signal(syscall.SIGTERM))
			if j.status() != 143 || !strings.Contains(j.err.String(), fmt.Sprintf("saved and stopped at step %d of", j.savedStep(file))) {
				j.fatal("want status 143, and a checkpoint of the step at which it stopped")
			}
		})
	}
}

func TestTheManualsProgram(t *testing.T) {
	t.Parallel()
	skipUnderRace(t, plain)
	page, err := os.ReadFile(root + "/docs/restarting.md")
	listing := regexp.MustCompile("(?s)```go\n(.*?)```\n\n```text\n(.*?)```").FindSubmatch(page)
	if listing == nil {
		t.Fatalf("found no listing (%v)", err)
	}
	dir := t.TempDir()
	source := filepath.Join(dir, "main.go")
	j := newJob(t, nil, nil, plain.path(t, "tutti"), "run", "-n", "3", "--wdir", dir, source)
	j.must(os.WriteFile(source, listing[1], 0o600))
	j.prints(string(listing[2]))
}
