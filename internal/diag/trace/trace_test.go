package trace_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/internal/diag/trace/summary"
	"github.com/tutti-mpi/tutti/internal/runtime/job"
	"github.com/tutti-mpi/tutti/mpi"
	"github.com/tutti-mpi/tutti/test/conformance"
)

// A run is a traced job that has ended.
type run struct {
	*file.Trace
	err      error
	warnings string
}

func setPath(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "job.json")
	t.Setenv("TUTTI_TRACE", path)
	return path
}

func read(t *testing.T, path string) *file.Trace {
	t.Helper()
	got, err := file.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func record(t *testing.T, ranks int, body func(*mpi.Comm) error) run {
	t.Helper()
	path := setPath(t)
	var warnings strings.Builder
	err := mpi.Run(job.WithTuning(t.Context(), job.Tuning{Warnings: &warnings}), ranks, body)
	return run{read(t, path), err, warnings.String()}
}

func succeed(t *testing.T, ranks int, body func(*mpi.Comm) error) run {
	t.Helper()
	r := record(t, ranks, body)
	if r.err != nil || r.Outcome != file.Succeeded {
		t.Fatalf("the job %s: %v", r.Outcome, r.err)
	}
	return r
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%#v\nwant\n%#v", got, want)
	}
}

func matches(t *testing.T, text, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(text) {
		t.Errorf("nothing matches %s in\n%s", pattern, text)
	}
}

// calls describes a rank's calls, track after track.
func (r run) calls(rank int) (calls []string) {
	for _, l := range r.Tracks {
		for _, c := range l.Calls {
			words := []string{r.Origins[c.Origin].Name}
			for i, n := range []int32{c.To, c.From, c.Root, c.Tag} {
				if n != trace.None {
					words = append(words, fmt.Sprintf("%s=%d", []string{"to", "from", "root", "tag"}[i], n))
				}
			}
			text := strings.Join(words, " ")
			if c.Bytes > 0 {
				text += fmt.Sprintf(" %dB", c.Bytes)
			}
			if l.Background {
				text += " in the background"
			}
			if l.Rank == rank {
				calls = append(calls, strings.NewReplacer("=-2", "=any", "=-3", "=several").Replace(text))
			}
		}
	}
	return calls
}

func errorOf[T any](_ T, err error) error          { return err }
func errorOf2[S, T any](_ S, _ T, err error) error { return err }

func TestCallsHaveTheirPeersAndBytes(t *testing.T) {
	r := succeed(t, 2, func(world *mpi.Comm) error {
		// The trace numbers ranks in the world, whatever the communicator does.
		c, err := world.Split(0, -world.Rank())
		if err != nil {
			return err
		}
		defer c.Free()
		other := 1 - c.Rank()
		if world.Rank() == 0 {
			err = errors.Join(
				mpi.Send(c, make([]int32, 3), other, 5),
				errorOf(mpi.Isend(c, make([]byte, 1<<20), other, 6).Wait()),
				mpi.SendValue(c, 1.5, other, 7), mpi.SendValue(c, 2.5, other, 8), mpi.SendValue(c, 0, mpi.NoRank, 9))
		} else {
			never := mpi.Irecv(c, []int{0}, other, 99)
			err = errors.Join(errorOf2(never.Test()), errorOf(c.Probe(mpi.AnySource, 5)),
				errorOf(mpi.Recv(c, make([]int32, 10), mpi.AnySource, mpi.AnyTag)),
				errorOf2(mpi.WaitAny([]*mpi.Request{nil, mpi.Irecv(c, make([]byte, 1<<20), other, 6)})),
				mpi.WaitAll(nil, mpi.Irecv(c, []float64{0}, other, 8), mpi.Irecv(c, []float64{0}, other, 7)))
			never.Cancel()
		}
		return errors.Join(err, errorOf(mpi.Sendrecv(c, []int16{0}, other, 1, []int16{0}, other, 1)), mpi.Bcast(c, make([]int64, 2), 0),
			errorOf(c.Start((*mpi.Comm).Barrier).Wait()))
	})
	both := []string{"Bcast root=1 16B", "Start", "Wait", "Free", "Barrier in the background"}
	equal(t, r.calls(0), append([]string{
		"Split", "Send to=1 tag=5 12B", "Isend to=1 tag=6 1048576B", "Wait to=1 tag=6",
		"SendValue to=1 tag=7 8B", "SendValue to=1 tag=8 8B", "SendValue tag=9", "Sendrecv to=1 from=1 tag=1 4B",
	}, both...))
	equal(t, r.calls(1), append([]string{
		"Split", "Irecv from=0 tag=99", "Test from=0 tag=99", "Probe from=any tag=5", "Recv from=0 tag=5 12B",
		"Irecv from=0 tag=6", "WaitAny from=0 tag=6 1048576B", "Irecv from=0 tag=8", "Irecv from=0 tag=7", "WaitAll from=0 tag=several 16B",
		"Cancel", "Sendrecv to=0 from=0 tag=1 4B",
	}, both...))
	equal(t, len(r.Flows()), 6)
	equal(t, r.Traffic.Messages, [][]int64{{0, 12 + 1<<20 + 16 + 2}, {2, 0}})
	equal(t, r.warnings, "")
}

func TestACallHasItsLineAndItsTime(t *testing.T) {
	const nap = 20 * time.Millisecond
	var line int
	waiting := make(chan struct{})
	r := succeed(t, 2, func(c *mpi.Comm) error {
		if c.Rank() == 1 {
			<-waiting
			time.Sleep(nap)
			return c.Barrier()
		}
		close(waiting)
		_, _, line, _ = runtime.Caller(0)
		return c.Barrier()
	})
	first, second := r.Tracks[0].Calls[0], r.Tracks[1].Calls[0]
	equal(t, r.Origins[first.Origin].String(), fmt.Sprintf("Barrier at trace_test.go:%d", line+1))
	if first.End < second.Start || second.End < first.Start || second.Start-r.Ranks[1].Began < file.Time(nap) {
		t.Errorf("rank 0's call is %+v, and rank 1's %+v", first, second)
	}
	equal(t, r.Ranks[0].Inside, first.End-first.Start)
}

func TestCollectivesSayWhoseDataGoesWhere(t *testing.T) {
	one, all, uneven := make([]byte, 4), make([]byte, 12), mpi.Blocks{Counts: []int{1, 2, 3}}
	room := func(n int) []byte { return make([]byte, n) }
	ragged := [][]byte{room(1), room(2), room(3)}
	fromRoot, toRoot := [][]int64{{0, 0, 0}, {4, 0, 4}, {0, 0, 0}}, [][]int64{{0, 4, 0}, {0, 0, 0}, {0, 4, 0}}
	everywhere := [][]int64{{0, 4, 4}, {4, 0, 4}, {4, 4, 0}}
	dealt, gathered := [][]int64{{0, 0, 0}, {1, 0, 3}, {0, 0, 0}}, [][]int64{{0, 1, 0}, {0, 0, 0}, {0, 3, 0}}
	bySender, byReceiver := [][]int64{{0, 1, 1}, {2, 0, 2}, {3, 3, 0}}, [][]int64{{0, 2, 3}, {1, 0, 3}, {1, 2, 0}}
	for name, test := range map[string]struct {
		call    func(c *mpi.Comm, n int) error // n is one more than the rank
		traffic [][]int64
		bytes   int64 // on rank 2
	}{
		"Bcast":      {func(c *mpi.Comm, _ int) error { return mpi.Bcast(c, room(4), 1) }, fromRoot, 4},
		"BcastSlice": {func(c *mpi.Comm, n int) error { return errorOf(mpi.BcastSlice(c, room(2*n), 1)) }, fromRoot, 4},
		"Scatter":    {func(c *mpi.Comm, _ int) error { return mpi.Scatter(c, room(4), all, 1) }, fromRoot, 4},
		"Gather":     {func(c *mpi.Comm, _ int) error { return mpi.Gather(c, room(12), one, 1) }, toRoot, 4},
		"Reduce":     {func(c *mpi.Comm, _ int) error { return mpi.Reduce(c, room(4), one, mpi.Sum, 1) }, toRoot, 4},
		"Allreduce":  {func(c *mpi.Comm, _ int) error { return mpi.Allreduce(c, room(4), one, mpi.Sum) }, everywhere, 4},
		"Allgather":  {func(c *mpi.Comm, _ int) error { return mpi.Allgather(c, room(12), one) }, everywhere, 4},
		"Alltoall":   {func(c *mpi.Comm, _ int) error { return mpi.Alltoall(c, room(12), all) }, everywhere, 12},
		"Scan":       {func(c *mpi.Comm, _ int) error { return mpi.Scan(c, room(4), one, mpi.Sum) }, [][]int64{{0, 4, 0}, {0, 0, 4}, {0, 0, 0}}, 4},

		"Scatterv":        {func(c *mpi.Comm, n int) error { return mpi.Scatterv(c, room(n), all, uneven, 1) }, dealt, 3},
		"ScatterSlices":   {func(c *mpi.Comm, _ int) error { return errorOf(mpi.ScatterSlices(c, ragged, 1)) }, dealt, 3},
		"Gatherv":         {func(c *mpi.Comm, n int) error { return mpi.Gatherv(c, room(6), room(n), uneven, 1) }, gathered, 3},
		"GatherSlices":    {func(c *mpi.Comm, n int) error { return errorOf(mpi.GatherSlices(c, room(n), 1)) }, gathered, 3},
		"Allgatherv":      {func(c *mpi.Comm, n int) error { return mpi.Allgatherv(c, room(6), room(n), uneven) }, bySender, 3},
		"AllgatherSlices": {func(c *mpi.Comm, n int) error { return errorOf(mpi.AllgatherSlices(c, room(n))) }, bySender, 3},
		"ReduceScatter":   {func(c *mpi.Comm, n int) error { return mpi.ReduceScatter(c, room(n), room(6), mpi.Sum, uneven) }, byReceiver, 6},
		"AlltoallSlices":  {func(c *mpi.Comm, _ int) error { return errorOf(mpi.AlltoallSlices(c, ragged)) }, byReceiver, 6},
		"Alltoallv": {func(c *mpi.Comm, n int) error {
			return mpi.Alltoallv(c, room(3*n), all, mpi.Divide(3*n, 3), uneven)
		}, byReceiver, 6},
	} {
		t.Run(name, func(t *testing.T) {
			r := succeed(t, 3, func(c *mpi.Comm) error { return test.call(c, c.Rank()+1) })
			equal(t, r.Traffic.Collectives, test.traffic)
			equal(t, r.Tracks[2].Calls[0].Bytes, test.bytes)
		})
	}
}

func TestObjectsWeighWhatTheirMessagesDo(t *testing.T) {
	const a, b, c = 11, 12, 13 // the strings, each after a header and its length
	texts := []string{"a", "bb", "ccc"}
	bySender := [][]int64{{0, a, a}, {b, 0, b}, {c, c, 0}}
	for name, test := range map[string]struct {
		call    func(w *mpi.Comm, own string) error
		traffic [][]int64
		bytes   int64 // on rank 2
	}{
		"BcastObject":      {func(w *mpi.Comm, own string) error { return errorOf(mpi.BcastObject(w, own, 1)) }, [][]int64{{0, 0, 0}, {b, 0, b}, {0, 0, 0}}, b},
		"ScatterObjects":   {func(w *mpi.Comm, _ string) error { return errorOf(mpi.ScatterObjects(w, texts, 1)) }, [][]int64{{0, 0, 0}, {a, 0, c}, {0, 0, 0}}, c},
		"GatherObjects":    {func(w *mpi.Comm, own string) error { return errorOf(mpi.GatherObjects(w, own, 1)) }, [][]int64{{0, a, 0}, {0, 0, 0}, {0, c, 0}}, c},
		"AllgatherObjects": {func(w *mpi.Comm, own string) error { return errorOf(mpi.AllgatherObjects(w, own)) }, bySender, c},
		"AlltoallObjects":  {func(w *mpi.Comm, _ string) error { return errorOf(mpi.AlltoallObjects(w, texts)) }, [][]int64{{0, b, c}, {a, 0, c}, {a, b, 0}}, a + b + c},
		"AllreduceObject": {func(w *mpi.Comm, own string) error {
			return errorOf(mpi.AllreduceObject(w, own, func(left, right string) string { return left + right }))
		}, bySender, c},
		"IsendObject": {func(w *mpi.Comm, own string) error {
			sending := mpi.IsendObject(w, own, w.Rank(), 0)
			if _, _, err := mpi.RecvObject[string](w, w.Rank(), 0); err != nil {
				return err
			}
			return mpi.WaitAll(sending)
		}, [][]int64{{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}, c},
	} {
		t.Run(name, func(t *testing.T) {
			r := succeed(t, 3, func(w *mpi.Comm) error { return test.call(w, texts[w.Rank()]) })
			equal(t, r.Traffic.Collectives, test.traffic)
			calls := r.Tracks[2].Calls
			equal(t, calls[0].Bytes, test.bytes)
			equal(t, strings.HasPrefix(r.Origins[calls[0].Origin].String(), name+" at trace_test.go:"), true)
			if name != "IsendObject" {
				equal(t, len(calls), 1)
			}
		})
	}
}

func TestALargeJobHasBinsOfRanks(t *testing.T) {
	r := succeed(t, 301, func(c *mpi.Comm) error { return errorOf(mpi.AllreduceValue(c, byte(1), mpi.Max)) })
	rows := r.Traffic.Collectives
	equal(t, []int{r.Traffic.RanksPerBin, len(rows)}, []int{3, 101})
	equal(t, []int64{rows[0][0], rows[0][1], rows[0][100], rows[100][100]}, []int64{6, 9, 3, 0})
}

// check tests what must hold in every trace of goroutine ranks.
func (r run) check(t *testing.T) {
	t.Helper()
	var kept int64
	for _, l := range r.Tracks {
		for i, c := range l.Calls {
			kept += c.Count()
			if i > 0 && c.Start < l.Calls[i-1].End {
				t.Fatalf("on rank %d, %+v overlaps %+v", l.Rank, c, l.Calls[i-1])
			}
		}
	}
	var summed int64
	for _, l := range r.Lines {
		summed += l.Calls
	}
	dropped, calls := r.Dropped()
	equal(t, []int64{kept + dropped, summed}, []int64{calls, calls})
	for _, flow := range r.Flows() {
		send, receive := r.At(flow.Send), r.At(flow.Receive)
		fits := func(noted int32, rank int) bool { return noted == trace.Several || int(noted) == rank }
		if send.Start > receive.End || !fits(send.To, r.Tracks[flow.Receive.Track].Rank) || !fits(receive.From, r.Tracks[flow.Send.Track].Rank) {
			t.Fatalf("a message goes from %+v to %+v", send, receive)
		}
	}
	if s := summary.Of(r.Trace); s.Share < 0 || s.Share > 1 {
		t.Errorf("the share of communication is %v", s.Share)
	}
}

func TestTheConformanceSuiteRunsTraced(t *testing.T) {
	t.Setenv("TUTTI_TRACE_EVENTS", "1000")
	programs, mistakes := conformance.Programs(), conformance.Mistakes()
	step := 3
	if testing.Short() {
		step = 23
	}
	for i := 0; i < len(programs); i += step {
		if p := programs[i]; !p.Long && p.Ranks <= 4 {
			t.Run(p.Name, func(t *testing.T) { succeed(t, p.Ranks, p.Body).check(t) })
		}
	}
	for i := 0; i < len(mistakes); i += step {
		if m := mistakes[i]; !m.Strict && m.Ranks <= 5 {
			t.Run(m.Name, func(t *testing.T) {
				r := record(t, m.Ranks, m.Body)
				equal(t, m.Judge(r.err), nil)
				equal(t, r.Error, r.err.Error())
				r.check(t)
			})
		}
	}
}

func TestCallsAtOnceGetALaneEach(t *testing.T) {
	const goroutines = 8
	r := succeed(t, 2, func(c *mpi.Comm) error {
		var group sync.WaitGroup
		errs := make([]error, goroutines)
		for tag := range errs {
			group.Go(func() {
				for range 50 {
					errs[tag] = errors.Join(errs[tag], errorOf(mpi.Sendrecv(c, []int{0}, 1-c.Rank(), tag, []int{0}, 1-c.Rank(), tag)))
				}
			})
		}
		group.Wait()
		return errors.Join(errs...)
	})
	r.check(t)
	equal(t, len(r.Flows()), 2*50*goroutines)
	for _, flow := range r.Flows() {
		equal(t, r.At(flow.Send).Tag, r.At(flow.Receive).Tag)
	}
}

func TestAFullTraceKeepsItsFirstAndLastCallsAndAllSums(t *testing.T) {
	const calls = 10000
	t.Setenv("TUTTI_TRACE_EVENTS", "320")
	r := succeed(t, 2, func(c *mpi.Comm) (err error) {
		for tag := 0; tag < calls && err == nil; tag++ {
			if c.Rank() == 0 {
				err = mpi.Send(c, []int32{0}, 1, tag)
			} else {
				_, err = mpi.Recv(c, []int32{0}, 0, tag)
			}
		}
		return err
	})
	r.check(t)
	var tags []int32
	for _, flow := range r.Flows() {
		equal(t, r.At(flow.Send).Tag, r.At(flow.Receive).Tag)
		tags = append(tags, r.At(flow.Send).Tag)
	}
	// Each rank has 160 events, for 60 calls with a message and then for 20.
	equal(t, []int32{int32(len(tags)), tags[0], tags[59], tags[60], tags[79]}, []int32{80, 0, 59, calls - 20, calls - 1})
	sends := r.Tracks[0].Calls
	if gap := r.Ranks[0].Gap; gap[0] < sends[59].End || gap[1] != sends[60].Start {
		t.Errorf("the gap is %v, between %+v and %+v", gap, sends[59], sends[60])
	}
	equal(t, []int64{r.Lines[0].Calls, r.Lines[0].Bytes, r.Traffic.Messages[0][1]}, []int64{calls, 4 * calls, 4 * calls})
	equal(t, r.warnings, "mpi: warning: the trace dropped 19840 of 20000 calls, which only its sums include\nTo keep more, raise TUTTI_TRACE_EVENTS.\n")
	if text := summary.Of(r.Trace).String(); !strings.Contains(text, "19,840 of the calls were dropped") {
		t.Error(text)
	}
}

func TestAFullTraceTakesNoMoreMemory(t *testing.T) {
	t.Setenv("TUTTI_TRACE_EVENTS", "100")
	var before, after runtime.MemStats
	succeed(t, 1, func(c *mpi.Comm) (err error) {
		runtime.GC()
		runtime.ReadMemStats(&before)
		for i := 0; i < 100_000 && err == nil; i++ {
			err = c.Barrier()
		}
		runtime.GC()
		runtime.ReadMemStats(&after)
		return err
	})
	if grown := int64(after.HeapAlloc) - int64(before.HeapAlloc); grown > 1<<20 {
		t.Errorf("the heap grew by %d bytes", grown)
	}
}

// states lists the last state of each rank, without its source line.
func (r run) states() (places []string) {
	for _, rank := range r.Ranks {
		before, after, _ := strings.Cut(rank.State, " at trace_test.go:")
		places = append(places, before+strings.TrimLeft(after, "0123456789"))
	}
	return places
}

func TestAFailedJobSaysWhereEachRankWas(t *testing.T) {
	receive := func(c *mpi.Comm, from int) error { return errorOf(mpi.Recv(c, []int{0}, from, 0)) }
	for name, test := range map[string]struct {
		body   func(*mpi.Comm) error
		ranks  int
		states []string
	}{
		"deadlock": {func(c *mpi.Comm) error {
			switch c.Rank() {
			case 0:
				return receive(c, 1)
			case 1:
				return mpi.WaitAll(mpi.Isend(c, []int{0}, mpi.NoRank, 0), mpi.Irecv(c, []int{0}, 0, 0))
			case 2:
				return receive(c, mpi.AnySource)
			}
			return nil
		}, 4, []string{"in Recv from rank 1", "in WaitAll from rank 0", "in Recv from any rank", "returned"}},
		"mismatch": {func(c *mpi.Comm) error {
			if c.Rank() == 0 {
				return c.Barrier()
			}
			return errorOf(mpi.AllreduceValue(c, 1, mpi.Sum))
		}, 2, []string{"in Barrier", "in AllreduceValue"}},
		"argument": {func(c *mpi.Comm) error { return mpi.SendValue(c, 1, 7, 0) }, 1, []string{"in SendValue"}},
		"panic":    {func(c *mpi.Comm) error { panic(c.Barrier() == nil) }, 1, []string{"failed after Barrier: mpi: rank lost: rank 0 panicked: true"}},
		"error":    {func(*mpi.Comm) error { return errors.New("no\ninput") }, 1, []string{"failed before its first call: rank 0: no"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := record(t, test.ranks, test.body)
			equal(t, r.Outcome, file.Failed)
			equal(t, r.Error, r.err.Error())
			equal(t, r.states(), test.states)
			r.check(t)
		})
	}
}

func TestTheFileIsWholeWhileTheJobRuns(t *testing.T) {
	path := setPath(t)
	var seen *file.Trace
	err := mpi.Run(t.Context(), 2, func(c *mpi.Comm) error {
		// A read may overlap a write, and fail.
		for start := time.Now(); c.Rank() == 1 && time.Since(start) < time.Minute; time.Sleep(time.Millisecond) {
			if got, err := file.Read(path); err == nil && strings.HasPrefix(got.Ranks[0].State, "in Barrier") && got.Ranks[1].Until > 0 {
				seen = got
				break
			}
		}
		return c.Barrier()
	})
	if err != nil || seen == nil {
		t.Fatal("the file never showed the call: ", err)
	}
	equal(t, seen.Outcome, file.Unfinished)
	equal(t, run{Trace: seen}.states(), []string{"in Barrier", "before its first call"})
	equal(t, run{Trace: read(t, path)}.calls(0), []string{"Barrier"})
}

func TestLaterJobsGetFilesOfTheirOwn(t *testing.T) {
	path := setPath(t)
	for ranks := range 3 {
		equal(t, mpi.Run(t.Context(), ranks+1, (*mpi.Comm).Barrier), nil)
	}
	for i, name := range []string{"job.json", "job.2.json", "job.3.json"} {
		equal(t, len(read(t, filepath.Join(filepath.Dir(path), name)).Ranks), i+1)
	}
}

func TestBadSettingsKeepTheJobFromStarting(t *testing.T) {
	dir := t.TempDir()
	settings := [][2]string{{"TUTTI_TRACE", dir}, {"TUTTI_TRACE", filepath.Join(dir, "no", "such")}, {"TUTTI_TRACE", "1"}, {"TUTTI_TRACE_EVENTS", "0"}, {"TUTTI_TRACE_EVENTS", "many"}}
	if _, err := os.Stat("/dev/full"); err == nil {
		full := filepath.Join(dir, "full")
		if err := os.Symlink("/dev/full", full); err != nil {
			t.Fatal(err)
		}
		settings = append(settings, [2]string{"TUTTI_TRACE", full})
	}
	for _, setting := range settings {
		t.Run(setting[0], func(t *testing.T) {
			t.Setenv(setting[0], setting[1])
			for range 2 { // a later job must not slip off to another name
				err := mpi.Run(context.Background(), 1, func(*mpi.Comm) error { return errors.New("it ran") })
				if !errors.Is(err, mpi.ErrArgument) || slices.ContainsFunc(setting[:], func(word string) bool { return !strings.Contains(err.Error(), word) }) {
					t.Error(err)
				}
			}
		})
	}
}

func TestZeroMeansNoTrace(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, value := range []string{"0", "false", "OFF"} {
		t.Setenv("TUTTI_TRACE", value)
		equal(t, mpi.Run(t.Context(), 2, (*mpi.Comm).Barrier), nil)
	}
	if files, err := os.ReadDir("."); err != nil || len(files) > 0 {
		t.Errorf("the folder has %v (%v)", files, err)
	}
}
