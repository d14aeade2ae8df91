package engine

// This file holds partitioned communication: a buffer whose sender hands it over a partition at a time.
//
// The nth Partitioned that a rank opens with a peer and a tag meets the peer's nth. The two work out
// the id of a message space for that pair alone, so they need no handshake. Each partition is one message in it, whose
// header has the partition's index in place of a root, and the length of the whole buffer as its count.
//
// The receiver may divide its buffer otherwise, and does not know how the sender does. So it posts no receive, but makes one for
// each message as that arrives, until they add up to the whole. Frames keep their order, and a sender starts
// again only when all its partitions are on their way. So any further message belongs to the next round, and waits as an unexpected one.

import (
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// MostPartitions is as many as a header can number.
const MostPartitions = transport.MaxRanks

// partitionState is a Context's part in this.
type partitionState struct {
	opened    map[partitionedEnd]uint64 // on a communicator, how many of each there have been
	collector *Partitioned              // on the message space of a pair, while its receiver expects more
}

type partitionedEnd struct {
	kind      call.Kind
	peer, tag int
}

// A Partitioned is one end of such a pair. Each Start begins a round, which is a request like any other.
type Partitioned struct {
	context *Context
	record  call.Record
	space   uint64
	buffer  layout.Buffer
	// missing has an entry for each partition, which is zero once that is ready, or has arrived. A receiver counts bytes.
	missing []int

	rounds  uint64
	request Request // of the latest round
	// moved counts the partitions of that round that are ready, or the bytes of the messages that have come.
	moved int
}

// OpenPartitioned makes the end whose kind, peer and tag are in rec. buffer is the partitions, one after another.
func (c *Context) OpenPartitioned(rec *call.Record, buffer layout.Buffer, partitions int) *Partitioned {
	e := c.engine
	e.lock()
	defer e.unlock()
	if c.partitions.opened == nil {
		c.partitions.opened = map[partitionedEnd]uint64{}
	}
	end, from, to := partitionedEnd{rec.Kind, rec.Peer, rec.Tag}, e.rank, c.worldRank(rec.Peer)
	if c.partitions.opened[end]++; rec.Kind == call.Precv {
		from, to = to, from
	}
	space := c.id
	for _, word := range [...]uint64{uint64(call.Psend), uint64(from), uint64(to), uint64(rec.Tag), c.partitions.opened[end]} {
		space = call.Mix(space, word)
	}
	return &Partitioned{context: c, record: *rec, space: space, buffer: buffer, missing: make([]int, partitions)}
}

// Partitions is their number at this end.
func (p *Partitioned) Partitions() int { return len(p.missing) }

func (p *Partitioned) partitionSize() int { return p.buffer.Len() / max(len(p.missing), 1) }

// isActive reports whether the program has started a round, and has not seen it done.
func (p *Partitioned) isActive() bool {
	return p.request.op != nil && p.request.live() && p.request.op.isOpenRequest
}

// Start begins a round, as request r. spanID is that of the call in the trace.
func (p *Partitioned) Start(r *Request, spanID uint32) {
	c, e, rec := p.context, p.context.engine, p.record
	e.lock()
	defer e.unlock()
	if !c.usable() {
		r.Fail(c.whyUnusable(&rec))
		return
	}
	rec.SpanID = spanID
	defer c.Trace.Begin(&rec).End()
	op := c.newOperation(&rec)
	p.rounds++
	op.pending, op.number, op.needOwn().partitioned = 1, uint32(call.Mix(p.space, p.rounds)%call.SendNumbers), p
	r.attach(op)
	p.request, p.moved = *r, 0
	for i := range p.missing {
		p.missing[i] = max(p.partitionSize(), 1)
	}
	if rec.Kind == call.Precv {
		p.startReceive(op)
	} else if len(p.missing) == 0 {
		p.finishSend(&rec)
	}
}

// Ready sends some partitions, which the caller has checked to exist. If it gives a Problem, it has sent none.
func (p *Partitioned) Ready(rec *call.Record, partitions []int) (*fault.Problem, error) {
	c, e := p.context, p.context.engine
	e.lock()
	defer e.unlock()
	if !c.usable() {
		return nil, c.whyUnusable(rec)
	}
	if problem := p.mark(partitions); problem != nil || len(partitions) == 0 {
		return problem, nil
	}
	size := p.partitionSize()
	for i := 0; size > 0 && i < len(partitions); i++ {
		p.send(partitions[i], p.buffer.Part(partitions[i]*size, (partitions[i]+1)*size))
	}
	if p.moved += len(partitions); p.moved == len(p.missing) {
		p.finishSend(rec)
	}
	if size > longMessage {
		e.progressLong()
	} else if e.pollIsDue() {
		e.drain(inPassing)
	}
	return nil, nil
}

func (p *Partitioned) mark(partitions []int) *fault.Problem {
	if !p.isActive() {
		return diagnose.PartitionsNotStarted(&p.record)
	}
	for i, partition := range partitions {
		if p.missing[partition] == 0 {
			for _, marked := range partitions[:i] {
				p.missing[marked] = 1
			}
			return diagnose.PartitionReadyTwice(partition, &p.record)
		}
		p.missing[partition] = 0
	}
	return nil
}

func (p *Partitioned) send(partition int, src layout.Buffer) {
	if p.record.Peer == call.NoRank {
		return
	}
	e, op, to := p.context.engine, p.request.op, p.context.worldRank(p.record.Peer)
	e.header = transport.Header{Subject: p.space, Type: p.record.Type.Signature, Tag: uint32(p.record.Tag), Call: call.Psend, Frame: eagerFrame}
	if e.header.SetRootCount(partition, p.buffer.Len()); e.Strict() {
		op.watchRead(src)
	}
	if e.Strict() || !e.trySendEagerly(to, &e.header, src, Standard) {
		// The partitions share op's sample. That is safe for long ones, each of which takes its copy at once.
		if src.Len() > e.link.Route(to).Eager {
			op.own.checks.sample = src.Sample()
		}
		e.sendOrQueue(op, to, &e.header, src, Standard)
	}
}

// finishSend is for the call that makes the last partition ready. The trace shows them all as one message of that call.
func (p *Partitioned) finishSend(rec *call.Record) {
	c, op, sent := p.context, p.request.op, p.record
	if p.buffer.Len() == 0 {
		p.send(0, p.buffer)
	}
	if sent.SpanID = rec.SpanID; c.Trace != nil {
		defer c.Trace.Begin(&sent).End()
		c.Trace.Sent(&sent, int(op.number), p.buffer.Len())
	}
	c.engine.finishPart(op)
}

// unready lists the partitions that a sender has yet to make ready.
func (p *Partitioned) unready() (partitions []int) {
	for i, missing := range p.missing {
		if missing > 0 {
			partitions = append(partitions, i)
		}
	}
	return partitions
}

func (p *Partitioned) startReceive(op *operation) {
	e := op.engine
	if p.record.Peer == call.NoRank {
		op.own.status = noMessage.pack()
		e.finishPart(op)
		return
	}
	if e.Strict() {
		op.claim(p.buffer) // if that fails, so does op, and collect discards its messages
	}
	space := e.context(p.space)
	for space.partitions.collector = p; space.partitions.collector != nil && !space.user.unexpected.empty() && !e.halted; {
		m := space.user.unexpected.first.item
		e.dequeue(&space.user, m)
		p.collect(&m.Frame)
		e.releaseMessage(m)
	}
	if op.pending > 0 && p.partitionSize() > longMessage {
		e.progressLong()
	}
}

// collect takes a message of the round in progress.
func (p *Partitioned) collect(f *transport.Frame) {
	e, op := p.context.engine, p.request.op
	size, whole := sizeOf(f), f.Header.Count()
	if p.moved == 0 {
		p.check(f)
	}
	switch offset := f.Header.Root() * size; {
	case e.halted:
		return
	case op.err != nil:
		e.discard(f)
	default:
		r := e.receives.get()
		r.op, r.partition, r.dst = op, partition{p, offset}, p.buffer.Part(offset, offset+size)
		op.pending++
		e.deliver(r, f)
	}
	if p.moved += size; p.moved == whole {
		e.context(p.space).partitions.collector = nil
		e.finishPart(op)
	}
}

// check holds the first message of a round against the receive, and fails that if they do not fit.
func (p *Partitioned) check(f *transport.Frame) {
	op, rec, whole := p.request.op, &p.record, f.Header.Count()
	switch {
	case whole > 0 && !f.Header.Type.Matches(rec.Type.Signature):
		op.fail(diagnose.PartitionsOfOtherType(rec, op.engine.predefinedName(f)))
	case whole > p.buffer.Len():
		op.fail(diagnose.PartitionsTooLong(rec, whole))
	default:
		op.own.bytes = whole
	}
	op.own.status = Status{rec.Peer, rec.Tag, op.own.bytes}.pack()
}

// A partition is where the message of a receive belongs in a Partitioned.
type partition struct {
	of     *Partitioned
	offset int
}

// finish notes that its bytes have arrived, which may lie in several of the receiver's partitions.
func (t *partition) finish(bytes int) {
	p, size := t.of, t.of.partitionSize()
	for lo, hi := t.offset, t.offset+bytes; lo < hi; lo = (lo/size + 1) * size {
		p.missing[lo/size] -= min(hi, (lo/size+1)*size) - lo
	}
	t.of = nil
}

// Arrived reports whether a receiver may read one of its partitions, after making some progress.
func (p *Partitioned) Arrived(rec *call.Record, partition int) (bool, error) {
	c, e := p.context, p.context.engine
	e.lock()
	defer e.unlock()
	arrived := func() bool { return !p.isActive() || p.missing[partition] == 0 || p.request.op.pending == 0 }
	if !arrived() {
		e.pollOnce()
	}
	switch {
	case e.halted:
		return false, c.errorAtEnd(rec, inProgressAtHalt)
	case !arrived():
		c.notePoll(rec, p.request.op)
		return false, nil
	case p.isActive():
		return true, p.request.op.err
	}
	return true, nil
}

// Close ends the use of p. A receiver that is still active takes no more messages.
func (p *Partitioned) Close() {
	e := p.context.engine
	e.lock()
	defer e.unlock()
	if space := e.contexts[p.space]; space != nil && p.record.Kind == call.Precv {
		space.freed, space.partitions.collector = true, nil
		space.forgetIfUnused()
	}
}
