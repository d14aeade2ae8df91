// Package collect runs beside rank 0. It summons the ranks' records now and then,
// puts them on one clock, and hands them to the file's Writer.
package collect

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// A Job is the ranks to collect from.
type Job struct {
	Clock   trace.Clock
	Hosts   []int                // of each rank; rank 0 is on host 0
	Offsets map[int]trace.Offset // of the other hosts' clocks
	// RequestFlush has each rank's Batch given to Receive, sooner or later.
	RequestFlush func(trace.FlushRequest)
}

// A Collector serves one job.
type Collector struct {
	Job
	writer *file.Writer
	stop   context.CancelFunc
	loop   sync.WaitGroup
	// answered is when the latest FlushRequest was sent that each rank has answered.
	answered []int64

	// The queue is as bounded as the ranks' records, and keeps a slow disk from
	// holding up the connections that they come over.
	mu      sync.Mutex
	queue   []arrival
	arrived chan struct{}
}

type arrival struct {
	*trace.Batch
	at int64
}

// New makes a Collector that can Receive.
func New(w *file.Writer, job Job) *Collector {
	w.Seat(job.Hosts)
	return &Collector{Job: job, writer: w, answered: make([]int64, len(job.Hosts)), arrived: make(chan struct{}, 1)}
}

const (
	// A young job is asked often, so that one that is killed early leaves something.
	firstPause = 5 * time.Millisecond
	lastPause  = 100 * time.Millisecond
	// pausePerRank keeps the rounds of a large job from taking up rank 0.
	pausePerRank = 100 * time.Microsecond
)

// Start collects until Finish.
func (c *Collector) Start() {
	var ctx context.Context
	ctx, c.stop = context.WithCancel(context.Background())
	c.loop.Go(func() {
		for pause := firstPause; ; pause = min(2*pause, lastPause) {
			select {
			case <-ctx.Done():
				return
			case <-time.After(pause + time.Duration(len(c.Hosts))*pausePerRank):
				c.round(ctx, false, 1)
			}
		}
	})
}

// Receive does not block.
func (c *Collector) Receive(b *trace.Batch) {
	c.mu.Lock()
	c.queue = append(c.queue, arrival{b, c.Clock.Now()})
	c.mu.Unlock()
	select {
	case c.arrived <- struct{}{}:
	default:
	}
}

// round writes what has come when all ranks have answered, and whenever none has
// for a while. After so many such silences in a row, it gives up.
func (c *Collector) round(ctx context.Context, final bool, patience int) {
	defer c.writer.Flush()
	s := trace.FlushRequest{Sent: c.Clock.Now(), Final: final}
	c.RequestFlush(s)
	// Only a final answer will do for a final FlushRequest, however coarse the clock.
	missing := func(sent int64) bool { return sent < s.Sent || final && sent < math.MaxInt64 }
	for silences := 0; slices.ContainsFunc(c.answered, missing); {
		select {
		case <-c.arrived:
			c.drain()
			silences = 0
		case <-time.After(lastPause):
			if silences++; silences >= patience {
				return
			}
			c.writer.Flush()
		case <-ctx.Done():
			return
		}
	}
}

func (c *Collector) drain() {
	c.mu.Lock()
	queue := c.queue
	c.queue = nil
	c.mu.Unlock()
	for _, a := range queue {
		if a.Lost || a.Final {
			c.answered[a.Rank] = math.MaxInt64
		}
		if a.Lost {
			c.writer.Lose(a.Rank)
			continue
		}
		host := c.Hosts[a.Rank]
		if host != 0 {
			c.Offsets[host] = c.Offsets[host].Follow(trace.Measure(a.Sent, a.Taken, a.at))
		}
		c.writer.Add(a.Batch, c.Offsets[host])
		c.answered[a.Rank] = max(c.answered[a.Rank], a.Sent)
	}
}

// finalPatience keeps a rank that is stopped from holding up the job's end.
const finalPatience = int(10 * time.Second / lastPause)

// Finish completes the trace of a job that has ended, with a failure or without.
// Its error says what the file lacks.
func (c *Collector) Finish(failure string) error {
	c.stop()
	c.loop.Wait()
	c.writer.Conclude(failure)
	c.round(context.Background(), true, finalPatience)
	if err := c.writer.Close(); err != nil {
		return fmt.Errorf("the trace is incomplete: %w", err)
	}
	if dropped, calls := c.writer.Dropped(); dropped > 0 {
		return fmt.Errorf("the trace dropped %d of %d calls, which only its sums include\nTo keep more, raise TUTTI_TRACE_EVENTS", dropped, calls)
	}
	return nil
}
