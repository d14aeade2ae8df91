//go:build linux

package endtoend

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

var buildSaver sync.Once

// saver prepares a job of that program. It goes by the name that job.rank looks for.
func (l launcher) saver(t *testing.T, ranks int, folders []string, words string) *job {
	t.Helper()
	const program = "saver/testprog"
	j := l.launch(t, ranks, program, append([]string{"-folders", strings.Join(folders, ",")}, strings.Fields(words)...)...)
	buildSaver.Do(func() {
		j.must(filepath.WalkDir(filepath.Join(root, "checkpoint"), func(string, os.DirEntry, error) error { return nil })) // for go test's cache
		if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", plain.path(t, program), "./saver").CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	})
	return j
}

// newFolders makes folders that any user may write to.
func newFolders(t *testing.T, count int) (folders []string) {
	for range count {
		folder, err := os.MkdirTemp(scratch, "host") //nolint:usetesting // The user nobody cannot enter a TempDir.
		if err == nil {
			err = os.Chmod(folder, 0o777)
		}
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { os.RemoveAll(folder) })
		folders = append(folders, folder)
	}
	return folders
}

func TestKillDuringSave(t *testing.T) {
	t.Parallel()
	const ranks = 4
	rng, folder := rand.New(rand.NewPCG(5, 6)), newFolders(t, 1)
	tuttiRun.saver(t, 1, folder, "save=0").prints("")
	partials := 0
	for i := range *kills {
		j := onOneMachine()[i%2].saver(t, ranks, folder, "load forever").start()
		victim := j.Process.Pid
		if i%3 > 0 {
			victim = j.rank(rng.IntN(ranks))
		}
		j.await("it has loaded", func() bool { return j.out.String() != "" })
		time.Sleep(time.Duration(rng.Int64N(int64(40 * time.Millisecond))))
		j.must(syscall.Kill(victim, syscall.SIGKILL))
		j.status()
		j.await("no process is left", func() bool { return len(j.processes()) == 0 })
		if _, err := os.Stat(folder[0] + "/state.npz.partial"); err == nil {
			partials++
		}

		// The last Save may not have been reported, but each that was must count.
		reports := regexp.MustCompile(`(?m)^(?:loaded|saved) (\d+)$`).FindAllStringSubmatch(j.out.String(), -1)
		found, least := -1, 0
		after := tuttiRun.saver(t, 3, folder, "load").output()
		_, _ = fmt.Sscanf(after, "loaded %d\n", &found)
		if len(reports) > 0 {
			_, _ = fmt.Sscan(reports[len(reports)-1][1], &least)
		}
		if len(reports) == 0 || found < least || strings.Count(after, "\n") != 1 {
			j.fatal("the next job says " + after)
		}
	}
	t.Logf("%d of %d kills left a partial file", partials, *kills)
	if partials == 0 && *kills >= 100 {
		t.Error("no kill came during a Save")
	}
}

// Each rank's working folder stands for the disk of its host. The array is long enough for ranks on two hosts to open the file.
func TestHostsThatLackTheFile(t *testing.T) {
	each(t, append(onOneMachine(), roundRobin()), func(t *testing.T, l launcher) {
		size := "-mib 4 "
		if l.cluster != nil {
			size = "-mib 33 "
		}
		folders := newFolders(t, 3)
		roots, stale := folders[0], folders[1]
		j := l.saver(t, 3, []string{stale}, size+"save=1 load")
		j.prints("loaded 1\n")
		old, err := os.ReadFile(stale + "/state.npz")
		j.must(err)
		j.must(os.WriteFile(stale+"/state.npz.partial", old, 0o666))
		j.must(os.Chmod(stale+"/state.npz.partial", 0o666))

		missing := "checkpoint: cannot load state.npz: file does not exist\n"
		l.saver(t, 3, folders, size+"load").prints(strings.Repeat(missing, 3))
		l.saver(t, 3, folders, size+"save=2").prints("")
		info, err := os.Stat(roots + "/state.npz")
		j.must(err)
		j.must(os.Chtimes(stale+"/state.npz", info.ModTime(), info.ModTime()))
		l.saver(t, 3, folders, size+"load").prints("loaded 2\n")

		for _, name := range []string{"state.npz", "state.npz.partial"} {
			if now, _ := os.ReadFile(filepath.Join(stale, name)); !bytes.Equal(now, old) {
				t.Errorf("the stale %s has changed", name)
			}
		}
		if entries, err := os.ReadDir(folders[2]); err != nil || len(entries) > 0 {
			t.Errorf("the third host has %v (%v)", entries, err)
		}
	})
}

func TestRanksThatHaveTheFileUseIt(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat("/proc/self/io"); err != nil {
		t.Skip("the kernel does not count I/O")
	}
	folders := newFolders(t, 2)
	tuttiRun.saver(t, 4, folders, "-mib 16 save=1 load io").prints("loaded 1\nreaders [0 2] writers [0 2]\n")
	tuttiRun.saver(t, 4, folders[:1], "-mib 16 save=2 load io").prints("loaded 2\nreaders [0 1 2 3] writers [0 1 2 3]\n")
}

func TestTheDiskFillsDuringSave(t *testing.T) {
	each(t, onOneMachine(), func(t *testing.T, l launcher) {
		const ranks = 4
		folder := newFolders(t, 1)
		onSmallDisk := []string{"unshare", "-rm", "sh", "-c", `mount -t tmpfs -o size=7m none "$0" && "$@" && ls "$0"`, folder[0]}
		if exec.Command(onSmallDisk[0], append(onSmallDisk[1:], "true")...).Run() != nil {
			t.Skip("needs a user namespace to mount a small disk in")
		}
		j := newJob(t, nil, l.env, append(onSmallDisk, l.saver(t, ranks, folder, "save=1 save=2 load").Args...)...)
		full := regexp.MustCompile(`checkpoint: cannot save state.npz, array "u"(, on rank \d)?: write state.npz.partial: no space left on device\n`)
		out := j.output()
		if first := full.FindString(out); strings.Count(out, first) != ranks || full.ReplaceAllString(out, "") != "loaded 1\nstate.npz\n" {
			j.fatal("want one error on every rank, and then only the old file")
		}
	})
}

func TestTraceOfCheckpoints(t *testing.T) {
	t.Parallel()
	const ranks = 4
	path := tracePath(t)
	j := tuttiRun.with("TUTTI_TRACE="+path).saver(t, ranks, newFolders(t, 1), "save=1 load")
	j.prints("loaded 1\n")
	type total struct{ calls, bytes int64 }
	totals, each := map[string]total{}, total{ranks, 4<<20 + ranks*8}
	for _, line := range j.trace(path).Lines {
		totals[line.Name] = total{totals[line.Name].calls + line.Calls, totals[line.Name].bytes + line.Bytes}
	}
	if want := map[string]total{"Cart": {ranks, 0}, "checkpoint.Save": each, "checkpoint.Load": each}; !maps.Equal(totals, want) {
		t.Errorf("the trace has %v, want %v", totals, want)
	}
}
