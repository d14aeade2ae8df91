// Package trace records the calls of one rank. The packages below it collect the
// records of a job, keep them in a file, and show that as a summary or a page.
//
// Times are nanoseconds by a Clock, and ranks go by their numbers in the world.
package trace

// A Class is what sort of thing a call does. One that does several takes the last.
type Class uint8

// The classes of call.
const (
	Local Class = iota
	Wait
	Send
	Receive
	Collective
)

// These stand in for a rank or a tag.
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
	Bytes               int64
	Origin              int32 // which of the rank's
	To, From, Root, Tag int32
	// Number counts the collectives of Comm, from 1.
	Number   uint32
	Messages int32 // how many of the Log's are this call's
	// Lane keeps calls apart that run at the same time.
	Lane  int32
	Class Class
	// Background is set in a body of Start.
	Background bool
}

// An Origin is a call's name and its line in the program.
type Origin struct{ Name, Line string }

func (o Origin) String() string {
	if o.Line == "" {
		return o.Name
	}
	return o.Name + " at " + o.Line
}

// A Message is one end of a message.
type Message struct {
	Bytes     int64
	Peer, Tag int32
	// Serial is the number that the sender gave it.
	Serial   uint32
	Received bool
}

// A Log is calls in the order in which they ended, and their messages.
type Log struct {
	Calls    []Call
	Messages []Message
}

func (l *Log) events() int { return len(l.Calls) + len(l.Messages) }

func (l *Log) add(more Log) {
	l.Calls, l.Messages = append(l.Calls, more.Calls...), append(l.Messages, more.Messages...)
}

// A Total sums up calls, also those that were dropped.
type Total struct{ Calls, Time, Longest, Bytes int64 }

// Add adds other calls.
func (t *Total) Add(u Total) {
	*t = Total{t.Calls + u.Calls, t.Time + u.Time, max(t.Longest, u.Longest), t.Bytes + u.Bytes}
}

// Traffic is the bytes that went from one bin of ranks to another.
type Traffic struct {
	From, To              int
	Messages, Collectives int64
}

// maxBins keeps a job's Traffic from growing with the square of its ranks.
const maxBins = 128

// Bins divides so many ranks into at most maxBins of equal width.
func Bins(ranks int) (bins, width int) {
	width = (ranks + maxBins - 1) / maxBins
	return (ranks + width - 1) / width, width
}

// A Standing is how far a rank has come.
type Standing struct {
	Began    int64
	Returned int64  // zero until it has
	Failure  string // the first line of its error
	Ended    int64  // calls
	// Inside is the time in which it was in any call, other than in the background.
	Inside int64
	Last   *Call
	Open   []Call
}

// A FlushRequest asks every rank for a Batch.
type FlushRequest struct {
	Sent  int64
	Final bool
}

// A Batch is what a rank has recorded since its last.
type Batch struct {
	FlushRequest // that it answers
	Rank         int
	// Lost is set, and nothing else but Rank, if the rank can answer no more.
	Lost  bool
	Host  string
	Taken int64

	Log
	Origins []Origin // that are new
	Totals  []Total  // by Origin
	Traffic []Traffic
	// Tail is the latest calls of a rank that has used up its room. Only the
	// final Batch has it.
	Tail Log
	// Full is when the rank's room ran out, or zero.
	Full int64

	Standing
}
