package summary

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

const ms = file.Time(time.Millisecond)

// jobOf lasts 100 ms, and has the given calls on each rank, with times in ms.
func jobOf(flows []file.Flow, ranks ...[]file.Call) *file.Trace {
	t := &file.Trace{Origins: []trace.Origin{{Name: "Call", Line: "a.go:1"}}, Flows: flows}
	t.Program, t.Outcome, t.Hosts = "prog", file.Succeeded, make([]file.Host, 1)
	for rank, calls := range ranks {
		r := file.Rank{Until: 100 * ms, Calls: int64(len(calls))}
		for i := range calls {
			c := &calls[i]
			c.Start, c.End = c.Start*ms, c.End*ms
			if r.Inside += c.End - c.Start; c.Unfinished {
				t.Outcome = file.Unfinished
			}
		}
		t.Ranks, t.Tracks = append(t.Ranks, r), append(t.Tracks, file.Track{Rank: rank, Calls: calls})
	}
	return t
}

func TestTheRankThatOthersWaitFor(t *testing.T) {
	type calls = []file.Call
	collective := func(number uint32, start, end file.Time) file.Call {
		return file.Call{Number: number, Start: start, End: end, Unfinished: end == 100, To: trace.None, From: trace.None}
	}
	send := func(start, end file.Time) file.Call { return file.Call{Class: trace.Send, Start: start, End: end} }
	receive := func(start, end file.Time) file.Call { return file.Call{Class: trace.Receive, Start: start, End: end} }
	flow := func(from, send, to, receive int32) file.Flow {
		return file.Flow{Send: file.CallIndex{Track: from, Call: send}, Receive: file.CallIndex{Track: to, Call: receive}}
	}
	const none = "No rank keeps the others waiting"
	for name, test := range map[string]struct {
		job  *file.Trace
		says string
	}{
		"the last to a collective": {
			jobOf(nil, calls{collective(1, 10, 51)}, calls{collective(1, 50, 51)}, calls{collective(1, 20, 51)}),
			"The others wait for rank 1: 70.0 ms in all, chiefly in Call at a.go:1. It waits 0 ns for them.",
		},
		"the root, and not a later rank that no one needs": {
			jobOf(nil, calls{collective(1, 0, 31)}, calls{collective(1, 30, 31)}, calls{collective(1, 90, 91)}), "rank 1: 30.0 ms",
		},
		"the start of a chain, and not a rank that passes its wait on": {
			jobOf([]file.Flow{flow(2, 0, 1, 0), flow(1, 1, 0, 0)}, calls{receive(0, 61)}, calls{receive(0, 51), send(60, 61)}, calls{send(50, 51)}),
			"rank 2: 50.0 ms",
		},
		"a receiver that holds up a send":  {jobOf([]file.Flow{flow(0, 0, 1, 0)}, calls{send(0, 41)}, calls{receive(40, 41)}), "rank 1: 40.0 ms"},
		"none for a send that is buffered": {jobOf([]file.Flow{flow(0, 0, 1, 0)}, calls{send(0, 1)}, calls{receive(40, 41)}), none},
		"a receiver that holds up the wait for a send": {
			jobOf([]file.Flow{flow(0, 0, 1, 0)}, calls{send(0, 1), {Class: trace.Wait, Start: 5, End: 41, To: 1, From: trace.None}}, calls{receive(40, 41)}),
			"rank 1: 35.0 ms",
		},
		"none if they take turns": {
			jobOf(nil, calls{collective(1, 0, 41), collective(2, 81, 82)}, calls{collective(1, 40, 41), collective(2, 41, 82)}), none,
		},
		"one that never comes": {jobOf(nil, calls{collective(1, 20, 100)}, calls{collective(1, 20, 100)}, nil), "rank 2: 160 ms"},
		"one that never sends": {jobOf(nil, nil, calls{{From: 0, Start: 30, End: 100, Unfinished: true}}), "rank 0: 70.0 ms"},
	} {
		if got := Of(test.job).Waiting; !strings.Contains(got, test.says) {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestText(t *testing.T) {
	job := jobOf(nil, []file.Call{{Number: 1, Start: 10, End: 60}}, []file.Call{{Number: 1, Start: 50, End: 60}})
	job.Lines = []file.Line{
		{Name: "Send", Calls: 1234567, Time: ms, Longest: 999_700, Bytes: 3 << 30},
		{Name: "Barrier", Line: "a.go:1", Calls: 2, Time: 59 * ms, Longest: 50 * ms},
	}
	const want = `prog: 2 ranks on 1 host, 100 ms, 2 calls

Communication takes 30.0% of the time, from 10.0% on rank 1 to 50.0% on rank 0.
The others wait for rank 1: 40.0 ms in all, chiefly in Call at a.go:1. It waits 0 ns for them.

The lines that cost most, over all ranks:
  share     time      calls     mean  longest     bytes  call     line
  29.5%  59.0 ms          2  29.5 ms  50.0 ms       0 B  Barrier  a.go:1
   0.5%  1.00 ms  1,234,567     0 ns  1.00 ms  3.00 GiB  Send     (unknown)
`
	if got := Of(job).String(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestTheProgramsTextCannotSteerATerminal(t *testing.T) {
	const text = "\x1b[2J\r\u009b\u202e\a\té"
	job := jobOf(nil, []file.Call{{Number: 1, Start: 10, End: 60}}, []file.Call{{Number: 1, Start: 50, End: 60}})
	job.Outcome, job.Program, job.Error, job.Ranks[0].State = file.Failed, text, text, text
	job.Origins[0], job.Lines = trace.Origin{Name: text, Line: text}, []file.Line{{Name: text, Line: text}}
	got := Of(job).String()
	if strings.ContainsFunc(got, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) || strings.Count(got, `\x1b[2J\r\u009b\u202e\a\té`) != 7 {
		t.Errorf("got %q", got)
	}
}
