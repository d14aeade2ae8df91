package blame_test

import (
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/blame"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// A flow gives the ranks and the calls at the ends of a message.
type flow struct{ from, send, to, receive int32 }

// jobOf has the given calls on each rank, with times in ms. A rank returns after its last call,
// unless some call is unfinished. Then the trace ends at 100 ms.
func jobOf(flows []flow, ranks ...[]file.Call) *file.Trace {
	t := &file.Trace{Origins: []trace.Origin{{Name: "Call"}}}
	t.Outcome, t.Hosts = file.Succeeded, make([]file.Host, 1)
	for rank, calls := range ranks {
		until := file.Time(100 * ms)
		for i := range calls {
			c := &calls[i]
			c.Start, c.End, c.Work = c.Start*file.Time(ms), c.End*file.Time(ms), c.Work*file.Time(ms)
			if until = c.End; c.Unfinished {
				t.Outcome = file.Unfinished
			}
		}
		t.Ranks, t.Tracks = append(t.Ranks, file.Rank{Until: until}), append(t.Tracks, file.Track{Rank: rank, Calls: calls})
	}
	for _, f := range flows {
		sender, receiver := &t.Tracks[f.from], &t.Tracks[f.to]
		sender.Messages = append(sender.Messages, file.Message{Call: f.send, Other: file.CallIndex{Track: f.to, Call: f.receive}})
		receiver.Messages = append(receiver.Messages, file.Message{Call: f.receive, Other: file.CallIndex{Track: f.from, Call: f.send}, Role: trace.Received})
	}
	return t
}

func TestTheRankThatOthersWaitFor(t *testing.T) {
	type calls = []file.Call
	collective := func(number uint32, start, end file.Time) file.Call {
		return file.Call{Class: trace.Collective, Number: number, Start: start, End: end, Unfinished: end == 100, To: trace.None, From: trace.None}
	}
	writing := func(work file.Time) calls {
		c := collective(1, 10, 51)
		c.Work = work
		return calls{c}
	}
	send := func(start, end file.Time) file.Call { return file.Call{Class: trace.Send, Start: start, End: end} }
	receive := func(start, end file.Time, from int32) file.Call {
		return file.Call{Class: trace.Receive, Start: start, End: end, Unfinished: end == 100, From: from}
	}
	for name, test := range map[string]struct {
		job     *file.Trace
		rank    int
		waiting time.Duration
	}{
		"the last to a collective":     {jobOf(nil, calls{collective(1, 10, 51)}, calls{collective(1, 50, 51)}, calls{collective(1, 20, 51)}), 1, 70 * ms},
		"one whose I/O takes longest":  {jobOf(nil, writing(0), writing(10), writing(40)), 2, 70 * ms},
		"none if all have as much I/O": {jobOf(nil, writing(40), writing(40), writing(40)), -1, 0},
		"the root, and not a later rank that no one needs": {
			jobOf(nil, calls{collective(1, 0, 51), receive(51, 99, 0)}, calls{collective(1, 50, 51), send(51, 99)}, calls{collective(1, 0, 51), send(51, 99)},
				calls{collective(1, 0, 51), send(51, 99)}, calls{send(0, 60), collective(1, 60, 61), send(61, 98)}), 1, 150 * ms,
		},
		"the start of a chain, and not a rank that passes its wait on": {
			jobOf([]flow{{2, 0, 1, 0}, {1, 1, 0, 0}}, calls{receive(0, 61, 1)}, calls{receive(0, 51, 2), send(60, 61)}, calls{send(50, 51)}), 2, 100 * ms,
		},
		"a receiver that holds up a send": {jobOf([]flow{{0, 0, 1, 0}}, calls{send(0, 41)}, calls{receive(40, 41, 0)}), 1, 40 * ms},
		"none for a send that is buffered": {
			jobOf([]flow{{0, 0, 1, 0}}, calls{send(0, 1), collective(1, 41, 42)}, calls{receive(40, 41, 0), collective(1, 41, 42)}), -1, 0,
		},
		"none if they take turns": {
			jobOf(nil, calls{collective(1, 0, 41), collective(2, 81, 82)}, calls{collective(1, 40, 41), collective(2, 41, 82)}), -1, 0,
		},
		"one that never comes": {jobOf(nil, calls{collective(1, 20, 100)}, calls{collective(1, 20, 100)}, nil), 2, 160 * ms},
		"one that never sends": {jobOf(nil, nil, calls{receive(30, 100, 0)}), 0, 70 * ms},
		"none in a deadlock":   {jobOf(nil, calls{receive(1, 100, 1)}, calls{receive(1, 100, 2)}, calls{receive(1, 100, 0)}), -1, 0},
	} {
		if v := blame.Of(test.job); v.Rank != test.rank || time.Duration(v.Waiting) != test.waiting {
			t.Errorf("%s: the verdict is %+v", name, v)
		}
	}

	write := func(start, end file.Time) file.Call {
		return file.Call{Class: trace.Local, Bytes: 8, Start: start, End: end}
	}
	for name, test := range map[string]struct {
		job  *file.Trace
		inIO bool
	}{
		"a collective write":   {jobOf(nil, writing(0), writing(40)), true},
		"an independent write": {jobOf(nil, calls{collective(1, 5, 51)}, calls{write(5, 48), collective(1, 50, 51)}), true},
		"work before a write":  {jobOf(nil, calls{collective(1, 5, 51)}, calls{write(45, 48), collective(1, 50, 51)}), false},
	} {
		if v := blame.Of(test.job); v.Rank != 1 || v.InIO != test.inIO {
			t.Errorf("%s: the verdict is %+v", name, v)
		}
	}
}

func TestVersion1DoesNotSayWhomProbesAndPollsWaitFor(t *testing.T) {
	for _, name := range []string{"Probe", "MPI_Test"} {
		job := jobOf(nil, []file.Call{{Class: trace.Receive, End: 50}, {Start: 50, End: 51}}, []file.Call{{Start: 50, End: 51}})
		job.Version, job.Origins[0].Name = 1, name
		if v := blame.Of(job); v.Finding != blame.Incomplete {
			t.Errorf("with %s, the verdict is %+v", name, v)
		}
	}
}
