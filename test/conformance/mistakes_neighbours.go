package conformance

import (
	"cmp"
	"errors"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// neighbourMistakes are those with Exchange, Redistribute and Halos that take several ranks, or Strict.
func neighbourMistakes() []Mistake {
	return slices.Concat(unfitExchanges(), unfitRedistributions(), unfitVectors(), unfitGrids(), unfitHaloCalls(), haloSlicesInUse())
}

// interval is a Box in an array of one axis.
func interval(length, start, size int, ghosts ...int) mpi.Box {
	return mpi.Box{Shape: []int{length}, Start: []int{start}, Size: []int{size}, Ghosts: ghosts}
}

// tile is a Box in an array of 4 by 6.
func tile(row, column, rows, columns int, ghosts ...int) mpi.Box {
	return mpi.Box{Shape: []int{4, 6}, Start: []int{row, column}, Size: []int{rows, columns}, Ghosts: ghosts}
}

// exchanging sends a parcel of three elements to each of the ranks.
func exchanging[T any](to ...int) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error {
		return second(mpi.Exchange(c, generate(len(to), func(i int) mpi.Parcel[T] { return mpi.Parcel[T]{Rank: to[i], Data: make([]T, 3)} })))
	}
}

func badParcels() []Mistake {
	return []Mistake{
		refusedCall("Exchange", "with-a-parcel-for-rank-size", 3, mpi.ErrArgument, exchanging[int](0, 3), "3"),
		refusedCall("Exchange", "with-a-parcel-for-rank-minus-1", 2, mpi.ErrArgument, exchanging[int](-1), "-1"),
		refusedCall("Exchange", "with-a-parcel-for-any-source", 2, mpi.ErrArgument, exchanging[int](mpi.AnySource), "AnySource"),
	}
}

func unfitExchanges() []Mistake {
	return []Mistake{
		mistake("Exchange-of-another-type", 3, mpi.ErrType, except(2, exchanging[float64](0), exchanging[int64]()), "Exchange", "rank 2", "int64", "float64"),
		mistake("Exchange-against-a-Barrier", 3, mpi.ErrMismatch, except(2, (*mpi.Comm).Barrier, exchanging[int](2)), "Exchange", "rank 2", "Barrier"),
		deadlock("a-rank-with-no-parcels-skips-the-Exchange", 3, except(2, idle, exchanging[int](0)), "Exchange", "Rank 2 returned without"),
	}
}

// gathering has a from box for each rank, and gives rank 0 the to box.
func gathering[T any](to mpi.Box, from ...mpi.Box) func(*mpi.Comm) error {
	return func(c *mpi.Comm) error {
		to, from := onRoot(c, 0, to), from[c.Rank()]
		return mpi.Redistribute(c, make([]T, to.Len()), make([]T, from.Len()), to, from)
	}
}

func badBoxes() (all []Mistake) {
	uses := []use[mpi.Box]{
		{"Redistribute", func(c *mpi.Comm, b mpi.Box) error { return mpi.Redistribute(c, ints(4), ints(4), interval(4, 0, 4), b) }},
		{"GridHalo", func(c *mpi.Comm, b mpi.Box) error { return planningGrid[int]([]int{1}, false, b)(c) }},
	}
	malformed := func(name string, b mpi.Box, says ...string) {
		all = append(all, refused("of-a-box-"+name, 1, uses, b, mpi.ErrArgument, says...)...)
	}
	malformed("without-a-Start", mpi.Box{Shape: []int{4}, Size: []int{4}}, "Start")
	malformed("without-a-Shape", mpi.Box{Start: []int{0}, Size: []int{4}}, "Shape")
	malformed("with-too-many-Ghosts", interval(4, 0, 4, 0, 0), "Ghosts")
	malformed("with-negative-Ghosts", interval(4, 0, 4, -1), "-1")
	malformed("with-a-negative-Size", interval(4, 0, -4), "-4")
	malformed("with-a-negative-Shape", interval(-4, 0, 0), "-4")
	malformed("before-its-array", interval(4, -1, 4), "-1")
	malformed("beyond-its-array", interval(4, 1, 4), "4")
	malformed("too-large-to-store", mpi.Box{Shape: ints(3), Start: ints(3), Size: ints(3), Ghosts: repeat(1<<29, 3)}, "too large")

	whole := interval(4, 0, 4)
	moving := func(name string, want error, dst, src [2]int, to mpi.Box, says ...string) Mistake {
		return refusedCall("Redistribute", name, 1, want, func(c *mpi.Comm) error {
			memory := ints(20)
			return mpi.Redistribute(c, memory[dst[0]:dst[1]], memory[src[0]:src[1]], to, whole)
		}, says...)
	}
	return append(all,
		moving("to-a-box-beyond-its-array", mpi.ErrArgument, [2]int{0, 4}, [2]int{10, 14}, interval(4, 2, 4), "to"),
		moving("to-a-box-of-another-Shape", mpi.ErrArgument, [2]int{0, 4}, [2]int{10, 14}, interval(5, 0, 4), "4", "5"),
		moving("with-no-room-for-ghosts", mpi.ErrCount, [2]int{0, 4}, [2]int{10, 14}, interval(4, 0, 4, 1), "dst", "4", "6"),
		moving("from-too-long-a-src", mpi.ErrCount, [2]int{0, 4}, [2]int{10, 15}, whole, "src", "4", "5"),
		moving("onto-its-own-src", mpi.ErrArgument, [2]int{0, 4}, [2]int{0, 4}, whole, "dst", "src"),
		moving("onto-the-end-of-src", mpi.ErrArgument, [2]int{3, 7}, [2]int{0, 4}, whole, "dst", "src"),
	)
}

func unfitRedistributions() []Mistake {
	whole, top := tile(0, 0, 4, 6), tile(0, 0, 2, 6)
	untiled := func(name string, from []mpi.Box, says ...string) Mistake {
		return mistake("Redistribute-"+name, len(from), mpi.ErrArgument, gathering[int](whole, from...), append(says, "Redistribute")...)
	}
	halves := []mpi.Box{top, tile(2, 0, 2, 6)}
	return []Mistake{
		untiled("from-boxes-that-overlap", []mpi.Box{top, tile(2, 0, 2, 4), tile(2, 3, 2, 3)}, "ranks 1 and 2", "{2, 3}"),
		untiled("from-boxes-that-leave-a-gap", []mpi.Box{top, tile(2, 0, 2, 2), tile(2, 3, 2, 3)}, "{2, 2}"),
		untiled("from-boxes-whose-overlap-makes-up-for-a-gap", []mpi.Box{top, tile(2, 0, 2, 3), tile(2, 2, 2, 3)}, "ranks 1 and 2", "{2, 2}"),
		untiled("from-the-whole-array-on-every-rank", repeat(whole, 2), "ranks 0 and 1"),
		untiled("from-zero-Boxes-alone", make([]mpi.Box, 2), "{0, 0}"),
		mistake("Redistribute-with-a-gap-that-no-rank-wants", 2, mpi.ErrArgument, gathering[int](top, top, tile(2, 0, 1, 6)), "Redistribute", "{3, 0}"),
		mistake("Redistribute-with-an-overlap-that-no-rank-wants", 3, mpi.ErrArgument, func(c *mpi.Comm) error {
			return cmp.Or(gathering[int](top, top, halves[1], halves[1])(c), errors.New("the call has returned nil"))
		}, "Redistribute", "ranks 1 and 2"),
		mistake("Redistribute-of-Shapes-that-differ-on-the-ninth-axis", 2, mpi.ErrMismatch, func(c *mpi.Comm) error {
			from := mpi.Box{Shape: append(repeat(1, 8), 1+c.Rank()), Start: repeat(0, 9), Size: repeat(0, 9)}
			return mpi.Redistribute[int](c, nil, nil, mpi.Box{}, from)
		}, "Redistribute", "1, 2}"),
		mistake("Redistribute-with-a-gap-in-a-later-call", 2, mpi.ErrArgument,
			inTurn(gathering[int](whole, halves...), gathering[int](whole, top, tile(3, 0, 1, 6))), "Redistribute", "{2, 0}"),
		mistake("Redistribute-of-two-Shapes", 3, mpi.ErrMismatch,
			gathering[int](interval(6, 0, 6), interval(6, 0, 2), interval(6, 2, 2), interval(7, 4, 2)), "Redistribute", "rank 2", "6", "7"),
		mistake("Redistribute-of-Shapes-with-other-axes", 2, mpi.ErrMismatch, gathering[int](whole, top, interval(24, 12, 12)), "Redistribute", "24"),
		mistake("Redistribute-of-another-type", 2, mpi.ErrType,
			except(1, gathering[float64](whole, halves...), gathering[int64](whole, halves...)), "Redistribute", "int64", "float64"),
		mistake("Redistribute-against-an-Exchange", 2, mpi.ErrMismatch, except(1, exchanging[int](0), gathering[int](whole, halves...)), "Redistribute", "Exchange"),
		deadlock("a-rank-with-no-box-skips-Redistribute", 3, except(2, idle, gathering[int](whole, halves...)), "Redistribute", "Rank 2 returned without"),
	}
}
