//go:build unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/tutti-mpi/tutti/internal/runtime/launch"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"tutti": main, "mpirun": main, "mpiexec": main, launch.WatchdogName: main, readerName: main,
		"testprog": testprogMain,
	})
}

// raceOptions keeps the race detector from sleeping a second at each exit.
const raceOptions = "GORACE=atexit_sleep_ms=0"

func TestScripts(t *testing.T) {
	cache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	trace, err := filepath.Abs("../../internal/diag/trace/file/testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, raceOptions, "GOCACHE="+strings.TrimSpace(string(cache)), "CPUS="+strconv.Itoa(runtime.NumCPU()))
			env.Setenv("GOFLAGS", os.Getenv("GOFLAGS")) // other flags would miss the cache
			env.Setenv("TRACE", trace)
			return nil
		},
	})
}

// exits is the script command "exits STATUS PROGRAM [ARG...]".
func exits(ts *testscript.TestScript, _ bool, args []string) {
	if got := strconv.Itoa(statusOf(ts.Exec(args[1], args[2:]...))); got != args[0] {
		ts.Fatalf("exit status %s, want %s", got, args[0])
	}
}

func statusOf(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -1
	}
	return 0
}
