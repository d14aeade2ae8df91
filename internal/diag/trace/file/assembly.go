package file

import (
	"cmp"
	"fmt"
	"maps"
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
		Name, Line, Comm, Joined string
		To, From, Root, Tag      rankOrTag
		Bytes, Region            int64
		Work                     Time
		Repeats                  int32
		Number                   uint32
		Continued, Unfinished    bool
		Layout                   *layout
	}
}

var blankEvent = func() (e event) {
	e.Args.To, e.Args.From, e.Args.Root, e.Args.Tag = trace.None, trace.None, trace.None, trace.None
	e.Args.Bytes = UnknownSize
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
	origins map[originRead]int32
	paths   map[int64]string // of regions, by their numbers
	threads map[[2]int]*threadRead

	layout    layout
	processes int
}

func newAssembly() assembly {
	return assembly{origins: map[originRead]int32{}, paths: map[int64]string{}, threads: map[[2]int]*threadRead{}}
}

type originRead struct {
	name, line string
	region     int64
}

type threadRead struct {
	Track
	id       int
	messages []messageRead
	regions  []regionRead
	isRow    bool // of regions
}

func (t *threadRead) isBeyond(ranks int) bool { return t.Rank < 0 || t.Rank >= ranks }

type regionRead struct {
	Region
	number int64
}

func (a *assembly) thread(e *event) *threadRead {
	key := [2]int{e.Pid, e.Tid}
	if a.threads[key] == nil {
		a.threads[key] = &threadRead{Track: Track{Rank: e.Pid - 1}, id: e.Tid}
	}
	return a.threads[key]
}

func (a *assembly) add(e *event) error {
	switch {
	case e.Ph == "M" && e.Name == "thread_name":
		t := a.thread(e)
		t.Background, t.isRow = e.Args.Name == background, e.Args.Name == regionCategory
	case e.Ph == "M" && e.Name == pathEvent:
		a.paths[e.Args.Region] = e.Args.Name
	case e.Ph == "M" && e.Name == "process_name":
		a.processes++
	case e.Ph == "M" && e.Args.Layout != nil:
		a.layout = *e.Args.Layout
	case e.Cat == messageCategory:
		a.thread(e).addMessage(e)
	case e.Ph != "X":
	case e.Ts < 0 || e.Dur < 0:
		return fmt.Errorf("%.40q %w call", e.Name, errValue)
	case e.Cat == regionCategory:
		t := a.thread(e)
		t.regions = append(t.regions, regionRead{Region{Start: e.Ts, End: e.Ts + e.Dur, Unfinished: e.Args.Unfinished}, e.Args.Region})
	default:
		return a.addCall(e)
	}
	return nil
}

func (a *assembly) addCall(e *event) error {
	t, args := a.thread(e), &e.Args
	class, joined := slices.Index(Classes[:], e.Cat), slices.Index(joinedNames[:], args.Joined)
	comm, err := strconv.ParseUint(cmp.Or(args.Comm, "0"), 16, 64)
	if err != nil || class < 0 || joined < 0 || args.Repeats < 0 {
		return fmt.Errorf("%.40q %w call", e.Name, errValue)
	}
	origin := originRead{e.Name, args.Line, args.Region}
	if _, known := a.origins[origin]; !known {
		a.origins[origin] = int32(len(a.origins))
	}
	t.Calls = append(t.Calls, Call{
		Start: e.Ts, End: e.Ts + e.Dur, Comm: comm, Bytes: max(args.Bytes, 0), Work: max(min(args.Work, e.Dur), 0), Origin: a.origins[origin],
		To: int32(args.To), From: int32(args.From), Root: int32(args.Root), Tag: int32(args.Tag),
		Number: args.Number, Repeats: args.Repeats, Class: trace.Class(class), Joined: trace.Joined(joined),
		Continued: args.Continued, Unfinished: args.Unfinished,
	})
	return nil
}

// complete fills in t's origins, tracks, regions and messages from the events. If it fails, it can be called again.
func (a *assembly) complete(t *Trace) error {
	t.Origins = make([]trace.Origin, len(a.origins))
	for o, number := range a.origins {
		t.Origins[number] = trace.Origin{Name: o.name, Line: t.Renames.apply(o.line), Region: a.paths[o.region]}
	}
	threads := slices.SortedFunc(maps.Values(a.threads), func(a, b *threadRead) int { return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.id, b.id)) })
	if i := slices.IndexFunc(threads, func(thread *threadRead) bool { return thread.isBeyond(len(t.Ranks)) }); i >= 0 {
		return damaged("it has events of rank %d, in a job of %d", threads[i].Rank, len(t.Ranks))
	}
	var ends []messageEnd
	for _, thread := range threads {
		if thread.isRow {
			t.RegionRows = append(t.RegionRows, a.row(thread))
			continue
		}
		slices.SortFunc(thread.Calls, func(a, b Call) int { return cmp.Compare(a.Start, b.Start) })
		ends = thread.placeMessages(int32(len(t.Tracks)), ends)
		t.Tracks = append(t.Tracks, thread.Track)
	}
	t.link(ends)
	return nil
}

func (a *assembly) row(thread *threadRead) RegionRow {
	row := RegionRow{Rank: thread.Rank}
	for _, r := range thread.regions {
		r.Path = a.paths[r.number]
		row.Regions = append(row.Regions, r.Region)
	}
	slices.SortFunc(row.Regions, func(a, b Region) int { return cmp.Compare(a.Start, b.Start) })
	return row
}
