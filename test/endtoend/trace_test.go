//go:build linux

package endtoend

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
)

// tracePath is one that a launcher's user may write.
func tracePath(t *testing.T) string {
	dir, err := os.MkdirTemp(scratch, "trace") //nolint:usetesting // Other users cannot reach t.TempDir.
	if err == nil {
		err = os.Chmod(dir, 0o777)
	}
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "job.json")
}

func (j *job) trace(path string) *file.Trace {
	j.t.Helper()
	trace, err := file.Read(path)
	j.must(err)
	return trace
}

// states lists the last state of each rank, without its source line.
func states(trace *file.Trace) string {
	var places []string
	for _, r := range trace.Ranks {
		place, _, _ := strings.Cut(r.State, " at steps.go:")
		places = append(places, place)
	}
	return strings.Join(places, ", ")
}

func TestTraceUnderEveryLauncher(t *testing.T) {
	each(t, slices.Concat(onOneMachine(), foreign()), func(t *testing.T, l launcher) {
		path := tracePath(t)
		j := l.with("TUTTI_TRACE="+path).job(t, 4, "steps barrier 0:flood=1 1:flood=1 2:flood=1 barrier 3:bcast=8 barrier")
		j.failsOnce("ranks make different calls")
		trace := j.trace(path)
		if got := states(trace); !strings.HasSuffix(got, "Barrier, in Bcast") || len(trace.Flows()) != 257 || !strings.Contains(j.err.String(), trace.Error) {
			t.Errorf("ranks were %s, after %d messages, and the error is %q", got, len(trace.Flows()), trace.Error)
		}
	})
}

func TestTraceAlignsHosts(t *testing.T) {
	t.Parallel()
	path := tracePath(t)
	j := skewedJob(t, 1, 2, path, "join barrier flood=1 barrier")
	j.prints(strings.Repeat("[] <nil>\n", 3))
	trace := j.trace(path)
	host := trace.Hosts[1]
	off, slack := time.Duration(host.ClockAhead)-time.Hour, host.ClockError+file.Time(time.Microsecond)
	if t.Logf("%s is off by %v, and may be by %v", host.Name, off, time.Duration(host.ClockError)); off.Abs() > time.Duration(slack) || len(trace.Flows()) != 257 {
		t.Errorf("the second host is %+v, and there are %d messages", host, len(trace.Flows()))
	}
	for _, flow := range trace.Flows() {
		if took := trace.At(flow.Receive).End - trace.At(flow.Send).Start; took < -slack || took > file.Time(hangTimeout) {
			t.Fatalf("a message took %v", time.Duration(took))
		}
	}
}

func TestTraceOfADeepTree(t *testing.T) {
	t.Parallel()
	path := tracePath(t)
	j := tuttiRun.with("TUTTI_TRACE="+path).job(t, deep, "steps barrier allreduce=64")
	j.prints("")
	trace := j.trace(path)
	if _, calls := trace.Dropped(); calls != 2*deep || len(trace.Tracks) != deep || trace.Outcome != file.Succeeded {
		t.Errorf("the job %s, with %d calls in %d tracks", trace.Outcome, calls, len(trace.Tracks))
	}
}

func TestAKilledRankLeavesItsTrace(t *testing.T) {
	t.Parallel()
	for victim, want := range map[int]string{0: "in Barrier, in Barrier, after Allreduce", 2: "in Barrier, in Barrier, lost; last seen after Allreduce"} {
		path := tracePath(t)
		j := tuttiRun.with("TUTTI_TRACE="+path).job(t, 3, "join allreduce=8 2:sleep=1h barrier")
		// The shell hides the death from the launcher, whose grace period could run out on a busy machine.
		j.Args = slices.Insert(j.Args, 4, "sh", "-c", `"$0" "$@" || exec sleep 600`)
		shows := func(places string) func() bool {
			return func() bool {
				trace, err := file.Read(path)
				return err == nil && states(trace) == places
			}
		}
		j.start().await("the trace shows the ranks waiting", shows("in Barrier, in Barrier, after Allreduce"))
		j.must(syscall.Kill(j.rank(victim), syscall.SIGKILL))
		j.await("the others have ended", func() bool { return strings.Count(j.out.String(), "\n") >= 1 })
		if got := states(j.trace(path)); got != want {
			t.Errorf("without rank %d, ranks were %s", victim, got)
		}
		j.destroy()
		j.status()
	}
}

func TestAnUnwritableTraceStopsTheJobAtItsStart(t *testing.T) {
	t.Parallel()
	j := tuttiRun.with("TUTTI_TRACE=/no/such/job.json").job(t, 3, "steps lines=1")
	if j.failsOnce("cannot write the trace: open /no/such/job.json"); j.out.String() != "" {
		j.fatal("ranks ran")
	}
}

func TestATraceReplacesNoOtherFile(t *testing.T) {
	t.Parallel()
	const data = "1 2 3\n"
	dir := filepath.Dir(tracePath(t))
	in := func(name string) string { return filepath.Join(dir, name) }
	input := in("job.2.json")
	if err := errors.Join(os.WriteFile(input, []byte(data), 0o600), os.Symlink(input, in("soft")), os.Link(input, in("hard"))); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{input, in("soft"), in("hard")} {
		j := tuttiRun.with("TUTTI_TRACE="+path).job(t, 2, "steps lines=1")
		if j.failsOnce(path + " exists and is not a trace"); j.out.String() != "" {
			j.fatal("ranks ran")
		}
	}
	later := tuttiRun.with("TUTTI_TRACE="+in("job.json")).job(t, 1, "twice")
	if !strings.Contains(later.output(), input+" exists and is not a trace") {
		later.fatal("the process's second job was not refused")
	}
	if text, err := os.ReadFile(input); string(text) != data {
		t.Errorf("the input became %.80q (%v)", text, err)
	}
}

func TestATraceIsHeldWhileItsJobRuns(t *testing.T) {
	t.Parallel()
	path := tracePath(t)
	traced := tuttiRun.with("TUTTI_TRACE=" + path)
	first := traced.job(t, 3, "steps pause")
	first.pause()
	traced.job(t, 2, "steps barrier").failsOnce(path + " is the trace of a job that is still running")

	first.destroy()
	first.status()
	first.await("no process is left", func() bool { return len(first.processes()) == 0 })
	next := traced.job(t, 2, "steps barrier")
	if next.prints(""); len(next.trace(path).Ranks) != 2 {
		t.Error("the killed job's trace was not replaced")
	}
}

func TestEachProcessKeepsItsLaterTraces(t *testing.T) {
	t.Parallel()
	path := tracePath(t)
	j := tuttiRun.with("TUTTI_TRACE="+path).job(t, 2, "twice")
	j.Args = slices.Insert(j.Args, 4, "sh", "-c", `umask 077; exec "$0" "$@"`)
	j.output()
	for name, ranks := range map[string]int{"job.json": 2, "job.2.json": 3, "job.rank1.json": 3} {
		path := filepath.Join(filepath.Dir(path), name)
		info, err := os.Stat(path)
		j.must(err)
		if got := len(j.trace(path).Ranks); got != ranks || info.Mode() != 0o600 {
			t.Errorf("%s has %d ranks and the mode %v, want %d and the umask's", name, got, info.Mode(), ranks)
		}
	}
}

func TestATraceGoesToAPipeOrADevice(t *testing.T) {
	t.Parallel()
	tuttiRun.with("TUTTI_TRACE=/dev/null").job(t, 2, "steps barrier").prints("")
	tuttiRun.with("TUTTI_TRACE=/dev/stdin").job(t, 2, "steps barrier").failsOnce("/dev/stdin is this process's standard input")

	j := tuttiRun.with("TUTTI_TRACE=/dev/stdout").job(t, 2, "steps barrier sleep=50ms barrier")
	trace, err := file.Decode(strings.NewReader(j.output()))
	j.must(err)
	if _, calls := trace.Dropped(); calls != 4 || trace.Outcome != file.Succeeded {
		t.Errorf("the job %s, with %d calls", trace.Outcome, calls)
	}
}

func TestATraceSharesNoFileWithTheOutput(t *testing.T) {
	t.Parallel()
	path := tracePath(t)
	for _, j := range []*job{
		tuttiRun.with("TUTTI_TRACE="+path).job(t, 2, "steps lines=1"),
		newJob(t, nil, []string{"TUTTI_TRACE=/dev/stdout"}, plain.path(t, "testprog"), "steps", "lines=1"),
	} {
		output, err := os.Create(path)
		j.must(err)
		j.Stdout = output
		j.failsOnce("also takes the job's output")
		output.Close()
	}
}
