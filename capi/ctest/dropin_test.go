//go:build linux

package ctest

import (
	"debug/elf"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var (
	mpich4Dir   = flag.String("mpich4", "", "check MPICH's ABI against the MPICH 4 in this `directory` too")
	prebuiltDir = flag.String("prebuilt", "", "run the mpi4py, h5py, PETSc and gfortran for MPICH that are in this `directory`")
	withSlurm   = flag.Bool("slurm", false, "run a program under Slurm; needs root")
)

const dropIn = "--drop-in"

func compileForMPICH(t *testing.T, source string, flags ...string) string {
	return compile(t, source, slices.Concat([]string{filepath.Join(*mpichDir, "bin/mpicc"), "-cc=cc", "-g", "-Wno-stringop-overflow"}, flags)...)
}

// TestDropInPrograms runs the programs of the standard ABI's tests.
func TestDropInPrograms(t *testing.T) {
	needMPICH(t)
	for _, folder := range []string{"programs", "files", "windows"} {
		for _, source := range programsIn(t, folder) {
			t.Run(folder+"/"+filepath.Base(source), func(t *testing.T) {
				t.Parallel()
				checkProgram(t, source, compileForMPICH(t, source), dropIn)
			})
		}
	}
}

func TestDropInMistakes(t *testing.T) {
	needMPICH(t)
	checkMistakes(t, "mistakes.c", compileForMPICH(t, "testdata/mistakes.c", "-rdynamic"), dropIn)
}

func TestDropInGivesTheSameBytes(t *testing.T) {
	needMPICH(t)
	want := output(t, launch(randomCalls(compile(t, randomSource, bin("mpicc")), 5, 0)...)...)
	program := compileForMPICH(t, randomSource)
	for form, name := range forms {
		checkSame(t, name, output(t, launch(append([]string{dropIn}, randomCalls(program, 5, form)...)...)...), want)
	}
}

func TestDropInUnderSlurm(t *testing.T) {
	if !*withSlurm {
		t.Skip("needs -slurm")
	}
	needMPICH(t)
	program := compileForMPICH(t, "testdata/programs/messages.c")
	if got := output(t, root+"/.ci/cluster/slurm", "srun", "--mpi=pmi2", "-N2", "-n3", bin("tutti"), "drop-in", program); got != "ok\n" {
		t.Error(got)
	}
}

// exported lists the symbols that a library defines, and that match a pattern.
func exported(t *testing.T, library string, pattern *regexp.Regexp) (names []string) {
	file, err := elf.Open(library)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	symbols, _ := file.DynamicSymbols()
	for _, s := range symbols {
		if s.Section != elf.SHN_UNDEF && pattern.MatchString(s.Name) {
			names = append(names, s.Name)
		}
	}
	needSome(t, "symbols in "+library, names)
	return names
}

// TestDropInHasTheABIOfMPICH prints the constants and layouts from both headers, has the compiler compare the prototypes, and looks for each symbol.
func TestDropInHasTheABIOfMPICH(t *testing.T) {
	needMPICH(t)
	ours := filepath.Join(root, "capi/mpich.h")
	expressions := []string{"sizeof(MPI_Status)", "offsetof(MPI_Status, MPI_SOURCE)", "offsetof(MPI_Status, MPI_TAG)", "offsetof(MPI_Status, MPI_ERROR)"}
	for _, m := range regexp.MustCompile(`(?m)^typedef .*\b(MPI_\w+);$`).FindAllStringSubmatch(read(t, ours), -1) {
		expressions = append(expressions, "sizeof("+m[1]+")")
	}
	for _, m := range regexp.MustCompile(`(?m)^#define (\w+) `).FindAllStringSubmatch(read(t, ours), -1) {
		expressions = append(expressions, m[1])
	}
	// MPICH has macros for converting handles, a wider count for partitions, and no const where MPI 1 had none.
	otherwise := regexp.MustCompile(`_(c2f|f2c|Psend_init|Precv_init|Address|Type_hindexed|Type_struct)\(`)
	prototypes := slices.DeleteFunc(regexp.MustCompile(`(?m)^\w+ MPI_\w+\(.*\);$`).FindAllString(read(t, filepath.Join(prefix, "include/mpi.h")), -1), otherwise.MatchString)
	needSome(t, "prototypes", prototypes)

	// What MPI 5 has added, and the version itself.
	newer := regexp.MustCompile(`MPI_(VERSION|SUBVERSION|ABI_|ERR_ABI|LOGICAL\d|REAL2|COMPLEX4|INTEGER16|T_ERR_NOT_ACCESSIBLE)`)
	for dir, leftOut := range map[string]*regexp.Regexp{*mpichDir: regexp.MustCompile(`MPI_ABI_`), *mpich4Dir: newer} {
		if dir == "" {
			continue
		}
		values := func(include string, prototypes []string, flags ...string) string {
			text := fmt.Appendf(nil, "#include <stddef.h>\n#include <stdio.h>\n#include <%s>\n%s\nint main(void) {\n", include, strings.Join(prototypes, "\n"))
			for _, e := range slices.DeleteFunc(slices.Clone(expressions), leftOut.MatchString) {
				text = fmt.Appendf(text, "printf(\"%s %%ld\\n\", (long)%[1]s);\n", e)
			}
			source := filepath.Join(t.TempDir(), "constants.c")
			if err := os.WriteFile(source, append(text, "}\n"...), 0o644); err != nil {
				t.Fatal(err)
			}
			return output(t, compile(t, source, append([]string{"cc"}, flags...)...))
		}
		checkSame(t, dir, values("mpich.h", nil, "-I"+filepath.Dir(ours)), values("mpi.h", prototypes, "-I"+dir+"/include", "-Wno-array-parameter"))

		has := exported(t, filepath.Join(prefix, "lib/tutti/libmpi.so.12"), regexp.MustCompile(``))
		for _, name := range slices.Concat(
			exported(t, dir+"/lib/libmpi.so.12", regexp.MustCompile(`^P?MPIX?_`)),
			exported(t, dir+"/lib/libmpifort.so.12", regexp.MustCompile(`^p?mpir?_\w+[^_]_$|_compile_constants_MOD_mpi_|_link_constants_MOD_mpi_`)),
		) {
			if !slices.Contains(has, name) {
				t.Errorf("the library lacks %s, which is in %s", name, dir)
			}
		}
	}
}

func needPrebuilt(t *testing.T) {
	if *prebuiltDir == "" {
		t.Skip("needs -prebuilt")
	}
	t.Parallel()
}

func TestDropInFortran(t *testing.T) {
	needPrebuilt(t)
	for _, source := range programsIn(t, "fortran") {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			compiler := []string{*prebuiltDir + "/bin/mpifort", "-fc=" + *prebuiltDir + "/bin/gfortran", "-fallow-argument-mismatch"}
			checkProgram(t, source, compileFortran(t, source, compiler...), dropIn)
		})
	}
}

func TestDropInPackages(t *testing.T) {
	needPrebuilt(t)
	watchSources()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/dropin",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			tools := filepath.Join(env.WorkDir, ".tools") // as that folder's own bin has an mpiexec, and a linker for another C library
			env.Setenv("PATH", tools+":"+bin("")+":"+os.Getenv("PATH"))
			env.Setenv("PREBUILT", *prebuiltDir)
			return errors.Join(os.Mkdir(tools, 0o755), os.Symlink(*prebuiltDir+"/bin/python", tools+"/python"))
		},
	})
}
