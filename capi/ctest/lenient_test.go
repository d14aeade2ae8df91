//go:build linux

package ctest

import (
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const lenientSource = "testdata/lenient.c"

func TestALenientJobWarnsOnceForEachLine(t *testing.T) {
	t.Parallel()
	program := compile(t, lenientSource, bin("mpicc"), "-O2")
	var want []string
	for i, line := range strings.Split(read(t, lenientSource), "\n") {
		if strings.HasSuffix(line, "// warns") {
			want = append(want, fmt.Sprintf("lenient.c:%d", i+1))
		}
	}
	needSome(t, "lines that warn", want)
	slices.Sort(want)
	headline := regexp.MustCompile(`(?m)^mpi: .*`)
	place := regexp.MustCompile(`^mpi: warning: .* at (\S+) on rank \d+$`)
	jobs := []string{"-n 2 --lenient", "-n 4 --lenient -x TUTTI_TRANSPORT=tcp"}
	if !underRace() { // where each of these takes half a minute
		jobs = append(jobs, "-n 5 -x TUTTI_LENIENT=1", "-n 3 --lenient --strict -x TUTTI_SINGLE_COPY=0")
	}
	for _, flags := range jobs {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			out := output(t, launch(append(strings.Fields(flags), program)...)...)
			var got []string
			for _, line := range headline.FindAllString(out, -1) {
				got = append(got, place.ReplaceAllString(line, "$1"))
			}
			if slices.Sort(got); !slices.Equal(got, want) || !strings.Contains("\n"+out, "\nok\n") {
				t.Errorf("got warnings for %v, want %v:\n%s", got, want, out)
			}
		})
	}
}

// On more ranks, MPICH's trees pass short blocks on as if they filled their slots, and so misplace them.
func TestALenientJobDoesWhatMPICHDoes(t *testing.T) {
	needMPICH(t)
	job := []string{"-n", "2", compileWithMPICH(t, lenientSource), "heads"}
	if got := output(t, slices.Concat(mpichLauncher(), job)...); got != "ok\n" {
		t.Errorf("MPICH printed:\n%s", got)
	}
	output(t, onOurLibrary(append([]string{"--lenient"}, job...)...)...)
}

func TestToleratedMistakesAreNotBlamedLater(t *testing.T) {
	t.Parallel()
	program := compile(t, "testdata/lenient_endings.c", bin("mpicc"))
	for ending, want := range map[string]string{
		"deadlock":      "mpi: deadlock: every rank waits for another",
		"beside_a_poll": "mpi: deadlock: ranks 0-1 can never go on",
		"two_roots":     "mpi: ranks make different calls, at collective 6 ",
		"too_long":      "mpi: lengths do not agree, at collective 6 ",
		"left_over":     "but 1 message was never received",
	} {
		t.Run(ending, func(t *testing.T) {
			t.Parallel()
			args := launch("-n", "3", "--lenient", program, ending)
			out, err := exec.Command(args[0], args[1:]...).CombinedOutput()
			if report := string(out); !strings.Contains(report, want) || strings.Contains(report, "--lenient") {
				t.Errorf("the job ended with %v; want %q in:\n%s", err, want, report)
			}
		})
	}
}
