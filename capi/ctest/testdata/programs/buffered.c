// Ranks: 2
// The buffers of communicators, of sessions and of the process, for buffered sends.

#include "../codes.h"

enum { length = 1 << 20, room = length + MPI_BSEND_OVERHEAD };
static char message[length];
static MPI_Session session;
static MPI_Comm comm;

static int send(int number) { return message[9] = number, MPI_Bsend(message, length, MPI_CHAR, 1, 0, comm); }

static int flush_process(MPI_Request *request) { return MPI_Buffer_iflush(request); }
static int flush_session(MPI_Request *request) { return MPI_Session_iflush_buffer(session, request); }
static int flush_comm(MPI_Request *request) { return MPI_Comm_iflush_buffer(comm, request); }

// holds has rank 0 send n long messages before rank 1 receives any. A flush ends only after that.
static void holds(int n, int is_full, int (*flush)(MPI_Request *)) {
    MPI_Request flushing = MPI_REQUEST_NULL;
    if (rank == 0) {
        int done;
        for (int i = 0; i < n; i++) OK(send(i));
        if (is_full) FAILS(send(n), MPI_ERR_BUFFER, "the attached buffer has room for");
        OK(flush(&flushing));
        MPI_Test(&flushing, &done, MPI_STATUS_IGNORE);
        CHECK(!done);
    }
    MPI_Barrier(comm);
    for (int i = 0; i < n && rank == 1; i++) {
        MPI_Recv(message, length, MPI_CHAR, 0, 0, comm, MPI_STATUS_IGNORE);
        CHECK(message[9] == i);
    }
    MPI_Wait(&flushing, MPI_STATUS_IGNORE);
}

static int active_requests(void) {
    int index;
    unsigned long long n;
    MPI_T_pvar_session tool;
    MPI_T_pvar_handle handle;
    MPI_T_init_thread(MPI_THREAD_SINGLE, &index), MPI_T_pvar_session_create(&tool);
    OK(MPI_T_pvar_get_index("active_requests", MPI_T_PVAR_CLASS_LEVEL, &index));
    MPI_T_pvar_handle_alloc(tool, index, NULL, &handle, &index);
    OK(MPI_T_pvar_read(tool, handle, &n));
    MPI_T_finalize();
    return n;
}

int main(void) {
    start();
    MPI_Group group;
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, &session);
    MPI_Group_from_session_pset(session, "mpi://WORLD", &group);
    MPI_Comm_create_from_group(group, "buffered", MPI_INFO_NULL, MPI_ERRORS_RETURN, &comm);
    char *buffer = malloc(6 * room);
    void *got;
    int bytes;

    // The communicator's buffer comes before the session's, and that before the process's.
    MPI_Buffer_attach(buffer, 3 * room);
    holds(3, 1, flush_process);
    MPI_Session_attach_buffer(session, buffer + 3 * room, 2 * room);
    holds(2, 1, flush_session);
    MPI_Comm_attach_buffer(comm, buffer + 5 * room, room);
    holds(1, 1, flush_comm);
    FAILS(MPI_Comm_attach_buffer(comm, MPI_BUFFER_AUTOMATIC, 0), MPI_ERR_BUFFER, "attached already");
    OK(MPI_Comm_flush_buffer(comm));
    OK(MPI_Comm_detach_buffer(comm, &got, &bytes));
    CHECK(got == buffer + 5 * room && bytes == room);

    MPI_Comm_attach_buffer(comm, MPI_BUFFER_AUTOMATIC, 0);
    holds(8, 0, flush_comm);
    MPI_Comm_detach_buffer(comm, &got, &bytes);
    CHECK(got == MPI_BUFFER_AUTOMATIC);
    MPI_Session_flush_buffer(session), MPI_Session_detach_buffer(session, &got, &bytes);
    CHECK(got == buffer + 3 * room && bytes == 2 * room);
    MPI_Buffer_flush(), MPI_Buffer_detach(&got, &bytes);
    CHECK(got == buffer && bytes == 3 * room);

    CHECK(active_requests() == 0); // or else no call would be replayed
    MPI_Group_free(&group), MPI_Comm_free(&comm), MPI_Session_finalize(&session);
    return finish();
}
