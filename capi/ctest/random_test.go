//go:build linux

package ctest

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	mpichDir = flag.String("mpich", "", "compare with the MPICH in this `directory`; needs root")
	seeds    = flag.Int("seeds", 300, "how many random calls to make on each number of ranks")
)

const randomSource = "testdata/random.c"

// forms are in the order in which random.c numbers them.
var forms = []string{"blocking", "nonblocking", "persistent", "large-count"}

// randomCalls is the end of a launcher's command line.
func randomCalls(program string, ranks, form int) []string {
	return []string{"-n", strconv.Itoa(ranks), program, strconv.Itoa(form), strconv.Itoa(ranks * *seeds), strconv.Itoa(*seeds)}
}

func checkSame(t *testing.T, what, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	if len(gotLines) != len(wantLines) || len(gotLines) < 3 {
		t.Fatalf("%s: got %d lines, want %d", what, len(gotLines), len(wantLines))
	}
	for i, line := range gotLines {
		if line != wantLines[i] {
			t.Errorf("%s:\n got %s\nwant %s", what, line, wantLines[i])
		}
	}
}

func TestEveryFormGivesTheSameBytes(t *testing.T) {
	t.Parallel()
	program := compile(t, randomSource, bin("mpicc"), "-O1")
	want := output(t, launch(randomCalls(program, 5, 0)...)...)
	for form := 1; form < len(forms); form++ {
		checkSame(t, forms[form], output(t, launch(randomCalls(program, 5, form)...)...), want)
	}
	for form := range forms[:2] { // whose blocks a lenient job moves by an algorithm of its own
		checkSame(t, "lenient, "+forms[form], output(t, launch(append([]string{"--lenient"}, randomCalls(program, 5, form)...)...)...), want)
	}
}

// TestSameBytesAsMPICH runs one binary, which MPICH has built, on both libraries.
func TestSameBytesAsMPICH(t *testing.T) {
	needMPICH(t)
	program := compileWithMPICH(t, randomSource)
	for _, ranks := range []int{1, 2, 3} {
		want := output(t, slices.Concat(mpichLauncher(), randomCalls(program, ranks, 0))...)
		checkSame(t, strconv.Itoa(ranks)+" ranks", output(t, onOurLibrary(randomCalls(program, ranks, 0)...)...), want)
	}
}

// TestBinariesOfMPICH runs programs that tell the libraries apart, and between them
// use most of the ABI's constants.
func TestBinariesOfMPICH(t *testing.T) {
	needMPICH(t)
	for name, ranks := range map[string]string{"objects": "6", "messages": "3", "ops": "3", "errors": "2"} {
		if got := output(t, onOurLibrary("-n", ranks, compileWithMPICH(t, "testdata/programs/"+name+".c"))...); got != "ok\n" {
			t.Errorf("%s printed:\n%s", name, got)
		}
	}
}

// TestHeaderAgreesWithMPICH prints each of our constants from both headers, and
// has the compiler compare the prototypes.
func TestHeaderAgreesWithMPICH(t *testing.T) {
	needMPICH(t)
	header := read(t, filepath.Join(prefix, "include/mpi.h"))
	// The ABI has nothing of Fortran's, or of what MPI 3 removed. An erratum has since made the count of a partition an int.
	header = regexp.MustCompile(`(?m)^.*MPI_(Fint|F_STATUS\w*_IGNORE|F08_\w+|COMBINER_\w*(VECTOR|INDEXED|STRUCT)_INTEGER|LB|UB|Handler_function|Psend_init|Precv_init)\b.*$`).ReplaceAllString(header, "")
	prototypes := regexp.MustCompile(`(?m)^\w+ P?MPI_\w+\(.*\);$`).FindAllString(header, -1)
	constants := regexp.MustCompile(`(?m)^#define (MPI_\w+) [(\d]`).FindAllStringSubmatch(header, -1)
	needSome(t, "prototypes", prototypes)
	needSome(t, "constants", constants)
	text := fmt.Appendf(nil, "#include <mpi.h>\n#include <stdio.h>\n%s\nint main(void) {\n", strings.Join(prototypes, "\n"))
	for _, c := range constants {
		text = fmt.Appendf(text, "printf(\"%s %%ld\\n\", (long)%[1]s);\n", c[1])
	}
	source := filepath.Join(t.TempDir(), "constants.c")
	if err := os.WriteFile(source, append(text, "}\n"...), 0o644); err != nil {
		t.Fatal(err)
	}
	checkSame(t, "constants", output(t, compile(t, source, bin("mpicc"))), output(t, "env", libraryIn(*mpichDir), compileWithMPICH(t, source)))
	t.Logf("compared %d constants and %d prototypes", len(constants), len(prototypes))
}

func needMPICH(t *testing.T) {
	if *mpichDir == "" {
		t.Skip("needs -mpich")
	}
	t.Parallel()
}

// mpichLauncher is the start of a command line.
func mpichLauncher() []string {
	return []string{
		root + "/.ci/cluster/isolated", "env", "--chdir=/", "UCX_TLS=self,sm", libraryIn(*mpichDir),
		"MPIR_CVAR_DEVICE_COLLECTIVES=none", // with them, MPICH 5.0.2 aborts on a corrupt heap in a Reduce with a negative lower bound
		filepath.Join(*mpichDir, "bin/mpiexec"), "-launcher", "fork", "-hosts", "127.0.0.1",
	}
}

func compileWithMPICH(t *testing.T, source string) string {
	return compile(t, source, filepath.Join(*mpichDir, "bin/mpicc_abi"), "-cc=cc")
}

func libraryIn(prefix string) string { return "LD_LIBRARY_PATH=" + filepath.Join(prefix, "lib") }

func onOurLibrary(args ...string) []string {
	return launch(append([]string{"-x", libraryIn(prefix)}, args...)...)
}
