//go:build systemmpi

package bootstrap

import (
	"cmp"
	"os"
	"slices"
	"sync"

	"github.com/tutti-mpi/tutti/internal/transport/systemmpi"
)

// rankVariables are set by Hydra, PMIx and Cray's launchers.
var rankVariables = []string{"PMI_RANK", "PMI_ID", "PMIX_RANK", "OMPI_COMM_WORLD_RANK", "PALS_RANKID", "ALPS_APP_PE"}

// throughLibrary joins the job through the system's MPI library, which knows its own
// launchers and can be initialized only once.
var throughLibrary = sync.OnceValues(func() (*Launch, error) {
	size := cmp.Or(envNumber("PMI_SIZE"), envNumber("OMPI_COMM_WORLD_SIZE"), envNumber("SLURM_STEP_NUM_TASKS"))
	named := slices.IndexFunc(rankVariables, func(name string) bool { return os.Getenv(name) != "" })
	if size <= 1 && named < 0 {
		return nil, nil
	}
	library, err := systemmpi.Open()
	if err != nil {
		return nil, cannotJoin("%v", err)
	}
	// Under a launcher that it does not know, a library makes each process a world.
	if library.Size == 1 && (size > 1 || envNumber(rankVariables[named]) > 0) {
		_ = library.Finalize()
		return nil, cannotJoin("the launcher started several processes, but the system's MPI library finds only this one.\n" +
			"Start a systemmpi build as you start that library's own programs, or build without the tag.")
	}
	return &Launch{Rank: library.Rank, Size: library.Size, KeyValueStore: library, NativeTransport: library.Carry}, nil
})
