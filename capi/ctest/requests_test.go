//go:build linux

package ctest

import (
	"path/filepath"
	"testing"
)

// TestRequests runs the programs about nonblocking calls, which check their own
// results and must draw no warning. A program's first lines give its numbers of
// ranks and any flags for the compiler. Its largest job also runs over TCP, and
// with the strict checks, unless it measures what those would add to.
func TestRequests(t *testing.T) {
	t.Parallel()
	for _, source := range programsIn(t, "requests") {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			text := read(t, source)
			if underRace() && header(text, "Measures") != nil {
				t.Skip("the race detector adds to what it measures")
			}
			program := compile(t, source, append([]string{bin("mpicc")}, header(text, "Flags")...)...)
			sizes := sizesOf(t, source)
			var jobs [][]string
			for _, size := range sizes {
				jobs = append(jobs, launch("-n", size, program))
			}
			if largest := sizes[len(sizes)-1]; header(text, "Measures") == nil {
				jobs = append(jobs, launch("--strict", "-n", largest, program), launch("-x", "TUTTI_TRANSPORT=tcp", "-n", largest, program))
			}
			for _, job := range jobs {
				if got := output(t, job...); got != "ok\n" {
					t.Errorf("%v printed:\n%s", job, got)
				}
			}
		})
	}
}
