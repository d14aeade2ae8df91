//go:build cgo && linux

#include "host.h"

#include <math.h>
#include <mpi.h>
#include <poll.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <string.h>
#include <time.h>

_Static_assert(sizeof(long) == 8 && sizeof(long double) == 16, "abi.txt gives the scalars of a 64-bit Linux");

double tutti_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec * 1e-9;
}

// Only glibc says where the main thread's frames end and its arguments begin.
extern void *__libc_stack_end __attribute__((weak));

uintptr_t tutti_stack_end(void) { return &__libc_stack_end ? (uintptr_t)__libc_stack_end : 0; }

// A program that was built with AddressSanitizer has this.
extern void *__asan_region_is_poisoned(void *address, size_t size) __attribute__((weak));

int tutti_sanitized(void) { return __asan_region_is_poisoned != NULL; }

uintptr_t tutti_first_poisoned(uintptr_t address, uintptr_t size) { return (uintptr_t)__asan_region_is_poisoned((void *)address, size); }

// glibc's list of the open streams.
extern FILE *_IO_list_all;
void _IO_list_lock(void), _IO_list_unlock(void);

// tutti_flush is fflush(NULL), but does not wait for a stream that another thread holds while it
// waits for input, nor for long for one that a signal has interrupted.
void tutti_flush(void) {
    _IO_list_lock();
    for (FILE *stream = _IO_list_all; stream; stream = stream->_chain)
        for (int milliseconds = 0; __fwriting(stream) && __fpending(stream) > 0 && milliseconds < 500; milliseconds++) {
            if (ftrylockfile(stream) == 0) {
                fflush(stream);
                funlockfile(stream);
                break;
            }
            poll(NULL, 0, 1);
        }
    _IO_list_unlock();
}

void tutti_flush_lines(void) {
    static char buffer[BUFSIZ];
    fflush(stdout);
    setvbuf(stdout, buffer, _IOLBF, sizeof buffer);
}

// beats reports whether a minimum (if least is set) or a maximum prefers x to y. As in
// the kernels in Go, a NaN is preferred to any number, and -0 is below +0.
static int beats(long double x, long double y, int least) {
    if (isnan(x) || isnan(y)) return !isnan(y);
    if (x == y) return !signbit(x) != !signbit(y) && (!signbit(x)) != least;
    return (x < y) == least;
}

// A pair is an MPI_LONG_DOUBLE_INT without its padding, as messages carry it.
typedef struct __attribute__((packed)) { long double value; int index; } pair;

// EACH sets every element of dst to an expression of x and y, at any alignment.
#define EACH(type, expression)                            \
    for (int64_t at = 0; at < size; at += sizeof(type)) { \
        type x, y;                                        \
        memcpy(&x, a + at, sizeof x);                     \
        memcpy(&y, b + at, sizeof y);                     \
        x = (expression);                                 \
        memcpy(dst + at, &x, sizeof x);                   \
    }

void tutti_combine_long(intptr_t handle, int is_complex, char *dst, const char *a, const char *b, int64_t size) {
    MPI_Op op = (MPI_Op)handle;
    int least = op == MPI_MIN || op == MPI_MINLOC;
    if (op == MPI_SUM) EACH(long double, x + y)
    else if (is_complex) EACH(long double _Complex, x * y)
    else if (op == MPI_PROD) EACH(long double, x * y)
    else if (op == MPI_MIN || op == MPI_MAX) EACH(long double, beats(y, x, least) ? y : x)
    else EACH(pair, beats(y.value, x.value, least) || (!beats(x.value, y.value, least) && y.index < x.index) ? y : x)
}
