// Ranks: 1 2 3 6
//
// Every neighborhood collective, in every form, on each kind of topology.

#include "../check.h"

enum { most = 8, untouched = -1 };

static enum { blocking, nonblocking, persistent, large, forms } form;
enum { allgather, allgatherv, alltoall, alltoallv, alltoallw, calls };

#define EITHER(name, ...)                                                                                                   \
    (form == nonblocking  ? MPI_Ineighbor_##name(__VA_ARGS__, comm, &request)                                               \
     : form == persistent ? (MPI_Neighbor_##name##_init(__VA_ARGS__, comm, MPI_INFO_NULL, &request), MPI_Start(&request))   \
                          : MPI_Neighbor_##name(__VA_ARGS__, comm))

// exchange makes one call, with an int for each block.
static void exchange(MPI_Comm comm, int call, int *out, int *in) {
    int ones[most], at[most];
    MPI_Count wide_ones[most];
    MPI_Aint wide_at[most], bytes[most];
    MPI_Datatype types[most];
    MPI_Request request = MPI_REQUEST_NULL;
    for (int i = 0; i < most; i++) wide_ones[i] = ones[i] = 1, wide_at[i] = at[i] = i, bytes[i] = i * sizeof(int), types[i] = MPI_INT;
    if (form == large) switch (call) {
        case allgather: MPI_Neighbor_allgather_c(out, 1, MPI_INT, in, 1, MPI_INT, comm); break;
        case allgatherv: MPI_Neighbor_allgatherv_c(out, 1, MPI_INT, in, wide_ones, wide_at, MPI_INT, comm); break;
        case alltoall: MPI_Neighbor_alltoall_c(out, 1, MPI_INT, in, 1, MPI_INT, comm); break;
        case alltoallv: MPI_Neighbor_alltoallv_c(out, wide_ones, wide_at, MPI_INT, in, wide_ones, wide_at, MPI_INT, comm); break;
        default: MPI_Neighbor_alltoallw_c(out, wide_ones, bytes, types, in, wide_ones, bytes, types, comm);
    } else switch (call) {
        case allgather: EITHER(allgather, out, 1, MPI_INT, in, 1, MPI_INT); break;
        case allgatherv: EITHER(allgatherv, out, 1, MPI_INT, in, ones, at, MPI_INT); break;
        case alltoall: EITHER(alltoall, out, 1, MPI_INT, in, 1, MPI_INT); break;
        case alltoallv: EITHER(alltoallv, out, ones, at, MPI_INT, in, ones, at, MPI_INT); break;
        default: EITHER(alltoallw, out, ones, bytes, types, in, ones, bytes, types);
    }
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    if (form != persistent) return;
    for (int i = 0; i < most; i++) in[i] = untouched;
    MPI_Start(&request), MPI_Wait(&request, MPI_STATUS_IGNORE), MPI_Request_free(&request);
}

// expect checks what a rank gets from its n sources, if rank r sends 10r + i to its destination i. It frees comm.
static void expect(MPI_Comm comm, int n, const int want[]) {
    int own, out[most], in[most];
    MPI_Comm twin;
    MPI_Request request;
    MPI_Comm_rank(comm, &own);
    MPI_Comm_idup(comm, &twin, &request), MPI_Wait(&request, MPI_STATUS_IGNORE);
    for (form = blocking; form < forms; form++)
        for (int call = 0; call < calls; call++) {
            for (int i = 0; i < most; i++) out[i] = 10 * own + i, in[i] = untouched;
            exchange(call % 2 ? comm : twin, call, out, in);
            for (int i = 0; i < most; i++) CHECK(in[i] == (i >= n || want[i] == untouched ? untouched : call <= allgatherv ? want[i] / 10 * 10 : want[i]));
        }
    MPI_Comm_free(&twin), MPI_Comm_free(&comm);
}

// Both neighbors on a short periodic axis are one rank, and what goes left arrives from the right.
static void short_rings(void) {
    MPI_Comm ring;
    MPI_Cart_create(MPI_COMM_SELF, 1, (int[]){1}, (int[]){1}, 0, &ring);
    expect(ring, 2, (int[]){1, 0});
    if (size < 2) return;
    MPI_Cart_create(WORLD, 1, (int[]){2}, (int[]){1}, 0, &ring);
    if (rank < 2) expect(ring, 2, rank == 0 ? (int[]){11, 10} : (int[]){1, 0});
}

static void expect_on_grid(MPI_Comm grid) {
    int axes, want[most];
    MPI_Cartdim_get(grid, &axes);
    for (int axis = 0; axis < axes; axis++) MPI_Cart_shift(grid, axis, 1, &want[2 * axis], &want[2 * axis + 1]);
    for (int i = 0; i < 2 * axes; i++) want[i] = want[i] == MPI_PROC_NULL ? untouched : 10 * want[i] + (i ^ 1);
    expect(grid, 2 * axes, want);
}

static void grids(void) {
    int dims[3] = {0};
    MPI_Dims_create(size, 3, dims);
    for (int wraps = 0; wraps < 2; wraps++) {
        MPI_Comm grid, part;
        MPI_Cart_create(WORLD, 3, dims, (int[]){wraps, !wraps, wraps}, 0, &grid);
        MPI_Cart_sub(grid, (int[]){wraps, 0, wraps}, &part);
        expect_on_grid(grid), expect_on_grid(part);
    }
}

// Node 0 has two edges to node 1, and one to itself between those. Node 2 has none.
static void multigraph(void) {
    MPI_Comm graph;
    if (size < 3) return;
    MPI_Graph_create(WORLD, 3, (int[]){3, 5, 5}, (int[]){1, 0, 1, 0, 0}, 0, &graph);
    CHECK((graph == MPI_COMM_NULL) == (rank >= 3));
    if (rank < 3) expect(graph, (int[]){3, 2, 0}[rank], rank == 0 ? (int[]){10, 1, 11} : (int[]){0, 2});
}

static void distributed(void) {
    int last = (rank + size - 1) % size, next = (rank + 1) % size;
    MPI_Comm graph;
    MPI_Dist_graph_create_adjacent(WORLD, 3, (int[]){MPI_PROC_NULL, last, last}, MPI_UNWEIGHTED, 3, (int[]){next, MPI_PROC_NULL, next}, MPI_UNWEIGHTED,
                                   MPI_INFO_NULL, 0, &graph);
    expect(graph, 3, (int[]){untouched, 10 * last, 10 * last + 2});

    // Each rank gives the edge from rank 0 to itself.
    MPI_Dist_graph_create(WORLD, 1, (int[]){0}, (int[]){1}, &rank, MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &graph);
    expect(graph, 1, &rank);
}

// A rank reads none of the arguments that are for no neighbor.
static void ignored_arguments(void) {
    MPI_Comm alone, line;
    MPI_Dist_graph_create_adjacent(WORLD, 0, NULL, MPI_WEIGHTS_EMPTY, 0, NULL, MPI_WEIGHTS_EMPTY, MPI_INFO_NULL, 0, &alone);
    MPI_Neighbor_allgather(NULL, 1, MPI_INT, NULL, 1, MPI_INT, alone);
    MPI_Neighbor_alltoallw(NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, alone);

    int cells[3] = {untouched, rank, untouched};
    MPI_Cart_create(WORLD, 1, &size, (int[]){0}, 0, &line);
    MPI_Neighbor_alltoallv(cells, (int[]){1, 1}, (int[]){rank ? 1 : -99, 1}, MPI_INT, cells, (int[]){1, 1}, (int[]){0, rank < size - 1 ? 2 : 0}, MPI_INT, line);
    HOLDS(cells, rank ? rank - 1 : untouched, rank, rank < size - 1 ? rank + 1 : untouched);
    MPI_Comm_free(&alone), MPI_Comm_free(&line);
}

// The faces of a block of cells go to ghost cells in the same array, as rows and as columns.
static void halo(int n) {
    int dims[2] = {0}, beside[4], width = n + 2, *cells = NEW(int, width * width);
    MPI_Comm torus;
    MPI_Datatype row, column;
    MPI_Dims_create(size, 2, dims), MPI_Cart_create(WORLD, 2, dims, (int[]){1, 1}, 0, &torus);
    MPI_Cart_shift(torus, 0, 1, &beside[0], &beside[1]), MPI_Cart_shift(torus, 1, 1, &beside[2], &beside[3]);
    MPI_Type_contiguous(n, MPI_INT, &row), MPI_Type_vector(n, 1, width, MPI_INT, &column);
    MPI_Datatype types[] = {committed(row), row, committed(column), column};
#define CELL(i, j) ((i) * width + (j))
    int faces[] = {CELL(1, 1), CELL(n, 1), CELL(1, 1), CELL(1, n)}, ghosts[] = {CELL(0, 1), CELL(n + 1, 1), CELL(1, 0), CELL(1, n + 1)};
    MPI_Aint from[4], to[4];
    for (int i = 0; i < 4; i++) from[i] = faces[i] * sizeof(int), to[i] = ghosts[i] * sizeof(int);
    for (int i = 0; i < width * width; i++) cells[i] = i * size + rank;
    MPI_Neighbor_alltoallw(cells, (int[]){1, 1, 1, 1}, from, types, cells, (int[]){1, 1, 1, 1}, to, types, torus);
    for (int side = 0; side < 4; side++)
        for (int i = 0, step = side < 2 ? 1 : width; i < n; i++) CHECK(cells[ghosts[side] + i * step] == (faces[side ^ 1] + i * step) * size + beside[side]);
    CHECK(cells[0] == rank);
    MPI_Type_free(&row), MPI_Type_free(&column), MPI_Comm_free(&torus), free(cells);
}

// Rank 0 asks each other rank with an int, and gets a double back.
static void other_types_each_way(void) {
    int others[most], ones[most], zeros[most] = {0}, degree = rank ? 1 : size - 1, question = 7;
    double answers[most] = {0};
    MPI_Comm star;
    for (int i = 0; i < most; i++) others[i] = rank ? 0 : i + 1, ones[i] = 1;
    MPI_Dist_graph_create_adjacent(WORLD, degree, others, MPI_UNWEIGHTED, degree, others, MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &star);
    for (int again = 0; again < 4; again++) // often enough for a call to be replayed, if it wrongly were
        if (rank == 0) MPI_Neighbor_alltoallv(&question, ones, zeros, MPI_INT, answers, ones, others, MPI_DOUBLE, star);
        else question = 0, MPI_Neighbor_alltoallv(&(double){rank / 2.0}, ones, zeros, MPI_DOUBLE, &question, ones, zeros, MPI_INT, star);
    CHECK(question == 7);
    for (int r = 0; rank == 0 && r < size; r++) CHECK(answers[r] == r / 2.0);
    MPI_Comm_free(&star);
}

int main(void) {
    start();
    short_rings(), grids(), multigraph(), distributed(), ignored_arguments(), halo(3), halo(300), other_types_each_way();
    return finish();
}
