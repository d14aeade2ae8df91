//go:build linux

package ctest

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// A mistake is a function of mistakes.c or of a file like it, with what its comments say.
type mistake struct {
	name         string
	flags, wants []string
}

func (m *mistake) run(t *testing.T, program string, flags ...string) (report string, err error) {
	args := launch(slices.Concat(flags, m.flags, []string{program, m.name})...)
	command := exec.Command(args[0], args[1:]...)
	command.Dir = t.TempDir()
	out, err := command.CombinedOutput()
	return string(out), err
}

func mistakesIn(file, source string) (all []*mistake) {
	var m *mistake
	if strings.HasSuffix(file, ".f90") {
		source = strings.NewReplacer("! ", "// ", "\nsubroutine ", "\nvoid ").Replace(source)
	}
	for i, line := range strings.Split(source, "\n") {
		switch {
		case strings.HasPrefix(line, "// -n "):
			m = &mistake{flags: strings.Fields(line)[1:]}
			all = append(all, m)
		case strings.HasPrefix(line, "// > "):
			m.wants = append(m.wants, strings.TrimPrefix(line, "// > "))
		case strings.HasSuffix(line, "// here"):
			m.wants = append(m.wants, fmt.Sprintf("%s:%d", file, i+1))
		case strings.HasPrefix(line, "void "):
			m.name, _, _ = strings.Cut(strings.TrimPrefix(line, "void "), "(")
		}
	}
	return all
}

func TestMistakesAreExplained(t *testing.T)   { testMistakes(t, "mistakes.c") }
func TestMistakesWithTopologies(t *testing.T) { testMistakes(t, "topologies.c") }
func TestMistakesWithFiles(t *testing.T)      { testMistakes(t, "files.c") }
func TestMistakesWithWindows(t *testing.T)    { testMistakes(t, "windows.c") }
func TestMistakesBetweenGroups(t *testing.T)  { testMistakes(t, "intercomms.c") }
func TestMistakesWithPartitions(t *testing.T) { testMistakes(t, "partitions.c") }
func TestMistakesWithSessions(t *testing.T)   { testMistakes(t, "sessions.c") }
func TestStallsAreJudged(t *testing.T)        { testMistakes(t, "stalls.c") }

func testMistakes(t *testing.T, file string) {
	t.Parallel()
	checkMistakes(t, file, compile(t, "testdata/"+file, bin("mpicc"), "-rdynamic"))
}

func checkMistakes(t *testing.T, file, program string, flags ...string) {
	text := read(t, "testdata/"+file)
	mistakes := mistakesIn(file, text)
	needSome(t, "mistakes", mistakes)
	if functions := strings.Count(text, "\nvoid ") + strings.Count(text, "\nsubroutine "); len(mistakes) != functions {
		t.Fatalf("%d of %d functions say how to run them", len(mistakes), functions)
	}
	for _, m := range mistakes {
		t.Run(m.name, func(t *testing.T) {
			if underRace() && (m.name == "receive_into_literal" || m.name == "receive_into_constant") {
				t.Skip("its atomic write would fault inside the race detector, where Go cannot recover")
			}
			if m.name == "send_to_minus_1" && slices.Contains(flags, dropIn) {
				t.Skip("that is MPI_PROC_NULL in MPICH's ABI")
			}
			t.Parallel()
			report, err := m.run(t, program, flags...)
			succeeds, tolerable := strings.HasPrefix(m.wants[0], "warning") || m.wants[0] == "ok", slices.Contains(m.wants, "--lenient")
			if succeeds != (err == nil) {
				t.Errorf("the job ended with %v", err)
			}
			if strings.Count("\n"+report, "\nmpi: ") > 1 || strings.Contains(report, ".go:") {
				t.Error("want one report, and nothing of Go in it")
			}
			for _, want := range m.wants {
				if !strings.Contains(report, want) {
					t.Errorf("want %q", want)
				}
			}
			if !tolerable && strings.Contains(report, "--lenient") {
				t.Error("want no word of --lenient")
			}
			if t.Log(report); succeeds {
				return
			}

			// The flag lets just those errors pass that name it.
			report, err = m.run(t, program, append([]string{"--lenient"}, flags...)...)
			if tolerable != (err == nil) || strings.Contains(report, "--lenient") || tolerable && strings.Count(report, "mpi: warning") != 1 {
				t.Errorf("under --lenient, the job ended with %v:\n%s", err, report)
			}
		})
	}
}
