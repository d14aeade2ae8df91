package trace_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/summary"
	"github.com/tutti-mpi/tutti/mpi"
)

// rows lists the paths of the regions in each row.
func (r run) rows() (rows [][]string) {
	for _, row := range r.RegionRows {
		var paths []string
		for _, region := range row.Regions {
			paths = append(paths, region.Path)
		}
		rows = append(rows, paths)
	}
	return rows
}

// callsByRegion counts the calls in the table of lines.
func (r run) callsByRegion() map[string]int64 {
	calls := map[string]int64{}
	for _, l := range r.Lines {
		calls[l.Region] += l.Calls
	}
	return calls
}

func TestRegionsMayEndInAnyWay(t *testing.T) {
	var late func()
	r := succeed(t, 1, func(c *mpi.Comm) (err error) {
		call := func() { err = errors.Join(err, c.Barrier()) }
		call()
		endA := c.Region("a")
		endB := c.Region("b")
		call()
		endA() // out of order
		endC := c.Region("c")
		endA() // twice
		call()
		var elsewhere sync.WaitGroup
		elsewhere.Go(endB)
		elsewhere.Go(endC)
		elsewhere.Wait()
		late = c.Region("")
		c.Region("d")
		c.Region("") // recursion
		call()
		return err
	})
	late()
	equal(t, r.rows(), [][]string{{"a", "b > c", "(unnamed)"}, {"a > b", "(unnamed) > d"}, {"(unnamed)"}})
	var regions []string
	for _, c := range r.Tracks[0].Calls {
		regions = append(regions, r.Origins[c.Origin].Region)
	}
	equal(t, regions, []string{"", "a > b", "b > c", "(unnamed)"})
	equal(t, r.RegionRows[1].Regions[0].Name(), "b")

	outer, total, call := r.RegionRows[0].Regions[2], r.Regions[0], r.Tracks[0].Calls[3]
	equal(t, []int64{total.Count, int64(total.Time), int64(total.Inside)}, []int64{2, int64(outer.End - outer.Start), int64(call.End - call.Start)})
	equal(t, outer.End, r.Ranks[0].Until)
}

func TestRegionsTellALineApartAlsoAmongDroppedEvents(t *testing.T) {
	t.Setenv("TUTTI_TRACE_EVENTS", "40")
	r := succeed(t, 2, func(c *mpi.Comm) (err error) {
		helper := func(region string) {
			defer c.Region(region)()
			err = errors.Join(err, c.Barrier())
		}
		for range 100 {
			helper("setup")
		}
		end := c.Region("solve")
		for range 200 {
			helper("halo")
		}
		end()
		for range 100 {
			helper("output")
		}
		return err
	})
	r.check(t)
	equal(t, r.callsByRegion(), map[string]int64{"setup": 200, "solve > halo": 400, "output": 200})
	text := summary.Of(r.Trace).String()
	for _, want := range []string{`(?m) 400 +\S+%  solve > halo$`, `(?m) 400 .* Barrier  region_test.go:\d+  solve > halo$`} {
		matches(t, text, want)
	}
}

func TestAFailedRankLeavesItsRegionsOpen(t *testing.T) {
	r := record(t, 1, func(c *mpi.Comm) error {
		c.Region("read")
		return errors.New("no input")
	})
	region := r.RegionRows[0].Regions[0]
	equal(t, []bool{region.Unfinished, region.Path == "read", region.End == r.Ranks[0].Until}, []bool{true, true, true})
}

func TestRegionsHaveLimits(t *testing.T) {
	const odd = "\"</script>\x00\n"
	r := succeed(t, 1, func(c *mpi.Comm) error {
		c.Region(odd + "\xff")()
		c.Region("x" + strings.Repeat("é", 1<<20))()
		for range 1030 {
			c.Region("never ended")
		}
		return nil
	})
	equal(t, r.rows()[0], []string{odd + "\ufffd", "x" + strings.Repeat("é", 127) + "…", "never ended"})
	equal(t, []int64{int64(len(r.RegionRows)), r.Ranks[0].IgnoredRegions}, []int64{1024, 6})

	r = succeed(t, 1, func(c *mpi.Comm) error {
		for depth := range 40 {
			c.Region(fmt.Sprint(depth))
		}
		return c.Barrier()
	})
	equal(t, r.callsByRegion(), map[string]int64{trace.OtherRegions: 1})
	equal(t, len(r.Regions), 33)

	r = succeed(t, 2, func(c *mpi.Comm) error {
		for step := range 5000 {
			c.Region(fmt.Sprint(c.Rank(), step))()
		}
		return nil
	})
	equal(t, []int64{int64(len(r.Regions)), r.Regions[0].Count}, []int64{trace.MaxPaths + 1, 10000 - trace.MaxPaths})
	equal(t, slices.Contains(r.rows()[1], trace.OtherRegions), true)
}

func TestWithoutATraceARegionAllocatesNothing(t *testing.T) {
	t.Setenv("TUTTI_TRACE", "")
	equal(t, mpi.Run(t.Context(), 1, func(world *mpi.Comm) error {
		for _, c := range []*mpi.Comm{world, nil} {
			equal(t, testing.AllocsPerRun(100, func() { defer c.Region("solve")() }), 0)
		}
		return nil
	}), nil)
}
