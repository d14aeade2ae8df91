//go:build !mpich

package binding

// This file has what the standard ABI and MPICH's differ in, beside their constants.

const (
	handleSize = 8
	// tableSlotBit is set in the slot of each handle from a table.
	tableSlotBit = 0
	mostSlots    = 1 << slotBits
)

// sentinels are in the order of the COMMON block in mpif.h.
var sentinels = []sentinel{
	{"mpi_sentinels_", 0, MPI_BOTTOM}, {"mpi_sentinels_", 1, MPI_IN_PLACE}, {"mpi_sentinels_", 2, MPI_BUFFER_AUTOMATIC},
	{"mpi_sentinels_", 3, MPI_UNWEIGHTED}, {"mpi_sentinels_", 4, MPI_WEIGHTS_EMPTY},
	{"mpi_sentinels_", 6, MPI_STATUS_IGNORE}, {"mpi_sentinels_", 6 + MPI_F_STATUS_SIZE, MPI_STATUSES_IGNORE},
}

// keyInC is C's number for an attribute's key, which Fortran shares.
func keyInC(key int) int { return key }

var predefinedErrhandlers = []*errhandler{fatal, aborting, returning}

var extraDatatypeRows []row
