package summary

import (
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/trace/blame"
)

func TestMuchWaitingIsToldThoughNoRankIsToBlame(t *testing.T) {
	for share, told := range map[float64]bool{0.02: false, 0.5: true} {
		text := strings.Join(wordVerdict(blame.Verdict{Finding: blame.Balanced, WaitingShare: share}), " ")
		if !strings.HasPrefix(text, "No rank keeps") || strings.Contains(text, "wait for each other for "+Percent(share)) != told {
			t.Errorf("with a share of %v: %s", share, text)
		}
	}
}
