// Package trace records the calls of one rank. The packages below it collect the
// records of a job, keep them in a file, and show that as a summary or a page.
//
// Times are nanoseconds on a Clock, and ranks are those of the world communicator.
package trace

// A Class is the category of a call. A call that fits several has the highest.
type Class uint8

// The classes of call.
const (
	Local Class = iota
	Wait
	Send
	Receive
	Collective
)

// These values take the place of a rank or a tag: the call has none, it gave a
// wildcard, or its messages have different ones.
const (
	None    = -1
	Any     = -2
	Several = -3
)

// A Call is one call of the program.
type Call struct {
	Start, End int64
	Comm       uint64
	// Bytes are those of its messages or, in a collective, of this rank's own data.
	Bytes int64
	// Work is the time that a collective has spent on this rank's own I/O, and not on other ranks.
	Work                int64
	Origin              int32 // an index into the rank's Origins
	To, From, Root, Tag int32
	// Number is a collective's position among those on Comm, from 1.
	Number   uint32
	Messages int32 // how many of the Log's are this call's
	// Track numbers a row of the timeline. Calls on one track never overlap.
	Track int32
	// Repeats is how many more calls this one stands for: polls that found nothing, and
	// local calls between them. End is then that of the last.
	Repeats int32
	Class   Class
	Joined  Joined
	// Continued is set for the part of a nonblocking collective that goes on after its call.
	Continued bool
	// Background is set for a call that a body of Start makes.
	Background bool
}

// Count is how many of the program's calls c stands for.
func (c *Call) Count() int64 {
	if c.Continued {
		return 0
	}
	return 1 + int64(c.Repeats)
}

// Joined says which work in the background a call has seen done.
type Joined uint8

// A call that has seen both kinds has JoinedBody.
const (
	JoinedNothing Joined = iota
	JoinedCollective
	JoinedBody // of a Start
)

// An Origin is a call's name, its line in the program, and the path of the region
// in which it began, if any.
type Origin struct {
	Name, Line, Region string
	// Folder is that of the line's file, with its slash. Only a Batch has it.
	Folder string
}

func (o Origin) String() string {
	if o.Line == "" {
		return o.Name
	}
	return o.Name + " at " + o.Line
}

// A Role is what a call did with a message.
type Role uint8

// The roles.
const (
	Sent Role = iota
	Received
	Completed // it saw the request of an earlier send done
	Probed
)

// Moves reports whether the message's bytes count as the call's.
func (r Role) Moves() bool { return r == Sent || r == Received }

// Incoming reports whether the message's peer is its sender.
func (r Role) Incoming() bool { return r == Received || r == Probed }

// A Message is a call's part in a message.
type Message struct {
	Bytes     int64
	Peer, Tag int32
	// Serial is the number that the sender gave it.
	Serial uint32
	Role   Role
}

// A Log is calls in the order in which they ended, their messages, and regions in that order too.
type Log struct {
	Calls    []Call
	Messages []Message
	Regions  []Region
}

// Count is how many of the program's calls l stands for.
func (l Log) Count() (calls int64) {
	for i := range l.Calls {
		calls += l.Calls[i].Count()
	}
	return calls
}

func (l *Log) events() int { return len(l.Calls) + len(l.Messages) + len(l.Regions) }

func (l *Log) add(more Log) {
	l.Calls, l.Messages = append(l.Calls, more.Calls...), append(l.Messages, more.Messages...)
	l.Regions = append(l.Regions, more.Regions...)
}

// A Total sums up calls, including those that were dropped from the Log.
type Total struct{ Calls, Time, Longest, Bytes int64 }

// Add adds the calls of u to t.
func (t *Total) Add(u Total) {
	*t = Total{t.Calls + u.Calls, t.Time + u.Time, max(t.Longest, u.Longest), t.Bytes + u.Bytes}
}

// Traffic counts the bytes that went from one bin of ranks to another.
type Traffic struct {
	From, To              int
	Messages, Collectives int64
}

// maxBins keeps a job's Traffic from growing with the square of its ranks.
const maxBins = 128

// Bins divides a job's ranks into at most maxBins bins of equal width.
func Bins(ranks int) (bins, width int) {
	width = (ranks + maxBins - 1) / maxBins
	return (ranks + width - 1) / width, width
}

// A RankState says how far a rank has come in its program.
type RankState struct {
	Began    int64
	Returned int64  // zero until the body has returned
	Failure  string // the first line of its error
	Crash    string // the report of a fault of which its process is about to die
	Ended    int64  // how many calls have ended
	// Inside is the time that it has spent in at least one foreground call.
	Inside int64
	Last   *Call  // the foreground call that ended last
	Open   []Call // the calls in progress

	OpenRegions    []Region
	IgnoredRegions int64 // how many began while too many were open
}

// A FlushRequest asks every rank for a Batch.
type FlushRequest struct {
	Sent  int64
	Final bool
}

// A Batch is what a rank has recorded since its previous Batch.
type Batch struct {
	FlushRequest // the request that this Batch answers
	Rank         int
	// Lost means that the rank cannot answer any more. Then only Rank is set.
	Lost  bool
	Host  string
	Taken int64 // when the Batch was made, on the rank's Clock

	Log
	Origins []Origin // those that no earlier Batch had
	Totals  []Total  // indexed by Call.Origin
	Traffic []Traffic

	Paths        []string      // of regions; those that no earlier Batch had
	RegionTotals []RegionTotal // indexed by Region.Path

	// Tail holds the latest calls of a rank that has used up its quota of events.
	// Only the final Batch has it.
	Tail Log
	// Full is when the quota ran out, or zero.
	Full int64

	RankState
}
