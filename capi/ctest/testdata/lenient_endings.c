// lenient_endings NAME makes mistakes that a lenient job lets pass, and then one more, which alone the report
// must be about. It runs on 3 ranks.

#include "check.h"

static void receive(int from) { MPI_Recv(&(int){0}, 1, MPI_INT, from, 0, WORLD, MPI_STATUS_IGNORE); }

int main(int argc, char **argv) {
    start();
    int *mine = NEW(int, 3), *all = NEW(int, 9), *later = NEW(int, 9), displs[] = {0, 3, 6};
    MPI_Datatype type = rank == 1 ? MPI_UNSIGNED : MPI_INT;
    MPI_Request request;
    MPI_Bcast(mine, 1, rank ? MPI_INT : MPI_FLOAT, 0, WORLD);
    MPI_Allreduce(mine, all, 1, type, MPI_SUM, WORLD);
    MPI_Gather(mine, 3 - rank, type, all, 3, MPI_INT, 0, WORLD);
    MPI_Allgatherv(mine, 1, type, all, (int[]){1 + rank, 1 + rank, 1 + rank}, displs, type, WORLD);
    MPI_Iscatter(all, 1, type, later, 1 + rank, type, 0, WORLD, &request);

    if (!strcmp(argv[1], "deadlock")) receive((rank + 1) % size);
    if (!strcmp(argv[1], "beside_a_poll")) {
        if (rank < 2) receive(1 - rank);
        for (int found = 0; !found;) MPI_Iprobe(MPI_ANY_SOURCE, 0, WORLD, &found, MPI_STATUS_IGNORE);
    }
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    if (!strcmp(argv[1], "two_roots")) MPI_Bcast(mine, 1, MPI_INT, rank / 2, WORLD);
    if (!strcmp(argv[1], "too_long")) MPI_Gather(mine, 1 + rank, type, all, 2, MPI_INT, 0, WORLD);
    if (!strcmp(argv[1], "left_over") && rank == 0) MPI_Send(mine, 1, MPI_INT, 1, 0, WORLD);
    return finish();
}
