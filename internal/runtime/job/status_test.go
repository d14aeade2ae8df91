package job

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/comm"
)

// A goroutine that listened for tutti status would keep the clock from moving, and this test would hang.
func TestAJobRunsOnASynctestClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		err := Run(t.Context(), 2, func(*comm.Comm) error {
			time.Sleep(10 * statusDelay)
			return nil
		}, Config{})
		if err != nil {
			t.Error(err)
		}
	})
}
