package file_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

func TestTheWriterAlignsClocksAndKeepsTheFileWhole(t *testing.T) {
	const zero, ahead = 1e15, 3600e9
	path := filepath.Join(t.TempDir(), "job.json")
	w, err := file.Create(path, zero)
	if err != nil {
		t.Fatal(err)
	}
	flush := func() *file.Trace {
		w.Flush()
		text, err := os.ReadFile(path)
		if err != nil || !json.Valid(text) || !strings.HasSuffix(string(text), "}\n") {
			t.Fatalf("%v\n%s", err, text)
		}
		return decode(t, string(text))
	}
	call := func(start, end int64) trace.Call {
		return trace.Call{Start: zero + ahead + start, End: zero + ahead + end}
	}
	origin := trace.Origin{Name: `"Send"`, Line: strings.Repeat("</script>\x1b\n\\", 50)}
	w.SetHosts([]int{0, 1}, nil)
	w.Add(&trace.Batch{
		Rank: 1, Taken: zero + ahead + 9000, Origins: []trace.Origin{origin}, Log: trace.Log{Calls: []trace.Call{call(1001, 2002)}},
		RankState: trace.RankState{Ended: 1, Open: []trace.Call{call(3000, 0), call(3000, 0), call(3000, 0)}},
	}, trace.Offset{Ahead: ahead})
	if got := flush(); got.Origins[0] != origin || got.Tracks[0].Calls[1].End != 9000 || !got.Tracks[0].Calls[1].Unfinished {
		t.Errorf("the trace is %+v", got)
	}

	// The trailer shrinks, and the offset grows so that this call would overlap the last.
	w.Add(&trace.Batch{Rank: 1, Taken: zero + ahead + 9999, Log: trace.Log{Calls: []trace.Call{call(3000, 9500)}}, RankState: trace.RankState{Ended: 2}},
		trace.Offset{Ahead: ahead + 1500})
	var times []file.Time
	for _, c := range flush().Tracks[0].Calls {
		times = append(times, c.Start, c.End)
	}
	if !slices.Equal(times, []file.Time{1001, 2002, 2002, 8000}) {
		t.Errorf("the times are %v", times)
	}
	if err := w.Close(); err != nil {
		t.Error(err)
	}
}
