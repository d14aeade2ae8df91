// Package docs tests the programs in the manual.
package docs

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the messages in errors.md")

// An entry is a wrong program, its message and its mend, in three fenced blocks.
var entry = regexp.MustCompile("(?s)```go\n(// on (\\d+) ranks?(, under Strict)?(?:, with a stall limit of (\\d+)s)?\n[^`]*)```\n\n```text\n([^`]*)```\n[^#]*?```diff\n([^`]*)```")

const (
	program = 1 + iota
	ranks
	strict
	stallSeconds
	message
	mend
)

// runner prints a record for each program. Mended ones always run under Strict.
const runner = `package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

func run(ranks int, body func(*mpi.Comm) error, strict bool, stallSeconds time.Duration) {
	options := []mpi.Option{mpi.StallLimit(stallSeconds * time.Second)}
	if strict {
		options = append(options, mpi.Strict())
	}
	fmt.Print(mpi.Run(context.Background(), ranks, body, options...), "\n\x00")
}
`

// frame is a line of a stack, which would show the runner's names.
var frame = regexp.MustCompile(`main\.solve\d+  \S*solver\.go`)

func TestErrorsPage(t *testing.T) {
	file, err := os.ReadFile("errors.md")
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(file), "\r\n", "\n")
	entries := entry.FindAllStringSubmatch(page, -1)
	if n := strings.Count(page, "```go\n"); len(entries) != n || n == 0 {
		t.Fatalf("%d of %d programs have their message and mend", len(entries), n)
	}

	var calls, bodies strings.Builder
	for i, e := range entries {
		for j, body := range []string{e[program], mended(t, e[program], e[mend])} {
			fmt.Fprintf(&calls, "run(%s, solve%d, %t, %s)\n", e[ranks], 2*i+j, j == 1 || e[strict] != "", cmp.Or(e[stallSeconds], "0"))
			fmt.Fprintf(&bodies, "func solve%d(world *mpi.Comm) error {\n//line solver.go:1\n%s}\n", 2*i+j, body)
		}
	}
	output := goRun(t, runner+"func main() {\n"+calls.String()+"}\n"+bodies.String())
	results := strings.Split(frame.ReplaceAllString(output, "main.solve  solver.go"), "\x00")

	for i, e := range entries {
		wrong, right := results[2*i], results[2*i+1]
		if wrong == "<nil>\n" || right != "<nil>\n" {
			t.Errorf("%s\ngives %sand mended %s", e[program], wrong, right)
		} else if wrong != e[message] && !*update {
			t.Errorf("got\n%sbut the page has\n%s", wrong, e[message])
		}
		page = strings.Replace(page, e[0], strings.Replace(e[0], "```text\n"+e[message], "```text\n"+wrong, 1), 1)
	}
	if *update {
		if err := os.WriteFile("errors.md", []byte(page), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// mended applies a diff of one hunk.
func mended(t *testing.T, program, diff string) string {
	var before, after strings.Builder
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before.WriteString(line[1:])
		}
		if line[0] != '-' {
			after.WriteString(line[1:])
		}
	}
	if strings.Count(program, before.String()) != 1 {
		t.Fatalf("the mend\n%sdoes not apply to\n%s", diff, program)
	}
	return strings.Replace(program, before.String(), after.String(), 1)
}

func goRun(t *testing.T, source string) string {
	path := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TUTTI_STRICT", "")
	output, err := exec.CommandContext(t.Context(), "go", "run", path).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return string(output)
}
