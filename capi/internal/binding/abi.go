// Code generated from abi.txt by gen. DO NOT EDIT.

package binding

var datatypeRows = []row{
	{"MPI_DATATYPE_NULL", MPI_DATATYPE_NULL, ""},
	{"MPI_AINT", MPI_AINT, "int64"},
	{"MPI_COUNT", MPI_COUNT, "int64"},
	{"MPI_OFFSET", MPI_OFFSET, "int64"},
	{"MPI_PACKED", MPI_PACKED, "byte"},
	{"MPI_SHORT", MPI_SHORT, "int16"},
	{"MPI_INT", MPI_INT, "int32"},
	{"MPI_LONG", MPI_LONG, "int64"},
	{"MPI_LONG_LONG", MPI_LONG_LONG, "int64"},
	{"MPI_UNSIGNED_SHORT", MPI_UNSIGNED_SHORT, "uint16"},
	{"MPI_UNSIGNED", MPI_UNSIGNED, "uint32"},
	{"MPI_UNSIGNED_LONG", MPI_UNSIGNED_LONG, "uint64"},
	{"MPI_UNSIGNED_LONG_LONG", MPI_UNSIGNED_LONG_LONG, "uint64"},
	{"MPI_FLOAT", MPI_FLOAT, "float32"},
	{"MPI_C_COMPLEX", MPI_C_COMPLEX, "complex64"},
	{"MPI_CXX_FLOAT_COMPLEX", MPI_CXX_FLOAT_COMPLEX, "complex64"},
	{"MPI_DOUBLE", MPI_DOUBLE, "float64"},
	{"MPI_C_DOUBLE_COMPLEX", MPI_C_DOUBLE_COMPLEX, "complex128"},
	{"MPI_CXX_DOUBLE_COMPLEX", MPI_CXX_DOUBLE_COMPLEX, "complex128"},
	{"MPI_LOGICAL", MPI_LOGICAL, "int32"},
	{"MPI_INTEGER", MPI_INTEGER, "int32"},
	{"MPI_REAL", MPI_REAL, "float32"},
	{"MPI_COMPLEX", MPI_COMPLEX, "complex64"},
	{"MPI_DOUBLE_PRECISION", MPI_DOUBLE_PRECISION, "float64"},
	{"MPI_DOUBLE_COMPLEX", MPI_DOUBLE_COMPLEX, "complex128"},
	{"MPI_CHARACTER", MPI_CHARACTER, "char"},
	{"MPI_LONG_DOUBLE", MPI_LONG_DOUBLE, "long"},
	{"MPI_C_LONG_DOUBLE_COMPLEX", MPI_C_LONG_DOUBLE_COMPLEX, "longcomplex"},
	{"MPI_CXX_LONG_DOUBLE_COMPLEX", MPI_CXX_LONG_DOUBLE_COMPLEX, "longcomplex"},
	{"MPI_FLOAT_INT", MPI_FLOAT_INT, "MPI_FLOAT MPI_INT"},
	{"MPI_DOUBLE_INT", MPI_DOUBLE_INT, "MPI_DOUBLE MPI_INT"},
	{"MPI_LONG_INT", MPI_LONG_INT, "MPI_LONG MPI_INT"},
	{"MPI_2INT", MPI_2INT, "MPI_INT MPI_INT"},
	{"MPI_SHORT_INT", MPI_SHORT_INT, "MPI_SHORT MPI_INT"},
	{"MPI_LONG_DOUBLE_INT", MPI_LONG_DOUBLE_INT, "MPI_LONG_DOUBLE MPI_INT"},
	{"MPI_2REAL", MPI_2REAL, "MPI_REAL MPI_REAL"},
	{"MPI_2DOUBLE_PRECISION", MPI_2DOUBLE_PRECISION, "MPI_DOUBLE_PRECISION MPI_DOUBLE_PRECISION"},
	{"MPI_2INTEGER", MPI_2INTEGER, "MPI_INTEGER MPI_INTEGER"},
	{"MPI_C_BOOL", MPI_C_BOOL, "bool"},
	{"MPI_CXX_BOOL", MPI_CXX_BOOL, "bool"},
	{"MPI_WCHAR", MPI_WCHAR, "int32"},
	{"MPI_INT8_T", MPI_INT8_T, "int8"},
	{"MPI_UINT8_T", MPI_UINT8_T, "uint8"},
	{"MPI_CHAR", MPI_CHAR, "char"},
	{"MPI_SIGNED_CHAR", MPI_SIGNED_CHAR, "int8"},
	{"MPI_UNSIGNED_CHAR", MPI_UNSIGNED_CHAR, "uint8"},
	{"MPI_BYTE", MPI_BYTE, "byte"},
	{"MPI_INT16_T", MPI_INT16_T, "int16"},
	{"MPI_UINT16_T", MPI_UINT16_T, "uint16"},
	{"MPI_INT32_T", MPI_INT32_T, "int32"},
	{"MPI_UINT32_T", MPI_UINT32_T, "uint32"},
	{"MPI_INT64_T", MPI_INT64_T, "int64"},
	{"MPI_UINT64_T", MPI_UINT64_T, "uint64"},
	{"MPI_LOGICAL1", MPI_LOGICAL1, "int8"},
	{"MPI_INTEGER1", MPI_INTEGER1, "int8"},
	{"MPI_LOGICAL2", MPI_LOGICAL2, "int16"},
	{"MPI_INTEGER2", MPI_INTEGER2, "int16"},
	{"MPI_REAL2", MPI_REAL2, "half"},
	{"MPI_LOGICAL4", MPI_LOGICAL4, "int32"},
	{"MPI_INTEGER4", MPI_INTEGER4, "int32"},
	{"MPI_REAL4", MPI_REAL4, "float32"},
	{"MPI_COMPLEX4", MPI_COMPLEX4, "halfcomplex"},
	{"MPI_LOGICAL8", MPI_LOGICAL8, "int64"},
	{"MPI_INTEGER8", MPI_INTEGER8, "int64"},
	{"MPI_REAL8", MPI_REAL8, "float64"},
	{"MPI_COMPLEX8", MPI_COMPLEX8, "complex64"},
	{"MPI_LOGICAL16", MPI_LOGICAL16, "int128"},
	{"MPI_INTEGER16", MPI_INTEGER16, "int128"},
	{"MPI_REAL16", MPI_REAL16, "quad"},
	{"MPI_COMPLEX16", MPI_COMPLEX16, "complex128"},
	{"MPI_COMPLEX32", MPI_COMPLEX32, "quadcomplex"},
	{"MPI_LB", MPI_LB, "lower"},
	{"MPI_UB", MPI_UB, "upper"},
}

var opRows = []row{
	{"MPI_OP_NULL", MPI_OP_NULL, ""},
	{"MPI_SUM", MPI_SUM, ""},
	{"MPI_MIN", MPI_MIN, ""},
	{"MPI_MAX", MPI_MAX, ""},
	{"MPI_PROD", MPI_PROD, ""},
	{"MPI_BAND", MPI_BAND, ""},
	{"MPI_BOR", MPI_BOR, ""},
	{"MPI_BXOR", MPI_BXOR, ""},
	{"MPI_LAND", MPI_LAND, ""},
	{"MPI_LOR", MPI_LOR, ""},
	{"MPI_LXOR", MPI_LXOR, ""},
	{"MPI_MINLOC", MPI_MINLOC, ""},
	{"MPI_MAXLOC", MPI_MAXLOC, ""},
	{"MPI_REPLACE", MPI_REPLACE, ""},
	{"MPI_NO_OP", MPI_NO_OP, ""},
}

var errorRows = []row{
	{"MPI_SUCCESS", MPI_SUCCESS, "no error"},
	{"MPI_ERR_BUFFER", MPI_ERR_BUFFER, "invalid buffer"},
	{"MPI_ERR_COUNT", MPI_ERR_COUNT, "invalid count"},
	{"MPI_ERR_TYPE", MPI_ERR_TYPE, "invalid datatype"},
	{"MPI_ERR_TAG", MPI_ERR_TAG, "invalid tag"},
	{"MPI_ERR_COMM", MPI_ERR_COMM, "invalid communicator"},
	{"MPI_ERR_RANK", MPI_ERR_RANK, "invalid rank"},
	{"MPI_ERR_REQUEST", MPI_ERR_REQUEST, "invalid request"},
	{"MPI_ERR_ROOT", MPI_ERR_ROOT, "invalid root"},
	{"MPI_ERR_GROUP", MPI_ERR_GROUP, "invalid group"},
	{"MPI_ERR_OP", MPI_ERR_OP, "invalid Op"},
	{"MPI_ERR_TOPOLOGY", MPI_ERR_TOPOLOGY, "invalid topology"},
	{"MPI_ERR_DIMS", MPI_ERR_DIMS, "invalid dimensions"},
	{"MPI_ERR_ARG", MPI_ERR_ARG, "invalid argument"},
	{"MPI_ERR_UNKNOWN", MPI_ERR_UNKNOWN, "unknown error"},
	{"MPI_ERR_TRUNCATE", MPI_ERR_TRUNCATE, "more data than there is room for"},
	{"MPI_ERR_OTHER", MPI_ERR_OTHER, "an error of no other class"},
	{"MPI_ERR_INTERN", MPI_ERR_INTERN, "a fault in the library"},
	{"MPI_ERR_PENDING", MPI_ERR_PENDING, "the request is still pending"},
	{"MPI_ERR_IN_STATUS", MPI_ERR_IN_STATUS, "the statuses hold the errors"},
	{"MPI_ERR_ACCESS", MPI_ERR_ACCESS, "permission denied"},
	{"MPI_ERR_AMODE", MPI_ERR_AMODE, "invalid mode of a file"},
	{"MPI_ERR_ASSERT", MPI_ERR_ASSERT, "invalid assertion"},
	{"MPI_ERR_BAD_FILE", MPI_ERR_BAD_FILE, "invalid file name"},
	{"MPI_ERR_BASE", MPI_ERR_BASE, "invalid base address"},
	{"MPI_ERR_CONVERSION", MPI_ERR_CONVERSION, "the data cannot be converted"},
	{"MPI_ERR_DISP", MPI_ERR_DISP, "invalid displacement"},
	{"MPI_ERR_DUP_DATAREP", MPI_ERR_DUP_DATAREP, "the datarep is registered already"},
	{"MPI_ERR_FILE_EXISTS", MPI_ERR_FILE_EXISTS, "the file exists"},
	{"MPI_ERR_FILE_IN_USE", MPI_ERR_FILE_IN_USE, "the file is in use"},
	{"MPI_ERR_FILE", MPI_ERR_FILE, "invalid file handle"},
	{"MPI_ERR_INFO_KEY", MPI_ERR_INFO_KEY, "invalid info key"},
	{"MPI_ERR_INFO_NOKEY", MPI_ERR_INFO_NOKEY, "no such info key"},
	{"MPI_ERR_INFO_VALUE", MPI_ERR_INFO_VALUE, "invalid info value"},
	{"MPI_ERR_INFO", MPI_ERR_INFO, "invalid info object"},
	{"MPI_ERR_IO", MPI_ERR_IO, "an error of input or output"},
	{"MPI_ERR_KEYVAL", MPI_ERR_KEYVAL, "invalid attribute key"},
	{"MPI_ERR_LOCKTYPE", MPI_ERR_LOCKTYPE, "invalid type of lock"},
	{"MPI_ERR_NAME", MPI_ERR_NAME, "no such service name"},
	{"MPI_ERR_NO_MEM", MPI_ERR_NO_MEM, "out of memory"},
	{"MPI_ERR_NOT_SAME", MPI_ERR_NOT_SAME, "ranks make different calls"},
	{"MPI_ERR_NO_SPACE", MPI_ERR_NO_SPACE, "no space is left"},
	{"MPI_ERR_NO_SUCH_FILE", MPI_ERR_NO_SUCH_FILE, "no such file"},
	{"MPI_ERR_PORT", MPI_ERR_PORT, "invalid port"},
	{"MPI_ERR_QUOTA", MPI_ERR_QUOTA, "the quota is used up"},
	{"MPI_ERR_READ_ONLY", MPI_ERR_READ_ONLY, "the file is read-only"},
	{"MPI_ERR_RMA_ATTACH", MPI_ERR_RMA_ATTACH, "the memory cannot be attached"},
	{"MPI_ERR_RMA_CONFLICT", MPI_ERR_RMA_CONFLICT, "accesses to a window conflict"},
	{"MPI_ERR_RMA_RANGE", MPI_ERR_RMA_RANGE, "the access lies outside the window"},
	{"MPI_ERR_RMA_SHARED", MPI_ERR_RMA_SHARED, "the memory cannot be shared"},
	{"MPI_ERR_RMA_SYNC", MPI_ERR_RMA_SYNC, "the call does not suit the epoch"},
	{"MPI_ERR_SERVICE", MPI_ERR_SERVICE, "invalid service name"},
	{"MPI_ERR_SIZE", MPI_ERR_SIZE, "invalid size"},
	{"MPI_ERR_SPAWN", MPI_ERR_SPAWN, "processes cannot be started"},
	{"MPI_ERR_UNSUPPORTED_DATAREP", MPI_ERR_UNSUPPORTED_DATAREP, "unknown datarep"},
	{"MPI_ERR_UNSUPPORTED_OPERATION", MPI_ERR_UNSUPPORTED_OPERATION, "the call is not supported"},
	{"MPI_ERR_WIN", MPI_ERR_WIN, "invalid window"},
	{"MPI_ERR_RMA_FLAVOR", MPI_ERR_RMA_FLAVOR, "the window is of the wrong flavor"},
	{"MPI_ERR_PROC_ABORTED", MPI_ERR_PROC_ABORTED, "the job has ended"},
	{"MPI_ERR_VALUE_TOO_LARGE", MPI_ERR_VALUE_TOO_LARGE, "the value does not fit"},
	{"MPI_ERR_SESSION", MPI_ERR_SESSION, "invalid session"},
	{"MPI_ERR_ERRHANDLER", MPI_ERR_ERRHANDLER, "invalid error handler"},
	{"MPI_ERR_ABI", MPI_ERR_ABI, "the ABI cannot be set so"},
	{"MPI_ERR_LASTCODE", MPI_ERR_LASTCODE, ""},
}

var callNames = [...]string{
	"MPI_Init",
	"MPI_Init_thread",
	"MPI_Initialized",
	"MPI_Finalize",
	"MPI_Finalized",
	"MPI_Abort",
	"MPI_Query_thread",
	"MPI_Is_thread_main",
	"MPI_Get_version",
	"MPI_Get_library_version",
	"MPI_Abi_get_version",
	"MPI_Abi_get_info",
	"MPI_Abi_get_fortran_info",
	"MPI_Abi_set_fortran_info",
	"MPI_Abi_get_fortran_booleans",
	"MPI_Abi_set_fortran_booleans",
	"MPI_Get_processor_name",
	"MPI_Get_hw_resource_info",
	"MPI_Alloc_mem",
	"MPI_Free_mem",
	"MPI_Session_init",
	"MPI_Session_finalize",
	"MPI_Session_get_info",
	"MPI_Session_get_num_psets",
	"MPI_Session_get_nth_pset",
	"MPI_Session_get_pset_info",
	"MPI_Group_from_session_pset",
	"MPI_Comm_create_from_group",
	"MPI_Session_create_errhandler",
	"MPI_Session_set_errhandler",
	"MPI_Session_get_errhandler",
	"MPI_Session_call_errhandler",
	"MPI_Comm_create_errhandler",
	"MPI_Comm_set_errhandler",
	"MPI_Comm_get_errhandler",
	"MPI_Comm_call_errhandler",
	"MPI_Errhandler_free",
	"MPI_Error_class",
	"MPI_Error_string",
	"MPI_Add_error_class",
	"MPI_Add_error_code",
	"MPI_Add_error_string",
	"MPI_Remove_error_class",
	"MPI_Remove_error_code",
	"MPI_Remove_error_string",
	"MPI_Info_create",
	"MPI_Info_create_env",
	"MPI_Info_dup",
	"MPI_Info_free",
	"MPI_Info_set",
	"MPI_Info_delete",
	"MPI_Info_get",
	"MPI_Info_get_string",
	"MPI_Info_get_valuelen",
	"MPI_Info_get_nkeys",
	"MPI_Info_get_nthkey",
	"MPI_Send",
	"MPI_Send_c",
	"MPI_Ssend",
	"MPI_Ssend_c",
	"MPI_Bsend",
	"MPI_Bsend_c",
	"MPI_Rsend",
	"MPI_Rsend_c",
	"MPI_Recv",
	"MPI_Recv_c",
	"MPI_Isend",
	"MPI_Isend_c",
	"MPI_Issend",
	"MPI_Issend_c",
	"MPI_Ibsend",
	"MPI_Ibsend_c",
	"MPI_Irsend",
	"MPI_Irsend_c",
	"MPI_Irecv",
	"MPI_Irecv_c",
	"MPI_Send_init",
	"MPI_Send_init_c",
	"MPI_Ssend_init",
	"MPI_Ssend_init_c",
	"MPI_Bsend_init",
	"MPI_Bsend_init_c",
	"MPI_Rsend_init",
	"MPI_Rsend_init_c",
	"MPI_Recv_init",
	"MPI_Recv_init_c",
	"MPI_Sendrecv",
	"MPI_Sendrecv_c",
	"MPI_Sendrecv_replace",
	"MPI_Sendrecv_replace_c",
	"MPI_Isendrecv",
	"MPI_Isendrecv_c",
	"MPI_Isendrecv_replace",
	"MPI_Isendrecv_replace_c",
	"MPI_Probe",
	"MPI_Iprobe",
	"MPI_Mprobe",
	"MPI_Improbe",
	"MPI_Mrecv",
	"MPI_Mrecv_c",
	"MPI_Imrecv",
	"MPI_Imrecv_c",
	"MPI_Buffer_attach",
	"MPI_Buffer_attach_c",
	"MPI_Buffer_detach",
	"MPI_Buffer_detach_c",
	"MPI_Buffer_flush",
	"MPI_Buffer_iflush",
	"MPI_Comm_attach_buffer",
	"MPI_Comm_attach_buffer_c",
	"MPI_Comm_detach_buffer",
	"MPI_Comm_detach_buffer_c",
	"MPI_Comm_flush_buffer",
	"MPI_Comm_iflush_buffer",
	"MPI_Session_attach_buffer",
	"MPI_Session_attach_buffer_c",
	"MPI_Session_detach_buffer",
	"MPI_Session_detach_buffer_c",
	"MPI_Session_flush_buffer",
	"MPI_Session_iflush_buffer",
	"MPI_Psend_init",
	"MPI_Psend_init_c",
	"MPI_Precv_init",
	"MPI_Precv_init_c",
	"MPI_Pready",
	"MPI_Pready_range",
	"MPI_Pready_list",
	"MPI_Parrived",
	"MPI_Wait",
	"MPI_Waitall",
	"MPI_Waitany",
	"MPI_Waitsome",
	"MPI_Test",
	"MPI_Testall",
	"MPI_Testany",
	"MPI_Testsome",
	"MPI_Start",
	"MPI_Startall",
	"MPI_Cancel",
	"MPI_Request_free",
	"MPI_Request_get_status",
	"MPI_Request_get_status_all",
	"MPI_Request_get_status_any",
	"MPI_Request_get_status_some",
	"MPI_Grequest_start",
	"MPI_Grequest_complete",
	"MPI_Test_cancelled",
	"MPI_Get_count",
	"MPI_Get_count_c",
	"MPI_Get_elements",
	"MPI_Get_elements_c",
	"MPI_Get_elements_x",
	"MPI_Status_set_cancelled",
	"MPI_Status_set_elements",
	"MPI_Status_set_elements_c",
	"MPI_Status_set_elements_x",
	"MPI_Status_get_source",
	"MPI_Status_set_source",
	"MPI_Status_get_tag",
	"MPI_Status_set_tag",
	"MPI_Status_get_error",
	"MPI_Status_set_error",
	"MPI_Barrier",
	"MPI_Ibarrier",
	"MPI_Barrier_init",
	"MPI_Bcast",
	"MPI_Bcast_c",
	"MPI_Ibcast",
	"MPI_Ibcast_c",
	"MPI_Bcast_init",
	"MPI_Bcast_init_c",
	"MPI_Gather",
	"MPI_Gather_c",
	"MPI_Igather",
	"MPI_Igather_c",
	"MPI_Gather_init",
	"MPI_Gather_init_c",
	"MPI_Gatherv",
	"MPI_Gatherv_c",
	"MPI_Igatherv",
	"MPI_Igatherv_c",
	"MPI_Gatherv_init",
	"MPI_Gatherv_init_c",
	"MPI_Scatter",
	"MPI_Scatter_c",
	"MPI_Iscatter",
	"MPI_Iscatter_c",
	"MPI_Scatter_init",
	"MPI_Scatter_init_c",
	"MPI_Scatterv",
	"MPI_Scatterv_c",
	"MPI_Iscatterv",
	"MPI_Iscatterv_c",
	"MPI_Scatterv_init",
	"MPI_Scatterv_init_c",
	"MPI_Allgather",
	"MPI_Allgather_c",
	"MPI_Iallgather",
	"MPI_Iallgather_c",
	"MPI_Allgather_init",
	"MPI_Allgather_init_c",
	"MPI_Allgatherv",
	"MPI_Allgatherv_c",
	"MPI_Iallgatherv",
	"MPI_Iallgatherv_c",
	"MPI_Allgatherv_init",
	"MPI_Allgatherv_init_c",
	"MPI_Alltoall",
	"MPI_Alltoall_c",
	"MPI_Ialltoall",
	"MPI_Ialltoall_c",
	"MPI_Alltoall_init",
	"MPI_Alltoall_init_c",
	"MPI_Alltoallv",
	"MPI_Alltoallv_c",
	"MPI_Ialltoallv",
	"MPI_Ialltoallv_c",
	"MPI_Alltoallv_init",
	"MPI_Alltoallv_init_c",
	"MPI_Alltoallw",
	"MPI_Alltoallw_c",
	"MPI_Ialltoallw",
	"MPI_Ialltoallw_c",
	"MPI_Alltoallw_init",
	"MPI_Alltoallw_init_c",
	"MPI_Reduce",
	"MPI_Reduce_c",
	"MPI_Ireduce",
	"MPI_Ireduce_c",
	"MPI_Reduce_init",
	"MPI_Reduce_init_c",
	"MPI_Allreduce",
	"MPI_Allreduce_c",
	"MPI_Iallreduce",
	"MPI_Iallreduce_c",
	"MPI_Allreduce_init",
	"MPI_Allreduce_init_c",
	"MPI_Reduce_scatter",
	"MPI_Reduce_scatter_c",
	"MPI_Ireduce_scatter",
	"MPI_Ireduce_scatter_c",
	"MPI_Reduce_scatter_init",
	"MPI_Reduce_scatter_init_c",
	"MPI_Reduce_scatter_block",
	"MPI_Reduce_scatter_block_c",
	"MPI_Ireduce_scatter_block",
	"MPI_Ireduce_scatter_block_c",
	"MPI_Reduce_scatter_block_init",
	"MPI_Reduce_scatter_block_init_c",
	"MPI_Scan",
	"MPI_Scan_c",
	"MPI_Iscan",
	"MPI_Iscan_c",
	"MPI_Scan_init",
	"MPI_Scan_init_c",
	"MPI_Exscan",
	"MPI_Exscan_c",
	"MPI_Iexscan",
	"MPI_Iexscan_c",
	"MPI_Exscan_init",
	"MPI_Exscan_init_c",
	"MPI_Op_create",
	"MPI_Op_create_c",
	"MPI_Op_free",
	"MPI_Op_commutative",
	"MPI_Reduce_local",
	"MPI_Reduce_local_c",
	"MPI_Type_contiguous",
	"MPI_Type_contiguous_c",
	"MPI_Type_vector",
	"MPI_Type_vector_c",
	"MPI_Type_create_hvector",
	"MPI_Type_create_hvector_c",
	"MPI_Type_indexed",
	"MPI_Type_indexed_c",
	"MPI_Type_create_hindexed",
	"MPI_Type_create_hindexed_c",
	"MPI_Type_create_indexed_block",
	"MPI_Type_create_indexed_block_c",
	"MPI_Type_create_hindexed_block",
	"MPI_Type_create_hindexed_block_c",
	"MPI_Type_create_struct",
	"MPI_Type_create_struct_c",
	"MPI_Type_create_subarray",
	"MPI_Type_create_subarray_c",
	"MPI_Type_create_darray",
	"MPI_Type_create_darray_c",
	"MPI_Type_create_resized",
	"MPI_Type_create_resized_c",
	"MPI_Type_create_f90_integer",
	"MPI_Type_create_f90_real",
	"MPI_Type_create_f90_complex",
	"MPI_Type_get_value_index",
	"MPI_Type_dup",
	"MPI_Type_commit",
	"MPI_Type_free",
	"MPI_Type_size",
	"MPI_Type_size_c",
	"MPI_Type_size_x",
	"MPI_Type_get_extent",
	"MPI_Type_get_extent_c",
	"MPI_Type_get_extent_x",
	"MPI_Type_get_true_extent",
	"MPI_Type_get_true_extent_c",
	"MPI_Type_get_true_extent_x",
	"MPI_Type_get_envelope",
	"MPI_Type_get_envelope_c",
	"MPI_Type_get_contents",
	"MPI_Type_get_contents_c",
	"MPI_Type_get_name",
	"MPI_Type_set_name",
	"MPI_Type_match_size",
	"MPI_Get_address",
	"MPI_Pack",
	"MPI_Pack_c",
	"MPI_Unpack",
	"MPI_Unpack_c",
	"MPI_Pack_size",
	"MPI_Pack_size_c",
	"MPI_Pack_external",
	"MPI_Pack_external_c",
	"MPI_Unpack_external",
	"MPI_Unpack_external_c",
	"MPI_Pack_external_size",
	"MPI_Pack_external_size_c",
	"MPI_Comm_group",
	"MPI_Group_size",
	"MPI_Group_rank",
	"MPI_Group_translate_ranks",
	"MPI_Group_compare",
	"MPI_Group_union",
	"MPI_Group_intersection",
	"MPI_Group_difference",
	"MPI_Group_incl",
	"MPI_Group_excl",
	"MPI_Group_range_incl",
	"MPI_Group_range_excl",
	"MPI_Group_free",
	"MPI_Comm_rank",
	"MPI_Comm_size",
	"MPI_Comm_compare",
	"MPI_Comm_dup",
	"MPI_Comm_dup_with_info",
	"MPI_Comm_idup",
	"MPI_Comm_idup_with_info",
	"MPI_Comm_split",
	"MPI_Comm_split_type",
	"MPI_Comm_create",
	"MPI_Comm_create_group",
	"MPI_Comm_free",
	"MPI_Comm_disconnect",
	"MPI_Comm_test_inter",
	"MPI_Comm_get_parent",
	"MPI_Comm_get_name",
	"MPI_Comm_set_name",
	"MPI_Comm_get_info",
	"MPI_Comm_set_info",
	"MPI_Intercomm_create",
	"MPI_Intercomm_create_from_groups",
	"MPI_Intercomm_merge",
	"MPI_Comm_remote_size",
	"MPI_Comm_remote_group",
	"MPI_Comm_create_keyval",
	"MPI_Comm_free_keyval",
	"MPI_Comm_set_attr",
	"MPI_Comm_get_attr",
	"MPI_Comm_delete_attr",
	"MPI_Type_create_keyval",
	"MPI_Type_free_keyval",
	"MPI_Type_set_attr",
	"MPI_Type_get_attr",
	"MPI_Type_delete_attr",
	"MPI_Keyval_create",
	"MPI_Keyval_free",
	"MPI_Attr_put",
	"MPI_Attr_get",
	"MPI_Attr_delete",
	"MPI_Dims_create",
	"MPI_Cart_create",
	"MPI_Cart_sub",
	"MPI_Cart_get",
	"MPI_Cartdim_get",
	"MPI_Cart_rank",
	"MPI_Cart_coords",
	"MPI_Cart_shift",
	"MPI_Cart_map",
	"MPI_Topo_test",
	"MPI_Graph_create",
	"MPI_Graph_get",
	"MPI_Graphdims_get",
	"MPI_Graph_neighbors",
	"MPI_Graph_neighbors_count",
	"MPI_Graph_map",
	"MPI_Dist_graph_create",
	"MPI_Dist_graph_create_adjacent",
	"MPI_Dist_graph_neighbors",
	"MPI_Dist_graph_neighbors_count",
	"MPI_Neighbor_allgather",
	"MPI_Neighbor_allgather_c",
	"MPI_Ineighbor_allgather",
	"MPI_Ineighbor_allgather_c",
	"MPI_Neighbor_allgather_init",
	"MPI_Neighbor_allgather_init_c",
	"MPI_Neighbor_allgatherv",
	"MPI_Neighbor_allgatherv_c",
	"MPI_Ineighbor_allgatherv",
	"MPI_Ineighbor_allgatherv_c",
	"MPI_Neighbor_allgatherv_init",
	"MPI_Neighbor_allgatherv_init_c",
	"MPI_Neighbor_alltoall",
	"MPI_Neighbor_alltoall_c",
	"MPI_Ineighbor_alltoall",
	"MPI_Ineighbor_alltoall_c",
	"MPI_Neighbor_alltoall_init",
	"MPI_Neighbor_alltoall_init_c",
	"MPI_Neighbor_alltoallv",
	"MPI_Neighbor_alltoallv_c",
	"MPI_Ineighbor_alltoallv",
	"MPI_Ineighbor_alltoallv_c",
	"MPI_Neighbor_alltoallv_init",
	"MPI_Neighbor_alltoallv_init_c",
	"MPI_Neighbor_alltoallw",
	"MPI_Neighbor_alltoallw_c",
	"MPI_Ineighbor_alltoallw",
	"MPI_Ineighbor_alltoallw_c",
	"MPI_Neighbor_alltoallw_init",
	"MPI_Neighbor_alltoallw_init_c",
	"MPI_File_call_errhandler",
	"MPI_File_close",
	"MPI_File_create_errhandler",
	"MPI_File_delete",
	"MPI_File_get_amode",
	"MPI_File_get_atomicity",
	"MPI_File_get_byte_offset",
	"MPI_File_get_errhandler",
	"MPI_File_get_group",
	"MPI_File_get_info",
	"MPI_File_get_position",
	"MPI_File_get_position_shared",
	"MPI_File_get_size",
	"MPI_File_get_type_extent",
	"MPI_File_get_type_extent_c",
	"MPI_File_get_view",
	"MPI_File_open",
	"MPI_File_preallocate",
	"MPI_File_seek",
	"MPI_File_seek_shared",
	"MPI_File_set_atomicity",
	"MPI_File_set_errhandler",
	"MPI_File_set_info",
	"MPI_File_set_size",
	"MPI_File_set_view",
	"MPI_File_sync",
	"MPI_Register_datarep",
	"MPI_Register_datarep_c",
	"MPI_File_iread",
	"MPI_File_iread_c",
	"MPI_File_iread_all",
	"MPI_File_iread_all_c",
	"MPI_File_iread_at",
	"MPI_File_iread_at_c",
	"MPI_File_iread_at_all",
	"MPI_File_iread_at_all_c",
	"MPI_File_iread_shared",
	"MPI_File_iread_shared_c",
	"MPI_File_iwrite",
	"MPI_File_iwrite_c",
	"MPI_File_iwrite_all",
	"MPI_File_iwrite_all_c",
	"MPI_File_iwrite_at",
	"MPI_File_iwrite_at_c",
	"MPI_File_iwrite_at_all",
	"MPI_File_iwrite_at_all_c",
	"MPI_File_iwrite_shared",
	"MPI_File_iwrite_shared_c",
	"MPI_File_read",
	"MPI_File_read_c",
	"MPI_File_read_all",
	"MPI_File_read_all_c",
	"MPI_File_read_all_begin",
	"MPI_File_read_all_begin_c",
	"MPI_File_read_all_end",
	"MPI_File_read_at",
	"MPI_File_read_at_c",
	"MPI_File_read_at_all",
	"MPI_File_read_at_all_c",
	"MPI_File_read_at_all_begin",
	"MPI_File_read_at_all_begin_c",
	"MPI_File_read_at_all_end",
	"MPI_File_read_ordered",
	"MPI_File_read_ordered_c",
	"MPI_File_read_ordered_begin",
	"MPI_File_read_ordered_begin_c",
	"MPI_File_read_ordered_end",
	"MPI_File_read_shared",
	"MPI_File_read_shared_c",
	"MPI_File_write",
	"MPI_File_write_c",
	"MPI_File_write_all",
	"MPI_File_write_all_c",
	"MPI_File_write_all_begin",
	"MPI_File_write_all_begin_c",
	"MPI_File_write_all_end",
	"MPI_File_write_at",
	"MPI_File_write_at_c",
	"MPI_File_write_at_all",
	"MPI_File_write_at_all_c",
	"MPI_File_write_at_all_begin",
	"MPI_File_write_at_all_begin_c",
	"MPI_File_write_at_all_end",
	"MPI_File_write_ordered",
	"MPI_File_write_ordered_c",
	"MPI_File_write_ordered_begin",
	"MPI_File_write_ordered_begin_c",
	"MPI_File_write_ordered_end",
	"MPI_File_write_shared",
	"MPI_File_write_shared_c",
	"MPI_Win_create",
	"MPI_Win_create_c",
	"MPI_Win_allocate",
	"MPI_Win_allocate_c",
	"MPI_Win_allocate_shared",
	"MPI_Win_allocate_shared_c",
	"MPI_Win_create_dynamic",
	"MPI_Win_attach",
	"MPI_Win_detach",
	"MPI_Win_shared_query",
	"MPI_Win_shared_query_c",
	"MPI_Win_free",
	"MPI_Win_get_group",
	"MPI_Win_set_name",
	"MPI_Win_get_name",
	"MPI_Win_set_info",
	"MPI_Win_get_info",
	"MPI_Win_create_keyval",
	"MPI_Win_free_keyval",
	"MPI_Win_set_attr",
	"MPI_Win_get_attr",
	"MPI_Win_delete_attr",
	"MPI_Win_create_errhandler",
	"MPI_Win_set_errhandler",
	"MPI_Win_get_errhandler",
	"MPI_Win_call_errhandler",
	"MPI_Put",
	"MPI_Put_c",
	"MPI_Get",
	"MPI_Get_c",
	"MPI_Accumulate",
	"MPI_Accumulate_c",
	"MPI_Get_accumulate",
	"MPI_Get_accumulate_c",
	"MPI_Fetch_and_op",
	"MPI_Compare_and_swap",
	"MPI_Rput",
	"MPI_Rput_c",
	"MPI_Rget",
	"MPI_Rget_c",
	"MPI_Raccumulate",
	"MPI_Raccumulate_c",
	"MPI_Rget_accumulate",
	"MPI_Rget_accumulate_c",
	"MPI_Win_fence",
	"MPI_Win_lock",
	"MPI_Win_unlock",
	"MPI_Win_flush",
	"MPI_Win_flush_all",
	"MPI_Win_flush_local",
	"MPI_Win_flush_local_all",
	"MPI_Win_sync",
	"MPI_Win_lock_all",
	"MPI_Win_unlock_all",
	"MPI_Win_post",
	"MPI_Win_start",
	"MPI_Win_complete",
	"MPI_Win_wait",
	"MPI_Win_test",
	"MPI_Address",
	"MPI_Errhandler_create",
	"MPI_Errhandler_get",
	"MPI_Errhandler_set",
	"MPI_Type_hvector",
	"MPI_Type_hindexed",
	"MPI_Type_struct",
	"MPI_Type_extent",
	"MPI_Type_lb",
	"MPI_Type_ub",
	"MPI_T_init_thread",
	"MPI_T_finalize",
	"MPI_T_cvar_get_index",
	"MPI_T_cvar_get_info",
	"MPI_T_cvar_get_num",
	"MPI_T_cvar_handle_alloc",
	"MPI_T_cvar_handle_free",
	"MPI_T_cvar_read",
	"MPI_T_cvar_write",
	"MPI_T_pvar_get_index",
	"MPI_T_pvar_get_info",
	"MPI_T_pvar_get_num",
	"MPI_T_pvar_handle_alloc",
	"MPI_T_pvar_handle_free",
	"MPI_T_pvar_read",
	"MPI_T_pvar_readreset",
	"MPI_T_pvar_reset",
	"MPI_T_pvar_session_create",
	"MPI_T_pvar_session_free",
	"MPI_T_pvar_start",
	"MPI_T_pvar_stop",
	"MPI_T_pvar_write",
	"MPI_T_category_changed",
	"MPI_T_category_get_categories",
	"MPI_T_category_get_cvars",
	"MPI_T_category_get_events",
	"MPI_T_category_get_index",
	"MPI_T_category_get_info",
	"MPI_T_category_get_num",
	"MPI_T_category_get_num_events",
	"MPI_T_category_get_pvars",
	"MPI_T_enum_get_info",
	"MPI_T_enum_get_item",
	"MPI_T_event_callback_get_info",
	"MPI_T_event_callback_set_info",
	"MPI_T_event_copy",
	"MPI_T_event_get_index",
	"MPI_T_event_get_info",
	"MPI_T_event_get_num",
	"MPI_T_event_get_source",
	"MPI_T_event_get_timestamp",
	"MPI_T_event_handle_alloc",
	"MPI_T_event_handle_free",
	"MPI_T_event_handle_get_info",
	"MPI_T_event_handle_set_info",
	"MPI_T_event_read",
	"MPI_T_event_register_callback",
	"MPI_T_event_set_dropped_handler",
	"MPI_T_source_get_info",
	"MPI_T_source_get_num",
	"MPI_T_source_get_timestamp",
	"MPI_Close_port",
	"MPI_Comm_accept",
	"MPI_Comm_connect",
	"MPI_Comm_join",
	"MPI_Comm_spawn",
	"MPI_Comm_spawn_multiple",
	"MPI_Lookup_name",
	"MPI_Open_port",
	"MPI_Publish_name",
	"MPI_Unpublish_name",
}

func (f *frame) dispatch(number int, a *arguments) {
	switch number {
	case 0: // Init
		f.Init(ref{Address(a[0]), 4, "argc"}, Address(a[1]))
	case 1: // Init_thread
		f.InitThread(ref{Address(a[0]), 4, "argc"}, Address(a[1]), a[2], ref{Address(a[3]), 4, "provided"})
	case 2: // Initialized
		f.Initialized(ref{Address(a[0]), 4, "flag"})
	case 3: // Finalize
		f.Finalize()
	case 4: // Finalized
		f.Finalized(ref{Address(a[0]), 4, "flag"})
	case 5: // Abort
		f.Abort(handle(a[0]), a[1])
	case 6: // Query_thread
		f.QueryThread(ref{Address(a[0]), 4, "provided"})
	case 7: // Is_thread_main
		f.IsThreadMain(ref{Address(a[0]), 4, "flag"})
	case 8: // Get_version
		f.GetVersion(ref{Address(a[0]), 4, "version"}, ref{Address(a[1]), 4, "subversion"})
	case 9: // Get_library_version
		f.GetLibraryVersion(f.chars(a, 0, 2), ref{Address(a[1]), 4, "resultlen"})
	case 10: // Abi_get_version
		f.AbiGetVersion(ref{Address(a[0]), 4, "abi_major"}, ref{Address(a[1]), 4, "abi_minor"})
	case 11: // Abi_get_info
		f.AbiGetInfo(ref{Address(a[0]), f.handleWidth(), "info"})
	case 12: // Abi_get_fortran_info
		f.AbiGetFortranInfo(ref{Address(a[0]), f.handleWidth(), "info"})
	case 13: // Abi_set_fortran_info
		f.AbiSetFortranInfo(handle(a[0]))
	case 14: // Abi_get_fortran_booleans
		f.AbiGetFortranBooleans(a[0], Address(a[1]), Address(a[2]), ref{Address(a[3]), 4, "is_set"})
	case 15: // Abi_set_fortran_booleans
		f.AbiSetFortranBooleans(a[0], Address(a[1]), Address(a[2]))
	case 16: // Get_processor_name
		f.GetProcessorName(f.chars(a, 0, 2), ref{Address(a[1]), 4, "resultlen"})
	case 17: // Get_hw_resource_info
		f.GetHwResourceInfo(ref{Address(a[0]), f.handleWidth(), "hw_info"})
	case 18: // Alloc_mem
		f.AllocMem(a[0], handle(a[1]), Address(a[2]))
	case 19: // Free_mem
		f.FreeMem(Address(a[0]))
	case 20: // Session_init
		f.SessionInit(handle(a[0]), handle(a[1]), ref{Address(a[2]), f.handleWidth(), "session"})
	case 21: // Session_finalize
		f.SessionFinalize(ref{Address(a[0]), f.handleWidth(), "session"})
	case 22: // Session_get_info
		f.SessionGetInfo(f.useSession(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "info_used"})
	case 23: // Session_get_num_psets
		f.SessionGetNumPsets(f.useSession(handle(a[0])), handle(a[1]), ref{Address(a[2]), 4, "npset_names"})
	case 24: // Session_get_nth_pset
		f.SessionGetNthPset(f.useSession(handle(a[0])), handle(a[1]), a[2], ref{Address(a[3]), 4, "pset_len"}, f.chars(a, 4, 5))
	case 25: // Session_get_pset_info
		f.SessionGetPsetInfo(f.useSession(handle(a[0])), f.chars(a, 1, 3), ref{Address(a[2]), f.handleWidth(), "info"})
	case 26: // Group_from_session_pset
		f.GroupFromSessionPset(f.useSession(handle(a[0])), f.chars(a, 1, 3), ref{Address(a[2]), f.handleWidth(), "newgroup"})
	case 27: // Comm_create_from_group
		f.CommCreateFromGroup(handle(a[0]), f.chars(a, 1, 5), handle(a[2]), handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newcomm"})
	case 28: // Session_create_errhandler
		f.SessionCreateErrhandler(Address(a[0]), ref{Address(a[1]), f.handleWidth(), "errhandler"})
	case 29: // Session_set_errhandler
		f.SessionSetErrhandler(f.useSession(handle(a[0])), handle(a[1]))
	case 30: // Session_get_errhandler
		f.SessionGetErrhandler(f.useSession(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "errhandler"})
	case 31: // Session_call_errhandler
		f.SessionCallErrhandler(f.useSession(handle(a[0])), a[1])
	case 32: // Comm_create_errhandler
		f.CommCreateErrhandler(Address(a[0]), ref{Address(a[1]), f.handleWidth(), "errhandler"})
	case 33: // Comm_set_errhandler
		f.CommSetErrhandler(handle(a[0]), handle(a[1]))
	case 34: // Comm_get_errhandler
		f.CommGetErrhandler(f.use(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "errhandler"})
	case 35: // Comm_call_errhandler
		f.CommCallErrhandler(f.use(handle(a[0])), a[1])
	case 36: // Errhandler_free
		f.ErrhandlerFree(ref{Address(a[0]), f.handleWidth(), "errhandler"})
	case 37: // Error_class
		f.ErrorClass(a[0], ref{Address(a[1]), 4, "errorclass"})
	case 38: // Error_string
		f.ErrorString(a[0], f.chars(a, 1, 3), ref{Address(a[2]), 4, "resultlen"})
	case 39: // Add_error_class
		f.AddErrorClass(ref{Address(a[0]), 4, "errorclass"})
	case 40: // Add_error_code
		f.AddErrorCode(a[0], ref{Address(a[1]), 4, "errorcode"})
	case 41: // Add_error_string
		f.AddErrorString(a[0], f.chars(a, 1, 2))
	case 42: // Remove_error_class
		f.RemoveErrorClass(a[0])
	case 43: // Remove_error_code
		f.RemoveErrorCode(a[0])
	case 44: // Remove_error_string
		f.RemoveErrorString(a[0])
	case 45: // Info_create
		f.InfoCreate(ref{Address(a[0]), f.handleWidth(), "info"})
	case 46: // Info_create_env
		f.InfoCreateEnv(a[0], Address(a[1]), ref{Address(a[2]), f.handleWidth(), "info"})
	case 47: // Info_dup
		f.InfoDup(handle(a[0]), ref{Address(a[1]), f.handleWidth(), "newinfo"})
	case 48: // Info_free
		f.InfoFree(ref{Address(a[0]), f.handleWidth(), "info"})
	case 49: // Info_set
		f.InfoSet(handle(a[0]), f.chars(a, 1, 3), f.chars(a, 2, 4))
	case 50: // Info_delete
		f.InfoDelete(handle(a[0]), f.chars(a, 1, 2))
	case 51: // Info_get
		f.InfoGet(handle(a[0]), f.chars(a, 1, 5), a[2], f.chars(a, 3, 6), ref{Address(a[4]), 4, "flag"})
	case 52: // Info_get_string
		f.InfoGetString(handle(a[0]), f.chars(a, 1, 5), ref{Address(a[2]), 4, "buflen"}, f.chars(a, 3, 6), ref{Address(a[4]), 4, "flag"})
	case 53: // Info_get_valuelen
		f.InfoGetValuelen(handle(a[0]), f.chars(a, 1, 4), ref{Address(a[2]), 4, "valuelen"}, ref{Address(a[3]), 4, "flag"})
	case 54: // Info_get_nkeys
		f.InfoGetNkeys(handle(a[0]), ref{Address(a[1]), 4, "nkeys"})
	case 55: // Info_get_nthkey
		f.InfoGetNthkey(handle(a[0]), a[1], f.chars(a, 2, 3))
	case 56: // Send
		f.Send(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])))
	case 57: // Send_c
		f.Send(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])))
	case 58: // Ssend
		f.Ssend(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])))
	case 59: // Ssend_c
		f.Ssend(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])))
	case 60: // Bsend
		f.Bsend(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])))
	case 61: // Bsend_c
		f.Bsend(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])))
	case 62: // Rsend
		f.Send(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])))
	case 63: // Rsend_c
		f.Send(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])))
	case 64: // Recv
		f.Recv(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), statuses(a[6]))
	case 65: // Recv_c
		f.Recv(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), statuses(a[6]))
	case 66: // Isend
		f.Isend(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 67: // Isend_c
		f.Isend(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 68: // Issend
		f.Issend(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 69: // Issend_c
		f.Issend(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 70: // Ibsend
		f.Ibsend(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 71: // Ibsend_c
		f.Ibsend(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 72: // Irsend
		f.Isend(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 73: // Irsend_c
		f.Isend(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 74: // Irecv
		f.Irecv(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 75: // Irecv_c
		f.Irecv(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 76: // Send_init
		f.SendInit(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 77: // Send_init_c
		f.SendInit(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 78: // Ssend_init
		f.SsendInit(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 79: // Ssend_init_c
		f.SsendInit(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 80: // Bsend_init
		f.BsendInit(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 81: // Bsend_init_c
		f.BsendInit(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 82: // Rsend_init
		f.SendInit(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 83: // Rsend_init_c
		f.SendInit(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 84: // Recv_init
		f.RecvInit(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 85: // Recv_init_c
		f.RecvInit(Address(a[0]), a[1], handle(a[2]), a[3], a[4], f.use(handle(a[5])), ref{Address(a[6]), f.handleWidth(), "request"})
	case 86: // Sendrecv
		f.Sendrecv(Address(a[0]), a[1], handle(a[2]), a[3], a[4], Address(a[5]), a[6], handle(a[7]), a[8], a[9], f.use(handle(a[10])), statuses(a[11]))
	case 87: // Sendrecv_c
		f.Sendrecv(Address(a[0]), a[1], handle(a[2]), a[3], a[4], Address(a[5]), a[6], handle(a[7]), a[8], a[9], f.use(handle(a[10])), statuses(a[11]))
	case 88: // Sendrecv_replace
		f.SendrecvReplace(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], a[6], f.use(handle(a[7])), statuses(a[8]))
	case 89: // Sendrecv_replace_c
		f.SendrecvReplace(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], a[6], f.use(handle(a[7])), statuses(a[8]))
	case 90: // Isendrecv
		f.Isendrecv(Address(a[0]), a[1], handle(a[2]), a[3], a[4], Address(a[5]), a[6], handle(a[7]), a[8], a[9], f.use(handle(a[10])), ref{Address(a[11]), f.handleWidth(), "request"})
	case 91: // Isendrecv_c
		f.Isendrecv(Address(a[0]), a[1], handle(a[2]), a[3], a[4], Address(a[5]), a[6], handle(a[7]), a[8], a[9], f.use(handle(a[10])), ref{Address(a[11]), f.handleWidth(), "request"})
	case 92: // Isendrecv_replace
		f.IsendrecvReplace(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], a[6], f.use(handle(a[7])), ref{Address(a[8]), f.handleWidth(), "request"})
	case 93: // Isendrecv_replace_c
		f.IsendrecvReplace(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], a[6], f.use(handle(a[7])), ref{Address(a[8]), f.handleWidth(), "request"})
	case 94: // Probe
		f.Probe(a[0], a[1], f.use(handle(a[2])), statuses(a[3]))
	case 95: // Iprobe
		f.Iprobe(a[0], a[1], f.use(handle(a[2])), ref{Address(a[3]), 4, "flag"}, statuses(a[4]))
	case 96: // Mprobe
		f.Mprobe(a[0], a[1], f.use(handle(a[2])), ref{Address(a[3]), f.handleWidth(), "message"}, statuses(a[4]))
	case 97: // Improbe
		f.Improbe(a[0], a[1], f.use(handle(a[2])), ref{Address(a[3]), 4, "flag"}, ref{Address(a[4]), f.handleWidth(), "message"}, statuses(a[5]))
	case 98: // Mrecv
		f.Mrecv(Address(a[0]), a[1], handle(a[2]), ref{Address(a[3]), f.handleWidth(), "message"}, statuses(a[4]))
	case 99: // Mrecv_c
		f.Mrecv(Address(a[0]), a[1], handle(a[2]), ref{Address(a[3]), f.handleWidth(), "message"}, statuses(a[4]))
	case 100: // Imrecv
		f.Imrecv(Address(a[0]), a[1], handle(a[2]), ref{Address(a[3]), f.handleWidth(), "message"}, ref{Address(a[4]), f.handleWidth(), "request"})
	case 101: // Imrecv_c
		f.Imrecv(Address(a[0]), a[1], handle(a[2]), ref{Address(a[3]), f.handleWidth(), "message"}, ref{Address(a[4]), f.handleWidth(), "request"})
	case 102: // Buffer_attach
		f.BufferAttach(Address(a[0]), a[1])
	case 103: // Buffer_attach_c
		f.BufferAttach(Address(a[0]), a[1])
	case 104: // Buffer_detach
		f.BufferDetach(Address(a[0]), ref{Address(a[1]), 4, "size"})
	case 105: // Buffer_detach_c
		f.BufferDetach(Address(a[0]), ref{Address(a[1]), 8, "size"})
	case 106: // Buffer_flush
		f.BufferFlush()
	case 107: // Buffer_iflush
		f.BufferIflush(ref{Address(a[0]), f.handleWidth(), "request"})
	case 108: // Comm_attach_buffer
		f.CommAttachBuffer(f.use(handle(a[0])), Address(a[1]), a[2])
	case 109: // Comm_attach_buffer_c
		f.CommAttachBuffer(f.use(handle(a[0])), Address(a[1]), a[2])
	case 110: // Comm_detach_buffer
		f.CommDetachBuffer(f.use(handle(a[0])), Address(a[1]), ref{Address(a[2]), 4, "size"})
	case 111: // Comm_detach_buffer_c
		f.CommDetachBuffer(f.use(handle(a[0])), Address(a[1]), ref{Address(a[2]), 8, "size"})
	case 112: // Comm_flush_buffer
		f.CommFlushBuffer(f.use(handle(a[0])))
	case 113: // Comm_iflush_buffer
		f.CommIflushBuffer(f.use(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "request"})
	case 114: // Session_attach_buffer
		f.SessionAttachBuffer(f.useSession(handle(a[0])), Address(a[1]), a[2])
	case 115: // Session_attach_buffer_c
		f.SessionAttachBuffer(f.useSession(handle(a[0])), Address(a[1]), a[2])
	case 116: // Session_detach_buffer
		f.SessionDetachBuffer(f.useSession(handle(a[0])), Address(a[1]), ref{Address(a[2]), 4, "size"})
	case 117: // Session_detach_buffer_c
		f.SessionDetachBuffer(f.useSession(handle(a[0])), Address(a[1]), ref{Address(a[2]), 8, "size"})
	case 118: // Session_flush_buffer
		f.SessionFlushBuffer(f.useSession(handle(a[0])))
	case 119: // Session_iflush_buffer
		f.SessionIflushBuffer(f.useSession(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "request"})
	case 120: // Psend_init
		f.PsendInit(Address(a[0]), a[1], a[2], handle(a[3]), a[4], a[5], f.use(handle(a[6])), handle(a[7]), ref{Address(a[8]), f.handleWidth(), "request"})
	case 121: // Psend_init_c
		f.PsendInit(Address(a[0]), a[1], a[2], handle(a[3]), a[4], a[5], f.use(handle(a[6])), handle(a[7]), ref{Address(a[8]), f.handleWidth(), "request"})
	case 122: // Precv_init
		f.PrecvInit(Address(a[0]), a[1], a[2], handle(a[3]), a[4], a[5], f.use(handle(a[6])), handle(a[7]), ref{Address(a[8]), f.handleWidth(), "request"})
	case 123: // Precv_init_c
		f.PrecvInit(Address(a[0]), a[1], a[2], handle(a[3]), a[4], a[5], f.use(handle(a[6])), handle(a[7]), ref{Address(a[8]), f.handleWidth(), "request"})
	case 124: // Pready
		f.Pready(a[0], handle(a[1]))
	case 125: // Pready_range
		f.PreadyRange(a[0], a[1], handle(a[2]))
	case 126: // Pready_list
		f.PreadyList(a[0], ref{Address(a[1]), 4, "array_of_partitions"}, handle(a[2]))
	case 127: // Parrived
		f.Parrived(handle(a[0]), a[1], ref{Address(a[2]), 4, "flag"})
	case 128: // Wait
		f.Wait(ref{Address(a[0]), f.handleWidth(), "request"}, statuses(a[1]))
	case 129: // Waitall
		f.Waitall(a[0], ref{Address(a[1]), f.handleWidth(), "array_of_requests"}, statuses(a[2]))
	case 130: // Waitany
		f.Waitany(a[0], ref{Address(a[1]), f.handleWidth(), "array_of_requests"}, ref{Address(a[2]), 4, "indx"}, statuses(a[3]))
	case 131: // Waitsome
		f.Waitsome(a[0], ref{Address(a[1]), f.handleWidth(), "array_of_requests"}, ref{Address(a[2]), 4, "outcount"}, ref{Address(a[3]), 4, "array_of_indices"}, statuses(a[4]))
	case 132: // Test
		f.Test(ref{Address(a[0]), f.handleWidth(), "request"}, ref{Address(a[1]), 4, "flag"}, statuses(a[2]))
	case 133: // Testall
		f.Testall(a[0], ref{Address(a[1]), f.handleWidth(), "array_of_requests"}, ref{Address(a[2]), 4, "flag"}, statuses(a[3]))
	case 134: // Testany
		f.Testany(a[0], ref{Address(a[1]), f.handleWidth(), "array_of_requests"}, ref{Address(a[2]), 4, "indx"}, ref{Address(a[3]), 4, "flag"}, statuses(a[4]))
	case 135: // Testsome
		f.Testsome(a[0], ref{Address(a[1]), f.handleWidth(), "array_of_requests"}, ref{Address(a[2]), 4, "outcount"}, ref{Address(a[3]), 4, "array_of_indices"}, statuses(a[4]))
	case 136: // Start
		f.Start(ref{Address(a[0]), f.handleWidth(), "request"})
	case 137: // Startall
		f.Startall(a[0], ref{Address(a[1]), f.handleWidth(), "array_of_requests"})
	case 138: // Cancel
		f.Cancel(ref{Address(a[0]), f.handleWidth(), "request"})
	case 139: // Request_free
		f.RequestFree(ref{Address(a[0]), f.handleWidth(), "request"})
	case 140: // Request_get_status
		f.RequestGetStatus(handle(a[0]), ref{Address(a[1]), 4, "flag"}, statuses(a[2]))
	case 141: // Request_get_status_all
		f.RequestGetStatusAll(a[0], ref{Address(a[1]), f.handleWidth(), "array_of_requests"}, ref{Address(a[2]), 4, "flag"}, statuses(a[3]))
	case 142: // Request_get_status_any
		f.RequestGetStatusAny(a[0], ref{Address(a[1]), f.handleWidth(), "array_of_requests"}, ref{Address(a[2]), 4, "indx"}, ref{Address(a[3]), 4, "flag"}, statuses(a[4]))
	case 143: // Request_get_status_some
		f.RequestGetStatusSome(a[0], ref{Address(a[1]), f.handleWidth(), "array_of_requests"}, ref{Address(a[2]), 4, "outcount"}, ref{Address(a[3]), 4, "array_of_indices"}, statuses(a[4]))
	case 144: // Grequest_start
		f.GrequestStart(Address(a[0]), Address(a[1]), Address(a[2]), Address(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 145: // Grequest_complete
		f.GrequestComplete(handle(a[0]))
	case 146: // Test_cancelled
		f.TestCancelled(statuses(a[0]), ref{Address(a[1]), 4, "flag"})
	case 147: // Get_count
		f.GetCount(statuses(a[0]), handle(a[1]), ref{Address(a[2]), 4, "count"})
	case 148: // Get_count_c
		f.GetCount(statuses(a[0]), handle(a[1]), ref{Address(a[2]), 8, "count"})
	case 149: // Get_elements
		f.GetElements(statuses(a[0]), handle(a[1]), ref{Address(a[2]), 4, "count"})
	case 150: // Get_elements_c
		f.GetElements(statuses(a[0]), handle(a[1]), ref{Address(a[2]), 8, "count"})
	case 151: // Get_elements_x
		f.GetElements(statuses(a[0]), handle(a[1]), ref{Address(a[2]), 8, "count"})
	case 152: // Status_set_cancelled
		f.StatusSetCancelled(statuses(a[0]), a[1])
	case 153: // Status_set_elements
		f.StatusSetElements(statuses(a[0]), handle(a[1]), a[2])
	case 154: // Status_set_elements_c
		f.StatusSetElements(statuses(a[0]), handle(a[1]), a[2])
	case 155: // Status_set_elements_x
		f.StatusSetElements(statuses(a[0]), handle(a[1]), a[2])
	case 156: // Status_get_source
		f.StatusGetSource(statuses(a[0]), ref{Address(a[1]), 4, "source"})
	case 157: // Status_set_source
		f.StatusSetSource(statuses(a[0]), a[1])
	case 158: // Status_get_tag
		f.StatusGetTag(statuses(a[0]), ref{Address(a[1]), 4, "tag"})
	case 159: // Status_set_tag
		f.StatusSetTag(statuses(a[0]), a[1])
	case 160: // Status_get_error
		f.StatusGetError(statuses(a[0]), ref{Address(a[1]), 4, "error"})
	case 161: // Status_set_error
		f.StatusSetError(statuses(a[0]), a[1])
	case 162: // Barrier
		f.Barrier(f.use(handle(a[0])))
	case 163: // Ibarrier
		f.form, f.request = nonblocking, ref{Address(a[1]), f.handleWidth(), "request"}
		f.Barrier(f.use(handle(a[0])))
	case 164: // Barrier_init
		f.form, f.request = persistent, ref{Address(a[2]), f.handleWidth(), "request"}
		f.Barrier(f.use(handle(a[0])))
	case 165: // Bcast
		f.Bcast(Address(a[0]), a[1], handle(a[2]), a[3], f.use(handle(a[4])))
	case 166: // Bcast_c
		f.Bcast(Address(a[0]), a[1], handle(a[2]), a[3], f.use(handle(a[4])))
	case 167: // Ibcast
		f.form, f.request = nonblocking, ref{Address(a[5]), f.handleWidth(), "request"}
		f.Bcast(Address(a[0]), a[1], handle(a[2]), a[3], f.use(handle(a[4])))
	case 168: // Ibcast_c
		f.form, f.request = nonblocking, ref{Address(a[5]), f.handleWidth(), "request"}
		f.Bcast(Address(a[0]), a[1], handle(a[2]), a[3], f.use(handle(a[4])))
	case 169: // Bcast_init
		f.form, f.request = persistent, ref{Address(a[6]), f.handleWidth(), "request"}
		f.Bcast(Address(a[0]), a[1], handle(a[2]), a[3], f.use(handle(a[4])))
	case 170: // Bcast_init_c
		f.form, f.request = persistent, ref{Address(a[6]), f.handleWidth(), "request"}
		f.Bcast(Address(a[0]), a[1], handle(a[2]), a[3], f.use(handle(a[4])))
	case 171: // Gather
		f.Gather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], f.use(handle(a[7])))
	case 172: // Gather_c
		f.Gather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], f.use(handle(a[7])))
	case 173: // Igather
		f.form, f.request = nonblocking, ref{Address(a[8]), f.handleWidth(), "request"}
		f.Gather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], f.use(handle(a[7])))
	case 174: // Igather_c
		f.form, f.request = nonblocking, ref{Address(a[8]), f.handleWidth(), "request"}
		f.Gather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], f.use(handle(a[7])))
	case 175: // Gather_init
		f.form, f.request = persistent, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Gather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], f.use(handle(a[7])))
	case 176: // Gather_init_c
		f.form, f.request = persistent, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Gather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], f.use(handle(a[7])))
	case 177: // Gatherv
		f.Gatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 4, "recvcounts"}, ref{Address(a[5]), 4, "displs"}, handle(a[6]), a[7], f.use(handle(a[8])))
	case 178: // Gatherv_c
		f.Gatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 8, "recvcounts"}, ref{Address(a[5]), 8, "displs"}, handle(a[6]), a[7], f.use(handle(a[8])))
	case 179: // Igatherv
		f.form, f.request = nonblocking, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Gatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 4, "recvcounts"}, ref{Address(a[5]), 4, "displs"}, handle(a[6]), a[7], f.use(handle(a[8])))
	case 180: // Igatherv_c
		f.form, f.request = nonblocking, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Gatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 8, "recvcounts"}, ref{Address(a[5]), 8, "displs"}, handle(a[6]), a[7], f.use(handle(a[8])))
	case 181: // Gatherv_init
		f.form, f.request = persistent, ref{Address(a[10]), f.handleWidth(), "request"}
		f.Gatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 4, "recvcounts"}, ref{Address(a[5]), 4, "displs"}, handle(a[6]), a[7], f.use(handle(a[8])))
	case 182: // Gatherv_init_c
		f.form, f.request = persistent, ref{Address(a[10]), f.handleWidth(), "request"}
		f.Gatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 8, "recvcounts"}, ref{Address(a[5]), 8, "displs"}, handle(a[6]), a[7], f.use(handle(a[8])))
	case 183: // Scatter
		f.Scatter(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], f.use(handle(a[7])))
	case 184: // Scatter_c
		f.Scatter(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], f.use(handle(a[7])))
	case 185: // Iscatter
		f.form, f.request = nonblocking, ref{Address(a[8]), f.handleWidth(), "request"}
		f.Scatter(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], f.use(handle(a[7])))
	case 186: // Iscatter_c
		f.form, f.request = nonblocking, ref{Address(a[8]), f.handleWidth(), "request"}
		f.Scatter(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], f.use(handle(a[7])))
	case 187: // Scatter_init
		f.form, f.request = persistent, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Scatter(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], f.use(handle(a[7])))
	case 188: // Scatter_init_c
		f.form, f.request = persistent, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Scatter(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], f.use(handle(a[7])))
	case 189: // Scatterv
		f.Scatterv(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 4, "displs"}, handle(a[3]), Address(a[4]), a[5], handle(a[6]), a[7], f.use(handle(a[8])))
	case 190: // Scatterv_c
		f.Scatterv(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "displs"}, handle(a[3]), Address(a[4]), a[5], handle(a[6]), a[7], f.use(handle(a[8])))
	case 191: // Iscatterv
		f.form, f.request = nonblocking, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Scatterv(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 4, "displs"}, handle(a[3]), Address(a[4]), a[5], handle(a[6]), a[7], f.use(handle(a[8])))
	case 192: // Iscatterv_c
		f.form, f.request = nonblocking, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Scatterv(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "displs"}, handle(a[3]), Address(a[4]), a[5], handle(a[6]), a[7], f.use(handle(a[8])))
	case 193: // Scatterv_init
		f.form, f.request = persistent, ref{Address(a[10]), f.handleWidth(), "request"}
		f.Scatterv(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 4, "displs"}, handle(a[3]), Address(a[4]), a[5], handle(a[6]), a[7], f.use(handle(a[8])))
	case 194: // Scatterv_init_c
		f.form, f.request = persistent, ref{Address(a[10]), f.handleWidth(), "request"}
		f.Scatterv(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "displs"}, handle(a[3]), Address(a[4]), a[5], handle(a[6]), a[7], f.use(handle(a[8])))
	case 195: // Allgather
		f.Allgather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 196: // Allgather_c
		f.Allgather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 197: // Iallgather
		f.form, f.request = nonblocking, ref{Address(a[7]), f.handleWidth(), "request"}
		f.Allgather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 198: // Iallgather_c
		f.form, f.request = nonblocking, ref{Address(a[7]), f.handleWidth(), "request"}
		f.Allgather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 199: // Allgather_init
		f.form, f.request = persistent, ref{Address(a[8]), f.handleWidth(), "request"}
		f.Allgather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 200: // Allgather_init_c
		f.form, f.request = persistent, ref{Address(a[8]), f.handleWidth(), "request"}
		f.Allgather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 201: // Allgatherv
		f.Allgatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 4, "recvcounts"}, ref{Address(a[5]), 4, "displs"}, handle(a[6]), f.use(handle(a[7])))
	case 202: // Allgatherv_c
		f.Allgatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 8, "recvcounts"}, ref{Address(a[5]), 8, "displs"}, handle(a[6]), f.use(handle(a[7])))
	case 203: // Iallgatherv
		f.form, f.request = nonblocking, ref{Address(a[8]), f.handleWidth(), "request"}
		f.Allgatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 4, "recvcounts"}, ref{Address(a[5]), 4, "displs"}, handle(a[6]), f.use(handle(a[7])))
	case 204: // Iallgatherv_c
		f.form, f.request = nonblocking, ref{Address(a[8]), f.handleWidth(), "request"}
		f.Allgatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 8, "recvcounts"}, ref{Address(a[5]), 8, "displs"}, handle(a[6]), f.use(handle(a[7])))
	case 205: // Allgatherv_init
		f.form, f.request = persistent, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Allgatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 4, "recvcounts"}, ref{Address(a[5]), 4, "displs"}, handle(a[6]), f.use(handle(a[7])))
	case 206: // Allgatherv_init_c
		f.form, f.request = persistent, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Allgatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 8, "recvcounts"}, ref{Address(a[5]), 8, "displs"}, handle(a[6]), f.use(handle(a[7])))
	case 207: // Alltoall
		f.Alltoall(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 208: // Alltoall_c
		f.Alltoall(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 209: // Ialltoall
		f.form, f.request = nonblocking, ref{Address(a[7]), f.handleWidth(), "request"}
		f.Alltoall(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 210: // Ialltoall_c
		f.form, f.request = nonblocking, ref{Address(a[7]), f.handleWidth(), "request"}
		f.Alltoall(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 211: // Alltoall_init
		f.form, f.request = persistent, ref{Address(a[8]), f.handleWidth(), "request"}
		f.Alltoall(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 212: // Alltoall_init_c
		f.form, f.request = persistent, ref{Address(a[8]), f.handleWidth(), "request"}
		f.Alltoall(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 213: // Alltoallv
		f.Alltoallv(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 4, "sdispls"}, handle(a[3]), Address(a[4]), ref{Address(a[5]), 4, "recvcounts"}, ref{Address(a[6]), 4, "rdispls"}, handle(a[7]), f.use(handle(a[8])))
	case 214: // Alltoallv_c
		f.Alltoallv(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, handle(a[3]), Address(a[4]), ref{Address(a[5]), 8, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, handle(a[7]), f.use(handle(a[8])))
	case 215: // Ialltoallv
		f.form, f.request = nonblocking, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Alltoallv(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 4, "sdispls"}, handle(a[3]), Address(a[4]), ref{Address(a[5]), 4, "recvcounts"}, ref{Address(a[6]), 4, "rdispls"}, handle(a[7]), f.use(handle(a[8])))
	case 216: // Ialltoallv_c
		f.form, f.request = nonblocking, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Alltoallv(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, handle(a[3]), Address(a[4]), ref{Address(a[5]), 8, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, handle(a[7]), f.use(handle(a[8])))
	case 217: // Alltoallv_init
		f.form, f.request = persistent, ref{Address(a[10]), f.handleWidth(), "request"}
		f.Alltoallv(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 4, "sdispls"}, handle(a[3]), Address(a[4]), ref{Address(a[5]), 4, "recvcounts"}, ref{Address(a[6]), 4, "rdispls"}, handle(a[7]), f.use(handle(a[8])))
	case 218: // Alltoallv_init_c
		f.form, f.request = persistent, ref{Address(a[10]), f.handleWidth(), "request"}
		f.Alltoallv(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, handle(a[3]), Address(a[4]), ref{Address(a[5]), 8, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, handle(a[7]), f.use(handle(a[8])))
	case 219: // Alltoallw
		f.Alltoallw(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 4, "sdispls"}, ref{Address(a[3]), f.handleWidth(), "sendtypes"}, Address(a[4]), ref{Address(a[5]), 4, "recvcounts"}, ref{Address(a[6]), 4, "rdispls"}, ref{Address(a[7]), f.handleWidth(), "recvtypes"}, f.use(handle(a[8])))
	case 220: // Alltoallw_c
		f.Alltoallw(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, ref{Address(a[3]), f.handleWidth(), "sendtypes"}, Address(a[4]), ref{Address(a[5]), 8, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, ref{Address(a[7]), f.handleWidth(), "recvtypes"}, f.use(handle(a[8])))
	case 221: // Ialltoallw
		f.form, f.request = nonblocking, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Alltoallw(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 4, "sdispls"}, ref{Address(a[3]), f.handleWidth(), "sendtypes"}, Address(a[4]), ref{Address(a[5]), 4, "recvcounts"}, ref{Address(a[6]), 4, "rdispls"}, ref{Address(a[7]), f.handleWidth(), "recvtypes"}, f.use(handle(a[8])))
	case 222: // Ialltoallw_c
		f.form, f.request = nonblocking, ref{Address(a[9]), f.handleWidth(), "request"}
		f.Alltoallw(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, ref{Address(a[3]), f.handleWidth(), "sendtypes"}, Address(a[4]), ref{Address(a[5]), 8, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, ref{Address(a[7]), f.handleWidth(), "recvtypes"}, f.use(handle(a[8])))
	case 223: // Alltoallw_init
		f.form, f.request = persistent, ref{Address(a[10]), f.handleWidth(), "request"}
		f.Alltoallw(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 4, "sdispls"}, ref{Address(a[3]), f.handleWidth(), "sendtypes"}, Address(a[4]), ref{Address(a[5]), 4, "recvcounts"}, ref{Address(a[6]), 4, "rdispls"}, ref{Address(a[7]), f.handleWidth(), "recvtypes"}, f.use(handle(a[8])))
	case 224: // Alltoallw_init_c
		f.form, f.request = persistent, ref{Address(a[10]), f.handleWidth(), "request"}
		f.Alltoallw(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, ref{Address(a[3]), f.handleWidth(), "sendtypes"}, Address(a[4]), ref{Address(a[5]), 8, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, ref{Address(a[7]), f.handleWidth(), "recvtypes"}, f.use(handle(a[8])))
	case 225: // Reduce
		f.Reduce(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), a[5], f.use(handle(a[6])))
	case 226: // Reduce_c
		f.Reduce(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), a[5], f.use(handle(a[6])))
	case 227: // Ireduce
		f.form, f.request = nonblocking, ref{Address(a[7]), f.handleWidth(), "request"}
		f.Reduce(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), a[5], f.use(handle(a[6])))
	case 228: // Ireduce_c
		f.form, f.request = nonblocking, ref{Address(a[7]), f.handleWidth(), "request"}
		f.Reduce(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), a[5], f.use(handle(a[6])))
	case 229: // Reduce_init
		f.form, f.request = persistent, ref{Address(a[8]), f.handleWidth(), "request"}
		f.Reduce(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), a[5], f.use(handle(a[6])))
	case 230: // Reduce_init_c
		f.form, f.request = persistent, ref{Address(a[8]), f.handleWidth(), "request"}
		f.Reduce(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), a[5], f.use(handle(a[6])))
	case 231: // Allreduce
		f.Allreduce(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 232: // Allreduce_c
		f.Allreduce(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 233: // Iallreduce
		f.form, f.request = nonblocking, ref{Address(a[6]), f.handleWidth(), "request"}
		f.Allreduce(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 234: // Iallreduce_c
		f.form, f.request = nonblocking, ref{Address(a[6]), f.handleWidth(), "request"}
		f.Allreduce(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 235: // Allreduce_init
		f.form, f.request = persistent, ref{Address(a[7]), f.handleWidth(), "request"}
		f.Allreduce(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 236: // Allreduce_init_c
		f.form, f.request = persistent, ref{Address(a[7]), f.handleWidth(), "request"}
		f.Allreduce(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 237: // Reduce_scatter
		f.ReduceScatter(Address(a[0]), Address(a[1]), ref{Address(a[2]), 4, "recvcounts"}, handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 238: // Reduce_scatter_c
		f.ReduceScatter(Address(a[0]), Address(a[1]), ref{Address(a[2]), 8, "recvcounts"}, handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 239: // Ireduce_scatter
		f.form, f.request = nonblocking, ref{Address(a[6]), f.handleWidth(), "request"}
		f.ReduceScatter(Address(a[0]), Address(a[1]), ref{Address(a[2]), 4, "recvcounts"}, handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 240: // Ireduce_scatter_c
		f.form, f.request = nonblocking, ref{Address(a[6]), f.handleWidth(), "request"}
		f.ReduceScatter(Address(a[0]), Address(a[1]), ref{Address(a[2]), 8, "recvcounts"}, handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 241: // Reduce_scatter_init
		f.form, f.request = persistent, ref{Address(a[7]), f.handleWidth(), "request"}
		f.ReduceScatter(Address(a[0]), Address(a[1]), ref{Address(a[2]), 4, "recvcounts"}, handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 242: // Reduce_scatter_init_c
		f.form, f.request = persistent, ref{Address(a[7]), f.handleWidth(), "request"}
		f.ReduceScatter(Address(a[0]), Address(a[1]), ref{Address(a[2]), 8, "recvcounts"}, handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 243: // Reduce_scatter_block
		f.ReduceScatterBlock(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 244: // Reduce_scatter_block_c
		f.ReduceScatterBlock(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 245: // Ireduce_scatter_block
		f.form, f.request = nonblocking, ref{Address(a[6]), f.handleWidth(), "request"}
		f.ReduceScatterBlock(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 246: // Ireduce_scatter_block_c
		f.form, f.request = nonblocking, ref{Address(a[6]), f.handleWidth(), "request"}
		f.ReduceScatterBlock(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 247: // Reduce_scatter_block_init
		f.form, f.request = persistent, ref{Address(a[7]), f.handleWidth(), "request"}
		f.ReduceScatterBlock(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 248: // Reduce_scatter_block_init_c
		f.form, f.request = persistent, ref{Address(a[7]), f.handleWidth(), "request"}
		f.ReduceScatterBlock(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.use(handle(a[5])))
	case 249: // Scan
		f.Scan(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.useIntra(handle(a[5])))
	case 250: // Scan_c
		f.Scan(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.useIntra(handle(a[5])))
	case 251: // Iscan
		f.form, f.request = nonblocking, ref{Address(a[6]), f.handleWidth(), "request"}
		f.Scan(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.useIntra(handle(a[5])))
	case 252: // Iscan_c
		f.form, f.request = nonblocking, ref{Address(a[6]), f.handleWidth(), "request"}
		f.Scan(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.useIntra(handle(a[5])))
	case 253: // Scan_init
		f.form, f.request = persistent, ref{Address(a[7]), f.handleWidth(), "request"}
		f.Scan(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.useIntra(handle(a[5])))
	case 254: // Scan_init_c
		f.form, f.request = persistent, ref{Address(a[7]), f.handleWidth(), "request"}
		f.Scan(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.useIntra(handle(a[5])))
	case 255: // Exscan
		f.Exscan(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.useIntra(handle(a[5])))
	case 256: // Exscan_c
		f.Exscan(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.useIntra(handle(a[5])))
	case 257: // Iexscan
		f.form, f.request = nonblocking, ref{Address(a[6]), f.handleWidth(), "request"}
		f.Exscan(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.useIntra(handle(a[5])))
	case 258: // Iexscan_c
		f.form, f.request = nonblocking, ref{Address(a[6]), f.handleWidth(), "request"}
		f.Exscan(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.useIntra(handle(a[5])))
	case 259: // Exscan_init
		f.form, f.request = persistent, ref{Address(a[7]), f.handleWidth(), "request"}
		f.Exscan(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.useIntra(handle(a[5])))
	case 260: // Exscan_init_c
		f.form, f.request = persistent, ref{Address(a[7]), f.handleWidth(), "request"}
		f.Exscan(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]), f.useIntra(handle(a[5])))
	case 261: // Op_create
		f.OpCreate(Address(a[0]), a[1], ref{Address(a[2]), f.handleWidth(), "op"})
	case 262: // Op_create_c
		f.OpCreateC(Address(a[0]), a[1], ref{Address(a[2]), f.handleWidth(), "op"})
	case 263: // Op_free
		f.OpFree(ref{Address(a[0]), f.handleWidth(), "op"})
	case 264: // Op_commutative
		f.OpCommutative(handle(a[0]), ref{Address(a[1]), 4, "commute"})
	case 265: // Reduce_local
		f.ReduceLocal(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]))
	case 266: // Reduce_local_c
		f.ReduceLocal(Address(a[0]), Address(a[1]), a[2], handle(a[3]), handle(a[4]))
	case 267: // Type_contiguous
		f.TypeContiguous(a[0], handle(a[1]), ref{Address(a[2]), f.handleWidth(), "newtype"})
	case 268: // Type_contiguous_c
		f.TypeContiguous(a[0], handle(a[1]), ref{Address(a[2]), f.handleWidth(), "newtype"})
	case 269: // Type_vector
		f.TypeVector(a[0], a[1], a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 270: // Type_vector_c
		f.TypeVector(a[0], a[1], a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 271: // Type_create_hvector
		f.TypeCreateHvector(a[0], a[1], a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 272: // Type_create_hvector_c
		f.TypeCreateHvector(a[0], a[1], a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 273: // Type_indexed
		f.TypeIndexed(a[0], ref{Address(a[1]), 4, "array_of_blocklengths"}, ref{Address(a[2]), 4, "array_of_displacements"}, handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 274: // Type_indexed_c
		f.TypeIndexed(a[0], ref{Address(a[1]), 8, "array_of_blocklengths"}, ref{Address(a[2]), 8, "array_of_displacements"}, handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 275: // Type_create_hindexed
		f.TypeCreateHindexed(a[0], ref{Address(a[1]), 4, "array_of_blocklengths"}, ref{Address(a[2]), 8, "array_of_displacements"}, handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 276: // Type_create_hindexed_c
		f.TypeCreateHindexed(a[0], ref{Address(a[1]), 8, "array_of_blocklengths"}, ref{Address(a[2]), 8, "array_of_displacements"}, handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 277: // Type_create_indexed_block
		f.TypeCreateIndexedBlock(a[0], a[1], ref{Address(a[2]), 4, "array_of_displacements"}, handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 278: // Type_create_indexed_block_c
		f.TypeCreateIndexedBlock(a[0], a[1], ref{Address(a[2]), 8, "array_of_displacements"}, handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 279: // Type_create_hindexed_block
		f.TypeCreateHindexedBlock(a[0], a[1], ref{Address(a[2]), 8, "array_of_displacements"}, handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 280: // Type_create_hindexed_block_c
		f.TypeCreateHindexedBlock(a[0], a[1], ref{Address(a[2]), 8, "array_of_displacements"}, handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 281: // Type_create_struct
		f.TypeCreateStruct(a[0], ref{Address(a[1]), 4, "array_of_blocklengths"}, ref{Address(a[2]), 8, "array_of_displacements"}, ref{Address(a[3]), f.handleWidth(), "array_of_types"}, ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 282: // Type_create_struct_c
		f.TypeCreateStruct(a[0], ref{Address(a[1]), 8, "array_of_blocklengths"}, ref{Address(a[2]), 8, "array_of_displacements"}, ref{Address(a[3]), f.handleWidth(), "array_of_types"}, ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 283: // Type_create_subarray
		f.TypeCreateSubarray(a[0], ref{Address(a[1]), 4, "array_of_sizes"}, ref{Address(a[2]), 4, "array_of_subsizes"}, ref{Address(a[3]), 4, "array_of_starts"}, a[4], handle(a[5]), ref{Address(a[6]), f.handleWidth(), "newtype"})
	case 284: // Type_create_subarray_c
		f.TypeCreateSubarray(a[0], ref{Address(a[1]), 8, "array_of_sizes"}, ref{Address(a[2]), 8, "array_of_subsizes"}, ref{Address(a[3]), 8, "array_of_starts"}, a[4], handle(a[5]), ref{Address(a[6]), f.handleWidth(), "newtype"})
	case 285: // Type_create_darray
		f.TypeCreateDarray(a[0], a[1], a[2], ref{Address(a[3]), 4, "array_of_gsizes"}, ref{Address(a[4]), 4, "array_of_distribs"}, ref{Address(a[5]), 4, "array_of_dargs"}, ref{Address(a[6]), 4, "array_of_psizes"}, a[7], handle(a[8]), ref{Address(a[9]), f.handleWidth(), "newtype"})
	case 286: // Type_create_darray_c
		f.TypeCreateDarray(a[0], a[1], a[2], ref{Address(a[3]), 8, "array_of_gsizes"}, ref{Address(a[4]), 4, "array_of_distribs"}, ref{Address(a[5]), 4, "array_of_dargs"}, ref{Address(a[6]), 4, "array_of_psizes"}, a[7], handle(a[8]), ref{Address(a[9]), f.handleWidth(), "newtype"})
	case 287: // Type_create_resized
		f.TypeCreateResized(handle(a[0]), a[1], a[2], ref{Address(a[3]), f.handleWidth(), "newtype"})
	case 288: // Type_create_resized_c
		f.TypeCreateResized(handle(a[0]), a[1], a[2], ref{Address(a[3]), f.handleWidth(), "newtype"})
	case 289: // Type_create_f90_integer
		f.TypeCreateF90Integer(a[0], ref{Address(a[1]), f.handleWidth(), "newtype"})
	case 290: // Type_create_f90_real
		f.TypeCreateF90Real(a[0], a[1], ref{Address(a[2]), f.handleWidth(), "newtype"})
	case 291: // Type_create_f90_complex
		f.TypeCreateF90Complex(a[0], a[1], ref{Address(a[2]), f.handleWidth(), "newtype"})
	case 292: // Type_get_value_index
		f.TypeGetValueIndex(handle(a[0]), handle(a[1]), ref{Address(a[2]), f.handleWidth(), "pair_type"})
	case 293: // Type_dup
		f.TypeDup(handle(a[0]), ref{Address(a[1]), f.handleWidth(), "newtype"})
	case 294: // Type_commit
		f.TypeCommit(ref{Address(a[0]), f.handleWidth(), "datatype"})
	case 295: // Type_free
		f.TypeFree(ref{Address(a[0]), f.handleWidth(), "datatype"})
	case 296: // Type_size
		f.TypeSize(handle(a[0]), ref{Address(a[1]), 4, "size"})
	case 297: // Type_size_c
		f.TypeSize(handle(a[0]), ref{Address(a[1]), 8, "size"})
	case 298: // Type_size_x
		f.TypeSize(handle(a[0]), ref{Address(a[1]), 8, "size"})
	case 299: // Type_get_extent
		f.TypeGetExtent(handle(a[0]), ref{Address(a[1]), 8, "lb"}, ref{Address(a[2]), 8, "extent"})
	case 300: // Type_get_extent_c
		f.TypeGetExtent(handle(a[0]), ref{Address(a[1]), 8, "lb"}, ref{Address(a[2]), 8, "extent"})
	case 301: // Type_get_extent_x
		f.TypeGetExtent(handle(a[0]), ref{Address(a[1]), 8, "lb"}, ref{Address(a[2]), 8, "extent"})
	case 302: // Type_get_true_extent
		f.TypeGetTrueExtent(handle(a[0]), ref{Address(a[1]), 8, "true_lb"}, ref{Address(a[2]), 8, "true_extent"})
	case 303: // Type_get_true_extent_c
		f.TypeGetTrueExtent(handle(a[0]), ref{Address(a[1]), 8, "true_lb"}, ref{Address(a[2]), 8, "true_extent"})
	case 304: // Type_get_true_extent_x
		f.TypeGetTrueExtent(handle(a[0]), ref{Address(a[1]), 8, "true_lb"}, ref{Address(a[2]), 8, "true_extent"})
	case 305: // Type_get_envelope
		f.TypeGetEnvelope(handle(a[0]), ref{Address(a[1]), 4, "num_integers"}, ref{Address(a[2]), 4, "num_addresses"}, ref{Address(a[3]), 4, "num_datatypes"}, ref{Address(a[4]), 4, "combiner"})
	case 306: // Type_get_envelope_c
		f.TypeGetEnvelopeC(handle(a[0]), ref{Address(a[1]), 8, "num_integers"}, ref{Address(a[2]), 8, "num_addresses"}, ref{Address(a[3]), 8, "num_large_counts"}, ref{Address(a[4]), 8, "num_datatypes"}, ref{Address(a[5]), 4, "combiner"})
	case 307: // Type_get_contents
		f.TypeGetContents(handle(a[0]), a[1], a[2], a[3], ref{Address(a[4]), 4, "array_of_integers"}, ref{Address(a[5]), 8, "array_of_addresses"}, ref{Address(a[6]), f.handleWidth(), "array_of_datatypes"})
	case 308: // Type_get_contents_c
		f.TypeGetContentsC(handle(a[0]), a[1], a[2], a[3], a[4], ref{Address(a[5]), 4, "array_of_integers"}, ref{Address(a[6]), 8, "array_of_addresses"}, ref{Address(a[7]), 8, "array_of_large_counts"}, ref{Address(a[8]), f.handleWidth(), "array_of_datatypes"})
	case 309: // Type_get_name
		f.TypeGetName(handle(a[0]), f.chars(a, 1, 3), ref{Address(a[2]), 4, "resultlen"})
	case 310: // Type_set_name
		f.TypeSetName(handle(a[0]), f.chars(a, 1, 2))
	case 311: // Type_match_size
		f.TypeMatchSize(a[0], a[1], ref{Address(a[2]), f.handleWidth(), "datatype"})
	case 312: // Get_address
		f.GetAddress(Address(a[0]), ref{Address(a[1]), 8, "address"})
	case 313: // Pack
		f.Pack(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], ref{Address(a[5]), 4, "position"}, f.use(handle(a[6])))
	case 314: // Pack_c
		f.Pack(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], ref{Address(a[5]), 8, "position"}, f.use(handle(a[6])))
	case 315: // Unpack
		f.Unpack(Address(a[0]), a[1], ref{Address(a[2]), 4, "position"}, Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 316: // Unpack_c
		f.Unpack(Address(a[0]), a[1], ref{Address(a[2]), 8, "position"}, Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 317: // Pack_size
		f.PackSize(a[0], handle(a[1]), f.use(handle(a[2])), ref{Address(a[3]), 4, "size"})
	case 318: // Pack_size_c
		f.PackSize(a[0], handle(a[1]), f.use(handle(a[2])), ref{Address(a[3]), 8, "size"})
	case 319: // Pack_external
		f.PackExternal(f.chars(a, 0, 7), Address(a[1]), a[2], handle(a[3]), Address(a[4]), a[5], ref{Address(a[6]), 8, "position"})
	case 320: // Pack_external_c
		f.PackExternal(f.chars(a, 0, 7), Address(a[1]), a[2], handle(a[3]), Address(a[4]), a[5], ref{Address(a[6]), 8, "position"})
	case 321: // Unpack_external
		f.UnpackExternal(f.chars(a, 0, 7), Address(a[1]), a[2], ref{Address(a[3]), 8, "position"}, Address(a[4]), a[5], handle(a[6]))
	case 322: // Unpack_external_c
		f.UnpackExternal(f.chars(a, 0, 7), Address(a[1]), a[2], ref{Address(a[3]), 8, "position"}, Address(a[4]), a[5], handle(a[6]))
	case 323: // Pack_external_size
		f.PackExternalSize(f.chars(a, 0, 4), a[1], handle(a[2]), ref{Address(a[3]), 8, "size"})
	case 324: // Pack_external_size_c
		f.PackExternalSize(f.chars(a, 0, 4), a[1], handle(a[2]), ref{Address(a[3]), 8, "size"})
	case 325: // Comm_group
		f.CommGroup(f.use(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "group"})
	case 326: // Group_size
		f.GroupSize(handle(a[0]), ref{Address(a[1]), 4, "size"})
	case 327: // Group_rank
		f.GroupRank(handle(a[0]), ref{Address(a[1]), 4, "rank"})
	case 328: // Group_translate_ranks
		f.GroupTranslateRanks(handle(a[0]), a[1], ref{Address(a[2]), 4, "ranks1"}, handle(a[3]), ref{Address(a[4]), 4, "ranks2"})
	case 329: // Group_compare
		f.GroupCompare(handle(a[0]), handle(a[1]), ref{Address(a[2]), 4, "result"})
	case 330: // Group_union
		f.GroupUnion(handle(a[0]), handle(a[1]), ref{Address(a[2]), f.handleWidth(), "newgroup"})
	case 331: // Group_intersection
		f.GroupIntersection(handle(a[0]), handle(a[1]), ref{Address(a[2]), f.handleWidth(), "newgroup"})
	case 332: // Group_difference
		f.GroupDifference(handle(a[0]), handle(a[1]), ref{Address(a[2]), f.handleWidth(), "newgroup"})
	case 333: // Group_incl
		f.GroupIncl(handle(a[0]), a[1], ref{Address(a[2]), 4, "ranks"}, ref{Address(a[3]), f.handleWidth(), "newgroup"})
	case 334: // Group_excl
		f.GroupExcl(handle(a[0]), a[1], ref{Address(a[2]), 4, "ranks"}, ref{Address(a[3]), f.handleWidth(), "newgroup"})
	case 335: // Group_range_incl
		f.GroupRangeIncl(handle(a[0]), a[1], ref{Address(a[2]), 4, "ranges"}, ref{Address(a[3]), f.handleWidth(), "newgroup"})
	case 336: // Group_range_excl
		f.GroupRangeExcl(handle(a[0]), a[1], ref{Address(a[2]), 4, "ranges"}, ref{Address(a[3]), f.handleWidth(), "newgroup"})
	case 337: // Group_free
		f.GroupFree(ref{Address(a[0]), f.handleWidth(), "group"})
	case 338: // Comm_rank
		f.CommRank(f.use(handle(a[0])), ref{Address(a[1]), 4, "rank"})
	case 339: // Comm_size
		f.CommSize(f.use(handle(a[0])), ref{Address(a[1]), 4, "size"})
	case 340: // Comm_compare
		f.CommCompare(f.use(handle(a[0])), f.use(handle(a[1])), ref{Address(a[2]), 4, "result"})
	case 341: // Comm_dup
		f.CommDup(f.use(handle(a[0])), newComm(ref{Address(a[1]), f.handleWidth(), "newcomm"}))
	case 342: // Comm_dup_with_info
		f.CommDupWithInfo(f.use(handle(a[0])), handle(a[1]), newComm(ref{Address(a[2]), f.handleWidth(), "newcomm"}))
	case 343: // Comm_idup
		f.CommIdup(f.use(handle(a[0])), newComm(ref{Address(a[1]), f.handleWidth(), "newcomm"}), ref{Address(a[2]), f.handleWidth(), "request"})
	case 344: // Comm_idup_with_info
		f.CommIdupWithInfo(f.use(handle(a[0])), handle(a[1]), newComm(ref{Address(a[2]), f.handleWidth(), "newcomm"}), ref{Address(a[3]), f.handleWidth(), "request"})
	case 345: // Comm_split
		f.CommSplit(f.use(handle(a[0])), a[1], a[2], newComm(ref{Address(a[3]), f.handleWidth(), "newcomm"}))
	case 346: // Comm_split_type
		f.CommSplitType(f.use(handle(a[0])), a[1], a[2], handle(a[3]), newComm(ref{Address(a[4]), f.handleWidth(), "newcomm"}))
	case 347: // Comm_create
		f.CommCreate(f.use(handle(a[0])), handle(a[1]), newComm(ref{Address(a[2]), f.handleWidth(), "newcomm"}))
	case 348: // Comm_create_group
		f.CommCreateGroup(f.useIntra(handle(a[0])), handle(a[1]), a[2], newComm(ref{Address(a[3]), f.handleWidth(), "newcomm"}))
	case 349: // Comm_free
		f.CommFree(ref{Address(a[0]), f.handleWidth(), "comm"})
	case 350: // Comm_disconnect
		f.CommDisconnect(ref{Address(a[0]), f.handleWidth(), "comm"})
	case 351: // Comm_test_inter
		f.CommTestInter(f.use(handle(a[0])), ref{Address(a[1]), 4, "flag"})
	case 352: // Comm_get_parent
		f.CommGetParent(newComm(ref{Address(a[0]), f.handleWidth(), "parent"}))
	case 353: // Comm_get_name
		f.CommGetName(f.use(handle(a[0])), f.chars(a, 1, 3), ref{Address(a[2]), 4, "resultlen"})
	case 354: // Comm_set_name
		f.CommSetName(f.use(handle(a[0])), f.chars(a, 1, 2))
	case 355: // Comm_get_info
		f.CommGetInfo(f.use(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "info_used"})
	case 356: // Comm_set_info
		f.CommSetInfo(f.use(handle(a[0])), handle(a[1]))
	case 357: // Intercomm_create
		f.IntercommCreate(f.useIntra(handle(a[0])), a[1], handle(a[2]), a[3], a[4], newComm(ref{Address(a[5]), f.handleWidth(), "newintercomm"}))
	case 358: // Intercomm_create_from_groups
		f.IntercommCreateFromGroups(handle(a[0]), a[1], handle(a[2]), a[3], f.chars(a, 4, 8), handle(a[5]), handle(a[6]), ref{Address(a[7]), f.handleWidth(), "newintercomm"})
	case 359: // Intercomm_merge
		f.IntercommMerge(f.use(handle(a[0])), a[1], newComm(ref{Address(a[2]), f.handleWidth(), "newintracomm"}))
	case 360: // Comm_remote_size
		f.CommRemoteSize(f.use(handle(a[0])), ref{Address(a[1]), 4, "size"})
	case 361: // Comm_remote_group
		f.CommRemoteGroup(f.use(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "group"})
	case 362: // Comm_create_keyval
		f.CommCreateKeyval(Address(a[0]), Address(a[1]), ref{Address(a[2]), 4, "comm_keyval"}, Address(a[3]))
	case 363: // Comm_free_keyval
		f.CommFreeKeyval(ref{Address(a[0]), 4, "comm_keyval"})
	case 364: // Comm_set_attr
		f.CommSetAttr(f.use(handle(a[0])), a[1], Address(a[2]))
	case 365: // Comm_get_attr
		f.CommGetAttr(f.use(handle(a[0])), a[1], ref{Address(a[2]), 8, "attribute_val"}, ref{Address(a[3]), 4, "flag"})
	case 366: // Comm_delete_attr
		f.CommDeleteAttr(f.use(handle(a[0])), a[1])
	case 367: // Type_create_keyval
		f.TypeCreateKeyval(Address(a[0]), Address(a[1]), ref{Address(a[2]), 4, "type_keyval"}, Address(a[3]))
	case 368: // Type_free_keyval
		f.TypeFreeKeyval(ref{Address(a[0]), 4, "type_keyval"})
	case 369: // Type_set_attr
		f.TypeSetAttr(handle(a[0]), a[1], Address(a[2]))
	case 370: // Type_get_attr
		f.TypeGetAttr(handle(a[0]), a[1], ref{Address(a[2]), 8, "attribute_val"}, ref{Address(a[3]), 4, "flag"})
	case 371: // Type_delete_attr
		f.TypeDeleteAttr(handle(a[0]), a[1])
	case 372: // Keyval_create
		f.KeyvalCreate(Address(a[0]), Address(a[1]), ref{Address(a[2]), 4, "keyval"}, Address(a[3]))
	case 373: // Keyval_free
		f.CommFreeKeyval(ref{Address(a[0]), 4, "keyval"})
	case 374: // Attr_put
		f.CommSetAttr(f.use(handle(a[0])), a[1], Address(a[2]))
	case 375: // Attr_get
		f.CommGetAttr(f.use(handle(a[0])), a[1], ref{Address(a[2]), f.wordWidth(), "attribute_val"}, ref{Address(a[3]), 4, "flag"})
	case 376: // Attr_delete
		f.CommDeleteAttr(f.use(handle(a[0])), a[1])
	case 377: // Dims_create
		f.DimsCreate(a[0], a[1], ref{Address(a[2]), 4, "dims"})
	case 378: // Cart_create
		f.CartCreate(f.useIntra(handle(a[0])), a[1], ref{Address(a[2]), 4, "dims"}, ref{Address(a[3]), 4, "periods"}, a[4], newComm(ref{Address(a[5]), f.handleWidth(), "comm_cart"}))
	case 379: // Cart_sub
		f.CartSub(f.use(handle(a[0])), ref{Address(a[1]), 4, "remain_dims"}, newComm(ref{Address(a[2]), f.handleWidth(), "newcomm"}))
	case 380: // Cart_get
		f.CartGet(f.use(handle(a[0])), a[1], ref{Address(a[2]), 4, "dims"}, ref{Address(a[3]), 4, "periods"}, ref{Address(a[4]), 4, "coords"})
	case 381: // Cartdim_get
		f.CartdimGet(f.use(handle(a[0])), ref{Address(a[1]), 4, "ndims"})
	case 382: // Cart_rank
		f.CartRank(f.use(handle(a[0])), ref{Address(a[1]), 4, "coords"}, ref{Address(a[2]), 4, "rank"})
	case 383: // Cart_coords
		f.CartCoords(f.use(handle(a[0])), a[1], a[2], ref{Address(a[3]), 4, "coords"})
	case 384: // Cart_shift
		f.CartShift(f.use(handle(a[0])), a[1], a[2], ref{Address(a[3]), 4, "rank_source"}, ref{Address(a[4]), 4, "rank_dest"})
	case 385: // Cart_map
		f.CartMap(f.useIntra(handle(a[0])), a[1], ref{Address(a[2]), 4, "dims"}, ref{Address(a[3]), 4, "periods"}, ref{Address(a[4]), 4, "newrank"})
	case 386: // Topo_test
		f.TopoTest(f.use(handle(a[0])), ref{Address(a[1]), 4, "status"})
	case 387: // Graph_create
		f.GraphCreate(f.useIntra(handle(a[0])), a[1], ref{Address(a[2]), 4, "indx"}, ref{Address(a[3]), 4, "edges"}, a[4], newComm(ref{Address(a[5]), f.handleWidth(), "comm_graph"}))
	case 388: // Graph_get
		f.GraphGet(f.use(handle(a[0])), a[1], a[2], ref{Address(a[3]), 4, "indx"}, ref{Address(a[4]), 4, "edges"})
	case 389: // Graphdims_get
		f.GraphdimsGet(f.use(handle(a[0])), ref{Address(a[1]), 4, "nnodes"}, ref{Address(a[2]), 4, "nedges"})
	case 390: // Graph_neighbors
		f.GraphNeighbors(f.use(handle(a[0])), a[1], a[2], ref{Address(a[3]), 4, "neighbors"})
	case 391: // Graph_neighbors_count
		f.GraphNeighborsCount(f.use(handle(a[0])), a[1], ref{Address(a[2]), 4, "nneighbors"})
	case 392: // Graph_map
		f.GraphMap(f.useIntra(handle(a[0])), a[1], ref{Address(a[2]), 4, "indx"}, ref{Address(a[3]), 4, "edges"}, ref{Address(a[4]), 4, "newrank"})
	case 393: // Dist_graph_create
		f.DistGraphCreate(f.useIntra(handle(a[0])), a[1], ref{Address(a[2]), 4, "sources"}, ref{Address(a[3]), 4, "degrees"}, ref{Address(a[4]), 4, "destinations"}, ref{Address(a[5]), 4, "weights"}, handle(a[6]), a[7], newComm(ref{Address(a[8]), f.handleWidth(), "comm_dist_graph"}))
	case 394: // Dist_graph_create_adjacent
		f.DistGraphCreateAdjacent(f.useIntra(handle(a[0])), a[1], ref{Address(a[2]), 4, "sources"}, ref{Address(a[3]), 4, "sourceweights"}, a[4], ref{Address(a[5]), 4, "destinations"}, ref{Address(a[6]), 4, "destweights"}, handle(a[7]), a[8], newComm(ref{Address(a[9]), f.handleWidth(), "comm_dist_graph"}))
	case 395: // Dist_graph_neighbors
		f.DistGraphNeighbors(f.use(handle(a[0])), a[1], ref{Address(a[2]), 4, "sources"}, ref{Address(a[3]), 4, "sourceweights"}, a[4], ref{Address(a[5]), 4, "destinations"}, ref{Address(a[6]), 4, "destweights"})
	case 396: // Dist_graph_neighbors_count
		f.DistGraphNeighborsCount(f.use(handle(a[0])), ref{Address(a[1]), 4, "indegree"}, ref{Address(a[2]), 4, "outdegree"}, ref{Address(a[3]), 4, "weighted"})
	case 397: // Neighbor_allgather
		f.NeighborAllgather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 398: // Neighbor_allgather_c
		f.NeighborAllgather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 399: // Ineighbor_allgather
		f.form, f.request = nonblocking, ref{Address(a[7]), f.handleWidth(), "request"}
		f.NeighborAllgather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 400: // Ineighbor_allgather_c
		f.form, f.request = nonblocking, ref{Address(a[7]), f.handleWidth(), "request"}
		f.NeighborAllgather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 401: // Neighbor_allgather_init
		f.form, f.request = persistent, ref{Address(a[8]), f.handleWidth(), "request"}
		f.NeighborAllgather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 402: // Neighbor_allgather_init_c
		f.form, f.request = persistent, ref{Address(a[8]), f.handleWidth(), "request"}
		f.NeighborAllgather(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 403: // Neighbor_allgatherv
		f.NeighborAllgatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 4, "recvcounts"}, ref{Address(a[5]), 4, "displs"}, handle(a[6]), f.use(handle(a[7])))
	case 404: // Neighbor_allgatherv_c
		f.NeighborAllgatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 8, "recvcounts"}, ref{Address(a[5]), 8, "displs"}, handle(a[6]), f.use(handle(a[7])))
	case 405: // Ineighbor_allgatherv
		f.form, f.request = nonblocking, ref{Address(a[8]), f.handleWidth(), "request"}
		f.NeighborAllgatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 4, "recvcounts"}, ref{Address(a[5]), 4, "displs"}, handle(a[6]), f.use(handle(a[7])))
	case 406: // Ineighbor_allgatherv_c
		f.form, f.request = nonblocking, ref{Address(a[8]), f.handleWidth(), "request"}
		f.NeighborAllgatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 8, "recvcounts"}, ref{Address(a[5]), 8, "displs"}, handle(a[6]), f.use(handle(a[7])))
	case 407: // Neighbor_allgatherv_init
		f.form, f.request = persistent, ref{Address(a[9]), f.handleWidth(), "request"}
		f.NeighborAllgatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 4, "recvcounts"}, ref{Address(a[5]), 4, "displs"}, handle(a[6]), f.use(handle(a[7])))
	case 408: // Neighbor_allgatherv_init_c
		f.form, f.request = persistent, ref{Address(a[9]), f.handleWidth(), "request"}
		f.NeighborAllgatherv(Address(a[0]), a[1], handle(a[2]), Address(a[3]), ref{Address(a[4]), 8, "recvcounts"}, ref{Address(a[5]), 8, "displs"}, handle(a[6]), f.use(handle(a[7])))
	case 409: // Neighbor_alltoall
		f.NeighborAlltoall(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 410: // Neighbor_alltoall_c
		f.NeighborAlltoall(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 411: // Ineighbor_alltoall
		f.form, f.request = nonblocking, ref{Address(a[7]), f.handleWidth(), "request"}
		f.NeighborAlltoall(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 412: // Ineighbor_alltoall_c
		f.form, f.request = nonblocking, ref{Address(a[7]), f.handleWidth(), "request"}
		f.NeighborAlltoall(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 413: // Neighbor_alltoall_init
		f.form, f.request = persistent, ref{Address(a[8]), f.handleWidth(), "request"}
		f.NeighborAlltoall(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 414: // Neighbor_alltoall_init_c
		f.form, f.request = persistent, ref{Address(a[8]), f.handleWidth(), "request"}
		f.NeighborAlltoall(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), f.use(handle(a[6])))
	case 415: // Neighbor_alltoallv
		f.NeighborAlltoallv(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 4, "sdispls"}, handle(a[3]), Address(a[4]), ref{Address(a[5]), 4, "recvcounts"}, ref{Address(a[6]), 4, "rdispls"}, handle(a[7]), f.use(handle(a[8])))
	case 416: // Neighbor_alltoallv_c
		f.NeighborAlltoallv(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, handle(a[3]), Address(a[4]), ref{Address(a[5]), 8, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, handle(a[7]), f.use(handle(a[8])))
	case 417: // Ineighbor_alltoallv
		f.form, f.request = nonblocking, ref{Address(a[9]), f.handleWidth(), "request"}
		f.NeighborAlltoallv(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 4, "sdispls"}, handle(a[3]), Address(a[4]), ref{Address(a[5]), 4, "recvcounts"}, ref{Address(a[6]), 4, "rdispls"}, handle(a[7]), f.use(handle(a[8])))
	case 418: // Ineighbor_alltoallv_c
		f.form, f.request = nonblocking, ref{Address(a[9]), f.handleWidth(), "request"}
		f.NeighborAlltoallv(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, handle(a[3]), Address(a[4]), ref{Address(a[5]), 8, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, handle(a[7]), f.use(handle(a[8])))
	case 419: // Neighbor_alltoallv_init
		f.form, f.request = persistent, ref{Address(a[10]), f.handleWidth(), "request"}
		f.NeighborAlltoallv(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 4, "sdispls"}, handle(a[3]), Address(a[4]), ref{Address(a[5]), 4, "recvcounts"}, ref{Address(a[6]), 4, "rdispls"}, handle(a[7]), f.use(handle(a[8])))
	case 420: // Neighbor_alltoallv_init_c
		f.form, f.request = persistent, ref{Address(a[10]), f.handleWidth(), "request"}
		f.NeighborAlltoallv(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, handle(a[3]), Address(a[4]), ref{Address(a[5]), 8, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, handle(a[7]), f.use(handle(a[8])))
	case 421: // Neighbor_alltoallw
		f.NeighborAlltoallw(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, ref{Address(a[3]), f.handleWidth(), "sendtypes"}, Address(a[4]), ref{Address(a[5]), 4, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, ref{Address(a[7]), f.handleWidth(), "recvtypes"}, f.use(handle(a[8])))
	case 422: // Neighbor_alltoallw_c
		f.NeighborAlltoallw(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, ref{Address(a[3]), f.handleWidth(), "sendtypes"}, Address(a[4]), ref{Address(a[5]), 8, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, ref{Address(a[7]), f.handleWidth(), "recvtypes"}, f.use(handle(a[8])))
	case 423: // Ineighbor_alltoallw
		f.form, f.request = nonblocking, ref{Address(a[9]), f.handleWidth(), "request"}
		f.NeighborAlltoallw(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, ref{Address(a[3]), f.handleWidth(), "sendtypes"}, Address(a[4]), ref{Address(a[5]), 4, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, ref{Address(a[7]), f.handleWidth(), "recvtypes"}, f.use(handle(a[8])))
	case 424: // Ineighbor_alltoallw_c
		f.form, f.request = nonblocking, ref{Address(a[9]), f.handleWidth(), "request"}
		f.NeighborAlltoallw(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, ref{Address(a[3]), f.handleWidth(), "sendtypes"}, Address(a[4]), ref{Address(a[5]), 8, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, ref{Address(a[7]), f.handleWidth(), "recvtypes"}, f.use(handle(a[8])))
	case 425: // Neighbor_alltoallw_init
		f.form, f.request = persistent, ref{Address(a[10]), f.handleWidth(), "request"}
		f.NeighborAlltoallw(Address(a[0]), ref{Address(a[1]), 4, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, ref{Address(a[3]), f.handleWidth(), "sendtypes"}, Address(a[4]), ref{Address(a[5]), 4, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, ref{Address(a[7]), f.handleWidth(), "recvtypes"}, f.use(handle(a[8])))
	case 426: // Neighbor_alltoallw_init_c
		f.form, f.request = persistent, ref{Address(a[10]), f.handleWidth(), "request"}
		f.NeighborAlltoallw(Address(a[0]), ref{Address(a[1]), 8, "sendcounts"}, ref{Address(a[2]), 8, "sdispls"}, ref{Address(a[3]), f.handleWidth(), "sendtypes"}, Address(a[4]), ref{Address(a[5]), 8, "recvcounts"}, ref{Address(a[6]), 8, "rdispls"}, ref{Address(a[7]), f.handleWidth(), "recvtypes"}, f.use(handle(a[8])))
	case 427: // File_call_errhandler
		f.FileCallErrhandler(f.useFile(handle(a[0])), a[1])
	case 428: // File_close
		f.FileClose(ref{Address(a[0]), f.wordWidth(), "fh"})
	case 429: // File_create_errhandler
		f.FileCreateErrhandler(Address(a[0]), ref{Address(a[1]), f.handleWidth(), "errhandler"})
	case 430: // File_delete
		f.FileDelete(f.chars(a, 0, 2), handle(a[1]))
	case 431: // File_get_amode
		f.FileGetAmode(f.useFile(handle(a[0])), ref{Address(a[1]), 4, "amode"})
	case 432: // File_get_atomicity
		f.FileGetAtomicity(f.useFile(handle(a[0])), ref{Address(a[1]), 4, "flag"})
	case 433: // File_get_byte_offset
		f.FileGetByteOffset(f.useFile(handle(a[0])), a[1], ref{Address(a[2]), 8, "disp"})
	case 434: // File_get_errhandler
		f.FileGetErrhandler(handle(a[0]), ref{Address(a[1]), f.handleWidth(), "errhandler"})
	case 435: // File_get_group
		f.FileGetGroup(f.useFile(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "group"})
	case 436: // File_get_info
		f.FileGetInfo(f.useFile(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "info_used"})
	case 437: // File_get_position
		f.FileGetPosition(f.useFile(handle(a[0])), ref{Address(a[1]), 8, "offset"})
	case 438: // File_get_position_shared
		f.FileGetPositionShared(f.useFile(handle(a[0])), ref{Address(a[1]), 8, "offset"})
	case 439: // File_get_size
		f.FileGetSize(f.useFile(handle(a[0])), ref{Address(a[1]), 8, "size"})
	case 440: // File_get_type_extent
		f.FileGetTypeExtent(f.useFile(handle(a[0])), handle(a[1]), ref{Address(a[2]), 8, "extent"})
	case 441: // File_get_type_extent_c
		f.FileGetTypeExtent(f.useFile(handle(a[0])), handle(a[1]), ref{Address(a[2]), 8, "extent"})
	case 442: // File_get_view
		f.FileGetView(f.useFile(handle(a[0])), ref{Address(a[1]), 8, "disp"}, ref{Address(a[2]), f.handleWidth(), "etype"}, ref{Address(a[3]), f.handleWidth(), "filetype"}, f.chars(a, 4, 5))
	case 443: // File_open
		f.FileOpen(handle(a[0]), f.chars(a, 1, 5), a[2], handle(a[3]), ref{Address(a[4]), f.wordWidth(), "fh"})
	case 444: // File_preallocate
		f.FilePreallocate(f.useFile(handle(a[0])), a[1])
	case 445: // File_seek
		f.FileSeek(f.useFile(handle(a[0])), a[1], a[2])
	case 446: // File_seek_shared
		f.FileSeekShared(f.useFile(handle(a[0])), a[1], a[2])
	case 447: // File_set_atomicity
		f.FileSetAtomicity(f.useFile(handle(a[0])), a[1])
	case 448: // File_set_errhandler
		f.FileSetErrhandler(handle(a[0]), handle(a[1]))
	case 449: // File_set_info
		f.FileSetInfo(f.useFile(handle(a[0])), handle(a[1]))
	case 450: // File_set_size
		f.FileSetSize(f.useFile(handle(a[0])), a[1])
	case 451: // File_set_view
		f.FileSetView(f.useFile(handle(a[0])), a[1], handle(a[2]), handle(a[3]), f.chars(a, 4, 6), handle(a[5]))
	case 452: // File_sync
		f.FileSync(f.useFile(handle(a[0])))
	case 453: // Register_datarep
		f.RegisterDatarep(f.chars(a, 0, 5), Address(a[1]), Address(a[2]), Address(a[3]), Address(a[4]))
	case 454: // Register_datarep_c
		f.RegisterDatarepC(f.chars(a, 0, 5), Address(a[1]), Address(a[2]), Address(a[3]), Address(a[4]))
	case 455: // File_iread
		f.FileStart(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 456: // File_iread_c
		f.FileStart(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 457: // File_iread_all
		f.FileStart(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 458: // File_iread_all_c
		f.FileStart(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 459: // File_iread_at
		f.FileStartAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), ref{Address(a[5]), f.handleWidth(), "request"})
	case 460: // File_iread_at_c
		f.FileStartAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), ref{Address(a[5]), f.handleWidth(), "request"})
	case 461: // File_iread_at_all
		f.FileStartAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), ref{Address(a[5]), f.handleWidth(), "request"})
	case 462: // File_iread_at_all_c
		f.FileStartAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), ref{Address(a[5]), f.handleWidth(), "request"})
	case 463: // File_iread_shared
		f.FileStart(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 464: // File_iread_shared_c
		f.FileStart(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 465: // File_iwrite
		f.FileStart(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 466: // File_iwrite_c
		f.FileStart(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 467: // File_iwrite_all
		f.FileStart(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 468: // File_iwrite_all_c
		f.FileStart(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 469: // File_iwrite_at
		f.FileStartAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), ref{Address(a[5]), f.handleWidth(), "request"})
	case 470: // File_iwrite_at_c
		f.FileStartAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), ref{Address(a[5]), f.handleWidth(), "request"})
	case 471: // File_iwrite_at_all
		f.FileStartAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), ref{Address(a[5]), f.handleWidth(), "request"})
	case 472: // File_iwrite_at_all_c
		f.FileStartAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), ref{Address(a[5]), f.handleWidth(), "request"})
	case 473: // File_iwrite_shared
		f.FileStart(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 474: // File_iwrite_shared_c
		f.FileStart(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "request"})
	case 475: // File_read
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 476: // File_read_c
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 477: // File_read_all
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 478: // File_read_all_c
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 479: // File_read_all_begin
		f.FileBegin(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]))
	case 480: // File_read_all_begin_c
		f.FileBegin(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]))
	case 481: // File_read_all_end
		f.FileEnd(f.useFile(handle(a[0])), Address(a[1]), statuses(a[2]))
	case 482: // File_read_at
		f.FileAccessAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), statuses(a[5]))
	case 483: // File_read_at_c
		f.FileAccessAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), statuses(a[5]))
	case 484: // File_read_at_all
		f.FileAccessAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), statuses(a[5]))
	case 485: // File_read_at_all_c
		f.FileAccessAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), statuses(a[5]))
	case 486: // File_read_at_all_begin
		f.FileBeginAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]))
	case 487: // File_read_at_all_begin_c
		f.FileBeginAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]))
	case 488: // File_read_at_all_end
		f.FileEnd(f.useFile(handle(a[0])), Address(a[1]), statuses(a[2]))
	case 489: // File_read_ordered
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 490: // File_read_ordered_c
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 491: // File_read_ordered_begin
		f.FileBegin(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]))
	case 492: // File_read_ordered_begin_c
		f.FileBegin(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]))
	case 493: // File_read_ordered_end
		f.FileEnd(f.useFile(handle(a[0])), Address(a[1]), statuses(a[2]))
	case 494: // File_read_shared
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 495: // File_read_shared_c
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 496: // File_write
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 497: // File_write_c
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 498: // File_write_all
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 499: // File_write_all_c
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 500: // File_write_all_begin
		f.FileBegin(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]))
	case 501: // File_write_all_begin_c
		f.FileBegin(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]))
	case 502: // File_write_all_end
		f.FileEnd(f.useFile(handle(a[0])), Address(a[1]), statuses(a[2]))
	case 503: // File_write_at
		f.FileAccessAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), statuses(a[5]))
	case 504: // File_write_at_c
		f.FileAccessAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), statuses(a[5]))
	case 505: // File_write_at_all
		f.FileAccessAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), statuses(a[5]))
	case 506: // File_write_at_all_c
		f.FileAccessAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]), statuses(a[5]))
	case 507: // File_write_at_all_begin
		f.FileBeginAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]))
	case 508: // File_write_at_all_begin_c
		f.FileBeginAt(f.useFile(handle(a[0])), a[1], Address(a[2]), a[3], handle(a[4]))
	case 509: // File_write_at_all_end
		f.FileEnd(f.useFile(handle(a[0])), Address(a[1]), statuses(a[2]))
	case 510: // File_write_ordered
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 511: // File_write_ordered_c
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 512: // File_write_ordered_begin
		f.FileBegin(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]))
	case 513: // File_write_ordered_begin_c
		f.FileBegin(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]))
	case 514: // File_write_ordered_end
		f.FileEnd(f.useFile(handle(a[0])), Address(a[1]), statuses(a[2]))
	case 515: // File_write_shared
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 516: // File_write_shared_c
		f.FileAccess(f.useFile(handle(a[0])), Address(a[1]), a[2], handle(a[3]), statuses(a[4]))
	case 517: // Win_create
		f.WinCreate(Address(a[0]), a[1], a[2], handle(a[3]), f.useIntra(handle(a[4])), ref{Address(a[5]), f.handleWidth(), "win"})
	case 518: // Win_create_c
		f.WinCreate(Address(a[0]), a[1], a[2], handle(a[3]), f.useIntra(handle(a[4])), ref{Address(a[5]), f.handleWidth(), "win"})
	case 519: // Win_allocate
		f.WinAllocate(a[0], a[1], handle(a[2]), f.useIntra(handle(a[3])), Address(a[4]), ref{Address(a[5]), f.handleWidth(), "win"})
	case 520: // Win_allocate_c
		f.WinAllocate(a[0], a[1], handle(a[2]), f.useIntra(handle(a[3])), Address(a[4]), ref{Address(a[5]), f.handleWidth(), "win"})
	case 521: // Win_allocate_shared
		f.WinAllocateShared(a[0], a[1], handle(a[2]), f.useIntra(handle(a[3])), Address(a[4]), ref{Address(a[5]), f.handleWidth(), "win"})
	case 522: // Win_allocate_shared_c
		f.WinAllocateShared(a[0], a[1], handle(a[2]), f.useIntra(handle(a[3])), Address(a[4]), ref{Address(a[5]), f.handleWidth(), "win"})
	case 523: // Win_create_dynamic
		f.WinCreateDynamic(handle(a[0]), f.useIntra(handle(a[1])), ref{Address(a[2]), f.handleWidth(), "win"})
	case 524: // Win_attach
		f.WinAttach(f.useWindow(handle(a[0])), Address(a[1]), a[2])
	case 525: // Win_detach
		f.WinDetach(f.useWindow(handle(a[0])), Address(a[1]))
	case 526: // Win_shared_query
		f.WinSharedQuery(f.useWindow(handle(a[0])), a[1], ref{Address(a[2]), 8, "size"}, ref{Address(a[3]), 4, "disp_unit"}, Address(a[4]))
	case 527: // Win_shared_query_c
		f.WinSharedQuery(f.useWindow(handle(a[0])), a[1], ref{Address(a[2]), 8, "size"}, ref{Address(a[3]), 8, "disp_unit"}, Address(a[4]))
	case 528: // Win_free
		f.WinFree(ref{Address(a[0]), f.handleWidth(), "win"})
	case 529: // Win_get_group
		f.WinGetGroup(f.useWindow(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "group"})
	case 530: // Win_set_name
		f.WinSetName(f.useWindow(handle(a[0])), f.chars(a, 1, 2))
	case 531: // Win_get_name
		f.WinGetName(f.useWindow(handle(a[0])), f.chars(a, 1, 3), ref{Address(a[2]), 4, "resultlen"})
	case 532: // Win_set_info
		f.WinSetInfo(f.useWindow(handle(a[0])), handle(a[1]))
	case 533: // Win_get_info
		f.WinGetInfo(f.useWindow(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "info_used"})
	case 534: // Win_create_keyval
		f.WinCreateKeyval(Address(a[0]), Address(a[1]), ref{Address(a[2]), 4, "win_keyval"}, Address(a[3]))
	case 535: // Win_free_keyval
		f.WinFreeKeyval(ref{Address(a[0]), 4, "win_keyval"})
	case 536: // Win_set_attr
		f.WinSetAttr(f.useWindow(handle(a[0])), a[1], Address(a[2]))
	case 537: // Win_get_attr
		f.WinGetAttr(f.useWindow(handle(a[0])), a[1], ref{Address(a[2]), 8, "attribute_val"}, ref{Address(a[3]), 4, "flag"})
	case 538: // Win_delete_attr
		f.WinDeleteAttr(f.useWindow(handle(a[0])), a[1])
	case 539: // Win_create_errhandler
		f.WinCreateErrhandler(Address(a[0]), ref{Address(a[1]), f.handleWidth(), "errhandler"})
	case 540: // Win_set_errhandler
		f.WinSetErrhandler(f.useWindow(handle(a[0])), handle(a[1]))
	case 541: // Win_get_errhandler
		f.WinGetErrhandler(f.useWindow(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "errhandler"})
	case 542: // Win_call_errhandler
		f.WinCallErrhandler(f.useWindow(handle(a[0])), a[1])
	case 543: // Put
		f.Put(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], handle(a[6]), f.useWindow(handle(a[7])))
	case 544: // Put_c
		f.Put(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], handle(a[6]), f.useWindow(handle(a[7])))
	case 545: // Get
		f.Get(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], handle(a[6]), f.useWindow(handle(a[7])))
	case 546: // Get_c
		f.Get(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], handle(a[6]), f.useWindow(handle(a[7])))
	case 547: // Accumulate
		f.Accumulate(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], handle(a[6]), handle(a[7]), f.useWindow(handle(a[8])))
	case 548: // Accumulate_c
		f.Accumulate(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], handle(a[6]), handle(a[7]), f.useWindow(handle(a[8])))
	case 549: // Get_accumulate
		f.GetAccumulate(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], a[7], a[8], handle(a[9]), handle(a[10]), f.useWindow(handle(a[11])))
	case 550: // Get_accumulate_c
		f.GetAccumulate(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], a[7], a[8], handle(a[9]), handle(a[10]), f.useWindow(handle(a[11])))
	case 551: // Fetch_and_op
		f.FetchAndOp(Address(a[0]), Address(a[1]), handle(a[2]), a[3], a[4], handle(a[5]), f.useWindow(handle(a[6])))
	case 552: // Compare_and_swap
		f.CompareAndSwap(Address(a[0]), Address(a[1]), Address(a[2]), handle(a[3]), a[4], a[5], f.useWindow(handle(a[6])))
	case 553: // Rput
		f.Rput(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], handle(a[6]), f.useWindow(handle(a[7])), ref{Address(a[8]), f.handleWidth(), "request"})
	case 554: // Rput_c
		f.Rput(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], handle(a[6]), f.useWindow(handle(a[7])), ref{Address(a[8]), f.handleWidth(), "request"})
	case 555: // Rget
		f.Rget(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], handle(a[6]), f.useWindow(handle(a[7])), ref{Address(a[8]), f.handleWidth(), "request"})
	case 556: // Rget_c
		f.Rget(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], handle(a[6]), f.useWindow(handle(a[7])), ref{Address(a[8]), f.handleWidth(), "request"})
	case 557: // Raccumulate
		f.Raccumulate(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], handle(a[6]), handle(a[7]), f.useWindow(handle(a[8])), ref{Address(a[9]), f.handleWidth(), "request"})
	case 558: // Raccumulate_c
		f.Raccumulate(Address(a[0]), a[1], handle(a[2]), a[3], a[4], a[5], handle(a[6]), handle(a[7]), f.useWindow(handle(a[8])), ref{Address(a[9]), f.handleWidth(), "request"})
	case 559: // Rget_accumulate
		f.RgetAccumulate(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], a[7], a[8], handle(a[9]), handle(a[10]), f.useWindow(handle(a[11])), ref{Address(a[12]), f.handleWidth(), "request"})
	case 560: // Rget_accumulate_c
		f.RgetAccumulate(Address(a[0]), a[1], handle(a[2]), Address(a[3]), a[4], handle(a[5]), a[6], a[7], a[8], handle(a[9]), handle(a[10]), f.useWindow(handle(a[11])), ref{Address(a[12]), f.handleWidth(), "request"})
	case 561: // Win_fence
		f.WinFence(a[0], f.useWindow(handle(a[1])))
	case 562: // Win_lock
		f.WinLock(a[0], a[1], a[2], f.useWindow(handle(a[3])))
	case 563: // Win_unlock
		f.WinUnlock(a[0], f.useWindow(handle(a[1])))
	case 564: // Win_flush
		f.WinFlush(a[0], f.useWindow(handle(a[1])))
	case 565: // Win_flush_all
		f.WinFlushAll(f.useWindow(handle(a[0])))
	case 566: // Win_flush_local
		f.WinFlushLocal(a[0], f.useWindow(handle(a[1])))
	case 567: // Win_flush_local_all
		f.WinFlushLocalAll(f.useWindow(handle(a[0])))
	case 568: // Win_sync
		f.WinSync(f.useWindow(handle(a[0])))
	case 569: // Win_lock_all
		f.WinLockAll(a[0], f.useWindow(handle(a[1])))
	case 570: // Win_unlock_all
		f.WinUnlockAll(f.useWindow(handle(a[0])))
	case 571: // Win_post
		f.WinPost(handle(a[0]), a[1], f.useWindow(handle(a[2])))
	case 572: // Win_start
		f.WinStart(handle(a[0]), a[1], f.useWindow(handle(a[2])))
	case 573: // Win_complete
		f.WinComplete(f.useWindow(handle(a[0])))
	case 574: // Win_wait
		f.WinWait(f.useWindow(handle(a[0])))
	case 575: // Win_test
		f.WinTest(f.useWindow(handle(a[0])), ref{Address(a[1]), 4, "flag"})
	case 576: // Address
		f.GetAddress(Address(a[0]), ref{Address(a[1]), f.wordWidth(), "address"})
	case 577: // Errhandler_create
		f.CommCreateErrhandler(Address(a[0]), ref{Address(a[1]), f.handleWidth(), "errhandler"})
	case 578: // Errhandler_get
		f.CommGetErrhandler(f.use(handle(a[0])), ref{Address(a[1]), f.handleWidth(), "errhandler"})
	case 579: // Errhandler_set
		f.CommSetErrhandler(handle(a[0]), handle(a[1]))
	case 580: // Type_hvector
		f.TypeCreateHvector(a[0], a[1], a[2], handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 581: // Type_hindexed
		f.TypeCreateHindexed(a[0], ref{Address(a[1]), 4, "array_of_blocklengths"}, ref{Address(a[2]), f.wordWidth(), "array_of_displacements"}, handle(a[3]), ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 582: // Type_struct
		f.TypeCreateStruct(a[0], ref{Address(a[1]), 4, "array_of_blocklengths"}, ref{Address(a[2]), f.wordWidth(), "array_of_displacements"}, ref{Address(a[3]), f.handleWidth(), "array_of_types"}, ref{Address(a[4]), f.handleWidth(), "newtype"})
	case 583: // Type_extent
		f.TypeExtent(handle(a[0]), ref{Address(a[1]), f.wordWidth(), "extent"})
	case 584: // Type_lb
		f.TypeLb(handle(a[0]), ref{Address(a[1]), f.wordWidth(), "displacement"})
	case 585: // Type_ub
		f.TypeUb(handle(a[0]), ref{Address(a[1]), f.wordWidth(), "displacement"})
	case 586: // T_init_thread
		f.TInitThread(a[0], ref{Address(a[1]), 4, "provided"})
	case 587: // T_finalize
		f.asTool(func() { f.TFinalize() })
	case 588: // T_cvar_get_index
		f.asTool(func() { f.TCvarGetIndex(Address(a[0]).chars(), ref{Address(a[1]), 4, "cvar_index"}) })
	case 589: // T_cvar_get_info
		f.asTool(func() {
			f.TCvarGetInfo(a[0], Address(a[1]).chars(), ref{Address(a[2]), 4, "name_len"}, ref{Address(a[3]), 4, "verbosity"}, ref{Address(a[4]), f.handleWidth(), "datatype"}, ref{Address(a[5]), 8, "enumtype"}, Address(a[6]).chars(), ref{Address(a[7]), 4, "desc_len"}, ref{Address(a[8]), 4, "bind"}, ref{Address(a[9]), 4, "scope"})
		})
	case 590: // T_cvar_get_num
		f.asTool(func() { f.TCvarGetNum(ref{Address(a[0]), 4, "num_cvar"}) })
	case 591: // T_cvar_handle_alloc
		f.asTool(func() {
			f.TCvarHandleAlloc(a[0], Address(a[1]), ref{Address(a[2]), 8, "handle"}, ref{Address(a[3]), 4, "count"})
		})
	case 592: // T_cvar_handle_free
		f.asTool(func() { f.TCvarHandleFree(ref{Address(a[0]), 8, "handle"}) })
	case 593: // T_cvar_read
		f.asTool(func() { f.TCvarRead(handle(a[0]), Address(a[1])) })
	case 594: // T_cvar_write
		f.asTool(func() { f.TCvarWrite(handle(a[0]), Address(a[1])) })
	case 595: // T_pvar_get_index
		f.asTool(func() { f.TPvarGetIndex(Address(a[0]).chars(), a[1], ref{Address(a[2]), 4, "pvar_index"}) })
	case 596: // T_pvar_get_info
		f.asTool(func() {
			f.TPvarGetInfo(a[0], Address(a[1]).chars(), ref{Address(a[2]), 4, "name_len"}, ref{Address(a[3]), 4, "verbosity"}, ref{Address(a[4]), 4, "var_class"}, ref{Address(a[5]), f.handleWidth(), "datatype"}, ref{Address(a[6]), 8, "enumtype"}, Address(a[7]).chars(), ref{Address(a[8]), 4, "desc_len"}, ref{Address(a[9]), 4, "bind"}, ref{Address(a[10]), 4, "readonly"}, ref{Address(a[11]), 4, "continuous"}, ref{Address(a[12]), 4, "atomic"})
		})
	case 597: // T_pvar_get_num
		f.asTool(func() { f.TPvarGetNum(ref{Address(a[0]), 4, "num_pvar"}) })
	case 598: // T_pvar_handle_alloc
		f.asTool(func() {
			f.TPvarHandleAlloc(handle(a[0]), a[1], Address(a[2]), ref{Address(a[3]), 8, "handle"}, ref{Address(a[4]), 4, "count"})
		})
	case 599: // T_pvar_handle_free
		f.asTool(func() { f.TPvarHandleFree(handle(a[0]), ref{Address(a[1]), 8, "handle"}) })
	case 600: // T_pvar_read
		f.asTool(func() { f.TPvarRead(handle(a[0]), handle(a[1]), Address(a[2])) })
	case 601: // T_pvar_readreset
		f.asTool(func() { f.TPvarReadreset(handle(a[0]), handle(a[1]), Address(a[2])) })
	case 602: // T_pvar_reset
		f.asTool(func() { f.TPvarReset(handle(a[0]), handle(a[1])) })
	case 603: // T_pvar_session_create
		f.asTool(func() { f.TPvarSessionCreate(ref{Address(a[0]), 8, "session"}) })
	case 604: // T_pvar_session_free
		f.asTool(func() { f.TPvarSessionFree(ref{Address(a[0]), 8, "session"}) })
	case 605: // T_pvar_start
		f.asTool(func() { f.TPvarStart(handle(a[0]), handle(a[1])) })
	case 606: // T_pvar_stop
		f.asTool(func() { f.TPvarStop(handle(a[0]), handle(a[1])) })
	case 607: // T_pvar_write
		f.asTool(func() { f.TPvarWrite(handle(a[0]), handle(a[1]), Address(a[2])) })
	case 608: // T_category_changed
		f.asTool(func() { f.TNone(ref{Address(a[0]), 4, "update_number"}) })
	case 609: // T_category_get_categories
		f.asTool(func() { f.TCategoryGetCategories(a[0], a[1], ref{Address(a[2]), 4, "indices"}) })
	case 610: // T_category_get_cvars
		f.asTool(func() { f.TCategoryGetCvars(a[0], a[1], ref{Address(a[2]), 4, "indices"}) })
	case 611: // T_category_get_events
		f.asTool(func() { f.TCategoryGetCategories(a[0], a[1], ref{Address(a[2]), 4, "indices"}) })
	case 612: // T_category_get_index
		f.asTool(func() { f.TCategoryGetIndex(Address(a[0]).chars(), ref{Address(a[1]), 4, "cat_index"}) })
	case 613: // T_category_get_info
		f.asTool(func() {
			f.TCategoryGetInfo(a[0], Address(a[1]).chars(), ref{Address(a[2]), 4, "name_len"}, Address(a[3]).chars(), ref{Address(a[4]), 4, "desc_len"}, ref{Address(a[5]), 4, "num_cvars"}, ref{Address(a[6]), 4, "num_pvars"}, ref{Address(a[7]), 4, "num_categories"})
		})
	case 614: // T_category_get_num
		f.asTool(func() { f.TCategoryGetNum(ref{Address(a[0]), 4, "num_cat"}) })
	case 615: // T_category_get_num_events
		f.asTool(func() { f.TCategoryGetNumEvents(a[0], ref{Address(a[1]), 4, "num_events"}) })
	case 616: // T_category_get_pvars
		f.asTool(func() { f.TCategoryGetPvars(a[0], a[1], ref{Address(a[2]), 4, "indices"}) })
	case 617: // T_enum_get_info
		f.asTool(func() { f.TNoSuchHandle() })
	case 618: // T_enum_get_item
		f.asTool(func() { f.TNoSuchHandle() })
	case 619: // T_event_callback_get_info
		f.asTool(func() { f.TNoSuchHandle() })
	case 620: // T_event_callback_set_info
		f.asTool(func() { f.TNoSuchHandle() })
	case 621: // T_event_copy
		f.asTool(func() { f.TNoSuchHandle() })
	case 622: // T_event_get_index
		f.asTool(func() { f.TNoSuchName() })
	case 623: // T_event_get_info
		f.asTool(func() { f.TNoSuchIndex() })
	case 624: // T_event_get_num
		f.asTool(func() { f.TNone(ref{Address(a[0]), 4, "num_events"}) })
	case 625: // T_event_get_source
		f.asTool(func() { f.TNoSuchHandle() })
	case 626: // T_event_get_timestamp
		f.asTool(func() { f.TNoSuchHandle() })
	case 627: // T_event_handle_alloc
		f.asTool(func() { f.TNoSuchIndex() })
	case 628: // T_event_handle_free
		f.asTool(func() { f.TNoSuchHandle() })
	case 629: // T_event_handle_get_info
		f.asTool(func() { f.TNoSuchHandle() })
	case 630: // T_event_handle_set_info
		f.asTool(func() { f.TNoSuchHandle() })
	case 631: // T_event_read
		f.asTool(func() { f.TNoSuchHandle() })
	case 632: // T_event_register_callback
		f.asTool(func() { f.TNoSuchHandle() })
	case 633: // T_event_set_dropped_handler
		f.asTool(func() { f.TNoSuchHandle() })
	case 634: // T_source_get_info
		f.asTool(func() { f.TNoSuchIndex() })
	case 635: // T_source_get_num
		f.asTool(func() { f.TNone(ref{Address(a[0]), 4, "num_sources"}) })
	case 636: // T_source_get_timestamp
		f.asTool(func() { f.TNoSuchIndex() })
	case 637: // Close_port
		f.unsupported(MPI_COMM_NULL)
	case 638: // Comm_accept
		f.unsupported(handle(a[3]))
	case 639: // Comm_connect
		f.unsupported(handle(a[3]))
	case 640: // Comm_join
		f.unsupported(MPI_COMM_NULL)
	case 641: // Comm_spawn
		f.unsupported(handle(a[5]))
	case 642: // Comm_spawn_multiple
		f.unsupported(handle(a[6]))
	case 643: // Lookup_name
		f.unsupported(MPI_COMM_NULL)
	case 644: // Open_port
		f.unsupported(MPI_COMM_NULL)
	case 645: // Publish_name
		f.unsupported(MPI_COMM_NULL)
	case 646: // Unpublish_name
		f.unsupported(MPI_COMM_NULL)
	}
}
