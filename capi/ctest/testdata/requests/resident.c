// Ranks: 2
// Measures: memory
// 20,000 pending MPI_Iallreduce of 4 bytes leave a rank under 30 MB resident.

#include "../check.h"

enum { n = 20000, most_kb = 30 << 10 };

static int terms[n], sums[n];
static MPI_Request requests[n];

// peak_kb is the most that has been resident at once.
static long peak_kb(void) {
    FILE *status = fopen("/proc/self/status", "r");
    CHECK(status);
    long kb = 0;
    for (char line[256]; fgets(line, sizeof line, status);) sscanf(line, "VmHWM: %ld", &kb);
    fclose(status);
    CHECK(kb > 0);
    return kb;
}

int main(void) {
    start();
    MPI_Barrier(WORLD);
    long before = peak_kb();

    // Rank 1 calls only when all of rank 0's calls are pending.
    if (rank == 1) MPI_Recv(NULL, 0, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < n; i++) terms[i] = i + rank, MPI_Iallreduce(&terms[i], &sums[i], 1, MPI_INT, MPI_SUM, WORLD, &requests[i]);
    if (rank == 0) MPI_Send(NULL, 0, MPI_INT, 1, 0, WORLD);
    MPI_Waitall(n, requests, MPI_STATUSES_IGNORE);
    for (int i = 0; i < n; i++) CHECK(sums[i] == 2 * i + 1);

    long peak = peak_kb();
    if (peak >= most_kb) fprintf(stderr, "rank %d: the peak grew from %ld kB to %ld\n", rank, before, peak);
    CHECK(peak < most_kb);
    return finish();
}
