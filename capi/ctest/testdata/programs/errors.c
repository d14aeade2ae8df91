// Ranks: 2
// With MPI_ERRORS_RETURN a mistake gives its class and its text, and the job goes on.

#include "../check.h"

static void expect(int code, int class, const char *words) {
    char text[MPI_MAX_ERROR_STRING];
    int got, length;
    MPI_Error_class(code, &got);
    MPI_Error_string(code, text, &length);
    if (got != class || !strstr(text, words)) fprintf(stderr, "got %s, want class %d and %s\n", text, class, words), exit(1);
}

static int handled;

static void note(MPI_Comm *comm, int *code, ...) { handled = *comm == WORLD ? *code : -1; }

static int refuse_to_copy(MPI_Comm comm, int key, void *code, void *in, void *out, int *copied) { return *(int *)code; }

int main(void) {
    start();
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    int x[4] = {1, 2, 3, 4}, y[4] = {0};
    MPI_Datatype pair;
    MPI_Type_contiguous(2, MPI_INT, &pair);
    expect(MPI_Send(x, 1, MPI_INT, 2, 0, WORLD), MPI_ERR_RANK, "dest is 2");
    expect(MPI_Send(x, 1, MPI_INT, 0, -5, WORLD), MPI_ERR_TAG, "-5");
    expect(MPI_Send(x, -1, MPI_INT, 0, 0, WORLD), MPI_ERR_COUNT, "count is -1");
    expect(MPI_Send(NULL, 1, MPI_INT, 0, 0, WORLD), MPI_ERR_BUFFER, "buf is NULL");
    expect(MPI_Send(x, 1, pair, 0, 0, WORLD), MPI_ERR_TYPE, "MPI_Type_commit");
    expect(MPI_Bcast(x, 1, MPI_INT, 2, WORLD), MPI_ERR_ROOT, "root is 2");
    expect(MPI_Allreduce(MPI_IN_PLACE, &(float){1}, 1, MPI_FLOAT, MPI_BAND, WORLD), MPI_ERR_OP, "MPI_BAND does not work on MPI_FLOAT");
    expect(MPI_Barrier(MPI_COMM_NULL), MPI_ERR_COMM, "MPI_COMM_NULL");
    expect(MPI_Comm_rank(WORLD, NULL), MPI_ERR_ARG, "rank is NULL");
    MPI_Comm children;
    expect(MPI_Comm_spawn("true", MPI_ARGV_NULL, 1, MPI_INFO_NULL, 0, WORLD, &children, MPI_ERRCODES_IGNORE), MPI_ERR_UNSUPPORTED_OPERATION, "MPI_Comm_spawn");

    MPI_Request two[2];
    for (int i = 0; i < 2; i++) MPI_Send_init(x, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, &two[i]);
    MPI_Start(&two[1]);
    expect(MPI_Startall(2, two), MPI_ERR_REQUEST, "under way already");
    CHECK(MPI_Start(&two[0]) == MPI_SUCCESS);
    MPI_Waitall(2, two, MPI_STATUSES_IGNORE);
    MPI_Request_free(&two[0]), MPI_Request_free(&two[1]);

    int other = 1 - rank;
    expect(MPI_Sendrecv(x, 4, MPI_INT, other, 0, y, 2, MPI_INT, other, 0, WORLD, MPI_STATUS_IGNORE), MPI_ERR_TRUNCATE, "has 4 elements, but the receive has room for 2");
    HOLDS(y, 1, 2, 0, 0);
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Isend(x, 4, MPI_INT, other, 0, WORLD, &requests[0]);
    MPI_Irecv(y, 1, MPI_INT, other, 0, WORLD, &requests[1]);
    expect(MPI_Waitall(2, requests, statuses), MPI_ERR_IN_STATUS, "MPI_Irecv");
    CHECK(statuses[0].MPI_ERROR == MPI_SUCCESS && statuses[1].MPI_ERROR == MPI_ERR_TRUNCATE);

    int class, code;
    MPI_Errhandler handler;
    MPI_Add_error_class(&class), MPI_Add_error_code(class, &code), MPI_Add_error_string(code, "out of cheese");
    expect(code, class, "out of cheese");
    MPI_Comm_create_errhandler(note, &handler);
    MPI_Comm_set_errhandler(WORLD, handler);
    MPI_Errhandler_free(&handler);
    CHECK(MPI_Send(x, 1, MPI_INT, 2, 0, WORLD) == MPI_ERR_RANK && handled == MPI_ERR_RANK);
    MPI_Comm_call_errhandler(WORLD, code);
    CHECK(handled == code);

    int key;
    MPI_Comm twin = WORLD;
    MPI_Comm_create_keyval(refuse_to_copy, MPI_COMM_NULL_DELETE_FN, &key, &code);
    MPI_Comm_set_attr(WORLD, key, NULL);
    expect(MPI_Comm_dup(WORLD, &twin), class, "out of cheese");
    CHECK(twin == MPI_COMM_NULL);

    CHECK(MPI_Allreduce(x, y, 4, MPI_INT, MPI_SUM, WORLD) == MPI_SUCCESS);
    HOLDS(y, 2, 4, 6, 8);
    return finish();
}
