package launch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/tutti-mpi/tutti/internal/runtime/status"
)

const noJobAdvice = `A job runs from when all its ranks have called mpi.Main, mpi.Join or MPI_Init.
If a daemon has started the ranks, as for srun, give the PID of any rank, on that rank's host.`

// Status says where the ranks stand of each job that the process pid, or one that descends
// from it, belongs to. It may return both some answers and an error.
func Status(ctx context.Context, pid int) (answers []string, err error) {
	dir := strconv.Itoa(pid)
	root := readStatus(os.DirFS("/proc"), dir)
	switch {
	case len(root.pids) == 0:
		return nil, fmt.Errorf("there is no process %d", pid)
	case root.user != os.Geteuid():
		return nil, fmt.Errorf("process %d belongs to user %d, who alone can ask", pid, root.user)
	}
	if answers, err = askFamily(ctx, root); len(answers) > 0 || err != nil {
		return answers, err
	}
	ours, _ := os.Readlink("/proc/self/ns/net")
	switch theirs, err := os.Readlink("/proc/" + dir + "/ns/net"); {
	case errors.Is(err, os.ErrPermission):
		return nil, fmt.Errorf("process %d does not let others see its descriptors, so its job cannot be found", pid)
	case err == nil && theirs != ours:
		return nil, fmt.Errorf("process %d is in another network namespace; ask from there, as from inside its container", pid)
	}
	return nil, fmt.Errorf("neither process %d (%q) nor any that it has started is in a running job of Tutti's\n%s", pid, root.name, noJobAdvice)
}

// askOwnJobs is Status for the launcher itself. Without /proc there is nothing to ask.
func askOwnJobs(ctx context.Context) ([]string, error) {
	self := readStatus(os.DirFS("/proc"), "self")
	if len(self.pids) == 0 {
		return nil, nil
	}
	return askFamily(ctx, self)
}

func askFamily(ctx context.Context, root procStatus) ([]string, error) {
	below, err := root.descendants(os.DirFS("/proc"))
	if err != nil {
		return nil, err
	}
	var processes []status.Process
	for _, p := range append([]procStatus{root}, below...) {
		processes = append(processes, status.Process{Dir: p.dir(), PID: p.pids[len(p.pids)-1], Stopped: p.stopped})
	}
	return status.Ask(ctx, processes)
}
