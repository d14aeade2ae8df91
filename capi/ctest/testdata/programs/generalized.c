// Ranks: 1
// Requests that the program completes itself.

#include <pthread.h>
#include <unistd.h>

#include "../codes.h"

// calls has a letter for each call of the program's functions.
static char calls[20];
static int cancelled, query_code;

static int query(void *state, MPI_Status *status) {
    strcat(calls, "q");
    MPI_Status_set_source(status, 5), MPI_Status_set_tag(status, *(int *)state);
    MPI_Status_set_elements(status, MPI_DOUBLE, 3), MPI_Status_set_cancelled(status, cancelled);
    return query_code;
}

static int release(void *state) { return strcat(calls, "f"), MPI_SUCCESS; }
static int cancel(void *state, int complete) { return strcat(calls, complete ? "C" : "c"), cancelled = !complete, MPI_SUCCESS; }

static MPI_Request started(void) {
    static int tag = 8;
    MPI_Request request;
    calls[0] = cancelled = 0;
    OK(MPI_Grequest_start(query, release, cancel, &tag, &request));
    return request;
}

static void *complete_later(void *request) { return usleep(20000), MPI_Grequest_complete(*(MPI_Request *)request), NULL; }

int main(void) {
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &(int){0});
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    MPI_Status status;
    int flag, got[3];

    MPI_Request request = started();
    MPI_Test(&request, &flag, &status);
    CHECK(!flag && !*calls);
    MPI_Grequest_complete(request);
    FAILS(MPI_Grequest_complete(request), MPI_ERR_REQUEST, "already");
    MPI_Request_get_status(request, &flag, &status);
    CHECK(flag && !strcmp(calls, "q"));
    MPI_Wait(&request, &status);
    MPI_Status_get_source(&status, got), MPI_Status_get_tag(&status, got + 1), MPI_Get_count(&status, MPI_DOUBLE, got + 2);
    HOLDS(got, 5, 8, 3);
    CHECK(request == MPI_REQUEST_NULL && !strcmp(calls, "qqf"));

    request = started();
    MPI_Cancel(&request), MPI_Grequest_complete(request), MPI_Wait(&request, &status);
    MPI_Test_cancelled(&status, &flag);
    CHECK(flag && !strcmp(calls, "cqf"));

    // Whichever comes second frees it.
    MPI_Request copy = request = started();
    MPI_Request_free(&request);
    CHECK(!*calls);
    MPI_Grequest_complete(copy);
    CHECK(!strcmp(calls, "f"));
    request = started();
    MPI_Grequest_complete(request), MPI_Cancel(&request), MPI_Request_free(&request);
    CHECK(!strcmp(calls, "Cf"));

    // Another thread ends a wait that also holds a receive.
    pthread_t thread;
    MPI_Request both[] = {MPI_REQUEST_NULL, started()};
    MPI_Irecv(got, 1, MPI_INT, 0, 0, WORLD, both);
    FAILS(MPI_Grequest_complete(both[0]), MPI_ERR_REQUEST, "only those of MPI_Grequest_start");
    pthread_create(&thread, NULL, complete_later, &(MPI_Request){both[1]});
    MPI_Waitany(2, both, &flag, &status), pthread_join(thread, NULL);
    CHECK(flag == 1 && status.MPI_TAG == 8 && !strcmp(calls, "qf"));
    MPI_Cancel(both), MPI_Wait(both, MPI_STATUS_IGNORE);

    request = started(), query_code = MPI_ERR_IO;
    MPI_Grequest_complete(request);
    FAILS(MPI_Wait(&request, &status), MPI_ERR_IO, "query_fn");
    CHECK(!strcmp(calls, "qf"));

    MPI_Count most;
    MPI_Status_set_elements_x(&status, MPI_BYTE, INT64_MAX), MPI_Status_set_cancelled(&status, 1);
    MPI_Get_elements_x(&status, MPI_BYTE, &most), MPI_Test_cancelled(&status, &flag);
    CHECK(most == INT64_MAX && flag);
    return finish();
}
