package engine

// This file moves operations on. Whoever holds the lock and has nothing better to
// do calls progress: a call that waits or tests, or else the progress goroutine.

import "github.com/tutti-mpi/tutti/internal/transport"

// The kinds of frame.
//
// A short message is one eager frame, or a few fragments (fragment.go). A long one, and any
// that must not be buffered, goes by rendezvous: the sender sends a request to send (RTS), and
// the bytes move once a receive has matched that. Then the receiver answers clear to send (CTS)
// and gets data frames. On one host it can also copy the bytes itself: from the heap (direct.go),
// from the sender's process (pull.go), or from where a collective has staged them (staging.go).
const (
	// The Subject of these is a communicator. The first five start a message.
	eagerFrame uint8 = iota
	leadFrame        // the payload is an rts, as in the next three
	rtsFrame
	parcelFrame // an RTS for which no receive is posted (parcels.go)
	stagedFrame
	cancelFrame // takes back the RTS of the send whose handle is in RootCount
	revokeFrame // the communicator's collectives have failed (revoke.go)
	metFrame    // all ranks may have arrived (meeting.go)

	// The Subject of these is the handle of a send.
	ctsFrame       // RootCount is the receive's handle
	helpFrame      // the same, to ask for help with a direct copy
	changedFrame   // the same, after a direct copy or a pull from a src that has changed
	declineFrame   // the same, after a pull has failed
	forbiddenFrame // the same, if all would
	sendDoneFrame  // the receiver needs src no longer
	cancelledFrame // no receive will match the RTS

	// The Subject of these is the handle of a receive.
	dataFrame        // RootCount is the payload's offset
	receiveDoneFrame // the sender has finished a direct copy

	fragmentFrame // Subject is the message's size, and RootCount the payload's offset
	releaseFrame  // Subject is the handle of a staged block, which the sender may reuse

	serviceFrame // Subject is a window, Tag the sender's rank in it, and the rest is its Server's (service.go)

	// These are for flow control (flow.go).
	pauseFrame
	resumeFrame
)

// progress handles one frame, sends what was held up, and runs the schedules that
// can go on. It reports whether there was anything to do.
//
// It stops at one incoming frame, so that a call can return without touching the cache
// line of the next, which its sender may be writing.
func (e *Engine) progress(by runner) bool {
	f := e.link.Receive()
	if f != nil {
		e.dispatch(f)
	}
	return e.hasLocalWork() && e.doLocalWork(by) || f != nil
}

// hasLocalWork reports whether there is work that no incoming frame will announce.
func (e *Engine) hasLocalWork() bool {
	return len(e.outboxes.stalled) > 0 || !e.runnable.empty() || !e.needCaller.empty() || e.bodies.deferred.op != nil ||
		!e.offers.pulls.empty() || !e.offers.pushes.empty() || len(e.services.holding) > 0
}

func (e *Engine) doLocalWork(by runner) bool {
	sent := len(e.outboxes.stalled) > 0 && !e.halted && e.flushOutboxes()
	moved := by != inPassing && e.moveOffered(by)
	released := by != inPassing && !e.halted && e.sendHeld()
	launched := e.launchDeferred()
	return e.runSchedules(by) || sent || moved || released || launched
}

// dispatch handles a frame, and gives it back to the transport.
func (e *Engine) dispatch(f *transport.Frame) {
	if f.Header.Frame <= stagedFrame {
		e.arrive(f)
	} else {
		e.control(f)
	}
	e.releaseFrame()
}

func (e *Engine) releaseFrame() {
	e.link.Release()
	e.counts.Received++
	e.lastPolled = e.counts.Sent
}

// control handles a frame that starts no message.
func (e *Engine) control(f *transport.Frame) {
	switch h := f.Header; h.Frame {
	case cancelFrame:
		e.cancelArrival(f.From, h.Subject, h.RootCount)
	case revokeFrame:
		e.context(h.Subject).heardRevoked(f.From, h.Tag)
	case metFrame:
		e.contexts[h.Subject].leaveMeeting()
	case ctsFrame:
		e.sendData(e.answeredSend(h.Subject), h.RootCount)
	case helpFrame:
		e.helpCopy(e.answeredSend(h.Subject), h.RootCount)
	case changedFrame:
		// The receiver of an offer has only seen its dst, to which another message may have come too.
		s := e.answeredSend(h.Subject)
		e.finishDirectSend(s, h.RootCount, !s.offered || changedSince(s.sample, s.src))
	case declineFrame, forbiddenFrame:
		s := e.answeredSend(h.Subject)
		if s.sent == s.src.Len() && changedSince(s.sample, s.src) && !s.failAsChanged() {
			return // the pushes left this check to a pull, and no chunk remains to make it
		}
		e.offers.forbidden = e.offers.forbidden || h.Frame == forbiddenFrame
		e.withdrawOffer(s)
		e.sendData(s, h.RootCount)
	case sendDoneFrame:
		e.finishSend(e.answeredSend(h.Subject))
	case cancelledFrame:
		s := e.answeredSend(h.Subject)
		s.op.cancelled = true
		e.finishSend(s)
	case dataFrame:
		e.receiveData(f)
	case receiveDoneFrame:
		e.finishReceive(e.receiveHandles.remove(h.Subject))
	case fragmentFrame:
		e.receiveFragment(f)
	case releaseFrame:
		e.releaseStaged(h.Subject)
	case serviceFrame:
		e.serve(f)
	case pauseFrame, resumeFrame:
		e.flow.setPausedBy(f.From, h.Frame == pauseFrame)
	}
}

// drain is progress for a call that will not wait. It is bounded, since frames
// may come as fast as they are handled.
func (e *Engine) drain(by runner) (moved bool) {
	const mostFrames = 256
	e.pollAll()
	for range mostFrames {
		if e.halted || !e.progress(by) {
			break
		}
		moved = true
	}
	return moved
}

// pollAll makes the next polls look at every path of the transport.
func (e *Engine) pollAll() {
	if e.lastPolled = e.counts.Sent; e.lazyPoller != nil {
		e.lazyPoller.PollAll()
	}
}

// pollIsDue is for a call that may not have looked for frames. A rank that only sends
// must look now and then, or it would never hear that it is to pause.
func (e *Engine) pollIsDue() bool { return e.counts.Sent-e.lastPolled >= mostSendsUnpolled }

const mostSendsUnpolled = 64

// helpRequests ends a blocking call that may not have had to wait. Pending requests
// then advance sooner than the progress goroutine would advance them. A window that only listens is not worth a poll.
func (e *Engine) helpRequests() {
	if e.unfinished > e.services.listening || e.pollIsDue() {
		e.drain(inPassing)
	}
}
