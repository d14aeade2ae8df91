package conformance

import (
	"math"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// A windowUse is what a rank does with a window of four ints on each rank.
type windowUse func(c *mpi.Comm, w *mpi.Window[int])

func withWindow(use windowUse) func(*mpi.Comm) error {
	return checked(func(c *mpi.Comm) { use(c, must1(mpi.NewWindow[int](c, 4))) })
}

// windowCalls each reach one element, if they reach any.
func windowCalls(rank, at int) []use[*mpi.Window[int]] {
	type window = *mpi.Window[int]
	return []use[window]{
		{"Put", func(_ *mpi.Comm, w window) error { return w.Put(ints(1), rank, at) }},
		{"Get", func(_ *mpi.Comm, w window) error { return w.Get(ints(1), rank, at) }},
		{"Iget", func(_ *mpi.Comm, w window) error { return second(w.Iget(ints(1), rank, at).Wait()) }},
		{"Accumulate", func(_ *mpi.Comm, w window) error { return w.Accumulate(ints(1), mpi.Sum, rank, at) }},
		{"Load", func(_ *mpi.Comm, w window) error { return second(w.Load(rank, at)) }},
		{"Swap", func(_ *mpi.Comm, w window) error { return second(w.Swap(1, rank, at)) }},
		{"FetchAndOp", func(_ *mpi.Comm, w window) error { return second(w.FetchAndOp(1, mpi.Sum, rank, at)) }},
		{"CompareAndSwap", func(_ *mpi.Comm, w window) error { return second(w.CompareAndSwap(0, 1, rank, at)) }},
		{"Lock", func(_ *mpi.Comm, w window) error { return w.Lock(rank) }},
		{"RLock", func(_ *mpi.Comm, w window) error { return w.RLock(rank) }},
		{"Unlock", func(_ *mpi.Comm, w window) error { return w.Unlock(rank) }},
		{"Flush", func(_ *mpi.Comm, w window) error { return w.Flush() }},
		{"Fence", func(_ *mpi.Comm, w window) error { return w.Fence() }},
	}
}

func badWindows() (all []Mistake) {
	const accesses, withRanks = 8, 11
	add := func(calls []use[*mpi.Window[int]], name string, want error, prepare func(*mpi.Window[int]) *mpi.Window[int], says ...string) {
		for _, u := range calls {
			all = append(all, refusedCall(u.call, name, 1, want, func(c *mpi.Comm) error {
				w, err := mpi.NewWindow[int](c, 4)
				if err != nil {
					return err
				}
				return u.with(c, prepare(w))
			}, says...))
		}
	}
	asItIs := func(w *mpi.Window[int]) *mpi.Window[int] { return w }
	add(windowCalls(0, 4)[:accesses], "past-a-window", mpi.ErrArgument, asItIs, "index 4", "has 4")
	add(windowCalls(0, -1)[:accesses], "before-a-window", mpi.ErrArgument, asItIs, "index -1")
	add(windowCalls(0, math.MinInt/4)[:accesses], "at-an-index-that-overflows", mpi.ErrArgument, asItIs, "has 4")
	add(windowCalls(1, 0)[:withRanks], "on-a-rank-past-a-window", mpi.ErrArgument, asItIs, "the rank is 1", "only rank is 0")
	add(windowCalls(mpi.AnySource, 0)[:withRanks], "on-AnySource-in-a-window", mpi.ErrArgument, asItIs, "the rank is AnySource")
	add(windowCalls(0, 0), "on-a-freed-window", mpi.ErrUsage, func(w *mpi.Window[int]) *mpi.Window[int] {
		w.Free()
		return w
	}, "the window was freed at")

	one := func(call, name string, want error, use func(*mpi.Window[int]) error, says ...string) Mistake {
		return refusedCall(call, name, 1, want, withWindow(func(_ *mpi.Comm, w *mpi.Window[int]) { must(use(w)) }), says...)
	}
	return append(all,
		refusedCall("NewWindow", "of-minus-1", 2, mpi.ErrArgument, func(c *mpi.Comm) error { return second(mpi.NewWindow[int](c, -1)) }, "n is -1"),
		refusedCall("NewWindow", "of-strings-in-a-window", 1, mpi.ErrType, func(c *mpi.Comm) error { return second(mpi.NewWindow[string](c, 1)) }, "string"),
		refusedCall("NewWindow", "of-more-than-any-memory", 1, mpi.ErrArgument, func(c *mpi.Comm) error { return second(mpi.NewWindow[int](c, math.MaxInt)) }, "more memory than a process can have"),
		one("Accumulate", "with-a-nil-Op-in-a-window", mpi.ErrArgument, func(w *mpi.Window[int]) error { return w.Accumulate(ints(1), nil, 0, 0) }, "nil"),
		one("FetchAndOp", "with-NewOp", mpi.ErrArgument, func(w *mpi.Window[int]) error {
			return second(w.FetchAndOp(1, mpi.NewOp(func(a, b int) int { return a + b }), 0, 0))
		}, "NewOp"),
		one("Put", "from-the-elements-that-it-writes", mpi.ErrArgument, func(w *mpi.Window[int]) error { return w.Put(w.Local()[:3], 0, 1) }, "shares memory"),
		one("Unlock", "without-a-lock", mpi.ErrUsage, func(w *mpi.Window[int]) error { return w.Unlock(0) }, "does not hold"),
	)
}

func windowMistakes() []Mistake {
	return slices.Concat(misusedWindows(), windowDeadlocks(), conflicts())
}

// byRank runs one use on each rank, and has the ranks beyond them return.
func byRank(uses ...windowUse) func(*mpi.Comm) error {
	return withWindow(func(c *mpi.Comm, w *mpi.Window[int]) {
		if c.Rank() < len(uses) {
			uses[c.Rank()](c, w)
		}
	})
}

func fencing(_ *mpi.Comm, w *mpi.Window[int]) { must(w.Fence()) }

func misusedWindows() []Mistake {
	return []Mistake{
		mistake("NewWindow-of-two-types", 2, mpi.ErrType, except(1,
			func(c *mpi.Comm) error { return second(mpi.NewWindow[float64](c, 1)) }, withWindow(fencing)), "NewWindow of float64", "NewWindow of int"),
		mistake("NewWindow-beside-a-Barrier", 2, mpi.ErrMismatch, except(1, (*mpi.Comm).Barrier, withWindow(fencing)), "NewWindow", "Barrier"),
		mistake("a-Put-past-a-shorter-part", 2, mpi.ErrArgument, checked(func(c *mpi.Comm) {
			w := must1(mpi.NewWindow[int](c, 4-c.Rank()))
			must(w.Put(ints(4), 1-c.Rank(), 0))
		}), "4 elements from index 0", "rank 1 has 3"),
		mistake("return-with-locks", 2, mpi.ErrUsage, byRank(func(_ *mpi.Comm, w *mpi.Window[int]) {
			must(w.Lock(1))
			must(w.RLock(0))
		}), "rank 0 returned with 2 locks", "Lock of rank 1", "RLock of rank 0"),
		mistake("Free-with-a-lock", 2, mpi.ErrUsage, byRank(func(_ *mpi.Comm, w *mpi.Window[int]) {
			defer w.Free()
			must(w.Lock(1))
		}), "in Free", "still holds the lock of rank 1, since the Lock at"),
		mistake("Free-with-a-lock-and-a-wait", 2, mpi.ErrUsage, byRank(func(c *mpi.Comm, w *mpi.Window[int]) {
			must(w.RLock(1))
			w.Free()
			must(receiving[int](1, 1, 0)(c))
		}), "in Free", "RLock"),
		mistake("an-error-outranks-its-deferred-Free", 2, mpi.ErrCount, except(0, func(c *mpi.Comm) error {
			w := must1(mpi.NewWindow[int](c, 1))
			defer w.Free()
			must(w.Lock(1))
			return mpi.ErrCount
		}, byRank())),
		mistake("Unlock-of-another-rank", 2, mpi.ErrUsage, byRank(func(_ *mpi.Comm, w *mpi.Window[int]) {
			must(w.Lock(1))
			must(w.Unlock(0))
		}), "does not hold the lock of rank 0", "that of rank 1"),
		mistake("Unlock-of-what-another-rank-holds", 2, mpi.ErrUsage, byRank(func(c *mpi.Comm, w *mpi.Window[int]) {
			must(w.Lock(1))
			must(c.Barrier())
			must(c.Barrier())
		}, func(c *mpi.Comm, w *mpi.Window[int]) {
			must(c.Barrier())
			must(w.Unlock(1))
		}), "on rank 1", "does not hold"),
		mistake("return-with-an-Iget", 2, mpi.ErrUsage, byRank(func(_ *mpi.Comm, w *mpi.Window[int]) { w.Iget(ints(2), 1, 0) }), "Iget of 2 int from rank 1"),
		mistake("two-Fences-at-once", 2, mpi.ErrUsage, byRank(func(c *mpi.Comm, w *mpi.Window[int]) {
			together(c, 2, func(int) { must(w.Fence()) })
		}), "another goroutine is still in Fence"),
	}
}

func windowDeadlocks() []Mistake {
	return []Mistake{
		deadlock("locks-in-two-orders", 2, withWindow(func(c *mpi.Comm, w *mpi.Window[int]) {
			must(w.Lock(c.Rank()))
			must(c.Barrier())
			must(w.Lock(1 - c.Rank()))
		}), "Lock of rank 1", "Lock of rank 0", "which rank 1 has held since the Lock at", "same order"),
		deadlock("a-lock-taken-twice", 1, withWindow(func(_ *mpi.Comm, w *mpi.Window[int]) {
			must(w.RLock(0))
			must(w.Lock(0))
		}), "which it has held since the RLock at"),
		deadlock("a-lock-held-across-a-Fence", 3, withWindow(func(c *mpi.Comm, w *mpi.Window[int]) {
			if c.Rank() == 1 {
				must(w.Lock(2))
			}
			if must(c.Barrier()); c.Rank() == 0 {
				must(w.RLock(2))
			}
			must(w.Fence())
		}), "Rank 0 waits for the lock of rank 2, which rank 1 has held", "Fence"),
		deadlock("a-skipped-Fence", 2, withWindow(func(c *mpi.Comm, w *mpi.Window[int]) {
			for range 20 - c.Rank() {
				must(w.Fence())
			}
		}), "Rank 1 returned without calling Fence, which is collective 20"),
		deadlock("a-Fence-on-a-window-that-another-has-freed", 2, byRank(fencing, func(c *mpi.Comm, w *mpi.Window[int]) {
			w.Free()
			must(receiving[int](1, 0, 0)(c))
		}), "freed the window"),
		deadlock("a-Fence-beside-a-Barrier", 2, byRank(fencing, func(c *mpi.Comm, _ *mpi.Window[int]) { must(c.Barrier()) }), "Fence, on window A", "Barrier"),
	}
}

// conflicts must touch no element at the same time, which the race detector would report first. So messages that
// give no order under the contract keep them apart.
func conflicts() []Mistake {
	conflict := func(name string, first, second windowUse, says ...string) Mistake {
		m := mistake(name, 3, mpi.ErrUsage, byRank(func(c *mpi.Comm, w *mpi.Window[int]) {
			first(c, w)
			must(mpi.SendValue(c, 0, 1, 0))
			must(w.Fence())
		}, func(c *mpi.Comm, w *mpi.Window[int]) {
			must2(mpi.RecvValue[int](c, 0, 0))
			second(c, w)
			must(w.Fence())
		}, fencing), append(says, "in Fence", "on rank 2", "rank 0  Put at")...)
		m.Strict = true
		return m
	}
	put := func(_ *mpi.Comm, w *mpi.Window[int]) { must(w.Put(ints(3), 2, 0)) }
	return []Mistake{
		conflict("two-Puts-without-an-order", put, put, "3 elements from index 0", "rank 1  Put at"),
		conflict("a-Get-after-a-Put-without-a-Flush", put, func(_ *mpi.Comm, w *mpi.Window[int]) { must(w.Get(ints(2), 2, 2)) }, "1 element from index 2", "rank 1  Get at"),
		conflict("a-Load-beside-a-Put", put, func(_ *mpi.Comm, w *mpi.Window[int]) { must1(w.Load(2, 1)) }, "rank 1  Load at"),
	}
}
