package trace

import (
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// One mutex, Recorder.mu, guards a Recorder and all of its Channels. A call locks it
// briefly in Begin, for each message, and in End, and never holds it while it waits.
// The engine may hold its own lock at those points, so no code under the mutex calls
// the engine, does I/O or looks up source lines.
//
// A call in progress occupies a track. When it ends, it is added to the totals, and to
// the head or the tail of the log. Take moves the head and the totals into a Batch, so
// each ended call is counted in exactly one Batch, and listed in at most one.

// A Recorder holds one rank's calls until Take collects them. Any goroutine may use it.
type Recorder struct {
	mu             sync.Mutex
	clock          Clock
	rank           int
	bins, binWidth int

	// These go into the next Batch.
	head    Log
	fresh   []origin // origins that no Batch has had yet
	totals  []Total
	traffic []Traffic // indexed by the bin of the receiver

	// Calls go to head until quota events have been used, at the time full. After that
	// they go to tail[1], which replaces tail[0] whenever it has tailQuota events.
	quota, tailQuota int
	full             int64
	tail             [2]Log

	origins map[origin]int32
	polls   []bool // for each origin, whether it is a poll
	tracks
	regions
	state RankState
	last  Call
	// foreground counts the foreground calls in progress, and since is when it last rose from zero.
	foreground int
	since      int64
}

type origin struct {
	name string
	site call.Site
	path int32
}

// NewRecorder makes the Recorder of a rank, which keeps an equal share of the job's
// limit on events. A call is one event, and so is each end of a message.
func NewRecorder(rank, ranks, events int, clock Clock) *Recorder {
	const minShare = 16
	share := max(events/ranks, minShare)
	r := &Recorder{clock: clock, rank: rank, quota: share - share/4, tailQuota: share / 8, origins: map[origin]int32{}, regions: newRegions()}
	r.bins, r.binWidth = Bins(ranks)
	r.state.Began = clock.Now()
	return r
}

func (r *Recorder) originOf(rec *call.Record) int32 {
	key := origin{rec.Name, rec.Site, r.currentPath()}
	number, known := r.origins[key]
	if !known {
		number = int32(len(r.origins))
		r.origins[key], r.fresh, r.totals = number, append(r.fresh, key), append(r.totals, Total{})
		r.polls = append(r.polls, IsPoll(rec.Name))
	}
	return number
}

// finish records the end of the call on a track, and releases the track.
func (r *Recorder) finish(t *track, now int64) {
	c := &t.Call
	c.End, c.Messages = now, int32(len(t.messages))
	r.totals[c.Origin].Add(Total{c.Count(), now - c.Start, now - c.Start, c.Bytes})
	r.state.Ended += c.Count()
	if !c.Background {
		if r.foreground--; r.foreground == 0 {
			r.state.Inside += now - r.since
		}
		r.last = *c
	}
	if !r.mergePoll(t) {
		r.keep(Log{Calls: []Call{*c}, Messages: t.messages}, c.Start)
	}
	r.release(t)
}

// inside returns the time that the rank has spent in foreground calls until now.
func (r *Recorder) inside(now int64) int64 {
	if r.foreground > 0 {
		return r.state.Inside + now - r.since
	}
	return r.state.Inside
}

// keep logs one call or region. If that uses up the quota, the Log is whole up to the given time.
func (r *Recorder) keep(one Log, at int64) {
	if r.quota -= one.events(); r.quota >= 0 {
		r.head.add(one)
		return
	}
	if r.full == 0 {
		r.full = at
	}
	if older, newer := &r.tail[0], &r.tail[1]; newer.events()+one.events() > r.tailQuota {
		*older, *newer = *newer, Log{older.Calls[:0], older.Messages[:0], older.Regions[:0]}
	}
	r.tail[1].add(one)
}

// trafficTo returns the counters of the bytes that this rank has sent to a bin.
func (r *Recorder) trafficTo(bin int) *Traffic {
	if r.traffic == nil {
		r.traffic = make([]Traffic, r.bins)
	}
	return &r.traffic[bin]
}

// Enter records that the rank's body starts now, later than the Recorder was made. It does nothing on nil.
func (ch *Channel) Enter() {
	if ch != nil {
		ch.mu.Lock()
		defer ch.mu.Unlock()
		ch.state.Began = ch.clock.Now()
	}
}

// Return records that the rank's body has returned. It does nothing on nil.
func (ch *Channel) Return(err error) {
	if ch == nil {
		return
	}
	r := ch.Recorder
	var failure string
	if err != nil {
		failure, _, _ = strings.Cut(err.Error(), "\n")
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.clock.Now()
	r.state.Returned, r.state.Failure = now, failure
	for _, t := range r.all {
		// MPI_Finalize returns only after the trace is written, so its call ends here.
		if err == nil && t.spanID != 0 && !t.Background {
			r.finish(t, now)
		}
	}
	for err == nil && len(r.entered) > 0 {
		r.endRegion(r.entered[len(r.entered)-1], now)
	}
}

// Crash records the report of a fault of which the process is about to die.
func (r *Recorder) Crash(report string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.state.Crash = report
}

// Take moves what r has recorded into a Batch. Calls of Take must not overlap.
func (r *Recorder) Take(request FlushRequest) *Batch {
	b, fresh, paths := r.take(request)
	b.Host = hostname()
	for _, o := range fresh { // looking up a source line is too slow for the lock
		folder, line := o.site.Source()
		b.Origins = append(b.Origins, Origin{o.name, line, paths[o.path].text, folder})
	}
	return b
}

var hostname = sync.OnceValue(func() string {
	name, _ := os.Hostname() // it is only a label
	return name
})

// maxOpen bounds the calls in progress, and the open regions, that a Batch shows.
const maxOpen = 256

// take also returns the paths, whose texts never change, and so may be read without the lock.
func (r *Recorder) take(request FlushRequest) (b *Batch, fresh []origin, paths []path) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, t := range r.all {
		r.flushPolls(t)
	}
	b = &Batch{FlushRequest: request, Rank: r.rank, Taken: r.clock.Now(), Log: r.head, Totals: slices.Clone(r.totals), Full: r.full, RankState: r.state}
	for bin, t := range r.traffic {
		if t != (Traffic{}) {
			b.Traffic = append(b.Traffic, Traffic{r.rank / r.binWidth, bin, t.Messages, t.Collectives})
		}
	}
	if request.Final {
		b.Tail.add(r.tail[0])
		b.Tail.add(r.tail[1])
	}
	if r.last.End != 0 {
		b.Last = new(r.last)
	}
	b.Inside = r.inside(b.Taken)
	r.takeRegions(b)
	for _, t := range r.all {
		if t.spanID != 0 && len(b.Open) < maxOpen {
			b.Open = append(b.Open, t.Call)
		}
	}
	fresh, r.fresh, r.head = r.fresh, nil, Log{}
	clear(r.totals)
	clear(r.traffic)
	return b, fresh, r.paths
}
