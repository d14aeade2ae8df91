package shm

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/transporttest"
)

// Most of these tests run on synctest's clock, which moves only while all their
// goroutines sleep. So a lost wake-up fails at once, and no time is spent.

var anySize = transport.Route{Eager: 1 << 30, Chunk: 1 << 30}

// A pacedLink sleeps a little where its rank would spin, so that the clock moves.
type pacedLink struct{ *Link }

func (l pacedLink) Arm(stalled []int) bool {
	ok := l.Link.Arm(stalled)
	if !ok {
		time.Sleep(holeTimeout / 4)
	}
	return ok
}

type job struct {
	links []pacedLink
	ranks []*transporttest.Rank
}

// newJob has the smallest queues, which go round the soonest.
func newJob(t *testing.T, size int) (j job) {
	for _, l := range onHeap(size, geometryFor(size, 16<<10), anySize) {
		j.links = append(j.links, pacedLink{l})
	}
	j.ranks = transporttest.Ranks(t, j.links)
	return j
}

// hold starts a send to rank 0, which stops where it calls the function that
// install is given. The result lets it finish.
func (j job) hold(from, size int, install func(stop func())) (resume func()) {
	stopped, resumed, done := make(chan struct{}), make(chan struct{}), make(chan struct{})
	install(func() {
		close(stopped)
		<-resumed
	})
	go func() {
		defer close(done)
		j.ranks[from].SendOrWait(0, size)
	}()
	<-stopped
	return func() {
		close(resumed)
		<-done
	}
}

func (j job) holdBeforeStamp(from, size int) (resume func()) {
	l := j.links[from]
	return j.hold(from, size, func(stop func()) {
		l.testHookReserved = func() {
			l.testHookReserved = nil
			stop()
		}
	})
}

func (j job) holdBeforeWake(from, size int) (resume func()) {
	l, wake := j.links[from], j.links[from].wake
	return j.hold(from, size, func(stop func()) {
		l.wake = func(rank int) {
			l.wake = wake
			stop()
			wake(rank)
		}
	})
}

// stream sends from rank 1 to rank 0, which starts asleep, for many laps of both rings.
func (j job) stream() {
	const frames = 1000
	done := make(chan struct{})
	go func() {
		defer close(done)
		for i := range frames {
			j.ranks[1].SendOrWait(0, j.links[0].large.longestPayload()>>(i%16))
		}
	}()
	j.ranks[0].AwaitBell()
	j.ranks[0].ReceiveN(frames)
	<-done
}

func TestFramesPassStoppedSenders(t *testing.T) {
	// Four of the longest frames fill a queue, so the next sender finds no room.
	for _, size := range []int{0, inlineSize, 1000, 4 << 10} {
		for _, stopped := range []int{1, 4} {
			t.Run(fmt.Sprintf("%d of %d bytes", stopped, size), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					j := newJob(t, 2+stopped)
					j.ranks[0].ArmIdle()
					var resumes []func()
					for i := range stopped {
						resumes = append(resumes, j.holdBeforeStamp(2+i, size))
					}
					j.stream()
					for i, resume := range resumes {
						time.Sleep(storeDelay)
						j.ranks[0].ArmIdle()
						resume()
						j.ranks[2+i].SendOrWait(0, size) // must not overtake the frame that was held
						j.ranks[0].ReceiveN(2)
					}
				})
			})
		}
	}
}

func TestResumedSenderWakesTheReceiver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j := newJob(t, 2)
		resume := j.holdBeforeStamp(1, 100) // and sees no sleeper
		j.ranks[0].ArmIdle()
		time.Sleep(storeDelay)
		j.ranks[0].ArmIdle()
		resume()
		j.ranks[0].AwaitBell()
		j.ranks[0].ReceiveN(1)
	})
}

func TestFramesPassASenderStoppedBeforeItWakes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j := newJob(t, 3)
		j.ranks[0].ArmIdle()
		defer j.holdBeforeWake(2, 100)()
		j.ranks[0].ReceiveN(1) // as another goroutine of a sleeping rank may
		j.stream()
	})
}

// A sender may find no room and never sleep, or sleep without trying again.
func TestQueueFullOfHolesWakesTheReceiver(t *testing.T) {
	for name, findNoRoom := range map[string]func(*transporttest.Rank) bool{
		"Send": func(r *transporttest.Rank) bool { return !r.TrySend(0, 1000) },
		"Arm":  func(r *transporttest.Rank) bool { return r.Arm([]int{0}) },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				j := newJob(t, 6)
				j.ranks[0].ArmIdle()
				for from := 2; from < 6; from++ {
					defer j.holdBeforeStamp(from, j.links[0].large.longestPayload())()
				}
				if !findNoRoom(j.ranks[1]) {
					t.Fatal("there is room")
				}
				j.ranks[0].AwaitBell()
			})
		})
	}
}

func TestReceiverThatOnlyPollsPassesAHole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j := newJob(t, 3)
		defer j.holdBeforeStamp(2, 100)()
		j.ranks[1].SendOrWait(0, 100)
		for range 2*pollsPerCheck + 1 {
			if _, ok := j.ranks[0].Poll(); ok {
				return
			}
			time.Sleep(holeTimeout)
		}
		t.Error("the frame behind the hole has not arrived")
	})
}

// Each sender pins a queue of its own, again and again, so queues must be freed.
func TestAllSendersStopOneAfterAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j := newJob(t, 8)
		for range 5 {
			var resumes []func()
			for from := 2; from < len(j.ranks); from++ {
				j.ranks[0].ArmIdle()
				resumes = append(resumes, j.holdBeforeStamp(from, 3000))
				j.stream()
			}
			for _, resume := range resumes {
				resume()
			}
			j.ranks[0].ReceiveN(len(resumes))
		}
		j.wantFreeQueues(t)
	})
}

func (j job) wantFreeQueues(t *testing.T) {
	free := 0
	for _, ok := j.links[0].takeQueue(); ok; _, ok = j.links[0].takeQueue() {
		free++
	}
	if free != len(j.links) {
		t.Errorf("%d queues are free, want %d", free, len(j.links))
	}
}

func TestHoleWaitsForAFreeQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j := newJob(t, 3)
		var taken int
		for range j.links {
			taken, _ = j.links[1].takeQueue()
		}
		defer j.holdBeforeStamp(2, 100)()
		j.ranks[1].SendOrWait(0, 100)
		for range 100 {
			if _, ok := j.ranks[0].Poll(); ok || j.ranks[0].Arm(nil) {
				t.Fatal("the receiver has passed the hole without a queue")
			}
		}
		j.links[1].freeQueue(taken)
		j.ranks[0].ReceiveN(1)
	})
}

// A queue that changes hands has stamps of any lap, and a new one has zeroes.
func TestRetireAtAnyPosition(t *testing.T) {
	const cells, laps = 64, 1 << (32 - sizeBits)
	for _, start := range []position{(laps - 1) * cells, laps*cells - 1, cellMask - 1, cellMask} {
		synctest.Test(t, func(t *testing.T) {
			j := newJob(t, 3)
			l := j.links[0]
			l.head = start<<cellShift | 1<<32 - 10
			l.reset(l.current, l.head)
			l.mine.tail.Store(uint64(l.head))
			l.mine.seenHead.Store(uint64(l.head))
			l.publishHead()
			for range 3 {
				j.ranks[0].ArmIdle()
				resume := j.holdBeforeStamp(2, 1000)
				j.stream()
				resume()
				j.ranks[0].ReceiveN(1)
			}
		})
	}
}

// One sender stamps three frames in turn, at every timing against the search's reads.
func TestSearchKeepsASendersOrder(t *testing.T) {
	cells := []retiredCell{{queue: 0}, {queue: 1}, {queue: 2}}
	const reads = 6
	for timing := range reads * reads * reads {
		stampedAt := []int{timing % reads, timing / reads % reads, timing / reads / reads}
		slices.Sort(stampedAt)
		now := 0
		if i := oldestReady(cells, func(c retiredCell) bool {
			now++
			return now > stampedAt[c.queue]
		}); i > 0 {
			t.Errorf("with stamps after %v reads, frame %d comes first", stampedAt, i)
		}
	}
}

// exchange has every rank send the given number of frames to each, and take as many.
func (j job) exchange(seed uint64, each int, pause func(*rand.Rand)) {
	transporttest.Concurrently(j.ranks, func(rank int, r *transporttest.Rank) {
		random := rand.New(rand.NewPCG(seed, uint64(rank)))
		l, wake := j.links[rank], j.links[rank].wake
		l.testHookReserved = func() { pause(random) }
		l.wake = func(to int) {
			pause(random)
			wake(to)
			pause(random)
		}
		due := each * len(j.ranks)
		for i := range each * len(j.ranks) {
			to := i % len(j.ranks)
			for size := random.IntN(l.large.longestPayload()+1) >> random.IntN(10); !r.TrySend(to, size); {
				if _, ok := r.Poll(); ok {
					due--
				} else {
					r.Sleep(to)
				}
			}
			for random.IntN(2) == 0 {
				if _, ok := r.Poll(); ok {
					due--
				}
			}
		}
		r.ReceiveN(due)
	})
}

func TestRandomStops(t *testing.T) {
	retired := 0
	for seed := range uint64(60) {
		synctest.Test(t, func(t *testing.T) {
			j := newJob(t, 2+int(seed%6))
			j.exchange(seed, 100, func(random *rand.Rand) {
				if random.IntN(20) == 0 {
					time.Sleep(time.Duration(random.Int64N(int64(100*holeTimeout))) >> random.IntN(8))
				}
			})
			if j.links[0].mine.queues[1].Load() != 0 {
				retired++
			}
			j.wantFreeQueues(t)
		})
	}
	if retired < 30 {
		t.Errorf("rank 0 retired a queue in only %d jobs", retired)
	}
}

// On the real clock, senders that run race with a receiver that retires its
// queue at every hole that it sees.
func TestRetireWhileSendersRun(t *testing.T) {
	const senders, each = 3, 5000
	j := newJob(t, 1+senders)
	transporttest.Concurrently(j.ranks, func(rank int, r *transporttest.Rank) {
		l := j.links[rank]
		if rank > 0 {
			l.testHookReserved = runtime.Gosched
			for i := range each {
				for !r.TrySend(0, i%200) {
					runtime.Gosched()
				}
			}
			return
		}
		for due := senders * each; due > 0; {
			if _, ok := r.Poll(); ok {
				due--
			} else if position(l.mine.tail.Load()) != l.head {
				l.retire()
			} else {
				runtime.Gosched()
			}
		}
	})
	j.wantFreeQueues(t)
}
