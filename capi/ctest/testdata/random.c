// random FORM FIRST COUNT makes COUNT random calls on random datatypes, from the
// seed FIRST on, and prints what each leaves in all ranks' buffers, gaps included.
// Any library and any FORM must print the same.

#include "check.h"

static uint64_t state;

static int below(int n) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (state >> 33) % n;
}

// A shape is a datatype of so many leaves. Its elements never overlap.
typedef struct {
    MPI_Datatype type;
    int leaves;
    MPI_Aint lb, extent;
} shape;

static shape measured(MPI_Datatype type, int leaves) {
    shape s = {committed(type), leaves, 0, 0};
    MPI_Type_get_extent(type, &s.lb, &s.extent);
    return s;
}

// Displacements keep to the alignment of every leaf. Libraries pad others differently.
static MPI_Aint aligned(MPI_Aint bytes) { return (bytes + 7) & ~7; }

static shape random_shape(MPI_Datatype leaf, int depth) {
    if (depth == 0) return measured(leaf, 1);
    shape old = random_shape(leaf, depth - 1);
    int n = 1 + below(3), length = 1 + below(3), gap = below(3), sign = below(4) ? 1 : -1;
    int lengths[3], places[3], total = 0, first = below(n);
    MPI_Aint bytes[3];
    for (int i = 0; i < n; i++) {
        total += lengths[i] = i ? below(length + 1) : length;
        places[i] = sign * ((first + i) % n) * (length + gap), bytes[i] = places[i] * aligned(old.extent);
    }
    MPI_Datatype t;
    switch (below(11)) {
    case 0: MPI_Type_contiguous(length, old.type, &t), total = length; break;
    case 1: MPI_Type_vector(n, length, sign * (length + gap), old.type, &t), total = n * length; break;
    case 2: MPI_Type_create_hvector(n, length, sign * aligned(length * old.extent + gap), old.type, &t), total = n * length; break;
    case 3: MPI_Type_indexed(n, lengths, places, old.type, &t); break;
    case 4: MPI_Type_create_hindexed(n, lengths, bytes, old.type, &t); break;
    case 5: MPI_Type_create_indexed_block(n, length, places, old.type, &t), total = n * length; break;
    case 6: MPI_Type_create_hindexed_block(n, length, bytes, old.type, &t), total = n * length; break;
    case 7: MPI_Type_create_resized(old.type, old.lb - 8 * gap, aligned(old.extent) + 8 * (gap + n), &t), total = 1; break;
    case 8: MPI_Type_dup(old.type, &t), total = 1; break;
    case 9: {
        MPI_Datatype cell; // from zero, or the last element would pass the array's bounds
        MPI_Type_create_hindexed_block(1, 1, (MPI_Aint[]){-old.lb}, old.type, &cell);
        MPI_Type_create_subarray(2, (int[]){n + gap, length + 1}, (int[]){n, length}, (int[]){gap, first % 2},
                                 sign > 0 ? MPI_ORDER_C : MPI_ORDER_FORTRAN, cell, &t);
        total = n * length;
        break;
    }
    default: {
        shape other = random_shape(leaf, below(depth));
        MPI_Aint end = aligned(length * old.extent + gap);
        MPI_Datatype both;
        MPI_Type_create_struct(2, (int[]){1, length}, (MPI_Aint[]){end - other.lb, -old.lb}, (MPI_Datatype[]){other.type, old.type}, &both);
        MPI_Type_create_resized(both, 0, aligned(end + other.extent), &t);
        return measured(t, other.leaves + length * old.leaves);
    }
    }
    return measured(t, total * old.leaves);
}

static uint64_t digest;

static void note(const void *bytes, size_t n) {
    for (size_t i = 0; i < n; i++) digest = (digest ^ ((const unsigned char *)bytes)[i]) * 1099511628211u;
}

// An array is elements of a shape, among random bytes that differ between ranks.
typedef struct {
    char *memory, *base;
    size_t bytes;
} array;

static array random_array(shape s, int n) {
    array a = {.bytes = n * s.extent + 64};
    a.memory = malloc(a.bytes), a.base = a.memory + 32 - s.lb;
    uint64_t x = state + rank;
    for (size_t i = 0; i < a.bytes; i++) a.memory[i] = (x = x * 6364136223846793005u + 1) >> 56;
    below(2);
    return a;
}

// add sums the unsigned ints that lie at these offsets in each element.
static struct { shape s; unsigned *offsets; } summed;

static void add(void *in, void *inout, int *n, MPI_Datatype *type) {
    for (int i = 0; i < *n; i++)
        for (int leaf = 0; leaf < summed.s.leaves; leaf++) {
            MPI_Aint at = i * summed.s.extent + summed.s.lb + summed.offsets[leaf];
            *(unsigned *)((char *)inout + at) += *(unsigned *)((char *)in + at);
        }
}

static MPI_Op sum_of(shape s) {
    unsigned *element = NEW(unsigned, s.extent / 4);
    for (int i = 0; i < s.extent / 4; i++) element[i] = 4 * i;
    summed.s = s, summed.offsets = NEW(unsigned, s.leaves);
    MPI_Pack((char *)element - s.lb, 1, s.type, summed.offsets, 4 * s.leaves, &(int){0}, WORLD);
    MPI_Op op;
    MPI_Op_create(add, 1, &op);
    return op;
}

static enum { blocking, nonblocking, persistent, large } form;
static MPI_Request request;
static MPI_Comm comm;
static MPI_Session session = MPI_SESSION_NULL;

#define EITHER(name, started, ...) \
    (form == nonblocking ? MPI_##started(__VA_ARGS__, comm, &request) \
     : form == persistent ? (MPI_##name##_init(__VA_ARGS__, comm, MPI_INFO_NULL, &request), MPI_Start(&request)) \
                          : MPI_##name(__VA_ARGS__, comm))
#define EVEN(name, started, ...) (form == large ? MPI_##name##_c(__VA_ARGS__, comm) : EITHER(name, started, __VA_ARGS__))

enum { most = 16 };

// Blocks are those of a call that ends in v or w, in reverse and with gaps.
typedef struct {
    int counts[most], displs[most], bytes[most];
    MPI_Datatype types[most];
    MPI_Count wide_counts[most];
    MPI_Aint wide_displs[most], wide_bytes[most];
} blocks;

// blocks_for has n blocks, whose lengths follow from their keys.
static blocks blocks_for(int n, const int keys[], shape s, int unit) {
    blocks b;
    for (int r = n - 1, at = 0; r >= 0; at += b.counts[r--] + 1) {
        b.wide_counts[r] = b.counts[r] = keys[r] % 3 * unit, b.wide_displs[r] = b.displs[r] = at;
        b.wide_bytes[r] = b.bytes[r] = at * s.extent, b.types[r] = s.type;
    }
    return b;
}

static blocks blocks_of(shape s, int unit, int salt) {
    int keys[most];
    for (int r = 0; r < size; r++) keys[r] = r + salt;
    return blocks_for(size, keys, s, unit);
}

static const char *move(shape from, shape to, int scale, int root, int in_place) {
    int ns = scale * to.leaves, nr = scale * from.leaves, salt = below(3), kind = below(12);
    if (kind >= 10) salt += rank; // what i sends j is what j sends i
    blocks s = blocks_of(from, ns, salt), r = blocks_of(to, nr, salt);
    array a = random_array(from, size * (2 * ns + 1)), b = random_array(to, size * (2 * nr + 1));
    void *send = in_place ? MPI_IN_PLACE : a.base, *recv = b.base;
    void *gathered = rank == root ? send : a.base, *scattered = rank == root && in_place ? MPI_IN_PLACE : recv;
    MPI_Datatype st = from.type, rt = to.type;
    switch (kind) {
    case 0: MPI_Sendrecv(a.base, ns, st, (rank + 1) % size, 0, recv, 2 * nr, rt, (rank + size - 1) % size, 0, WORLD, MPI_STATUS_IGNORE); break;
    case 1: {
        int room;
        MPI_Pack_size(ns, st, WORLD, &room);
        char *packed = NEW(char, room);
        MPI_Pack(a.base, ns, st, packed, room, &(int){0}, WORLD);
        MPI_Unpack(packed, room, &(int){0}, recv, nr, rt, WORLD);
        note(packed, room), free(packed);
        break;
    }
    case 2: rank == root ? EVEN(Bcast, Ibcast, a.base, ns, st, root) : EVEN(Bcast, Ibcast, recv, nr, rt, root); break;
    case 3: EVEN(Scatter, Iscatter, a.base, ns, st, scattered, nr, rt, root); break;
    case 4: EVEN(Gather, Igather, gathered, ns, st, recv, nr, rt, root); break;
    case 5: EVEN(Allgather, Iallgather, send, ns, st, recv, nr, rt); break;
    case 6: EVEN(Alltoall, Ialltoall, send, ns, st, recv, nr, rt); break;
    case 7:
        if (form == large) MPI_Scatterv_c(a.base, s.wide_counts, s.wide_displs, st, scattered, r.counts[rank], rt, root, WORLD);
        else EITHER(Scatterv, Iscatterv, a.base, s.counts, s.displs, st, scattered, r.counts[rank], rt, root);
        break;
    case 8:
        if (form == large) MPI_Gatherv_c(gathered, s.counts[rank], st, recv, r.wide_counts, r.wide_displs, rt, root, WORLD);
        else EITHER(Gatherv, Igatherv, gathered, s.counts[rank], st, recv, r.counts, r.displs, rt, root);
        break;
    case 9:
        if (form == large) MPI_Allgatherv_c(send, s.counts[rank], st, recv, r.wide_counts, r.wide_displs, rt, WORLD);
        else EITHER(Allgatherv, Iallgatherv, send, s.counts[rank], st, recv, r.counts, r.displs, rt);
        break;
    case 10:
        if (form == large) MPI_Alltoallv_c(send, s.wide_counts, s.wide_displs, st, recv, r.wide_counts, r.wide_displs, rt, WORLD);
        else EITHER(Alltoallv, Ialltoallv, send, s.counts, s.displs, st, recv, r.counts, r.displs, rt);
        break;
    default:
        if (form == large) MPI_Alltoallw_c(send, s.wide_counts, s.wide_bytes, s.types, recv, r.wide_counts, r.wide_bytes, r.types, WORLD);
        else EITHER(Alltoallw, Ialltoallw, send, s.counts, s.bytes, s.types, recv, r.counts, r.bytes, r.types);
    }
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    note(a.memory, a.bytes), note(b.memory, b.bytes), free(a.memory), free(b.memory);
    return (const char *[]){"Sendrecv", "Pack", "Bcast", "Scatter", "Gather", "Allgather", "Alltoall", "Scatterv", "Gatherv", "Allgatherv", "Alltoallv", "Alltoallw"}[kind];
}

// Neighbors are a rank's in comm. Both ends of an edge give it one key.
typedef struct {
    int in, out, sources[most], destinations[most], in_keys[most], out_keys[most];
} neighbors;

static neighbors random_grid(void) {
    int axes = 1 + below(3), dims[3] = {0}, periods[] = {below(2), below(2), below(2)};
    neighbors n = {2 * axes, 2 * axes};
    MPI_Dims_create(size, axes, dims), MPI_Cart_create(WORLD, axes, dims, periods, 0, &comm);
    for (int i = 0; i < 2 * axes; i++) {
        MPI_Cart_shift(comm, i / 2, i % 2 ? 1 : -1, &(int){0}, &n.sources[i]);
        if (n.sources[i] == MPI_PROC_NULL) n.sources[i] = 0;
        n.out_keys[i] = i, n.in_keys[i] = i ^ 1;
    }
    return n;
}

static neighbors random_graph(void) {
    neighbors n = {0};
    for (int edges = below(most); edges > 0; edges--) {
        int from = below(size), to = below(size);
        if (rank == from) n.destinations[n.out] = to, n.out_keys[n.out++] = edges;
        if (rank == to) n.sources[n.in] = from, n.in_keys[n.in++] = edges;
    }
    MPI_Dist_graph_create_adjacent(WORLD, n.in, n.sources, n.in_keys, n.out, n.destinations, n.out_keys, MPI_INFO_NULL, 0, &comm);
    return n;
}

static const char *move_among_neighbors(shape from, shape to, int scale) {
    int ns = scale * to.leaves, nr = scale * from.leaves, kind = below(5);
    neighbors n = below(2) ? random_grid() : random_graph();
    blocks s = blocks_for(n.out, n.out_keys, from, ns), r = blocks_for(n.in, kind == 2 ? n.sources : n.in_keys, to, nr);
    array a = random_array(from, (n.out + 1) * (2 * ns + 1)), b = random_array(to, n.in * (2 * nr + 1));
    MPI_Datatype st = from.type, rt = to.type;
    switch (kind) {
    case 0: EVEN(Neighbor_allgather, Ineighbor_allgather, a.base, ns, st, b.base, nr, rt); break;
    case 1: EVEN(Neighbor_alltoall, Ineighbor_alltoall, a.base, ns, st, b.base, nr, rt); break;
    case 2:
        if (form == large) MPI_Neighbor_allgatherv_c(a.base, rank % 3 * ns, st, b.base, r.wide_counts, r.wide_displs, rt, comm);
        else EITHER(Neighbor_allgatherv, Ineighbor_allgatherv, a.base, rank % 3 * ns, st, b.base, r.counts, r.displs, rt);
        break;
    case 3:
        if (form == large) MPI_Neighbor_alltoallv_c(a.base, s.wide_counts, s.wide_displs, st, b.base, r.wide_counts, r.wide_displs, rt, comm);
        else EITHER(Neighbor_alltoallv, Ineighbor_alltoallv, a.base, s.counts, s.displs, st, b.base, r.counts, r.displs, rt);
        break;
    default:
        if (form == large) MPI_Neighbor_alltoallw_c(a.base, s.wide_counts, s.wide_bytes, s.types, b.base, r.wide_counts, r.wide_bytes, r.types, comm);
        else EITHER(Neighbor_alltoallw, Ineighbor_alltoallw, a.base, s.counts, s.wide_bytes, s.types, b.base, r.counts, r.wide_bytes, r.types);
    }
    MPI_Wait(&request, MPI_STATUS_IGNORE), MPI_Comm_free(&comm);
    note(a.memory, a.bytes), note(b.memory, b.bytes), free(a.memory), free(b.memory);
    return (const char *[]){"Neighbor_allgather", "Neighbor_alltoall", "Neighbor_allgatherv", "Neighbor_alltoallv", "Neighbor_alltoallw"}[kind];
}

static const char *reduce(shape s, MPI_Op op, int n, int root, int in_place) {
    int kind = below(6);
    blocks shares = blocks_of(s, n, below(3));
    array a = random_array(s, 2 * n * size), b = random_array(s, 2 * n * size);
    void *send = in_place ? MPI_IN_PLACE : a.base;
    size_t defined = b.bytes;
    switch (kind) {
    case 0: EVEN(Reduce, Ireduce, rank == root ? send : a.base, b.base, n, s.type, op, root); break;
    case 1: EVEN(Allreduce, Iallreduce, send, b.base, n, s.type, op); break;
    case 2: EVEN(Scan, Iscan, send, b.base, n, s.type, op); break;
    case 3: EVEN(Exscan, Iexscan, send, b.base, n, s.type, op), defined *= rank > 0; break;
    case 4: EVEN(Reduce_scatter_block, Ireduce_scatter_block, send, b.base, n, s.type, op), defined = 32 + n * s.extent; break;
    default:
        if (form == large) MPI_Reduce_scatter_c(send, b.base, shares.wide_counts, s.type, op, WORLD);
        else EITHER(Reduce_scatter, Ireduce_scatter, send, b.base, shares.counts, s.type, op);
        defined = 32 + shares.counts[rank] * s.extent;
    }
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    note(a.memory, a.bytes), note(b.memory, defined), free(a.memory), free(b.memory);
    return (const char *[]){"Reduce", "Allreduce", "Scan", "Exscan", "Reduce_scatter_block", "Reduce_scatter"}[kind];
}

// split_in_two makes comm an intercommunicator of two random groups, and gives this rank's argument for a random root.
static int split_in_two(int *me, int *locals, int *remotes) {
    int second = 1 + below((1 << (size - 1)) - 1), side = second >> rank & 1, members[2][most], sizes[2] = {0}; // a bit for each rank
    for (int r = 0; r < size; r++) members[second >> r & 1][sizes[second >> r & 1]++] = r;
    if (below(2) && form != blocking) { // which gives the same
        MPI_Group all, groups[2];
        MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &session), MPI_Group_from_session_pset(session, "mpi://WORLD", &all);
        for (int i = 0; i < 2; i++) MPI_Group_incl(all, sizes[i], members[i], &groups[i]);
        MPI_Intercomm_create_from_groups(groups[side], 0, groups[!side], 0, "random", MPI_INFO_NULL, MPI_ERRORS_ARE_FATAL, &comm);
    } else {
        MPI_Comm half;
        MPI_Comm_split(WORLD, side, 0, &half), MPI_Intercomm_create(half, 0, WORLD, members[!side][0], 0, &comm), MPI_Comm_free(&half);
    }
    MPI_Comm_rank(comm, me), *locals = sizes[side], *remotes = sizes[!side];
    int root_side = below(2), root = below(sizes[root_side]);
    return side != root_side ? root : *me == root ? MPI_ROOT : MPI_PROC_NULL;
}

static const char *between_groups(shape from, shape to, int scale, int reduces) {
    int me, locals, remotes, root = split_in_two(&me, &locals, &remotes), keys[most], counts[most];
    int ns = scale * to.leaves, nr = scale * from.leaves, salt = below(3), kind = reduces ? 10 + below(4) : below(10), n = 9 * scale;
    for (int r = 0; r < remotes; r++) keys[r] = r + salt + (kind >= 8) * me;
    for (int r = 0; r < locals; r++) counts[r] = r == salt % locals ? n : 0;
    blocks s = blocks_for(remotes, keys, from, ns), r = blocks_for(remotes, keys, to, nr);
    array a = random_array(from, reduces ? n * locals * remotes : size * (2 * ns + 1));
    array b = reduces ? random_array(from, n * size) : random_array(to, size * (2 * nr + 1));
    MPI_Datatype st = from.type, rt = to.type;
    MPI_Op op = reduces ? sum_of(from) : MPI_OP_NULL;
    int own = (me + salt) % 3;
    switch (kind) {
    case 0: root == MPI_ROOT ? EVEN(Bcast, Ibcast, a.base, ns, st, root) : EVEN(Bcast, Ibcast, b.base, nr, rt, root); break;
    case 1: EVEN(Scatter, Iscatter, a.base, ns, st, b.base, nr, rt, root); break;
    case 2: EVEN(Gather, Igather, a.base, ns, st, b.base, nr, rt, root); break;
    case 3: EVEN(Allgather, Iallgather, a.base, ns, st, b.base, nr, rt); break;
    case 4: EVEN(Alltoall, Ialltoall, a.base, ns, st, b.base, nr, rt); break;
    case 5: EITHER(Scatterv, Iscatterv, a.base, s.counts, s.displs, st, b.base, own * nr, rt, root); break;
    case 6: EITHER(Gatherv, Igatherv, a.base, own * ns, st, b.base, r.counts, r.displs, rt, root); break;
    case 7: EITHER(Allgatherv, Iallgatherv, a.base, own * ns, st, b.base, r.counts, r.displs, rt); break;
    case 8: EITHER(Alltoallv, Ialltoallv, a.base, s.counts, s.displs, st, b.base, r.counts, r.displs, rt); break;
    case 9: EITHER(Alltoallw, Ialltoallw, a.base, s.counts, s.bytes, s.types, b.base, r.counts, r.bytes, r.types); break;
    case 10: EVEN(Reduce, Ireduce, a.base, b.base, n, st, op, root); break;
    case 11: EVEN(Allreduce, Iallreduce, a.base, b.base, n, st, op); break;
    case 12: EVEN(Reduce_scatter_block, Ireduce_scatter_block, a.base, b.base, n * remotes, st, op); break;
    default: EITHER(Reduce_scatter, Ireduce_scatter, a.base, b.base, counts, st, op);
    }
    MPI_Wait(&request, MPI_STATUS_IGNORE), MPI_Comm_free(&comm);
    note(a.memory, a.bytes), note(b.memory, b.bytes), free(a.memory), free(b.memory);
    return (const char *[]){"Bcast", "Scatter", "Gather", "Allgather", "Alltoall", "Scatterv", "Gatherv", "Allgatherv", "Alltoallv", "Alltoallw",
                            "Reduce", "Allreduce", "Reduce_scatter_block", "Reduce_scatter"}[kind];
}

// in_partitions is a shift around the ranks. The blocking form makes it with MPI_Sendrecv, to compare with.
static const char *in_partitions(shape from, shape to, int scale) {
    int sends = 1 + below(4), receives = 1 + below(4), first = below(sends), right = (rank + 1) % size, left = (rank + size - 1) % size;
    int ns = scale * to.leaves * receives, nr = scale * from.leaves * sends;
    array a = random_array(from, sends * ns), b = random_array(to, receives * nr);
    if (form == blocking) {
        MPI_Sendrecv(a.base, sends * ns, from.type, right, 0, b.base, receives * nr, to.type, left, 0, WORLD, MPI_STATUS_IGNORE);
    } else {
        MPI_Request both[2];
        MPI_Psend_init(a.base, sends, ns, from.type, right, 0, WORLD, MPI_INFO_NULL, both);
        MPI_Precv_init(b.base, receives, nr, to.type, left, 0, WORLD, MPI_INFO_NULL, both + 1);
        MPI_Startall(2, both);
        for (int i = 0; i < sends; i++) MPI_Pready((first + i) % sends, both[0]);
        for (int i = 0; i < 2; i++) MPI_Wait(both + i, MPI_STATUS_IGNORE), MPI_Request_free(both + i);
    }
    note(a.memory, a.bytes), note(b.memory, b.bytes), free(a.memory), free(b.memory);
    return "Psend_init";
}

// through_external is a copy on each rank. The blocking form makes it with MPI_Sendrecv, to compare with.
static const char *through_external(shape from, shape to, int scale) {
    int ns = scale * to.leaves, nr = scale * from.leaves;
    array a = random_array(from, ns), b = random_array(to, nr);
    MPI_Aint room;
    if (form == blocking) {
        MPI_Sendrecv(a.base, ns, from.type, 0, 0, b.base, nr, to.type, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
    } else {
        MPI_Pack_external_size("external32", ns, from.type, &room);
        char *packed = NEW(char, room);
        MPI_Pack_external("external32", a.base, ns, from.type, packed, room, &(MPI_Aint){0});
        MPI_Unpack_external("external32", packed, room, &(MPI_Aint){0}, b.base, nr, to.type), free(packed);
    }
    note(a.memory, a.bytes), note(b.memory, b.bytes), free(a.memory), free(b.memory);
    return "Pack_external";
}

static void describe(shape s) {
    MPI_Aint lb, extent;
    int bytes;
    MPI_Type_get_true_extent(s.type, &lb, &extent);
    MPI_Type_size(s.type, &bytes);
    if (rank == 0) printf(" (%d bytes in %ld%+ld, within %ld%+ld)", bytes, lb, extent, s.lb, s.extent);
}

int main(int argc, char **argv) {
    start();
    CHECK(argc == 4 && size <= most);
    form = atoi(argv[1]);
    MPI_Datatype mixed;
    MPI_Type_create_struct(3, (int[]){1, 1, 3}, (MPI_Aint[]){0, 8, 16}, (MPI_Datatype[]){MPI_CHAR, MPI_DOUBLE, MPI_SHORT}, &mixed);
    MPI_Datatype leaves[] = {MPI_UNSIGNED, MPI_LONG, MPI_SHORT, MPI_SIGNED_CHAR, MPI_DOUBLE, MPI_DOUBLE_INT, mixed};

    for (int seed = atoi(argv[2]), end = seed + atoi(argv[3]); seed < end; seed++) {
        state = seed * 0x9e3779b97f4a7c15u, digest = 0, request = MPI_REQUEST_NULL, comm = WORLD;
        int kind = below(size > 1 ? 9 : 7), root = below(size), in_place = kind < 5 && !below(3), bulk = below(8) ? below(4) : below(4000);
        MPI_Datatype leaf = leaves[kind == 0 || kind == 8 ? 0 : kind == 1 ? below(4) : below(LENGTH(leaves))];
        shape from = random_shape(leaf, kind == 1 ? 0 : below(4)), to = random_shape(leaf, below(3));
        if (bulk > 3) bulk = 1 + 8 * bulk / (to.leaves * from.extent + from.leaves * to.extent);
        if (rank == 0) printf("seed %d", seed);
        describe(from), describe(to);
        const char *name = kind >= 7   ? between_groups(from, to, bulk, kind == 8)
                           : kind == 6 ? (leaf == MPI_LONG || below(2) ? in_partitions : through_external)(from, to, bulk) // a long does not fit
                           : kind == 5 ? move_among_neighbors(from, to, bulk)
                           : kind > 1  ? move(from, to, bulk, root, in_place)
                                       : reduce(from, kind ? MPI_SUM : sum_of(from), 9 * bulk, root, in_place);
        if (request != MPI_REQUEST_NULL) MPI_Request_free(&request);
        if (session != MPI_SESSION_NULL) MPI_Session_finalize(&session);

        uint64_t all[most];
        MPI_Gather(&digest, 1, MPI_UINT64_T, all, 1, MPI_UINT64_T, 0, WORLD);
        for (int r = 0; rank == 0 && r < size; r++) printf(" %016lx", all[r]);
        if (rank == 0) printf(" %s%s\n", name, in_place ? " in place" : kind >= 7 ? " between groups" : "");
    }
    return finish();
}
