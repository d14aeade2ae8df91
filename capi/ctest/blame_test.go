//go:build linux

package ctest

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/trace/blame"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// The slow rank's delay is so long that no load on the machine comes near it.
func TestBlamePassesThroughEveryKindOfWait(t *testing.T) {
	t.Parallel()
	program := compile(t, "testdata/planted.c", bin("mpicc"))
	for _, way := range []string{
		"Sendrecv,Allreduce", "Probe", "Mprobe", "Iprobe", "Improbe",
		"Wait", "Waitall", "Waitany", "Waitsome", "Test", "Testall", "Testany", "Testsome", "Request_get_status",
		"Iallreduce,Wait", "Iallreduce,Test", "Allreduce_init,Waitall",
		"File_write_at_all", "File_write_ordered", "File_iwrite_at_all,Wait", "File_iwrite_at_all,Test",
	} {
		t.Run(way, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "job.json")
			output(t, launch("-n", "4", "--trace", path, program, way, "2", "5", "1", "100")...)
			trace, err := file.Read(path)
			if err != nil {
				t.Fatal(err)
			}
			v := blame.Of(trace)
			if want := "MPI_" + way[strings.Index(way, ",")+1:]; v.Rank != 2 || v.WaitingIn == nil || v.WaitingIn.Name != want {
				t.Errorf("the verdict is %+v", v)
			}
		})
	}
}
