// Ranks: 2 3
// Flags: -Ofast
// A program built with -Ofast flushes denormals to zero on its own threads. An
// MPI_Iallreduce gives every rank the bits of MPI_Allreduce, whichever thread adds.

#include <unistd.h>

#include "../check.h"

static void compare(int n, int calls, int sleeps) {
    uint64_t *terms = NEW(uint64_t, n), *want = NEW(uint64_t, n), *got = NEW(uint64_t, n);
    for (int i = 0; i < n; i++) terms[i] = 1000 + i; // the bits of denormal doubles
    MPI_Allreduce(terms, want, n, MPI_DOUBLE, MPI_SUM, WORLD);
    memcpy(got, want, n * sizeof *got);
    MPI_Bcast(got, n, MPI_UINT64_T, 0, WORLD);
    CHECK(!memcmp(got, want, n * sizeof *got));

    for (int call = 0; call < calls; call++) {
        MPI_Request request;
        memset(got, 0xff, n * sizeof *got);
        MPI_Iallreduce(terms, got, n, MPI_DOUBLE, MPI_SUM, WORLD, &request);
        if (sleeps && call % (size + 1) != rank) usleep(15000); // all ranks, or all but one
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        CHECK(!memcmp(got, want, n * sizeof *got));
    }
    free(terms), free(want), free(got);
}

int main(void) {
    start();
    compare(1, 200, 0), compare(40000, 10, 0);
    compare(1, size + 1, 1), compare(40000, size + 1, 1);
    return finish();
}
