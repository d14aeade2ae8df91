// Package bootstrap finds the launcher that started this process, and through
// it the other ranks.
package bootstrap

import (
	"fmt"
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
	// UnderTuttiRun is set if the launcher is tutti run. That launcher reports the death of
	// a process itself, and prints nothing once a rank has called Abort.
	UnderTuttiRun bool
	// NativeTransport opens the transport of the system's MPI library, and is nil if the
	// job does not use one. The transport rings bell, calls broken if it fails, and lasts
	// until Finalize, which then waits for all ranks.
	NativeTransport func(bell transport.Bell, broken func(error)) transport.Transport
}

// Abort ends the job. It first lets the launcher read what this rank has written to
// standard error, which Hydra would otherwise drop.
func (l *Launch) Abort(status int) {
	if !l.UnderTuttiRun {
		awaitReader(os.Stderr)
	}
	l.KeyValueStore.Abort(status)
}

// FinalizeFailed is Finalize for a rank whose job has failed. It keeps tutti run
// from waiting for the rank, as it does for those of a job that succeeded.
func (l *Launch) FinalizeFailed() error {
	if client, ok := l.tuttiRun(); ok {
		return client.FinalizeFailed()
	}
	return l.Finalize()
}

// SetConnecting tells tutti run whether this rank is in its wire-up. It has nothing to save
// then, and needs no grace if the job fails.
func (l *Launch) SetConnecting(connecting bool) {
	if client, ok := l.tuttiRun(); ok {
		_ = client.SetConnecting(connecting) // a launcher that is gone has ended the job
	}
}

// SetExplained tells tutti run that this rank has printed why the job fails, and with which
// status. Other ranks may exit over that failure long before this one gets to Abort.
func (l *Launch) SetExplained(status int) {
	if client, ok := l.tuttiRun(); ok {
		_ = client.SetExplained(status) // a launcher that is gone has ended the job
	}
}

// TuttiRunSocket is the descriptor of the connection to tutti run, or -1 under another launcher.
func (l *Launch) TuttiRunSocket() int {
	if l.UnderTuttiRun {
		return envNumber("PMI_FD")
	}
	return -1
}

// Program is the place of this rank's program among those of the launcher's command line, if the launcher says.
func (l *Launch) Program() (index int, known bool) {
	client, ok := l.KeyValueStore.(*pmi.Client)
	if !ok {
		return 0, false
	}
	index, err := client.Program()
	return index, err == nil && index >= 0
}

// tuttiRun returns the connection to the launcher, if that is tutti run.
func (l *Launch) tuttiRun() (*pmi.Client, bool) {
	client, ok := l.KeyValueStore.(*pmi.Client)
	return client, ok && l.UnderTuttiRun
}

// A KeyValueStore is where ranks publish short strings for each other, as in PMI: a key
// is put once, and every rank can get it after the next Barrier.
type KeyValueStore interface {
	Put(key, value string) error
	Barrier() error
	Get(key string) (string, error)
	// Finalize tells the launcher that this rank is done, and Abort ends the job.
	Finalize() error
	Abort(status int)
}

// Find returns nil if no launcher started this process. A nested launcher passes on the
// variables of an outer one, so Find looks first for those that the innermost would
// have set.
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
		return nil, onlyPMIx("Open MPI's mpirun, on several hosts,", otherLaunchers)
	case slurm > 1 && os.Getenv("PMIX_RANK") != "":
		return nil, onlyPMIx(fmt.Sprintf("srun, which started %d tasks,", slurm), "Use srun --mpi=pmi2.")
	case slurm > 1:
		return nil, cannotJoin("srun started %d tasks, but with no way to find each other.\nUse srun --mpi=pmi2.", slurm)
	case slurm == 0 && os.Getenv("PMIX_RANK") != "":
		return nil, onlyPMIx("the launcher, which set PMIX_RANK,", otherLaunchers+" To run alone, unset PMIX_RANK.")
	case envNumber("PMI_SIZE") > 1:
		return nil, wrongLauncher("the launcher sets PMI_SIZE, but offers no PMI-1 socket in PMI_FD.", otherLaunchers+" To run alone, unset PMI_SIZE.")
	}
	return nil, nil
}

const otherLaunchers = "Use srun --mpi=pmi2 or MPICH's mpiexec, or tutti run on one host."

// keepLauncher says how a program of each language can run under a launcher that Tutti cannot talk to.
var keepLauncher = fault.Text{
	fault.Go: "To keep this launcher, build with the system's MPI library: CC=mpicc go build -tags systemmpi",
	fault.C:  "To keep this launcher, build with the system's MPI library in place of Tutti's.",
}

func onlyPMIx(launcher, advice string) error {
	return wrongLauncher(launcher+" introduces ranks only through PMIx, which Tutti does not speak.", advice)
}

func wrongLauncher(cause, advice string) error {
	err := cannotJoin("%s\n%s", cause, advice)
	for lang := range fault.Languages {
		err.Text[lang] += "\n" + keepLauncher[lang]
	}
	return err
}

func cannotJoin(format string, args ...any) *fault.Error {
	return fault.New(fault.ErrUsage, ": cannot join the job: "+format, args...)
}

// envNumber is the number in an environment variable, or zero if it holds none.
func envNumber(name string) int {
	n, _ := strconv.Atoi(os.Getenv(name))
	return n
}
