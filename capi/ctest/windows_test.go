//go:build linux

package ctest

import (
	"path/filepath"
	"slices"
	"testing"
)

// TestWindows runs the programs about one-sided communication, which check their own results and must draw no
// warning. A program's largest job also runs over TCP, with the strict checks, and on two hosts if the user may name those.
func TestWindows(t *testing.T) {
	t.Parallel()
	hasHosts := mayNameHosts()
	for _, source := range programsIn(t, "windows") {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			program := compile(t, source, bin("mpicc"), "-O1")
			sizes := sizesOf(t, source)
			largest := launch("-n", sizes[len(sizes)-1])
			ways := map[string][]string{"strict": {"--strict"}, "tcp": {"-x", "TUTTI_TRANSPORT=tcp"}, "two hosts": onTwoHosts}
			for _, size := range sizes {
				t.Run(size, func(t *testing.T) { ends(t, 0, "ok\n", launch("-n", size, program)...) })
			}
			for way, flags := range ways {
				t.Run(way, func(t *testing.T) {
					if way == "two hosts" && !hasHosts {
						t.Skip("this user may not name hosts")
					}
					ends(t, 0, "ok\n", slices.Concat(largest, flags, []string{program})...)
				})
			}
			if hasHosts && filepath.Base(source) == "errors.c" {
				const report = `(?s)mpi: [^\n]*MPI_Win_allocate_shared.*errors\.c:\d+.*ranks on 2 hosts.*MPI_COMM_TYPE_SHARED.*`
				ends(t, 1, report, slices.Concat(largest, onTwoHosts, []string{program, "fatal"})...)
			}
		})
	}
}
