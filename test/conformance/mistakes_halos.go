package conformance

import (
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

func planningVector[T any](owned int, ghosts ...int) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error { return second(mpi.NewHalo[T](c, owned, ghosts)) }
}

// planningGrid has a box for each rank.
func planningGrid[T any](dims []int, corners bool, boxes ...mpi.Box) func(*mpi.Comm) error {
	return checked(func(c *mpi.Comm) { must1(mpi.GridHalo[T](must1(c.Cart(dims, nil)), boxes[c.Rank()], corners)) })
}

// A haloUse is what a rank does with a Halo and a slice for it.
type haloUse func(h *mpi.Halo[int], x []int) error

// onALine runs wrong on the last rank, and right on the others. A rank owns three elements,
// between a ghost for the rank before and one for the rank after.
func onALine(wrong, right haloUse) func(*mpi.Comm) error {
	return checked(func(c *mpi.Comm) {
		grid := must1(c.Cart([]int{0}, nil))
		h, run := must1(mpi.GridHalo[int](grid, grid.Divide([]int{3 * c.Size()}, 1), false)), right
		if c.Rank() == c.Size()-1 {
			run = wrong
		}
		must(run(h, ints(h.Len())))
	})
}

func updating(h *mpi.Halo[int], x []int) error  { return h.Update(x) }
func iupdating(h *mpi.Halo[int], x []int) error { return mpi.WaitAll(h.Iupdate(x)) }
func skipping(*mpi.Halo[int], []int) error      { return nil }

func accumulating(op mpi.Op[int]) haloUse {
	return func(h *mpi.Halo[int], x []int) error { return h.Accumulate(x, op) }
}

func iaccumulating(op mpi.Op[int]) haloUse {
	return func(h *mpi.Halo[int], x []int) error { return mpi.WaitAll(h.Iaccumulate(x, op)) }
}

func badHalos() []Mistake {
	all := []Mistake{
		refusedCall("NewHalo", "that-owns-minus-1", 2, mpi.ErrArgument, planningVector[int](-1), "owned", "-1"),
		refusedCall("NewHalo", "with-ghost-minus-1", 1, mpi.ErrArgument, planningVector[int](2, 0, -1), "-1"),
		refusedCall("GridHalo", "of-strings", 1, mpi.ErrType, planningGrid[string]([]int{1}, false, interval(4, 0, 4)), "string"),
		refusedCall("GridHalo", "of-fewer-axes-than-the-grid", 1, mpi.ErrArgument, planningGrid[int]([]int{1, 1}, false, interval(4, 0, 4)), "Shape {4}", "{1, 1}"),
		refusedCall("GridHalo", "on-a-freed-grid", 1, mpi.ErrUsage, checked(func(c *mpi.Comm) {
			grid := must1(c.Cart([]int{1}, nil))
			grid.Free()
			must1(mpi.GridHalo[int](grid, interval(4, 0, 4), false))
		}), "freed"),
		refusedCall("Accumulate", "of-ghosts-with-a-nil-Op", 1, mpi.ErrArgument, onALine(accumulating(nil), nil), "nil"),
		refusedCall("Iaccumulate", "of-ghosts-with-a-nil-Op", 1, mpi.ErrArgument, onALine(iaccumulating(nil), nil), "nil"),
	}
	for i, run := range []haloUse{updating, iupdating, accumulating(mpi.Sum), iaccumulating(mpi.Sum)} {
		misuse := func(name string, want error, wrong haloUse, says ...string) {
			call := []string{"Update", "Iupdate", "Accumulate", "Iaccumulate"}[i]
			all = append(all, refusedCall(call, name, 1, want, onALine(wrong, nil), says...))
		}
		misuse("of-a-slice-without-its-ghosts", mpi.ErrCount, func(h *mpi.Halo[int], x []int) error { return run(h, x[1:4]) }, "3", "5")
		misuse("of-too-long-a-slice", mpi.ErrCount, func(h *mpi.Halo[int], _ []int) error { return run(h, ints(6)) }, "6", "5")
		misuse("on-a-freed-Halo", mpi.ErrUsage, func(h *mpi.Halo[int], x []int) error {
			h.Free()
			return run(h, x)
		}, "freed")
	}
	return all
}

func unfitVectors() []Mistake {
	usual := planningVector[int64](4, 0)
	return []Mistake{
		mistake("NewHalo-with-a-ghost-that-has-no-owner", 3, mpi.ErrArgument, except(1, planningVector[int64](4, 11, 12), usual), "NewHalo", "rank 1", "12"),
		mistake("NewHalo-with-a-ghost-of-an-empty-vector", 2, mpi.ErrArgument, except(1, planningVector[int](0, 0), planningVector[int](0)), "NewHalo", "rank 1"),
		mistake("NewHalo-of-another-type", 3, mpi.ErrType, except(1, planningVector[float64](4), usual), "NewHalo", "rank 1", "int64", "float64"),
		mistake("NewHalo-against-a-Barrier", 3, mpi.ErrMismatch, except(1, (*mpi.Comm).Barrier, usual), "NewHalo", "rank 1", "Barrier"),
		deadlock("a-rank-with-no-ghosts-skips-NewHalo", 3, except(2, idle, usual), "NewHalo", "Rank 2 returned without"),
	}
}

func unfitGrids() []Mistake {
	dims := []int{2, 2}
	quarters := []mpi.Box{tile(0, 0, 2, 3, 1, 1), tile(0, 3, 2, 3, 1, 1), tile(2, 0, 2, 3, 1, 1), tile(2, 3, 2, 3, 1, 1)}
	usual := planningGrid[int64](dims, false, quarters...)
	// ending has other boxes for the last ranks.
	ending := func(last ...mpi.Box) func(*mpi.Comm) error {
		return planningGrid[int64](dims, false, slices.Concat(quarters[:4-len(last)], last)...)
	}
	unfit := func(name string, want error, body func(*mpi.Comm) error, says ...string) Mistake {
		return mistake("GridHalo-"+name, 4, want, body, append(says, "GridHalo")...)
	}
	longer := tile(2, 3, 2, 3, 1, 1)
	longer.Shape[1] = 7
	return []Mistake{
		unfit("of-two-Shapes", mpi.ErrMismatch, ending(longer), "rank 0", "rank 3", "Shape", "7"),
		unfit("with-other-Ghosts", mpi.ErrMismatch, ending(tile(2, 3, 2, 3, 1, 2)), "rank 0", "rank 3", "Ghosts"),
		unfit("with-corners-on-one-rank", mpi.ErrMismatch, except(3, planningGrid[int64](dims, true, quarters...), usual), "rank 3", "corners"),
		unfit("of-another-type", mpi.ErrType, except(3, planningGrid[float64](dims, false, quarters...), usual), "rank 3", "int64", "float64"),
		unfit("of-boxes-that-overlap", mpi.ErrArgument, ending(tile(2, 2, 2, 4, 1, 1)), "ranks 1 and 3", "3:6", "2:6"),
		unfit("of-boxes-that-leave-a-gap", mpi.ErrArgument, ending(tile(2, 4, 2, 2, 1, 1)), "ranks 1 and 3", "3:6", "4:6"),
		unfit("of-boxes-that-stop-short", mpi.ErrArgument, ending(tile(2, 0, 1, 3, 1, 1), tile(2, 3, 1, 3, 1, 1)), "rank 2", "3 of 4"),
		unfit("of-boxes-laid-as-bricks", mpi.ErrArgument, ending(tile(2, 0, 2, 2, 1, 1), tile(2, 2, 2, 4, 1, 1)), "ranks 0 and 2", "0:3", "0:2"),
		unfit("of-boxes-in-another-order", mpi.ErrArgument, ending(quarters[2], quarters[1], quarters[3]), "ranks 0 and 1", "0:2", "2:4"),
		unfit("with-a-zero-Box-that-leaves-a-gap", mpi.ErrArgument, ending(mpi.Box{}), "rank 3", "{2, 3}"),
		mistake("GridHalo-of-boxes-that-cut-an-axis-beyond-the-grid", 2, mpi.ErrArgument,
			planningGrid[int]([]int{2}, false, tile(0, 0, 2, 6), tile(2, 0, 2, 5)), "GridHalo", "axis 1", "0:5"),
		mistake("GridHalo-on-a-Cart-that-no-call-made", 1, mpi.ErrArgument, func(c *mpi.Comm) error {
			return second(mpi.GridHalo[int](&mpi.Cart{Comm: c}, mpi.Box{}, false))
		}, "GridHalo", "no grid"),
		mistake("GridHalo-against-NewHalo", 2, mpi.ErrMismatch, checked(func(c *mpi.Comm) {
			if grid := must1(c.Cart([]int{2}, nil)); c.Rank() == 0 {
				must1(mpi.GridHalo[int](grid, grid.Divide([]int{4}, 1), false))
			} else {
				must1(mpi.NewHalo[int](grid.Comm, 2, []int{1}))
			}
		}), "GridHalo", "NewHalo"),
	}
}

func unfitHaloCalls() []Mistake {
	twice := func(h *mpi.Halo[int], x []int) error {
		must(h.Update(x))
		return h.Update(x)
	}
	// oneWay has rank 0 keep a ghost of rank 1's element, and rank 1 none.
	oneWay := func(onRank0, onRank1 haloUse) func(*mpi.Comm) error {
		return checked(func(c *mpi.Comm) {
			h := must1(mpi.NewHalo[int](c, 1, onRoot(c, 0, []int{1})))
			must([]haloUse{onRank0, onRank1}[c.Rank()](h, ints(h.Len())))
		})
	}
	sum := accumulating(mpi.Sum)
	return []Mistake{
		mistake("Update-against-Accumulate", 2, mpi.ErrMismatch, onALine(sum, updating), "Update", "Accumulate"),
		mistake("Iupdate-against-Iaccumulate", 2, mpi.ErrMismatch, onALine(iaccumulating(mpi.Sum), iupdating), "Iupdate", "Iaccumulate"),
		mistake("Accumulate-with-another-Op", 2, mpi.ErrMismatch, onALine(accumulating(mpi.Max), sum), "Accumulate", "Sum", "Max"),
		{Name: "Update-against-Accumulate-where-both-only-send", Ranks: 2, Want: mpi.ErrMismatch, Or: orDeadlock(), Says: []string{"Update", "Accumulate"},
			Body: oneWay(sum, updating)},
		{Name: "Update-against-Accumulate-where-both-only-receive", Ranks: 2, Want: mpi.ErrMismatch, Or: orDeadlock(), Says: []string{"Update", "Accumulate"},
			Body: oneWay(updating, sum)},
		mistake("Update-on-a-nil-Halo", 1, mpi.ErrUsage, func(*mpi.Comm) error { return updating(nil, nil) }, "Update", "nil"),

		deadlock("a-rank-skips-its-Update", 3, onALine(skipping, updating), "Update", "Rank 2 returned without"),
		deadlock("a-rank-skips-its-second-Update", 2, onALine(updating, twice), "Update", "Rank 1 returned without"),
		deadlock("a-rank-skips-its-Iaccumulate", 2, onALine(skipping, iaccumulating(mpi.Sum)), "Iaccumulate", "Rank 1 returned without"),
		deadlock("a-rank-skips-an-Update-before-a-Barrier", 3, inTurn(onALine(skipping, updating), (*mpi.Comm).Barrier), "Barrier", "Update waits for rank 2"),
		deadlock("a-rank-frees-its-Halo-too-soon", 2, inTurn(onALine(func(h *mpi.Halo[int], _ []int) error {
			h.Free()
			return nil
		}, updating), (*mpi.Comm).Barrier), "Update", "Rank 1 freed the Halo"),
		deadlock("Halos-in-another-order", 2, checked(func(c *mpi.Comm) {
			halos := generate(2, func(int) *mpi.Halo[int] { return must1(mpi.NewHalo[int](c, 1, []int{1 - c.Rank()})) })
			must(halos[c.Rank()].Update(ints(2)))
		}), "Update", "NewHalo"),
		{Name: "a-rank-that-only-receives-skips-its-Update", Ranks: 2, Want: mpi.ErrMismatch, Or: []error{mpi.ErrDeadlock, mpi.ErrUsage}, Says: []string{"Update"},
			Body: oneWay(skipping, updating)},
		{Name: "an-Update-that-relies-on-buffering", Ranks: 2, Strict: true, Want: mpi.ErrDeadlock, Says: []string{"Update", "Barrier"},
			Body: checked(func(c *mpi.Comm) {
				h := must1(mpi.NewHalo[int](c, 1, onRoot(c, 0, []int{1})))
				update := func(*mpi.Comm) error { return h.Update(ints(h.Len())) }
				must(except(0, inTurn((*mpi.Comm).Barrier, update), inTurn(update, (*mpi.Comm).Barrier))(c))
			})},

		{Name: "Updates-run-far-ahead-of-a-Barrier", Ranks: 2, Want: mpi.ErrDeadlock, Says: []string{"Rank 1's Update waits for rank 0"},
			Body: checked(func(c *mpi.Comm) {
				const n = 1000
				h := must1(mpi.NewHalo[int](c, n, onRoot(c, 0, generate(n, func(i int) int { return n + i }))))
				for x := ints(h.Len()); c.Rank() == 1; {
					must(h.Update(x))
				}
				must(c.Barrier())
			})},
		mistake("Iupdate-never-waited-for", 2, mpi.ErrUsage, inTurn(onALine(func(h *mpi.Halo[int], x []int) error {
			h.Iupdate(x)
			return nil
		}, updating), (*mpi.Comm).Barrier), "rank 1", "Iupdate", "Wait"),
		mistake("Iaccumulate-waited-for-by-Done-alone", 2, mpi.ErrUsage, onALine(func(h *mpi.Halo[int], x []int) error {
			awaitDone(h.Iaccumulate(x, mpi.Sum))
			return nil
		}, sum), "rank 1", "Iaccumulate", "Wait"),
		mistake("an-Op-panics-in-Accumulate", 2, mpi.ErrRankLost,
			onALine(accumulating(mpi.NewOp(func(_, _ int) int { panic("overflow") })), accumulating(mpi.NewOp(keepFirst[int]))), "panicked: overflow"),
	}
}

// haloSlicesInUse are Strict's to find. Rank 0 makes its calls only when rank 1 has made the
// mistake, so rank 1's first request is still pending then. Rank 1 stores an element that has
// a ghost, one that has none, and a ghost.
func haloSlicesInUse() []Mistake {
	type start func(h *mpi.Halo[int], x []int) *mpi.Request
	var (
		update     start = (*mpi.Halo[int]).Iupdate
		accumulate start = func(h *mpi.Halo[int], x []int) *mpi.Request { return h.Iaccumulate(x, mpi.Sum) }
	)
	misuse := func(name string, starts []start, meanwhile func(x []int), says ...string) Mistake {
		return Mistake{Name: name, Ranks: 2, Strict: true, Want: mpi.ErrUsage, Says: append(says, "rank 1"), Body: checked(func(c *mpi.Comm) {
			h, x := must1(mpi.NewHalo[int](c, 2, []int{2 - 2*c.Rank()})), ints(3)
			if c.Rank() == 0 {
				must(receiving[int](0, 1, 0)(c))
				must(mpi.WaitAll(generate(len(starts), func(i int) *mpi.Request { return starts[i](h, ints(3)) })...))
				return
			}
			requests := generate(len(starts), func(i int) *mpi.Request { return starts[i](h, x) })
			meanwhile(x)
			_ = sending[int](0, 0, 0)(c) // the requests have the cause of any error
			must(mpi.WaitAll(requests...))
		})}
	}
	return []Mistake{
		misuse("two-Iupdates-of-one-slice", []start{update, update}, func([]int) {}, "Iupdate"),
		misuse("Iaccumulate-under-an-Iupdate", []start{update, accumulate}, func([]int) {}, "Iupdate", "Iaccumulate"),
		misuse("an-owner-changes-under-an-Iupdate", []start{update}, func(x []int) { x[0]++ }, "Iupdate", "changed"),
		misuse("a-ghost-changes-under-an-Iaccumulate", []start{accumulate}, func(x []int) { x[2]++ }, "Iaccumulate", "changed"),
	}
}
