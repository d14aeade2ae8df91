// Package file writes and reads the trace of a job: JSON in Chrome's trace-event
// format. Its keys at the top are among the few that Perfetto knows.
//
//	{"otherData": Header, "traceEvents": [...], "metadata": Job}
package file

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// Version changes when an older reader would misread a file.
const Version = 2

const formatName = "tutti-trace"

// A Header comes before the events.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Program string `json:"program"`
}

// A Job follows the events. Its sums include the calls that were dropped.
type Job struct {
	Outcome Outcome `json:"outcome"`
	Error   string  `json:"error,omitempty"`
	// Writing is the time that the process of rank 0 has spent on this file.
	Writing Time          `json:"writing,omitempty"`
	Hosts   []Host        `json:"hosts"`
	Ranks   []Rank        `json:"ranks"`
	Lines   []Line        `json:"lines"`
	Regions []RegionTotal `json:"regions,omitempty"`
	Renames Renames       `json:"renames,omitempty"`
	Traffic Traffic       `json:"traffic"`
}

// An Outcome is how a job ended.
type Outcome string

// The outcomes.
const (
	Succeeded Outcome = "succeeded"
	Failed    Outcome = "failed"
	// Unfinished is a job that still runs, or whose rank 0 was killed.
	Unfinished Outcome = "unfinished"
)

// A Host says how far its clock was ahead of rank 0's. The file's times are corrected for that.
type Host struct {
	Name       string `json:"name"`
	ClockAhead Time   `json:"clockAhead"`
	ClockError Time   `json:"clockError"`
	// Cores is how many the ranks may run on, or zero if that is not known.
	Cores int `json:"cores,omitempty"`
}

// A Rank sums up one rank. The trace covers it from Began to Until, which is when it
// returned or sent its last Batch.
type Rank struct {
	Host  int  `json:"host"`
	Began Time `json:"began"`
	Until Time `json:"until"`
	// Inside is its time in calls, other than in the background.
	Inside  Time  `json:"inside"`
	Calls   int64 `json:"calls"`
	Dropped int64 `json:"dropped,omitempty"`
	// IgnoredRegions counts those that began while too many were open.
	IgnoredRegions int64 `json:"ignoredRegions,omitempty"`
	// Gap is the interval in which calls were dropped.
	Gap [2]Time `json:"gap,omitzero"`
	// State says where it was at Until, as in "in Barrier at main.go:12".
	// Version 1 of the format fixes its key.
	State string `json:"stood"`
}

// A Line sums up the calls of one name that all ranks made from a source line, in one region.
type Line struct {
	Name    string `json:"name"`
	Line    string `json:"line"`
	Region  string `json:"region,omitempty"` // its path
	Calls   int64  `json:"calls"`
	Time    Time   `json:"time"`
	Longest Time   `json:"longest"`
	Bytes   int64  `json:"bytes"`
}

func newLine(o trace.Origin, t trace.Total) Line {
	return Line{o.Name, o.Line, o.Region, t.Calls, Time(t.Time), Time(t.Longest), t.Bytes}
}

// A RegionTotal sums up the regions of one path, over all ranks.
type RegionTotal struct {
	Path  string `json:"path"`
	Count int64  `json:"count"`
	Time  Time   `json:"time"`
	// Inside is the part of Time that was spent in calls, other than in the background.
	Inside Time `json:"inside"`
}

// Traffic counts bytes, in a row for each bin of senders and a column for each of receivers.
type Traffic struct {
	RanksPerBin int       `json:"ranksPerBin"`
	Messages    [][]int64 `json:"messages"`
	Collectives [][]int64 `json:"collectives"`
}

func newTraffic(ranks int) (t Traffic) {
	var bins int
	bins, t.RanksPerBin = trace.Bins(ranks)
	for range bins {
		t.Messages, t.Collectives = append(t.Messages, make([]int64, bins)), append(t.Collectives, make([]int64, bins))
	}
	return t
}

// Classes are the categories of calls in the file.
var Classes = [...]string{
	trace.Local: "local", trace.Wait: "wait", trace.Send: "send", trace.Receive: "receive", trace.Collective: "collective",
}

// background is the name of a thread that holds the calls of Start's bodies.
const background = "background"

// regionCategory is that of a region's event, and the name of a thread that holds such events.
const regionCategory = "region"

// messageCategory is that of the events which follow a call, one for each of its messages.
const messageCategory = "message"

// messageEvents are the phase and the name of such an event. Only a send and a receive are ends of a flow.
var messageEvents = [...]struct{ phase, name string }{
	trace.Sent: {"s", "message"}, trace.Received: {"f", "message"}, trace.Completed: {"i", "completed"}, trace.Probed: {"i", "probed"},
}

// joinedNames are the values of a call's key "joined".
var joinedNames = [...]string{trace.JoinedCollective: "collective", trace.JoinedBody: "body"}

var errValue = errors.New("is no valid")

// A Time is nanoseconds, and microseconds in the file.
type Time time.Duration

func (t Time) append(b []byte) []byte {
	if t < 0 {
		b, t = append(b, '-'), -t
	}
	return append(strconv.AppendInt(b, int64(t/1000), 10), '.', byte('0'+t/100%10), byte('0'+t/10%10), byte('0'+t%10))
}

// MarshalJSON implements json.Marshaler.
func (t Time) MarshalJSON() ([]byte, error) { return t.append(nil), nil }

// UnmarshalJSON implements json.Unmarshaler.
func (t *Time) UnmarshalJSON(text []byte) error {
	micros, err := strconv.ParseFloat(string(text), 64)
	if err != nil || math.Abs(micros) > math.MaxInt64/2000 {
		return fmt.Errorf("%.20s %w time", text, errValue)
	}
	*t = Time(math.Round(micros * 1000))
	return nil
}

// serialBits is the width of the serial number in a message's header.
const serialBits = 24

// flowID is the same at both ends of a message.
func flowID(sender int, serial uint32) int64 { return int64(sender)<<serialBits | int64(serial) }

// Dropped returns how many calls the file lacks, and how many were made.
func (j *Job) Dropped() (dropped, calls int64) {
	for _, r := range j.Ranks {
		dropped, calls = dropped+r.Dropped, calls+r.Calls
	}
	return dropped, calls
}
