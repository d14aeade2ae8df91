package conformance

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

func objectPrograms() []Program {
	return slices.Concat(
		on("objects", objects, 1, 2, 5),
		on("objects-are-copies", objectsAreCopies, 2),
		on("objects-arrive-as-sent", objectsArriveAsSent, 2),
		on("objects-merge-in-rank-order", objectsMergeInRankOrder, 1, 2, 3, 7, 8),
		on("a-merge-lets-its-rank-communicate", mergeLetsItsRankCommunicate, 2),
		on("records-are-shuffled", recordsAreShuffled, 1, 4),
	)
}

type tree struct {
	Label    string
	Weights  map[string][]float64
	Children []*tree
}

func objects(c *mpi.Comm) {
	objectTravels(c, func(rank int) int { return rank })
	objectTravels(c, func(rank int) string { return strings.Repeat("größe", rank*rank*2000) })
	objectTravels(c, func(rank int) [][]int32 { return [][]int32{items(rank, 3), items(rank, 1)} })
	objectTravels(c, func(rank int) [][]int32 { return [][]int32{items(rank, 9000), nil, {}, items(rank, 1100)} })
	objectTravels(c, func(rank int) time.Time { return time.Unix(int64(rank), 5).UTC() }) // it encodes itself
	objectTravels(c, func(rank int) tree {
		return tree{"root", map[string][]float64{"rank": {float64(rank)}}, []*tree{{Label: "leaf"}}}
	})
}

func deeplyEqual[T any](got, want T) {
	if !reflect.DeepEqual(got, want) {
		failf("got %.200v, want %.200v", got, want)
	}
}

// objectTravels takes each rank's object through every call for objects.
func objectTravels[T any](c *mpi.Comm, of func(rank int) T) {
	mine := of(c.Rank())
	if c.Rank() > 0 {
		equal(must1(c.Probe(c.Rank()-1, 4)), status(c.Rank()-1, 4, 1))
		got, st := must2(mpi.RecvObject[T](c, mpi.AnySource, mpi.AnyTag))
		deeplyEqual(got, of(c.Rank()-1))
		equal(st, status(c.Rank()-1, 4, 1))
	}
	if c.Rank() < c.Size()-1 {
		must(mpi.SendObject(c, mine, c.Rank()+1, 4))
	}
	previous, next := neighbours(c)
	sending := mpi.IsendObject(c, mine, next, 5)
	got, st := must2(mpi.RecvObject[T](c, previous, 5))
	deeplyEqual(got, of(previous))
	equal(st, status(previous, 5, 1))
	must1(sending.Wait())

	everyone := generate(c.Size(), of)
	deeplyEqual(must1(mpi.AllgatherObjects(c, mine)), everyone)
	deeplyEqual(must1(mpi.AlltoallObjects(c, everyone)), repeat(mine, c.Size()))
	deeplyEqual(must1(mpi.AlltoallObjects(c, repeat(mine, c.Size()))), everyone)
	deeplyEqual(must1(mpi.AllreduceObject(c, mine, func(_, b T) T { return b })), of(c.Size()-1))
	for _, root := range []int{0, c.Size() - 1} {
		deeplyEqual(must1(mpi.ScatterObjects(c, onRoot(c, root, everyone), root)), mine)
		deeplyEqual(must1(mpi.BcastObject(c, mine, root)), of(root))
		all := must1(mpi.GatherObjects(c, mine, root))
		deeplyEqual(all, onRoot(c, root, everyone))
		equal(cap(all), len(all))
	}
}

func objectsAreCopies(c *mpi.Comm) {
	mine := []int{c.Rank() + 1}
	equalSlices(must1(mpi.BcastObject(c, onRoot(c, 0, mine), 0)), []int{1})
	clear(must1(mpi.BcastObject(c, mine, 0)))
	for _, s := range must1(mpi.GatherObjects(c, mine, 0)) {
		clear(s)
	}
	both := [][]int{mine, mine}
	for _, s := range slices.Concat(must1(mpi.AllgatherObjects(c, mine)), must1(mpi.AlltoallObjects(c, both))) {
		clear(s)
	}
	clear(must1(mpi.ScatterObjects(c, both, 0)))
	must(c.Barrier())
	equal(mine[0], c.Rank()+1)

	// IsendObject is done with its value when it returns, though the message waits.
	long := items(c.Rank(), unbuffered)
	sending := mpi.IsendObject(c, long, 1-c.Rank(), 0)
	clear(long)
	must(c.Barrier())
	got, _ := must2(mpi.RecvObject[[]int32](c, 1-c.Rank(), 0))
	equalSlices(got, items(1-c.Rank(), unbuffered))
	must1(sending.Wait())

	// Off the root, a nil pointer is not looked at.
	equal(must1(mpi.BcastObject(c, onRoot(c, 1, &tree{Label: "x"}), 1)).Label, "x")
}

// objectsArriveAsSent has values that encoding/gob would change, on the root too.
func objectsArriveAsSent(c *mpi.Comm) {
	type stamped struct {
		time.Time
		Key string
		Val float64
	}
	// The methods of a big.Int have pointer receivers, as those of a matrix often do.
	type large struct {
		big.Int
		Key string
	}
	type indirect struct {
		*big.Int
		Key string
	}
	type zeros struct {
		No       *bool
		None     *int
		Negative float64
	}
	objectTravels(c, func(rank int) stamped { return stamped{time.Unix(int64(rank), 5).UTC(), "key", 1.5} })
	objectTravels(c, func(rank int) large { return large{*big.NewInt(int64(rank + 1)), "key"} })
	objectTravels(c, func(rank int) indirect { return indirect{big.NewInt(int64(rank + 1)), "key"} })
	objectTravels(c, func(int) zeros { return zeros{No: new(false), None: new(0)} })
	objectTravels(c, func(int) *zeros { return nil })
	equal(math.Signbit(must1(mpi.BcastObject(c, zeros{Negative: math.Copysign(0, -1)}, 0)).Negative), true)

	// There are 2^60 paths through these nodes.
	type fork struct{ Left, Right *fork }
	var first *fork
	for range 60 {
		first = &fork{first, first}
	}
	nodes := 0
	for f := must1(mpi.BcastObject(c, first, 0)); f != nil; f = f.Left {
		equal(f.Left, f.Right)
		nodes++
	}
	equal(nodes, 60)

	// Names of types and outer pointers do not count.
	type renamed stamped
	if c.Rank() == 0 {
		must1(mpi.BcastObject(c, &stamped{Key: "key"}, 0))
	} else {
		equal(must1(mpi.BcastObject(c, renamed{}, 0)).Key, "key")
	}
}

func objectsMergeInRankOrder(c *mpi.Comm) {
	for _, n := range []int{1, 2000} {
		mine, merges := items(c.Rank(), n), 0
		got := must1(mpi.AllreduceObject(c, mine, func(a, b []int32) []int32 {
			defer clear(a)
			defer clear(b)
			merges++
			return slices.Concat(a, b)
		}))
		equalNew(got, slices.Concat(generate(c.Size(), func(rank int) []int32 { return items(rank, n) })...))
		equal(must1(mpi.AllreduceValue(c, merges, mpi.Sum)), c.Size()-1)
		equal(must1(mpi.AllreduceValue(c, merges, mpi.Max)), bits.Len(uint(c.Size()-1)))
		equalSlices(mine, items(c.Rank(), n))
	}
}

func mergeLetsItsRankCommunicate(c *mpi.Comm) {
	equal(must1(mpi.AllreduceObject(c, "a", func(a, b string) string {
		must2(c.Iprobe(mpi.AnySource, 0))
		return a + b
	})), "aa")
}

// recordsAreShuffled takes each record to the rank that owns its key.
func recordsAreShuffled(c *mpi.Comm) {
	type record struct {
		Key   string
		Value int
	}
	recordsOf := func(from, to int) (records []record) {
		for i := range 10 * from {
			if key := fmt.Sprint("key", i*i*i); len(key)%c.Size() == to {
				records = append(records, record{key, from})
			}
		}
		return records
	}
	got := must1(mpi.AlltoallObjects(c, generate(c.Size(), func(to int) []record { return recordsOf(c.Rank(), to) })))
	deeplyEqual(got, generate(c.Size(), func(from int) []record { return recordsOf(from, c.Rank()) }))
}
