//go:build linux

package endtoend

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/test/conformance"
	"github.com/tutti-mpi/tutti/test/conformance/random"
)

var (
	everything = flag.Bool("everything", false, "run all programs and mistakes under every launcher")
	seeds      = flag.Uint64("seeds", 40, "how many random programs to run, and how many random mistakes")
)

// TestPrograms has one job for each number of ranks.
func TestPrograms(t *testing.T) {
	programs, names := conformance.Programs(), map[int][]string{}
	for seed := range *seeds {
		programs = append(programs, random.Program(seed))
	}
	for _, p := range programs {
		if !p.Long || *everything {
			names[p.Ranks] = append(names[p.Ranks], p.Name)
		}
	}
	each(t, launchers(), func(t *testing.T, l launcher) {
		for _, ranks := range slices.Sorted(maps.Keys(names)) {
			if testing.Short() && ranks > 3 || l.ranks > 0 && ranks > l.ranks && !*everything {
				t.Logf("leaves out the programs of %d ranks and more", ranks)
				break
			}
			l.job(t, ranks, "programs", strings.Join(names[ranks], " ")).prints(strings.Repeat(fmt.Sprintln("passed", len(names[ranks])), ranks))
		}
	})
}

// eachMistake runs test on count mistakes, or on all if count is zero. It draws them from
// those that take several ranks to find, with the test's name as the seed.
func eachMistake(t *testing.T, l launcher, count int, test func(*testing.T, launcher, conformance.Mistake)) {
	l.job(t, 1) // skips the test if the launcher is not available
	mistakes := conformance.Mistakes()
	for seed := range *seeds {
		mistakes = append(mistakes, random.Mistake(seed))
	}
	if testing.Short() {
		count = 5
	}
	if count > 0 && !*everything {
		var seed [32]byte
		copy(seed[:], t.Name())
		mistakes = slices.DeleteFunc(mistakes, func(m conformance.Mistake) bool { return m.Ranks == 1 || m.Local })
		rand.New(rand.NewChaCha8(seed)).Shuffle(len(mistakes), func(i, j int) { mistakes[i], mistakes[j] = mistakes[j], mistakes[i] })
		mistakes = mistakes[:min(count, len(mistakes))]
	}
	for _, m := range mistakes {
		t.Run(m.Name, func(t *testing.T) {
			t.Parallel()
			l := l
			if m.Strict {
				l = l.with(strict)
			}
			test(t, l, m)
		})
	}
}

func TestEveryRankGetsTheMistake(t *testing.T) {
	each(t, launchers(), func(t *testing.T, l launcher) {
		eachMistake(t, l, l.mistakes, func(t *testing.T, l launcher, m conformance.Mistake) {
			l.job(t, m.Ranks, "mistake", m.Name).prints(strings.Repeat("explained\n", m.Ranks))
		})
	})
}

func TestMainPrintsTheMistakeOnce(t *testing.T) {
	each(t, launchers(), func(t *testing.T, l launcher) {
		eachMistake(t, l, 8, func(t *testing.T, l launcher, m conformance.Mistake) {
			if len(m.Or) > 0 {
				m.Says = nil
			}
			j := l.job(t, m.Ranks, "main", m.Name)
			j.fails(m.Says...)
			headlines := 0
			for _, kind := range append(m.Or, m.Want) {
				headlines += strings.Count(j.err.String(), kind.Error())
			}
			if headlines != 1 || l.start == nil && (j.ProcessState.ExitCode() != 1 || strings.Contains(j.err.String(), "tutti: ")) {
				j.fatal("want the error once, status 1, and nothing from tutti run")
			}
		})
	})
}

// onGoroutines is a program's output with no launcher.
func onGoroutines(t *testing.T, ranks int, program string, args ...string) string {
	t.Helper()
	return newJob(t, nil, []string{fmt.Sprint("TUTTI_RANKS=", ranks)}, append([]string{plain.path(t, program)}, args...)...).output()
}

func TestReductionsGiveTheSameBits(t *testing.T) {
	sizes, want := []int{3, 6}, map[int]string{}
	for _, ranks := range sizes {
		if want[ranks] = onGoroutines(t, ranks, "testprog", "bits"); strings.Count(want[ranks], "\n") != ranks {
			t.Fatalf("%d goroutine ranks print:\n%s", ranks, want[ranks])
		}
	}
	each(t, launchers(), func(t *testing.T, l launcher) {
		for _, ranks := range sizes {
			l.job(t, ranks, "bits").prints(want[ranks])
		}
	})
}

func TestLatticeBoltzmann(t *testing.T) {
	want := onGoroutines(t, 1, "lbm", "-steps", "40")
	each(t, launchers(), func(t *testing.T, l launcher) { l.launch(t, 4, "lbm", "-steps", "40").prints(want) })
}
