package file

import "github.com/tutti-mpi/tutti/internal/diag/trace"

// A Trace is a file that has been read.
type Trace struct {
	Header
	Job
	Origins []trace.Origin
	Lanes   []Lane // by rank
	Flows   []Flow // by when they were sent
}

// A Lane is calls of one rank that follow one another.
type Lane struct {
	Rank       int
	Background bool
	Calls      []Call
}

// A Call is a trace.Call as the file has it.
type Call struct {
	Start, End          Time
	Comm                uint64
	Bytes               int64
	Origin              int32 // in the Trace's
	To, From, Root, Tag int32
	Number              uint32
	Class               trace.Class
	Unfinished          bool
}

// A Flow is a message of which the file has both ends.
type Flow struct{ Send, Receive Place }

// A Place is a Call of a Lane.
type Place struct{ Lane, Call int32 }

// At is the Call at a Place.
func (t *Trace) At(p Place) *Call { return &t.Lanes[p.Lane].Calls[p.Call] }

// Span is from when the first rank began until the last was heard of.
func (t *Trace) Span() (from, to Time) {
	for _, r := range t.Ranks {
		if r.Until > 0 && (to == 0 || r.Began < from) {
			from = r.Began
		}
		to = max(to, r.Until)
	}
	return from, max(from, to)
}
