//go:build linux

package endtoend

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestWhichRanksShareAWindow(t *testing.T) {
	t.Parallel()
	const alone, together = "true\nfalse\nfalse\n", "true\ntrue\ntrue\n"
	tuttiRun.job(t, 3, "steps sharing=100").prints(together)
	tuttiRun.with("TUTTI_TRANSPORT=tcp").job(t, 3, "steps sharing=100").prints(alone)
	// A window that is longer than a file may be must do without one.
	tuttiRun.job(t, 3, "steps sharing=1000000").under("ulimit -f 100", 0).prints(alone)
}

func TestRankThatDiesWithALockEndsTheJob(t *testing.T) {
	each(t, onOneMachine(), func(t *testing.T, l launcher) {
		j := l.job(t, 4, "steps contend")
		j.pause()
		j.must(syscall.Kill(j.rank(1), syscall.SIGKILL))
		j.endsWith(137, killedBy9(1))
	})
}

// A window's memory can outlive its processes only if it has a name.
func TestAWindowsMemoryHasNoName(t *testing.T) {
	t.Parallel()
	j := tuttiRun.job(t, 2, "steps contend")
	j.pause()
	defer j.destroy()
	maps, err := os.ReadFile(proc(j.rank(0), "maps"))
	if j.must(err); !strings.Contains(string(maps), "/memfd:tutti-window (deleted)") {
		j.fatal("want a memfd among:\n" + string(maps))
	}
}

func TestTraceOfCallsOnAWindow(t *testing.T) {
	const ranks = 3
	each(t, onOneMachine(), func(t *testing.T, l launcher) {
		trace, totals := l.traceOf(t, ranks, "steps window")
		for name, each := range map[string]total{
			"NewWindow": {1, 0}, "Lock": {1, 0}, "RLock": {1, 0}, "Unlock": {2, 0}, "Fence": {1, 0}, "Flush": {1, 0}, "Free": {1, 0},
			"Put": {1, 3}, "Accumulate": {1, 5}, "Get": {1, 7}, "Iget": {1, 9}, "Swap": {1, 1}, "FetchAndOp": {1, 1}, "CompareAndSwap": {1, 1}, "Load": {1, 1},
		} {
			if want := (total{ranks * each.calls, ranks * each.bytes}); totals[name] != want {
				t.Errorf("%s has %+v, want %+v", name, totals[name], want)
			}
		}
		for from := range ranks {
			if got := trace.Traffic.Messages[from][(from+1)%ranks]; got != 11 {
				t.Errorf("%d bytes went from rank %d to the next, want 11", got, from)
			}
		}
	})
}
