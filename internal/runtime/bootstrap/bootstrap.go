// Package bootstrap finds the launcher that started this process, and through
// it the other ranks.
package bootstrap

import (
	"os"
	"strconv"
	"strings"

	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/runtime/pmi"
	"github.com/tutti-mpi/tutti/internal/transport"
)

// A Launch is this process's place in a job.
type Launch struct {
	Rank, Size int
	KeyValueStore
	// Ours is set under `tutti run`, which names a process that has died, and
	// stays silent once a rank has called Abort.
	UnderTuttiRun bool
	// Carrier opens the transport that comes with the launch, if one does. The
	// transport rings the given Bell, tells broken if it fails, and lasts until
	// Finalize, which then waits for all ranks.
	NativeTransport func(bell transport.Bell, broken func(error)) transport.Transport
}

// Abort ends the job once the launcher has taken the cause from standard error.
// Hydra would drop it.
func (l *Launch) Abort(status int) {
	if !l.UnderTuttiRun {
		awaitReader(os.Stderr)
	}
	l.KeyValueStore.Abort(status)
}

// FinalizeFailed is Finalize for a rank whose job has failed. It keeps tutti run
// from waiting for the rank, as it does for those of a job that succeeded.
func (l *Launch) FinalizeFailed() error {
	if client, ok := l.KeyValueStore.(*pmi.Client); ok && l.UnderTuttiRun {
		return client.FinalizeFailed()
	}
	return l.Finalize()
}

// A Directory is where ranks leave short words for each other, as in PMI: a key
// is put once, and can be got after the next Barrier.
type KeyValueStore interface {
	Put(key, value string) error
	Barrier() error
	Get(key string) (string, error)
	// Finalize ends this rank's part in good order, and Abort ends the job.
	Finalize() error
	Abort(status int)
}

// Find is nil if no launcher started this process. Variables leak through nested
// launchers, so it asks first for those that the innermost would have set.
func Find() (*Launch, error) {
	if launch, err := throughLibrary(); launch != nil || err != nil {
		return launch, err
	}
	if pmi.Available() {
		client, err := pmi.Connect()
		if err != nil {
			return nil, cannotJoin("%v", err)
		}
		return &Launch{Rank: client.Rank, Size: client.Size, KeyValueStore: client, UnderTuttiRun: strings.HasPrefix(client.Name, "tutti-")}, nil
	}

	openMPI, slurm := envNumber("OMPI_COMM_WORLD_SIZE"), envNumber("SLURM_STEP_NUM_TASKS")
	switch {
	case openMPI > 0 && openMPI == envNumber("OMPI_COMM_WORLD_LOCAL_SIZE"):
		return underOpenMPI(envNumber("OMPI_COMM_WORLD_RANK"), openMPI)
	case openMPI > 0:
		return nil, cannotJoin("Open MPI's mpirun introduces ranks on several hosts only through PMIx.\n%s", launcherAdvice)
	case slurm > 1 && os.Getenv("PMIX_RANK") != "":
		return nil, cannotJoin("srun started %d tasks with PMIx.\n%s", slurm, launcherAdvice)
	case slurm > 1:
		return nil, cannotJoin("srun started %d tasks, but with no way to find each other.\nUse srun --mpi=pmi2.", slurm)
	case envNumber("PMI_SIZE") > 1, slurm == 0 && os.Getenv("PMIX_RANK") != "":
		return nil, cannotJoin("the launcher sets PMI_SIZE or PMIX_RANK, but offers no PMI-1 socket in PMI_FD.\n%s", launcherAdvice)
	}
	return nil, nil
}

const launcherAdvice = "Use srun --mpi=pmi2 or MPICH's mpiexec, or build with: CC=mpicc go build -tags systemmpi"

func cannotJoin(format string, args ...any) error {
	return fault.New(fault.ErrUsage, ": cannot join the job: "+format, args...)
}

// number is zero if a variable does not hold one.
func envNumber(name string) int {
	n, _ := strconv.Atoi(os.Getenv(name))
	return n
}
