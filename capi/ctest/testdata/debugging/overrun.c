// Rank 1 reads beyond its block.
#include <mpi.h>
#include <stdlib.h>

int main(void) {
    int rank, sum, *cells = calloc(1, sizeof *cells);
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    int mine = cells[rank];
    MPI_Allreduce(&mine, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    free(cells);
    return MPI_Finalize();
}
