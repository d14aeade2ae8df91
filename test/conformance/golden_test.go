package conformance

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/mpi"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// incidental is what changes when the suite is edited or moved, or with timing.
var incidental = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`(?:\S*/)?(\w+\.go):\d+`), "$1:NN"},
	// Of a stack, the innermost frame will do.
	{regexp.MustCompile(`(?m)^  github\.com/\S+(  \S+)(\n  github\.com/.*)*`), "  FUNCTION$1"},
	// Any rank may run an Op.
	{regexp.MustCompile(`(== an-Op-.*\n.*rank )\d+`), "${1}N"},
	// Any rank may be the first to find that boxes do not fit together.
	{regexp.MustCompile(`(in (?:Redistribute|GridHalo) at \S+ on rank )\d+`), "${1}N"},
	{regexp.MustCompile(`(== Save-of-boxes-that-leave-a-gap\n.* on rank )\d+`), "${1}N"},
}

func TestMessages(t *testing.T) {
	for name, mistakes := range map[string][]Mistake{
		"arguments":     madeByRank0(t, argumentMistakes()),
		"contracts":     withOneFinder(brokenContracts()),
		"disagreements": disagreements(),
		"messages":      unfitMessages(),
		"objects":       misreadObjects(),
		"requests":      requestMistakes(),
		"buffers":       damagedMessages(),
		"neighbours":    neighbourMistakes(),
		"windows":       windowMistakes(),
		"checkpoints":   checkpointMistakes(),
		"deadlocks":     deadlocks(),
		"leftovers":     leftovers(),
		"misuses":       misuses(),
		"failures":      slices.Concat(failingRanks(), droppedErrors()),
	} {
		t.Run(name, func(t *testing.T) { goldenReports(t, name, mistakes) })
	}
}

// goldenReports makes each mistake, holds the reports against a file, and returns them.
func goldenReports(t *testing.T, name string, mistakes []Mistake) (reports []string) {
	var text strings.Builder
	for _, m := range mistakes {
		err := setting{strict: m.Strict}.run(t.Context(), m.Ranks, m.Body)
		if wrong := m.Judge(err); wrong != nil {
			t.Error(wrong)
		}
		reports = append(reports, fmt.Sprint(err))
		fmt.Fprintf(&text, "== %s\n%v\n\n", m.Name, err)
	}
	matchesGolden(t, name, text.String())
	return reports
}

// madeByRank0 keeps other ranks from finding an argument wrong first, and keeps
// one call's worth of each mistake. It leaves out those that need other ranks.
func madeByRank0(t *testing.T, mistakes []Mistake) (kept []Mistake) {
	seen := map[string]bool{}
	for _, m := range mistakes {
		_, name, _ := strings.Cut(m.Name, "-")
		m.Body = except(0, m.Body, idle)
		if !seen[name] && !errors.Is(setting{}.run(t.Context(), m.Ranks, m.Body), mpi.ErrDeadlock) {
			kept = append(kept, m)
		}
		seen[name] = true
	}
	return kept
}

// withOneFinder leaves out the lengths of an Alltoallv, which many pairs of ranks
// disagree about, so that any may be reported.
func withOneFinder(mistakes []Mistake) []Mistake {
	return slices.DeleteFunc(mistakes, func(m Mistake) bool {
		return strings.HasPrefix(m.Name, "Alltoallv-") && errors.Is(m.Want, mpi.ErrCount)
	})
}

// matchesGolden ignores spacing, since columns move with the line numbers.
func matchesGolden(t *testing.T, name, got string) {
	t.Helper()
	for _, in := range incidental {
		got = in.pattern.ReplaceAllString(got, in.with)
	}
	path := filepath.Join("testdata", name+".golden")
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	gotEntries, wantEntries := strings.Split(got, "== "), strings.Split(string(want), "== ")
	if len(gotEntries) != len(wantEntries) {
		t.Fatalf("%s has %d entries, want %d; -update rewrites it", path, len(wantEntries)-1, len(gotEntries)-1)
	}
	for i, entry := range gotEntries {
		if !slices.Equal(strings.Fields(entry), strings.Fields(wantEntries[i])) {
			t.Errorf("got %sbut %s has %s", entry, path, wantEntries[i])
		}
	}
}

// largeJobs have too many ranks to run as processes.
func largeJobs() []Mistake {
	const ranks = 1000
	barrier := (*mpi.Comm).Barrier
	return []Mistake{
		deadlock("a-ring", ranks, func(c *mpi.Comm) error { return receiving[int](1, (c.Rank()+1)%ranks, 0)(c) }),
		deadlock("pairs", ranks, func(c *mpi.Comm) error { return receiving[int](1, c.Rank()^1, 0)(c) }),
		deadlock("a-tag-for-each-rank", ranks, except(700, barrier, func(c *mpi.Comm) error { return receiving[int](1, 700, c.Rank())(c) }), "rank 700  Barrier"),
		deadlock("scattered-ranks-return", ranks, func(c *mpi.Comm) error {
			if c.Rank()*c.Rank()%13 < 4 {
				return nil
			}
			return c.Barrier()
		}),
		deadlock("one-rank-misses-its-row", ranks, checked(func(c *mpi.Comm) {
			if row := must1(c.Split(c.Rank()/10, 0)); c.Rank() != 512 {
				must(row.Barrier())
			}
			must(c.Barrier())
		})),
		deadlock("all-send-with-a-wrong-tag", ranks, checked(func(c *mpi.Comm) {
			previous, next := neighbours(c)
			must1(mpi.Sendrecv(c, ints(1), previous, 1, ints(1), next, 2))
		})),
		deadlock("one-rank-skips-an-Update-of-many", ranks, checked(func(c *mpi.Comm) {
			grid := must1(c.Cart([]int{0, 0}, []bool{true, true}))
			h := must1(mpi.GridHalo[int](grid, grid.Divide(grid.Dims(), 1), false))
			for step := range 5 {
				if c.Rank() != 512 || step != 2 {
					must(h.Update(ints(h.Len())))
				}
			}
			must(c.Barrier())
		}), "Update", "512"),
		deadlock("one-rank-leaves-a-loop-of-Updates", ranks, checked(func(c *mpi.Comm) {
			previous, next := neighbours(c)
			h := must1(mpi.NewHalo[int](c, 1, []int{previous, next}))
			for step := 0; step < 40 && (c.Rank() != 512 || step < 2); step++ {
				must(h.Update(ints(h.Len())))
			}
		}), "Update", "Rank 512 returned"),
		{Name: "results-never-collected", Ranks: ranks, Want: mpi.ErrUsage, Says: []string{"999 messages"}, Body: except(0, idle, sending[int](1, 0, 0))},
	}
}

func TestReportsFitAScreen(t *testing.T) {
	if kernel.RaceEnabled {
		t.Skip("each job would take seconds, and TestMessages has deadlocks on fewer ranks")
	}
	const lines, columns = 24, 120
	jobs := largeJobs()
	for i, report := range goldenReports(t, "large", jobs) {
		text := strings.Split(report, "\n")
		if len(text) > lines || slices.ContainsFunc(text, func(line string) bool { return len([]rune(line)) > columns }) {
			t.Errorf("%s does not fit %d lines of %d:\n%s", jobs[i].Name, lines, columns, report)
		}
	}
}
