package trace_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/planted"
)

// The rules are those of Perfetto's json_trace_tokenizer.cc and json_trace_parser.cc, which
// drop or move an event that breaks them.
func TestEventsKeepToPerfettosRules(t *testing.T) {
	path := setPath(t)
	j := planted.Job{Ranks: 3, Steps: 2, Patterns: planted.Patterns, Wait: planted.Waits[0]}
	equal(t, mpi.Run(t.Context(), j.Ranks, j.Body), nil)
	var whole struct {
		TraceEvents []struct {
			Ph, Name, Cat, Bp string
			Pid, Tid          int
			Ts, Dur           *file.Time
			ID                *int64
		}
	}
	text, err := os.ReadFile(path)
	equal(t, err, nil)
	equal(t, json.Unmarshal(text, &whole), nil)

	type slice struct{ from, to file.Time }
	latest, processOf, flows := map[int]slice{}, map[int]int{}, map[int64]string{}
	for _, e := range whole.TraceEvents {
		if e.Ph == "M" {
			continue
		}
		if processOf[e.Tid] == 0 {
			processOf[e.Tid] = e.Pid
		}
		last, ok := latest[e.Tid], e.Ts != nil && e.Tid > 0 && e.Pid > 0 && e.Pid == processOf[e.Tid]
		switch {
		case !ok:
		case e.Ph == "X":
			if ok = e.Dur != nil && *e.Dur > 0 && *e.Ts >= last.to; ok {
				latest[e.Tid] = slice{*e.Ts, *e.Ts + *e.Dur}
			}
		case e.Ph == "s", e.Ph == "f": // a flow's end binds to the slice around it, and finds the other by these three
			if ok = e.ID != nil && e.Name == "message" && e.Cat == "message" && last.from <= *e.Ts && *e.Ts < last.to && (e.Ph == "s" || e.Bp == "e"); ok {
				flows[*e.ID] += e.Ph
			}
		default:
			ok = e.Ph == "i"
		}
		if !ok {
			t.Fatalf("%+v follows the slice %v", e, last)
		}
	}
	for id, ends := range flows {
		if ends != "sf" && ends != "fs" {
			t.Errorf("flow %d has the ends %q", id, ends)
		}
	}
	equal(t, len(flows), len(read(t, path).Flows()))
}
