//go:build linux

package endtoend

import (
	"fmt"
	"slices"
	"testing"
)

func TestWaitingRanksSleep(t *testing.T) {
	each(t, slices.Concat(onOneMachine(), []launcher{inBlocks()}), func(t *testing.T, l launcher) {
		const twoPercentOfTwoSeconds = 40_000 // µs
		// Two ranks have a core each on most machines, and so spin first.
		for _, ranks := range []int{2, 4} {
			used := l.job(t, ranks, "steps alltoall=8 1:sleep=2s idle").numbers(ranks)
			if t.Log(used, "µs"); slices.Max(used) >= twoPercentOfTwoSeconds {
				t.Errorf("%d ranks used %v µs of processor time in 2 s", ranks, used)
			}
		}
	})
}

func TestSenderWaitsForItsReceiver(t *testing.T) {
	each(t, onOneMachine(), func(t *testing.T, l launcher) {
		for _, late := range []string{"1:sleep=1s", "2:sleep=1s"} {
			peaks := l.job(t, 3, "steps", late, "flood=400 peak").numbers(3)
			if t.Log(peaks, "KiB"); slices.Max(peaks) > 150<<10 {
				t.Errorf("with %s, sending 400 MiB took %v KiB", late, peaks)
			}
		}
	})
}

func TestSharedMemoryOf64Ranks(t *testing.T) {
	t.Parallel()
	j := tuttiRun.job(t, 64, "steps alltoall=8 alltoall=70000 pause")
	resume := j.pause()
	files := map[string]int{} // how far each is mapped
	for _, pid := range j.processes() {
		for _, row := range j.table(proc(pid, "maps")) {
			var from, to, offset int
			if _, err := fmt.Sscanf(row[0]+" "+row[2], "%x-%x %x", &from, &to, &offset); err == nil && row[1][3] == 's' {
				files[row[3]+row[4]] = max(files[row[3]+row[4]], offset+to-from)
			}
		}
	}
	total := 0
	for _, size := range files {
		total += size
	}
	if t.Log(total>>20, "MiB"); total == 0 || total >= 256<<20 {
		t.Errorf("the ranks share %d bytes", total)
	}
	resume()
	j.prints(paused)
}

// BenchmarkStartUp times a whole job that makes one Barrier.
func BenchmarkStartUp(b *testing.B) {
	plain.path(b, "tutti")
	for _, ranks := range []int{4, 64} {
		b.Run(fmt.Sprint(ranks, "-ranks"), func(b *testing.B) {
			for b.Loop() {
				tuttiRun.job(b, ranks, "steps barrier").prints("")
			}
		})
	}
}
