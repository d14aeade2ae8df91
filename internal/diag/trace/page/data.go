package page

import (
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// data is what the scripts get; model.js describes it. Times are nanoseconds from
// the job's start, and calls, messages and regions come in columns.
type data struct {
	Length  int64        `json:"length"`
	Failed  bool         `json:"failed"`
	Origins []origin     `json:"origins"`
	Ranks   []rank       `json:"ranks"`
	Tracks  []track      `json:"tracks"` // the Trace's, and then its rows of regions
	Traffic file.Traffic `json:"traffic"`

	numbers map[origin]int32
}

// An origin is that of calls, or it stands for the regions of one path.
type origin struct {
	Name     string `json:"name"`
	Line     string `json:"line"`
	Path     string `json:"path"`
	IsRegion bool   `json:"isRegion"`
}

type rank struct {
	Host  string   `json:"host"`
	Began int64    `json:"began"`
	Until int64    `json:"until"`
	Gap   [2]int64 `json:"gap"`
	State string   `json:"state"`
}

type track struct {
	Rank       int     `json:"rank"`
	Background bool    `json:"background"`
	Unfinished bool    `json:"unfinished"`
	Pause      []int64 `json:"pause"`
	Length     []int64 `json:"length"`
	Origin     []int32 `json:"origin"`
	Calls      *calls  `json:"calls,omitempty"` // nil for regions

	end file.Time // of what was added last
}

func (t *track) add(start, end file.Time, origin int32, unfinished bool) {
	t.Pause, t.Length, t.Origin = append(t.Pause, int64(start-t.end)), append(t.Length, int64(end-start)), append(t.Origin, origin)
	t.end, t.Unfinished = end, unfinished
}

type calls struct {
	Bytes    []int64  `json:"bytes"`
	Class    []int32  `json:"kind"`
	To       []int32  `json:"to"`
	From     []int32  `json:"from"`
	Root     []int32  `json:"root"`
	Tag      []int32  `json:"tag"`
	Repeats  []int32  `json:"repeats"`
	Messages messages `json:"messages"`
}

// messages give each call as its distance from that of the message before, which compresses well.
type messages struct {
	Call       []int32 `json:"call,omitempty"`
	Role       []int32 `json:"role,omitempty"`
	Peer       []int32 `json:"peer,omitempty"`
	Tag        []int32 `json:"tag,omitempty"`
	Bytes      []int64 `json:"bytes,omitempty"`
	OtherTrack []int32 `json:"otherTrack,omitempty"`
	OtherCall  []int32 `json:"otherCall,omitempty"`
}

func dataOf(t *file.Trace) *data {
	zero, end := t.Span()
	since := func(at file.Time) int64 { return int64(max(at-zero, 0)) }
	d := &data{Length: since(end), Failed: t.Outcome != file.Succeeded, Traffic: t.Traffic, numbers: map[origin]int32{}}
	origins := make([]int32, len(t.Origins))
	for i, o := range t.Origins {
		origins[i] = d.number(origin{o.Name, o.Line, o.Region, false})
	}
	for _, r := range t.Ranks {
		d.Ranks = append(d.Ranks, rank{t.Hosts[r.Host].Name, since(r.Began), since(r.Until), [2]int64{since(r.Gap[0]), since(r.Gap[1])}, r.State})
	}
	for _, from := range t.Tracks {
		tr := track{Rank: from.Rank, Background: from.Background, Calls: callsOf(from), end: zero}
		for _, c := range from.Calls {
			tr.add(c.Start, c.End, origins[c.Origin], c.Unfinished)
		}
		d.Tracks = append(d.Tracks, tr)
	}
	for _, row := range t.RegionRows {
		tr := track{Rank: row.Rank, end: zero}
		for _, r := range row.Regions {
			tr.add(r.Start, r.End, d.regionOrigin(r.Path), r.Unfinished)
		}
		d.Tracks = append(d.Tracks, tr)
	}
	// The tables also have rows whose events were all dropped.
	for _, l := range t.Lines {
		d.lineOrigin(l)
	}
	for _, r := range t.Regions {
		d.regionOrigin(r.Path)
	}
	return d
}

func (d *data) lineOrigin(l file.Line) int32 {
	return d.number(origin{l.Name, l.Line, l.Region, false})
}

func (d *data) regionOrigin(path string) int32 {
	return d.number(origin{Name: file.Region{Path: path}.Name(), Path: path, IsRegion: true})
}

// number returns the index of an origin, which it adds if that is new.
func (d *data) number(o origin) int32 {
	number, known := d.numbers[o]
	if !known {
		number = int32(len(d.Origins))
		d.numbers[o], d.Origins = number, append(d.Origins, o)
	}
	return number
}

func callsOf(t file.Track) *calls {
	all := new(calls)
	for _, c := range t.Calls {
		all.Bytes, all.Class, all.Repeats = append(all.Bytes, c.Bytes), append(all.Class, int32(c.Class)), append(all.Repeats, c.Repeats)
		all.To, all.From, all.Root, all.Tag = append(all.To, c.To), append(all.From, c.From), append(all.Root, c.Root), append(all.Tag, c.Tag)
	}
	var before file.Message
	for _, m := range t.Messages {
		to := &all.Messages
		to.Call, to.Role = append(to.Call, m.Call-before.Call), append(to.Role, int32(m.Role))
		to.Peer, to.Tag, to.Bytes = append(to.Peer, m.Peer), append(to.Tag, m.Tag), append(to.Bytes, m.Bytes)
		to.OtherTrack, to.OtherCall = append(to.OtherTrack, m.Other.Track), append(to.OtherCall, m.Other.Call-before.Other.Call)
		before = m
	}
	return all
}
