// Package collect runs beside rank 0. It summons the ranks' records now and then,
// puts them on one clock, and hands them to the file's Writer.
package collect

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/tutti-mpi/tutti/internal/trace"
	"github.com/tutti-mpi/tutti/internal/trace/file"
)

// A Job is the ranks to collect from.
type Job struct {
	Clock   trace.Clock
	Hosts   []int                // of each rank; rank 0 is on host 0
	Offsets map[int]trace.Offset // of the other hosts' clocks
	// Summon has each rank's Batch given to Receive, sooner or later.
	Summon func(trace.Summons)
}

// A Collector serves one job.
type Collector struct {
	Job
	writer *file.Writer
	stop   context.CancelFunc
	loop   sync.WaitGroup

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
	return &Collector{Job: job, writer: w, arrived: make(chan struct{}, 1)}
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
				c.round(ctx, false, lastPause)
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

// round writes what has come when all ranks have answered, or none has for so long.
func (c *Collector) round(ctx context.Context, final bool, patience time.Duration) {
	defer c.writer.Flush()
	s := trace.Summons{Sent: c.Clock.Now(), Final: final}
	c.Summon(s)
	for missing := len(c.Hosts); missing > 0; {
		select {
		case <-c.arrived:
			missing -= c.drain(s)
		case <-time.After(patience):
			answers := c.drain(s) // this process may be the one that stood still
			if missing -= answers; answers == 0 {
				return
			}
		case <-ctx.Done():
			return
		}
	}
}

// drain empties the queue, and counts the answers to s.
func (c *Collector) drain(s trace.Summons) (answers int) {
	c.mu.Lock()
	queue := c.queue
	c.queue = nil
	c.mu.Unlock()
	for _, a := range queue {
		host := c.Hosts[a.Rank]
		if host != 0 {
			c.Offsets[host] = c.Offsets[host].Follow(trace.Measure(a.Sent, a.Taken, a.at))
		}
		c.writer.Add(a.Batch, c.Offsets[host])
		if a.Summons == s {
			answers++
		}
	}
	return answers
}

// Finish completes the trace of a job that has ended, with a failure or without.
// It gives up on the remaining ranks when none has answered for so long. Its error
// says what the file lacks.
func (c *Collector) Finish(failure string, patience time.Duration) error {
	c.stop()
	c.loop.Wait()
	c.writer.Conclude(failure)
	c.round(context.Background(), true, patience)
	if err := c.writer.Close(); err != nil {
		return fmt.Errorf("the trace is incomplete: %w", err)
	}
	if dropped, calls := c.writer.Dropped(); dropped > 0 {
		return fmt.Errorf("the trace dropped %d of %d calls, which only its sums include\nTo keep more, raise TUTTI_TRACE_EVENTS", dropped, calls)
	}
	return nil
}
