// The C ranks of a job whose other ranks run twin.go. The two make the same calls
// in the same order, on values that both can work out.

#include <complex.h>
#include <stdbool.h>
#include <stddef.h>

#include "../check.h"

static const int lengths[] = {0, 3, 20000}; // the last is sent in pieces

// A kind is a datatype, and a way to make its elements from numbers below 100.
typedef struct {
    MPI_Datatype type;
    size_t extent;
    void (*set)(void *element, int number);
} kind;

static int number(int from, int i) { return (7 * from + i) % 100; }

static void fill(kind k, char *at, int from, int first, int n) {
    for (int i = 0; i < n; i++) k.set(at + i * k.extent, number(from, first + i));
}

static char *room(kind k, int n) { return calloc(n + 1, k.extent); }

static char *made(kind k, int from, int n) {
    char *at = room(k, n);
    fill(k, at, from, 0, n);
    return at;
}

// took checks n elements, and clears them for the next call.
static bool took(kind k, char *got, int from, int first, int n) {
    char *want = room(k, n);
    fill(k, want, from, first, n);
    bool same = !memcmp(got, want, n * k.extent);
    memset(got, 0, n * k.extent);
    free(want);
    return same;
}

static bool counts(MPI_Status *status, kind k, int n) {
    int got;
    MPI_Get_count(status, k.type, &got);
    return got == n;
}

static void messages(kind k, int n) {
    int next = (rank + 1) % size, last = (rank + size - 1) % size;
    char *mine = made(k, rank, n), *got = room(k, n + 1);
    MPI_Status status;
    MPI_Request request;

    MPI_Sendrecv(mine, n, k.type, next, 0, got, n + 1, k.type, last, 0, WORLD, &status);
    CHECK(counts(&status, k, n) && took(k, got, last, 0, n));

    MPI_Irecv(got, n + 1, k.type, MPI_ANY_SOURCE, 1, WORLD, &request);
    MPI_Send(mine, n, k.type, last, 1, WORLD);
    MPI_Wait(&request, &status);
    CHECK(counts(&status, k, n) && took(k, got, next, 0, n));

    MPI_Isend(mine, n, k.type, next, 2, WORLD, &request);
    MPI_Probe(last, 2, WORLD, &status);
    CHECK(counts(&status, k, n));
    MPI_Recv(got, n, k.type, last, 2, WORLD, &status);
    CHECK(counts(&status, k, n) && took(k, got, last, 0, n));
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    free(mine), free(got);
}

static void collectives(kind k, int n) {
    char *mine = made(k, rank, n * size), *got = room(k, n * size);
    int each[size], at[size];
    divide(n, size, each, at);
    for (int root = 0; root < 2; root++) {
        if (rank == root) fill(k, got, root, 0, n);
        MPI_Bcast(got, n, k.type, root, WORLD);
        CHECK(took(k, got, root, 0, n));
        MPI_Scatter(mine, n, k.type, got, n, k.type, root, WORLD);
        CHECK(took(k, got, root, rank * n, n));
        MPI_Scatterv(mine, each, at, k.type, got, each[rank], k.type, root, WORLD);
        CHECK(took(k, got, root, at[rank], each[rank]));
        MPI_Gather(mine, n, k.type, got, n, k.type, root, WORLD);
        for (int r = 0; r < size && rank == root; r++) CHECK(took(k, got + r * n * k.extent, r, 0, n));
        MPI_Gatherv(mine, each[rank], k.type, got, each, at, k.type, root, WORLD);
        for (int r = 0; r < size && rank == root; r++) CHECK(took(k, got + at[r] * k.extent, r, 0, each[r]));
    }
    fill(k, got + rank * n * k.extent, rank, 0, n);
    MPI_Allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, got, n, k.type, WORLD);
    for (int r = 0; r < size; r++) CHECK(took(k, got + r * n * k.extent, r, 0, n));
    MPI_Allgatherv(mine, each[rank], k.type, got, each, at, k.type, WORLD);
    for (int r = 0; r < size; r++) CHECK(took(k, got + at[r] * k.extent, r, 0, each[r]));
    MPI_Alltoall(mine, n, k.type, got, n, k.type, WORLD);
    for (int r = 0; r < size; r++) CHECK(took(k, got + r * n * k.extent, r, rank * n, n));
    int own[size], places[size];
    divide(each[rank] * size, size, own, places);
    MPI_Alltoallv(mine, each, at, k.type, got, own, places, k.type, WORLD);
    for (int r = 0; r < size; r++) CHECK(took(k, got + places[r] * k.extent, r, at[rank], each[rank]));
    free(mine), free(got);
}

// reduced checks elements from the first on against the operands of so many ranks.
static bool reduced(kind k, MPI_Op op, char *got, int ranks, int first, int n) {
    char *want = room(k, n), *operand = room(k, n);
    fill(k, want, ranks - 1, first, n);
    for (int r = ranks - 2; r >= 0; r--) fill(k, operand, r, first, n), MPI_Reduce_local(operand, want, n, k.type, op);
    bool same = !memcmp(got, want, n * k.extent);
    memset(got, 0, n * k.extent);
    free(want), free(operand);
    return same;
}

static void reductions(kind k, MPI_Op op, int n) {
    char *mine = made(k, rank, n), *got = made(k, rank, n);
    int each[size], at[size];
    divide(n, size, each, at);
    MPI_Allreduce(MPI_IN_PLACE, got, n, k.type, op, WORLD);
    CHECK(reduced(k, op, got, size, 0, n));
    MPI_Request requests[2];
    char *copy = made(k, rank, n);
    MPI_Iallreduce(mine, got, n, k.type, op, WORLD, &requests[0]);
    MPI_Ibcast(copy, n, k.type, 1, WORLD, &requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    CHECK(reduced(k, op, got, size, 0, n) && took(k, copy, 1, 0, n));
    free(copy);
    MPI_Reduce(mine, got, n, k.type, op, 1, WORLD);
    CHECK(rank != 1 || reduced(k, op, got, size, 0, n));
    MPI_Scan(mine, got, n, k.type, op, WORLD);
    CHECK(reduced(k, op, got, rank + 1, 0, n));
    MPI_Exscan(mine, got, n, k.type, op, WORLD);
    CHECK(rank == 0 || reduced(k, op, got, rank, 0, n));
    MPI_Reduce_scatter(mine, got, each, k.type, op, WORLD);
    CHECK(reduced(k, op, got, size, at[rank], each[rank]));
    free(mine), free(got);
}

static void exercise(kind k, MPI_Op op) {
    for (int i = 0; i < LENGTH(lengths); i++) messages(k, lengths[i]), collectives(k, lengths[i]), reductions(k, op, lengths[i]);
}

#define SETTER(name, T, statement) \
    typedef T name##_type;         \
    static void set_##name(void *element, int v) { name##_type *x = element; statement; }
#define KIND(name, type) ((kind){type, sizeof(name##_type), set_##name})
#define PAIR(name, T) SETTER(name, struct { T value; int index; }, (x->value = v / 10, x->index = 50 - v))

SETTER(i8, signed char, *x = v - 50)
SETTER(i16, short, *x = v - 50)
SETTER(i32, int, *x = v - 50)
SETTER(i64, long, *x = v - 50)
SETTER(f32, float, *x = v - 50)
SETTER(f64, double, *x = v - 50)
SETTER(c64, float complex, *x = CMPLXF(v, 1))
SETTER(c128, double complex, *x = CMPLX(v, 1))
SETTER(flag, bool, *x = v % 3 == 0)
PAIR(loc_i16, short)
PAIR(loc_i32, int)
PAIR(loc_i64, long)
PAIR(loc_f32, float)
PAIR(loc_f64, double)
SETTER(particle, struct { double pos[3]; int kind; }, (x->pos[0] = x->pos[2] = v, x->kind = -v))
SETTER(tagged, struct { unsigned char tag; particle_type particle; }, (x->tag = v, set_particle(&x->particle, v)))
SETTER(dense, struct { float weight; int kind; }, (x->weight = v, x->kind = -v))

// These do not commute.
static void merge_particles(void *in, void *inout, int *n, MPI_Datatype *type) {
    particle_type *a = in, *b = inout;
    for (int i = 0; i < *n; i++) b[i].pos[0] += a[i].pos[0], b[i].kind = a[i].kind;
}

static void keep_last(void *in, void *inout, int *n, MPI_Datatype *type) {}

static MPI_Op op_of(MPI_User_function *f) {
    MPI_Op op;
    MPI_Op_create(f, 0, &op);
    return op;
}

static MPI_Datatype struct_of(int n, MPI_Datatype first, MPI_Datatype second, MPI_Aint offset) {
    MPI_Datatype type;
    MPI_Type_create_struct(2, (int[]){n, 1}, (MPI_Aint[]){0, offset}, (MPI_Datatype[]){first, second}, &type);
    return committed(type);
}

static MPI_Datatype particle(void) { return struct_of(3, MPI_DOUBLE, MPI_INT, offsetof(particle_type, kind)); }

// shapes meets Go's arrays, views and slices with datatypes of the same scalars.
static void shapes(void) {
    MPI_Datatype triple, column;
    MPI_Type_contiguous(3, MPI_DOUBLE, &triple), MPI_Type_commit(&triple);
    MPI_Type_vector(3, 1, 2, MPI_DOUBLE, &column), MPI_Type_commit(&column);
    double x[6] = {1, 2, 3, 4, 5, 6}, all[3 * size];
    MPI_Allgather(x, 1, triple, all, 1, triple, WORLD);
    MPI_Allgather(x, 3, MPI_DOUBLE, all, 1, triple, WORLD);
    for (int i = 0; i < 3 * size; i++) CHECK(all[i] == x[i % 3]);
    MPI_Allreduce(MPI_IN_PLACE, x, 1, column, MPI_SUM, WORLD);
    HOLDS(x, size, 2, 3 * size, 4, 5 * size, 6);
}

static void types(void) {
    MPI_Op last = op_of(keep_last);
    exercise(KIND(i8, MPI_BYTE), MPI_BXOR);
    exercise(KIND(i8, MPI_CHAR), MPI_BOR);
    exercise(KIND(i8, MPI_SIGNED_CHAR), MPI_MIN);
    exercise(KIND(i16, MPI_SHORT), MPI_SUM);
    exercise(KIND(i32, MPI_INT), MPI_PROD);
    exercise(KIND(i64, MPI_LONG), MPI_MAX);
    exercise(KIND(i64, MPI_LONG), MPI_SUM);
    exercise(KIND(i8, MPI_UNSIGNED_CHAR), MPI_MAX);
    exercise(KIND(i16, MPI_UNSIGNED_SHORT), MPI_MIN);
    exercise(KIND(i32, MPI_UNSIGNED), MPI_BAND);
    exercise(KIND(i64, MPI_UNSIGNED_LONG), MPI_MAX);
    exercise(KIND(i64, MPI_UNSIGNED_LONG), MPI_SUM);
    exercise(KIND(f32, MPI_FLOAT), MPI_MIN);
    exercise(KIND(f64, MPI_DOUBLE), MPI_SUM);
    exercise(KIND(c64, MPI_C_FLOAT_COMPLEX), MPI_SUM);
    exercise(KIND(c128, MPI_C_DOUBLE_COMPLEX), MPI_PROD);
    exercise(KIND(flag, MPI_C_BOOL), MPI_LXOR);
    exercise(KIND(loc_i16, MPI_SHORT_INT), MPI_MINLOC);
    exercise(KIND(loc_i32, MPI_2INT), MPI_MAXLOC);
    exercise(KIND(loc_i64, MPI_LONG_INT), MPI_MINLOC);
    exercise(KIND(loc_f32, MPI_FLOAT_INT), last);
    exercise(KIND(loc_f64, MPI_DOUBLE_INT), MPI_MINLOC);
    exercise(KIND(particle, particle()), op_of(merge_particles));
    exercise(KIND(tagged, struct_of(1, MPI_BYTE, particle(), offsetof(tagged_type, particle))), last);
    exercise(KIND(dense, struct_of(1, MPI_FLOAT, MPI_INT, offsetof(dense_type, kind))), last);
    shapes();
}

static void add_doubles(void *in, void *inout, int *n, MPI_Datatype *type) {
    int bytes;
    MPI_Type_size(*type, &bytes);
    MPI_Reduce_local(in, inout, *n * bytes / sizeof(double), MPI_DOUBLE, MPI_SUM);
}

// regrouped reduces groups of a kind, each of which it gives as so many parts.
static void regrouped(kind k, int group, int parts, MPI_Datatype part, MPI_Op op, int groups) {
    int n = groups * group, each[size], at[size], shares[size];
    char *mine = made(k, rank, n), *got = room(k, n);
    divide(groups, size, each, at);
    for (int r = 0; r < size; r++) shares[r] = each[r] * parts;
    MPI_Allreduce(mine, got, groups * parts, part, op, WORLD);
    CHECK(reduced(k, op, got, size, 0, n));
    MPI_Request requests[2];
    char *copy = made(k, rank, n);
    MPI_Iallreduce(mine, got, groups * parts, part, op, WORLD, &requests[0]);
    MPI_Ibcast(copy, groups * parts, part, 1, WORLD, &requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    CHECK(reduced(k, op, got, size, 0, n) && took(k, copy, 1, 0, n));
    free(copy);
    MPI_Reduce(mine, got, groups * parts, part, op, 1, WORLD);
    CHECK(rank != 1 || reduced(k, op, got, size, 0, n));
    MPI_Scan(mine, got, groups * parts, part, op, WORLD);
    CHECK(reduced(k, op, got, rank + 1, 0, n));
    MPI_Exscan(mine, got, groups * parts, part, op, WORLD);
    CHECK(rank == 0 || reduced(k, op, got, rank, 0, n));
    MPI_Reduce_scatter(mine, got, shares, part, op, WORLD);
    CHECK(reduced(k, op, got, size, at[rank] * group, each[rank] * group));
    free(mine), free(got);
}

static MPI_Datatype doubles(int n) {
    MPI_Datatype type;
    MPI_Type_contiguous(n, MPI_DOUBLE, &type);
    return committed(type);
}

SETTER(triple, struct { double at[3]; }, (x->at[0] = v, x->at[1] = -v, x->at[2] = 2 * v))

// sizes reduces elements whose sizes differ among the ranks. The last length takes several segments.
static void sizes(bool with_go) {
    MPI_Op add = op_of(add_doubles);
    for (int i = 0, ns[] = {0, 3, 1001, 20001, 140001}; i < LENGTH(ns); i++) {
        regrouped(KIND(i64, MPI_UNSIGNED_LONG), 1, rank % 2 ? 8 : 1, rank % 2 ? MPI_BYTE : MPI_UNSIGNED_LONG, MPI_BOR, ns[i]);
        regrouped(KIND(i16, MPI_SHORT), 1, 2, MPI_BYTE, MPI_BXOR, ns[i]);
        regrouped(KIND(triple, doubles(3)), 1, rank % 2 ? 3 : 1, doubles(rank % 2 ? 1 : 3), with_go ? add : MPI_SUM, ns[i]);
        if (with_go) regrouped(KIND(triple, doubles(3)), 2, 3, doubles(2), add, ns[i]);
    }
}

// bytes is rank 1 of 2.
static void bytes(void) {
    kind k = KIND(f64, MPI_DOUBLE);
    for (int n = 4; n <= 40000; n *= 10000) {
        char *mine = made(k, rank, n), *got = room(k, n);
        MPI_Status status;
        for (int form = 0; form < 5; form++) MPI_Send(mine, 8 * n, MPI_BYTE, 0, 0, WORLD);
        MPI_Recv(got, 8 * n, MPI_BYTE, 0, 0, WORLD, &status);
        CHECK(counts(&status, KIND(i8, MPI_BYTE), 8 * n) && counts(&status, k, n) && took(k, got, 0, 0, n));
        MPI_Send(mine, 8, MPI_BYTE, 0, 0, WORLD);
        MPI_Bcast(mine, 8 * n, MPI_BYTE, 1, WORLD);
    }
    particle_type p;
    MPI_Recv(&p, sizeof p, MPI_BYTE, 0, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK(p.pos[2] == 5 && p.kind == -5);
}

// mistake is rank 1 of 2, whose call does not fit that of rank 0.
static void mistake(const char *name) {
    double *x = NEW(double, 50000); // the heap has no type, so each datatype suits this rank
#define IS(text) (!strcmp(name, text))
    if (IS("float") || IS("object")) MPI_Send(x, 4, MPI_FLOAT, 0, 0, WORLD);
    if (IS("long")) MPI_Send(x, 5, MPI_DOUBLE, 0, 0, WORLD);
    if (IS("part") || IS("part-slice")) MPI_Send(x, 30, MPI_BYTE, 0, 0, WORLD);
    if (IS("part-long")) MPI_Send(x, 300001, MPI_BYTE, 0, 0, WORLD);
    if (IS("part-value")) MPI_Send(x, 4, MPI_BYTE, 0, 0, WORLD);
    if (IS("part-array")) MPI_Send(x, 4, MPI_DOUBLE, 0, 0, WORLD);
    if (IS("packed") || IS("packed-pairs") || IS("packed-doubles")) MPI_Send(x, 224, MPI_PACKED, 0, 0, WORLD);
    if (IS("to-packed")) MPI_Recv(x, 224, MPI_PACKED, 0, 0, WORLD, MPI_STATUS_IGNORE);
    if (IS("struct")) MPI_Send(x, 1, particle(), 0, 0, WORLD);
    if (IS("to-long")) MPI_Recv(x, 4, MPI_LONG, 0, 0, WORLD, MPI_STATUS_IGNORE);
    if (IS("to-short")) MPI_Recv(x, 3, MPI_DOUBLE, 0, 0, WORLD, MPI_STATUS_IGNORE);
    if (IS("to-pair") || IS("index")) MPI_Recv(x, 4, MPI_DOUBLE_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
    if (IS("index-reduced")) MPI_Allreduce(MPI_IN_PLACE, x, 1, MPI_DOUBLE_INT, MPI_MINLOC, WORLD);
    if (IS("unlike")) MPI_Allgather(x, 1, struct_of(1, MPI_DOUBLE, MPI_INT, 8), x + 2, 1, MPI_DOUBLE_INT, WORLD);
    if (IS("sum-type")) MPI_Allreduce(MPI_IN_PLACE, x, 4, MPI_LONG, MPI_SUM, WORLD);
    if (IS("sum-count")) MPI_Allreduce(MPI_IN_PLACE, x, 5, MPI_DOUBLE, MPI_SUM, WORLD);
    if (IS("sign")) MPI_Allreduce(MPI_IN_PLACE, x, 1, MPI_SIGNED_CHAR, MPI_MAX, WORLD);
    if (IS("counts")) MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DOUBLE, x, (int[]){1, 3}, (int[]){0, 1}, MPI_DOUBLE, WORLD);
    MPI_Barrier(WORLD);
}

int main(int argc, char **argv) {
    start();
    if (!strcmp(argv[1], "types")) {
        types();
    } else if (!strcmp(argv[1], "sizes") || !strcmp(argv[1], "sizes-in-c")) {
        sizes(!strcmp(argv[1], "sizes"));
    } else if (!strcmp(argv[1], "bytes")) {
        bytes();
    } else {
        mistake(argv[1]);
    }
    return finish();
}
