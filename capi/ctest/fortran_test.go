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

func needFortran(t *testing.T) {
	if _, err := exec.LookPath("gfortran"); err != nil {
		t.Skip("needs gfortran")
	}
	t.Parallel()
}

// compileFortran is compile for a compiler that leaves its modules in the current folder, and that warns of what mpif.h makes programs do.
func compileFortran(t *testing.T, source string, compiler ...string) string {
	return compile(t, source, append(compiler, "-J", t.TempDir(), "-w")...)
}

func TestFortranPrograms(t *testing.T) {
	needFortran(t)
	for _, source := range programsIn(t, "fortran") {
		for _, level := range []string{"-O0", "-O2"} {
			t.Run(filepath.Base(source)+level, func(t *testing.T) {
				t.Parallel()
				checkProgram(t, source, compileFortran(t, source, bin("mpifort"), level))
			})
		}
	}
}

func TestFortranMistakes(t *testing.T) {
	needFortran(t)
	checkMistakes(t, "mistakes.f90", compileFortran(t, "testdata/mistakes.f90", bin("mpifort"), "-rdynamic"))
}

// A fortranListing is the declarations and the statements of a program, with its ranks, and then what it prints.
var fortranListing = regexp.MustCompile("(?s)```fortran\n! on (\\d+) ranks\n((?:[^\n]*::[^\n]*\n)*)(.*?)```\n\n```text\n(.*?)```")

const fortranListingProgram = `use mpi_f08
integer :: rank
call MPI_Init()
call MPI_Comm_rank(MPI_COMM_WORLD, rank)
block
# 1 "sum.f90"
%s%s
end block
call MPI_Finalize()
end
`

func TestFortranListingsOfTheManual(t *testing.T) {
	needFortran(t)
	listings := fortranListing.FindAllStringSubmatch(read(t, root+"/docs/fortran.md"), -1)
	needSome(t, "listings", listings)
	for _, l := range listings {
		source := filepath.Join(t.TempDir(), "sum.f90")
		if err := os.WriteFile(source, fmt.Appendf(nil, fortranListingProgram, l[2], l[3]), 0o644); err != nil {
			t.Fatal(err)
		}
		args := launch("-n", l[1], compileFortran(t, source, bin("mpifort")))
		out, _ := exec.Command(args[0], args[1:]...).CombinedOutput()
		if got := anyRank.ReplaceAllString(string(out), "on rank 0\n"); got != l[4] {
			t.Errorf("the job printed\n%swant\n%s", got, l[4])
		}
	}
}
