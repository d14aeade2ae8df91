// lenient makes the mistakes with which the bytes fit, in every form of every call, and checks what arrives. Each
// line that is marked "warns" must draw one warning, and no other line any.
//
// lenient heads leaves the rest of each slot unchecked, as MPICH's MPI_Allgatherv overwrites that.

#include "check.h"

enum { most = 8, untouched = 0xee, often = 200 };

static enum { blocking, nonblocking, persistent } form;
static MPI_Request request = MPI_REQUEST_NULL;

// comm has all ranks of the world, each of which has all as its neighbors.
static MPI_Comm comm;

static void await(void) {
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    if (request != MPI_REQUEST_NULL) MPI_Request_free(&request);
}

#define EITHER(name, started, ...)                                                                                    \
    (form == nonblocking  ? MPI_##started(__VA_ARGS__, comm, &request)                                                \
     : form == persistent ? (MPI_##name##_init(__VA_ARGS__, comm, MPI_INFO_NULL, &request), MPI_Start(&request))      \
                          : MPI_##name(__VA_ARGS__, comm),                                                            \
     await())

// An end is so many elements of a datatype, whose bytes lie at every stride-th place.
typedef struct {
    MPI_Datatype type;
    int count, bytes, stride;
} end;

static end end_of(MPI_Datatype type, int count) {
    int bytes;
    MPI_Aint lb, extent;
    MPI_Type_size(type, &bytes);
    MPI_Type_get_extent(type, &lb, &extent);
    return (end){type, count, count * bytes, extent / bytes};
}

static end block, slot;
static unsigned char *out, *in;
static int only_heads;

static unsigned char byte_of(int from, int to, int i) { return (from * 31 + to * 7 + i + (i >> 7)) & 127; }

static void empty(void) { memset(in, untouched, size * slot.bytes * slot.stride); }

// holds reports whether a slot starts with the block that one rank has for another, and is as it was otherwise.
static int holds(int index, int from, int to) {
    unsigned char *start = in + index * slot.bytes * slot.stride;
    int wrong = 0;
    for (int i = 0; i < block.bytes; i++) wrong |= start[i * slot.stride] ^ byte_of(from, to, i);
    for (int i = block.bytes; i < slot.bytes && !only_heads; i++) wrong |= start[i * slot.stride] ^ untouched;
    for (int i = 0; i < slot.bytes && slot.stride > 1; i++) wrong |= start[i * slot.stride + 1] ^ untouched;
    return !wrong;
}

static int all_hold(int to) {
    for (int from = 0; from < size; from++)
        if (!holds(from, from, to)) return 0;
    return 1;
}

#define BLOCK out, block.count, block.type
#define SLOT in, slot.count, slot.type

static void pass_on(void) {
    int next = (rank + 1) % size, last = (rank + size - 1) % size, bytes;
    MPI_Request sending = MPI_REQUEST_NULL;
    MPI_Status status;
    MPI_Message message;
    for (int way = 0; way < 5; way++) {
        empty();
        if (way < 4) MPI_Isend(BLOCK, next, 0, WORLD, &sending);
        if (way == 0) MPI_Recv(SLOT, last, 0, WORLD, &status); // warns
        if (way == 1) MPI_Irecv(SLOT, last, 0, WORLD, &request); // warns
        if (way == 2) MPI_Recv_init(SLOT, last, 0, WORLD, &request), MPI_Start(&request); // warns
        if (way == 3) MPI_Mprobe(last, 0, WORLD, &message, &status), MPI_Mrecv(SLOT, &message, &status); // warns
        if (way == 4) MPI_Sendrecv(BLOCK, next, 0, SLOT, last, 0, WORLD, &status); // warns
        if (request != MPI_REQUEST_NULL) MPI_Wait(&request, &status), await();
        MPI_Wait(&sending, MPI_STATUS_IGNORE);
        MPI_Get_count(&status, MPI_BYTE, &bytes);
        CHECK(holds(0, last, 0) && bytes == block.bytes);
    }
}

static void move_blocks(void) {
    int root = size - 1, counts[2][most], displs[2][most], offsets[2][most];
    MPI_Aint wide[2][most];
    MPI_Datatype types[2][most];
    for (int r = 0; r < size; r++)
        for (int side = 0; side < 2; side++) {
            end e = side ? slot : block;
            counts[side][r] = e.count, displs[side][r] = r * e.count, wide[side][r] = offsets[side][r] = r * e.bytes * e.stride, types[side][r] = e.type;
        }
#define BLOCKS out, counts[0], displs[0], block.type
#define SLOTS in, counts[1], displs[1], slot.type
    empty(), EITHER(Gather, Igather, BLOCK, SLOT, root); // warns
    CHECK(rank != root || all_hold(0));
    empty(), EITHER(Gatherv, Igatherv, BLOCK, SLOTS, root); // warns
    CHECK(rank != root || all_hold(0));
    empty(), EITHER(Scatter, Iscatter, BLOCK, SLOT, root); // warns
    CHECK(holds(0, root, rank));
    empty(), EITHER(Scatterv, Iscatterv, BLOCKS, SLOT, root); // warns
    CHECK(holds(0, root, rank));
    empty(), EITHER(Allgather, Iallgather, BLOCK, SLOT); // warns
    CHECK(all_hold(0));
    empty(), EITHER(Allgatherv, Iallgatherv, BLOCK, SLOTS); // warns
    CHECK(all_hold(0));
    empty(), EITHER(Alltoall, Ialltoall, BLOCK, SLOT); // warns
    CHECK(all_hold(rank));
    empty(), EITHER(Alltoallv, Ialltoallv, BLOCKS, SLOTS); // warns
    CHECK(all_hold(rank));
    empty(), EITHER(Alltoallw, Ialltoallw, out, counts[0], offsets[0], types[0], in, counts[1], offsets[1], types[1]); // warns
    CHECK(all_hold(rank));
    empty(), EITHER(Neighbor_allgather, Ineighbor_allgather, BLOCK, SLOT); // warns
    CHECK(all_hold(0));
    empty(), EITHER(Neighbor_allgatherv, Ineighbor_allgatherv, BLOCK, SLOTS); // warns
    CHECK(all_hold(0));
    empty(), EITHER(Neighbor_alltoall, Ineighbor_alltoall, BLOCK, SLOT); // warns
    CHECK(all_hold(rank));
    empty(), EITHER(Neighbor_alltoallv, Ineighbor_alltoallv, BLOCKS, SLOTS); // warns
    CHECK(all_hold(rank));
    empty(), EITHER(Neighbor_alltoallw, Ineighbor_alltoallw, out, counts[0], wide[0], types[0], in, counts[1], wide[1], types[1]); // warns
    CHECK(all_hold(rank));
    if (block.bytes != slot.bytes) return;
    end own = rank == root ? block : slot;
    empty(), EITHER(Bcast, Ibcast, rank == root ? out : in, own.count, own.type, root); // warns
    CHECK(rank == root || holds(0, root, 0));
}

static void move(end from, end to) {
    block = from, slot = to;
    out = NEW(unsigned char, size * block.bytes), in = NEW(unsigned char, size * slot.bytes * slot.stride);
    for (int r = 0; r < size; r++)
        for (int i = 0; i < block.bytes; i++) out[r * block.bytes + i] = byte_of(rank, r, i);
    if (block.type != slot.type) pass_on();
    for (form = blocking; form <= persistent; form++) move_blocks();
    free(out), free(in);
}

static void add(void *from, void *to, int *n, MPI_Datatype *type) {
    for (int i = 0; i < *n; i++) ((int *)to)[i] += ((int *)from)[i];
}

// is_reduced reports whether n results are those of the first so many ranks, from the given element on.
static int is_reduced(int *results, MPI_Op op, int ranks, int from, int n) {
    for (int i = 0; i < n; i++)
        if (results[i] != (op == MPI_MAX ? from + i + ranks - 1 : ranks * (from + i) + ranks * (ranks - 1) / 2)) return 0;
    memset(results, untouched, n * sizeof *results);
    return 1;
}

static void reduce(MPI_Op op, int n) {
    int *values = NEW(int, size * n), *results = NEW(int, n), counts[most];
    MPI_Datatype type = rank % 2 ? MPI_UNSIGNED : MPI_INT;
    for (int i = 0; i < size * n; i++) values[i] = i + rank;
    for (int r = 0; r < size; r++) counts[r] = n;
    for (form = blocking; form <= persistent; form++) {
        EITHER(Reduce, Ireduce, values, results, n, type, op, 0); // warns
        CHECK(rank > 0 || is_reduced(results, op, size, 0, n));
        EITHER(Allreduce, Iallreduce, values, results, n, type, op); // warns
        CHECK(is_reduced(results, op, size, 0, n));
        EITHER(Scan, Iscan, values, results, n, type, op); // warns
        CHECK(is_reduced(results, op, rank + 1, 0, n));
        EITHER(Exscan, Iexscan, values, results, n, type, op); // warns
        CHECK(rank == 0 || is_reduced(results, op, rank, 0, n));
        EITHER(Reduce_scatter, Ireduce_scatter, values, results, counts, type, op); // warns
        CHECK(is_reduced(results, op, size, rank * n, n));
        EITHER(Reduce_scatter_block, Ireduce_scatter_block, values, results, n, type, op); // warns
        CHECK(is_reduced(results, op, size, rank * n, n));
    }
    free(values), free(results);
}

// repeat makes calls so often that C would replay them. The root's own block is right, so only messages show the mistake.
static void repeat(void) {
    int *value = NEW(int, 2), *all = NEW(int, 2 * most);
    for (int i = 0; i < often; i++) {
        *value = i + rank;
        MPI_Gather(value, rank ? 1 : 2, MPI_INT, all, 2, MPI_INT, 0, WORLD); // warns
        for (int r = 0; rank == 0 && r < size; r++) HOLDS(all + 2 * r, i + r, 0);
        MPI_Bcast(value, 1, rank ? MPI_FLOAT : MPI_INT, 0, WORLD); // warns
        CHECK(*value == i);
    }
}

int main(int argc, char **argv) {
    only_heads = argc > 1;
    start();
    CHECK(1 < size && size <= most);
    int all[most];
    for (int r = 0; r < size; r++) all[r] = r;
    MPI_Dist_graph_create_adjacent(WORLD, size, all, all, size, all, all, MPI_INFO_NULL, 0, &comm);
    MPI_Datatype spaced;
    MPI_Type_create_resized(MPI_SIGNED_CHAR, 0, 2, &spaced);
    spaced = committed(spaced);
    MPI_Op sum;
    MPI_Op_create(add, 1, &sum);
    // The greater length is that of a long message on every transport.
    for (int n = 1; n <= 70001; n += 70000) {
        move(end_of(MPI_UNSIGNED, n), end_of(MPI_INT, n));
        move(end_of(MPI_CHAR, 8 * n), end_of(MPI_DOUBLE, n));
        move(end_of(MPI_CHAR, 5 * n), end_of(MPI_CHAR, 5 * n + 251));
        move(end_of(MPI_INT, n), end_of(spaced, 4 * n + 3));
        reduce(MPI_SUM, n), reduce(MPI_MAX, n), reduce(sum, n);
    }
    repeat();
    return finish();
}
