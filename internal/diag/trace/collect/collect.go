// Package collect gathers a job's trace in the process of rank 0.
//
// It works in rounds. In each, the Collector sends a flush request to every rank, and
// each rank answers with a Batch. Any goroutine may deliver a Batch to Receive, which
// only appends it to a queue under a mutex. The goroutine that runs the round drains the
// queue, converts the times to rank 0's clock, and gives the Batches to the file's Writer.
//
// One goroutine runs rounds at a time: the one that Start begins, and then, once that has
// stopped, the caller of Finish. So the Writer, the offsets and the record of answers need
// no lock. A Batch that misses its round is written in a later one.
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
	Hosts   []int                // the host of each rank; rank 0 is on host 0
	Cores   []int                // for each host, how many its ranks may run on
	Offsets map[int]trace.Offset // for each other host, how far its clock is ahead of rank 0's
	// RequestFlush sends a request to every rank. Their Batches come to Receive later.
	RequestFlush func(trace.FlushRequest)
}

// A Collector serves one job.
type Collector struct {
	Job
	writer *file.Writer
	stop   context.CancelFunc
	loop   sync.WaitGroup
	// answered holds, for each rank, the Sent of the latest request that it has answered.
	// It is MaxInt64 once the rank has sent its final Batch, or is lost.
	answered []int64

	// The queue keeps a slow disk from holding up the control connections. The ranks'
	// limit on events bounds it.
	mu      sync.Mutex
	queue   []arrival
	arrived chan struct{}
}

type arrival struct {
	*trace.Batch
	at int64
}

// New makes a Collector. Receive may be called at once, even before Start.
func New(w *file.Writer, job Job) *Collector {
	w.SetHosts(job.Hosts, job.Cores)
	w.Flush()
	return &Collector{Job: job, writer: w, answered: make([]int64, len(job.Hosts)), arrived: make(chan struct{}, 1)}
}

const (
	// Rounds are frequent at first, so that a job that is killed early leaves a trace.
	firstPause = 5 * time.Millisecond
	lastPause  = 100 * time.Millisecond
	// pausePerRank keeps the rounds of a large job from taking up rank 0.
	pausePerRank = 100 * time.Microsecond
	// pausePerByte does the same for the trailer of a job with very many lines and regions.
	pausePerByte = 100 * time.Nanosecond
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
			case <-time.After(pause + time.Duration(len(c.Hosts))*pausePerRank + time.Duration(c.writer.TrailerSize())*pausePerByte):
				c.round(ctx, false, 1)
			}
		}
	})
}

// Receive queues a rank's Batch. It does not block.
func (c *Collector) Receive(b *trace.Batch) {
	c.mu.Lock()
	c.queue = append(c.queue, arrival{b, c.Clock.Now()})
	c.mu.Unlock()
	select {
	case c.arrived <- struct{}{}:
	default:
	}
}

// round requests a flush, and waits until all ranks have answered. It brings the file up to
// date at its end, and whenever lastPause passes with no answer. After maxTimeouts such
// pauses in a row, it gives up.
func (c *Collector) round(ctx context.Context, final bool, maxTimeouts int) {
	defer c.writer.Flush()
	request := trace.FlushRequest{Sent: c.Clock.Now(), Final: final}
	c.RequestFlush(request)
	// A coarse clock may give the final request the same time as the one before, so
	// only a final Batch counts as an answer to it.
	missing := func(sent int64) bool { return sent < request.Sent || final && sent < math.MaxInt64 }
	for timeouts := 0; slices.ContainsFunc(c.answered, missing); {
		select {
		case <-c.arrived:
			c.drain()
			timeouts = 0
		case <-time.After(lastPause):
			if timeouts++; timeouts >= maxTimeouts {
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
			c.writer.MarkLost(a.Rank)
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

// finalTimeouts keeps a rank that is stopped from holding up the job's end.
const finalTimeouts = int(10 * time.Second / lastPause)

// Finish completes the trace of a job that has ended, with the text of its
// failure or with none.
// Its error says what the file lacks.
func (c *Collector) Finish(failure string) error {
	c.stop()
	c.loop.Wait()
	c.drain() // a crash may have been reported
	c.writer.Conclude(failure)
	c.round(context.Background(), true, finalTimeouts)
	if err := c.writer.Close(); err != nil {
		return fmt.Errorf("the trace is incomplete: %w", err)
	}
	if dropped, calls := c.writer.Dropped(); dropped > 0 {
		return fmt.Errorf("the trace dropped %d of %d calls, which only its sums include\nTo keep more, raise TUTTI_TRACE_EVENTS", dropped, calls)
	}
	return nil
}
