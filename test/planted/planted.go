// Package planted generates jobs in which one rank is known to be slow, or none is.
package planted

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// Nobody is the slow rank of a balanced job.
const Nobody = -1

// WorkRegion names the part of a step in which a rank works.
const WorkRegion = "work"

// A Job takes steps, in each of which every rank works and then communicates.
type Job struct {
	Ranks, Slow, Steps int
	// Work is the mean of a step's work, which varies by up to a tenth. The slow rank adds Extra.
	Work, Extra time.Duration
	Patterns    []Pattern
	Wait        Wait
	Seed        uint64
}

// Generate returns a job of 4 to 64 ranks. Successive seeds go through every Pattern with every Wait.
func Generate(seed uint64) Job {
	random := rand.New(rand.NewPCG(seed, 0))
	patterns, waits := uint64(len(Patterns)), uint64(len(Waits))
	j := Job{
		Ranks: min(4<<random.IntN(5)+random.IntN(4), 64), Steps: 12 + random.IntN(9),
		Patterns: []Pattern{Patterns[seed%patterns]}, Wait: Waits[(seed/patterns+seed%patterns)%waits], Seed: seed,
	}
	// On a few cores, the calls of many ranks would otherwise take longer than the slow rank's work.
	j.Work = time.Duration(4+random.IntN(7)+j.Ranks/2) * time.Millisecond
	j.Slow, j.Extra = random.IntN(j.Ranks), time.Duration(float64(j.Work)*(1+2*random.Float64()))
	if random.IntN(2) == 0 {
		j.Patterns = append(j.Patterns, Patterns[random.IntN(len(Patterns))])
	}
	return j
}

// Balanced returns j without its slow rank.
func (j Job) Balanced() Job {
	j.Slow, j.Extra = Nobody, 0
	return j
}

func (j Job) String() string {
	parts := []string{fmt.Sprintf("job %d: %d ranks, %d steps of %v", j.Seed, j.Ranks, j.Steps, j.Work)}
	if j.Slow != Nobody {
		parts = append(parts, fmt.Sprintf("%v more on rank %d", j.Extra, j.Slow))
	}
	for _, p := range j.Patterns {
		parts = append(parts, p.Name)
	}
	return strings.Join(parts, ", ") + ", by " + j.Wait.Name
}

// Body is what each rank runs. It sleeps in place of work, so that a few cores serve many ranks.
func (j Job) Body(world *mpi.Comm) (err error) {
	rounds := make([]round, len(j.Patterns))
	for i, p := range j.Patterns {
		if rounds[i], err = p.prepare(world); err != nil {
			return err
		}
	}
	random := rand.New(rand.NewPCG(j.Seed, uint64(1+world.Rank())))
	for range j.Steps {
		work := time.Duration(float64(j.Work) * (0.9 + 0.2*random.Float64()))
		if world.Rank() == j.Slow {
			work += j.Extra
		}
		end := world.Region(WorkRegion)
		time.Sleep(work)
		end()
		for _, run := range rounds {
			if err := run(world, j.Wait.run); err != nil {
				return err
			}
		}
	}
	return nil
}
