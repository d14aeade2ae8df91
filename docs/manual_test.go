package docs

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	_ "github.com/tutti-mpi/tutti/mpi" // so that a change to it voids a cached result
	_ "gonum.org/v1/gonum"             // so that go.mod has it for the listings
)

// A listing is a page's Go block, and the text block that comes next, if one does.
type listing struct{ code, output string }

var (
	fenced = regexp.MustCompile("(?sm)^```(\\w*)\n(.*?)^```$")
	// A rank's body starts with the sizes of job that it is for.
	sizes = regexp.MustCompile(`^// on (\d+)(?: to (\d+))? ranks\n`)
)

func readPage(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func listings(t *testing.T, path string) (found []listing) {
	blocks := fenced.FindAllStringSubmatch(readPage(t, path), -1)
	for i, block := range blocks {
		if block[1] != "go" {
			continue
		}
		l := listing{code: block[2]}
		if i+1 < len(blocks) && blocks[i+1][1] == "text" {
			l.output = blocks[i+1][2]
		}
		found = append(found, l)
	}
	if len(found) == 0 {
		t.Fatalf("%s has no Go", path)
	}
	return found
}

// TestListings runs whole programs on four ranks, and tests with go test.
func TestListings(t *testing.T) {
	t.Setenv("TUTTI_RANKS", "4")
	var jobs []job
	for _, page := range []string{"../README.md", "tutorial.md", "domains.md", "windows.md", "from-c.md", "testing.md"} {
		for _, l := range listings(t, page) {
			if size := sizes.FindStringSubmatch(l.code); size != nil {
				least, _ := strconv.Atoi(size[1])
				most, _ := strconv.Atoi(cmp.Or(size[2], size[1]))
				for ranks := least; ranks <= most; ranks++ {
					jobs = append(jobs, job{ranks, l})
				}
			} else if !strings.HasPrefix(l.code, "package main\n") {
				goTest(t, l.code)
			} else if got := goRun(t, l.code); got != l.output {
				t.Errorf("%s\nprints\n%sbut %s has\n%s", l.code, got, page, l.output)
			}
		}
	}
	runJobs(t, jobs)
}

// A job's output is what its ranks print, and then its error.
type job struct {
	ranks int
	listing
}

const jobRunner = `package main

import (
	"context"
	"fmt"

	"github.com/tutti-mpi/tutti/mpi"
	"gonum.org/v1/gonum/mat"
)

var _ mat.Dense // not every page uses it

func run(ranks int, body func(*mpi.Comm) error) {
	if err := mpi.Run(context.Background(), ranks, body, mpi.Strict()); err != nil {
		fmt.Println(err)
	}
	fmt.Print("\x00")
}

func main() {
%s}
`

// runJobs builds one program for all, since linking is what takes time.
func runJobs(t *testing.T, jobs []job) {
	var calls strings.Builder
	for _, j := range jobs {
		fmt.Fprintf(&calls, "run(%d, func(world *mpi.Comm) error {\n//line solver.go:1\n%s})\n", j.ranks, j.code)
	}
	outputs := strings.Split(goRun(t, fmt.Sprintf(jobRunner, &calls)), "\x00")
	for i, j := range jobs {
		if outputs[i] != j.output {
			t.Errorf("%s\non %d ranks gives\n%sbut the page has\n%s", j.code, j.ranks, outputs[i], j.output)
		}
	}
}

// goTest runs a file of tests, and then one of them on processes, as testing.md says.
func goTest(t *testing.T, source string) {
	folder := t.TempDir()
	file := filepath.Join(folder, "page_test.go")
	if err := os.WriteFile(file, []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	passes := func(want int, args ...string) {
		output, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput()
		if got := strings.Count(string(output), "--- PASS"); err != nil || got != want {
			t.Fatalf("go %q: %d of %d tests pass: %v\n%s", args, got, want, err, output)
		}
	}
	passes(strings.Count(source, "\nfunc Test"), "test", "-v", "-vet=off", "-count=1", file)
	if runtime.GOOS == "windows" {
		t.Log("skipped the test on processes: Windows has only goroutine ranks")
		return
	}
	passes(0, "build", "-o", folder, "../cmd/tutti")
	launcher := fmt.Sprintf("'%s' run -n 4", filepath.Join(folder, "tutti"))
	passes(4, "test", "-v", "-vet=off", "-exec", launcher, "-run", "TestUnderLauncher", file)
}
