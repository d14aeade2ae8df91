// Ranks: 1 2 5
// A lattice in strips of rows, whose ranks swap their edges at each step. Fluid
// only streams here, so where it ends up is known.

#include "../check.h"

enum { nx = 150, ny = 23, steps = 30, speeds = 9 };

typedef struct { float speed[speeds]; } cell;

static const int east[] = {0, 1, 0, -1, 0, 1, -1, -1, 1}, north[] = {0, 0, 1, 0, -1, 1, 1, -1, -1};

static int wrap(int i, int n) { return (i % n + n) % n; }
static float at_first(int y, int x, int k) { return (wrap(y, ny) * nx + wrap(x, nx)) * speeds + k; }

int main(void) {
    start();
    MPI_Comm ring;
    MPI_Datatype row;
    int below, above, counts[size], displs[size];
    MPI_Cart_create(WORLD, 1, &size, (int[]){1}, 0, &ring);
    MPI_Cart_shift(ring, 0, 1, &below, &above);
    MPI_Type_contiguous(nx * speeds, MPI_FLOAT, &row);
    MPI_Type_commit(&row);
    divide(ny, size, counts, displs);

    int rows = counts[rank];
    static cell grid[ny][nx];
    cell(*now)[nx] = calloc(rows + 2, sizeof *now), (*next)[nx] = calloc(rows + 2, sizeof *now);
    for (int i = 0; rank == 0 && i < ny * nx * speeds; i++) grid[i / speeds / nx][i / speeds % nx].speed[i % speeds] = i;
    MPI_Scatterv(grid, counts, displs, row, now[1], rows, row, 0, ring);

    for (int step = 0; step < steps; step++) {
        MPI_Sendrecv(now[rows], 1, row, above, 0, now[0], 1, row, below, 0, ring, MPI_STATUS_IGNORE);
        MPI_Request requests[2];
        MPI_Irecv(now[rows + 1], nx * speeds, MPI_FLOAT, above, 1, ring, &requests[0]);
        MPI_Isend(now[1], 1, row, below, 1, ring, &requests[1]);
        MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
        for (int y = 1; y <= rows; y++)
            for (int x = 0; x < nx; x++)
                for (int k = 0; k < speeds; k++) next[y][x].speed[k] = now[y - north[k]][wrap(x - east[k], nx)].speed[k];
        void *old = now;
        now = next, next = old;
    }

    MPI_Gatherv(now[1], rows, row, grid, counts, displs, row, 0, ring);
    for (int y = 0; rank == 0 && y < ny; y++)
        for (int x = 0; x < nx; x++)
            for (int k = 0; k < speeds; k++) CHECK(grid[y][x].speed[k] == at_first(y - steps * north[k], x - steps * east[k], k));
    MPI_Comm_free(&ring);
    return finish();
}
