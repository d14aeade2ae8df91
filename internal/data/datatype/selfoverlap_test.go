package datatype

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// firstOverlap goes through every byte of count elements.
func (m typeMap) firstOverlap(count, extent int) (layout.SelfOverlap, bool) {
	places := map[int]int{}
	for i := range count {
		for _, s := range m.scalars {
			for at := i*extent + s.Offset; at < i*extent+s.Offset+s.Type.Size; at++ {
				if first, seen := places[at]; seen {
					return layout.SelfOverlap{Offset: at, First: first, Second: len(places)}, true
				}
				places[at] = len(places)
			}
		}
	}
	return layout.SelfOverlap{}, false
}

func TestShortArraysOverlapExactlyWhereTheirMapsDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		typ, m := draw(t, 3)
		count := min(rapid.IntRange(1, 20).Draw(t, "count"), 1000/max(len(m.scalars), 1))
		c := typ.Commit()
		want, overlaps := m.firstOverlap(count, typ.Extent())
		if got, found := c.SelfOverlap(count * typ.Size); found != overlaps || found && got != want {
			t.Fatalf("got %+v, %v, want %+v, %v", got, found, want, overlaps)
		}
		if got, found := c.SelfOverlap(want.Second); found {
			t.Fatalf("got %+v in the %d bytes before the first overlap", got, want.Second)
		}
	})
}

func TestLongArraysOverlap(t *testing.T) {
	const n = 100_000
	column := double.Repeat(n, 8*n)
	shuffled := make([]Block, n)
	for i, at := range rand.New(rand.NewPCG(1, 0)).Perm(n) {
		shuffled[i] = Block{8 * at, 1, integer}
	}
	doubled := char.Repeat(2, 2)
	for range 30 { // a tree of 2^31 runs, whose branches are shared
		doubled = Indexed(blocksOf(Block{0, 1, doubled}, Block{2 * doubled.Extent(), 1, doubled}))
	}
	for _, c := range []struct {
		name  string
		typ   *Type
		count int
		want  layout.SelfOverlap // zero for none
	}{
		{"the columns of a matrix", column.Resized(0, 8), n, layout.SelfOverlap{}},
		{"an extent in elements", column.Resized(0, 1), 2, layout.SelfOverlap{Offset: 1, First: 1, Second: 8 * n}},
		{"one element with that extent", column.Resized(0, 1), 1, layout.SelfOverlap{}},
		{"a stride in elements", double.Repeat(1<<40, 3), 1, layout.SelfOverlap{Offset: 3, First: 3, Second: 8}},
		{"a block on a vector's last", Indexed(blocksOf(Block{0, 1, column}, Block{column.Extent() - 1, 1, char})), 1,
			layout.SelfOverlap{Offset: column.Extent() - 1, First: 8*n - 1, Second: 8 * n}},
		{"shuffled blocks", Indexed(blocksOf(shuffled...)), 3, layout.SelfOverlap{}},
		{"one of them twice", Indexed(blocksOf(append(shuffled, shuffled[n/2])...)), 1,
			layout.SelfOverlap{Offset: shuffled[n/2].Offset, First: 4 * (n / 2), Second: 4 * n}},
		{"shared branches", doubled.Resized(0, 1), 2, layout.SelfOverlap{}},
	} {
		if got, found := c.typ.Commit().SelfOverlap(c.count * c.typ.Size); found != (c.want != layout.SelfOverlap{}) || found && got != c.want {
			t.Errorf("%s: got %+v, %v, want %+v", c.name, got, found, c.want)
		}
	}
}
