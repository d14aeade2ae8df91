package diagnose

import (
	"fmt"
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// This file holds the causes that a deadlock can be put down to, and their words.

// wrongTag is a receive whose source has sent a message with another tag.
type wrongTag struct {
	rank, tag     int
	message       *Message
	senderBlocked bool // so it may send the right tag next
}

func (h wrongTag) in(v *vocabulary) string {
	otherwise := "with " + v.anyTag
	if h.senderBlocked {
		otherwise = "in the order sent"
	}
	return fmt.Sprintf("Rank %d waits for tag %d, but rank %d sent tag %d. Make the tags agree, or receive %s.",
		h.rank, h.tag, h.message.From, h.message.Tag, otherwise)
}

// wrongComm is a receive whose source has sent on another communicator.
type wrongComm struct{ rank, sender int }

func (h wrongComm) in(*vocabulary) string {
	return fmt.Sprintf("Rank %d sent on another communicator than rank %d waits on. Use one communicator for both.", h.sender, h.rank)
}

// wrongSource is a receive that would match a message from another rank.
type wrongSource struct{ rank, source, sender int }

func (h wrongSource) in(*vocabulary) string {
	return fmt.Sprintf("Rank %d waits for rank %d, but its message is from rank %d. Check the source and the destination.", h.rank, h.source, h.sender)
}

// receiveFromSelf is a receive whose source is its own rank.
type receiveFromSelf struct{ rank int }

func (h receiveFromSelf) in(*vocabulary) string {
	return fmt.Sprintf("Rank %d waits for a message from itself, but has sent none. Check the source; a loop over all ranks must leave out its own.", h.rank)
}

// receiveOfCollective is a receive whose source is the root of a collective instead.
type receiveOfCollective struct{ receive, collective *Call }

func (h receiveOfCollective) in(*vocabulary) string {
	return fmt.Sprintf("Rank %d called %s, which never matches a %s. Every rank must call %[2]s at that point.",
		h.receive.WorldPeer, h.collective.Name, h.receive.Name)
}

// peerGone is a send or a receive whose other end has left.
type peerGone struct {
	waiter rankCall
	how    departure
}

func (h peerGone) in(v *vocabulary) string {
	format := "Rank %d %s without sending what rank %d waits for.\n" +
		"Check the source and the destination, and that both sides count their messages alike."
	if h.waiter.Kind.Sends() {
		format = "Rank %d %s without receiving what rank %d sends. Every message needs a receive."
	}
	if h.waiter.Kind == call.Psend {
		format += "\nThis one needs an MPI_Precv_init, and an MPI_Start of that in each round."
	}
	return fmt.Sprintf(format, h.waiter.WorldPeer, h.how.in(v), h.waiter.rank)
}

// sendersGone is a receive from any rank, after all other ranks have left.
type sendersGone struct {
	rank int
	how  departure
}

func (h sendersGone) in(v *vocabulary) string {
	return fmt.Sprintf("Every rank that could send to rank %d has %s. It expects more messages than they sent.", h.rank, h.how.in(v))
}

// collectiveSkipped is a collective that some ranks have left without calling.
type collectiveSkipped struct {
	collective *Call
	ranks      []int
	how        departure
}

func (h collectiveSkipped) in(v *vocabulary) string {
	c := h.collective
	skipped := fmt.Sprintf("calling %s, which is collective %d", c.Name, c.Number)
	if c.Comm.Hidden {
		skipped = "starting the " + c.Comm.maker()
	} else if c.Kind.OfHalo() { // of which either form would do
		skipped = fmt.Sprintf("its %v, which is call %d of the Halo", c.Kind, c.Number)
	}
	return fmt.Sprintf("R%s %s without %s.\n%s", RankList(h.ranks)[1:], h.how.in(v), skipped, sameCallsOn(c.Comm))
}

// A blockedSend is one that waits for its receive.
type blockedSend struct {
	*Call
	ofObject, strict bool
}

func (b *blockedSend) why(v *vocabulary) string {
	switch {
	case b.Unbuffered == Synchronous:
		return fmt.Sprintf("%s is synchronous: it always waits for its receive.", b.Name)
	case b.strict:
		return fmt.Sprintf("A send may wait for its receive, and %s it always does.", v.strict)
	case b.Unbuffered == ReceiverFull:
		return fmt.Sprintf("Rank %d has reached the limit of %d MiB for messages that it has not received, so even a short send waits for its receive.",
			b.WorldPeer, MostQueuedMiB)
	}
	return "A send may wait for its receive, and a long one always does."
}

// isendAndWait is the nonblocking way to make the send.
func (b *blockedSend) isendAndWait(v *vocabulary) string {
	if b.ofObject {
		return "IsendObject and Wait"
	}
	return v.isendAndWait
}

// sendsWait is a deadlock in which a send waits for its receive.
type sendsWait struct {
	send         *blockedSend
	inCollective bool // some rank is in a blocking collective
}

func (h sendsWait) in(v *vocabulary) string {
	if strings.Contains(strings.ToLower(h.send.Name), "bsend") {
		return "A long message leaves its attached buffer only for its receive. Flush or detach the buffer after the receives."
	}
	format := "Use " + v.sendrecv + ", or use %s only after the receives."
	if h.inCollective {
		format = "Receive before the collective, or use %s after it."
	} else if h.send.ofObject {
		format = "Let one side receive first, or use %s only after the receives."
	}
	return lines(h.send.why(v), fmt.Sprintf(format, h.send.isendAndWait(v)))
}

// earlyWait is a wait for a nonblocking collective that some ranks cannot begin
// until the wait is over. They are in sends, receives or other collectives.
type earlyWait struct {
	wait     *groupWait
	send     *blockedSend // may be nil
	receives bool
}

func (h earlyWait) in(v *vocabulary) string {
	has, begun := "has", "called"
	if len(h.wait.absent) > 1 {
		has = "have"
	}
	if h.wait.Comm.Hidden {
		begun = "started"
	}
	what := fmt.Sprintf("Rank %d waits for its %s, which %s %s not %s.", h.wait.rank, h.wait.Name, RankList(h.wait.absentRanks()), has, begun)
	switch {
	case h.send != nil:
		return lines(what, h.send.why(v), fmt.Sprintf("Receive before you wait for the collective, or use %s after it.", h.send.isendAndWait(v)))
	case h.receives:
		return lines(what, "A nonblocking collective may need every rank. Before you wait for one, send what the others wait for.")
	}
	return lines(what, "A nonblocking collective may need every rank. Before you wait for one, make the collective calls that the others are in.")
}

// neighborsWait is a sparse collective that some of the rank's neighbours have not begun.
type neighborsWait struct {
	wait   *groupWait
	strict bool
}

func (h neighborsWait) in(v *vocabulary) string {
	w, always, rule := h.wait, "", string(sameCallsOn(h.wait.Comm))
	if w.Unbuffered == ReceiverFull {
		rule = (&blockedSend{Call: w.Call}).why(v)
	}
	if h.strict {
		always = ", and " + v.strict + " it always does"
	}
	return lines(fmt.Sprintf("Rank %d's %s waits for %s. Such a call may wait for each rank that it sends to or receives from%s.",
		w.rank, w.Name, RankList(w.absentRanks()), always), rule)
}

// collectivesCross is a deadlock of ranks that are all in blocking collectives.
type collectivesCross struct {
	closest *groupWait // the one that lacks the fewest ranks; may be nil
}

func (h collectivesCross) in(*vocabulary) string {
	const order = "Ranks that share communicators must make the same collective calls on them, in one order."
	if h.closest == nil {
		return order
	}
	return fmt.Sprintf("Rank %d's %s waits for %s.\n%s", h.closest.rank, h.closest.Name, RankList(h.closest.absentRanks()), order)
}

// nobodySends is a deadlock of receives alone.
type nobodySends struct{}

func (nobodySends) in(v *vocabulary) string {
	return fmt.Sprintf("Nobody sends what is awaited. Let one side send first, or use %s.", v.sendrecv)
}
