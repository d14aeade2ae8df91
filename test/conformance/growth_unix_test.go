//go:build unix

package conformance

import (
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// Each of these programs needs under a second of CPU, and ten or more if every step
// visits all that is pending. CPU time hardly grows when the machine is busy.
func TestManyWaitsDoNotTakeQuadraticTime(t *testing.T) {
	skipUnderRace(t)
	const limit = 5 * time.Second
	for name, body := range map[string]func(*mpi.Comm){
		"30,000 finished requests in WaitAny": func(c *mpi.Comm) { waitAnyDrains(c, 30_000) },
		"10,000 goroutines in Probe":          func(c *mpi.Comm) { goroutinesInProbe(c, 10_000) },
		"10,000 goroutines in WaitAny":        func(c *mpi.Comm) { goroutinesInWaitAny(c, 10_000) },
	} {
		before := cpuTime()
		setting{name: name}.passes(t, 2, body)
		used := cpuTime() - before
		t.Logf("%s: %v of CPU", name, used)
		if used > limit {
			t.Errorf("%s took over %v of CPU", name, limit)
		}
	}
}
