package docs

import (
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The flags are held by a test in cmd/tutti, which can list them.
func TestReferenceHasEveryVariable(t *testing.T) {
	read := map[string]bool{}
	quoted := regexp.MustCompile(`"(TUTTI_\w+)["=]`)
	for _, folder := range []string{"../mpi", "../capi", "../cmd", "../internal"} {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			switch {
			case path == filepath.FromSlash("../test/endtoend"), filepath.Base(path) == "testdata":
				return fs.SkipDir
			case strings.HasSuffix(path, ".c"), strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
				for _, match := range quoted.FindAllStringSubmatch(readPage(t, path), -1) {
					read[match[1]] = true
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}

	delete(read, "TUTTI_MPI_H") // the header's guard

	firstCells := regexp.MustCompile(`(?m)^\| .*? \|`).FindAllString(readPage(t, "reference.md"), -1)
	listed := regexp.MustCompile(`TUTTI_\w+`).FindAllString(strings.Join(firstCells, ""), -1)
	slices.Sort(listed)
	if want := slices.Sorted(maps.Keys(read)); !slices.Equal(listed, want) {
		t.Errorf("the source has\n%q, but the reference has\n%q", want, listed)
	}
}
