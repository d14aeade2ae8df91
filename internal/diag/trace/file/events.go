package file

import (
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

// appendCall adds a call and its messages, and returns its end. Calls on a thread
// must not overlap, even if the clock's offset has changed between them.
func (w *Writer) appendCall(b []byte, rank int, t *thread, c *trace.Call, messages []trace.Message, unfinished bool) (_ []byte, end Time) {
	r := &w.ranks[rank]
	start, l := max(r.time(c.Start), t.free), r.lines[c.Origin]
	end = max(r.time(c.End), start+1)

	b = (end - start).append(append(appendStart(b, "X", t, start), `,"dur":`...))
	b = append(append(b, `,"name":`...), l.name...)
	b = append(append(b, `,"cat":"`...), Classes[c.Class]...)
	b = append(append(b, `","args":{"line":`...), l.location...)
	b = appendRankOrTag(appendRankOrTag(b, `,"to":`, c.To), `,"from":`, c.From)
	b = appendRankOrTag(appendRankOrTag(b, `,"root":`, c.Root), `,"tag":`, c.Tag)
	if c.Bytes > 0 {
		b = appendNumber(b, `,"bytes":`, c.Bytes)
	}
	if c.Comm != 0 {
		b = append(strconv.AppendUint(append(b, `,"comm":"`...), c.Comm, 16), '"')
	}
	if c.Number > 0 {
		b = appendNumber(b, `,"number":`, int64(c.Number))
	}
	if unfinished {
		b = append(b, `,"unfinished":true`...)
	}
	b = append(b, "}}"...)

	for _, m := range messages {
		if m.Received {
			b = appendNumber(appendStart(b, "f", t, end-1), `,"bp":"e","id":`, flowID(int(m.Peer), m.Serial))
		} else {
			b = appendNumber(appendStart(b, "s", t, start), `,"id":`, flowID(rank, m.Serial))
		}
		b = append(b, `,"name":"message","cat":"message"}`...)
	}
	return b, end
}

// appendRankState adds the calls that a rank is in. Unless the job has succeeded, it also
// adds an instant event that says where the rank was.
func (w *Writer) appendRankState(b []byte, rank int) []byte {
	r, shown := &w.ranks[rank], &w.job.Ranks[rank]
	shown.State = r.describeState(w.job.Outcome != Unfinished)
	for _, c := range r.state.Open {
		c.End = r.taken
		b, _ = w.appendCall(b, rank, w.thread(rank, &c), &c, nil, true)
	}
	if w.job.Outcome == Succeeded || r.taken == 0 {
		return b
	}
	b = shown.Until.append(fmt.Appendf(b, ",\n"+`{"ph":"i","s":"p","pid":%d,"tid":%[1]d,"ts":`, rank+1))
	return fmt.Appendf(b, `,"name":%s,"cat":"stood"}`, encode(shown.State))
}
