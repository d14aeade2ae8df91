package conformance

import (
	"testing"

	"github.com/tutti-mpi/tutti/mpi"
)

// The engine runs a body in its Wait once the call site has shown that the Wait comes at once.
func TestADeadlockInABodyIsReportedAlikeAfterManyStarts(t *testing.T) {
	report := func(before int) string {
		err := mpi.Run(t.Context(), 2, func(world *mpi.Comm) error {
			for i := range before + 1 {
				_, err := world.Start(func(c *mpi.Comm) error {
					if i < before {
						return nil
					}
					_, err := mpi.Recv(c, make([]int, 1), 1-c.Rank(), 0)
					return err
				}).Wait()
				if err != nil {
					return err
				}
			}
			return nil
		})
		wantError(t, err, mpi.ErrDeadlock)
		return err.Error()
	}
	if first, later := report(0), report(500); first != later {
		t.Errorf("the first Start gives\n%s\nand a later one\n%s", first, later)
	}
}
