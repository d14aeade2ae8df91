package collect

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// Rank 1's clock has drifted a minute since it was measured, and rank 2 is lost.
func TestAClockThatDriftsIsFollowed(t *testing.T) {
	const measured, drift = time.Hour, time.Minute
	path, clock := filepath.Join(t.TempDir(), "job.json"), trace.NewClock(0)
	w, err := file.Create(path, clock.Now())
	if err != nil {
		t.Fatal(err)
	}
	recorders := []*trace.Recorder{trace.NewRecorder(0, 3, 100, clock), trace.NewRecorder(1, 3, 100, trace.NewClock(measured+drift))}
	var c *Collector
	c = New(w, Job{Clock: clock, Hosts: []int{0, 1, 1}, Offsets: map[int]trace.Offset{1: {Ahead: int64(measured)}}, RequestFlush: func(s trace.FlushRequest) {
		for _, r := range recorders {
			c.Receive(r.Take(s))
		}
	}})
	c.Receive(&trace.Batch{Rank: 2, Lost: true})
	c.Start()
	if err := c.Finish("lost"); err != nil {
		t.Fatal(err)
	}
	got, err := file.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	host := got.Hosts[1]
	if off := (time.Duration(host.ClockAhead) - measured - drift).Abs(); off > time.Duration(2*host.ClockError)+time.Millisecond || off > drift/2 {
		t.Errorf("the clock is taken to be %+v", host)
	}
	if got.Ranks[2].State != "not heard from" {
		t.Errorf("the state of rank 2 is %q", got.Ranks[2].State)
	}
}
