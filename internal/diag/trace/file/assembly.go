package file

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// An event has the fields of every kind of event in the file.
type event struct {
	Ph, Name, Cat string
	Pid, Tid      int
	Ts, Dur       Time
	ID            int64
	Args          struct {
		Name, Line, Comm    string
		To, From, Root, Tag rankOrTag
		Bytes               int64
		Number              uint32
		Unfinished          bool
	}
}

var blankEvent = func() (e event) {
	e.Args.To, e.Args.From, e.Args.Root, e.Args.Tag = trace.None, trace.None, trace.None, trace.None
	return e
}()

// A rankOrTag is a rank or a tag, which the file may give as "any" or "several".
type rankOrTag int32

func (p *rankOrTag) UnmarshalJSON(text []byte) error {
	switch string(text) {
	case `"any"`:
		*p = trace.Any
	case `"several"`:
		*p = trace.Several
	default:
		n, err := strconv.ParseUint(string(text), 10, 31)
		if err != nil {
			return fmt.Errorf("%.20s %w rank or tag", text, errValue)
		}
		*p = rankOrTag(n)
	}
	return nil
}

// An assembly holds the events that have been read, by thread.
type assembly struct {
	origins map[trace.Origin]int32
	threads map[[2]int]*threadRead
}

type threadRead struct {
	Track
	id   int
	ends []flowEnd
}

type flowEnd struct {
	id       int64
	at       Time
	call     CallIndex
	received bool
}

func (a *assembly) thread(e *event) *threadRead {
	if a.threads == nil {
		a.threads, a.origins = map[[2]int]*threadRead{}, map[trace.Origin]int32{}
	}
	key := [2]int{e.Pid, e.Tid}
	if a.threads[key] == nil {
		a.threads[key] = &threadRead{Track: Track{Rank: e.Pid - 1}, id: e.Tid}
	}
	return a.threads[key]
}

func (a *assembly) add(e *event) error {
	switch {
	case e.Ph == "M" && e.Name == "thread_name":
		a.thread(e).Background = e.Args.Name == background
	case e.Ph == "s", e.Ph == "f":
		t := a.thread(e)
		t.ends = append(t.ends, flowEnd{id: e.ID, at: e.Ts, received: e.Ph == "f"})
	case e.Ph == "X":
		t, args, class := a.thread(e), &e.Args, slices.Index(Classes[:], e.Cat)
		comm, err := strconv.ParseUint(cmp.Or(args.Comm, "0"), 16, 64)
		if err != nil || class < 0 || e.Ts < 0 || e.Dur < 0 {
			return fmt.Errorf("%.40q %w call", e.Name, errValue)
		}
		origin := trace.Origin{Name: e.Name, Line: args.Line}
		if _, known := a.origins[origin]; !known {
			a.origins[origin] = int32(len(a.origins))
		}
		t.Calls = append(t.Calls, Call{
			Start: e.Ts, End: e.Ts + e.Dur, Comm: comm, Bytes: args.Bytes, Origin: a.origins[origin],
			To: int32(args.To), From: int32(args.From), Root: int32(args.Root), Tag: int32(args.Tag),
			Number: args.Number, Class: trace.Class(class), Unfinished: args.Unfinished,
		})
	}
	return nil
}

// complete fills in t's origins, tracks and flows from the events.
func (a *assembly) complete(t *Trace) error {
	t.Origins = make([]trace.Origin, len(a.origins))
	for origin, number := range a.origins {
		t.Origins[number] = origin
	}
	var threads []*threadRead
	for _, thread := range a.threads {
		if thread.Rank < 0 || thread.Rank >= len(t.Ranks) {
			return damaged("it has events of rank %d, in a job of %d", thread.Rank, len(t.Ranks))
		}
		threads = append(threads, thread)
	}
	slices.SortFunc(threads, func(a, b *threadRead) int { return cmp.Or(a.Rank-b.Rank, cmp.Compare(a.id, b.id)) })

	var ends []flowEnd
	for track, thread := range threads {
		slices.SortFunc(thread.Calls, func(a, b Call) int { return cmp.Compare(a.Start, b.Start) })
		for _, end := range thread.ends {
			next, _ := slices.BinarySearchFunc(thread.Calls, end.at+1, func(c Call, at Time) int { return cmp.Compare(c.Start, at) })
			if end.call = (CallIndex{int32(track), int32(next - 1)}); next > 0 {
				ends = append(ends, end)
			}
		}
		t.Tracks = append(t.Tracks, thread.Track)
	}
	t.Flows = pair(ends)
	slices.SortFunc(t.Flows, func(a, b Flow) int { return cmp.Compare(t.At(a.Send).Start, t.At(b.Send).Start) })
	return nil
}

// pair matches sends and receives that have the same id. A sender's serial numbers
// wrap around after millions of messages, so ends of one id are paired in order of time.
func pair(ends []flowEnd) (flows []Flow) {
	slices.SortFunc(ends, func(a, b flowEnd) int {
		if a.id != b.id {
			return cmp.Compare(a.id, b.id)
		}
		return cmp.Compare(a.at, b.at)
	})
	for ; len(ends) > 1; ends = ends[1:] {
		if send, receive := ends[0], ends[1]; send.id == receive.id && send.received != receive.received {
			if send.received { // clocks that differ a little can put the receive first
				send, receive = receive, send
			}
			flows, ends = append(flows, Flow{send.call, receive.call}), ends[1:]
		}
	}
	return flows
}
