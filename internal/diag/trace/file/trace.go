package file

import (
	"cmp"
	"slices"
	"sort"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// A Trace is a file that has been read.
type Trace struct {
	Header
	Job
	// CutShort is set if the file lacks its trailer. Then the Job sums up only the events.
	CutShort bool
	Origins  []trace.Origin
	Tracks   []Track // sorted by rank
	// RegionRows are sorted by rank, and a rank's from the outermost regions to the innermost.
	RegionRows []RegionRow
}

// A Track is one row of a rank's timeline: calls that do not overlap, in order.
type Track struct {
	Rank       int
	Background bool
	Calls      []Call
	Messages   []Message // sorted by call
}

// A RegionRow is regions of one rank that do not overlap, in order.
type RegionRow struct {
	Rank    int
	Regions []Region
}

// A Region is a stretch of a rank's time that the program has named.
type Region struct {
	Start, End Time
	// Path has the names of the regions around it too, as in "solve > halo". It is the
	// Region of the Origins and the Lines of the calls that began in it.
	Path       string
	Unfinished bool
}

// Name is the last name of the region's path.
func (r Region) Name() string {
	_, name := splitPath(r.Path)
	return name
}

// A Call is a trace.Call as the file has it.
type Call struct {
	Start, End          Time
	Comm                uint64
	Bytes               int64
	Work                Time
	Origin              int32 // an index into the Trace's Origins
	To, From, Root, Tag int32
	Number              uint32
	// Repeats is how many more calls this one stands for, in a loop that polls in vain.
	Repeats int32
	Class   trace.Class
	Joined  trace.Joined
	// Continued is set for the part of a nonblocking collective that goes on after its call.
	Continued  bool
	Unfinished bool
}

// Count is how many of the program's calls c stands for.
func (c *Call) Count() int64 {
	return (&trace.Call{Repeats: c.Repeats, Continued: c.Continued}).Count()
}

// Ready is when the call would have begun to need other ranks, if it had done its Work first.
func (c *Call) Ready() Time { return c.Start + c.Work }

// A Message is a call's part in a message.
type Message struct {
	Bytes int64 // or UnknownSize
	Call  int32 // an index into its Track's Calls
	// The file may lack the Peer and the Tag, which are then trace.Several.
	Peer, Tag int32
	// Other is the call in which the peer sent or received the message, or NoCall.
	Other CallIndex
	Role  trace.Role
}

// UnknownSize is the size of a message for which the file has none.
const UnknownSize = -1

// NoCall takes the place of a call that the file lacks.
var NoCall = CallIndex{-1, -1}

// MessagesOf returns each message that a call sent, received, probed or saw sent.
func (t *Trace) MessagesOf(p CallIndex) []Message {
	messages := t.Tracks[p.Track].Messages
	first := func(call int32) int {
		return sort.Search(len(messages), func(i int) bool { return messages[i].Call >= call })
	}
	return messages[first(p.Call):first(p.Call+1)]
}

// A Flow is a message of which the file has both ends.
type Flow struct{ Send, Receive CallIndex }

// Flows lists them in the order in which they were sent.
func (t *Trace) Flows() (flows []Flow) {
	for track, tr := range t.Tracks {
		for _, m := range tr.Messages {
			if m.Role == trace.Sent && m.Other != NoCall {
				flows = append(flows, Flow{CallIndex{int32(track), m.Call}, m.Other})
			}
		}
	}
	slices.SortFunc(flows, func(a, b Flow) int { return cmp.Compare(t.At(a.Send).Start, t.At(b.Send).Start) })
	return flows
}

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

// Foreground returns the foreground calls of each rank, in the order in which they ended.
func (t *Trace) Foreground() [][]CallIndex { return t.callsByRank(false) }

// Background is Foreground for the other calls.
func (t *Trace) Background() [][]CallIndex { return t.callsByRank(true) }

func (t *Trace) callsByRank(background bool) [][]CallIndex {
	ranks := make([][]CallIndex, len(t.Ranks))
	for track, tr := range t.Tracks {
		for call := 0; call < len(tr.Calls) && tr.Background == background; call++ {
			ranks[tr.Rank] = append(ranks[tr.Rank], CallIndex{int32(track), int32(call)})
		}
	}
	for _, calls := range ranks {
		slices.SortStableFunc(calls, func(a, b CallIndex) int { return cmp.Compare(t.At(a).End, t.At(b).End) })
	}
	return ranks
}
