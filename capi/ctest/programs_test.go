//go:build linux

package ctest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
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

// TestPrograms runs correct programs, which check their own results. None may
// draw a warning, with or without the strict checks.
func TestPrograms(t *testing.T) {
	t.Parallel()
	sources, _ := filepath.Glob("testdata/programs/*.c")
	needSome(t, "programs", sources)
	for _, source := range sources {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			program := compile(t, source, bin("tutti"), "cc")
			sizes := strings.Fields(regexp.MustCompile(`// Ranks: (.*)`).FindStringSubmatch(read(t, source))[1])
			needSome(t, "numbers of ranks", sizes)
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
