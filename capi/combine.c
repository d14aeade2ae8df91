//go:build cgo && linux

// This file has the few reductions that a replayed call can do. They give the bits of internal/data/kernel,
// but for which NaN.

#include <math.h>

#include "library.h"

// A NaN is preferred to any number, and -0 is below +0.
#define FLOAT_MIN (isnan(y) ? y : isnan(x) || x < y || (x == y && signbit(x)) ? x : y)
#define FLOAT_MAX (isnan(y) ? y : isnan(x) || x > y || (x == y && signbit(y)) ? x : y)

// dst is a or b, or overlaps neither, so the elements are independent.
#define EACH(type, expression)                                  \
    {                                                           \
        typedef type __attribute__((aligned(1), may_alias)) element; \
        _Pragma("omp simd") for (size_t i = 0; i < size / sizeof(type); i++) { \
            type x = ((const element *)a)[i], y = ((const element *)b)[i]; \
            ((element *)dst)[i] = (expression);                 \
        }                                                       \
        return;                                                 \
    }

// Signed sums wrap, so they are done without a sign.
#define OPS(scalar, type, sum_type, least, greatest) \
    case scalar:                                     \
        if (op == KERNEL_SUM) EACH(sum_type, x + y)  \
        if (op == KERNEL_MIN) EACH(type, least)      \
        EACH(type, greatest)

static inline __attribute__((always_inline)) void combine(int op, int scalar, void *dst, const void *a, const void *b, size_t size) {
    switch (scalar) {
        OPS(KERNEL_INT32, int32_t, uint32_t, x < y ? x : y, x > y ? x : y)
        OPS(KERNEL_INT64, int64_t, uint64_t, x < y ? x : y, x > y ? x : y)
        OPS(KERNEL_UINT32, uint32_t, uint32_t, x < y ? x : y, x > y ? x : y)
        OPS(KERNEL_UINT64, uint64_t, uint64_t, x < y ? x : y, x > y ? x : y)
        OPS(KERNEL_FLOAT32, float, float, FLOAT_MIN, FLOAT_MAX)
        OPS(KERNEL_FLOAT64, double, double, FLOAT_MIN, FLOAT_MAX)
    }
}

#if defined __x86_64__
// With wider vectors, more of the cache lines that another core has written are on their way at once.
static __attribute__((target("avx2"))) void combine_widely(int op, int scalar, void *dst, const void *a, const void *b, size_t size) {
    combine(op, scalar, dst, a, b, size);
}
#endif

void tutti_combine(int op, int scalar, void *dst, const void *a, const void *b, size_t size) {
#if defined __x86_64__
    if (size >= 256 && __builtin_cpu_supports("avx2")) {
        combine_widely(op, scalar, dst, a, b, size);
        return;
    }
#endif
    combine(op, scalar, dst, a, b, size);
}
