//go:build linux

package ctest

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
)

var randomFiles = flag.Int("files", 40, "how many random files to write and read on each number of ranks")

// onTwoHosts goes before a program, and gives every other rank another host's name.
var onTwoHosts = []string{"unshare", "--uts", "sh", "-c", `echo host$((PMI_RANK % 2)) >/proc/sys/kernel/hostname && exec "$@"`, "sh"}

func mayNameHosts() bool { return run(append(onTwoHosts, "true")...) == nil }

// TestFiles runs the programs about MPI-IO, which check their own results, must draw no warning, and leave no file
// behind. A program's largest job also runs with the strict checks, and on two hosts if the user may name those.
func TestFiles(t *testing.T) {
	t.Parallel()
	hasHosts := mayNameHosts()
	for _, source := range programsIn(t, "files") {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			program := []string{compile(t, source, bin("mpicc"), "-O1"), strconv.Itoa(*randomFiles)}
			sizes := sizesOf(t, source)
			largest := sizes[len(sizes)-1]
			jobs := [][]string{launch("--strict", "-n", largest)}
			for _, size := range sizes {
				jobs = append(jobs, launch("-n", size))
			}
			if hasHosts {
				jobs = append(jobs, append(launch("-n", largest), onTwoHosts...))
			}
			for _, job := range jobs {
				command := exec.Command(job[0], append(job[1:], program...)...)
				command.Dir = t.TempDir()
				out, err := command.CombinedOutput()
				if left, _ := os.ReadDir(command.Dir); err != nil || string(out) != "ok\n" || len(left) > 0 {
					t.Errorf("%v ended with %v, left %v, and printed:\n%s", job, err, left, out)
				}
			}
		})
	}
}
