//go:build linux

package ctest

import (
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

const root = "../.."

// prefix is where Tutti is installed for the tests. Any user may read it.
var prefix string

func TestMain(m *testing.M) {
	flag.Parse()
	if _, err := exec.LookPath("cc"); err != nil || testing.Short() {
		fmt.Println("skipped the tests of the C library, which need cc and no -short")
		return
	}
	var err error
	if prefix, err = os.MkdirTemp("", "tutti-ctest"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(prefix)
	if err := install(); err != nil {
		log.Panic(err)
	}
	m.Run()
}

func bin(name string) string { return filepath.Join(prefix, "bin", name) }

func install() error {
	if err := run("go", "build", "-buildvcs=false", "-o", bin("tutti"), root+"/cmd/tutti"); err != nil {
		return err
	}
	if err := run(bin("tutti"), "cc", "-install"); err != nil {
		return err
	}
	if underRace() {
		if err := installRaceLibrary(); err != nil {
			return err
		}
	}
	for _, name := range []string{"mpicc", "mpicxx", "mpifort", "mpif90", "mpif77", "mpiexec"} {
		if err := os.Symlink("tutti", bin(name)); err != nil {
			return err
		}
	}
	return os.Chmod(prefix, 0o755)
}

// run returns the output of a command that fails as part of its error.
func run(args ...string) error {
	if out, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w\n%s", args, err, out)
	}
	return nil
}

// watchSources is needed because go test keeps a result until a file
// changes that a test has looked at.
var watchSources = sync.OnceFunc(func() {
	for _, dir := range []string{"capi", "cmd", "internal", "mpi"} {
		_ = filepath.WalkDir(filepath.Join(root, dir), func(string, fs.DirEntry, error) error { return nil })
	}
})

// output runs a command that must succeed, and returns what it prints.
func output(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command(args[0], args[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, out[max(0, len(out)-4000):])
	}
	return string(out)
}

// compile builds a program with a compiler's command line.
func compile(t *testing.T, source string, compiler ...string) string {
	t.Helper()
	watchSources()
	dir, err := os.MkdirTemp(prefix, "program") //nolint:usetesting // Other users cannot read t.TempDir.
	if err == nil {
		err = os.Chmod(dir, 0o755)
	}
	if err != nil {
		t.Fatal(err)
	}
	program := filepath.Join(dir, "program")
	output(t, append(compiler, "-Wall", "-Werror", "-pthread", source, "-o", program, "-lm")...)
	return program
}

// launch returns the command line of a job under tutti run.
func launch(args ...string) []string {
	return append([]string{bin("tutti"), "run", "--timeout", "2m"}, args...)
}
