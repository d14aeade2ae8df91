package random

import (
	"cmp"
	"slices"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// A message is one send and its receive.
type message struct {
	payload
	from, to, tag     int
	object            bool
	sender, receiver  callStyle
	room              int // in dst, beyond n
	anySource, anyTag bool
}

// A callStyle is how one end of a message makes its call.
type callStyle struct {
	shape       shape
	request     bool
	synchronous bool // a request that sends a slice is an Issend
	returned    bool // in a form that takes a value or returns its result
	probes      bool
	polls       bool
}

func (p *plan) callStyle() callStyle {
	return callStyle{
		shape: p.shape(), request: p.oneIn(2), synchronous: p.oneIn(2),
		returned: p.oneIn(3), probes: p.oneIn(5), polls: p.oneIn(2),
	}
}

func (p *plan) message(size int) *message {
	m := &message{
		payload: p.payload(2), from: p.IntN(size), to: p.IntN(size), tag: p.tag(),
		sender: p.callStyle(), receiver: p.callStyle(), room: p.IntN(3), anySource: p.oneIn(3), anyTag: p.oneIn(3),
	}
	m.object = p.oneIn(10)
	m.sender.request = m.sender.request || m.from == m.to
	return m
}

func (of[T]) send(m member, msg *message, later *pending) error {
	src := values[T](msg.salt, msg.n)
	switch how := msg.sender; {
	case msg.object && how.request:
		return later.add(mpi.IsendObject(m.Comm, src, msg.to, msg.tag), sent)
	case msg.object:
		return mpi.SendObject(m.Comm, src, msg.to, msg.tag)
	case how.request && how.shape != contiguous:
		return later.add(view(how.shape, src).Isend(m.Comm, msg.to, msg.tag), sent)
	case how.request && how.synchronous:
		return later.add(mpi.Issend(m.Comm, src, msg.to, msg.tag), sent)
	case how.request:
		return later.add(mpi.Isend(m.Comm, src, msg.to, msg.tag), sent)
	case how.shape != contiguous:
		return view(how.shape, src).Send(m.Comm, msg.to, msg.tag)
	case how.returned && msg.n == 1:
		return mpi.SendValue(m.Comm, src[0], msg.to, msg.tag)
	}
	return mpi.Send(m.Comm, src, msg.to, msg.tag)
}

// envelope is what the receive asks for. One wildcard leaves no choice: tags
// are unique, and one sender's messages keep their order.
func (msg *message) envelope(m member) (from, tag int) {
	switch {
	case msg.anySource:
		return mpi.AnySource, msg.tag
	case msg.anyTag && !m.exactTags:
		return msg.from, mpi.AnyTag
	}
	return msg.from, msg.tag
}

func (msg *message) verify(m member, got mpi.Status, err error) error {
	want := mpi.Status{Source: msg.from, Tag: msg.tag, Count: msg.n}
	if msg.object {
		want.Count = 1
	}
	return verify(m, "a status", err, []mpi.Status{got}, []mpi.Status{want})
}

func (msg *message) probe(m member) error {
	from, tag := msg.envelope(m)
	if msg.receiver.polls {
		if err := poll(m, func() (mpi.Status, bool, error) { return m.Iprobe(from, tag) }); err != nil {
			return err
		}
	}
	status, err := m.Probe(from, tag)
	return msg.verify(m, status, err)
}

func (of[T]) receive(m member, msg *message, later *pending) error {
	from, tag := msg.envelope(m)
	want, dst := values[T](msg.salt, msg.n), make([]T, msg.n+msg.room)
	padded := slices.Concat(want, make([]T, max(msg.room, 0)))
	check := func(s mpi.Status, err error) error { return verify(m, "a receive", msg.verify(m, s, err), dst, padded) }
	checkNew := func(got []T, s mpi.Status, err error) error {
		return verify(m, "a receive", msg.verify(m, s, err), got, want)
	}
	switch how := msg.receiver; {
	case msg.object:
		return checkNew(mpi.RecvObject[[]T](m.Comm, from, tag))
	case how.returned && msg.n == 1:
		got, s, err := mpi.RecvValue[T](m.Comm, from, tag)
		return checkNew([]T{got}, s, err)
	case how.returned:
		return checkNew(mpi.RecvSlice[T](m.Comm, from, tag))
	case how.shape != contiguous:
		v := view(how.shape, dst)
		check = func(s mpi.Status, err error) error { return v.verify(m, "a receive", msg.verify(m, s, err), padded) }
		if how.request {
			return later.add(v.Irecv(m.Comm, from, tag), check)
		}
		return check(v.Recv(m.Comm, from, tag))
	case how.request:
		return later.add(mpi.Irecv(m.Comm, dst, from, tag), check)
	}
	return check(mpi.Recv(m.Comm, dst, from, tag))
}

// exchange is some messages between any ranks.
func (p *plan) exchange(size int) step {
	return p.passing(generate(1+p.IntN(2*size), func(int) *message { return p.message(size) })...)
}

// passing has all ranks go through the messages in one order, so that the first
// that is unfinished can always move.
func (p *plan) passing(messages ...*message) step {
	finish := p.finisher()
	return func(m member) (err error) {
		var later pending
		for _, msg := range messages {
			if err == nil && m.Rank() == msg.from {
				err = msg.element.send(m, msg, &later)
			}
			if err == nil && m.Rank() == msg.to && msg.receiver.probes {
				err = msg.probe(m)
			}
			if err == nil && m.Rank() == msg.to {
				err = msg.element.receive(m, msg, &later)
			}
		}
		if err != nil {
			return err
		}
		return finish(&later, m)
	}
}

// ring shifts data some ranks on, beside a receive that is cancelled.
func (p *plan) ring(size int) step {
	data, by, tag, unused, inPlace := p.payload(size), p.IntN(size), p.tag(), p.tag(), p.oneIn(2)
	return func(m member) error {
		defer mpi.Irecv(m.Comm, make([]int, 1), mpi.AnySource, unused).Cancel()
		from, to := (m.Rank()+size-by)%size, (m.Rank()+by)%size
		src, dst := values[int](data.salt+m.Rank(), data.n), make([]int, data.n)
		if inPlace {
			dst = src
		}
		_, err := mpi.Sendrecv(m.Comm, dst, from, tag, src, to, tag)
		return verify(m, "Sendrecv", err, dst, values[int](data.salt+from, data.n))
	}
}

// fanIn has one rank take a message from each other, in whatever order they
// come. The barrier keeps later messages from its wildcards.
func (p *plan) fanIn(size int) step {
	data, root, tag := p.payload(size), p.IntN(size), p.tag()
	return func(m member) error {
		if m.Rank() != root {
			return cmp.Or(mpi.Send(m.Comm, values[int](data.salt+m.Rank(), data.n), root, tag), m.Barrier())
		}
		wanted := mpi.AnyTag
		if m.exactTags {
			wanted = tag
		}
		heard := make([]bool, size)
		heard[root] = true
		for range size - 1 {
			got, status, err := mpi.RecvSlice[int](m.Comm, mpi.AnySource, wanted)
			if err := verify(m, "RecvSlice", err, got, values[int](data.salt+status.Source, data.n)); err != nil {
				return err
			}
			heard[status.Source] = true
		}
		return verify(m, "AnySource", m.Barrier(), heard, slices.Repeat([]bool{true}, size))
	}
}

// delay is long enough, at times, for the job to be searched for a deadlock.
func (p *plan) delay() time.Duration { return time.Duration(p.IntN(4000)) * time.Microsecond }

func (p *plan) slowRank(size int) step {
	slow, delay := p.IntN(size), p.delay()
	return func(m member) error {
		if m.Rank() == slow {
			time.Sleep(delay)
		}
		return nil
	}
}

// lateHelper looks like a deadlock: one rank waits for a message from its own
// sleeping goroutine, and all others wait for that rank.
func (p *plan) lateHelper(size int) step {
	owner, delay, tag := p.IntN(size), p.delay(), p.tag()
	return func(m member) error {
		if m.stallCertain || m.Rank() != owner {
			return m.Barrier()
		}
		helper := make(chan error, 1)
		go func() {
			time.Sleep(delay)
			helper <- mpi.SendValue(m.Comm, tag, owner, tag)
		}()
		got, _, err := mpi.RecvValue[int](m.Comm, owner, tag)
		return verify(m, "RecvValue", cmp.Or(err, <-helper, m.Barrier()), []int{got}, []int{tag})
	}
}
