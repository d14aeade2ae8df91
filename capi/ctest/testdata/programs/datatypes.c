// Ranks: 2
// Fortran's datatypes, the external form, and the calls that MPI 3 removed.

#include <complex.h>

#include "../codes.h"

// SUMS checks the sum of two values of a C type, and the size of its datatype.
#define SUMS(datatype, type, a, b)                                 \
    do {                                                           \
        type x = rank ? (a) : (b);                                 \
        int bytes;                                                 \
        MPI_Type_size(datatype, &bytes);                           \
        MPI_Allreduce(MPI_IN_PLACE, &x, 1, datatype, MPI_SUM, WORLD); \
        CHECK(bytes == sizeof x && x == (type)(a) + (type)(b));    \
    } while (0)

static void arithmetic(void) {
    SUMS(MPI_INTEGER, int, 4, -7);
    SUMS(MPI_INTEGER2, short, 300, -7);
    SUMS(MPI_INTEGER16, __int128, (__int128)1 << 100, -1);
    SUMS(MPI_DOUBLE_PRECISION, double, 0.1, 0.2);
    SUMS(MPI_COMPLEX, float complex, 1 + 2 * I, 3 - I);
#if defined __FLT128_MAX__ && !defined __clang__
    SUMS(MPI_REAL16, _Float128, 1, 0x1p-100);
#endif
#ifdef __x86_64__ // where the two have one size, but not one format
    long double extended = 1;
    __float128 quad = 1;
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    FAILS(MPI_Allreduce(MPI_IN_PLACE, &extended, 1, MPI_REAL16, MPI_SUM, WORLD), MPI_ERR_TYPE, "give MPI_LONG_DOUBLE");
    FAILS(MPI_Allreduce(MPI_IN_PLACE, &quad, 1, MPI_LONG_DOUBLE, MPI_SUM, WORLD), MPI_ERR_TYPE, "give MPI_REAL16");
#endif
    uint16_t half = rank ? 0x3e00 : 0x4100; // 1.5 and 2.5, as C without _Float16 keeps them
    MPI_Allreduce(MPI_IN_PLACE, &half, 1, MPI_REAL2, MPI_SUM, WORLD);
    CHECK(half == 0x4400);

    int logical[] = {rank, 1};
    MPI_Allreduce(MPI_IN_PLACE, logical, 2, MPI_LOGICAL, MPI_LAND, WORLD);
    HOLDS(logical, 0, 1);
    double pairs[] = {5 - rank, rank, 2, 9 - rank}; // Fortran's index has the type of the value
    MPI_Allreduce(MPI_IN_PLACE, pairs, 2, MPI_2DOUBLE_PRECISION, MPI_MINLOC, WORLD);
    HOLDS(pairs, 4, 1, 2, 8);
}

static void kinds(void) {
    MPI_Datatype real, again, pair;
    MPI_Count n[4];
    int combiner, arguments[2];
    MPI_Type_create_f90_real(12, MPI_UNDEFINED, &real), MPI_Type_create_f90_real(12, MPI_UNDEFINED, &again);
    MPI_Type_get_envelope_c(real, n, n + 1, n + 2, n + 3, &combiner);
    HOLDS(n, 2, 0, 0, 0);
    MPI_Type_get_contents(real, 2, 0, 0, arguments, NULL, NULL);
    CHECK(real == again && combiner == MPI_COMBINER_F90_REAL && arguments[0] == 12 && arguments[1] == MPI_UNDEFINED);
    SUMS(real, double, 0.5, 1e10);
    FAILS(MPI_Type_create_f90_integer(39, &real), MPI_ERR_ARG, "No kind has a range of more than 38");
    MPI_Type_get_value_index(MPI_DOUBLE, MPI_INT, &pair);
    CHECK(pair == MPI_DOUBLE_INT);
}

// A datatype from a call that ends in _c gives its counts back as such.
static void large_counts(void) {
    MPI_Datatype vector, old;
    MPI_Count n[4], counts[3];
    int combiner;
    MPI_Type_vector_c(3, 2, 1L << 33, MPI_INT, &vector);
    MPI_Type_get_envelope_c(vector, n, n + 1, n + 2, n + 3, &combiner);
    HOLDS(n, 0, 0, 3, 1);
    MPI_Type_get_contents_c(vector, 0, 0, 3, 1, NULL, NULL, counts, &old);
    HOLDS(counts, 3, 2, 1L << 33);
    CHECK(combiner == MPI_COMBINER_VECTOR && old == MPI_INT);
    MPI_Type_free(&vector);
}

static void external(void) {
    struct { short s; long l; double d; } out = {0x0102, -2, 1}, in = {0};
    unsigned char packed[14];
    MPI_Datatype type;
    MPI_Aint bytes, at = 0;
    MPI_Type_create_struct(3, (int[]){1, 1, 1}, (MPI_Aint[]){0, 8, 16}, (MPI_Datatype[]){MPI_SHORT, MPI_LONG, MPI_DOUBLE}, &type), MPI_Type_commit(&type);
    MPI_Pack_external_size("external32", 1, type, &bytes);
    OK(MPI_Pack_external("external32", &out, 1, type, packed, sizeof packed, &at));
    HOLDS(packed, 1, 2, 0xff, 0xff, 0xff, 0xfe, 0x3f, 0xf0, 0, 0, 0, 0, 0, 0);
    CHECK(bytes == 14 && at == 14);
    OK(MPI_Unpack_external("external32", packed, sizeof packed, &(MPI_Aint){0}, &in, 1, type));
    CHECK(in.s == out.s && in.l == out.l && in.d == out.d);
    FAILS(MPI_Pack_external("external32", &out, 1, type, packed, 13, &(MPI_Aint){0}), MPI_ERR_TRUNCATE, "");
    FAILS(MPI_Pack_external("xdr", &out, 1, type, packed, 14, &(MPI_Aint){0}), MPI_ERR_UNSUPPORTED_DATAREP, "external32");
    out.l = 1L << 40; // a long has 4 bytes there
    FAILS(MPI_Pack_external("external32", &out, 1, type, packed, 14, &(MPI_Aint){0}), MPI_ERR_CONVERSION, "");
    MPI_Type_free(&type);
}

// A datatype may lead from the buffer's object to another, also in a call with displacements.
static void leading_elsewhere(void) {
    int *base = NEW(int, 1), *data = NEW(int, 2);
    MPI_Datatype there;
    MPI_Type_create_hindexed_block(1, 2, (MPI_Aint[]){(char *)data - (char *)base}, MPI_INT, &there), MPI_Type_commit(&there);
    OK(MPI_Allgatherv((int[]){7, 8}, rank ? 0 : 2, MPI_INT, base, (int[]){1, 0}, (int[]){0, 9}, there, WORLD));
    HOLDS(data, 7, 8);
    MPI_Type_free(&there);
}

// The standard's own example of markers.
static void removed(void) {
    MPI_Datatype marked, twice;
    MPI_Aint got[3];
    MPI_Type_struct(3, (int[]){1, 1, 1}, (MPI_Aint[]){-3, 0, 6}, (MPI_Datatype[]){MPI_LB, MPI_INT, MPI_UB}, &marked);
    MPI_Type_hvector(2, 1, 9, marked, &twice);
    MPI_Type_lb(twice, got), MPI_Type_ub(twice, got + 1), MPI_Type_extent(marked, got + 2);
    HOLDS(got, -3, 15, 9);
    MPI_Address(got + 1, got);
    CHECK(got[0] == (MPI_Aint)(got + 1));
    MPI_Errhandler handler;
    MPI_Errhandler_get(MPI_COMM_SELF, &handler);
    CHECK(handler == MPI_ERRORS_RETURN);
    MPI_Type_free(&marked), MPI_Type_free(&twice);
}

int main(void) {
    start();
    MPI_Errhandler_set(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    arithmetic();
    kinds();
    large_counts();
    external();
    leading_elsewhere();
    removed();
    return finish();
}
