// Ranks: 6
// Small inputs on which MPI libraries have given wrong results.

#include <math.h>
#include <stddef.h>

#include "../check.h"

static void unsigned_extremes(MPI_Comm two) {
    uint64_t mine[2] = {0}, out[2];
    mine[rank] = UINT64_MAX;
    MPI_Allreduce(mine, out, 2, MPI_UINT64_T, MPI_MIN, two);
    HOLDS(out, 0, 0);
    MPI_Allreduce(mine, out, 2, MPI_UNSIGNED_LONG, MPI_MAX, two);
    HOLDS(out, UINT64_MAX, UINT64_MAX);
}

static void sums_wrap(MPI_Comm two) {
    for (int n = 1; n <= 65; n++) {
        int16_t x[65];
        for (int i = 0; i < 65; i++) x[i] = 16384;
        MPI_Allreduce(MPI_IN_PLACE, x, n, MPI_INT16_T, MPI_SUM, two);
        for (int i = 0; i < 65; i++) CHECK(x[i] == (i < n ? -32768 : 16384));
    }
}

static void logical_is_not_bitwise(MPI_Comm two) {
    int mine = 2 << rank, out[3];
    MPI_Op ops[] = {MPI_LAND, MPI_LXOR, MPI_BAND};
    for (int i = 0; i < 3; i++) MPI_Allreduce(&mine, &out[i], 1, MPI_INT, ops[i], two);
    HOLDS(out, 1, 0, 0);
}

static void in_place_at_root_1(MPI_Comm two) {
    int x = 5 + rank;
    MPI_Reduce(rank ? MPI_IN_PLACE : &x, rank ? &x : NULL, 1, MPI_INT, MPI_SUM, 1, two);
    CHECK(x == (rank ? 11 : 5));
}

static void padded_structs(MPI_Comm two) {
    struct item { int8_t a; double b; int8_t c; } items[3] = {{0}};
    MPI_Datatype type;
    MPI_Aint places[] = {offsetof(struct item, a), offsetof(struct item, b), offsetof(struct item, c)};
    MPI_Type_create_struct(3, (int[]){1, 1, 1}, places, (MPI_Datatype[]){MPI_INT8_T, MPI_DOUBLE, MPI_INT8_T}, &type);
    for (int i = 0; rank == 0 && i < 3; i++) items[i] = (struct item){i + 1, i + 0.5, -i};
    MPI_Bcast(items, 3, committed(type), 0, two);
    for (int i = 0; i < 3; i++) CHECK(items[i].a == i + 1 && items[i].b == i + 0.5 && items[i].c == -i);
}

static void interior_leaves_halo(MPI_Comm two) {
    for (int n = 3; n < 400; n *= 3) {
        MPI_Datatype interior;
        MPI_Type_create_subarray(2, (int[]){n, n}, (int[]){n - 2, n - 2}, (int[]){1, 1}, MPI_ORDER_C, MPI_INT, &interior);
        int *grid = NEW(int, n * n);
        for (int i = 0; i < n * n; i++) grid[i] = rank ? -1 : i;
        if (rank == 0) MPI_Send(grid, 1, committed(interior), 1, 0, two);
        else MPI_Recv(grid, 1, committed(interior), 0, 0, two, MPI_STATUS_IGNORE);
        for (int i = 0; rank && i < n * n; i++) CHECK(grid[i] == (i / n % (n - 1) && i % n % (n - 1) ? i : -1));
    }
}

static void gatherv_with_an_empty_block(MPI_Comm three) {
    int counts[] = {1, 0, 2}, mine[] = {rank, rank + 1}, all[3];
    if (rank) MPI_Gatherv(mine, counts[rank], MPI_INT, NULL, NULL, NULL, MPI_DATATYPE_NULL, 0, three);
    else MPI_Gatherv(mine, 1, MPI_INT, all, counts, (int[]){0, 1, 1}, MPI_INT, 0, three);
    if (!rank) HOLDS(all, 0, 2, 3);
}

static void nan_wins(MPI_Comm four) {
    for (int holder = 0; holder < 4; holder++) {
        double x = rank == holder ? NAN : rank + 1;
        long double y = x;
        MPI_Allreduce(MPI_IN_PLACE, &x, 1, MPI_DOUBLE, MPI_MAX, four);
        MPI_Allreduce(MPI_IN_PLACE, &y, 1, MPI_LONG_DOUBLE, MPI_MAX, four);
        CHECK(isnan(x) && isnan(y));
    }
}

static void least_index_wins(MPI_Comm four) {
    struct { double value; int index; } pair = {7, (int[]){30, 20, 10, 40}[rank]};
    MPI_Allreduce(MPI_IN_PLACE, &pair, 1, MPI_DOUBLE_INT, MPI_MAXLOC, four);
    CHECK(pair.value == 7 && pair.index == 10);
}

static void scatterv_twice_with_empty_blocks(MPI_Comm four) {
    int counts[] = {2, 0, 0, 1}, displs[] = {0, 2, 2, 2};
    for (int i = 0; i < 2; i++) {
        int all[] = {i, i + 1, i + 2}, mine[2] = {-1, -1};
        MPI_Scatterv(all, counts, displs, MPI_INT, mine, counts[rank], MPI_INT, 0, four);
        HOLDS(mine, counts[rank] ? i + displs[rank] : -1, rank ? -1 : i + 1);
    }
}

static void tiles(MPI_Comm four) {
    int matrix[16], tile[4], corners[] = {0, 2, 8, 10}, at = corners[rank];
    for (int i = 0; i < 16; i++) matrix[i] = i;
    MPI_Datatype block, type;
    MPI_Type_create_subarray(2, (int[]){4, 4}, (int[]){2, 2}, (int[]){0, 0}, MPI_ORDER_C, MPI_INT, &block);
    MPI_Type_create_resized(block, 0, sizeof(int), &type);
    MPI_Scatterv(matrix, (int[]){1, 1, 1, 1}, corners, committed(type), tile, 4, MPI_INT, 0, four);
    HOLDS(tile, at, at + 1, at + 4, at + 5);

    int back[16];
    MPI_Allgatherv(tile, 4, MPI_INT, back, (int[]){1, 1, 1, 1}, corners, type, four);
    CHECK(!memcmp(back, matrix, sizeof back));
}

static void append_digits(void *in, void *inout, int *n, MPI_Datatype *type) {
    int *a = in, *b = inout;
    for (int i = 0; i < *n; i++) {
        int shift = 1;
        while (shift <= b[i]) shift *= 10;
        b[i] += a[i] * shift;
    }
}

static void ranks_keep_their_order(MPI_Comm five) {
    MPI_Op append;
    MPI_Op_create(append_digits, 0, &append);
    int digit = rank + 1, number;
    for (int root = 0; root < 5; root++) {
        MPI_Reduce(&digit, &number, 1, MPI_INT, append, root, five);
        CHECK(rank != root || number == 12345);
    }
    MPI_Scan(&digit, &number, 1, MPI_INT, append, five);
    CHECK(number == ((int[]){1, 12, 123, 1234, 12345})[rank]);
}

static void one_sum_whatever_the_call(MPI_Comm six) {
    enum { most = 100000 };
    double term = (double[]){1e16, 1, -1e16, 1, 3.3, 0.7}[rank], sum, *in = NEW(double, most), *out = NEW(double, most);
    for (int i = 0; i < most; i++) in[i] = term;
    MPI_Allreduce(&term, &sum, 1, MPI_DOUBLE, MPI_SUM, six);
    for (int n = 1; n <= most; n *= 10)
        for (int root = 0; root <= 6; root++) {
            memset(out, 0xff, n * sizeof *out);
            if (root < 6) MPI_Reduce(in, out, n, MPI_DOUBLE, MPI_SUM, root, six);
            else MPI_Allreduce(in, out, n, MPI_DOUBLE, MPI_SUM, six);
            for (int i = 0; (rank == root || root == 6) && i < n; i++) CHECK(out[i] == sum);
        }
}

static void on(int ranks, void (*run)(MPI_Comm)) {
    MPI_Comm comm = first(ranks);
    if (comm != MPI_COMM_NULL) run(comm), MPI_Comm_free(&comm);
}

int main(void) {
    start();
    on(2, unsigned_extremes), on(2, sums_wrap), on(2, logical_is_not_bitwise), on(2, in_place_at_root_1);
    on(2, padded_structs), on(2, interior_leaves_halo), on(3, gatherv_with_an_empty_block);
    on(4, nan_wins), on(4, least_index_wins), on(4, scatterv_twice_with_empty_blocks), on(4, tiles);
    on(5, ranks_keep_their_order), on(6, one_sum_whatever_the_call);

    int plane[2] = {0}, box[3] = {0, 3, 0};
    MPI_Dims_create(72, 2, plane), MPI_Dims_create(6, 3, box);
    HOLDS(plane, 9, 8);
    HOLDS(box, 2, 3, 1);
    int tie[3] = {0};
    MPI_Dims_create(5040, 3, tie);
    HOLDS(tie, 21, 16, 15); // and not 20, 18, 14
    int huge[4] = {0};
    MPI_Dims_create(216 * 216 * 210 * 210, 4, huge);
    HOLDS(huge, 216, 216, 210, 210);
    return finish();
}
