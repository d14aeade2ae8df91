// Ranks: 1 3 4
// The least of N numbers that rank 0 makes, in three ways.

#include <limits.h>

#include "../check.h"

static int place_of_least(const int *numbers, int n) {
    int at = 0;
    for (int i = 1; i < n; i++)
        if (numbers[i] < numbers[at]) at = i;
    return at;
}

static int least(const int *numbers, int n) { return n ? numbers[place_of_least(numbers, n)] : INT_MAX; }

static void find(int n) {
    int counts[size], displs[size], each = (n + size - 1) / size, *numbers = NULL, *share = NEW(int, each);
    divide(n, size, counts, displs);
    if (rank == 0) {
        numbers = NEW(int, each * size);
        for (int i = 0; i < each * size; i++) numbers[i] = i < n ? rand() % 500 : INT_MAX;
    }

    int mine, best;
    if (rank == 0) {
        for (int r = 1; r < size; r++) MPI_Send(numbers + displs[r], counts[r], MPI_INT, r, 0, WORLD);
        best = least(numbers, counts[0]);
        for (int r = 1; r < size; r++) {
            MPI_Recv(&mine, 1, MPI_INT, MPI_ANY_SOURCE, 1, WORLD, MPI_STATUS_IGNORE);
            if (mine < best) best = mine;
        }
        CHECK(best == least(numbers, n));
    } else {
        MPI_Status status;
        int got;
        MPI_Recv(share, each, MPI_INT, 0, 0, WORLD, &status);
        MPI_Get_count(&status, MPI_INT, &got);
        mine = least(share, got);
        MPI_Send(&mine, 1, MPI_INT, 0, 1, WORLD);
    }

    MPI_Scatter(numbers, each, MPI_INT, share, each, MPI_INT, 0, WORLD);
    mine = least(share, each), best = -1;
    MPI_Reduce(&mine, &best, 1, MPI_INT, MPI_MIN, 0, WORLD);
    CHECK(best == (rank ? -1 : least(numbers, n)));

    MPI_Scatterv(numbers, counts, displs, MPI_INT, share, counts[rank], MPI_INT, 0, WORLD);
    struct { int value, index; } found, own = {least(share, counts[rank]), displs[rank] + place_of_least(share, counts[rank])};
    MPI_Reduce(&own, &found, 1, MPI_2INT, MPI_MINLOC, 0, WORLD);
    CHECK(rank || (found.value == best && found.index == place_of_least(numbers, n)));
}

int main(void) {
    start();
    find(2), find(1001), find(200000);
    return finish();
}
