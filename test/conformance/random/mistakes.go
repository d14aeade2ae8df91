package random

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance"
)

// A mistakeKind is a kind of wrong step, for a communicator of two ranks or more.
type mistakeKind struct {
	name   string
	draw   func(p *plan, size, culprit int) step
	kinds  []error // the errors that the job may end in, the likeliest first
	strict bool
	// immediate is set if the mistake ends the job without a stall, whatever else goes on.
	immediate bool
	// shifts is set if later calls may match the wrong ones, and get their data.
	shifts bool
	// panics is set if the mistake would end the process on a goroutine of the program's own.
	panics bool
	// alone is set if other calls of the rank could hide the mistake, so that it is planted in the main block only.
	alone bool
}

func is(kinds ...error) []error { return kinds }

var errPlanted = errors.New("planted")

var mistakeKinds = []mistakeKind{
	{name: "call", draw: (*plan).otherCall, kinds: is(mpi.ErrMismatch, mpi.ErrDeadlock)},
	{name: "root", draw: (*plan).otherRoot, kinds: is(mpi.ErrMismatch, mpi.ErrDeadlock)},
	{name: "op", draw: (*plan).otherOp, kinds: is(mpi.ErrMismatch)},
	{name: "type", draw: (*plan).otherType, kinds: is(mpi.ErrType)},
	{name: "length", draw: (*plan).otherLength, kinds: is(mpi.ErrCount)},
	{name: "skipped-collective", draw: (*plan).skippedCollective, shifts: true, kinds: is(mpi.ErrMismatch, mpi.ErrDeadlock, mpi.ErrType, mpi.ErrCount)},
	{name: "skipped-start", draw: (*plan).skippedStart, shifts: true, kinds: is(mpi.ErrMismatch, mpi.ErrDeadlock, mpi.ErrType, mpi.ErrCount)},
	{name: "blocking-against-nonblocking", draw: (*plan).otherForm, kinds: is(mpi.ErrMismatch, mpi.ErrDeadlock)},
	{name: "ibcast-root", draw: (*plan).otherIbcastRoot, kinds: is(mpi.ErrMismatch, mpi.ErrDeadlock)},
	{name: "iallreduce-op", draw: (*plan).otherIallreduceOp, kinds: is(mpi.ErrMismatch)},
	{name: "nonblocking-type", draw: (*plan).otherNonblockingType, kinds: is(mpi.ErrType)},
	{name: "nonblocking-length", draw: (*plan).otherNonblockingLength, kinds: is(mpi.ErrCount)},
	{name: "skipped-nonblocking", draw: (*plan).skippedNonblocking, shifts: true, kinds: is(mpi.ErrMismatch, mpi.ErrDeadlock, mpi.ErrType, mpi.ErrCount)},
	{name: "no-wait-for-a-collective", draw: (*plan).noWaitForACollective, kinds: is(mpi.ErrUsage)},
	{name: "done-for-wait", draw: (*plan).doneForWait, kinds: is(mpi.ErrUsage)},
	{name: "issends-first", draw: (*plan).issendsFirst, kinds: is(mpi.ErrDeadlock)},
	{name: "index-repeats", draw: (*plan).indexRepeats, immediate: true, kinds: is(mpi.ErrArgument)},
	{name: "iallreduce-src-changed", draw: (*plan).iallreduceSrcChanged, strict: true, kinds: is(mpi.ErrUsage)},
	{name: "iallreduce-dst-shared", draw: (*plan).iallreduceDstShared, strict: true, immediate: true, kinds: is(mpi.ErrUsage)},
	{name: "parcel-type", draw: (*plan).parcelType, kinds: is(mpi.ErrType)},
	{name: "parcel-rank", draw: (*plan).parcelRank, kinds: is(mpi.ErrArgument)},
	{name: "skipped-exchange", draw: (*plan).skippedExchange, shifts: true, kinds: is(mpi.ErrMismatch, mpi.ErrDeadlock, mpi.ErrType, mpi.ErrCount)},
	{name: "untiled-redistribution", draw: (*plan).untiledRedistribution, kinds: is(mpi.ErrArgument)},
	{name: "shape", draw: (*plan).otherShape, kinds: is(mpi.ErrMismatch)},
	{name: "redistribution-type", draw: (*plan).redistributionType, kinds: is(mpi.ErrType)},
	{name: "halo-type", draw: (*plan).haloType, kinds: is(mpi.ErrType)},
	{name: "ghost-without-owner", draw: (*plan).ghostWithoutOwner, kinds: is(mpi.ErrArgument)},
	{name: "untiled-grid", draw: (*plan).untiledGrid, kinds: is(mpi.ErrArgument)},
	{name: "update-against-accumulate", draw: (*plan).updateAgainstAccumulate, kinds: is(mpi.ErrMismatch)},
	{name: "accumulate-op", draw: (*plan).otherAccumulateOp, kinds: is(mpi.ErrMismatch)},
	{name: "halo-slice-length", draw: (*plan).haloSliceLength, kinds: is(mpi.ErrCount)},
	{name: "skipped-halo-call", draw: (*plan).skippedHaloCall, kinds: is(mpi.ErrDeadlock)},
	{name: "no-wait-for-a-halo-call", draw: (*plan).noWaitForAHaloCall, kinds: is(mpi.ErrUsage)},
	{name: "freed-halo", draw: (*plan).freedHalo, immediate: true, kinds: is(mpi.ErrUsage)},
	{name: "halo-slice-shared", draw: (*plan).haloSliceShared, strict: true, immediate: true, kinds: is(mpi.ErrUsage)},
	{name: "untiled-checkpoint", draw: (*plan).untiledCheckpoint, kinds: is(mpi.ErrArgument)},
	{name: "checkpoint-type", draw: (*plan).checkpointType, kinds: is(mpi.ErrType)},
	{name: "checkpoint-name", draw: (*plan).checkpointName, kinds: is(mpi.ErrMismatch)},
	{name: "checkpoint-value", draw: (*plan).checkpointValue, strict: true, kinds: is(mpi.ErrMismatch)},
	{name: "loaded-shape", draw: (*plan).loadedShape, kinds: is(mpi.ErrMismatch)},
	{name: "window-type", draw: (*plan).windowType, kinds: is(mpi.ErrType)},
	{name: "outside-the-target", draw: inWindow(outsideTheTarget), immediate: true, kinds: is(mpi.ErrArgument)},
	{name: "target-out-of-range", draw: inWindow(targetOutOfRange), immediate: true, kinds: is(mpi.ErrArgument)},
	{name: "op-from-newop", draw: inWindow(opFromNewOp), immediate: true, kinds: is(mpi.ErrArgument)},
	{name: "unlock-without-lock", draw: inWindow(unlockWithoutLock), immediate: true, kinds: is(mpi.ErrUsage)},
	{name: "return-with-lock", draw: inWindow(returnWithLock), kinds: is(mpi.ErrUsage)},
	{name: "free-with-lock", draw: inWindow(freeWithLock), kinds: is(mpi.ErrUsage)},
	{name: "lock-cycle", draw: inWindow(lockCycle), kinds: is(mpi.ErrDeadlock)},
	{name: "skipped-fence", draw: inWindow(skippedFence), kinds: is(mpi.ErrDeadlock)},
	{name: "freed-window", draw: inWindow(freedWindow), immediate: true, kinds: is(mpi.ErrUsage)},
	{name: "conflicting-accesses", draw: inWindow(conflictingAccesses), strict: true, immediate: true, alone: true, kinds: is(mpi.ErrUsage)},
	{name: "message-type", draw: (*plan).messageType, immediate: true, kinds: is(mpi.ErrType)},
	{name: "message-length", draw: (*plan).messageLength, immediate: true, kinds: is(mpi.ErrCount)},
	{name: "tag", draw: (*plan).wrongTag, kinds: is(mpi.ErrDeadlock)},
	{name: "no-send", draw: (*plan).noSend, kinds: is(mpi.ErrDeadlock)},
	{name: "no-receive", draw: (*plan).noReceive, kinds: is(mpi.ErrUsage, mpi.ErrDeadlock)},
	{name: "no-wait", draw: (*plan).noWait, kinds: is(mpi.ErrUsage)},
	{name: "crossed-communicators", draw: (*plan).crossedCommunicators, kinds: is(mpi.ErrDeadlock)},
	{name: "freed", draw: (*plan).useAfterFree, immediate: true, kinds: is(mpi.ErrUsage)},
	{name: "rank-out-of-range", draw: (*plan).rankOutOfRange, immediate: true, kinds: is(mpi.ErrArgument)},
	{name: "failure", draw: (*plan).failure, kinds: is(errPlanted)},
	{name: "panic", draw: (*plan).panics, panics: true, kinds: is(mpi.ErrRankLost)},
	{name: "src-changed-under-way", draw: (*plan).srcChangedUnderWay, immediate: true, kinds: is(mpi.ErrUsage)},
	{name: "messages-overlap", draw: (*plan).messagesOverlap, immediate: true, kinds: is(mpi.ErrUsage)},
	{name: "sends-first", draw: (*plan).sendsFirst, strict: true, kinds: is(mpi.ErrDeadlock)},
	{name: "src-changed", draw: (*plan).srcChanged, strict: true, immediate: true, kinds: is(mpi.ErrUsage)},
	{name: "dst-shared", draw: (*plan).dstShared, strict: true, immediate: true, kinds: is(mpi.ErrUsage)},
}

// Mistake is Program(seed) with one wrong step, anywhere in it. If that may
// stall the job, the program from there on keeps to what lets a deadlock be
// certain: it neither polls nor waits on Done, and starts no goroutine but by Start.
func Mistake(seed uint64) conformance.Mistake { return plant(seed, true) }

// HiddenMistake is Mistake(seed) in a program that goes on to poll and to start goroutines,
// so its job needs a stall limit to end.
func HiddenMistake(seed uint64) conformance.Mistake {
	m := plant(seed, false)
	m.Or = append(slices.Clip(m.Or), mpi.ErrDeadlock)
	return m
}

func plant(seed uint64, stallCertain bool) conformance.Mistake {
	p := newPlan(seed)
	f := pick(p, mistakeKinds...)
	b := pick(p, slices.DeleteFunc(p.blocks, func(b *block) bool { return b.size < 2 })...)
	if f.alone {
		b = p.main
	}
	at := p.IntN(len(b.steps) + 1)
	b.steps = slices.Insert(b.steps, at, f.draw(p, b.size, p.IntN(b.size)))
	if b != p.main {
		at = b.outer
	}
	if !f.immediate {
		p.stallsFrom = at
	}
	p.stallCertain, p.unchecked = stallCertain || f.panics, f.shifts
	return conformance.Mistake{
		Name: fmt.Sprintf("random-%d-%s", seed, f.name), Ranks: p.main.size, Strict: f.strict,
		Want: f.kinds[0], Or: f.kinds[1:], Body: p.body,
	}
}

func except(culprit int, wrong, others step) step {
	return func(m member) error {
		if m.Rank() == culprit {
			return wrong(m)
		}
		return others(m)
	}
}

func nothing(member) error { return nil }

func other[T comparable](p *plan, than T, among []T) T {
	return pick(p, slices.DeleteFunc(slices.Clone(among), func(v T) bool { return v == than })...)
}

// otherRank is any rank but the given one.
func (p *plan) otherRank(size, than int) int { return (than + 1 + p.IntN(size-1)) % size }

// A form makes a collective's call, blocking or not.
type form func(*collective, member) error

var blocking, nonblocking form = (*collective).run, (*collective).startAndWait

// disagreeing is a collective of one of the kinds, which the culprit changes.
// No block is empty, since that would match any type.
func (p *plan) disagreeing(size, culprit int, run form, kinds []call.Kind, change func(*collective)) step {
	c := p.collective(size)
	c.kind, c.n, c.sparse = pick(p, kinds...), max(c.n, 1), false
	wrong := *c
	change(&wrong)
	return except(culprit, func(m member) error { return run(&wrong, m) }, func(m member) error { return run(c, m) })
}

func (p *plan) changeRoot(size int) func(*collective) {
	return func(c *collective) { c.root = p.otherRank(size, c.root) }
}

func (p *plan) changeOp(c *collective)   { c.op = other(p, c.op, []op{sum, greatest, least, first}) }
func (p *plan) changeType(c *collective) { c.element = other(p, c.element, elements) }

// changeLength makes it differ by one, or by enough to choose another algorithm.
func (p *plan) changeLength(size int) func(*collective) {
	return func(c *collective) { c.n = other(p, c.n, []int{0, c.n - 1, c.n + 1, 20_000 / size}) }
}

func (p *plan) otherCall(size, culprit int) step {
	return p.disagreeing(size, culprit, blocking, allKinds, func(c *collective) { c.kind = other(p, c.kind, allKinds) })
}

func (p *plan) otherRoot(size, culprit int) step {
	rooted := slices.DeleteFunc(slices.Clone(allKinds), func(k call.Kind) bool { return !k.Rooted() })
	return p.disagreeing(size, culprit, blocking, rooted, p.changeRoot(size))
}

func (p *plan) otherOp(size, culprit int) step {
	return p.disagreeing(size, culprit, blocking, reductions, p.changeOp)
}

func (p *plan) otherType(size, culprit int) step {
	return p.disagreeing(size, culprit, blocking, typed, p.changeType)
}

func (p *plan) otherLength(size, culprit int) step {
	return p.disagreeing(size, culprit, blocking, counted, p.changeLength(size))
}

func (p *plan) skippedCollective(size, culprit int) step {
	return except(culprit, nothing, p.collective(size).run)
}

func (p *plan) skippedStart(size, culprit int) step {
	body := pick(p, nothing, p.collective(size).run)
	return except(culprit, nothing, func(m member) error {
		return mpi.WaitAll(m.Start(func(c *mpi.Comm) error { return body(m.on(c)) }))
	})
}

// misread is a message to the culprit, whose receive is for a changed message.
func (p *plan) misread(msg *message, size, culprit int, change func(*message)) step {
	msg.from, msg.to, msg.n = p.otherRank(size, culprit), culprit, max(msg.n, 1)
	wrong := *msg
	change(&wrong)
	return except(culprit, p.passing(&wrong), p.passing(msg))
}

func (p *plan) messageType(size, culprit int) step {
	return p.misread(p.message(size), size, culprit, func(msg *message) { msg.element = other(p, msg.element, elements) })
}

func (p *plan) messageLength(size, culprit int) step {
	msg := p.message(size)
	msg.object = false // which has no length to get wrong
	return p.misread(msg, size, culprit, func(msg *message) { msg.room, msg.receiver.returned = -1, false })
}

func (p *plan) wrongTag(size, culprit int) step {
	return p.misread(p.message(size), size, culprit, func(msg *message) { msg.tag = p.tag() })
}

func (p *plan) noSend(size, culprit int) step {
	msg := p.message(size)
	msg.from, msg.to = culprit, p.otherRank(size, culprit)
	return except(culprit, nothing, p.passing(msg))
}

func (p *plan) noReceive(size, culprit int) step {
	msg := p.message(size)
	msg.from, msg.to = p.otherRank(size, culprit), culprit
	return except(culprit, nothing, p.passing(msg))
}

// toItself has the culprit misuse a message to itself.
func (p *plan) toItself(culprit int, misuse func(c *mpi.Comm, buf []int, tag int) error) step {
	n, tag := 1+p.length(2), p.tag()
	return except(culprit, func(m member) error { return misuse(m.Comm, make([]int, n), tag) }, nothing)
}

func (p *plan) noWait(_, culprit int) step {
	return p.toItself(culprit, func(c *mpi.Comm, buf []int, tag int) error {
		mpi.Isend(c, buf, culprit, tag)
		_, _, err := mpi.RecvSlice[int](c, culprit, tag)
		return err
	})
}

func (p *plan) srcChanged(_, culprit int) step {
	return p.toItself(culprit, func(c *mpi.Comm, buf []int, tag int) error {
		sending := mpi.Isend(c, buf, culprit, tag)
		_, _, err := mpi.RecvSlice[int](c, culprit, tag)
		buf[tag%len(buf)]++
		return cmp.Or(err, mpi.WaitAll(sending))
	})
}

func (p *plan) dstShared(_, culprit int) step {
	return p.toItself(culprit, func(c *mpi.Comm, buf []int, tag int) error {
		receives := []*mpi.Request{mpi.Irecv(c, buf, culprit, tag), mpi.Irecv(c, buf[len(buf)-1:], culprit, tag)}
		return cmp.Or(mpi.SendValue(c, 1, culprit, tag), mpi.SendValue(c, 2, culprit, tag), mpi.WaitAll(receives...))
	})
}

// rankOutOfRange drops the error.
func (p *plan) rankOutOfRange(size, culprit int) step {
	to := pick(p, -1, size)
	return p.toItself(culprit, func(c *mpi.Comm, buf []int, tag int) error {
		_ = mpi.Send(c, buf, to, tag)
		return nil
	})
}

func (p *plan) sendsFirst(size, _ int) step {
	tag := p.tag()
	return func(m member) error {
		if err := mpi.SendValue(m.Comm, 1, (m.Rank()+1)%size, tag); err != nil {
			return err
		}
		_, _, err := mpi.RecvValue[int](m.Comm, mpi.AnySource, tag)
		return err
	}
}

func (*plan) crossedCommunicators(_, culprit int) step {
	return func(m member) error {
		dup, err := m.Dup()
		if err != nil {
			return err
		}
		if m.Rank() == culprit {
			return cmp.Or(dup.Barrier(), m.Barrier())
		}
		return cmp.Or(m.Barrier(), dup.Barrier())
	}
}

func (p *plan) useAfterFree(size, culprit int) step {
	use := p.collective(size)
	return func(m member) error {
		dup, err := m.Dup()
		if err != nil {
			return err
		}
		if m.Rank() == culprit {
			dup.Free()
		}
		return use.run(m.on(dup))
	}
}

func (*plan) failure(_, culprit int) step {
	return except(culprit, func(member) error { return errPlanted }, nothing)
}

func (*plan) panics(_, culprit int) step {
	return except(culprit, func(member) error { panic(errPlanted) }, nothing)
}
