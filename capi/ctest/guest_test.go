//go:build linux

package ctest

import (
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
)

var soakRounds = flag.Int("soak", 100, "rounds of calls that are made under a hail of signals")

// waysToLoad gives the command lines of a program that is linked with the library, that has it
// preloaded, and that opens it with dlopen.
func waysToLoad(t *testing.T, source string) map[string][]string {
	ways := map[string][]string{"linked": {compile(t, source, bin("mpicc"), "-O2")}}
	if !underRace() { // whose library is static
		ways["preloaded"] = []string{"env", "LD_PRELOAD=" + filepath.Join(prefix, "lib", "libmpi_abi.so.1"), ways["linked"][0]}
		ways["opened"] = []string{compile(t, "testdata/guest/loader.c", "cc"), compile(t, source, bin("mpicc"), "-O2", "-shared", "-fPIC")}
	}
	return ways
}

// ends runs a job, which must exit with a status, and print nothing but what matches a pattern.
func ends(t *testing.T, status int, pattern string, job ...string) {
	t.Helper()
	command := exec.Command(job[0], job[1:]...)
	out, _ := command.CombinedOutput()
	if got := command.ProcessState.ExitCode(); got != status || !regexp.MustCompile(`^`+pattern+`$`).Match(out) {
		t.Errorf("%v: got status %d and:\n%s\nwant %d and:\n%s", job, got, out[:min(len(out), 4000)], status, pattern)
	}
}

func TestProgramKeepsItsProcess(t *testing.T) {
	t.Parallel()
	const aborted = `mpi: job aborted: rank \d called MPI_Abort with code 42.*\n`
	// Rank 0 prints for the whole job, unless its own handler has stopped Go. Then each rank that aborts says so.
	const bothAborted = `(` + aborted + `){1,2}`
	for way, program := range waysToLoad(t, "testdata/guest/cases.c") {
		for _, test := range []struct {
			name   string
			status int
			prints string
		}{
			{"dispositions_stay", 0, "ok\n"},
			{"blocked_signals_wait", 0, "ok\n"},
			{"abort_while_waiting", 42, aborted},
			{"abort_while_reducing", 42, bothAborted},
			{"finalize_while_waiting", 1, ".* in MPI_Finalize .*on rank 1\n  a signal handler called it in the middle of another MPI call.*\n.*\n"},
			{"abort_in_first_call", 42, bothAborted},
			{"abort_after_finalize", 1, "mpi: job aborted: MPI_Abort was called with code 256\n(tutti: .*\n)?"},
			{"main_thread_exits", 0, "ok\n"},
			{"own_fault_handler", 0, "ok\n"},
			{"finalize_during_fgets", 0, "buffered\nok\n"},
			{"abort_during_fgets", 42, "(buffered\n" + aborted + "|" + aborted + "buffered\n)"},
			{"fork_before_init", 0, "ok\n"},
			{"call_in_child", 0, "(ok\n)?mpi: a child of fork called MPI.*\n.*\n(ok\n)?"},
			{"floating_point_traps", 0, "ok\n"},
			{"setenv_before_init", 1, `(?s).*TUTTI_STRICT.*perhaps.*`},
			{"freed_memory_stays", 0, "ok\n"},
		} {
			if way == "preloaded" && test.name != "dispositions_stay" {
				continue
			}
			t.Run(way+"/"+test.name, func(t *testing.T) {
				t.Parallel()
				ends(t, test.status, test.prints, launch(slices.Concat([]string{"-n", "2"}, program, []string{test.name})...)...)
			})
		}
	}
}

// With GOGC=1 a collection often starts before the job has ended, and waits for ever for the thread that
// the handler has stopped. The job must end in the same way whether it does or not.
func TestAbortNeedsNoGo(t *testing.T) {
	t.Parallel()
	program := compile(t, "testdata/guest/cases.c", bin("mpicc"), "-O2")
	var jobs sync.WaitGroup // each may sleep for 10 s
	for rank, want := range []struct{ code, status int }{{42, 42}, {256, 1}} {
		jobs.Go(func() {
			ends(t, want.status, fmt.Sprintf("mpi: job aborted: rank %d called MPI_Abort with code %d.*\n", rank, want.code),
				launch("-n", "2", "-x", "GOGC=1", program, fmt.Sprintf("rank_%d_aborts_in_go", rank))...)
		})
	}
	jobs.Wait()
}

func TestCallsSurviveSignals(t *testing.T) {
	t.Parallel()
	for way, program := range waysToLoad(t, "testdata/guest/soak.c") {
		flags := map[string][]string{"linked": {"-n", "2"}, "preloaded": {"-n", "2", "-x", "TUTTI_TRANSPORT=tcp"}, "opened": {"-n", "3"}}[way]
		t.Run(way, func(t *testing.T) {
			ends(t, 0, "ok\n", launch(slices.Concat(flags, program, []string{strconv.Itoa(*soakRounds)})...)...)
		})
	}
}

func TestLimitsOfTheShell(t *testing.T) {
	if underRace() {
		t.Skip("the race detector needs more addresses than any limit leaves")
	}
	t.Parallel()
	program := compile(t, "testdata/guest/cases.c", bin("mpicc"))
	under := func(limit string) []string {
		return append([]string{"sh", "-c", "ulimit -s 8192 && ulimit " + limit + ` && exec "$@"`, "sh"}, launch("-n", "2", program, "plain")...)
	}
	for _, limit := range []string{"-v 650000", "-v 1000000", "-v 1250000", "-v 1500000", "-v 5000000", "-f 1000", "-f 0", "-d 350000"} {
		ends(t, 0, "ok\n", under(limit)...)
	}
	ends(t, 1, `(?s)mpi: ulimit -v is 300000 KiB, which is too low\n.*`, under("-v 300000")...)
	ends(t, 1, `(?s)mpi: ulimit -d is 100000 KiB, which is too low\n.*`, under("-d 100000")...)
}
