/* What all rows share: the rank, its neighbours and its buffers. ../twin/buffers.go is the twin. */
#pragma once
#include <mpi.h>
#include <stdlib.h>
#include <string.h>

#define WORLD MPI_COMM_WORLD

static int rank, size, left, right;
static int *counts, *displs; /* a block for each rank, in reverse order */
static double *src, *dst;
static volatile double sink;

/* Returns zeroed memory with every page faulted in. */
static void *touched(size_t bytes) {
    volatile char *p = calloc(bytes, 1);
    if (!p) MPI_Abort(WORLD, 1);
    for (size_t i = 0; i < bytes; i += 4096) p[i] = 0;
    return (void *)p;
}

/* As in a real program, a rank writes what it sends and reads what it gets:
 * one float64 in each cache line. Untouched buffers would stay in the cache of
 * whichever core copied them last, and flatter every figure. */
static double *produce(double *buf, size_t n, int i) {
    for (size_t k = 0; k < n; k += 8) buf[k] = i;
    return buf;
}
static void consume(const double *buf, size_t n) {
    unsigned long bits = 0, word;
    for (size_t k = 0; k < n; k += 8) memcpy(&word, buf + k, 8), bits ^= word;
    sink = bits;
}
static size_t at_root(int i, size_t n) { return rank == i % size ? n : 0; }
