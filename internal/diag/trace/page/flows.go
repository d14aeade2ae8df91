package page

import (
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// flows are the messages, in columns. A size or a tag that the trace does not give is trace.None.
type flows struct {
	Send    ends    `json:"send"`
	Receive ends    `json:"receive"`
	Bytes   []int64 `json:"bytes"`
	Tag     []int32 `json:"tag"`
}

type ends struct {
	Track []int32 `json:"track"`
	Call  []int32 `json:"call"`
}

func (e *ends) add(p file.CallIndex) {
	e.Track, e.Call = append(e.Track, p.Track), append(e.Call, p.Call)
}

// flowsOf takes a message's size from an end that has no other message, and its tag from
// an end whose messages all have the same.
func flowsOf(t *file.Trace) (all flows) {
	messages := make([][]int32, len(t.Tracks))
	for i, tr := range t.Tracks {
		messages[i] = make([]int32, len(tr.Calls))
	}
	for _, f := range t.Flows {
		messages[f.Send.Track][f.Send.Call]++
		messages[f.Receive.Track][f.Receive.Call]++
	}
	for _, f := range t.Flows {
		bytes, tag := int64(trace.None), int32(trace.None)
		for _, end := range [...]file.CallIndex{f.Receive, f.Send} {
			c := t.At(end)
			// A wait, or a call that both sends and receives, may have a message whose other end was dropped.
			if messages[end.Track][end.Call] == 1 && c.Class != trace.Wait && (c.To == trace.None || c.From == trace.None) {
				bytes = c.Bytes
			}
			tag = max(tag, c.Tag)
		}
		all.Send.add(f.Send)
		all.Receive.add(f.Receive)
		all.Bytes, all.Tag = append(all.Bytes, bytes), append(all.Tag, tag)
	}
	return all
}
