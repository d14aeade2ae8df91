// Ranks: 1
// Measures: CPU time
// 30,000 finished requests are taken one by one. That needs under a second of CPU,
// and ten or more if each call does much for every request.

#include <time.h>

#include "../check.h"

enum { n = 30000, most_seconds = 5 };

static int sent[n], got[n];
static MPI_Request sends[n], receives[n];

static void drain(int tests) {
    for (int i = 0; i < n; i++) got[i] = -1, MPI_Irecv(&got[i], 1, MPI_INT, 0, 0, WORLD, &receives[i]);
    for (int i = 0; i < n; i++) sent[i] = i, MPI_Isend(&sent[i], 1, MPI_INT, 0, 0, WORLD, &sends[i]);
    MPI_Waitall(n, sends, MPI_STATUSES_IGNORE);

    clock_t began = clock();
    for (int taken = 0; taken <= n; taken++) {
        int i, done = 0;
        if (!tests) MPI_Waitany(n, receives, &i, MPI_STATUS_IGNORE);
        while (tests && !done) MPI_Testany(n, receives, &i, &done, MPI_STATUS_IGNORE);
        CHECK((i == MPI_UNDEFINED) == (taken == n));
        if (taken < n) CHECK(got[i] == i && receives[i] == MPI_REQUEST_NULL);
        CHECK(clock() - began < most_seconds * CLOCKS_PER_SEC);
    }
}

int main(void) {
    start();
    drain(0), drain(1);
    return finish();
}
