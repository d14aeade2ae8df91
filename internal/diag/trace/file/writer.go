package file

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/outfile"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// A Writer adds to a trace while its job runs. Each write ends with the file's
// trailer, which the next write overwrites, so a job that is killed leaves a whole file.
// A pipe gets the trailer once, from Close. A Writer is for one goroutine at a time.
type Writer struct {
	file        outfile.File
	pending     []byte // what the next write puts at end
	end, size   int64  // the offset of the trailer, and the size of the file
	trailerSize int
	err         error

	zero    int64
	job     Job
	crash   string // the first that a rank has reported
	ranks   []rank
	lines   map[trace.Origin]*line
	paths   map[string]*regionPath
	sources sources
	threads int

	layout layout
	// layoutError is the greatest error of a clock that the events admit to, or -1 before they have the layout.
	layoutError Time
}

// A line is an Origin, with its texts ready for JSON.
type line struct {
	trace.Origin
	trace.Total
	name, location []byte
	region         *regionPath // or nil
}

// A rank is what the Writer remembers of one rank between its Batches.
type rank struct {
	lines       []*line           // indexed by trace.Call.Origin
	paths       []*regionPath     // indexed by trace.Region.Path
	threads     map[int32]*thread // by track
	rows        []*thread         // of its regions
	written     int64             // how many of its calls are in the file
	ahead       int64             // its clock's reading at the file's time zero
	state       trace.RankState
	taken       int64
	final, lost bool
}

// A thread is a track, under the name that Chrome's format has for one.
type thread struct {
	ids  []byte // its pid and tid, ready for JSON
	free Time   // when its last call ended
}

// Create makes the file, whose times count from zero on rank 0's clock. It
// replaces only an empty file, or a trace that no running job holds.
func Create(path string, zero int64) (*Writer, error) {
	file, err := claim(path, lock)
	if err != nil {
		return nil, err
	}
	w := &Writer{file: file, zero: zero, lines: map[trace.Origin]*line{}, paths: map[string]*regionPath{}, sources: sources{}, layoutError: -1, job: Job{Outcome: Unfinished}}
	program := filepath.Base(append(os.Args, "")[0])
	w.pending = fmt.Appendf(nil, "{\"otherData\":%s,\n\"traceEvents\":[\n", encode(Header{formatName, Version, program}))
	w.pending = append(w.pending, `{"ph":"M","pid":1,"name":"process_name","args":{"name":"rank 0"}}`...)
	if w.Flush(); w.err != nil {
		return nil, w.Close()
	}
	return w, nil
}

// encode is json.Marshal for values on which that cannot fail.
func encode[T any](v T) []byte {
	text, _ := json.Marshal(v)
	return text
}

// SetHosts says which host each rank is on, and how many cores each host's ranks may run on.
// It must be called before Add.
func (w *Writer) SetHosts(hosts, cores []int) {
	w.ranks, w.job.Ranks, w.job.Hosts = make([]rank, len(hosts)), make([]Rank, len(hosts)), make([]Host, slices.Max(hosts)+1)
	for rank, host := range hosts {
		w.job.Ranks[rank].Host, w.ranks[rank].threads = host, map[int32]*thread{}
		if rank > 0 {
			w.pending = appendName(w.pending, "process", fmt.Appendf(nil, `"pid":%d`, rank+1), fmt.Sprint("rank ", rank))
		}
	}
	for host, n := range cores {
		w.job.Hosts[host].Cores = n
	}
	w.job.Traffic, w.layout = newTraffic(len(hosts)), layout{w.job.Hosts, hosts}
}

// Add takes in a Batch from a rank whose clock has the given Offset from rank 0's.
func (w *Writer) Add(b *trace.Batch, clock trace.Offset) {
	defer w.countTime(time.Now())
	r, shown := &w.ranks[b.Rank], &w.job.Ranks[b.Rank]
	w.updateHost(&w.job.Hosts[shown.Host], b.Host, clock)
	r.ahead = w.zero + clock.Ahead
	if r.written == 0 { // later offsets must not move it past its calls
		shown.Began = r.time(b.Began)
	}
	r.state, r.taken, r.final = b.RankState, b.Taken, b.Final
	w.crash = cmp.Or(w.crash, b.Crash)

	w.addPaths(b)
	for _, o := range b.Origins {
		r.lines = append(r.lines, w.line(o))
	}
	for origin, total := range b.Totals {
		r.lines[origin].Add(total)
	}
	for _, t := range b.Traffic {
		w.job.Traffic.Messages[t.From][t.To] += t.Messages
		w.job.Traffic.Collectives[t.From][t.To] += t.Collectives
	}

	r.written += b.Count() + b.Tail.Count()
	shown.IgnoredRegions = b.IgnoredRegions
	shown.Until, shown.Inside = r.time(cmp.Or(b.Returned, b.Taken)), Time(b.Inside)
	shown.Calls, shown.Dropped, shown.Gap = b.Ended+trace.Log{Calls: b.Open}.Count(), b.Ended-r.written, [2]Time{}
	if shown.Dropped > 0 && b.Full != 0 {
		shown.Gap = [2]Time{r.time(b.Full), shown.Until}
		if len(b.Tail.Calls) > 0 {
			shown.Gap[1] = max(shown.Gap[0], r.time(b.Tail.Calls[0].Start))
		}
	}
	w.addLog(b.Rank, b.Log)
	w.addLog(b.Rank, b.Tail)
}

func (w *Writer) countTime(since time.Time) { w.job.Writing += Time(time.Since(since)) }

func (w *Writer) updateHost(h *Host, name string, clock trace.Offset) {
	h.Name, h.ClockAhead, h.ClockError = name, Time(clock.Ahead), Time(clock.Error)
	if h.ClockError > w.layoutError {
		w.layoutError = h.ClockError
		w.pending = fmt.Appendf(w.pending, ",\n"+`{"ph":"M","pid":1,"name":"%s","args":{"layout":%s}}`, layoutEvent, encode(w.layout))
	}
}

// line returns the line of an Origin, which all ranks share.
func (w *Writer) line(o trace.Origin) *line {
	o.Line, o.Folder = w.sources.add(o.Folder, o.Line), ""
	region := w.path(o.Region)
	if region != nil {
		o.Region = region.text
	}
	if w.lines[o] == nil {
		w.lines[o] = &line{Origin: o, name: encode(o.Name), location: encode(o.Line), region: region}
	}
	return w.lines[o]
}

func (r *rank) time(t int64) Time { return Time(max(t-r.ahead, 0)) }

func (w *Writer) addLog(rank int, log trace.Log) {
	const chunk = 1 << 20
	for i := range log.Calls {
		c := &log.Calls[i]
		t := w.thread(rank, c)
		w.pending, t.free = w.appendCall(w.pending, rank, t, c, log.Messages[:c.Messages], false)
		log.Messages = log.Messages[c.Messages:]
		if len(w.pending) > max(chunk, 8*w.trailerSize) {
			w.flush()
		}
	}
	for _, region := range log.Regions {
		t := w.regionThread(rank, region.Row)
		w.pending, t.free = w.ranks[rank].appendRegion(w.pending, t, region, false)
	}
}

// thread returns the thread of a call's track.
func (w *Writer) thread(rank int, c *trace.Call) *thread {
	threads := w.ranks[rank].threads
	if threads[c.Track] == nil {
		name := "calls"
		if c.Background {
			name = background
		}
		threads[c.Track] = w.newThread(rank, name, c.Track == 0 && !c.Background)
	}
	return threads[c.Track]
}

// newThread gives a rank another thread, and writes its name.
func (w *Writer) newThread(rank int, name string, main bool) *thread {
	// Perfetto takes a thread with its process's number for the main one, and 0 for the idle task.
	id := rank + 1
	if !main {
		w.threads++
		id = len(w.ranks) + w.threads
	}
	t := &thread{ids: fmt.Appendf(nil, `"pid":%d,"tid":%d`, rank+1, id)}
	w.pending = appendName(w.pending, "thread", t.ids, name)
	return t
}

// MarkLost records that a rank will send no more Batches.
func (w *Writer) MarkLost(rank int) { w.ranks[rank].lost = true }

// Conclude records how the job ended. A crash that a rank has reported by now is the cause of a failure.
func (w *Writer) Conclude(failure string) {
	if w.job.Outcome, w.job.Error = Succeeded, failure; failure != "" {
		w.job.Outcome, w.job.Error = Failed, cmp.Or(w.crash, failure)
	}
}

// Flush brings the file up to date. Close reports an error.
func (w *Writer) Flush() {
	defer w.countTime(time.Now())
	w.flush()
}

func (w *Writer) flush() {
	if w.file.Stream {
		if w.err == nil {
			_, w.err = w.file.Write(w.pending)
		}
		w.pending = w.pending[:0]
		return
	}
	trailer := w.trailer()
	events := int64(len(w.pending))
	// Blanks make up for a shorter trailer, which spares a second system call. They go
	// before it, since Perfetto refuses a file of which it reads a piece after the last brace.
	blanks := bytes.Repeat([]byte{' '}, max(0, int(w.size-w.end-events)-len(trailer)))
	w.pending = append(append(w.pending, blanks...), trailer...)
	if w.err == nil {
		_, w.err = w.file.WriteAt(w.pending, w.end)
	}
	w.end, w.size, w.trailerSize, w.pending = w.end+events, w.end+int64(len(w.pending)), len(trailer), w.pending[:0]
}

// trailer returns the end of the file, which holds all that may still change: the calls in
// progress, and the metadata.
func (w *Writer) trailer() (b []byte) {
	w.job.Renames = w.sources.renames()
	open := map[*line]trace.Total{}
	for rank := range w.ranks {
		b = w.appendRankState(b, rank)
		r := &w.ranks[rank]
		for _, c := range r.state.Open {
			total := open[r.lines[c.Origin]]
			total.Add(trace.Total{Calls: c.Count(), Time: r.taken - c.Start, Longest: r.taken - c.Start, Bytes: c.Bytes})
			open[r.lines[c.Origin]] = total
		}
	}
	w.job.Lines = w.job.Lines[:0]
	for _, l := range w.lines {
		sum := open[l]
		if sum.Add(l.Total); sum != (trace.Total{}) {
			shown := newLine(l.Origin, sum)
			shown.Line = w.job.Renames.apply(l.Line)
			w.job.Lines = append(w.job.Lines, shown)
		}
	}
	slices.SortFunc(w.job.Lines, func(a, b Line) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Region, b.Region))
	})
	w.job.Regions = w.regionTotals()
	return fmt.Appendf(b, "\n],\n\"metadata\":%s}\n", encode(w.job))
}

// TrailerSize is how many bytes each Flush writes anew.
func (w *Writer) TrailerSize() int { return w.trailerSize }

// Dropped returns how many calls the file lacks, and how many were made.
func (w *Writer) Dropped() (dropped, calls int64) { return w.job.Dropped() }

// Close returns the first error that the Writer met.
func (w *Writer) Close() error {
	if w.file.Stream {
		w.pending = append(w.pending, w.trailer()...)
		w.Flush()
	} else {
		unlock(w.file.File)
	}
	return cmp.Or(w.err, w.file.Close())
}
