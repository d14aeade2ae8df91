// Ranks: 1 2 5
// Flags: -O1
// Every nonblocking collective on derived datatypes leaves the bytes that the blocking
// one does, gaps included, while many are pending. Their datatypes, Ops and
// communicator are freed before they finish, and each rank waits in another order.

#include "../check.h"

enum { barrier, bcast, scatter, gather, allgather, alltoall, scatterv, gatherv, allgatherv, alltoallv, alltoallw,
       reduce, allreduce, scan, exscan, reduce_scatter_block, reduce_scatter, kinds };
enum { calls = 4 * kinds, most_ranks = 5, extent = 6 }; // an element spans so many ints, and holds three

// A call has its arguments, which must last until it is done.
typedef struct {
    unsigned *src, *dst;
    size_t bytes;
    int counts[most_ranks], displs[most_ranks], offsets[most_ranks];
    MPI_Datatype src_types[most_ranks], dst_types[most_ranks];
} call;

static call blocking[calls], started[calls];

static MPI_Datatype element_of(int places[3]) {
    MPI_Datatype three, element;
    MPI_Type_create_indexed_block(3, 1, places, MPI_UNSIGNED, &three);
    MPI_Type_create_resized(three, 0, extent * sizeof(unsigned), &element);
    MPI_Type_free(&three);
    return committed(element);
}

// combine is associative and not commutative: it adds two fields, and keeps the first rank's third.
static void combine(void *in, void *inout, int *n, MPI_Datatype *type) {
    for (unsigned *a = in, *b = inout, *end = a + *n * extent; a < end; a += extent, b += extent) b[0] += a[0], b[2] += a[2], b[3] = a[3];
}

#define EITHER(name, started, ...) (request ? MPI_##started(__VA_ARGS__, request) : MPI_##name(__VA_ARGS__))

// make makes call i, which blocks if request is null.
static void make(call *c, int i, MPI_Comm comm, MPI_Request *request) {
    int kind = i % kinds, n = (int[]){1, 7, 0, 12000 / size}[i / kinds], root = i % size, ints = size * (n + 3) * extent;
    MPI_Datatype st = element_of((int[]){0, 2, 3}), dt = element_of((int[]){5, 1, 2});
    MPI_Op op;
    MPI_Op_create(combine, 0, &op);
    unsigned *src = c->src = NEW(unsigned, ints), *dst = c->dst = NEW(unsigned, ints);
    c->bytes = ints * sizeof(unsigned);
    for (int at = 0; at < ints; at++) src[at] = (at * 31 + i) * 101 + rank, dst[at] = ~at;

    // The blocks run backwards, with gaps. In an all-to-all, what i sends j is what j sends i.
    int *counts = c->counts, *displs = c->displs, paired = kind == alltoallv || kind == alltoallw;
    for (int r = 0; r < size; r++) {
        counts[r] = n + (r + paired * rank) % 3, displs[r] = (size - 1 - r) * (n + 3);
        c->offsets[r] = displs[r] * extent * sizeof(unsigned), c->src_types[r] = st, c->dst_types[r] = dt;
    }
    switch (kind) {
    case barrier: EITHER(Barrier, Ibarrier, comm); break;
    case bcast: EITHER(Bcast, Ibcast, rank == root ? src : dst, n, rank == root ? st : dt, root, comm); break;
    case scatter: EITHER(Scatter, Iscatter, src, n, st, dst, n, dt, root, comm); break;
    case gather: EITHER(Gather, Igather, src, n, st, dst, n, dt, root, comm); break;
    case allgather: EITHER(Allgather, Iallgather, src, n, st, dst, n, dt, comm); break;
    case alltoall: EITHER(Alltoall, Ialltoall, src, n, st, dst, n, dt, comm); break;
    case scatterv: EITHER(Scatterv, Iscatterv, src, counts, displs, st, dst, counts[rank], dt, root, comm); break;
    case gatherv: EITHER(Gatherv, Igatherv, src, counts[rank], st, dst, counts, displs, dt, root, comm); break;
    case allgatherv: EITHER(Allgatherv, Iallgatherv, src, counts[rank], st, dst, counts, displs, dt, comm); break;
    case alltoallv: EITHER(Alltoallv, Ialltoallv, src, counts, displs, st, dst, counts, displs, dt, comm); break;
    case alltoallw: EITHER(Alltoallw, Ialltoallw, src, counts, c->offsets, c->src_types, dst, counts, c->offsets, c->dst_types, comm); break;
    case reduce: EITHER(Reduce, Ireduce, src, dst, n, st, op, root, comm); break;
    case allreduce: EITHER(Allreduce, Iallreduce, src, dst, n, st, op, comm); break;
    case scan: EITHER(Scan, Iscan, src, dst, n, st, op, comm); break;
    case exscan: EITHER(Exscan, Iexscan, src, dst, n, st, op, comm); break;
    case reduce_scatter_block: EITHER(Reduce_scatter_block, Ireduce_scatter_block, src, dst, n, st, op, comm); break;
    default: EITHER(Reduce_scatter, Ireduce_scatter, src, dst, counts, st, op, comm);
    }
    MPI_Type_free(&st), MPI_Type_free(&dt), MPI_Op_free(&op);
}

int main(void) {
    start();
    CHECK(size <= most_ranks);
    MPI_Comm comm;
    MPI_Request requests[calls];
    MPI_Comm_dup(WORLD, &comm);

    // The last rank begins when all of rank 0's calls are pending.
    if (rank > 0 && rank == size - 1) MPI_Recv(NULL, 0, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < calls; i++) make(&started[i], i, comm, &requests[i]);
    if (rank == 0 && size > 1) MPI_Send(NULL, 0, MPI_INT, size - 1, 0, WORLD);
    for (int i = 0; i < calls; i++) make(&blocking[i], i, i < kinds ? comm : WORLD, NULL);
    MPI_Comm_free(&comm);

    for (int turn = 0; turn < calls; turn++) {
        int i = ((rank % 2 ? turn : calls - 1 - turn) + 7 * rank) % calls;
        MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
        int defined = i % kinds != exscan || rank > 0;
        CHECK(!memcmp(started[i].src, blocking[i].src, started[i].bytes));
        CHECK(!defined || !memcmp(started[i].dst, blocking[i].dst, started[i].bytes));
    }
    return finish();
}
