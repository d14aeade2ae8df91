package random

import (
	"cmp"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/mpi"
)

// otherForm has the culprit alone block, or alone not block.
func (p *plan) otherForm(size, culprit int) step {
	c := p.startable(size)
	if p.oneIn(2) {
		return except(culprit, c.run, c.startAndWait)
	}
	return except(culprit, c.startAndWait, c.run)
}

func (p *plan) otherIbcastRoot(size, culprit int) step {
	return p.disagreeing(size, culprit, nonblocking, []call.Kind{call.Bcast}, p.changeRoot(size))
}

func (p *plan) otherIallreduceOp(size, culprit int) step {
	return p.disagreeing(size, culprit, nonblocking, []call.Kind{call.Allreduce}, p.changeOp)
}

func (p *plan) otherNonblockingType(size, culprit int) step {
	return p.disagreeing(size, culprit, nonblocking, []call.Kind{call.Bcast, call.Allreduce}, p.changeType)
}

func (p *plan) otherNonblockingLength(size, culprit int) step {
	return p.disagreeing(size, culprit, nonblocking, []call.Kind{call.Bcast, call.Allreduce}, p.changeLength(size))
}

func (p *plan) skippedNonblocking(size, culprit int) step {
	return except(culprit, nothing, p.startable(size).startAndWait)
}

func (p *plan) noWaitForACollective(size, culprit int) step {
	c := p.startable(size)
	return except(culprit, func(m member) error {
		c.element.start(m, c, new(pending))
		return nil
	}, c.startAndWait)
}

// doneForWait takes a closed Done for a Wait.
func (p *plan) doneForWait(_, culprit int) step {
	return p.toItself(culprit, func(c *mpi.Comm, buf []int, tag int) error {
		sending := mpi.Issend(c, buf, culprit, tag)
		_, _, err := mpi.RecvSlice[int](c, culprit, tag)
		<-sending.Done()
		return err
	})
}

// issendsFirst is a deadlock at any length, and without Strict.
func (p *plan) issendsFirst(size, _ int) step {
	n, tag := p.length(size), p.tag()
	return func(m member) error {
		if _, err := mpi.Issend(m.Comm, make([]int, n), (m.Rank()+1)%size, tag).Wait(); err != nil {
			return err
		}
		_, _, err := mpi.RecvSlice[int](m.Comm, mpi.AnySource, tag)
		return err
	}
}

// indexRepeats receives into a view that holds one element twice.
func (p *plan) indexRepeats(_, culprit int) step {
	return p.toItself(culprit, func(c *mpi.Comm, buf []int, tag int) error {
		index := append(generate(len(buf), func(i int) int { return indexed.place(i, len(buf)) }), tag%len(buf))
		_, err := mpi.Indexed(buf, index).Recv(c, culprit, tag)
		return err
	})
}

// iallreduceSrcChanged holds the other ranks back until src has changed, so that the
// call is certain to be pending then.
func (p *plan) iallreduceSrcChanged(size, culprit int) step {
	n, tag := 1+p.IntN(5), p.tag()
	return func(m member) (err error) {
		dst, src := make([]int, n), make([]int, n)
		if m.Rank() != culprit {
			_, err = mpi.Recv[int](m.Comm, nil, culprit, tag)
			return cmp.Or(err, mpi.WaitAll(mpi.Iallreduce(m.Comm, dst, src, mpi.Sum)))
		}
		reducing := mpi.Iallreduce(m.Comm, dst, src, mpi.Sum)
		src[tag%n]++
		for i := 1; i < size && err == nil; i++ {
			err = mpi.Send[int](m.Comm, nil, (culprit+i)%size, tag)
		}
		return cmp.Or(err, mpi.WaitAll(reducing))
	}
}

func (p *plan) iallreduceDstShared(size, culprit int) step {
	n, tag := 1+p.length(size), p.tag()
	return func(m member) error {
		dst := make([]int, n)
		if m.Rank() == culprit {
			defer mpi.Irecv(m.Comm, dst[tag%n:], culprit, tag).Cancel()
		}
		return mpi.WaitAll(mpi.Iallreduce(m.Comm, dst, make([]int, n), mpi.Sum))
	}
}

// srcChangedUnderWay holds the receiver back until an end of src has changed.
func (p *plan) srcChangedUnderWay(size, culprit int) step {
	n, to, tag, changed := 1+p.length(2), p.otherRank(size, culprit), p.tag(), p.tag()
	return func(m member) (err error) {
		switch buf := make([]int, n); m.Rank() {
		case culprit:
			sending := mpi.Issend(m.Comm, buf, to, tag)
			buf[tag%2*(n-1)]++
			err = cmp.Or(mpi.Send[int](m.Comm, nil, to, changed), mpi.WaitAll(sending))
		case to:
			_, err = mpi.Recv[int](m.Comm, nil, culprit, changed)
			err = cmp.Or(err, mpi.WaitAll(mpi.Irecv(m.Comm, buf, culprit, tag)))
		}
		return err
	}
}

// messagesOverlap has two receives share one element, whenever their messages come.
func (p *plan) messagesOverlap(size, culprit int) step {
	n, from, tag := 2+p.length(2), p.otherRank(size, culprit), p.tag()
	return func(m member) error {
		switch buf := make([]int, 2*n-1); m.Rank() {
		case culprit:
			return mpi.WaitAll(mpi.Irecv(m.Comm, buf[:n], from, tag), mpi.Irecv(m.Comm, buf[n-1:], from, tag))
		case from:
			return cmp.Or(mpi.Send(m.Comm, buf[:n], culprit, tag), mpi.Send(m.Comm, buf[:n], culprit, tag))
		}
		return nil
	}
}
