// Ranks: 2 3
// An Op in MPI_Iallreduce reads the calling thread's variables, as in MPI_Allreduce.

#include <unistd.h>

#include "../check.h"

static __thread int modulus = 1;

static void add_modulo(void *in, void *inout, int *n, MPI_Datatype *type) {
    for (int i = 0; i < *n; i++) ((int *)inout)[i] = (((int *)in)[i] + ((int *)inout)[i]) % modulus;
}

enum { waits, tests, sleeps, meets, ways };

int main(void) {
    start();
    modulus = 1009;
    MPI_Op op;
    MPI_Op_create(add_modulo, 1, &op);
    for (int n = 1; n <= 50001; n += 50000)
        for (int way = 0; way < ways; way++) {
            int *terms = NEW(int, n), *sums = NEW(int, n), done = 0;
            for (int i = 0; i < n; i++) terms[i] = 1 + i + rank;
            MPI_Request request;
            MPI_Iallreduce(terms, sums, n, MPI_INT, op, WORLD, &request);
            while (way == tests && !done) MPI_Test(&request, &done, MPI_STATUS_IGNORE);
            if (way == sleeps) usleep(20000);
            if (way == meets) MPI_Barrier(WORLD);
            MPI_Wait(&request, MPI_STATUS_IGNORE);
            for (int i = 0; i < n; i++) CHECK(sums[i] == (size * (1 + i) + size * (size - 1) / 2) % modulus);
            free(terms), free(sums);
        }

    // Rank 0 waits in another call for ranks that may need its Op to have run.
    int one = 1, sum = 0;
    MPI_Request request;
    MPI_Iallreduce(&one, &sum, 1, MPI_INT, op, WORLD, &request);
    for (int r = 1; rank == 0 && r < size; r++) MPI_Recv(NULL, 0, MPI_INT, r, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    if (rank > 0) MPI_Send(NULL, 0, MPI_INT, 0, 0, WORLD);
    CHECK(sum == size);
    return finish();
}
