package control

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/network/networktest"
)

// With so many ranks, rank 1 has children.
const deep = fanout + 4

// tree connects the ranks of a job in this process.
func tree(t *testing.T) []*Node {
	endpoints := networktest.Job(t, network.Config{Size: deep})
	nodes := make([]*Node, deep)
	everyRank(t, func(rank int) (err error) {
		nodes[rank], err = Connect(t.Context(), endpoints[rank])
		return err
	})
	t.Cleanup(func() {
		for _, n := range slices.Backward(nodes) {
			n.End(engine.Result{})
		}
	})
	return nodes
}

func everyRank(t *testing.T, do func(rank int) error) {
	var ranks sync.WaitGroup
	for rank := range deep {
		ranks.Go(func() {
			if err := do(rank); err != nil {
				t.Error(err)
			}
		})
	}
	if ranks.Wait(); t.Failed() {
		t.FailNow()
	}
}

func TestClocksAreComparedAlongTheTree(t *testing.T) {
	skews := []time.Duration{0, time.Hour, -90 * time.Minute, 7 * time.Minute}
	plan := &Plan{Hosts: make([]int, deep)}
	// Host 3 is reached only through host 1.
	plan.Hosts[1], plan.Hosts[2], plan.Hosts[3], plan.Hosts[deep-2], plan.Hosts[deep-1] = 1, 2, 2, 1, 3
	nodes := tree(t)
	everyRank(t, func(rank int) error {
		offsets, err := nodes[rank].CompareClocks(trace.NewClock(skews[plan.Hosts[rank]]), plan)
		for host := 0; rank == 0 && host < len(skews); host++ {
			o := offsets[host]
			t.Logf("host %d is off by %v, and may be by %v", host, time.Duration(o.Ahead)-skews[host], time.Duration(o.Error))
			// The time of day, from which each Clock starts, may be coarse or be slewed.
			if (time.Duration(o.Ahead)-skews[host]).Abs() > time.Duration(o.Error)+20*time.Millisecond || o.Error > int64(time.Minute) {
				t.Errorf("host %d is ahead by %v, not %+v", host, skews[host], o)
			}
		}
		return err
	})
}

type nopSupervisor struct{}

func (nopSupervisor) Report(engine.Failure) {}
func (nopSupervisor) Warn(diagnose.Warning) {}
func (nopSupervisor) AllReturned()          {}

func TestEveryRankFlushesOrIsMarkedLost(t *testing.T) {
	nodes, batches := tree(t), make(chan *trace.Batch, 2*deep)
	for rank, n := range nodes {
		n.Trace(trace.NewRecorder(rank, deep, 0, trace.NewClock(0)), func(b *trace.Batch) { batches <- b })
		n.Serve(nil, nopSupervisor{}, &Plan{Hosts: make([]int, deep)})
	}
	flush := func(s trace.FlushRequest) (lost []int) {
		nodes[0].RequestFlush(s)
		for received := map[int]bool{}; len(received) < deep; {
			b := <-batches
			if received[b.Rank] = true; b.Lost {
				lost = append(lost, b.Rank)
			} else if b.FlushRequest != s {
				t.Errorf("rank %d answers %+v", b.Rank, b.FlushRequest)
			}
		}
		return lost
	}
	if lost := flush(trace.FlushRequest{Sent: 1}); lost != nil {
		t.Errorf("ranks %v are lost", lost)
	}
	nodes[1].parent.conn.Close()
	if lost := flush(trace.FlushRequest{Sent: 2, Final: true}); !slices.Equal(lost, []int{1, deep - 3, deep - 2, deep - 1}) {
		t.Errorf("ranks %v are lost", lost)
	}
}
