//go:build cgo && linux

// This file has the built-in Ops on the scalars and pairs that Go lacks (internal/data/datatype/scalars.go).

#include <math.h>
#include "abi.h"
#include <string.h>

#include "host.h"

#if defined __x86_64__
typedef __float128 quad;
#else
typedef long double quad;
#endif

// Not every compiler has _Float16, so a half is its bits. A float has so many more that to round twice does no harm.
typedef uint16_t half;

static float widen(half h) {
    int exponent = h >> 10 & 31, fraction = h & 1023;
    float x = exponent == 31 ? (fraction ? NAN : INFINITY) : exponent ? (fraction + 1024) * 0x1p-25f * (1 << exponent) : fraction * 0x1p-24f;
    return h >> 15 ? -x : x;
}

static half narrow(float x) {
    half sign = signbit(x) ? 0x8000 : 0, exponent = 0;
    float units = (sign ? -x : x) * 0x1p24f;
    if (!(units < 0x1p40f)) return sign | (isnan(x) ? 0x7e00 : 0x7c00);
    for (; units >= 2048; units /= 2) exponent++;
    volatile float rounded = units + 0x1p23f; // which leaves no bits for a fraction
    return sign | ((exponent << 10) + (int)(rounded - 0x1p23f));
}

// BEATS is whether a minimum (if least is set) or a maximum prefers x to y. As in
// the kernels in Go, a NaN is preferred to any number, and -0 is below +0.
#define IS_NEGATIVE(x) (signbit((double)(x)) != 0)
#define BEATS(x, y) ((x) != (x) || (y) != (y) ? (y) == (y) : (x) == (y) ? IS_NEGATIVE(x) != IS_NEGATIVE(y) && IS_NEGATIVE(x) == least : ((x) < (y)) == least)

// EACH sets every element of dst to an expression of x and y, at any alignment.
#define EACH(type, ...)                                   \
    for (int64_t at = 0; at < size; at += sizeof(type)) { \
        type x, y;                                        \
        memcpy(&x, a + at, sizeof x);                     \
        memcpy(&y, b + at, sizeof y);                     \
        x = (__VA_ARGS__);                                \
        memcpy(dst + at, &x, sizeof x);                   \
    }

// in and out convert to and from a type that has arithmetic.
#define REALS(type, in, out)                                   \
    if (op == MPI_SUM) EACH(type, out(in(x) + in(y)))          \
    else if (op == MPI_PROD) EACH(type, out(in(x) * in(y)))    \
    else EACH(type, BEATS(in(y), in(x)) ? y : x)

#define COMPLEX_PRODUCTS(type, in, out)                  \
    {                                                    \
        typedef struct { type re, im; } number;          \
        EACH(number, (number){out(in(x.re) * in(y.re) - in(x.im) * in(y.im)), out(in(x.re) * in(y.im) + in(x.im) * in(y.re))}) \
    }

// A message carries a pair without its padding.
#define PAIRS(value_type, index_type)                                                        \
    {                                                                                        \
        typedef struct __attribute__((packed)) { value_type value; index_type index; } pair; \
        EACH(pair, BEATS(y.value, x.value) || (!BEATS(x.value, y.value) && y.index < x.index) ? y : x) \
    }

static __int128 combine_integers(MPI_Op op, __int128 x, __int128 y) {
    if (op == MPI_SUM) return (unsigned __int128)x + y;
    if (op == MPI_PROD) return (unsigned __int128)x * y;
    if (op == MPI_MIN || op == MPI_MAX) return (x < y) == (op == MPI_MIN) ? x : y;
    if (op == MPI_LAND || op == MPI_LOR || op == MPI_LXOR) x = x != 0, y = y != 0;
    return op == MPI_LAND || op == MPI_BAND ? x & y : op == MPI_LOR || op == MPI_BOR ? x | y : x ^ y;
}

void tutti_combine_c_types(intptr_t handle, int scalar, char *dst, const char *a, const char *b, int64_t size) {
    MPI_Op op = (MPI_Op)handle;
    bool least = op == MPI_MIN || op == MPI_MINLOC, is_sum = op == MPI_SUM;
    // A complex sum is that of twice as many real numbers.
    if (scalar == DATATYPE_INT128) EACH(__int128, combine_integers(op, x, y))
    else if (scalar == DATATYPE_FLOAT32_PAIR) PAIRS(float, float)
    else if (scalar == DATATYPE_FLOAT64_PAIR) PAIRS(double, double)
    else if (op == MPI_MINLOC || op == MPI_MAXLOC) PAIRS(long double, int)
    else if (scalar == DATATYPE_LONG_COMPLEX && !is_sum) EACH(long double _Complex, x * y)
    else if (scalar == DATATYPE_HALF_COMPLEX && !is_sum) COMPLEX_PRODUCTS(half, widen, narrow)
    else if (scalar == DATATYPE_QUAD_COMPLEX && !is_sum) COMPLEX_PRODUCTS(quad, , )
    else if (scalar == DATATYPE_HALF || scalar == DATATYPE_HALF_COMPLEX) REALS(half, widen, narrow)
    else if (scalar == DATATYPE_QUAD || scalar == DATATYPE_QUAD_COMPLEX) REALS(quad, , )
    else REALS(long double, , )
}
