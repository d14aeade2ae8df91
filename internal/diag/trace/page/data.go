package page

import (
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// data is what the scripts get; model.js describes it. Times are nanoseconds from
// the job's start, and calls come in columns.
type data struct {
	Length  int64        `json:"length"`
	Failed  bool         `json:"failed"`
	Origins [][2]string  `json:"origins"`
	Ranks   []rank       `json:"ranks"`
	Tracks  []track      `json:"tracks"`
	Flows   flows        `json:"flows"`
	Traffic file.Traffic `json:"traffic"`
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
	Bytes      []int64 `json:"bytes"`
	Origin     []int32 `json:"origin"`
	Class      []int32 `json:"kind"`
	To         []int32 `json:"to"`
	From       []int32 `json:"from"`
	Root       []int32 `json:"root"`
	Tag        []int32 `json:"tag"`
}

func dataOf(t *file.Trace) *data {
	zero, end := t.Span()
	since := func(at file.Time) int64 { return int64(max(at-zero, 0)) }
	d := &data{Length: since(end), Failed: t.Outcome != file.Succeeded, Flows: flowsOf(t), Traffic: t.Traffic}
	for _, o := range t.Origins {
		d.Origins = append(d.Origins, [2]string{o.Name, o.Line})
	}
	for _, r := range t.Ranks {
		d.Ranks = append(d.Ranks, rank{t.Hosts[r.Host].Name, since(r.Began), since(r.Until), [2]int64{since(r.Gap[0]), since(r.Gap[1])}, r.State})
	}
	for _, from := range t.Tracks {
		tr, last := track{Rank: from.Rank, Background: from.Background}, zero
		for _, c := range from.Calls {
			tr.Pause, tr.Length, tr.Bytes = append(tr.Pause, int64(c.Start-last)), append(tr.Length, int64(c.End-c.Start)), append(tr.Bytes, c.Bytes)
			tr.Origin, tr.Class = append(tr.Origin, c.Origin), append(tr.Class, int32(c.Class))
			tr.To, tr.From, tr.Root, tr.Tag = append(tr.To, c.To), append(tr.From, c.From), append(tr.Root, c.Root), append(tr.Tag, c.Tag)
			last, tr.Unfinished = c.End, c.Unfinished
		}
		d.Tracks = append(d.Tracks, tr)
	}
	return d
}
