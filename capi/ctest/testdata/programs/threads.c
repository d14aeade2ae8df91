// Ranks: 2
// Eight threads a rank, each with a tag and a communicator of its own.

#include <pthread.h>

#include "../check.h"

enum { threads = 8 };

static MPI_Comm comms[threads];

static void *converse(void *number) {
    int tag = (intptr_t)number, is_main;
    MPI_Is_thread_main(&is_main);
    CHECK(!is_main);
    for (int i = 0; i < 100; i++) {
        int sent = 1000 * tag + i, got;
        MPI_Datatype type;
        MPI_Type_dup(MPI_INT, &type);
        MPI_Sendrecv(&sent, 1, type, 1 - rank, tag, &got, 1, MPI_INT, 1 - rank, tag, WORLD, MPI_STATUS_IGNORE);
        MPI_Type_free(&type);
        MPI_Allreduce(MPI_IN_PLACE, &got, 1, MPI_INT, MPI_SUM, comms[tag]);
        CHECK(got == 2 * sent);
    }
    return NULL;
}

int main(void) {
    int provided;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &provided);
    MPI_Comm_rank(WORLD, &rank);
    CHECK(provided == MPI_THREAD_MULTIPLE);
    pthread_t all[threads];
    for (intptr_t t = 0; t < threads; t++) MPI_Comm_dup(WORLD, &comms[t]), pthread_create(&all[t], NULL, converse, (void *)t);
    for (int t = 0; t < threads; t++) pthread_join(all[t], NULL);
    return finish();
}
