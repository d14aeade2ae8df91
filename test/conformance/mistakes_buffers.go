package conformance

import (
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

// damagedMessages are the misuses of pending buffers that are found without Strict.
func damagedMessages() []Mistake { return slices.Concat(changedSends(), overlappingReceives()) }

// changedSends have rank 1 receive only when rank 0 has made the mistake.
func changedSends() []Mistake {
	changed := func(name string, n int, start func(c *mpi.Comm, src []int32) *mpi.Request, change func(src []int32)) Mistake {
		return Mistake{Name: name, Ranks: 2, Want: mpi.ErrUsage, Says: []string{"on rank 0", "src changed"},
			Body: except(0, checked(func(c *mpi.Comm) {
				src := make([]int32, 2*n)
				r := start(c, src)
				change(src)
				must(mpi.Send[int](c, nil, 1, 0))
				must1(r.Wait())
			}), inTurn(receiving[int](0, 0, 0), receiving[int32](2*n, 0, 1)))}
	}
	whole := func(c *mpi.Comm, src []int32) *mpi.Request { return mpi.Isend(c, src, 1, 1) }
	synchronous := func(c *mpi.Comm, src []int32) *mpi.Request { return mpi.Issend(c, src, 1, 1) }
	strided := func(c *mpi.Comm, src []int32) *mpi.Request { return mpi.Strided(src, len(src)/2, 1, 2).Isend(c, 1, 1) }
	return []Mistake{
		changed("the-first-element-of-a-long-Isend-changes", unbuffered, whole, func(src []int32) { src[0]++ }),
		changed("the-middle-of-a-long-Isend-changes", unbuffered, whole, func(src []int32) { copy(src[unbuffered/2:], repeat[int32](1, unbuffered/2)) }),
		changed("the-last-element-of-a-long-strided-Isend-changes", unbuffered, strided, func(src []int32) { src[len(src)-2]++ }),
		changed("the-last-element-of-a-short-Issend-changes", 5, synchronous, func(src []int32) { src[len(src)-1]++ }),
		{Name: "one-buffer-refilled-between-two-long-Isends", Ranks: 2, Want: mpi.ErrUsage, Says: []string{"Isend", "src changed"},
			Body: except(0, checked(func(c *mpi.Comm) {
				src := repeat(1, 100_000)
				first := mpi.Isend(c, src, 1, 1)
				copy(src, repeat(2, len(src)))
				must(mpi.WaitAll(first, mpi.Isend(c, src, 1, 2)))
			}), checked(func(c *mpi.Comm) {
				for _, tag := range []int{2, 1} {
					got, _ := must2(mpi.RecvSlice[int](c, 0, tag))
					equal(got[0], tag) // the wrong numbers must never get here
				}
			}))},
	}
}

// overlappingReceives differ in when their two messages come. Strict finds them by their counts.
func overlappingReceives() []Mistake {
	overlap := func(name string, n int, steps func(post, send, wait func(i int))) Mistake {
		return Mistake{Name: "two-Irecvs-overlap-" + name, Ranks: 1, Want: mpi.ErrUsage, Says: []string{"in Irecv", "shares", "Irecv at"},
			Body: checked(func(c *mpi.Comm) {
				dst := make([]int32, 2*n-1)
				var receives, sends [2]*mpi.Request
				steps(func(i int) { receives[i] = mpi.Irecv(c, dst[i*(n-1):][:n], 0, i) },
					func(i int) {
						sends[i] = mpi.Isend(c, make([]int32, n), 0, i)
						must2(c.Iprobe(0, i))
					},
					func(i int) { must1(receives[i].Wait()) })
				must(mpi.WaitAll(slices.Concat(receives[:], sends[:])...))
			})}
	}
	return []Mistake{
		overlap("before-their-messages", 3, func(post, send, _ func(int)) { post(0); post(1); send(1); send(0) }),
		overlap("after-their-messages", 3, func(post, send, _ func(int)) { send(0); send(1); post(1); post(0) }),
		overlap("around-a-long-message", unbuffered, func(post, send, _ func(int)) { post(0); send(0); post(1); send(1) }),
		overlap("and-one-is-waited-for-first", 3, func(post, send, wait func(int)) { post(0); post(1); send(0); wait(0); send(1) }),
	}
}
