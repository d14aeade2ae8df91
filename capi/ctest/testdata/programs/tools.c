// Ranks: 2
// The tool interface: a setting that is written before MPI_Init takes effect, and the counters count what the program does.

#include "../codes.h"

static MPI_T_pvar_session session;

static MPI_T_cvar_handle cvar(const char *name) {
    int index;
    MPI_T_cvar_handle handle;
    OK(MPI_T_cvar_get_index(name, &index));
    OK(MPI_T_cvar_handle_alloc(index, NULL, &handle, &(int){0}));
    return handle;
}

static MPI_T_pvar_handle pvar(const char *name, int class) {
    int index;
    MPI_T_pvar_handle handle;
    OK(MPI_T_pvar_get_index(name, class, &index));
    OK(MPI_T_pvar_handle_alloc(session, index, NULL, &handle, &(int){0}));
    return handle;
}

static long long value(MPI_T_pvar_handle handle) {
    unsigned long long n;
    OK(MPI_T_pvar_read(session, handle, &n));
    return n;
}

static int scope_of(const char *name) {
    int index, scope;
    MPI_T_cvar_get_index(name, &index);
    OK(MPI_T_cvar_get_info(index, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, &scope));
    return scope;
}

static void settings(void) {
    MPI_T_cvar_handle checks = cvar("TUTTI_CHECK_BUFFERS"), limit = cvar("TUTTI_STALL_LIMIT");
    char text[4096];
    int on;
    CHECK(MPI_T_cvar_write(limit, "soon") == MPI_T_ERR_INVALID && MPI_T_cvar_get_index("TUTTI_NOTHING", &on) == MPI_T_ERR_INVALID_NAME);
    OK(MPI_T_cvar_write(limit, "10m"));
    OK(MPI_T_cvar_read(checks, &on));
    CHECK(on == 1 && scope_of("TUTTI_CHECK_BUFFERS") == MPI_T_SCOPE_LOCAL);
    OK(MPI_T_cvar_write(checks, &(int){0}));
    start();
    double wrong_type = 0;
    OK(MPI_Bcast(&wrong_type, 1, MPI_LONG, 0, WORLD));
    OK(MPI_T_cvar_read(limit, text));
    CHECK(!strcmp(text, "10m") && MPI_T_cvar_write(checks, &(int){1}) == MPI_T_ERR_CVAR_SET_NEVER);
    CHECK(scope_of("TUTTI_CHECK_BUFFERS") == MPI_T_SCOPE_READONLY);
    MPI_T_cvar_handle_free(&checks), MPI_T_cvar_handle_free(&limit);
}

// Most of the short messages are replayed in C, and the long ones take another way again.
static void counters(void) {
    enum { often = 100, longest = 1 << 18 };
    static int out[longest], in[longest];
    MPI_T_pvar_handle sent = pvar("messages_sent", MPI_T_PVAR_CLASS_COUNTER), received = pvar("bytes_received", MPI_T_PVAR_CLASS_AGGREGATE);
    MPI_T_pvar_handle collective = pvar("collective_messages_received", MPI_T_PVAR_CLASS_COUNTER);
    OK(MPI_T_pvar_start(session, MPI_T_PVAR_ALL_HANDLES));
    for (int i = 0; i <= often; i++) MPI_Sendrecv(out, i < often ? 2 : longest, MPI_INT, 1 - rank, 0, in, longest, MPI_INT, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK(value(sent) == often + 1 && value(received) == 4 * (2 * often + longest) && value(collective) == 0);
    for (int i = 0; i < often; i++) MPI_Allreduce(out, in, 1, MPI_INT, MPI_SUM, WORLD);
    CHECK(value(sent) == often + 1 && value(collective) >= often);

    OK(MPI_T_pvar_stop(session, sent));
    OK(MPI_T_pvar_reset(session, received));
    MPI_Sendrecv(out, 1, MPI_INT, 1 - rank, 0, in, 1, MPI_INT, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
    unsigned long long bytes;
    OK(MPI_T_pvar_readreset(session, received, &bytes));
    CHECK(value(sent) == often + 1 && bytes == 4 && value(received) == 0);
}

static void queues(void) {
    MPI_T_pvar_handle unexpected = pvar("unexpected_recvq_length", MPI_T_PVAR_CLASS_LEVEL), posted = pvar("posted_recvq_length", MPI_T_PVAR_CLASS_LEVEL);
    MPI_Request receives[2], sends[3];
    CHECK(MPI_T_pvar_reset(session, posted) == MPI_T_ERR_PVAR_NO_WRITE);
    for (int tag = 0; tag < 3; tag++) MPI_Isend(NULL, 0, MPI_INT, 0, tag, MPI_COMM_SELF, &sends[tag]);
    for (int i = 0; i < 2; i++) MPI_Irecv(NULL, 0, MPI_INT, 0, 9, MPI_COMM_SELF, &receives[i]);
    MPI_Probe(0, 2, MPI_COMM_SELF, MPI_STATUS_IGNORE);
    CHECK(value(unexpected) == 3 && value(posted) == 2);
    for (int tag = 0; tag < 3; tag++) MPI_Recv(NULL, 0, MPI_INT, 0, tag, MPI_COMM_SELF, MPI_STATUS_IGNORE), MPI_Wait(&sends[tag], MPI_STATUS_IGNORE);
    for (int i = 0; i < 2; i++) MPI_Send(NULL, 0, MPI_INT, 0, 9, MPI_COMM_SELF), MPI_Wait(&receives[i], MPI_STATUS_IGNORE);
    CHECK(value(unexpected) == 0 && value(posted) == 0);
}

int main(void) {
    int n;
    CHECK(MPI_T_cvar_get_num(&n) == MPI_T_ERR_NOT_INITIALIZED);
    OK(MPI_T_init_thread(MPI_THREAD_SINGLE, &n));
    OK(MPI_T_pvar_session_create(&session));
    settings();
    if (rank == 0) queues();
    MPI_Sendrecv(NULL, 0, MPI_INT, rank ? MPI_PROC_NULL : 1, 0, NULL, 0, MPI_INT, rank ? 0 : MPI_PROC_NULL, 0, WORLD, MPI_STATUS_IGNORE); // until then, rank 1 sends nothing
    counters();
    OK(MPI_T_event_get_num(&n));
    CHECK(n == 0);
    finish();
    OK(MPI_T_pvar_session_free(&session));
    OK(MPI_T_finalize());
    CHECK(MPI_T_finalize() == MPI_T_ERR_NOT_INITIALIZED);
}
