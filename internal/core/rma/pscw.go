package rma

// This file holds C's epochs of post, start, complete and wait. A target tells each origin of its post, and an
// origin tells each target when it is done. An origin waits for a post only when it needs that.

import (
	"cmp"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// An epochPeer is another rank's place in those epochs.
type epochPeer struct {
	// isTarget is set if it is in the group of this rank's start, and needsPost until this rank has taken its post.
	isTarget, needsPost bool
	posted, completed   notice
	waiting             []engine.Pending // for either
}

// A notice is a postedFrame or a completedFrame. A rank cannot send the next before this one has been taken.
type notice struct {
	arrived bool
	id      uint64
}

func (w *Window) tell(c Call, rank int, frame uint8) {
	w.epochs.notices++
	id := call.Mix(w.comm.ID(), w.epochs.notices)
	if ch := w.comm.Trace(); ch != nil && rank != w.rank {
		ch.Exchanged(c.Record, trace.Sent, rank, id, 0)
	}
	w.notify(rank, frame, id)
}

func (w *Window) hear(p *peer, frame uint8, id uint64) {
	if frame == postedFrame {
		p.posted = notice{true, id}
	} else {
		p.completed = notice{true, id}
	}
	for _, pending := range p.waiting {
		pending.Finish()
	}
	p.waiting = p.waiting[:0]
}

// awaitNotice returns once a frame has come from a rank, which may not be the one that is wanted.
func (w *Window) awaitNotice(c Call, p *peer, kind call.Kind) error {
	rec := *c.Record
	rec.Kind, rec.Peer, rec.Type = kind, p.rank, layout.None
	pending := w.service.Begin(&rec)
	p.waiting = append(p.waiting, pending.Add())
	return pending.Wait(&rec)
}

func (w *Window) takeNotice(c Call, p *peer, n *notice) {
	if ch := w.comm.Trace(); ch != nil && p.rank != w.rank {
		ch.Exchanged(c.Record, trace.Received, p.rank, n.id, 0)
	}
	n.arrived = false
}

// awaitPost does nothing for a rank that is no target. Several threads may wait for one post.
func (w *Window) awaitPost(c Call, p *peer) error {
	for p.needsPost {
		if p.posted.arrived {
			w.takeNotice(c, p, &p.posted)
			p.needsPost = false
		} else if err := w.awaitNotice(c, p, call.AwaitPost); err != nil {
			return err
		}
	}
	return nil
}

// Post lets some ranks access this one's part.
func (w *Window) Post(c Call, origins []int) error {
	e := &w.epochs
	leave, err := w.enter(c, call.Put, func() *fault.Problem { return w.checkNotPosted(c) })
	if err != nil {
		return err
	}
	defer leave()
	e.posted, e.origins, e.post = true, origins, c.mark()
	for _, rank := range origins {
		w.tell(c, rank, postedFrame)
	}
	return nil
}

// Start opens an epoch on some ranks. The standard lets it wait for their posts, and under Strict it does.
func (w *Window) Start(c Call, targets []int) error {
	e := &w.epochs
	leave, err := w.enter(c, call.AwaitPost, func() *fault.Problem { return w.checkNoEpoch(c, false) })
	if err != nil {
		return err
	}
	defer leave()
	e.fenced, e.started, e.targets, e.opened = false, true, targets, c.mark()
	for _, rank := range targets {
		p := w.peer(rank)
		if p.isTarget, p.needsPost = true, true; w.strict && err == nil {
			err = w.awaitPost(c, p)
		}
	}
	return err
}

// Complete ends the epoch of a Start.
func (w *Window) Complete(c Call) error {
	e := &w.epochs
	leave, err := w.enterToEnd(c, call.Flush, &e.started, "MPI_Win_start", "Call it once for each MPI_Win_start. An epoch of MPI_Win_post ends with MPI_Win_wait.")
	if err != nil {
		return err
	}
	defer leave()
	// A notice follows the batches before it, so only a dynamic window, whose target may refuse them, needs their replies.
	mistake := w.complete(c, Everyone, w.Kind != call.WinCreateDynamic)
	if w.service.Halted() {
		return cmp.Or(mistake, w.service.Check(c.Record))
	}
	for _, rank := range e.targets {
		p := w.peer(rank)
		if err := w.awaitPost(c, p); err != nil {
			return err
		}
		p.isTarget = false
		w.tell(c, rank, completedFrame)
	}
	e.started, e.targets, e.closed = false, nil, c.mark()
	return mistake
}

// Wait ends the epoch of a Post, once all its origins have completed theirs. If it may not block, it reports whether they have.
func (w *Window) Wait(c Call, blocks bool) (done bool, err error) {
	e := &w.epochs
	leave, err := w.enterToEnd(c, call.AwaitComplete, &e.posted, "MPI_Win_post", "End each MPI_Win_post once: with MPI_Win_wait, or with an MPI_Win_test that succeeds.")
	if err != nil {
		return false, err
	}
	defer leave()
	for _, rank := range e.origins {
		for p := w.peer(rank); !p.completed.arrived; {
			if c.Peer = rank; blocks {
				err = w.awaitNotice(c, p, call.AwaitComplete)
			} else if !w.service.Poll(c.Record, func() bool { return p.completed.arrived }) {
				return false, nil
			}
			if err != nil {
				return false, err
			}
		}
	}
	for _, rank := range e.origins {
		w.takeNotice(c, w.peer(rank), &w.peer(rank).completed)
	}
	e.posted, e.origins = false, nil
	return true, nil
}
