//go:build linux

package endtoend

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
)

const root = "../.."

// scratch holds what the tests build. Any user may read it.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "tutti-endtoend"); err == nil {
		err = os.Chmod(scratch, 0o755)
	}
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	defer closeClusters()
	m.Run()
	for flag := range skipped.Range {
		fmt.Println("skipped the tests that need", flag)
	}
}

// A build is one way to compile the programs.
type build struct {
	flags, env []string

	once sync.Once
	dir  string
	err  error
}

var (
	plain = &build{}
	racy  = &build{flags: []string{"-race"}}
)

func underRace() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func skipUnderRace(t testing.TB, b *build) {
	t.Helper()
	if underRace() && b != racy {
		t.Skip("its ranks are not built with -race, so the run without that flag covers it")
	}
}

// path is where "tutti", "testprog" or "lbm" is.
func (b *build) path(t testing.TB, program string) string {
	t.Helper()
	b.once.Do(func() { b.err = b.compile() })
	if b.err != nil {
		t.Fatal(b.err)
	}
	return filepath.Join(b.dir, program)
}

func (b *build) compile() (err error) {
	// go test keeps a result until a file changes that the test itself has looked at.
	for _, dir := range []string{"checkpoint", "cmd", "examples/heat", "examples/lbm", "internal", "mpi"} {
		_ = filepath.WalkDir(filepath.Join(root, dir), func(string, fs.DirEntry, error) error { return nil })
	}
	if b.dir, err = os.MkdirTemp(scratch, "bin"); err != nil {
		return err
	}
	args := append([]string{"build", "-buildvcs=false", "-o", b.dir}, b.flags...)
	cmd := exec.Command("go", append(args, "./test/endtoend/testprog", "./examples/lbm")...)
	if b == plain {
		cmd.Args = append(cmd.Args, "./cmd/tutti")
	}
	cmd.Dir, cmd.Env = root, append(os.Environ(), b.env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w\n%s", cmd, err, out)
	}
	return os.Chmod(b.dir, 0o755)
}
