// Rank 1 takes an hour over its work, and rank 2 waits for the result.
#include <mpi.h>
#include <unistd.h>

int main(void) {
    int rank, result = 0;
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == 1) {
        sleep(3600);
        MPI_Send(&result, 1, MPI_INT, 2, 0, MPI_COMM_WORLD);
    }
    if (rank == 2) MPI_Recv(&result, 1, MPI_INT, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Barrier(MPI_COMM_WORLD);
    return MPI_Finalize();
}
