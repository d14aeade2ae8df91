package conformance

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/mpi"
)

// An oracle knows what the reductions of one Op and type must give.
type oracle interface {
	fmt.Stringer
	// prepare makes up vectors, and returns a check of every reduction on them.
	prepare(ctx context.Context, q problem) (func(*mpi.Comm), error)
}

type problem struct {
	ranks, length, root int
	inPlace             bool
	seed                uint64
}

func problems(ranks, longest int) *rapid.Generator[problem] {
	return rapid.Custom(func(t *rapid.T) problem {
		return problem{
			ranks:   ranks,
			length:  longest - rapid.IntRange(0, longest).Draw(t, "shortfall"),
			root:    rapid.IntRange(0, ranks-1).Draw(t, "root"),
			inPlace: rapid.Bool().Draw(t, "inPlace"),
			seed:    rapid.Uint64().Draw(t, "seed"),
		}
	})
}

func (r rule[T]) prepare(ctx context.Context, q problem) (func(*mpi.Comm), error) {
	random := rand.New(rand.NewPCG(q.seed, uint64(q.ranks)))
	vectors := generate(q.ranks, func(int) []T { return generate(q.length, func(int) T { return r.draw(random) }) })
	total, blocks := r.serial(vectors), mpi.Divide(q.length, q.ranks)

	prefixes := r.prefixes(vectors)
	scanned, exscanned := prefixes[1:], slices.Clone(prefixes)
	var err error
	if r.rounds { // A scan may pick its order, but must keep to it under every tuning.
		err = setting{}.run(ctx, q.ranks, checked(func(c *mpi.Comm) {
			rank := c.Rank()
			scanned[rank], exscanned[rank] = make([]T, q.length), make([]T, q.length)
			must(mpi.Scan(c, scanned[rank], vectors[rank], r.op))
			must(mpi.Exscan(c, exscanned[rank], vectors[rank], r.op))
		}))
	}

	return func(c *mpi.Comm) {
		rank := c.Rank()
		check := func(name string, want []T, offset int, call func(dst, src []T) error) {
			src, dst := vectors[rank], make([]T, len(want))
			if q.inPlace {
				src = slices.Clone(src)
				dst = src[offset:][:len(want)]
			}
			must(call(dst, src))
			for i := range want {
				if !r.same(dst[i], want[i]) {
					failf("%s with %v, %+v: element %d is %v, want %v", name, r, q, i, dst[i], want[i])
				}
			}
		}
		lo, hi := blocks.Range(rank)
		check("Allreduce", total, 0, func(dst, src []T) error { return mpi.Allreduce(c, dst, src, r.op) })
		check("Iallreduce", total, 0, func(dst, src []T) error { return mpi.WaitAll(mpi.Iallreduce(c, dst, src, r.op)) })
		check("Reduce", onRoot(c, q.root, total), 0, func(dst, src []T) error { return mpi.Reduce(c, dst, src, r.op, q.root) })
		check("ReduceScatter", total[lo:hi], lo, func(dst, src []T) error { return mpi.ReduceScatter(c, dst, src, r.op, blocks) })
		check("Scan", scanned[rank], 0, func(dst, src []T) error { return mpi.Scan(c, dst, src, r.op) })
		check("Exscan", exscanned[rank], 0, func(dst, src []T) error { return mpi.Exscan(c, dst, src, r.op) })
	}, err
}

func TestCanonicalOrder(t *testing.T) {
	for letters, want := range map[string]string{"a": "a", "abc": "((ab)c)", "abcd": "((ab)(cd))", "abcdef": "(((ab)(cd))(ef))"} {
		got := canonical(generate(len(letters), func(i int) string { return letters[i : i+1] }), func(a, b string) string { return "(" + a + b + ")" })
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEveryOpTypeAlgorithmAndSize(t *testing.T) {
	for ranks := 1; ranks <= 17; ranks++ {
		t.Run(fmt.Sprint(ranks), func(t *testing.T) {
			t.Parallel()
			var checks []func(*mpi.Comm)
			for i, o := range oracles() {
				if (testing.Short() || kernel.RaceEnabled) && (i+ranks)%17 != 0 {
					continue // each Op and type on one size, in place of all
				}
				check, err := o.prepare(t.Context(), problems(ranks, 70).Example(i*17+ranks))
				if err != nil {
					t.Fatal(err)
				}
				checks = append(checks, check)
			}
			for _, s := range append(forced(), setting{name: "default"}) {
				s.passes(t, ranks, func(c *mpi.Comm) {
					for _, check := range checks {
						check(c)
					}
				})
			}
		})
	}
}

func TestAnyTuningGivesTheSameBits(t *testing.T) {
	all := oracles()
	// Only a rule that rounds can show a wrong order, so those get half of the draws.
	rounding := slices.Concat(realRules(drawFloat[float32], true)[:2], userRules())
	for _, longest := range []int{3, 40, 600, 5000} {
		t.Run(fmt.Sprint(longest), func(t *testing.T) {
			t.Parallel()
			if longest > 600 && (testing.Short() || kernel.RaceEnabled) {
				t.Skip("takes seconds")
			}
			rapid.Check(t, func(t *rapid.T) {
				ranks := rapid.IntRange(1, 17).Draw(t, "ranks")
				s := setting{strict: rapid.Bool().Draw(t, "strict"), tuning: tunings(ranks).Draw(t, "tuning")}
				o := rapid.OneOf(rapid.SampledFrom(rounding), rapid.SampledFrom(all)).Draw(t, "rule")
				check, err := o.prepare(t.Context(), problems(ranks, longest).Draw(t, "problem"))
				if err == nil {
					err = s.run(t.Context(), ranks, checked(check))
				}
				if err != nil {
					t.Fatal(err)
				}
			})
		})
	}
}

func tunings(ranks int) *rapid.Generator[job.Tuning] {
	return rapid.Custom(func(t *rapid.T) job.Tuning {
		hosts := rapid.SliceOfN(rapid.IntRange(0, rapid.IntRange(0, 4).Draw(t, "lastHost")), ranks, ranks).Draw(t, "hosts")
		if rapid.Bool().Draw(t, "consecutive") {
			slices.Sort(hosts)
		}
		return job.Tuning{
			EagerLimit: rapid.SampledFrom([]int{0, 1, 24, 100, 1000}).Draw(t, "eagerLimit"),
			Chunk:      64 * rapid.IntRange(0, 20).Draw(t, "chunk"),
			Segment:    rapid.SampledFrom([]int{0, 64, 200, 4096}).Draw(t, "segment"),
			Piped:      rapid.Bool().Draw(t, "piped"),
			Mapped:     rapid.Bool().Draw(t, "mapped"),
			Roomy:      rapid.Bool().Draw(t, "roomy"),
			Staging:    rapid.SampledFrom([]int{0, 1 << 10, 16 << 10}).Draw(t, "staging"),
			Hosts:      hosts,
			Algorithm:  rapid.SampledFrom(append([]string{""}, collective.Algorithms()...)).Draw(t, "algorithm"),
		}
	})
}
