/* Rows for a round trip and the blocking collectives. ../twin/calls.go is the twin. */
#pragma once
#include "buffers.h"

enum { FORCE_BYTES = 3 * sizeof(double) };

struct particle {
    double pos[3], force[3], mass;
    int type;
};

static struct particle *particles;
static MPI_Datatype force_type;
static MPI_Op force_op;

static void pingpong(int n, int i) {
    if (rank > 1) return;
    if (rank == 0) MPI_Send(produce(src, n, i), n, MPI_DOUBLE, 1, 0, WORLD);
    MPI_Recv(dst, n, MPI_DOUBLE, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
    consume(dst, n);
    if (rank == 1) MPI_Send(produce(src, n, i), n, MPI_DOUBLE, 0, 0, WORLD);
}
static void barrier(int n, int i) { MPI_Barrier(WORLD); }
static void bcast(int n, int i) {
    MPI_Bcast(produce(src, at_root(i, n), i), n, MPI_DOUBLE, i % size, WORLD);
    consume(src, n);
}
static void reduce(int n, int i) {
    MPI_Reduce(produce(src, n, i), dst, n, MPI_DOUBLE, MPI_SUM, i % size, WORLD);
    consume(dst, at_root(i, n));
}
static void allreduce(int n, int i) {
    MPI_Allreduce(produce(src, n, i), dst, n, MPI_DOUBLE, MPI_SUM, WORLD);
    consume(dst, n);
}
static void scatter(int n, int i) {
    MPI_Scatter(produce(src, at_root(i, n * size), i), n, MPI_DOUBLE, dst, n, MPI_DOUBLE, i % size, WORLD);
    consume(dst, n);
}
static void scatterv(int n, int i) {
    MPI_Scatterv(produce(src, at_root(i, n * size), i), counts, displs, MPI_DOUBLE, dst, n, MPI_DOUBLE, i % size, WORLD);
    consume(dst, n);
}
static void gather(int n, int i) {
    MPI_Gather(produce(src, n, i), n, MPI_DOUBLE, dst, n, MPI_DOUBLE, i % size, WORLD);
    consume(dst, at_root(i, n * size));
}
static void allgather(int n, int i) {
    MPI_Allgather(produce(src, n, i), n, MPI_DOUBLE, dst, n, MPI_DOUBLE, WORLD);
    consume(dst, n * size);
}
static void alltoall(int n, int i) {
    MPI_Alltoall(produce(src, n * size, i), n, MPI_DOUBLE, dst, n, MPI_DOUBLE, WORLD);
    consume(dst, n * size);
}

/* Sums one field of an array of structs in place: a derived type and a user op. */
static void forces(int n, int i) {
    for (int p = 0; p < n; p++) particles[p].force[0] = i;
    MPI_Allreduce(MPI_IN_PLACE, particles->force, n, force_type, force_op, WORLD);
}

/* The same result by copying the field out and back. */
static void forces_packed(int n, int i) {
    for (int p = 0; p < n; p++) particles[p].force[0] = i;
    for (int p = 0; p < n; p++) memcpy(src + 3 * p, particles[p].force, FORCE_BYTES);
    MPI_Allreduce(MPI_IN_PLACE, src, 3 * n, MPI_DOUBLE, MPI_SUM, WORLD);
    for (int p = 0; p < n; p++) memcpy(particles[p].force, src + 3 * p, FORCE_BYTES);
}

static void add_forces(void *in, void *inout, int *len, MPI_Datatype *type) {
    const size_t stride = sizeof(struct particle) / sizeof(double);
    const double *a = in;
    double *b = inout;
    for (int p = 0; p < *len; p++)
        for (int k = 0; k < 3; k++) b[p * stride + k] += a[p * stride + k];
}

/* The type starts at the field, not at the struct: with a leading gap, Open MPI
 * 5.0.11 overruns a scratch buffer in its ring allreduce. */
static void commit_force_type(void) {
    MPI_Datatype field;
    MPI_Type_contiguous(3, MPI_DOUBLE, &field);
    MPI_Type_create_resized(field, 0, sizeof(struct particle), &force_type);
    MPI_Type_commit(&force_type);
    MPI_Op_create(add_forces, 1, &force_op);
}
