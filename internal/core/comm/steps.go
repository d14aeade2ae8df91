package comm

// This file makes the collectives that do slow work between their messages, such as I/O.

import (
	"errors"
	"math"
	"syscall"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/object"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// Steps are how the body of a collective communicates. All ranks take the same steps in the same order, and
// each has finished when it returns. Once the collective has failed every step gives an error, and the body must return.
type Steps struct {
	comm     *Comm
	schedule *engine.Schedule
	inSteps  time.Duration // so far, if the call is traced
}

// errFailed is never seen outside a body, as InSteps returns the cause in its place.
var errFailed = errors.New("the collective has failed")

// InSteps makes one blocking collective, whose body runs without the engine's lock. For the trace,
// rec.Count may hold the bytes that this rank moves.
//
// If body returns an engine.LocalError, that is a mistake in the call. InSteps returns any other
// error as it is, and the job goes on. So all ranks must have it, as they do after Agree.
func (c *Comm) InSteps(rec *call.Record, kind call.Kind, body func(*Steps) error) error {
	var outcome error
	if c != nil && c.Trace() != nil {
		rec.Kind = call.Local // or else the trace would count two collectives
		defer c.Trace().Begin(rec).End()
		body = c.tracingWork(rec, body)
	}
	rec.Kind = kind
	err := c.collective(nil, rec, func(s *engine.Schedule) *fault.Problem {
		s.RunUnlocked(func() { outcome = body(&Steps{comm: c, schedule: s}) })
		mistake, _ := errors.AsType[engine.LocalError](outcome)
		return mistake.Problem
	})
	if err != nil {
		return err
	}
	return outcome
}

// tracingWork tells the trace how long a body takes between its steps. So a rank whose I/O keeps the others waiting is blamed.
func (c *Comm) tracingWork(rec *call.Record, body func(*Steps) error) func(*Steps) error {
	return func(st *Steps) error {
		st.Moved(0) // for a body that returns before it knows
		start := time.Now()
		defer func() { c.Trace().AddWork(rec, time.Since(start)-st.inSteps) }()
		return body(st)
	}
}

// Rank is this rank's number in the communicator.
func (st *Steps) Rank() int { return st.comm.rank }

// Group is the communicator's ranks.
func (st *Steps) Group() *group.Group { return st.comm.group }

// Strict reports whether the job makes the checks that cost time.
func (st *Steps) Strict() bool { return st.comm.strict }

// Moved tells the trace how many bytes this rank moves, if the record's Count is Unknown. Without a call, that is none.
func (st *Steps) Moved(bytes int) { st.comm.given = append(st.comm.given[:0], bytes) }

// Derive opens a duplicate of the communicator, without its topology. A body may do so once.
func (st *Steps) Derive(rec *call.Record) *Comm {
	return st.comm.open(rec, st.schedule.ChildID(0), st.comm.group, st.comm.rank)
}

func (st *Steps) take(step func(*collective.Planner)) (err error) {
	if st.comm.Trace() != nil {
		defer func(start time.Time) { st.inSteps += time.Since(start) }(time.Now())
	}
	s := st.schedule
	s.RunLocked(func() {
		step(st.comm.planner.On(s))
		if s.Wait(); s.Failed() {
			err = errFailed
		}
	})
	return err
}

// Bcast copies the root's buf to every rank's.
func (st *Steps) Bcast(buf layout.Buffer, root int) error {
	return st.take(func(p *collective.Planner) { p.Bcast(buf, root) })
}

// BcastBytes gives every rank the root's data.
func (st *Steps) BcastBytes(data []byte, root int) ([]byte, error) {
	length := []int{len(data)}
	if err := st.Bcast(layout.Slice(length), root); err != nil {
		return nil, err
	}
	if st.Rank() != root {
		data = make([]byte, length[0])
	}
	return data, st.Bcast(layout.Slice(data), root)
}

// BcastObject gives every rank the root's v. T must be a type that can be an object.
func BcastObject[T any](st *Steps, v T, root int) (T, error) {
	message, p := object.Encode(v)
	if p != nil {
		return v, engine.LocalError{Problem: p}
	}
	data, err := st.BcastBytes(message.Bytes(), root)
	if err != nil || st.Rank() == root {
		return v, err
	}
	if v, p = object.Decode[T](data); p != nil {
		return v, engine.LocalError{Problem: p}
	}
	return v, nil
}

// Allgather puts each rank's src in its block of every dst.
func (st *Steps) Allgather(dst, src layout.Buffer) error {
	return st.take(func(p *collective.Planner) { p.Allgather(collective.Even(dst, src.Len()), src) })
}

// Exchange delivers contiguous blocks to ranks that do not know of them, and returns this rank's in the order of their senders.
func (st *Steps) Exchange(out []Block) (in []Block, err error) {
	err = st.take(func(p *collective.Planner) { in = p.Exchange(out) })
	return in, err
}

// Transfer moves blocks between ranks that know of them, and involves no other rank. Both lists are
// in rank order, with at most one block for each rank.
func (st *Steps) Transfer(receives, sends []Block) error {
	return st.take(func(p *collective.Planner) { p.AlltoallSparse(receives, sends) })
}

// A Piece is a Block of a file, with its place in an aggregator's window.
type Piece = collective.Piece

// ReserveWindow is memory that the host's other processes can read, or nil. The next step must be ScatterWindows.
func (st *Steps) ReserveWindow(size int) (reserved *engine.Reservation) {
	st.schedule.RunLocked(func() { reserved = st.comm.planner.On(st.schedule).ReserveWindow(size) })
	return reserved
}

// ScatterWindows is Transfer for the pieces of windows. This rank's window is reserved, unless that is nil.
func (st *Steps) ScatterWindows(receives, sends []Piece, reserved *engine.Reservation) error {
	return st.take(func(p *collective.Planner) { p.ScatterWindows(receives, sends, reserved) })
}

// First is the lowest rank for which a condition holds, or -1.
func (st *Steps) First(holds bool) (rank int, err error) {
	lowest := []int64{math.MaxInt64}
	if holds {
		lowest[0] = int64(st.Rank())
	}
	b := layout.Slice(lowest)
	err = st.take(func(p *collective.Planner) {
		p.Allreduce(b, b, &collective.Reduction{Kernel: kernel.For(kernel.Min, kernel.Int64), AnyOrder: true})
	})
	if err != nil || lowest[0] == math.MaxInt64 {
		return -1, err
	}
	return int(lowest[0]), nil
}

// FromFirst gives every rank what describe returns on the First rank for which a condition holds. If it holds on none, rank is -1.
func FromFirst[T any](st *Steps, holds bool, describe func() T) (rank int, v T, err error) {
	if rank, err = st.First(holds); rank < 0 {
		return rank, v, err
	}
	if rank == st.Rank() {
		v = describe()
	}
	v, err = BcastObject(st, v, rank)
	return rank, v, err
}

// A RankError is the error of one rank, as all ranks learn it.
type RankError struct {
	Rank   int
	Text   string
	causes []error
}

func (e *RankError) Error() string   { return e.Text }
func (e *RankError) Unwrap() []error { return e.causes }

// Agree gives every rank the error of the lowest rank that has one, as a *RankError. To errors.Is, that is
// still its syscall.Errno, and whichever of the kinds it was. own may be the error of a step.
func (st *Steps) Agree(own error, kinds ...error) error {
	type description struct {
		Text  string
		Errno syscall.Errno
		Kinds []int
	}
	rank, sent, err := FromFirst(st, own != nil, func() (d description) {
		d.Text = own.Error()
		d.Errno, _ = errors.AsType[syscall.Errno](own)
		for i, kind := range kinds {
			if errors.Is(own, kind) {
				d.Kinds = append(d.Kinds, i)
			}
		}
		return d
	})
	if rank < 0 || err != nil {
		return err
	}
	agreed := &RankError{Rank: rank, Text: sent.Text}
	if sent.Errno != 0 {
		agreed.causes = append(agreed.causes, sent.Errno)
	}
	for _, i := range sent.Kinds {
		agreed.causes = append(agreed.causes, kinds[i])
	}
	return agreed
}
