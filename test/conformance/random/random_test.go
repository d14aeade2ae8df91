package random_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance/random"
)

var (
	from  = flag.Uint64("from", 0, "the first seed")
	seeds = flag.Uint64("seeds", 400, "how many programs of each sort to run")
)

// hung is how long a job may take before it counts as hanging.
const hung = 30 * time.Second

func TestCorrectProgramsPass(t *testing.T) {
	eachSeed(t, func(seed uint64) error {
		p := random.Program(seed)
		return run(t.Context(), seed, p.Ranks, p.Body, false)
	})
}

func TestPlantedMistakesAreFound(t *testing.T) {
	var foundAsWanted atomic.Uint64
	eachSeed(t, func(seed uint64) error {
		m := random.Mistake(seed)
		err := run(t.Context(), seed, m.Ranks, m.Body, m.Strict)
		if errors.Is(err, m.Want) {
			foundAsWanted.Add(1)
		}
		return m.Judge(err)
	})
	t.Logf("%d of %d were of their likeliest kind", foundAsWanted.Load(), *seeds)
}

func TestAStallLimitEndsHiddenMistakes(t *testing.T) {
	var endedByLimit atomic.Uint64
	eachSeed(t, func(seed uint64) error {
		m := random.HiddenMistake(seed)
		err := run(t.Context(), seed, m.Ranks, m.Body, m.Strict, mpi.StallLimit(20*time.Millisecond))
		if strings.Contains(fmt.Sprint(err), "stall limit") {
			endedByLimit.Add(1)
		}
		return m.Judge(err)
	})
	t.Logf("%d of %d were ended by the limit", endedByLimit.Load(), *seeds)
}

// A corruptingTransport changes one byte of the job's data: in the first short message
// that is not reduced, since an Op could hide it.
type corruptingTransport struct {
	transport.Transport
	done *atomic.Bool
}

func (s corruptingTransport) Receive() *transport.Frame {
	f := s.Transport.Receive()
	if f != nil && f.Header.Frame == 0 && len(f.Payload) > 0 {
		if kind := f.Header.Call; (kind == call.Send || kind >= call.Bcast && kind <= call.Alltoallv) && !s.done.Swap(true) {
			f.Payload[0]++
		}
	}
	return f
}

func TestProgramsCheckTheirData(t *testing.T) {
	var corrupted int
	for seed := range uint64(100) {
		var done atomic.Bool
		wrap := func(_ int, link transport.Transport) transport.Transport { return corruptingTransport{link, &done} }
		p := random.Program(seed)
		err := mpi.Run(job.WithTuning(t.Context(), job.Tuning{Piped: true, Wrap: wrap}), p.Ranks, p.Body)
		if done.Load() {
			corrupted++
		}
		if done.Load() != (err != nil) {
			t.Errorf("%s: corrupted is %t, and the error is %v", p.Name, done.Load(), err)
		}
	}
	if corrupted < 50 {
		t.Errorf("only %d of 100 programs were corrupted", corrupted)
	}
}

// eachSeed runs several jobs at once, so that each meets a busy machine.
func eachSeed(t *testing.T, test func(seed uint64) error) {
	var taken atomic.Uint64
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			for i := taken.Add(1); i <= *seeds; i = taken.Add(1) {
				if err := test(*from + i - 1); err != nil {
					t.Errorf("-from %d -seeds 1: %v", *from+i-1, err)
				}
			}
		})
	}
	workers.Wait()
}

// An erraticLink changes its mind about the cost of pulls, and fails some after it has spoiled their dst.
type erraticLink struct {
	*shm.Link
	rng *rand.Rand
}

func (l erraticLink) PullCost(int) transport.PullCost { return transport.PullCost(l.rng.IntN(3)) }

func (l erraticLink) Pull(from int, dst []byte, address uint64) error {
	if l.rng.IntN(16) > 0 {
		return l.Link.Pull(from, dst, address)
	}
	dst[0]++
	return io.ErrUnexpectedEOF
}

// run draws the job's settings from the seed, too.
func run(ctx context.Context, seed uint64, ranks int, body func(*mpi.Comm) error, strict bool, options ...mpi.Option) error {
	rng := rand.New(rand.NewPCG(seed, 1))
	oneIn := func(n int) bool { return rng.IntN(n) == 0 }
	tuning := job.Tuning{Piped: oneIn(2), Warnings: io.Discard}
	if oneIn(2) {
		tuning.EagerLimit, tuning.Chunk, tuning.Segment = 8<<rng.IntN(5), 64<<rng.IntN(5), 256<<rng.IntN(5)
	}
	if algorithms := collective.Algorithms(); oneIn(2) {
		tuning.Algorithm = algorithms[rng.IntN(len(algorithms))]
	}
	if oneIn(3) {
		for range ranks {
			tuning.Hosts = append(tuning.Hosts, rng.IntN(3))
		}
	}
	if tuning.Roomy, tuning.Mapped = oneIn(2), oneIn(3); tuning.Mapped {
		if tuning.Staging = 1 << (8 + rng.IntN(12)); oneIn(2) {
			tuning.Algorithm = "staged"
		}
		tuning.Wrap = func(rank int, link transport.Transport) transport.Transport {
			return erraticLink{link.(*shm.Link), rand.New(rand.NewPCG(seed, uint64(rank)))}
		}
	}
	if oneIn(4) || strict {
		options = append(options, mpi.Strict())
	}
	if oneIn(2) { // so that every short stall is searched for calls that are stuck
		tuning.WarnAfter = time.Microsecond
	}
	ctx, cancel := context.WithTimeout(job.WithTuning(ctx, tuning), hung)
	defer cancel()
	return mpi.Run(ctx, ranks, body, options...)
}
