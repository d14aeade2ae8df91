package conformance

import (
	"bytes"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"

	"github.com/tutti-mpi/tutti/mpi"
)

func pointToPointPrograms() []Program {
	return slices.Concat(
		on("every-size", everySize, 2),
		on("short-message", shortMessage, 2),
		on("src-is-free-after-send", srcIsFreeAfterSend, 2),
		on("messages-keep-their-order", messagesKeepTheirOrder, 1, 2),
		on("receives-keep-their-order", receivesKeepTheirOrder, 1, 2),
		on("tags-select", tagsSelect, 1, 2),
		on("sources-select", sourcesSelect, 4),
		on("any-source", anySource, 2, 5),
		on("no-rank", noRank, 1, 2),
		on("probe", probe, 1, 2),
		on("iprobe", iprobe, 2),
		on("sendrecv", sendrecv, 1, 2, 5),
		on("sendrecv-on-a-line", sendrecvOnALine, 3),
		on("sendrecv-meets-send-and-recv", sendrecvMeetsSendAndRecv, 2),
		on("send-value", sendValue, 2),
		on("recv-slice", recvSlice, 1, 3),
		on("collectives-pass-messages-by", collectivesPassMessagesBy, 3),
	)
}

// everySize sends messages on both sides of any limit that a transport may have.
func everySize(c *mpi.Comm) {
	const largest = 4 << 20
	sizes := generate(300, func(n int) int { return n })
	for n := 512; n <= largest; n *= 2 {
		sizes = append(sizes, n*3/4, n-1, n, n+1)
	}
	noise := make([]byte, largest+1+len(sizes))
	must1(rand.NewChaCha8([32]byte{}).Read(noise))

	fence := repeat[byte](0xa5, margin)
	for i, n := range sizes {
		message, from := noise[i:i+n], i%2
		if c.Rank() == from {
			must(mpi.Send(c, message, 1-from, i))
			continue
		}
		memory := slices.Concat(fence, make([]byte, n), fence)
		equal(must1(mpi.Recv(c, memory[margin:margin+n], from, i)), status(from, i, n))
		if want := slices.Concat(fence, message, fence); !bytes.Equal(memory, want) {
			equalSlices(memory, want)
		}
	}
}

func shortMessage(c *mpi.Comm) {
	for _, n := range []int{0, 1, 1000, unbuffered} {
		for _, spare := range []int{1, unbuffered} {
			if c.Rank() == 0 {
				must(mpi.Send(c, items(0, n), 1, 0))
				continue
			}
			dst := blank(n + spare)
			equal(must1(mpi.Recv(c, dst.data, 0, 0)), status(0, 0, n))
			dst.holds(items(0, n))
		}
	}
}

func srcIsFreeAfterSend(c *mpi.Comm) {
	for _, n := range smallAndLarge() {
		buf := blank(n)
		for round := range 4 {
			if c.Rank() == 0 {
				copy(buf.data, items(round, n))
				must(mpi.Send(c, buf.data, 1, 0))
				clear(buf.data)
			} else {
				must1(mpi.Recv(c, buf.data, 0, 0))
				buf.holds(items(round, n))
			}
		}
	}
}

// mixedLengths would let a small message overtake a large one, if any could.
func mixedLengths() []int { return []int{unbuffered, 1, 0, 5000, 2, unbuffered, 300, 1} }

// sendMixed starts a message of each of mixedLengths to the next rank.
func sendMixed(c *mpi.Comm, tag func(i int) int) []*mpi.Request {
	_, next := neighbours(c)
	lengths := mixedLengths()
	return generate(len(lengths), func(i int) *mpi.Request { return mpi.Isend(c, items(i, lengths[i]), next, tag(i)) })
}

// pattern is the i-th of the four ways to ask for a message.
func pattern(i, from, tag int) (int, int) {
	return []int{from, mpi.AnySource}[i%2], []int{tag, mpi.AnyTag}[i/2%2]
}

func messagesKeepTheirOrder(c *mpi.Comm) {
	const tag = 7
	previous, _ := neighbours(c)
	sends := sendMixed(c, func(int) int { return tag })
	must(c.Barrier())
	for i, n := range mixedLengths() {
		dst := blank(n)
		from, wanted := pattern(i, previous, tag)
		equal(must1(mpi.Recv(c, dst.data, from, wanted)), status(previous, tag, n))
		dst.holds(items(i, n))
	}
	must(mpi.WaitAll(sends...))
}

func receivesKeepTheirOrder(c *mpi.Comm) {
	const tag = 7
	previous, _ := neighbours(c)
	lengths := mixedLengths()
	for first := range 4 {
		dsts := generate(len(lengths), func(i int) fenced { return blank(lengths[i]) })
		receives := generate(len(lengths), func(i int) *mpi.Request {
			from, wanted := pattern(first+i, previous, tag)
			return mpi.Irecv(c, dsts[i].data, from, wanted)
		})
		must(c.Barrier())
		sends := sendMixed(c, func(int) int { return tag })
		for i, r := range slices.Backward(receives) {
			equal(must1(r.Wait()), status(previous, tag, lengths[i]))
			dsts[i].holds(items(i, lengths[i]))
		}
		must(mpi.WaitAll(sends...))
	}
}

func tagsSelect(c *mpi.Comm) {
	tags := []int{0, 1, 255, 256, 1 << 15, 1 << 16, 1 << 30, math.MaxInt32}
	previous, _ := neighbours(c)
	sends := sendMixed(c, func(i int) int { return tags[i] })
	for i, n := range slices.Backward(mixedLengths()) {
		dst := blank(n)
		from, tag := pattern(i%2, previous, tags[i])
		equal(must1(mpi.Recv(c, dst.data, from, tag)), status(previous, tag, n))
		dst.holds(items(i, n))
	}
	must(mpi.WaitAll(sends...))
}

func sourcesSelect(c *mpi.Comm) {
	sends := generate(c.Size(), func(to int) *mpi.Request { return mpi.Isend(c, []int{c.Rank()}, to, 0) })
	must(c.Barrier())
	for from := c.Size() - 1; from >= 0; from-- {
		got, st := must2(mpi.RecvValue[int](c, from, mpi.AnyTag))
		equal(got, from)
		equal(st, status(from, 0, 1))
	}
	must(mpi.WaitAll(sends...))
}

func anySource(c *mpi.Comm) {
	const each = 40
	length := func(tag int) int { return tag * tag * tag % 9000 }
	if c.Rank() != 0 {
		for tag := range each {
			must(mpi.Send(c, items(c.Rank(), length(tag)), 0, tag))
		}
		return
	}
	seen := make([]int, c.Size())
	for range each * (c.Size() - 1) {
		dst := blank(9000)
		st := must1(mpi.Recv(c, dst.data, mpi.AnySource, mpi.AnyTag))
		equal(st, status(st.Source, seen[st.Source], length(st.Tag)))
		dst.holds(items(st.Source, st.Count))
		seen[st.Source]++
	}
	equalSlices(seen[1:], repeat(each, c.Size()-1))
}

func noRank(c *mpi.Comm) {
	const nobody, tag = mpi.NoRank, 5
	none := status(mpi.NoRank, mpi.AnyTag, 0)
	src, dst := items(0, unbuffered), blank(8)
	view := mpi.Strided(dst.data, 4, 1, 2)

	must(mpi.Send(c, src, nobody, tag))
	must(mpi.SendValue(c, 1, nobody, tag))
	must(mpi.SendObject(c, "lost", nobody, tag))
	must(view.Send(c, nobody, tag))
	_, done := must2(mpi.Isend(c, src, nobody, tag).Test())
	equal(done, true)

	equal(must1(mpi.Recv(c, dst.data, nobody, tag)), none)
	equal(must1(view.Recv(c, nobody, tag)), none)
	equal(must1(view.Irecv(c, nobody, mpi.AnyTag).Wait()), none)
	equal(must1(mpi.Sendrecv(c, dst.data, nobody, tag, src, nobody, tag)), none)
	equal(must1(c.Probe(nobody, tag)), none)
	st, done := must2(mpi.Irecv(c, dst.data, nobody, tag).Test())
	equal(st, none)
	equal(done, true)
	st, found := must2(c.Iprobe(nobody, tag))
	equal(st, none)
	equal(found, true)
	dst.holds(nil)

	value, st := must2(mpi.RecvValue[int](c, nobody, tag))
	equal(value, 0)
	equal(st, none)
	slice, st := must2(mpi.RecvSlice[int](c, nobody, tag))
	equalNew(slice, nil)
	equal(st, none)
	object, st := must2(mpi.RecvObject[string](c, nobody, tag))
	equal(object, "")
	equal(st, none)
}

func probe(c *mpi.Comm) {
	previous, _ := neighbours(c)
	lengths := mixedLengths()
	sends := sendMixed(c, func(i int) int { return i })
	last := len(lengths) - 1
	equal(must1(c.Probe(previous, last)), status(previous, last, lengths[last]))
	for tag, n := range lengths {
		for way := range 4 {
			equal(must1(c.Probe(pattern(way, previous, tag))), status(previous, tag, n))
		}
		dst := blank(n)
		must1(mpi.Recv(c, dst.data, previous, mpi.AnyTag))
		dst.holds(items(tag, n))
	}
	must(mpi.WaitAll(sends...))
}

func iprobe(c *mpi.Comm) {
	waiting := func(from, tag int) bool {
		_, found := must2(c.Iprobe(from, tag))
		return found
	}
	for _, n := range smallAndLarge() {
		equal(waiting(mpi.AnySource, mpi.AnyTag), false)
		must(c.Barrier())
		if c.Rank() == 0 {
			must(mpi.Send(c, items(0, n), 1, 3))
			continue
		}
		for !waiting(0, 3) {
			runtime.Gosched()
		}
		equal(waiting(0, 4), false)
		equal(waiting(1, 3), false)
		st, _ := must2(c.Iprobe(mpi.AnySource, mpi.AnyTag))
		equal(st, status(0, 3, n))
		must1(mpi.Recv(c, make([]int32, n), 0, 3))
	}
}

func sendrecv(c *mpi.Comm) {
	previous, next := neighbours(c)
	for i, n := range []int{0, 1, 17, 5000, unbuffered} {
		mine, theirs := items(c.Rank(), n), items(previous, n)
		src, dst := holding(mine), blank(n+1)
		from, tag := pattern(i, previous, previous)
		equal(must1(mpi.Sendrecv(c, dst.data, from, tag, src.data, next, c.Rank())), status(previous, previous, n))
		dst.holds(theirs)
		src.holds(mine)

		equal(must1(mpi.Sendrecv(c, src.data, from, tag, src.data, next, c.Rank())), status(previous, previous, n))
		src.holds(theirs)
	}
}

func sendrecvOnALine(c *mpi.Comm) {
	line := []int{mpi.NoRank, 0, 1, 2, mpi.NoRank}
	for _, n := range smallAndLarge() {
		buf := holding(items(c.Rank(), n))
		st := must1(mpi.Sendrecv(c, buf.data, line[c.Rank()], 0, buf.data, line[c.Rank()+2], 0))
		equal(st.Source, line[c.Rank()])
		buf.holds(items(max(c.Rank()-1, 0), n))
	}
}

// sendrecvMeetsSendAndRecv has the answer arrive before the peer takes what it replaces.
func sendrecvMeetsSendAndRecv(c *mpi.Comm) {
	for _, n := range smallAndLarge() {
		buf := holding(items(c.Rank(), n))
		if c.Rank() == 0 {
			must1(mpi.Sendrecv(c, buf.data, 1, 0, buf.data, 1, 0))
		} else {
			must(mpi.Send(c, buf.data, 0, 0))
			must1(mpi.Recv(c, buf.data, 0, 0))
		}
		buf.holds(items(1-c.Rank(), n))
	}
}

func sendValue(c *mpi.Comm) {
	large := [5000]int32(items(0, 5000))
	if c.Rank() == 0 {
		must(mpi.SendValue(c, 2.5, 1, 0))
		must(mpi.Send(c, []float64{3.5}, 1, 1))
		must(mpi.Send[float64](c, nil, 1, 2))
		must(mpi.SendValue(c, 4.5, 1, 3))
		must(mpi.SendValue(c, large, 1, 4))
		return
	}
	for tag, want := range []float64{2.5, 3.5, 0} {
		got, st := must2(mpi.RecvValue[float64](c, 0, mpi.AnyTag))
		equal(got, want)
		equal(st, status(0, tag, []int{1, 1, 0}[tag]))
	}
	dst := make([]float64, 2)
	equal(must1(mpi.Recv(c, dst, 0, 3)), status(0, 3, 1))
	equalSlices(dst, []float64{4.5, 0})
	got, _ := must2(mpi.RecvValue[[5000]int32](c, 0, 4))
	equalSlices(got[:], large[:])
}

func recvSlice(c *mpi.Comm) {
	previous, _ := neighbours(c)
	sends := sendMixed(c, func(i int) int { return i })
	for i, n := range mixedLengths() {
		from, tag := pattern(i, previous, i)
		got, st := must2(mpi.RecvSlice[int32](c, from, tag))
		equal(st, status(previous, i, n))
		equalNew(got, items(i, n))
	}
	must(mpi.WaitAll(sends...))
}

// collectivesPassMessagesBy runs them past a receive for anything, and then past
// messages that wait.
func collectivesPassMessagesBy(c *mpi.Comm) {
	previous, next := neighbours(c)
	anything := mpi.Irecv(c, make([]int32, 100), mpi.AnySource, mpi.AnyTag)
	everyCollective(c, 5)
	equal(anything.Cancel(), true)
	must(c.Barrier())

	sends := generate(40, func(tag int) *mpi.Request { return mpi.Isend(c, items(tag, 5), next, tag) })
	everyCollective(c, 5)
	for tag := range sends {
		got, _ := must2(mpi.RecvSlice[int32](c, previous, mpi.AnyTag))
		equalNew(got, items(tag, 5))
	}
	must(mpi.WaitAll(sends...))
}
