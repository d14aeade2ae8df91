// Ranks: 1 2
//
// Accesses with derived datatypes on each side. A model that knows only where each element lies says what every
// byte must be afterwards, in the gaps too.

#include "windows.h"

typedef struct { short value; int index; } short_int;
typedef struct { double value; int index; } double_int;

enum element { INT, LONG_DOUBLE, SHORT_INT, DOUBLE_INT, CHAR, ELEMENTS };
enum shape { DENSE, STRIDED, BLOCKS, BACKWARDS, SHUFFLED, RESIZED, INTERIOR, SHAPES };
enum call { PUT, GET, COMBINE, REPLACE, FETCH_AND_COMBINE, SWAP, LOAD, CALLS };

// n elements lie in SPREAD * n places. MEDIUM ints take over 16 KiB, and LONG ones over 2 MiB.
enum { SPREAD = 2, SHORT = 12, MEDIUM = 4500, LONG = 540000 };

static const int extents[] = {sizeof(int), sizeof(long double), sizeof(short_int), sizeof(double_int), 1};
static const MPI_Datatype types[] = {MPI_INT, MPI_LONG_DOUBLE, MPI_SHORT_INT, MPI_DOUBLE_INT, MPI_UNSIGNED_CHAR};
static const MPI_Op ops[] = {MPI_SUM, MPI_SUM, MPI_MINLOC, MPI_MINLOC, MPI_MAX};

static enum element element;
static int n, trial;

// place is where element i of a shape lies. n is a multiple of 6, and has no factor 7.
static int place(enum shape shape, int i) {
    switch (shape) {
    case STRIDED: return 2 * i;
    case BLOCKS: return i / 3 * 5 + i % 3;
    case BACKWARDS: return n - 1 - i;
    case SHUFFLED: return i * 7 % n * 2 + i % 2;
    case RESIZED: return i / 2 * 4 + i % 2 * 3;
    case INTERIOR: return (i / 6 + 1) * 8 + i % 6 + 1;
    default: return i;
    }
}

// A layout is a count of a datatype, which starts some elements into the memory.
typedef struct {
    int count, start;
    MPI_Datatype type;
} layout;

static layout layout_of(enum shape shape) {
    MPI_Datatype base = types[element], pair;
    layout l = {.count = 1};
    if (shape == DENSE) return (layout){n, 0, base};
    if (shape == STRIDED) MPI_Type_vector(n, 1, 2, base, &l.type);
    if (shape == BLOCKS) MPI_Type_create_hvector(n / 3, 3, 5 * extents[element], base, &l.type);
    if (shape == BACKWARDS) MPI_Type_vector(n, 1, -1, base, &l.type), l.start = n - 1;
    if (shape == INTERIOR) MPI_Type_create_subarray(2, (int[]){n / 6 + 1, 8}, (int[]){n / 6, 6}, (int[]){1, 1}, MPI_ORDER_C, base, &l.type);
    if (shape == SHUFFLED) {
        int *places = NEW(int, n);
        for (int i = 0; i < n; i++) places[i] = place(shape, i);
        MPI_Type_create_indexed_block(n, 1, places, base, &l.type);
        free(places);
    }
    if (shape == RESIZED) {
        MPI_Type_vector(2, 1, 3, base, &pair);
        MPI_Type_create_resized(pair, -extents[element], 4 * extents[element], &l.type), l.count = n / 2;
        MPI_Type_free(&pair);
    }
    MPI_Type_commit(&l.type);
    return l;
}

static void release(layout *l) {
    if (l->type != types[element]) MPI_Type_free(&l->type);
}

// address is the buffer argument for some memory. With MPI_BOTTOM it moves into the datatype.
static void *address(layout *l, char *memory, int from_bottom) {
    MPI_Datatype absolute;
    MPI_Aint at;
    memory += l->start * extents[element];
    if (!from_bottom) return memory;
    MPI_Get_address(memory, &at);
    MPI_Type_create_struct(1, &l->count, &at, &l->type, &absolute);
    release(l);
    *l = (layout){1, 0, committed(absolute)};
    return MPI_BOTTOM;
}

// fill gives each seed its own values and its own padding. A pair's values are few, so that MPI_MINLOC meets ties.
static char *fill(char *memory, int seed) {
    memset(memory, 0x40 + seed, SPREAD * n * extents[element]);
    for (int i = 0; i < SPREAD * n; i++) {
        int v = ((i + trial) * 2654435761u + seed * 40503u * (i + 1)) >> 8;
        if (element == INT) ((int *)memory)[i] = v;
        if (element == LONG_DOUBLE) ((long double *)memory)[i] = v + 0x1p-36L;
        if (element == SHORT_INT) ((short_int *)memory)[i].value = v % 3 - 1, ((short_int *)memory)[i].index = v;
        if (element == DOUBLE_INT) ((double_int *)memory)[i].value = v % 3 - 1, ((double_int *)memory)[i].index = v;
        if (element == CHAR) memory[i] = v;
    }
    return memory;
}

static char *filled(int seed) { return fill(malloc(SPREAD * n * extents[element]), seed); }

#define UPDATE(T, expression)                       \
    {                                               \
        T *a = (T *)to + i, b = ((T *)from)[j];     \
        *a = combines ? (expression) : b;           \
    }

#define UPDATE_PAIR(T)                                                                      \
    {                                                                                       \
        T *a = (T *)to + i, b = ((T *)from)[j];                                             \
        if (!combines || b.value < a->value || (b.value == a->value && b.index < a->index)) \
            a->value = b.value, a->index = b.index;                                         \
    }

static void model(char *to, enum shape to_shape, char *from, enum shape from_shape, int combines) {
    for (int k = 0; k < n; k++) {
        int i = place(to_shape, k), j = place(from_shape, k);
        if (element == INT) UPDATE(int, *a + b)
        if (element == LONG_DOUBLE) UPDATE(long double, *a + b)
        if (element == CHAR) UPDATE(unsigned char, *a > b ? *a : b)
        if (element == SHORT_INT) UPDATE_PAIR(short_int)
        if (element == DOUBLE_INT) UPDATE_PAIR(double_int)
    }
}

// A long double may have bytes that are no part of its value.
static int same(char *a, char *b) {
    if (element != LONG_DOUBLE) return !memcmp(a, b, SPREAD * n * extents[element]);
    for (int i = 0; i < SPREAD * n; i++)
        if (((long double *)a)[i] != ((long double *)b)[i]) return 0;
    return 1;
}

static void try(window *w, enum call call, enum shape origin_shape, enum shape target_shape) {
    enum { WINDOW = 0, ORIGIN = MOST_RANKS, RESULT = 2 * MOST_RANKS };
    trial++;
    enum shape result_shape = call == GET || n == LONG ? origin_shape : trial % SHAPES;
    enum epoch epoch = (enum epoch[]){FENCE, LOCK_SHARED, POST_WAIT}[trial / 5 % 3];
    int combines = call == COMBINE || call == FETCH_AND_COMBINE, from_bottom = trial % 4 == 0;
    MPI_Op op = combines ? ops[element] : call == LOAD ? MPI_NO_OP : MPI_REPLACE;
    layout o = layout_of(origin_shape), r = layout_of(result_shape), t = layout_of(target_shape);
    char *origin = filled(ORIGIN + rank), *result = filled(RESULT), *own = fill(w->base, WINDOW + rank);
    void *from = address(&o, origin, from_bottom), *to = address(&r, result, from_bottom);
    int at = t.start * extents[element];

    begin(w, epoch);
    if (call == PUT) MPI_Put(from, o.count, o.type, AT(w, right, at), t.count, t.type, w->win);
    else if (call == GET) MPI_Get(to, r.count, r.type, AT(w, right, at), t.count, t.type, w->win);
    else if (call <= REPLACE) MPI_Accumulate(from, o.count, o.type, AT(w, right, at), t.count, t.type, op, w->win);
    else MPI_Get_accumulate(from, o.count, o.type, to, r.count, r.type, AT(w, right, at), t.count, t.type, op, w->win);
    release(&o), release(&r), release(&t); // which the access must outlive
    end(w, epoch);

    char *want = filled(WINDOW + rank);
    if (call != GET && call != LOAD) model(want, target_shape, fill(origin, ORIGIN + left), origin_shape, combines);
    int target_is_right = same(own, want);
    fill(want, RESULT);
    if (call == GET || call > REPLACE) model(want, result_shape, fill(origin, WINDOW + right), target_shape, 0);
    if (!target_is_right || !same(result, want))
        fprintf(stderr, "flavor %d, epoch %d, call %d, %d of element %d, shapes %d, %d and %d\n", w->flavor, epoch, call, n, element, origin_shape, result_shape, target_shape);
    CHECK(target_is_right && same(result, want));
    free(origin), free(result), free(want);
}

int main(void) {
    start_at(MPI_THREAD_SINGLE);
    EACH_FLAVOR(flavor) {
        // The other side takes the shapes in turn, since every pair with every call would take too long.
        window w = made(flavor, SPREAD * LONG * sizeof(int), 1);
        for (element = INT; element < ELEMENTS; element++)
            for (enum call call = PUT; call < CALLS; call++) {
                n = SHORT;
                for (enum shape shape = DENSE; shape < SHAPES; shape++) try(&w, call, (shape + call + element) % SHAPES, shape);
                n = MEDIUM;
                if ((call + element + flavor / 2) % 2 == flavor % 2) try(&w, call, (call + flavor) % SHAPES, (2 * call + element + flavor) % SHAPES);
            }
        element = INT, n = LONG;
        if (flavor == CREATED || flavor == ALLOCATED) {
            try(&w, PUT, DENSE, DENSE), try(&w, GET, DENSE, DENSE), try(&w, FETCH_AND_COMBINE, DENSE, DENSE);
            try(&w, PUT, BLOCKS, DENSE), try(&w, SWAP, INTERIOR, BLOCKS);
        }
        drop(&w);
    }
    return finish();
}
