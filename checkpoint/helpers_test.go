package checkpoint_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/checkpoint"
	"github.com/tutti-mpi/tutti/mpi"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t testing.TB, ranks int, body func(*mpi.Comm) error) {
	t.Helper()
	must(t, mpi.Run(t.Context(), ranks, body))
}

// outcome is the error of a call. It checks that all ranks get the same, and that the job goes on.
func outcome(t testing.TB, ranks int, call func(*mpi.Comm) error) error {
	t.Helper()
	errs := make([]error, ranks)
	run(t, ranks, func(c *mpi.Comm) error {
		errs[c.Rank()] = call(c)
		return c.Barrier()
	})
	for rank, err := range errs {
		if fmt.Sprint(err) != fmt.Sprint(errs[0]) || !slices.Equal(kindsOf(err), kindsOf(errs[0])) {
			t.Fatalf("rank %d has the error %v, but rank 0 has %v", rank, err, errs[0])
		}
	}
	return errs[0]
}

func kindsOf(err error) []error {
	kinds := []error{checkpoint.ErrFormat, checkpoint.ErrShape, fs.ErrNotExist, fs.ErrPermission}
	return slices.DeleteFunc(kinds, func(kind error) bool { return !errors.Is(err, kind) })
}

// wantError checks that err is of one kind and no other, or of none if that is nil, and what it says.
func wantError(t testing.TB, err, kind error, says ...string) {
	t.Helper()
	if err == nil || kind != nil && !errors.Is(err, kind) || len(kindsOf(err)) != len(kindsOf(kind)) {
		t.Errorf("got the error %v, of kinds %v; want one of kind %v", err, kindsOf(err), kind)
		return
	}
	for _, words := range says {
		if !strings.Contains(err.Error(), words) {
			t.Errorf("the error does not say %q: %v", words, err)
		}
	}
}

// save and load have one rank make a call.
func save(t testing.TB, file string, arrays ...checkpoint.Array) error {
	t.Helper()
	return outcome(t, 1, func(c *mpi.Comm) error { return checkpoint.Save(c, file, arrays...) })
}

func load(t testing.TB, file string, arrays ...checkpoint.Array) error {
	t.Helper()
	return outcome(t, 1, func(c *mpi.Comm) error { return checkpoint.Load(c, file, arrays...) })
}

func shapes(t testing.TB, file string) (found map[string][]int, err error) {
	t.Helper()
	err = outcome(t, 2, func(c *mpi.Comm) error {
		own, err := checkpoint.Shapes(c, file)
		if c.Rank() == 1 {
			found = own
		}
		return err
	})
	return found, err
}

func newFile(t testing.TB, name string) string { return filepath.Join(t.TempDir(), name) }

func read(t testing.TB, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(file)
	must(t, err)
	return data
}

func write(t testing.TB, file string, data []byte) {
	t.Helper()
	os.Remove(file) // or ext4 would wait for the disk
	must(t, os.WriteFile(file, data, 0o644))
}

func generate[T any](n int, element func(i int) T) []T {
	s := make([]T, n)
	for i := range s {
		s[i] = element(i)
	}
	return s
}

// npyOf is an .npy that owes nothing to the package's own writer.
func npyOf(descr, order, shape string, items []byte) []byte {
	text := fmt.Sprintf("{'descr': %s, 'fortran_order': %s, 'shape': %s}\n", descr, order, shape)
	return slices.Concat([]byte("\x93NUMPY\x01\x00"), []byte{byte(len(text)), byte(len(text) >> 8)}, []byte(text), items)
}

// npzOf is an .npz whose arrays are named a, b and so on.
func npzOf(t testing.TB, method uint16, members ...[]byte) []byte {
	t.Helper()
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for i, data := range members {
		member, err := w.CreateHeader(&zip.FileHeader{Name: string(rune('a'+i)) + ".npy", Method: method})
		must(t, err)
		_, err = member.Write(data)
		must(t, err)
	}
	must(t, w.Close())
	return archive.Bytes()
}
