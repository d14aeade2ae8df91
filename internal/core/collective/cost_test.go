package collective_test

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/mpi"
)

// A cluster has p ranks on h hosts, with at most k on each.
type cluster struct {
	p, h, k    int
	roundRobin bool
}

func newCluster(p, k int, roundRobin bool) cluster { return cluster{p, (p + k - 1) / k, k, roundRobin} }

func (c cluster) String() string {
	return fmt.Sprintf("%d ranks on %d hosts, round robin %v", c.p, c.h, c.roundRobin)
}

func (c cluster) hosts() []int {
	hosts := make([]int, c.p)
	for rank := range hosts {
		if hosts[rank] = rank / c.k; c.roundRobin {
			hosts[rank] = rank % c.h
		}
	}
	return hosts
}

// even reports whether each host's ranks make a whole subtree of a reduction
// that may take them in any order.
func (c cluster) even() bool { return c.p&(c.p-1) == 0 && c.p == c.h*c.k }

// small clusters are enough where all pairs of ranks talk.
func small() []cluster {
	return []cluster{newCluster(256, 16, false), newCluster(256, 16, true), newCluster(203, 12, false)}
}

func large() []cluster {
	if testing.Short() {
		return small()
	}
	return []cluster{newCluster(4096, 64, false), newCluster(4096, 64, true), newCluster(3001, 48, false)}
}

// log rounds up.
func log(base, n int) (power int) {
	for reach := 1; reach < n; reach *= base {
		power++
	}
	return power
}

func (c cluster) depth(radix int) int { return log(radix, c.h) + log(radix, c.k) }

// treePeers bounds the edges of a rank in a k-nomial tree.
func (c cluster) treePeers(radix int) int { return (radix - 1) * c.depth(radix) }

// A trial is one collective, whose result is checked too.
type trial struct {
	name   string
	call   func(c *mpi.Comm, n int) error
	n      int // bytes
	tuning job.Tuning
	// limit leaves zero what has no limit.
	limit func(c cluster, n int) cost
}

func runTrials(t *testing.T, clusters []cluster, trials []trial) {
	for _, c := range clusters {
		t.Run(c.String(), func(t *testing.T) {
			for _, trial := range trials {
				trial.run(t, c)
			}
		})
	}
}

func (tr trial) run(t *testing.T, c cluster) {
	network, tuning := newLockstep(c.p), tr.tuning
	tuning.Hosts = c.hosts()
	if err := network.run(t.Context(), tuning, func(world *mpi.Comm) error { return tr.call(world, tr.n) }); err != nil {
		t.Fatalf("%s: %v", tr.name, err)
	}
	got, limit := network.cost(tuning.Hosts), tr.limit(c, tr.n)
	t.Logf("%s of %d bytes: %+v", tr.name, tr.n, got)
	atMost := func(what string, got, limit int) {
		if limit > 0 && got > limit {
			t.Errorf("%s of %d bytes: %d %s, want at most %d", tr.name, tr.n, got, what, limit)
		}
	}
	atMost("rounds", got.rounds, limit.rounds)
	atMost("messages from a rank", got.messages, limit.messages)
	atMost("bytes from a rank", got.sent, limit.sent)
	atMost("bytes to a rank", got.received, limit.received)
	atMost("peers of a rank", got.peers, limit.peers)
	atMost("bytes from a host", got.out, limit.out)
	atMost("bytes to a host", got.in, limit.in)
	atMost("bytes across hosts", got.crossed, limit.crossed)
}

func forced(algorithm string) job.Tuning { return job.Tuning{Algorithm: algorithm} }

// Short segments stand in for vectors that thousands of ranks have no memory for.
var segmented = job.Tuning{Segment: 4 << 10}

const (
	short = 8
	long  = 16 << 10
)

// These limits are the costs that the algorithms state.

func bcastCost(radix int) func(cluster, int) cost {
	return func(c cluster, n int) cost {
		return cost{rounds: c.depth(radix), peers: c.treePeers(radix), received: n, in: n, crossed: (c.h - 1) * n}
	}
}

func gatherCost(radix int) func(cluster, int) cost {
	return func(c cluster, n int) cost {
		all := (c.p - 1) * n
		return cost{rounds: c.depth(radix), peers: c.treePeers(radix), sent: all, received: all, crossed: all * log(radix, c.h)}
	}
}

// foreign is the most bytes that a host lacks of n from each rank.
func (c cluster) foreign(n int) int { return (c.p - cmp.Or(c.p%c.k, c.k)) * n }

func flatCost(c cluster, n int) cost {
	return cost{rounds: 2, peers: c.h + c.k - 2, sent: (c.p - 1) * n, received: (c.p - 1) * n, crossed: c.foreign(n)}
}

func linearCost(c cluster, n int) cost {
	return cost{messages: c.p - 1, sent: (c.p - 1) * n, received: (c.p - 1) * n, crossed: c.foreign(n)}
}

func pairwiseCost(c cluster, n int) cost {
	limit := linearCost(c, n)
	limit.rounds, limit.crossed = (c.p+31)/32, c.p*c.foreign(n)
	return limit
}

// crossings bounds the messages between hosts in the tree of a reduction: one
// for each host, or one for each level where a border cuts through subtrees.
func (c cluster) crossings() int {
	if c.even() {
		return c.h - 1
	}
	return (c.h - 1) * log(2, c.k)
}

func reduceCost(c cluster, n int) cost {
	depth := log(2, c.p)
	return cost{rounds: depth, messages: 1, sent: n, received: depth * n, peers: depth, crossed: c.crossings() * n}
}

func allreduceCost(c cluster, n int) cost {
	up, down := reduceCost(c, n), bcastCost(4)(c, n)
	return cost{rounds: up.rounds + down.rounds, peers: up.peers + down.peers, crossed: up.crossed + down.crossed}
}

func doublingCost(c cluster, n int) cost {
	depth := log(2, c.p)
	return cost{rounds: depth, sent: 2 * depth * n, received: depth * n, peers: 2 * depth}
}

func halvingCost(c cluster, n int) cost {
	depth := log(2, c.p)
	if c.even() {
		return cost{rounds: 2 * depth, peers: depth, sent: 2 * n, received: 2 * n, out: 2 * n, in: 2 * n, crossed: 2 * (c.h - 1) * n}
	}
	return cost{rounds: 2 * depth, peers: depth, sent: 3 * n, received: 3 * n, out: 2 * (2 + log(2, c.k)) * n}
}

// inRankOrder is the cost of a reduction that rounds, which cannot keep a host's
// ranks together if their numbers are not.
func inRankOrder(anyOrder func(cluster, int) cost) func(cluster, int) cost {
	return func(c cluster, n int) cost {
		limit := anyOrder(c, n)
		if c.roundRobin {
			limit.out, limit.in, limit.crossed = 0, 0, 2*c.p*n
		}
		return limit
	}
}

func TestDefaultsAtScale(t *testing.T) {
	runTrials(t, large(), []trial{
		{name: "Barrier", call: barrier, limit: allreduceCost},
		{name: "Bcast", call: bcast, n: short, limit: bcastCost(4)},
		{name: "Bcast", call: bcast, n: long, limit: bcastCost(2)},
		{name: "Bcast in segments", call: bcast, n: long, tuning: segmented, limit: func(c cluster, n int) cost {
			limit := bcastCost(2)(c, n)
			limit.peers, limit.out = 5, 2*n
			return limit
		}},
		{name: "Reduce", call: reduce[int64], n: short, limit: reduceCost},
		{name: "Reduce", call: reduce[int64], n: long, limit: halvingCost},
		{name: "Allreduce", call: allreduce[int64], n: short, limit: allreduceCost},
		{name: "Allreduce", call: allreduce[int64], n: long, limit: halvingCost},
		{name: "Allreduce of floats", call: allreduce[float64], n: short, limit: inRankOrder(allreduceCost)},
		{name: "Allreduce of floats", call: allreduce[float64], n: long, limit: inRankOrder(halvingCost)},
		{name: "AllreduceObject", call: allreduceObject, limit: func(c cluster, _ int) cost {
			depth := log(2, c.p)
			return cost{rounds: depth + 2*c.depth(4), peers: depth + 1 + c.treePeers(4), received: 32 * (depth + 1)}
		}},
		{name: "Scan", call: scan, n: short, limit: doublingCost},
		{name: "Gather", call: gather, n: short, limit: gatherCost(4)},
		{name: "Gather", call: gather, n: 4 << 10, limit: flatCost},
		{name: "Scatter", call: scatter, n: short, limit: gatherCost(4)},
		{name: "Scatter", call: scatter, n: 4 << 10, limit: flatCost},
		{name: "Gatherv", call: gatherv, n: short, limit: linearCost},
		{name: "Allgather", call: allgather, n: short, limit: func(c cluster, n int) cost {
			up, down := gatherCost(4)(c, n), bcastCost(2)(c, c.p*n)
			return cost{rounds: up.rounds + down.rounds, peers: up.peers + down.peers, crossed: up.crossed + down.crossed}
		}},
		{name: "Alltoall", call: alltoall, n: 1, limit: func(c cluster, n int) cost {
			depth := log(2, c.p)
			return cost{rounds: depth, messages: depth, sent: depth * c.p * n / 2, peers: 2 * depth}
		}},
		{name: "Split", call: split, limit: func(c cluster, _ int) cost {
			return cost{rounds: 2*c.depth(4) + c.depth(2), peers: c.treePeers(4) + c.treePeers(2), received: 28 * c.p}
		}},
	})
}

func TestOtherAlgorithmsAtScale(t *testing.T) {
	runTrials(t, large(), []trial{
		{name: "Allreduce by doubling", call: allreduce[int64], n: short, tuning: forced("doubling"), limit: doublingCost},
		{name: "Allgather by ring", call: allgather, n: 1, tuning: forced("ring"), limit: ringCost},
	})
}

func ringCost(c cluster, n int) cost {
	return cost{rounds: c.h - 1 + 2*log(2, c.k), peers: 2 + log(2, c.k), in: c.foreign(n), crossed: (c.h - 1) * c.p * n}
}

func TestCallsWhoseArgumentsGrowWithTheRanks(t *testing.T) {
	runTrials(t, small(), []trial{
		{name: "Allgather", call: allgather, n: 1 << 10, limit: ringCost},
		{name: "Allgather, linear", call: allgather, n: short, tuning: forced("linear"), limit: pairwiseCost},
		{name: "Alltoall", call: alltoall, n: 512, limit: pairwiseCost},
		{name: "Alltoall in place", call: alltoallInPlace, n: 512, limit: func(c cluster, n int) cost {
			limit := pairwiseCost(c, n)
			limit.rounds = c.p
			return limit
		}},
		{name: "ReduceScatter", call: reduceScatter, n: long, limit: func(c cluster, n int) cost {
			return cost{rounds: log(2, c.p) + 1, peers: 2 * log(2, c.p), sent: n + n/(c.p/2), received: 2*n + n/c.p}
		}},
	})
}

// A reduction's root may be either rank of a pair, and its segments end anywhere.
func TestReduceToEachRoot(t *testing.T) {
	for ranks := 2; ranks <= 9; ranks++ {
		tuning := job.Tuning{Hosts: newCluster(ranks, ranks/2, true).hosts(), Segment: 56, Algorithm: "halving"}
		err := mpi.Run(job.WithTuning(t.Context(), tuning), ranks, func(c *mpi.Comm) (err error) {
			for root := range ranks {
				err = cmp.Or(err, reduceTo[int64](c, 160, root), reduceTo[float64](c, 160, root))
			}
			return err
		})
		if err != nil {
			t.Errorf("%d ranks: %v", ranks, err)
		}
	}
}

// root is not the first rank of its host.
const root = 77

// holds checks the result of a call that has not failed.
func holds[T comparable](err error, got []T, want func(i int) T) error {
	for i, v := range got {
		if err == nil && v != want(i) {
			return fmt.Errorf("element %d is %v, want %v", i, v, want(i))
		}
	}
	return err
}

func filled[T any](n int, value func(i int) T) []T {
	s := make([]T, n)
	for i := range s {
		s[i] = value(i)
	}
	return s
}

// owners gives each byte the number of its block, plus an offset. It runs for every
// byte of every rank, and some CPUs divide 64 bits much more slowly than 32.
func owners(n, offset int) func(int) byte {
	return func(i int) byte { return byte(uint32(i)/uint32(n)) + byte(offset) }
}

func onRoot[T any](c *mpi.Comm, n int, value func(int) T) []T {
	if c.Rank() != root {
		return nil
	}
	return filled(n, value)
}

func barrier(c *mpi.Comm, _ int) error { return c.Barrier() }

func bcast(c *mpi.Comm, n int) error {
	buf := filled(n, owners(3, c.Rank()))
	return holds(mpi.Bcast(c, buf, root), buf, owners(3, root))
}

func terms[T int64 | float64](c *mpi.Comm, n int) []T {
	return filled(n/8, func(i int) T { return T(c.Rank() + i) })
}

func sums[T int64 | float64](ranks, first int) func(int) T {
	return func(i int) T { return T(ranks*(ranks-1)/2 + ranks*(first+i)) }
}

func reduce[T int64 | float64](c *mpi.Comm, n int) error { return reduceTo[T](c, n, root) }

func reduceTo[T int64 | float64](c *mpi.Comm, n, root int) error {
	var dst []T
	src := terms[T](c, n)
	if c.Rank() == root {
		dst = src
	}
	return holds(mpi.Reduce(c, dst, src, mpi.Sum, root), dst, sums[T](c.Size(), 0))
}

func allreduce[T int64 | float64](c *mpi.Comm, n int) error {
	buf := terms[T](c, n)
	return holds(mpi.Allreduce(c, buf, buf, mpi.Sum), buf, sums[T](c.Size(), 0))
}

func allreduceObject(c *mpi.Comm, _ int) error {
	ranks, err := mpi.AllreduceObject(c, 1, func(a, b int) int { return a + b })
	return holds(err, []int{ranks}, func(int) int { return c.Size() })
}

func scan(c *mpi.Comm, n int) error {
	buf := terms[int64](c, n)
	return holds(mpi.Scan(c, buf, buf, mpi.Sum), buf, sums[int64](c.Rank()+1, 0))
}

func reduceScatter(c *mpi.Comm, n int) error {
	blocks := mpi.Divide(n/8, c.Size())
	lo, hi := blocks.Range(c.Rank())
	dst := make([]int64, hi-lo)
	return holds(mpi.ReduceScatter(c, dst, terms[int64](c, n), mpi.Sum, blocks), dst, sums[int64](c.Size(), lo))
}

func gather(c *mpi.Comm, n int) error {
	dst := onRoot(c, c.Size()*n, owners(n, 1))
	return holds(mpi.Gather(c, dst, filled(n, owners(n, c.Rank())), root), dst, owners(n, 0))
}

func gatherv(c *mpi.Comm, n int) error {
	dst, blocks := onRoot(c, c.Size()*n, owners(n, 1)), mpi.Blocks{Counts: onRoot(c, c.Size(), func(int) int { return n })}
	return holds(mpi.Gatherv(c, dst, filled(n, owners(n, c.Rank())), blocks, root), dst, owners(n, 0))
}

func scatter(c *mpi.Comm, n int) error {
	dst := make([]byte, n)
	return holds(mpi.Scatter(c, dst, onRoot(c, c.Size()*n, owners(n, 0)), root), dst, owners(n, c.Rank()))
}

func allgather(c *mpi.Comm, n int) error {
	dst := make([]byte, c.Size()*n)
	return holds(mpi.Allgather(c, dst, filled(n, owners(n, c.Rank()))), dst, owners(n, 0))
}

func alltoall(c *mpi.Comm, n int) error {
	dst := make([]byte, c.Size()*n)
	return holds(mpi.Alltoall(c, dst, addressed(c, n)), dst, owners(n, 3*c.Rank()))
}

func addressed(c *mpi.Comm, n int) []byte {
	return filled(c.Size()*n, func(i int) byte { return byte(3*(i/n) + c.Rank()) })
}

func alltoallInPlace(c *mpi.Comm, n int) error {
	buf := addressed(c, n)
	return holds(mpi.Alltoall(c, buf, buf), buf, owners(n, 3*c.Rank()))
}

func split(c *mpi.Comm, _ int) error {
	third, err := c.Split(c.Rank()%3, 0)
	if err != nil {
		return err
	}
	return holds(nil, []int{third.Rank()}, func(int) int { return c.Rank() / 3 })
}
