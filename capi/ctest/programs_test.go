//go:build linux

package ctest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// needSome keeps a test from passing because its pattern matches nothing.
func needSome[T any](t *testing.T, what string, found []T) {
	t.Helper()
	if len(found) == 0 {
		t.Fatalf("found no %s", what)
	}
}

// header is the words of the line of source that starts with "// key:", or in Fortran with "! key:".
func header(source, key string) []string {
	for line := range strings.Lines(source) {
		if words, ok := strings.CutPrefix(strings.TrimLeft(line, "/!"), " "+key+":"); ok {
			return strings.Fields(words)
		}
	}
	return nil
}

// programsIn lists the sources of C and of Fortran in a folder of testdata.
func programsIn(t *testing.T, folder string) []string {
	t.Helper()
	sources, _ := filepath.Glob("testdata/" + folder + "/*.[cf]*")
	needSome(t, "programs", sources)
	return sources
}

// sizesOf gives the numbers of ranks that a program asks to be run on, of which the last is the largest.
func sizesOf(t *testing.T, source string) []string {
	t.Helper()
	sizes := header(read(t, source), "Ranks")
	needSome(t, "numbers of ranks", sizes)
	return sizes
}

// checkProgram runs a correct program, which checks its own results. It may draw no warning, with or without the strict checks.
func checkProgram(t *testing.T, source, program string, flags ...string) {
	t.Helper()
	sizes := sizesOf(t, source)
	jobs := [][]string{{"--strict", "-x", "TUTTI_TRANSPORT=tcp", "-n", sizes[len(sizes)-1]}}
	for _, size := range sizes {
		jobs = append(jobs, []string{"-n", size})
	}
	for _, job := range jobs {
		ends(t, 0, "ok\n", launch(slices.Concat(flags, job, []string{"-wdir", t.TempDir(), program})...)...)
	}
}

// TestPrograms runs correct programs, which check their own results. None may
// draw a warning, with or without the strict checks.
func TestPrograms(t *testing.T) {
	t.Parallel()
	for _, source := range programsIn(t, "programs") {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			program := compile(t, source, bin("tutti"), "cc")
			sizes := sizesOf(t, source)
			jobs := [][]string{launch("--strict", "-x", "TUTTI_TRANSPORT=tcp", "-n", sizes[len(sizes)-1], program)}
			for _, size := range sizes {
				if size == "1" {
					jobs = append(jobs, []string{program})
				} else {
					jobs = append(jobs, launch("-n", size, program))
				}
			}
			for _, job := range jobs {
				if got := output(t, job...); got != "ok\n" {
					t.Errorf("%v printed:\n%s", job, got)
				}
			}
		})
	}
}

var large = flag.Bool("large", false, "run the test that takes 8 GB of memory")

func TestCountsBeyondAnInt(t *testing.T) {
	if !*large {
		t.Skip("needs -large")
	}
	if got := output(t, launch("-n", "3", compile(t, "testdata/large.c", bin("mpicc"), "-O2"))...); got != "ok\n" {
		t.Error(got)
	}
}

func TestScripts(t *testing.T) {
	if underRace() {
		t.Skip("the scripts need the shared library, so the run without -race covers them")
	}
	t.Parallel()
	watchSources()
	goEnv := strings.Fields(output(t, "go", "env", "GOCACHE", "GOMODCACHE"))
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/scripts",
		RequireExplicitExec: true,
		Condition: func(name string) (bool, error) {
			if name != "valgrind" {
				return false, fmt.Errorf("there is no condition %q", name)
			}
			return *debuggers, nil
		},
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", bin("")+":"+os.Getenv("PATH"))
			env.Setenv("PREFIX", prefix)
			env.Setenv("GOCACHE", goEnv[0])
			env.Setenv("GOMODCACHE", goEnv[1])
			env.Setenv("GOFLAGS", os.Getenv("GOFLAGS")) // other flags would miss the cache
			return nil
		},
	})
}
