//go:build linux

package endtoend

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// openMPIProgram reads its input to the end, so that a test can keep it running.
const openMPIProgram = `#include <mpi.h>
#include <stdio.h>
int main(void) {
	int size;
	MPI_Init(0, 0);
	MPI_Comm_size(MPI_COMM_WORLD, &size);
	printf("of %d\n", size);
	while (getchar() != EOF);
	return MPI_Finalize();
}`

func TestAProgramOfOpenMPIDrawsAWarning(t *testing.T) {
	if *openMPIDir == "" {
		skipped.Store("-openmpi", true)
		t.Skip("needs the flag -openmpi, which .ci/run gives")
	}
	t.Parallel()
	program, lib := filepath.Join(scratch, "openmpi-program"), filepath.Join(*openMPIDir, "lib")
	cc := exec.Command("cc", "-xc", "-", "-o", program, "-I"+filepath.Join(*openMPIDir, "include"), "-L"+lib, "-Wl,-rpath,"+lib, "-lmpi")
	cc.Stdin = strings.NewReader(openMPIProgram)
	if out, err := cc.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, command := range [][]string{{program}, {"sh", "-c", program + "; true"}} {
		j := newJob(t, isolated, nil, append([]string{plain.path(t, "tutti"), "run", "-n", "2"}, command...)...)
		stdin, err := j.StdinPipe()
		j.must(err)
		j.start().await("it warns", func() bool {
			return strings.Contains(j.err.String(), "uses Open MPI's library, which cannot join a job of Tutti's")
		})
		stdin.Close()
		if j.status() != 0 || j.out.String() != "of 1\nof 1\n" || strings.Count(j.err.String(), "warning") != 1 {
			j.fatal("want one warning, and ranks that run alone")
		}
	}
}
