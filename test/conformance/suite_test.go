package conformance

import (
	"context"
	"errors"
	"flag"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/mpi"
)

func TestMain(m *testing.M) {
	// These are defaults: the command line is parsed after them.
	must(flag.Set("rapid.seed", "1"))
	must(flag.Set("rapid.nofailfile", "true"))
	goleak.VerifyTestMain(m)
}

// A setting is one way to run ranks as goroutines.
type setting struct {
	name   string
	strict bool
	tuning job.Tuning
	host   func(rank int) int // nil puts all on one
}

func tiny(piped bool) job.Tuning {
	return job.Tuning{EagerLimit: 16, Chunk: 192, Segment: 256, Piped: piped}
}

func settings() []setting {
	return []setting{
		{name: "default"},
		{name: "strict", strict: true},
		{name: "tiny", tuning: tiny(false)},
		{name: "piped", tuning: job.Tuning{Piped: true}},
		{name: "tiny-piped", tuning: tiny(true)},
		{name: "tiny-mapped", tuning: job.Tuning{EagerLimit: 256, Chunk: 192, Segment: 2048, Staging: 16 << 10, Mapped: true, Roomy: true, Algorithm: "staged"}},
		{name: "mapped", tuning: job.Tuning{Mapped: true}},
		{name: "hosts", host: func(rank int) int { return (rank + 2) / 3 }},
		{name: "strict-alternate-hosts", strict: true, host: func(rank int) int { return rank % 2 }},
	}
}

// forced is a setting for each algorithm, with segments so short that small vectors have several.
func forced() []setting {
	names := collective.Algorithms()
	return generate(len(names), func(i int) setting {
		return setting{name: names[i], tuning: job.Tuning{Segment: 256, Staging: 16 << 10, Algorithm: names[i], Mapped: names[i] == "staged"}}
	})
}

// run ends a job that hangs, so that the test can say which one did.
func (s setting) run(ctx context.Context, ranks int, body func(*mpi.Comm) error) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	if s.host != nil {
		s.tuning.Hosts = generate(ranks, s.host)
	}
	var opts []mpi.Option
	if s.strict {
		opts = append(opts, mpi.Strict())
	}
	return mpi.Run(job.WithTuning(ctx, s.tuning), ranks, body, opts...)
}

// passes fails the test unless body does on every rank.
func (s setting) passes(t *testing.T, ranks int, body func(*mpi.Comm)) {
	t.Helper()
	if err := s.run(t.Context(), ranks, checked(body)); err != nil {
		t.Errorf("%s, %d ranks: %v", s.name, ranks, err)
	}
}

var withLongVectors = regexp.MustCompile(`^(large-|100000-|one-float-sum|progress-of-(long|many)-|done-is-open-)`)

func TestPrograms(t *testing.T) {
	for i, s := range settings() {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			for j, p := range Programs() {
				// In a short run, and under the race detector, a program gets the default and two or
				// three other settings, and long vectors are not cut into thousands of tiny pieces.
				tooManyChunks := s.tuning.Chunk > 0 && withLongVectors.MatchString(p.Name)
				if !p.Long && (!kernel.RaceEnabled && !testing.Short() || !tooManyChunks && (i == 0 || (i+j)%3 == 0)) {
					s.test(t, p)
				}
			}
		})
	}
}

func TestLongPrograms(t *testing.T) {
	if testing.Short() || kernel.RaceEnabled {
		t.Skip("takes gigabytes")
	}
	defer debug.FreeOSMemory()
	for _, p := range Programs() {
		if p.Long {
			setting{}.test(t, p)
		}
	}
}

func (s setting) test(t *testing.T, p Program) {
	t.Run(p.Name, func(t *testing.T) {
		if err := s.run(t.Context(), p.Ranks, p.Body); err != nil {
			t.Error(err)
		}
	})
}

func TestEachAlgorithmMovesData(t *testing.T) {
	for _, s := range forced() {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			for ranks := 1; ranks <= 17; ranks++ {
				s.passes(t, ranks, func(c *mpi.Comm) {
					for _, n := range []int{0, 1, 150 / ranks} {
						everyCollective(c, n)
					}
					all := arrangements()
					viewCollectives(c, all[(ranks+c.Rank())%len(all)], 204, ranks/2)
					barrier(c)
				})
			}
		})
	}
}

func TestMistakes(t *testing.T) {
	for _, s := range settings() {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			for _, m := range Mistakes() {
				if m.Strict && !s.strict {
					continue
				}
				t.Run(m.Name, func(t *testing.T) {
					if err := m.Judge(s.run(t.Context(), m.Ranks, m.Body)); err != nil {
						t.Error(err)
					}
				})
			}
		})
	}
}

func wantError(t *testing.T, err, want error, says ...string) {
	t.Helper()
	if !errors.Is(err, want) || errors.Is(err, mpi.ErrAborted) {
		t.Fatalf("got error %v\nwant %v", err, want)
	}
	for _, word := range says {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("the error does not say %q:\n%v", word, err)
		}
	}
}

func TestBadArgumentsAreReturnedAndReported(t *testing.T) {
	for _, m := range argumentMistakes() {
		t.Run(m.Name, func(t *testing.T) {
			returned := make([]error, m.Ranks)
			err := setting{}.run(t.Context(), m.Ranks, func(c *mpi.Comm) error {
				returned[c.Rank()] = m.Body(c)
				return nil
			})
			wantError(t, err, m.Want)
			if all := errors.Join(returned...); !errors.Is(all, m.Want) {
				t.Errorf("the calls returned %v, want %v from one", all, m.Want)
			}
		})
	}
}

func TestNamesAreUnique(t *testing.T) {
	seen := map[string]bool{}
	note := func(name string) {
		if seen[name] {
			t.Errorf("%s is there twice", name)
		}
		seen[name] = true
	}
	for _, p := range Programs() {
		note(p.Name)
	}
	for _, m := range Mistakes() {
		note(m.Name)
	}
}

func TestChecksCanFail(t *testing.T) {
	spoiled := func(at int) func() {
		return func() {
			f := holding(items(0, 3))
			f.memory[at]++
			f.holds(items(0, 3))
		}
	}
	for name, check := range map[string]func(){
		"an error":       func() { must(errors.ErrUnsupported) },
		"a value":        func() { equal(1, 2) },
		"a length":       func() { equalSlices([]int{1}, []int{1, 2}) },
		"spare capacity": func() { equalNew(make([]int, 1, 2), []int{0}) },
		"no panic":       func() { panics(func() {}) },
		"a guard before": spoiled(margin - 1),
		"an element":     spoiled(margin + 2),
		"a guard after":  spoiled(margin + 3),
		"a gap": func() {
			column := inAColumn(6).holding(items(0, 6))
			column.memory[margin+1] = 0
			column.holds(items(0, 6))
		},
	} {
		if err := checked(func(*mpi.Comm) { check() })(nil); err == nil || !strings.Contains(err.Error(), "suite_test.go:") {
			t.Errorf("%s: got error %v, want one with the check's line", name, err)
		}
	}
}
