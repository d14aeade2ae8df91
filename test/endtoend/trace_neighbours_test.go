//go:build linux

package endtoend

import (
	"fmt"
	"maps"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

type total struct{ calls, bytes int64 }

// traceOf runs a job that must print nothing. It gives its trace, and the totals of its calls by their names.
func (l launcher) traceOf(t *testing.T, ranks int, words string) (*file.Trace, map[string]total) {
	path := tracePath(t)
	j := l.with("TUTTI_TRACE="+path).job(t, ranks, words)
	j.prints("")
	trace, totals := j.trace(path), map[string]total{}
	for _, line := range trace.Lines {
		totals[line.Name] = total{totals[line.Name].calls + line.Calls, totals[line.Name].bytes + line.Bytes}
	}
	return trace, totals
}

func TestTraceOfCallsAmongNeighbours(t *testing.T) {
	const ranks = 4
	each(t, onOneMachine(), func(t *testing.T, l launcher) {
		trace, totals := l.traceOf(t, ranks, "steps neighbours")
		for name, bytes := range map[string]int64{
			"NewHalo": 0, "GridHalo": 0, "Exchange": 100, "Redistribute": 1000, "Update": 6, "Accumulate": 6, "Iupdate": 6, "Iaccumulate": 6,
		} {
			if want := (total{ranks, ranks * bytes}); totals[name] != want {
				t.Errorf("%s has %+v, want %+v", name, totals[name], want)
			}
		}

		links, want := map[string]int{}, map[string]int{}
		for _, flow := range trace.Flows() {
			name := func(call file.CallIndex) string { return trace.Origins[trace.At(call).Origin].Name }
			links[fmt.Sprint(name(flow.Send), " on ", trace.Tracks[flow.Send.Track].Rank, " to ", name(flow.Receive), " on ", trace.Tracks[flow.Receive.Track].Rank)]++
		}
		for from := range ranks {
			for step, bytes := range []int64{0, 2*1 + 2*2 + 100, 0, 2*2 + 2*1 + 1000} {
				to := (from + step) % ranks
				if got := trace.Traffic.Messages[from][to] + trace.Traffic.Collectives[from][to]; got != bytes {
					t.Errorf("%d bytes went from rank %d to %d, want %d", got, from, to, bytes)
				}
				for _, name := range []string{"Update", "Accumulate", "Iupdate", "Iaccumulate"} {
					if bytes > 0 {
						want[fmt.Sprint(name, " on ", from, " to ", name, " on ", to)] = 1
					}
				}
			}
		}
		if !maps.Equal(links, want) {
			t.Errorf("the messages are\n%v, want\n%v", links, want)
		}
	})
}
