package file

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// Events are formatted without encoding/json, which would take several times as long,
// on a core that rank 0 needs.

func appendName(b []byte, of string, ids []byte, name string) []byte {
	return fmt.Appendf(b, ",\n"+`{"ph":"M",%s,"name":"%s_name","args":{"name":"%s"}}`, ids, of, name)
}

func appendNumber(b []byte, key string, n int64) []byte {
	return strconv.AppendInt(append(b, key...), n, 10)
}

// appendRankOrTag leaves the key out for trace.None.
func appendRankOrTag(b []byte, key string, n int32) []byte {
	switch n {
	case trace.None:
		return b
	case trace.Any:
		return append(append(b, key...), `"any"`...)
	case trace.Several:
		return append(append(b, key...), `"several"`...)
	}
	return appendNumber(b, key, int64(n))
}

func appendStart(b []byte, phase string, t *thread, at Time) []byte {
	b = append(append(append(append(b, ",\n"+`{"ph":"`...), phase...), `",`...), t.ids...)
	return at.append(append(b, `,"ts":`...))
}

// appendSlice begins the event of a call or a region, and returns the times that it got.
// Those on a thread must not overlap, even if the clock's offset has changed between them.
func appendSlice(b []byte, t *thread, from, to Time) (_ []byte, start, end Time) {
	start = max(from, t.free)
	end = max(to, start+1)
	return (end - start).append(append(appendStart(b, "X", t, start), `,"dur":`...)), start, end
}

// appendCall adds a call and its messages, and returns its end.
func (w *Writer) appendCall(b []byte, rank int, t *thread, c *trace.Call, messages []trace.Message, unfinished bool) (_ []byte, end Time) {
	r := &w.ranks[rank]
	l := r.lines[c.Origin]
	b, start, end := appendSlice(b, t, r.time(c.Start), r.time(c.End))
	b = append(append(b, `,"name":`...), l.name...)
	b = append(append(b, `,"cat":"`...), Classes[c.Class]...)
	b = append(append(b, `","args":{"line":`...), l.location...)
	b = appendRankOrTag(appendRankOrTag(b, `,"to":`, c.To), `,"from":`, c.From)
	b = appendRankOrTag(appendRankOrTag(b, `,"root":`, c.Root), `,"tag":`, c.Tag)
	if c.Bytes > 0 {
		b = appendNumber(b, `,"bytes":`, c.Bytes)
	}
	if c.Work > 0 {
		b = Time(c.Work).append(append(b, `,"work":`...))
	}
	if c.Comm != 0 {
		b = append(strconv.AppendUint(append(b, `,"comm":"`...), c.Comm, 16), '"')
	}
	if c.Number > 0 {
		b = appendNumber(b, `,"number":`, int64(c.Number))
	}
	if l.region != nil {
		b = appendNumber(b, `,"region":`, l.region.number)
	}
	if c.Repeats > 0 {
		b = appendNumber(b, `,"repeats":`, int64(c.Repeats))
	}
	if c.Continued {
		b = append(b, `,"continued":true`...)
	}
	if c.Joined != trace.JoinedNothing {
		b = append(append(append(b, `,"joined":"`...), joinedNames[c.Joined]...), '"')
	}
	b = appendEnd(b, unfinished)

	// Perfetto ties a flow to the latest slice, which must be the call and not an instant.
	for _, flows := range [...]bool{true, false} {
		for _, m := range messages {
			at := end - 1
			if m.Role == trace.Sent {
				at = start
			}
			if m.Role.Moves() == flows {
				b = appendMessage(appendStart(b, messageEvents[m.Role].phase, t, at), rank, m, len(messages) == 1)
			}
		}
	}
	return b, end
}

// These end the events of the trailer: a call or a region that is still open, and where a rank stood.
const (
	unfinishedMark = `,"unfinished":true}}`
	stateMark      = `,"cat":"stood"}`
)

func appendEnd(b []byte, unfinished bool) []byte {
	if unfinished {
		return append(b, unfinishedMark...)
	}
	return append(b, "}}"...)
}

// appendMessage adds the rest of a message's event. If the message is all that its call
// has sent or received, the call's event has its peer, its tag and its size already.
func appendMessage(b []byte, rank int, m trace.Message, alone bool) []byte {
	sender, peerKey := rank, `,"args":{"to":`
	if m.Role.Incoming() {
		sender, peerKey = int(m.Peer), `,"args":{"from":`
	}
	if m.Role == trace.Received {
		b = append(b, `,"bp":"e"`...)
	}
	b = appendNumber(b, `,"id":`, flowID(sender, m.Serial))
	b = append(append(append(b, `,"name":"`...), messageEvents[m.Role].name...), `","cat":"`+messageCategory+`"`...)
	if alone && m.Role.Moves() {
		return append(b, '}')
	}
	b = appendRankOrTag(appendNumber(b, peerKey, int64(m.Peer)), `,"tag":`, m.Tag)
	if m.Role.Moves() {
		b = appendNumber(b, `,"bytes":`, m.Bytes)
	}
	return append(b, "}}"...)
}

// appendRankState adds the calls and the regions that a rank is in. Unless the job has succeeded, it also
// adds an instant event that says where the rank was.
func (w *Writer) appendRankState(b []byte, rank int) []byte {
	r, shown := &w.ranks[rank], &w.job.Ranks[rank]
	shown.State = r.describeState(w.job.Outcome != Unfinished, w.job.Renames)
	for _, c := range r.state.Open {
		c.End = r.taken
		b, _ = w.appendCall(b, rank, w.thread(rank, &c), &c, nil, true)
	}
	for _, region := range r.state.OpenRegions {
		region.End = cmp.Or(r.state.Returned, r.taken)
		b, _ = r.appendRegion(b, w.regionThread(rank, region.Row), region, true)
	}
	if w.job.Outcome == Succeeded || r.taken == 0 {
		return b
	}
	b = shown.Until.append(fmt.Appendf(b, ",\n"+`{"ph":"i","s":"p","pid":%d,"tid":%[1]d,"ts":`, rank+1))
	return fmt.Appendf(b, `,"name":%s`+stateMark, encode(shown.State))
}
