package comm

import (
	"cmp"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/exact"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// reduction notes a call's Op, which may be nil until it is checked.
func reduction(rec *call.Record, k *kernel.Kernel) collective.Reduction {
	if k == nil {
		return collective.Reduction{}
	}
	rec.Op = k.Op
	rounds := rec.Type.Rounds && (k.Op == kernel.Sum || k.Op == kernel.Prod)
	return collective.Reduction{Kernel: k, AnyOrder: k.Op < kernel.MinLoc && !rounds}
}

// checkReduction checks the arguments of a rank whose dst is as long as its src.
func checkReduction(rec *call.Record, dst, src layout.Buffer, k *kernel.Kernel) *fault.Problem {
	if k == nil {
		return checkOp(k)
	}
	return checkAlike(rec, dst, src)
}

// Reduce leaves the reduction of every src in the root's dst.
func (c *Comm) Reduce(r *engine.Request, rec *call.Record, dst, src layout.Buffer, k *kernel.Kernel, root int) error {
	setCollective(rec, call.Reduce, src, root)
	op := reduction(rec, k)
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if c.rank != root {
			dst = layout.Buffer{}
			if p := checkOp(k); p != nil {
				return p
			}
		} else if p := checkReduction(rec, dst, src, k); p != nil {
			return p
		}
		c.watch(s, dst, src)
		c.planner.On(s).Reduce(dst, src, &op, root)
		return nil
	})
}

// Allreduce leaves the reduction of every src in every dst.
func (c *Comm) Allreduce(r *engine.Request, rec *call.Record, dst, src layout.Buffer, k *kernel.Kernel) error {
	setCollective(rec, call.Allreduce, src, 0)
	op := reduction(rec, k)
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if p := checkReduction(rec, dst, src, k); p != nil {
			return p
		}
		c.watch(s, dst, src)
		c.planner.On(s).Allreduce(dst, src, &op)
		return nil
	})
}

// Scan is call.Scan or call.Exscan.
func (c *Comm) Scan(r *engine.Request, rec *call.Record, kind call.Kind, dst, src layout.Buffer, k *kernel.Kernel) error {
	setCollective(rec, kind, src, 0)
	op := reduction(rec, k)
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if p := checkReduction(rec, dst, src, k); p != nil {
			return p
		}
		c.watch(s, dst, src)
		c.planner.On(s).Scan(dst, src, &op, kind == call.Scan)
		return nil
	})
}

// ReduceScatter reduces src, and leaves each rank its block of the result.
func (c *Comm) ReduceScatter(r *engine.Request, rec *call.Record, dst, src layout.Buffer, k *kernel.Kernel, blocks Blocks) error {
	rec.Kind, rec.Count, rec.Agreed = call.ReduceScatter, count(rec, src), blocks.digest(src.Len(), rec.Type.Size)
	op := reduction(rec, k)
	return c.collective(r, rec, func(s *engine.Schedule) *fault.Problem {
		if s.Show("counts", blocks.Counts); blocks.Displs != nil {
			s.Show("displs", blocks.Displs)
		}
		whole := &blockArgument{blocks, src, "src", "blocks"}
		if p := cmp.Or(checkOp(k), c.checkRead(rec, whole)); p != nil {
			return p
		}
		if p := c.checkOwn(rec, whole, dst, scattering); p != nil {
			return p
		}
		c.givesBlocks(rec, blocks)
		c.watch(s, dst, src)
		c.planner.On(s).ReduceScatter(dst, whole.parts(rec), &op)
		return nil
	})
}

// digest is the same for Blocks that mean the same bytes of a buffer of that length.
func (b Blocks) digest(length, elementSize int) int {
	mixed, start := uint64(length), 0
	for rank, n := range b.Counts {
		if rank < len(b.Displs) {
			start = b.Displs[rank]
		}
		mixed = call.Mix(call.Mix(mixed, uint64(n*elementSize)), uint64(start*min(n, 1)*elementSize))
		start += n
	}
	return call.DigestOf(mixed)
}

// ExactSum is the sum of every element on every rank, rounded once.
func (c *Comm) ExactSum(rec *call.Record, src []float64) (float64, error) {
	rec.Kind, rec.Count = call.ExactSum, call.Unknown
	sums, block := scratch.Of[exact.Sum](1)
	defer block.Release()
	sum := &sums[0]
	*sum = exact.Sum{}
	sum.Add(src)
	err := c.collective(nil, rec, func(s *engine.Schedule) *fault.Problem {
		words := layout.Slice(sum.Words())
		c.planner.On(s).Allreduce(words, words, &collective.Reduction{Kernel: kernel.For(kernel.Sum, kernel.Int64), AnyOrder: true})
		return nil
	})
	if err != nil {
		return 0, err
	}
	return sum.Float64(), nil
}
