//go:build mpich

package binding

// This file has what MPICH's ABI and the standard one differ in, beside their constants.

const (
	handleSize = 4
	// tableSlotBit is set in the slot of each handle from a table. MPICH's constants lie among those handles, but all lack this bit.
	tableSlotBit = 1 << (slotBits - 2)
	mostSlots    = tableSlotBit
)

var sentinels = []sentinel{
	// Those of mpif.h and the module mpi.
	{"mpipriv1_", 0, MPI_BOTTOM}, {"mpipriv1_", 1, MPI_IN_PLACE}, {"mpipriv1_", 2, MPI_STATUS_IGNORE}, {"mpipriv2_", 0, MPI_STATUSES_IGNORE},
	{"mpifcmb5_", 0, MPI_UNWEIGHTED}, {"mpifcmb9_", 0, MPI_WEIGHTS_EMPTY}, {"mpifcmba_", 0, MPI_BUFFER_AUTOMATIC},

	// Those of mpi_f08.
	{"MPIR_F08_MPI_BOTTOM", 0, MPI_BOTTOM}, {"MPIR_F08_MPI_IN_PLACE", 0, MPI_IN_PLACE},
	{"MPIR_F08_MPI_STATUS_IGNORE_OBJ", 0, MPI_STATUS_IGNORE}, {"MPIR_F08_MPI_STATUSES_IGNORE_OBJ", 0, MPI_STATUSES_IGNORE},
	{"__mpi_f08_link_constants_MOD_mpi_unweighted", 0, MPI_UNWEIGHTED}, {"__mpi_f08_link_constants_MOD_mpi_weights_empty", 0, MPI_WEIGHTS_EMPTY},
	{"__mpi_f08_link_constants_MOD_mpi_buffer_automatic", 0, MPI_BUFFER_AUTOMATIC},
	{"__mpi_f08_callbacks_MOD_mpi_comm_dup_fn", 0, MPI_COMM_DUP_FN}, {"__mpi_f08_callbacks_MOD_mpi_type_dup_fn", 0, MPI_TYPE_DUP_FN},
	{"__mpi_f08_callbacks_MOD_mpi_win_dup_fn", 0, MPI_WIN_DUP_FN},
	{"__mpi_f08_callbacks_MOD_mpi_conversion_fn_null", 0, MPI_CONVERSION_FN_NULL}, {"__mpi_f08_callbacks_MOD_mpi_conversion_fn_null_c", 0, MPI_CONVERSION_FN_NULL},
}

// keyInC is C's number for an attribute's key. The predefined ones are odd there, and Fortran's are the even numbers after them.
func keyInC(key int) int {
	if key >= MPI_TAG_UB {
		return (key - 1) | 1
	}
	return key
}

// The last is MPI::ERRORS_THROW_EXCEPTIONS, for which MPICH's own libmpicxx throws once a call has returned.
var predefinedErrhandlers = []*errhandler{fatal, aborting, returning, {handle: 0x54000002}}

// extraDatatypeRows are MPICH's extensions. No built-in Op takes the second, as a pair of bytes is no number.
var extraDatatypeRows = []row{{"MPIX_C_FLOAT16", 0x4c000246, "half"}, {"MPIX_BFLOAT16", 0x4c00024c, "MPI_BYTE MPI_BYTE"}}
