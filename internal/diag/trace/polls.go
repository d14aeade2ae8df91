package trace

import (
	"strings"
	"time"
)

// A loop around Test or Iprobe makes millions of calls in a second, which would use up a
// rank's share of events at once. So a long run of calls that find nothing becomes one event.
const (
	// separatePolls is how many calls at the start of a run keep their own events.
	separatePolls = 8
	// longestPause is the most time between two calls of one event.
	longestPause = int64(time.Millisecond)
)

// IsPoll reports whether the call of this name asks for a message or a request without waiting for it.
func IsPoll(name string) bool {
	name = strings.TrimPrefix(name, "MPI_")
	return strings.HasPrefix(name, "Test") && name != "Test_cancelled" ||
		strings.HasPrefix(name, "Request_get_status") || name == "Iprobe" || name == "Improbe" || name == "Win_test"
}

// A pollRun is the latest calls of a track, if they have found nothing.
type pollRun struct {
	length int
	merged Call // not in the Log yet; its End is zero if there is none
}

// mergePoll adds the call that has just ended on a track to the track's run, and reports
// whether that has taken the place of its event. Local calls do not interrupt a run,
// but one that reads or writes a file keeps its event, which alone shows that it is I/O.
func (r *Recorder) mergePoll(t *track) bool {
	run := &t.run
	inVain := r.polls[t.Origin] && t.Messages == 0 && t.Joined == JoinedNothing
	if !inVain && t.Class != Local {
		r.flushPolls(t)
		run.length = 0
		return false
	}
	if run.merged.End != 0 && t.Bytes == 0 && t.Start-run.merged.End <= longestPause {
		run.merged.End = t.End
		run.merged.Repeats++
		return true
	}
	if r.flushPolls(t); !inVain {
		return false
	}
	if run.length++; run.length <= separatePolls {
		return false
	}
	run.merged = t.Call
	return true
}

// flushPolls moves a track's merged calls into the Log.
func (r *Recorder) flushPolls(t *track) {
	if merged := &t.run.merged; merged.End != 0 {
		r.keep(Log{Calls: []Call{*merged}}, merged.Start)
		merged.End = 0
	}
}
