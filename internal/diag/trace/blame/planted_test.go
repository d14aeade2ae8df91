package blame_test

// These tests run real jobs on the clock of a synctest bubble, so that no load on the machine can change a verdict.

import (
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace/blame"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/planted"
)

const ms = time.Millisecond

// record returns a job's trace, as if each rank had had a core.
func record(t *testing.T, ranks int, body func(*mpi.Comm) error) *file.Trace {
	t.Helper()
	path := filepath.Join(t.TempDir(), "job.json")
	t.Setenv("TUTTI_TRACE", path)
	synctest.Test(t, func(t *testing.T) {
		if err := mpi.Run(job.WithTuning(t.Context(), job.Tuning{Warnings: io.Discard}), ranks, body); err != nil {
			t.Fatal(err)
		}
	})
	trace, err := file.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	trace.Hosts[0].Cores = ranks
	return trace
}

// splitHosts moves the odd ranks to a host whose times are off by as much as its clock's error allows.
func splitHosts(t *file.Trace, off time.Duration) {
	t.Hosts = append(t.Hosts, file.Host{ClockError: file.Time(off.Abs()), Cores: t.Hosts[0].Cores})
	shift := func(rank int, times ...*file.Time) {
		for _, at := range times {
			*at += file.Time(off.Abs() + off*time.Duration(rank%2))
		}
	}
	for rank := range t.Ranks {
		r := &t.Ranks[rank]
		r.Host = rank % 2
		shift(rank, &r.Began, &r.Until)
	}
	for _, track := range t.Tracks {
		for i := range track.Calls {
			shift(track.Rank, &track.Calls[i].Start, &track.Calls[i].End)
		}
	}
	for _, row := range t.RegionRows {
		for i := range row.Regions {
			shift(row.Rank, &row.Regions[i].Start, &row.Regions[i].End)
		}
	}
}

func TestGeneratedJobs(t *testing.T) {
	jobs := 2 * len(planted.Patterns) * len(planted.Waits)
	if testing.Short() {
		jobs = len(planted.Patterns)
	}
	for seed := range uint64(jobs) {
		slow := planted.Generate(seed)
		for _, j := range []planted.Job{slow, slow.Balanced()} {
			trace := record(t, j.Ranks, j.Body)
			check := func(where string) {
				v := blame.Of(trace)
				if v.Rank != j.Slow || v.Finding == blame.Slow && (v.Region != planted.WorkRegion || len(v.Alike) > 0) {
					t.Errorf("%v, %s: the verdict is %+v", j, where, v)
				}
			}
			check("with a core for each rank")
			trace.Hosts[0].Cores = 2
			check("on two cores")
			splitHosts(trace, time.Duration(int(seed%2)*400-200)*time.Microsecond)
			check("on two hosts")
		}
	}
}

func TestBlamePassesBackAlongAChainOfWaits(t *testing.T) {
	j := planted.Job{Ranks: 16, Slow: 2, Steps: 10, Work: 10 * ms, Extra: 20 * ms, Patterns: []planted.Pattern{planted.Ring, planted.Allreduce}}
	v := blame.Of(record(t, j.Ranks, j.Body))
	if v.Rank != 2 {
		t.Fatalf("the verdict is %+v", v)
	}
	if got := [...]string{v.WaitingIn.Name, v.After.Name, v.Before.Name}; got != [...]string{"Allreduce", "Allreduce", "Sendrecv"} {
		t.Errorf("the calls are %v", got)
	}
	if excess, waiting := time.Duration(v.Excess), time.Duration(v.Waiting); (excess-200*ms).Abs() > 10*ms || (waiting-15*200*ms).Abs() > 150*ms {
		t.Errorf("it works %v longer, and the others wait for %v", excess, waiting)
	}
}

func TestTheVerdictNamesTheCallThatWaits(t *testing.T) {
	want := map[string]string{
		"Probe by WaitAll": "Probe", "Iprobe by WaitAll": "Iprobe", "Iallreduce by Wait": "Wait", "Iallreduce by Test": "Test",
		"a halo by Test": "Test", "a halo by WaitAny": "WaitAny", "Start by WaitAll": "WaitAll",
	}
	for _, pattern := range planted.Patterns {
		for _, wait := range planted.Waits {
			if name := pattern.Name + " by " + wait.Name; want[name] != "" {
				j := planted.Job{Ranks: 4, Slow: 1, Steps: 10, Work: 5 * ms, Extra: 10 * ms, Patterns: []planted.Pattern{pattern}, Wait: wait}
				if v := blame.Of(record(t, j.Ranks, j.Body)); v.Rank != 1 || v.WaitingIn == nil || v.WaitingIn.Name != want[name] {
					t.Errorf("%s: the verdict is %+v, in %v", name, v, v.WaitingIn)
				}
				delete(want, name)
			}
		}
	}
	if len(want) > 0 {
		t.Errorf("there are no such jobs as %v", want)
	}
}

// barriers is a body in which a rank works for as long as a function says before each Barrier.
func barriers(steps int, work func(rank, step int) time.Duration) func(*mpi.Comm) error {
	return func(c *mpi.Comm) (err error) {
		for step := 0; step < steps && err == nil; step++ {
			time.Sleep(work(c.Rank(), step))
			err = c.Barrier()
		}
		return err
	}
}

func when(condition bool, d time.Duration) time.Duration {
	if condition {
		return d
	}
	return 0
}

func TestFindings(t *testing.T) {
	for name, test := range map[string]struct {
		work func(rank, step int) time.Duration
		edit func(*file.Trace)
		want string
	}{
		"ranks take turns": {work: func(rank, step int) time.Duration { return ms + when(rank == step%8, 9*ms) }, want: fmt.Sprint(blame.Balanced)},
		"one short hiccup": {work: func(rank, step int) time.Duration { return 2*ms + when(rank == 3 && step == 5, 9*ms) }, want: fmt.Sprint(blame.Scattered)},
		"one long delay":   {work: func(rank, step int) time.Duration { return 2*ms + when(rank == 3 && step == 5, 90*ms) }, want: "rank 3 []"},
		"as long a delay on one core": {
			work: func(rank, step int) time.Duration { return 2*ms + when(rank == 3 && step == 5, 90*ms) },
			edit: func(t *file.Trace) { t.Hosts[0].Cores = 1 }, want: fmt.Sprint(blame.Scattered),
		},
		"two slow ranks": {work: func(rank, _ int) time.Duration { return ms + when(rank == 3, 9*ms) + when(rank == 6, 8*ms) }, want: "rank 3 [6]"},
		"ranks take turns on one core": {
			work: func(rank, _ int) time.Duration { return ms + when(rank >= 4, 4*ms) + when(rank == 7, ms/10) },
			edit: func(t *file.Trace) { t.Hosts[0].Cores = 1 }, want: fmt.Sprint(blame.SharedCores),
		},
		"rank 0 is busy with the trace": {
			work: func(rank, _ int) time.Duration { return ms + when(rank == 0, ms) },
			edit: func(t *file.Trace) { t.Writing = file.Time(12 * ms) }, want: fmt.Sprint(blame.Writing),
		},
		"one is a little slow, among larger hiccups": {
			work: func(rank, step int) time.Duration {
				return ms + when(rank == 3, 2*ms) + when(rank == 3 && step == 9, 12*ms) + when(rank == step, 6*ms)
			}, want: "rank 3 []",
		},
		"clocks are too far off": {
			work: func(rank, _ int) time.Duration { return ms + when(rank == 3, ms) },
			edit: func(t *file.Trace) { splitHosts(t, -3*ms) }, want: fmt.Sprint(blame.ClockError),
		},
	} {
		trace := record(t, 8, barriers(16, test.work))
		if test.edit != nil {
			test.edit(trace)
		}
		v := blame.Of(trace)
		got := fmt.Sprint(v.Finding)
		if v.Finding == blame.Slow {
			got = fmt.Sprintf("rank %d %v", v.Rank, v.Alike)
		}
		if got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestRanksThatTakeTurnsWaitMostOfTheTime(t *testing.T) {
	v := blame.Of(record(t, 4, barriers(16, func(rank, step int) time.Duration { return 10*ms + when(rank == step%4, 30*ms) })))
	if want := 3 * 30.0 / (4 * 40); math.Abs(v.WaitingShare-want) > 0.01 {
		t.Errorf("the share of waiting is %v, want %v", v.WaitingShare, want)
	}
}

// Each rank works in slices, and calls Test between them to let a message move.
func TestARankThatPollsAsItWorksIsNotWaiting(t *testing.T) {
	for _, slow := range []int{planted.Nobody, 2} {
		v := blame.Of(record(t, 6, func(c *mpi.Comm) (err error) {
			for range 12 {
				request := mpi.Irecv(c, []int{0}, (c.Rank()+5)%6, 0)
				for range (5*ms + when(c.Rank() == slow, 10*ms)) / (ms / 4) {
					time.Sleep(ms / 4)
					_, _, testErr := request.Test()
					err = errors.Join(err, testErr)
				}
				err = errors.Join(err, mpi.SendValue(c, 1, (c.Rank()+1)%6, 0), mpi.WaitAll(request), c.Barrier())
			}
			return err
		}))
		if v.Rank != slow {
			t.Errorf("with rank %d slow, the verdict is %+v", slow, v)
		}
	}
}

func TestARankThatWorksBetweenDoneAndWaitIsNotWaiting(t *testing.T) {
	v := blame.Of(record(t, 6, func(c *mpi.Comm) (err error) {
		for range 12 {
			request := mpi.Irecv(c, []int{0}, (c.Rank()+5)%6, 0)
			err = errors.Join(err, mpi.SendValue(c, 1, (c.Rank()+1)%6, 0))
			done := request.Done()
			time.Sleep(5*ms + when(c.Rank() == 2, 10*ms))
			<-done
			err = errors.Join(err, mpi.WaitAll(request), c.Barrier())
		}
		return err
	}))
	if v.Rank != 2 {
		t.Errorf("the verdict is %+v", v)
	}
}

// Of 200 steps, a rank keeps the first 60 and at least the last 10.
func TestDroppedEventsGiveTheRightVerdictOrNone(t *testing.T) {
	t.Setenv("TUTTI_TRACE_EVENTS", strconv.Itoa(4*80))
	for name, test := range map[string]struct {
		work func(rank, step int) time.Duration
		want int
	}{
		"slow throughout":     {func(rank, _ int) time.Duration { return ms + when(rank == 2, 2*ms) }, 2},
		"slow among the lost": {func(rank, step int) time.Duration { return ms + when(rank == 2 && step/50 == 2, 9*ms) }, planted.Nobody},
		"another in what is kept": {func(rank, step int) time.Duration {
			return ms + when(rank == 2 && step/50 == 2, 9*ms) + when(rank == 1 && step < 50, 2*ms)
		}, planted.Nobody},
		"another by a little, throughout": {func(rank, step int) time.Duration {
			return ms + when(rank == 2 && step/50 == 2, 9*ms) + when(rank == 1, ms)
		}, planted.Nobody},
	} {
		trace := record(t, 4, barriers(200, test.work))
		v := blame.Of(trace)
		if dropped, _ := trace.Dropped(); dropped == 0 || v.Rank != test.want || v.Finding != blame.Slow && v.Finding != blame.Incomplete {
			t.Errorf("%s: with %d calls dropped, the verdict is %+v", name, dropped, v)
		}
	}
}

func TestGeneratedJobsWithDroppedEvents(t *testing.T) {
	for seed := range uint64(len(planted.Patterns)) {
		j := planted.Generate(seed)
		j.Ranks, j.Slow = min(j.Ranks, 20), j.Slow%20
		t.Setenv("TUTTI_TRACE_EVENTS", strconv.Itoa(j.Ranks*j.Steps*3/2))
		trace := record(t, j.Ranks, j.Body)
		v := blame.Of(trace)
		if dropped, _ := trace.Dropped(); dropped == 0 || v.Rank != j.Slow && v.Finding != blame.Incomplete {
			t.Errorf("%v: with %d calls dropped, the verdict is %+v", j, dropped, v)
		}
	}
}
