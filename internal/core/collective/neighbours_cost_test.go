package collective_test

import (
	"errors"
	"testing"

	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/mpi"
)

// A load is what a rank sent.
type load struct{ frames, bytes int }

// loads returns each rank's in a job on hosts of 20 ranks.
func loads(t *testing.T, ranks int, body func(*mpi.Comm) error) []load {
	t.Helper()
	network := newLockstep(ranks)
	if err := network.run(t.Context(), job.Tuning{Hosts: newCluster(ranks, 20, false).hosts()}, body); err != nil {
		t.Fatal(err)
	}
	return filled(ranks, func(rank int) load {
		l := load{frames: network.ports[rank].messages}
		for _, bytes := range network.ports[rank].sentTo {
			l.bytes += bytes
		}
		return l
	})
}

// surplus is the most that a rank sent in one job beyond what it did in another.
func surplus(with, without []load) (most load) {
	for rank, l := range with {
		most = load{max(most.frames, l.frames-without[rank].frames), max(most.bytes, l.bytes-without[rank].bytes)}
	}
	return most
}

const few, many = 20, 2000

func TestAHalosCallsCostTheSameOnAnyNumberOfRanks(t *testing.T) {
	// Each rank of a torus has 4 by 4 elements, and so 8 neighbours and 20 ghosts.
	calling := func(calls func(h *mpi.Halo[int64], x []int64) error) func(*mpi.Comm) error {
		return func(c *mpi.Comm) error {
			grid, err := c.Cart([]int{0, 0}, []bool{true, true})
			if err != nil {
				return err
			}
			h, err := mpi.GridHalo[int64](grid, grid.Divide([]int{4 * grid.Dims()[0], 4 * grid.Dims()[1]}, 1), true)
			if err != nil {
				return err
			}
			return calls(h, make([]int64, h.Len()))
		}
	}
	for _, ranks := range []int{few, many} {
		planning := loads(t, ranks, calling(func(*mpi.Halo[int64], []int64) error { return nil }))
		got := surplus(loads(t, ranks, calling(func(h *mpi.Halo[int64], x []int64) error {
			return errors.Join(h.Update(x), h.Accumulate(x, mpi.Sum))
		})), planning)
		t.Logf("%d ranks: Update and Accumulate take %+v, and Cart and GridHalo %+v", ranks, got, surplus(planning, make([]load, ranks)))
		if want := (load{2 * 8, 2 * 20 * 8}); got != want {
			t.Errorf("%d ranks: Update and Accumulate take %+v, want %+v", ranks, got, want)
		}
	}
}

func TestExchangeCostsItsParcelsAndABarrier(t *testing.T) {
	exchange := func(c *mpi.Comm) error {
		in, err := mpi.Exchange(c, filled(3, func(i int) mpi.Parcel[int64] {
			return mpi.Parcel[int64]{Rank: (c.Rank() + 1 + i*c.Size()/3) % c.Size(), Data: make([]int64, 10)}
		}))
		return holds(err, []int{len(in)}, func(int) int { return 3 })
	}
	beyondBarrier := func(ranks int) load {
		all, barrier := loads(t, ranks, exchange), loads(t, ranks, (*mpi.Comm).Barrier)
		t.Logf("%d ranks: Exchange takes %+v, and Barrier %+v", ranks, surplus(all, make([]load, ranks)), surplus(barrier, make([]load, ranks)))
		return surplus(all, barrier)
	}
	if small, large := beyondBarrier(few), beyondBarrier(many); large != small {
		t.Errorf("beyond a Barrier, Exchange takes %+v on %d ranks, and %+v on %d", small, few, large, many)
	}
}
