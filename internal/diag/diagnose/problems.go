package diagnose

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// This file holds the mistakes that one rank finds by itself, with no Snapshot.

// Refusal is the error of a call on a rank that has met a Problem.
func Refusal(rank int, c Call, p *fault.Problem) error {
	return Finding{p.Kind, refusal{rankCall{rank, &c}, p}}.Err()
}

type refusal struct {
	refused rankCall
	problem *fault.Problem
}

func (r refusal) in(v *vocabulary) string {
	c, p := r.refused, r.problem.In(v.language)
	var comm string
	if !c.Comm.isWorld() && !c.Comm.Hidden {
		comm = "The " + c.Comm.noun() + " is from " + c.Comm.maker()
		if own := c.Comm.inGroup(c.Comm.Rank); own != c.rank {
			comm += fmt.Sprintf(", and this is its rank %d", own)
		}
		comm += "."
	}
	var rank string
	if c.rank != NoWorld {
		rank = fmt.Sprintf(" on rank %d", c.rank)
	}
	return lines(", in "+c.Name+At(c.Site)+rank, "  "+p.What, comm, p.Hint)
}

// NoWorld is the rank to give Refusal in a process that has not joined a job.
const NoWorld = -1

// Unfinished is the error of a rank that returned with count requests open, some
// of which are listed.
func Unfinished(rank int, open []Call, count int) error {
	u := unfinished{rank: rank, count: count, requests: &table{manyComms: true}}
	for i := range open {
		u.requests.addCall(rank, &open[i])
	}
	u.receives = slices.ContainsFunc(open, func(c Call) bool { return c.Kind == call.Recv })
	return Finding{fault.ErrUsage, u}.Err()
}

type unfinished struct {
	rank, count int
	requests    *table
	receives    bool // some are receives, which alone can be cancelled
}

func (u unfinished) in(v *vocabulary) string {
	hint := "Finish each request with " + v.finishers
	if u.receives {
		hint += ", or " + v.cancel + " a receive that is no longer wanted"
	}
	return lines(fmt.Sprintf(": rank %d %s with %s that it never saw done", u.rank, v.returned, Plural(u.count, "request")), u.requests.in(v), hint+".")
}

// CallAfterEnd is the error of a call on a rank whose job has ended well.
func CallAfterEnd(rank int) error { return Finding{fault.ErrUsage, callAfterEnd(rank)}.Err() }

type callAfterEnd int

func (rank callAfterEnd) in(v *vocabulary) string {
	return fmt.Sprintf(": a call on rank %d after the job ended\n%s", rank, joinThreads{}.in(v))
}

// ProcessLost is the error of a job in which a rank's process has ended too soon.
func ProcessLost(rank int) *fault.Error { return Finding{fault.ErrRankLost, processLost(rank)}.Err() }

type processLost int

func (rank processLost) in(v *vocabulary) string {
	return fmt.Sprintf(": the process of rank %d ended before the job did\n%s", rank, v.processLost)
}

// problem is a Problem that words puts in each vocabulary.
func problem(kind error, words func(*vocabulary) (what, hint string)) *fault.Problem {
	return fault.FoundInEach(kind, func(lang fault.Language) (what, hint string) { return words(vocabularies[lang]) })
}

// SendBufferChanged is a send whose buffer was written to before the send was done.
func SendBufferChanged() *fault.Problem {
	return problem(fault.ErrUsage, func(v *vocabulary) (what, hint string) {
		return v.sendBuffer + " changed while the send was pending",
			fmt.Sprintf(v.leaveAlone+" until %s has shown the send done, or send a copy.", v.sendBuffer, v.waitOrTest)
	})
}

// WrittenBufferChanged is SendBufferChanged for what C writes to a file.
func WrittenBufferChanged() *fault.Problem {
	return fault.Found(fault.ErrUsage, "buf changed while the write was pending").
		Advise("Keep buf unchanged, allocated and in scope until MPI_Wait or MPI_Test has shown the write done, or write a copy.")
}

// CollectiveBufferChanged is SendBufferChanged for what a rank gives to a collective.
func CollectiveBufferChanged(kind call.Kind) *fault.Problem {
	if read, ofHalo := map[call.Kind]string{call.Update: "an element of x that has a ghost", call.Accumulate: "a ghost in x"}[kind]; ofHalo {
		return fault.Found(fault.ErrUsage, "%s changed while the call was pending", read).
			Advise("Until Wait or Test has shown the call done, write only to the elements that no rank shares.")
	}
	return problem(fault.ErrUsage, func(v *vocabulary) (what, hint string) {
		return "this rank's input changed while the collective was pending",
			fmt.Sprintf(v.leaveAlone+" until %s has shown the collective done, or give a copy.", "it", v.waitOrTest)
	})
}

// ReceiveBufferShared is a call that would write where a pending call does. That
// call is nil if it is not among the rank's own requests.
func ReceiveBufferShared(kind call.Kind, pending *call.Record) *fault.Problem {
	return problem(fault.ErrUsage, func(v *vocabulary) (what, hint string) {
		other, hint := v.unknownCaller, v.ownBuffer
		if pending != nil {
			other = fmt.Sprintf("the %s%s, which is pending", pending.Name, At(pending.Site.String()))
			hint = fmt.Sprintf("Give each receive its own buffer, or %s for the first.", v.wait)
		}
		if kind.OfHalo() {
			return "x is in use by " + other, "Calls of a Halo that are pending together need different slices, and so do different ranks."
		}
		return v.receiveBuffer + " shares an element with that of " + other, hint
	})
}

// MessagesOverlap is a nonblocking receive whose message goes to so many of the same bytes as
// that of another, which has the given name and site.
func MessagesOverlap(bytes int, name string, site call.Site) *fault.Problem {
	return problem(fault.ErrUsage, func(v *vocabulary) (what, hint string) {
		return fmt.Sprintf("its message shares %s of memory with that of the %s%s, and both were pending at once", Plural(bytes, "byte"), name, At(site.String())),
			fmt.Sprintf("Give each receive its own part of the buffer, or %s for the first before starting the second.", v.wait)
	})
}

// BlocksOverlap is an Alltoallv that would write one rank's block over the one that it sends to another.
func BlocksOverlap(written, read int) *fault.Problem {
	return problem(fault.ErrArgument, func(v *vocabulary) (what, hint string) {
		return fmt.Sprintf(v.blocksOverlap, written, read), v.blocksApart
	})
}

// ConcurrentCollectives is a collective on a communicator on which the same rank
// is still in another.
func ConcurrentCollectives(c Comm, other *call.Record) *fault.Problem {
	return problem(fault.ErrUsage, func(v *vocabulary) (what, hint string) {
		what = fmt.Sprintf("another %s is still in %s on this %s", v.thread, other.Name, c.noun())
		if site := other.Site.String(); site != "" {
			what += "," + At(site)
		}
		if other.Kind.OfHalo() {
			return what, "A Halo's calls are made one at a time. Use Iupdate, or give each goroutine its own Halo."
		}
		if c.isWindow() {
			return what, oneFence(v)
		}
		return what, "Collectives on a communicator run one at a time. " + v.ownCommunicator
	})
}

// CommFreed is a call on a communicator that was freed at the given site. The site
// is zero if the end of a Start's body freed it.
func CommFreed(c Comm, site call.Site) *fault.Problem {
	when := At(site.String())
	if site == (call.Site{}) {
		when = " when the body of its Start returned"
	}
	return fault.Found(fault.ErrUsage, "the %s was freed%s", c.noun(), when).Advise("Free a %s only after its last use.", c.noun())
}

// EarlierCollectiveFailed is a collective on a communicator whose ranks have
// disagreed. A rank, given by its number in the world, found that as an error of
// the given kind.
func EarlierCollectiveFailed(kind error, finder int) *fault.Problem {
	return problem(kind, func(v *vocabulary) (what, hint string) {
		found := "that the ranks disagree"
		if errors.Is(kind, fault.ErrArgument) || errors.Is(kind, fault.ErrUsage) {
			found = "a mistake in its own call"
		}
		return fmt.Sprintf("this or an earlier collective on this communicator failed, as rank %d of %s found %s", finder, v.world, found),
			"That rank's error says how. The communicator cannot be used for collectives any more."
	})
}

// RequestCopied is a call on a copy of a Go request, after another copy has finished it.
func RequestCopied() *fault.Problem {
	return fault.Found(fault.ErrUsage, "this is a copy of a request that was finished through another copy").
		Advise("Keep and pass the *Request that the call returned, and do not copy what it points to.")
}
