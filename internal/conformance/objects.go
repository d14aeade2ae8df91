package conformance

import (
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
	for _, root := range []int{0, c.Size() - 1} {
		deeplyEqual(must1(mpi.BcastObject(c, mine, root)), of(root))
		all := must1(mpi.GatherObjects(c, mine, root))
		deeplyEqual(all, onRoot(c, root, generate(c.Size(), of)))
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
	must(c.Barrier())
	equal(mine[0], c.Rank()+1)

	// Off the root, a nil pointer is not looked at.
	equal(must1(mpi.BcastObject(c, onRoot(c, 1, &tree{Label: "x"}), 1)).Label, "x")
}
