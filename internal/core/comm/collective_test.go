package comm_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/coretest"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

type setting struct {
	ranks     int
	hosts     []int
	route     string
	strict    bool
	algorithm string
}

func (s setting) run(t *testing.T, body func(world *comm.Comm) error) {
	var claims *layout.Claims
	if s.strict {
		claims = new(layout.Claims)
	}
	route, everyone := coretest.Routes[s.route], group.World(s.ranks, s.hosts)
	engines := coretest.NewJob(t, s.ranks, route, claims)
	job := &comm.Job{Tuning: collective.Tuning{Segment: 256, SharedHeap: route.Direct, Staging: route.Staging > 0, Forced: collective.Named(s.algorithm)}}
	engines.Each(func(rank int) {
		if err := body(comm.World(job, engines.Engines[rank], everyone, rank, nil)); err != nil {
			t.Errorf("%+v, rank %d: %v", s, rank, err)
		}
	})
}

var (
	record  = coretest.Record[float64]
	waiting = &call.Record{Name: "Wait", Kind: call.Wait, Type: layout.None}
)

// A collectiveCall takes buffers with room for n elements of each rank.
type collectiveCall func(c *comm.Comm, r *engine.Request, dst, src layout.Buffer, n int) error

func everyCollective(k *kernel.Kernel) map[string]collectiveCall {
	type buffer = layout.Buffer
	first := func(b buffer, n int) buffer { return b.Part(0, 8*n) }
	// Rank r has n/(r+1) elements, and the blocks lie in reverse order with gaps.
	own := func(c *comm.Comm, b buffer, n int) buffer { return first(b, n/(c.Rank()+1)) }
	blocks := func(c *comm.Comm, n int) (b comm.Blocks) {
		for rank := range c.Size() {
			b.Counts, b.Displs = append(b.Counts, n/(rank+1)), append(b.Displs, (c.Size()-1-rank)*n)
		}
		return b
	}
	last := func(c *comm.Comm) int { return c.Size() - 1 }
	return map[string]collectiveCall{
		"Barrier": func(c *comm.Comm, r *engine.Request, _, _ buffer, _ int) error { return c.Barrier(r, record()) },
		"Bcast": func(c *comm.Comm, r *engine.Request, dst, _ buffer, _ int) error {
			return c.Bcast(r, record(), dst, last(c))
		},
		"Scatter": func(c *comm.Comm, r *engine.Request, dst, src buffer, n int) error {
			return c.Scatter(r, record(), first(dst, n), src, last(c))
		},
		"Gather": func(c *comm.Comm, r *engine.Request, dst, src buffer, n int) error {
			return c.Gather(r, record(), dst, first(src, n), last(c))
		},
		"Allgather": func(c *comm.Comm, r *engine.Request, dst, src buffer, n int) error {
			return c.Allgather(r, record(), dst, first(src, n))
		},
		"Alltoall": func(c *comm.Comm, r *engine.Request, dst, src buffer, _ int) error {
			return c.Alltoall(r, record(), dst, src)
		},
		"Alltoall in place": func(c *comm.Comm, r *engine.Request, dst, _ buffer, _ int) error {
			return c.Alltoall(r, record(), dst, dst)
		},
		"Scatterv": func(c *comm.Comm, r *engine.Request, dst, src buffer, n int) error {
			return c.Scatterv(r, record(), own(c, dst, n), src, blocks(c, n), last(c))
		},
		"Gatherv": func(c *comm.Comm, r *engine.Request, dst, src buffer, n int) error {
			return c.Gatherv(r, record(), dst, own(c, src, n), blocks(c, n), last(c))
		},
		"Allgatherv": func(c *comm.Comm, r *engine.Request, dst, src buffer, n int) error {
			return c.Allgatherv(r, record(), dst, own(c, src, n), blocks(c, n))
		},
		"Alltoallv": func(c *comm.Comm, r *engine.Request, dst, src buffer, n int) error {
			sent := comm.Blocks{Counts: slices.Repeat([]int{n / (c.Rank() + 1)}, c.Size())}
			return c.Alltoallv(r, record(), dst, src, blocks(c, n), sent)
		},
		"Reduce": func(c *comm.Comm, r *engine.Request, dst, src buffer, _ int) error {
			return c.Reduce(r, record(), dst, src, k, last(c))
		},
		"Allreduce": func(c *comm.Comm, r *engine.Request, dst, src buffer, _ int) error {
			return c.Allreduce(r, record(), dst, src, k)
		},
		"Allreduce in place": func(c *comm.Comm, r *engine.Request, dst, _ buffer, _ int) error {
			return c.Allreduce(r, record(), dst, dst, k)
		},
		"ReduceScatter": func(c *comm.Comm, r *engine.Request, dst, src buffer, n int) error {
			return c.ReduceScatter(r, record(), own(c, dst, n), src, k, blocks(c, n))
		},
		"Scan": func(c *comm.Comm, r *engine.Request, dst, src buffer, _ int) error {
			return c.Scan(r, record(), call.Scan, dst, src, k)
		},
		"Exscan in place": func(c *comm.Comm, r *engine.Request, dst, _ buffer, _ int) error {
			return c.Scan(r, record(), call.Exscan, dst, dst, k)
		},
	}
}

// fractions have sums that depend on their order.
func fractions(n, seed int) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = 1 / float64(3+i+7*seed)
	}
	return values
}

// bothForms starts every collective, makes each again as a blocking call while those are
// pending, and compares their results. The conformance suite checks the blocking ones.
func bothForms(c *comm.Comm, k *kernel.Kernel, n int) error {
	calls := everyCollective(k)
	names := slices.Sorted(maps.Keys(calls))
	buffers := func() (dst, src []float64) {
		return fractions(n*c.Size(), c.Rank()), fractions(n*c.Size(), 100+c.Rank())
	}
	requests, got := make([]engine.Request, len(names)), make([][]float64, len(names))
	for i, name := range names {
		dst, src := buffers()
		if got[i] = dst; calls[name](c, &requests[i], layout.Slice(dst), layout.Slice(src), n) != nil {
			return fmt.Errorf("%s did not start", name)
		}
	}
	for i, name := range slices.Backward(names) {
		want, src := buffers()
		err := calls[name](c, nil, layout.Slice(want), layout.Slice(src), n)
		if _, waitErr := requests[i].Wait(waiting); cmp.Or(err, waitErr) != nil || !slices.Equal(got[i], want) {
			return fmt.Errorf("%s of %d: errors %w and %w; equal: %v", name, n, err, waitErr, slices.Equal(got[i], want))
		}
	}
	return nil
}

func TestNonblockingCollectivesGiveTheBlockingOnesBits(t *testing.T) {
	builtIn, custom := kernel.For(kernel.Sum, kernel.Float64), kernel.Custom(func(a, b float64) float64 { return a + b })
	for _, algorithm := range append(collective.Algorithms(), "") {
		for _, s := range []setting{
			{ranks: 1, route: "chunks"}, {ranks: 2, route: "direct"}, {ranks: 5, route: "direct", strict: true},
			{ranks: 7, route: "chunks", hosts: []int{0, 1, 2, 0, 1, 2, 0}}, {ranks: 8, route: "chunks"},
			{ranks: 6, route: "mapped"}, {ranks: 7, route: "mapped", hosts: []int{0, 1, 0, 1, 1, 2, 0}},
		} {
			s.algorithm = algorithm
			s.run(t, func(c *comm.Comm) error {
				return errors.Join(bothForms(c, builtIn, 0), bothForms(c, builtIn, 1), bothForms(c, builtIn, 45), bothForms(c, custom, 45))
			})
		}
	}
}

func TestOneRanksMistakeFailsAllRanksCollectiveIfErrorsReturn(t *testing.T) {
	for route := range coretest.Routes {
		setting{ranks: 6, route: route, algorithm: "staged"}.run(t, func(world *comm.Comm) error {
			c, err := world.Dup(nil, record())
			if err != nil {
				return err
			}
			c.SetErrorPolicy(engine.ReturnErrors)
			dst, src := make([]float64, 6*50), fractions(50, 0)
			if c.Rank() == 4 {
				dst = dst[1:]
			}
			var r engine.Request
			err = c.Allgather(&r, record(), layout.Slice(dst), layout.Slice(src))
			if _, waitErr := r.Wait(waiting); err != nil || !errors.Is(waitErr, fault.ErrCount) {
				return fmt.Errorf("errors %w and %w", err, waitErr)
			}
			return world.Barrier(nil, record())
		})
	}
}

// A rank that holds borrowed blocks must give them back, or the others' areas would fill for good.
func TestAReductionBySlicesFailsEverywhereIfErrorsReturn(t *testing.T) {
	sum := kernel.For(kernel.Sum, kernel.Float64)
	setting{ranks: 5, route: "mapped", algorithm: "staged"}.run(t, func(world *comm.Comm) error {
		for round := range 200 {
			c, err := world.Dup(nil, record())
			if err != nil {
				return err
			}
			c.SetErrorPolicy(engine.ReturnErrors)
			buf, r := fractions(300, 0), new(engine.Request)
			if c.Rank() == round%5 {
				buf = buf[1:]
			}
			if err = c.Allreduce(r, record(), layout.Slice(buf), layout.Slice(buf), sum); err == nil {
				_, err = r.Wait(waiting)
			}
			if err == nil {
				return errors.New("ranks that disagree on the length succeed")
			}
			// This waits for its readers if more than half of the area is still taken.
			if err := world.Bcast(nil, record(), layout.Slice(fractions(30, 0)), round%5); err != nil {
				return err
			}
		}
		return nil
	})
}

// Few ranks sort for themselves, and rank 0 sorts for many.
func TestSplitOrdersByKeyAndThenByRank(t *testing.T) {
	for _, ranks := range []int{1, 9, 70} {
		color := func(rank int) int { return rank%4 - 1 }
		key := func(rank int) int { return -rank / 10 }
		setting{ranks: ranks, route: "chunks"}.run(t, func(world *comm.Comm) error {
			var got, want []int
			for rank := range ranks {
				if color(rank) == color(world.Rank()) && color(rank) >= 0 {
					want = append(want, rank)
				}
			}
			slices.SortStableFunc(want, func(a, b int) int { return key(a) - key(b) })
			part, err := world.Split(record(), color(world.Rank()), key(world.Rank()))
			for rank := 0; part != nil && rank < part.Size(); rank++ {
				got = append(got, part.WorldRank(rank))
			}
			if err != nil || !slices.Equal(got, want) || part != nil && want[part.Rank()] != world.Rank() {
				return fmt.Errorf("got %w and %v, want %v", err, got, want)
			}
			return nil
		})
	}
}
