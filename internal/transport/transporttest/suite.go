// Package transporttest is the suite that every Transport must pass.
package transporttest

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// Run tests the Transports that link makes: one for each rank of a new job.
func Run[T transport.Transport](t *testing.T, link func(tb testing.TB, ranks int) []T) {
	for _, test := range []struct {
		name  string
		ranks int
		run   func(*testing.T, []*Rank)
	}{
		{"Route", 3, testRoute},
		{"Sizes", 2, testSizes},
		{"Strided", 2, testStrided},
		{"ManySenders", 9, testManySenders},
		{"AllToAll", 6, testAllToAll},
		{"NoSenderStarves", 5, testNoSenderStarves},
		{"SenderLeaves", 2, testSenderLeaves},
		{"Room", 2, testRoom},
		{"RoomAtSelf", 1, testRoomAtSelf},
		{"Bell", 2, testBell},
		{"BellAfterSpinning", 2, testBellAfterSpinning},
		{"ArmAfterArrival", 2, testArmAfterArrival},
		{"PingPong", 2, testPingPong},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(t, Ranks(t, link(t, test.ranks))) })
	}
}

func (r *Rank) longest(to int) int { return max(r.Route(to).Eager, r.Route(to).Chunk) }

func testRoute(t *testing.T, ranks []*Rank) {
	for from, r := range ranks {
		for to := range ranks {
			route, back := *r.Route(to), *ranks[to].Route(from)
			if route.Eager < 0 || route.Chunk <= 0 || route.Chunk%64 != 0 || route != back {
				t.Errorf("the Route from %d to %d is %+v, and back %+v", from, to, route, back)
			}
		}
	}
}

// sizes lists the payload sizes to test: all small ones, those around each power
// of two, and the longest.
func sizes(longest int) []int {
	all := []int{longest - 1, longest}
	for size := range 1100 {
		all = append(all, size)
	}
	for power := 2048; power <= longest; power *= 2 {
		for _, offset := range []int{-65, -64, -63, -1, 0, 1, power / 2} {
			all = append(all, power+offset)
		}
	}
	return slices.DeleteFunc(all, func(size int) bool { return size > longest })
}

// stream has rank 0 send the given sizes to rank 1, and then to itself.
func stream(ranks []*Rank, sizesFor func(longest int) []int, layOut func([]byte) layout.Buffer) {
	all := sizesFor(ranks[0].longest(1))
	Concurrently(ranks, func(rank int, r *Rank) {
		if rank == 1 {
			r.ReceiveN(len(all))
			return
		}
		for _, size := range all {
			for !r.trySend(1, size, layOut) {
				r.Sleep(1)
			}
		}
		waiting := 0
		for _, size := range sizesFor(r.longest(0)) {
			for !r.trySend(0, size, layOut) {
				r.ReceiveN(1)
				waiting--
			}
			waiting++
		}
		r.ReceiveN(waiting)
	})
}

func testSizes(_ *testing.T, ranks []*Rank) { stream(ranks, sizes, layout.Slice) }

func testStrided(_ *testing.T, ranks []*Rank) {
	const run, stride, skip = 24, 40, 5
	stream(ranks, sizes, func(payload []byte) layout.Buffer {
		count := (skip+len(payload))/run + 2
		memory := layout.Slice(make([]byte, count*stride))
		strided := layout.Lattice(memory, run, layout.Axis{Count: count, Stride: stride}).Part(skip, skip+len(payload))
		layout.Copy(strided, layout.Slice(payload))
		return strided
	})
}

// anySize draws short sizes more often than long ones.
func anySize(random *rand.Rand, longest int) int {
	return random.IntN(longest+1) >> random.IntN(20)
}

func testManySenders(_ *testing.T, ranks []*Rank) {
	const each = 300
	Concurrently(ranks, func(rank int, r *Rank) {
		if rank == 0 {
			r.ReceiveN(each * (len(ranks) - 1))
			return
		}
		random := rand.New(rand.NewPCG(1, uint64(rank)))
		for range each {
			r.SendOrWait(0, anySize(random, r.longest(0)))
		}
	})
}

// All ranks start at once, so two of them may dial each other at the same time.
func testAllToAll(_ *testing.T, ranks []*Rank) {
	const each = 60
	Concurrently(ranks, func(rank int, r *Rank) {
		random := rand.New(rand.NewPCG(2, uint64(rank)))
		due := each * len(ranks)
		for i := range each * len(ranks) {
			to := i % len(ranks)
			for size := anySize(random, r.longest(to)); !r.TrySend(to, size); {
				if _, ok := r.Poll(); ok {
					due--
				} else {
					r.Sleep(to)
				}
			}
		}
		r.ReceiveN(due)
	})
}

func testNoSenderStarves(t *testing.T, ranks []*Rank) {
	receiver, flooder, quiet := ranks[0], ranks[1], ranks[2:]
	for _, r := range ranks[1:] {
		r.SendOrWait(0, 8)
		receiver.ReceiveN(1)
	}
	for _, r := range quiet {
		flooder.SendOrWait(0, 8)
		r.SendOrWait(0, 8)
	}
	for heard, polls := 0, 0; heard < len(quiet); polls++ {
		flooder.TrySend(0, 8)
		flooder.TrySend(0, 8)
		if from, ok := receiver.Poll(); ok && from != flooder.rank {
			heard++
		}
		if polls > 100_000 {
			t.Fatalf("%d frames from one sender came before another's", receiver.received[flooder.rank])
		}
	}
}

// What Send has taken arrives, although the sender never calls again.
func testSenderLeaves(_ *testing.T, ranks []*Rank) {
	for range 2 { // the first may have had to connect
		ranks[1].ReceiveN(ranks[0].Fill(1, ranks[0].longest(1)))
	}
}

func testRoom(t *testing.T, ranks []*Rank) {
	sender, receiver := ranks[0], ranks[1]
	for _, size := range []int{0, 1000, sender.longest(1), 0} {
		n := sender.Fill(1, size)
		for !sender.staysArmed(1) { // room appears for a while, as buffers grow
			n += sender.Fill(1, size)
		}
		receiver.ReceiveN(n)
		sender.AwaitBell()
		if !sender.TrySend(1, size) {
			t.Fatalf("no room for %d bytes, although all has been received", size)
		}
		receiver.ReceiveN(1)
		if sender.Arm([]int{1}) {
			sender.AwaitBell() // there is room already
		}
	}
}

func testRoomAtSelf(_ *testing.T, ranks []*Rank) {
	r := ranks[0]
	for _, size := range []int{0, 1000, r.longest(0)} {
		r.ReceiveN(r.Fill(0, size))
		r.ArmIdle()
	}
}

func testBell(_ *testing.T, ranks []*Rank) {
	for range 3 {
		for _, sender := range ranks {
			ranks[1].ArmIdle()
			sender.SendOrWait(1, 8)
			ranks[1].AwaitBell()
			ranks[1].ReceiveN(1)
		}
	}
}

func testBellAfterSpinning(t *testing.T, ranks []*Rank) {
	for range 2 {
		for range 200 {
			ranks[0].SendOrWait(1, 8)
			for _, ok := ranks[1].Poll(); !ok; _, ok = ranks[1].Poll() {
				runtime.Gosched()
			}
		}
		testBell(t, ranks)
	}
}

// A receiver must not sleep through a frame that came before Arm, even if it came
// together with one that has been received.
func testArmAfterArrival(_ *testing.T, ranks []*Rank) {
	receiver := ranks[1]
	for _, sender := range slices.Concat(ranks, ranks) {
		sender.SendOrWait(1, 8)
		sender.SendOrWait(1, 8)
		receiver.ReceiveN(1)
		select {
		case <-receiver.Bell().C:
		default:
		}
		receiver.Sleep()
		receiver.ReceiveN(1)
	}
}

// Each frame races with its receiver's Arm, and nothing else would wake it.
func testPingPong(_ *testing.T, ranks []*Rank) {
	Concurrently(ranks, func(rank int, r *Rank) {
		random := rand.New(rand.NewPCG(3, uint64(rank)))
		for turn := range 10_000 {
			if turn%2 == rank {
				r.SendOrWait(1-rank, 8)
				continue
			}
			arrived := false
			for polls := random.IntN(40); polls > 0 && !arrived; polls-- {
				_, arrived = r.Poll()
			}
			if !arrived {
				r.ReceiveN(1)
			}
		}
	})
}
