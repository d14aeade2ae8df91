// Ranks: 2 3
// Requests finish while their rank is outside MPI, and cost an idle rank no CPU.

#include <time.h>
#include <unistd.h>

#include "../check.h"

enum { n = 1 << 18 };
enum { long_isend, long_irecv, long_iallreduce, short_iallreduce };

static double sent[n], got[n];

// begin starts this rank's request, and gives how many elements it will receive.
static int begin(int what, MPI_Request *request) {
    *request = MPI_REQUEST_NULL;
    if (what >= long_iallreduce) {
        int count = what == long_iallreduce ? n : 1;
        MPI_Iallreduce(sent, got, count, MPI_DOUBLE, MPI_MAX, WORLD, request);
        return count;
    }
    int sender = what == long_irecv;
    if (rank == sender) MPI_Isend(sent, n, MPI_DOUBLE, 1 - sender, 0, WORLD, request);
    if (rank != 1 - sender) return 0;
    MPI_Irecv(got, n, MPI_DOUBLE, sender, 0, WORLD, request);
    return n;
}

// Rank 0 sleeps. Each other rank starts its clock before that sleep can have begun,
// so if it finishes in less than the sleep's length, it needed no later call of rank
// 0's. A busy machine may need a longer sleep, so the length doubles until it is enough.
static void finishes_during_sleep(int what) {
    for (int us = 20000, all_in_time = 0; !all_in_time; us *= 2) {
        CHECK(us < 10000000);
        memset(got, 0, sizeof got);
        double began = MPI_Wtime();
        MPI_Barrier(WORLD);
        if (rank > 0) usleep(us / 4);
        MPI_Request request;
        int count = begin(what, &request);
        if (rank == 0) usleep(us);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        int in_time = rank == 0 || MPI_Wtime() - began < us / 1e6;
        CHECK(!memcmp(got, sent, count * sizeof *got));
        MPI_Allreduce(&in_time, &all_in_time, 1, MPI_INT, MPI_LAND, WORLD);
    }
}

// Rank 0 has two requests open, for which nothing arrives until it has slept.
static void idles_without_cpu(void) {
    MPI_Request requests[2];
    if (rank == 0) {
        begin(long_irecv, &requests[0]), MPI_Ibarrier(WORLD, &requests[1]);
        usleep(100000);
        clock_t before = clock();
        usleep(400000);
        CHECK(clock() - before < CLOCKS_PER_SEC / 25);
        for (int r = 1; r < size; r++) MPI_Send(NULL, 0, MPI_INT, r, 1, WORLD);
    } else {
        MPI_Recv(NULL, 0, MPI_INT, 0, 1, WORLD, MPI_STATUS_IGNORE);
        begin(long_irecv, &requests[0]), MPI_Ibarrier(WORLD, &requests[1]);
    }
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
}

int main(void) {
    start();
    for (int i = 0; i < n; i++) sent[i] = i + 1;
    idles_without_cpu();
    for (int what = long_isend; what <= short_iallreduce; what++) finishes_during_sleep(what);
    return finish();
}
