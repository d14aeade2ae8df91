package comm

import (
	"math/rand/v2"
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/coretest"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// Marking each element is the oracle for the checks, which sort or take a shortcut.
func TestWrittenBlocksMustLieInsideAndApart(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var passed, refused int
	for range 20000 {
		ranks, buf := 1+rng.IntN(4), make([]int16, 12)
		blocks := Blocks{Counts: make([]int, ranks), Displs: make([]int, ranks)}
		right := true
		for rank := range ranks {
			n, start := rng.IntN(4), rng.IntN(len(buf)+2)-1
			blocks.Counts[rank], blocks.Displs[rank] = n, start
			for i := start; i < start+n; i++ {
				if right = right && i >= 0 && i < len(buf) && buf[i] == 0; right {
					buf[i] = 1
				}
			}
		}
		c := &Comm{size: ranks, local: rankRange{0, ranks}}
		p := c.checkWritten(coretest.Record[int16](), &blockArgument{blocks, layout.Slice(buf), "dst", "blocks"})
		if (p == nil) != right {
			t.Fatalf("%+v in %d elements gave %v", blocks, len(buf), p)
		}
		if right {
			passed++
		} else {
			refused++
		}
	}
	if min(passed, refused) < 1000 {
		t.Errorf("%d passed and %d were refused", passed, refused)
	}
}
