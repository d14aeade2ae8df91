//go:build unix

package launch

import (
	"context"
	"fmt"
)

// findOpenMPI warns if the job has a program of Open MPI. It does not block, and looks until ctx ends.
func (s *supervisor) findOpenMPI(ctx context.Context, commands []command) {
	if s.job.Size() == 1 || s.job.DropIn { // where the loader refuses that library
		return
	}
	warning := func(program string) string {
		return fmt.Sprintf("warning: %q uses Open MPI's library, which cannot join a job of Tutti's launcher, so each rank will run alone as rank 0 of 1\n"+
			"Start it with Open MPI's own mpirun, or build it for Tutti, as with tutti cc.", program)
	}
	for _, c := range commands {
		if linksOpenMPI(c.path) {
			s.notify(warning(c.args[0]))
			return
		}
	}
	go func() {
		if program, found := awaitOpenMPI(ctx, s.server.Used); found {
			s.warnings <- warning(program)
		}
	}()
}
