// Ranks: 3
// Each built-in Op on each type that it takes, against the same in C.

#include <complex.h>
#include <stdbool.h>

#include "../check.h"

enum { n = 70 };

#define VALUE(r, i) (((i) * 7 + (r) * (i) / 3) % 5 - 1)

#define TRY(T, datatype, op, expression, scale)                      \
    do {                                                             \
        T all[n], pair[n], other[n];                                 \
        for (int i = 0; i < n; i++) all[i] = VALUE(rank, i) * scale, other[i] = VALUE(0, i) * scale, pair[i] = VALUE(1, i) * scale; \
        MPI_Allreduce(MPI_IN_PLACE, all, n, datatype, op, WORLD);    \
        MPI_Reduce_local(other, pair, n, datatype, op);              \
        for (int i = 0; i < n; i++) {                                \
            T a = other[i];                                          \
            for (int r = 1; r < size; r++) {                         \
                T b = VALUE(r, i) * scale;                           \
                a = expression;                                      \
                CHECK(r > 1 || pair[i] == a);                        \
            }                                                        \
            CHECK(all[i] == a);                                      \
        }                                                            \
    } while (0);

#define NUMBER(T, d, scale) TRY(T, d, MPI_SUM, a + b, scale) TRY(T, d, MPI_PROD, a * b, scale)
#define REAL(T, d) NUMBER(T, d, 1) TRY(T, d, MPI_MIN, a < b ? a : b, 1) TRY(T, d, MPI_MAX, a > b ? a : b, 1)
#define LOGICAL(T, d) TRY(T, d, MPI_LAND, a && b, 1) TRY(T, d, MPI_LOR, a || b, 1) TRY(T, d, MPI_LXOR, !a != !b, 1)
#define BITS(T, d) TRY(T, d, MPI_BAND, a & b, 1) TRY(T, d, MPI_BOR, a | b, 1) TRY(T, d, MPI_BXOR, a ^ b, 1)
#define INTEGER(T, d) REAL(T, d) LOGICAL(T, d) BITS(T, d)

#define PAIR(T, datatype)                                                                   \
    for (int sign = -1; sign <= 1; sign += 2) {                                             \
        struct { T value; int index; } all[n];                                              \
        for (int i = 0; i < n; i++) all[i].value = VALUE(rank, i), all[i].index = -rank;    \
        MPI_Allreduce(MPI_IN_PLACE, all, n, datatype, sign < 0 ? MPI_MINLOC : MPI_MAXLOC, WORLD); \
        for (int i = 0; i < n; i++) {                                                       \
            int best = 0;                                                                   \
            for (int r = 1; r < size; r++)                                                  \
                if (sign * VALUE(r, i) >= sign * VALUE(best, i)) best = r;                  \
            CHECK(all[i].value == VALUE(best, i) && all[i].index == -best);                 \
        }                                                                                   \
    }

static void add_ints(void *in, void *inout, int *count, MPI_Datatype *datatype) {
    int bytes;
    MPI_Type_size(*datatype, &bytes);
    for (size_t i = 0; i < *count * bytes / sizeof(int); i++) ((int *)inout)[i] += ((int *)in)[i];
}

// A program may free a datatype that a request still uses, and an Op's function may yet ask about that.
static void with_freed_datatype(void) {
    int sums[2] = {1, 2};
    MPI_Datatype two;
    MPI_Op op;
    MPI_Request request;
    MPI_Op_create(add_ints, true, &op);
    MPI_Type_contiguous(2, MPI_INT, &two);
    MPI_Allreduce_init(MPI_IN_PLACE, sums, 1, committed(two), op, WORLD, MPI_INFO_NULL, &request);
    MPI_Type_free(&two);
    MPI_Start(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    HOLDS(sums, size, 2 * size);
    MPI_Request_free(&request);
    MPI_Op_free(&op);
}

int main(void) {
    start();
    INTEGER(char, MPI_CHAR) INTEGER(signed char, MPI_SIGNED_CHAR) INTEGER(unsigned char, MPI_UNSIGNED_CHAR)
    INTEGER(short, MPI_SHORT) INTEGER(unsigned short, MPI_UNSIGNED_SHORT)
    INTEGER(int, MPI_INT) INTEGER(unsigned, MPI_UNSIGNED)
    INTEGER(long, MPI_LONG) INTEGER(unsigned long, MPI_UNSIGNED_LONG)
    INTEGER(long long, MPI_LONG_LONG) INTEGER(unsigned long long, MPI_UNSIGNED_LONG_LONG)
    // Min and Max tell both the width and the sign.
    REAL(int8_t, MPI_INT8_T) REAL(int16_t, MPI_INT16_T) REAL(int32_t, MPI_INT32_T) REAL(int64_t, MPI_INT64_T)
    REAL(uint8_t, MPI_UINT8_T) REAL(uint16_t, MPI_UINT16_T) REAL(uint32_t, MPI_UINT32_T) REAL(uint64_t, MPI_UINT64_T)
    REAL(MPI_Aint, MPI_AINT) REAL(MPI_Count, MPI_COUNT) REAL(MPI_Offset, MPI_OFFSET)
    REAL(float, MPI_FLOAT) REAL(double, MPI_DOUBLE) REAL(long double, MPI_LONG_DOUBLE)
    NUMBER(float complex, MPI_C_FLOAT_COMPLEX, (1 + 2 * I))
    NUMBER(double complex, MPI_C_DOUBLE_COMPLEX, (1 + 2 * I))
    NUMBER(long double complex, MPI_C_LONG_DOUBLE_COMPLEX, (1 + 2 * I))
    LOGICAL(bool, MPI_C_BOOL) BITS(unsigned char, MPI_BYTE)
    PAIR(short, MPI_SHORT_INT) PAIR(int, MPI_2INT) PAIR(long, MPI_LONG_INT)
    PAIR(float, MPI_FLOAT_INT) PAIR(double, MPI_DOUBLE_INT) PAIR(long double, MPI_LONG_DOUBLE_INT)
    with_freed_datatype();
    return finish();
}
