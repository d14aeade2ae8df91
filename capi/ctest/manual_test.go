//go:build linux

package ctest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

// A listing is the body of a C program, with its ranks, and then the report that it draws.
var listing = regexp.MustCompile("(?s)```c\n// on (\\d+) ranks\n(.*?)```\n\n```text\n(.*?)```")

// anyRank is needed as the first rank to find a mistake reports it.
var anyRank = regexp.MustCompile(`on rank \d+\n`)

const listingProgram = `#include <mpi.h>
#include <stdlib.h>
int main(void) {
int rank;
MPI_Init(NULL, NULL);
MPI_Comm_rank(MPI_COMM_WORLD, &rank);
#line 1
%s
return MPI_Finalize();
}
`

func TestTheManualsMistakesGetTheirReports(t *testing.T) {
	t.Parallel()
	for _, page := range []string{"README.md", "docs/c.md", "docs/groups.md", "docs/mpi-io.md", "docs/windows.md"} {
		listings := listing.FindAllStringSubmatch(read(t, filepath.Join(root, page)), -1)
		needSome(t, "listings in "+page, listings)
		for _, l := range listings {
			ranks, body, want := l[1], l[2], l[3]
			source := filepath.Join(t.TempDir(), "sum.c")
			if err := os.WriteFile(source, fmt.Appendf(nil, listingProgram, body), 0o644); err != nil {
				t.Fatal(err)
			}
			args := launch("-n", ranks, compile(t, source, bin("mpicc")))
			report, err := exec.Command(args[0], args[1:]...).CombinedOutput()
			if got := anyRank.ReplaceAllString(string(report), "on rank 0\n"); err == nil || got != want {
				t.Errorf("%s: the job ended with %v, and printed\n%swant\n%s", page, err, got, want)
			}
		}
	}
}
