// Ranks: 1 4
// A vector and a matrix from every rank, added up on the last one.

#include "../check.h"

enum { m = 300, n = 200 };

int main(void) {
    start();
    int root = size - 1, vector[3] = {rank, 1, -rank}, sum[3], ranks = size * (size - 1) / 2;
    MPI_Reduce(vector, sum, 3, MPI_INT, MPI_SUM, root, WORLD);
    if (rank == root) HOLDS(sum, ranks, size, -ranks);

    double(*a)[n] = malloc(sizeof(double[m][n])), (*b)[n] = rank == root ? malloc(sizeof(double[m][n])) : NULL;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++) a[i][j] = i * n + j + rank;
    MPI_Reduce(a, b, m * n, MPI_DOUBLE, MPI_SUM, root, WORLD);
    for (int i = 0; rank == root && i < m; i++)
        for (int j = 0; j < n; j++) CHECK(b[i][j] == size * (i * n + j) + ranks);
    return finish();
}
