//go:build unix

package checkpoint_test

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"testing"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

func step(n int) checkpoint.Array { return checkpoint.Value("step", &n) }

func wantStep(t *testing.T, file string, want int) {
	t.Helper()
	var got int
	if must(t, load(t, file, checkpoint.Value("step", &got))); got != want {
		t.Errorf("%s has step %d, want %d", file, got, want)
	}
}

func wantFiles(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	if got := generate(len(entries), func(i int) string { return entries[i].Name() }); !slices.Equal(got, want) {
		t.Errorf("%s holds %q, want %q", folder, got, want)
	}
}

func TestOnlyAMissingFileDoesNotExist(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Mkdir("folder", 0o755))
	must(t, syscall.Mkfifo("fifo", 0o644))
	for link, target := range map[string]string{"to-come": "folder/state.npz", "unmounted": "scratch/state.npz", "loop": "loop"} {
		must(t, os.Symlink(target, link))
	}
	for _, file := range []string{"state.npz", "folder/u.npy", "to-come"} {
		wantError(t, outcome(t, 2, func(c *mpi.Comm) error { return checkpoint.Load(c, file, step(0)) }), fs.ErrNotExist, file)
		_, err := shapes(t, file)
		wantError(t, err, fs.ErrNotExist, file)
	}
	for file, says := range map[string]string{
		"scratch/state.npz": "there is no folder scratch/", "unmounted": "there is no folder scratch/", "scratch/": "there is no folder",
		"": "empty", "folder": "it is a folder", "fifo": "not a regular file", "fifo/state.npz": "not a directory", "loop": "symbolic links",
	} {
		wantError(t, outcome(t, 2, func(c *mpi.Comm) error { return checkpoint.Load(c, file, step(0)) }), nil, "cannot load "+file, says)
		wantError(t, outcome(t, 2, func(c *mpi.Comm) error { return checkpoint.Save(c, file, step(0)) }), nil, "cannot save "+file, says)
	}
	wantFiles(t, ".", "fifo", "folder", "loop", "to-come", "unmounted")
}

func TestSaveFollowsLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("scratch/run", 0o755))
	for link, target := range map[string]string{"run": "scratch/run", "latest.npz": "run/link", "scratch/run/link": "../state.npz"} {
		must(t, os.Symlink(target, link))
	}
	for n := range 2 {
		must(t, save(t, "latest.npz", step(n)))
		wantStep(t, "scratch/state.npz", n)
		wantStep(t, "latest.npz", n)
	}
	wantFiles(t, ".", "latest.npz", "run", "scratch")
	wantFiles(t, "scratch", "run", "state.npz")
}

func TestWhatHasThePartialsNameIsNotWrittenTo(t *testing.T) {
	t.Chdir(t.TempDir())
	const partial = "state.npz.partial"
	write(t, "thesis", []byte("precious"))
	for n, plant := range []func() error{
		func() error { return os.WriteFile(partial, make([]byte, 10_000), 0o444) },
		func() error { return os.Symlink("thesis", partial) },
		func() error { return os.Symlink("nothing", partial) },
		func() error { return os.Link("thesis", partial) },
		func() error { return syscall.Mkfifo(partial, 0o644) },
	} {
		must(t, plant())
		must(t, save(t, "state.npz", step(n)))
		wantStep(t, "state.npz", n)
		if wantFiles(t, ".", "state.npz", "thesis"); string(read(t, "thesis")) != "precious" {
			t.Fatalf("case %d has changed another file", n)
		}
	}
	must(t, os.MkdirAll(partial+"/inner", 0o755))
	wantError(t, save(t, "state.npz", step(7)), nil, partial)
	wantStep(t, "state.npz", 4)
}

func TestPermissionsAreKept(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	file := newFile(t, "state.npz")
	for i, want := range []fs.FileMode{0o640, 0o600, 0o666} {
		if i > 0 {
			must(t, os.Chmod(file, want))
		}
		must(t, save(t, file, step(i)))
		info, err := os.Stat(file)
		if must(t, err); info.Mode() != want {
			t.Errorf("the mode is %v, want %v", info.Mode(), want)
		}
	}
}

// withoutRoot has a test run as a user to whom permissions apply, in a folder of that user's.
func withoutRoot(t *testing.T) {
	const nobody = 65534
	t.Chdir(t.TempDir())
	if os.Geteuid() != 0 {
		return
	}
	if os.Chown(".", nobody, nobody) != nil || syscall.Seteuid(nobody) != nil {
		t.Skip("there is no user but root")
	}
	t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
}

func TestPermissionsAreHeeded(t *testing.T) {
	withoutRoot(t)
	const file = "state.npz"
	must(t, save(t, file, step(1)))
	for _, protected := range []string{file, "."} {
		must(t, os.Chmod(protected, 0o555))
		wantError(t, outcome(t, 2, func(c *mpi.Comm) error { return checkpoint.Save(c, file, step(2)) }), fs.ErrPermission, file)
		must(t, os.Chmod(protected, 0o755))
		wantStep(t, file, 1)
	}
	must(t, os.Chmod(file, 0o200))
	wantError(t, outcome(t, 2, func(c *mpi.Comm) error { return checkpoint.Load(c, file, step(0)) }), fs.ErrPermission, file)
	wantFiles(t, ".", file)
}

// inOwnProcess reports whether the test has a process to itself. If not, it has run it in one.
func inOwnProcess(t *testing.T) bool {
	const variable = "CHECKPOINT_TEST_PROCESS"
	if os.Getenv(variable) != "" {
		return true
	}
	cmd := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), variable+"=1")
	if out, err := cmd.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("--- PASS")) {
		t.Errorf("%v\n%s", err, out)
	}
	return false
}

// The limit on a file's size stands in for a full disk, which takes a mount.
func TestAWriteThatFailsAnywhereKeepsTheOldFile(t *testing.T) {
	if !inOwnProcess(t) { // as go test writes a log of its own
		return
	}
	t.Chdir(t.TempDir())
	const file = "state.npz"
	saveStep := func(n int) error {
		return outcome(t, 4, func(c *mpi.Comm) error {
			return checkpoint.Window(1000).Save(c, file, checkpoint.Vector("u", new(make([]byte, 10_000))), step(n))
		})
	}
	must(t, saveStep(1))
	var unlimited syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &unlimited))
	for _, limit := range []syscall.Rlimit{{Cur: 0}, {Cur: 100}, {Cur: 5000}, {Cur: 30_000}, {Cur: 40_100}, {Cur: 40_300}, {Cur: 40_500}} {
		limit.Max = unlimited.Max
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
		err := saveStep(2)
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &unlimited))
		wantError(t, err, syscall.EFBIG, "cannot save "+file)
		wantStep(t, file, 1)
		wantFiles(t, ".", file)
	}
}
