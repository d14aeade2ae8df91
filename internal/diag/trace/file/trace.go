package file

import "github.com/tutti-mpi/tutti/internal/diag/trace"

// A Trace is a file that has been read.
type Trace struct {
	Header
	Job
	Origins []trace.Origin
	Tracks  []Track // sorted by rank
	Flows   []Flow  // sorted by when they were sent
}

// A Track is one row of a rank's timeline: calls that do not overlap, in order.
type Track struct {
	Rank       int
	Background bool
	Calls      []Call
}

// A Call is a trace.Call as the file has it.
type Call struct {
	Start, End          Time
	Comm                uint64
	Bytes               int64
	Origin              int32 // an index into the Trace's Origins
	To, From, Root, Tag int32
	Number              uint32
	Class               trace.Class
	Unfinished          bool
}

// A Flow is a message of which the file has both ends.
type Flow struct{ Send, Receive CallIndex }

// A CallIndex locates a Call in a Trace.
type CallIndex struct{ Track, Call int32 }

// At returns the Call at an index.
func (t *Trace) At(p CallIndex) *Call { return &t.Tracks[p.Track].Calls[p.Call] }

// Span returns when the first rank began, and the latest Until of any rank.
func (t *Trace) Span() (from, to Time) {
	for _, r := range t.Ranks {
		if r.Until > 0 && (to == 0 || r.Began < from) {
			from = r.Began
		}
		to = max(to, r.Until)
	}
	return from, max(from, to)
}
