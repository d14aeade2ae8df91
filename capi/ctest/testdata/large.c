// Three ranks gather 2^30+1 bytes each, and the root sends all to another.

#include "check.h"

static const MPI_Count each = (1 << 30) + 1;

static void check_all(const char *all) {
    for (int r = 0; r < 3; r++) CHECK(all[r * each] == r + 1 && !memcmp(all + r * each, all + r * each + 1, each - 1));
}

int main(void) {
    start();
    char *all = malloc(3 * each);
    memset(all, rank + 1, each);
    MPI_Gatherv_c(rank ? all : MPI_IN_PLACE, each, MPI_CHAR, all, (MPI_Count[]){each, each, each}, (MPI_Aint[]){0, each, 2 * each}, MPI_CHAR, 0, WORLD);
    if (rank == 0) {
        check_all(all);
        MPI_Send_c(all, 3 * each, MPI_CHAR, 1, 0, WORLD);
    } else if (rank == 1) {
        MPI_Status status;
        MPI_Count wide;
        int narrow;
        MPI_Recv_c(all, 3 * each, MPI_CHAR, 0, 0, WORLD, &status);
        MPI_Get_count_c(&status, MPI_CHAR, &wide), MPI_Get_count(&status, MPI_CHAR, &narrow);
        CHECK(wide == 3 * each && narrow == MPI_UNDEFINED);
        check_all(all);
    }
    return finish();
}
