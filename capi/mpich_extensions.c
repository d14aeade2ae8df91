//go:build cgo && linux && mpich

// This file has what MPICH's libmpi exports beside the standard's calls. Most libraries bind all their symbols when they are
// loaded, so those that Tutti lacks must exist too.

#include "library.h"

// This is MPI_COMM_DUP_FN and its like.
int MPIR_Dup_fn(int object, int key, void *state, void *in, void *out, int *flag) {
    *(void **)out = in, *flag = true;
    return MPI_SUCCESS;
}

#define NO_SUPPORT(gpu)                                    \
    int MPIX_Query_##gpu##_support(void) { return false; } \
    TWIN(MPIX_Query_##gpu##_support)

NO_SUPPORT(cuda)
NO_SUPPORT(hip)
NO_SUPPORT(ze)

int MPIX_GPU_query_support(int kind, int *is_supported) {
    *is_supported = false;
    return MPI_SUCCESS;
}
TWIN(MPIX_GPU_query_support)

static _Noreturn void refuse(const char *name) {
    tutti_flush();
    tutti_die(1, "mpi: the program called %s, which is not part of MPI, and which Tutti does not have\n"
                 "Turn off the feature that needs it, or run the program on MPICH.", name);
}

#define MISSING(name) \
    void name(void) { refuse(#name); }
#define EXTENSION(name) MISSING(MPIX_##name) MISSING(PMPIX_##name)

EXTENSION(Allreduce_enqueue) EXTENSION(Allreduce_enqueue_c) EXTENSION(Async_get_state) EXTENSION(Async_spawn) EXTENSION(Async_start)
EXTENSION(Comm_agree) EXTENSION(Comm_failure_ack) EXTENSION(Comm_failure_get_acked) EXTENSION(Comm_get_failed) EXTENSION(Comm_get_stream)
EXTENSION(Comm_revoke) EXTENSION(Comm_shrink) EXTENSION(Comm_test_threadcomm) EXTENSION(Grequest_class_allocate)
EXTENSION(Grequest_class_create) EXTENSION(Grequest_start) EXTENSION(Info_set_hex) EXTENSION(Irecv_enqueue) EXTENSION(Irecv_enqueue_c)
EXTENSION(Isend_enqueue) EXTENSION(Isend_enqueue_c) EXTENSION(Recv_enqueue) EXTENSION(Recv_enqueue_c) EXTENSION(Request_is_complete)
EXTENSION(Send_enqueue) EXTENSION(Send_enqueue_c) EXTENSION(Start_progress_thread) EXTENSION(Stop_progress_thread)
EXTENSION(Stream_comm_create) EXTENSION(Stream_comm_create_multiplex) EXTENSION(Stream_create) EXTENSION(Stream_free)
EXTENSION(Stream_irecv) EXTENSION(Stream_irecv_c) EXTENSION(Stream_isend) EXTENSION(Stream_isend_c) EXTENSION(Stream_progress)
EXTENSION(Stream_recv) EXTENSION(Stream_recv_c) EXTENSION(Stream_send) EXTENSION(Stream_send_c) EXTENSION(Threadcomm_finish)
EXTENSION(Threadcomm_free) EXTENSION(Threadcomm_init) EXTENSION(Threadcomm_start) EXTENSION(Type_iov) EXTENSION(Type_iov_len)
EXTENSION(Wait_enqueue) EXTENSION(Waitall_enqueue)

MISSING(MPIR_Err_create_code) MISSING(MPIR_Err_return_comm) MISSING(MPIR_Err_return_comm_create_from_group) MISSING(MPIR_Err_return_group)
MISSING(MPIR_Err_return_session) MISSING(MPIR_Err_return_session_init) MISSING(MPIR_Err_return_win)
