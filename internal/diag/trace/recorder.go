package trace

import (
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A Recorder holds one rank's calls until they are taken. Any goroutine may use it.
type Recorder struct {
	mu             sync.Mutex
	clock          Clock
	rank           int
	bins, binWidth int

	// What the next Batch takes.
	head    Log
	fresh   []origin
	totals  []Total
	traffic []Traffic // by the bin that it goes to

	// The first calls go to head, while there is room. Of the rest, the two halves
	// of tail keep the latest.
	room, tailRoom int
	full           int64
	tail           [2]Log

	origins map[origin]int32
	lanes
	standing Standing
	last     Call
	// Of the foreground calls in progress, how many there are and when the first began.
	foreground int
	since      int64
}

type origin struct {
	name string
	site call.Site
}

// NewRecorder makes the Recorder of a rank, which keeps its share of so many
// events in the job: a call is one, and so is each end of a message.
func NewRecorder(rank, ranks, events int, clock Clock) *Recorder {
	const leastShare = 16
	share := max(events/ranks, leastShare)
	r := &Recorder{clock: clock, rank: rank, room: share - share/4, tailRoom: share / 8, origins: map[origin]int32{}}
	r.bins, r.binWidth = Bins(ranks)
	r.standing.Began = clock.Now()
	return r
}

func (r *Recorder) originOf(rec *call.Record) int32 {
	key := origin{rec.Name, rec.Site}
	number, known := r.origins[key]
	if !known {
		number = int32(len(r.origins))
		r.origins[key], r.fresh, r.totals = number, append(r.fresh, key), append(r.totals, Total{})
	}
	return number
}

// finish files the call of a lane.
func (r *Recorder) finish(l *lane, now int64) {
	c := &l.Call
	c.End, c.Messages = now, int32(len(l.messages))
	r.totals[c.Origin].Add(Total{1, now - c.Start, now - c.Start, c.Bytes})
	r.standing.Ended++
	if !c.Background {
		if r.foreground--; r.foreground == 0 {
			r.standing.Inside += now - r.since
		}
		r.last = *c
	}
	r.keep(Log{[]Call{*c}, l.messages})
	r.vacate(l)
}

func (r *Recorder) keep(one Log) {
	if r.room -= one.events(); r.room >= 0 {
		r.head.add(one)
		return
	}
	if r.full == 0 {
		r.full = one.Calls[0].Start
	}
	if older, newer := &r.tail[0], &r.tail[1]; newer.events()+one.events() > r.tailRoom {
		*older, *newer = *newer, Log{older.Calls[:0], older.Messages[:0]}
	}
	r.tail[1].add(one)
}

// toward is the Traffic to a bin.
func (r *Recorder) toward(bin int) *Traffic {
	if r.traffic == nil {
		r.traffic = make([]Traffic, r.bins)
	}
	return &r.traffic[bin]
}

// Enter notes that the rank's body starts only now. It does nothing on nil.
func (ch *Channel) Enter() {
	if ch != nil {
		ch.mu.Lock()
		defer ch.mu.Unlock()
		ch.standing.Began = ch.clock.Now()
	}
}

// Return notes that the rank's body has returned. It does nothing on nil.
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
	r.standing.Returned, r.standing.Failure = now, failure
	for _, l := range r.all {
		// MPI_Finalize goes on until after the trace is written.
		if err == nil && l.ticket != 0 && !l.Background {
			r.finish(l, now)
		}
	}
}

// Take empties r into a Batch. Callers take turns.
func (r *Recorder) Take(s FlushRequest) *Batch {
	b, fresh := r.take(s)
	b.Host = hostname()
	for _, o := range fresh { // slow, so not under the lock
		b.Origins = append(b.Origins, Origin{o.name, o.site.String()})
	}
	return b
}

var hostname = sync.OnceValue(func() string {
	name, _ := os.Hostname() // it is only a label
	return name
})

// mostOpen bounds the calls in progress that a Batch shows.
const mostOpen = 256

func (r *Recorder) take(s FlushRequest) (b *Batch, fresh []origin) {
	r.mu.Lock()
	defer r.mu.Unlock()
	b = &Batch{FlushRequest: s, Rank: r.rank, Taken: r.clock.Now(), Log: r.head, Totals: slices.Clone(r.totals), Full: r.full, Standing: r.standing}
	for bin, t := range r.traffic {
		if t != (Traffic{}) {
			b.Traffic = append(b.Traffic, Traffic{r.rank / r.binWidth, bin, t.Messages, t.Collectives})
		}
	}
	if s.Final {
		b.Tail.add(r.tail[0])
		b.Tail.add(r.tail[1])
	}
	if r.last.End != 0 {
		b.Last = new(r.last)
	}
	if r.foreground > 0 {
		b.Inside += b.Taken - r.since
	}
	for _, l := range r.all {
		if l.ticket != 0 && len(b.Open) < mostOpen {
			b.Open = append(b.Open, l.Call)
		}
	}
	fresh, r.fresh, r.head = r.fresh, nil, Log{}
	clear(r.totals)
	clear(r.traffic)
	return b, fresh
}
