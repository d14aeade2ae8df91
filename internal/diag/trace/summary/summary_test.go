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

// lateJob lasts 100 ms, and has one collective, to which rank 1 comes 40 ms after rank 0.
func lateJob() *file.Trace {
	t := &file.Trace{Origins: []trace.Origin{{Name: "Call", Line: "a.go:1"}}}
	t.Program, t.Outcome, t.Hosts = "prog", file.Succeeded, make([]file.Host, 1)
	for rank, start := range []file.Time{10 * ms, 50 * ms} {
		t.Ranks = append(t.Ranks, file.Rank{Until: 100 * ms, Calls: 1, Inside: 60*ms - start})
		t.Tracks = append(t.Tracks, file.Track{Rank: rank, Calls: []file.Call{{Class: trace.Collective, Number: 1, Start: start, End: 60 * ms}}})
	}
	return t
}

func TestText(t *testing.T) {
	job := lateJob()
	job.Lines = []file.Line{
		{Name: "Send", Calls: 1234567, Time: ms, Longest: 999_700, Bytes: 3 << 30},
		{Name: "Barrier", Line: "a.go:1", Calls: 2, Time: 59 * ms, Longest: 50 * ms},
	}
	const want = `prog: 2 ranks on 1 host, 100 ms, 2 calls

Communication takes 30.0% of the time, from 10.0% on rank 1 to 50.0% on rank 0.
The others wait for rank 1: 40.0 ms in all, chiefly in Call at a.go:1.
It works 40.0 ms longer than most, chiefly between its start and Call at a.go:1.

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
	job := lateJob()
	job.Outcome, job.Program, job.Error, job.Ranks[0].State = file.Failed, text, text, text
	job.Origins[0], job.Lines = trace.Origin{Name: text, Line: text}, []file.Line{{Name: text, Line: text}}
	got := Of(job).String()
	if strings.ContainsFunc(got, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) || strings.Count(got, `\x1b[2J\r\u009b\u202e\a\té`) != 9 {
		t.Errorf("got %q", got)
	}
}

func TestTheErrorComesFirst(t *testing.T) {
	job := lateJob()
	job.Outcome, job.Error, job.Ranks[0].Dropped = file.Failed, "mpi: deadlock", 1
	if got := Of(job).String(); !strings.HasPrefix(got, "prog: 2 ranks on 1 host, 100 ms, 2 calls\n\nThe job failed:\n  mpi: deadlock\n") {
		t.Errorf("got\n%s", got)
	}
}
