/* Rows for what applications do between their blocking collectives. ../twin/patterns.go is the twin. */
#pragma once
#include <time.h>

#include "buffers.h"

enum {
    STREAM = 16, /* the messages in flight */
    STRIDE = 16, /* the elements in a row of the column's grid, and of the tile */
};

static MPI_Datatype column_type, tile_type;
static MPI_Request halo_requests[4];

/* Many messages in flight one way, then an answer. */
static void stream(int n, int i) {
    MPI_Request requests[STREAM];
    if (rank > 1) return;
    for (int m = 0; m < STREAM; m++) {
        if (rank == 0) MPI_Isend(produce(src + m * n, n, i), n, MPI_DOUBLE, 1, m, WORLD, &requests[m]);
        else MPI_Irecv(dst + m * n, n, MPI_DOUBLE, 0, m, WORLD, &requests[m]);
    }
    MPI_Waitall(STREAM, requests, MPI_STATUSES_IGNORE);
    if (rank == 0) {
        MPI_Recv(NULL, 0, MPI_DOUBLE, 1, 0, WORLD, MPI_STATUS_IGNORE);
        return;
    }
    consume(dst, STREAM * n);
    MPI_Send(NULL, 0, MPI_DOUBLE, 0, 0, WORLD);
}

/* Each rank exchanges a block with both of its neighbours in a ring. */
static void halo(int n, int i) {
    MPI_Request requests[4];
    MPI_Irecv(dst, n, MPI_DOUBLE, left, 0, WORLD, &requests[0]);
    MPI_Irecv(dst + n, n, MPI_DOUBLE, right, 1, WORLD, &requests[1]);
    MPI_Isend(produce(src, n, i), n, MPI_DOUBLE, right, 0, WORLD, &requests[2]);
    MPI_Isend(produce(src + n, n, i), n, MPI_DOUBLE, left, 1, WORLD, &requests[3]);
    MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
    consume(dst, 2 * n);
}
static void plan_halo(int n) {
    MPI_Recv_init(dst, n, MPI_DOUBLE, left, 0, WORLD, &halo_requests[0]);
    MPI_Recv_init(dst + n, n, MPI_DOUBLE, right, 1, WORLD, &halo_requests[1]);
    MPI_Send_init(src, n, MPI_DOUBLE, right, 0, WORLD, &halo_requests[2]);
    MPI_Send_init(src + n, n, MPI_DOUBLE, left, 1, WORLD, &halo_requests[3]);
}
static void persistent_halo(int n, int i) {
    produce(src, 2 * n, i);
    MPI_Startall(4, halo_requests);
    MPI_Waitall(4, halo_requests, MPI_STATUSES_IGNORE);
    consume(dst, 2 * n);
}
static void drop_halo(void) {
    for (int r = 0; r < 4; r++) MPI_Request_free(&halo_requests[r]);
}

/* A grid's column, and a tile with rows of half the grid's width, go round the ring. */
static void plan_column(int n) {
    MPI_Type_vector(n, 1, STRIDE, MPI_DOUBLE, &column_type);
    MPI_Type_commit(&column_type);
}
static void column(int n, int i) {
    for (int k = 0; k < n; k++) src[k * STRIDE] = i;
    MPI_Sendrecv(src, 1, column_type, right, 0, dst, 1, column_type, left, 0, WORLD, MPI_STATUS_IGNORE);
}
static void drop_column(void) { MPI_Type_free(&column_type); }
static void plan_tile(int n) {
    MPI_Type_vector(n, STRIDE, 2 * STRIDE, MPI_DOUBLE, &tile_type);
    MPI_Type_commit(&tile_type);
}
static void tile(int n, int i) {
    for (int k = 0; k < n; k++) produce(src + k * 2 * STRIDE, STRIDE, i);
    MPI_Sendrecv(src, 1, tile_type, right, 0, dst, 1, tile_type, left, 0, WORLD, MPI_STATUS_IGNORE);
}
static void drop_tile(void) { MPI_Type_free(&tile_type); }

/* A receiver that learns the sender and the length first. */
static void probed(int n, int i) {
    MPI_Status status;
    if (rank > 1) return;
    if (rank == i % 2) {
        MPI_Send(produce(src, n, i), n, MPI_DOUBLE, 1 - rank, 0, WORLD);
        return;
    }
    MPI_Probe(MPI_ANY_SOURCE, 0, WORLD, &status);
    MPI_Get_count(&status, MPI_DOUBLE, &n);
    MPI_Recv(dst, n, MPI_DOUBLE, status.MPI_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);
    consume(dst, n);
}

/* Computes outside the library for 1 ns for each 2 bytes of a message. */
static void compute(int n) {
    struct timespec from, now;
    clock_gettime(CLOCK_MONOTONIC, &from);
    do clock_gettime(CLOCK_MONOTONIC, &now);
    while ((now.tv_sec - from.tv_sec) * 1000000000L + now.tv_nsec - from.tv_nsec < 4L * n);
}

/* The receiver needs the message for its work, while the sender is at its own. */
static void overlap(int n, int i) {
    MPI_Request request;
    if (rank == 0) {
        MPI_Isend(produce(src, n, i), n, MPI_DOUBLE, 1, 0, WORLD, &request);
        compute(n);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
    } else if (rank == 1) {
        MPI_Recv(dst, n, MPI_DOUBLE, 0, 0, WORLD, MPI_STATUS_IGNORE);
        consume(dst, n);
        compute(n);
    }
    MPI_Barrier(WORLD);
}

/* Waits at once, so it shows what the nonblocking form costs over the blocking one. */
static void iallreduce(int n, int i) {
    MPI_Request request;
    MPI_Iallreduce(produce(src, n, i), dst, n, MPI_DOUBLE, MPI_SUM, WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    consume(dst, n);
}

static void alltoallv(int n, int i) {
    MPI_Alltoallv(produce(src, n * size, i), counts, displs, MPI_DOUBLE, dst, counts, displs, MPI_DOUBLE, WORLD);
    consume(dst, n * size);
}
static void reducescatter(int n, int i) {
    MPI_Reduce_scatter(produce(src, n * size, i), dst, counts, MPI_DOUBLE, MPI_SUM, WORLD);
    consume(dst, n);
}
static void scan(int n, int i) {
    MPI_Scan(produce(src, n, i), dst, n, MPI_DOUBLE, MPI_SUM, WORLD);
    consume(dst, n);
    MPI_Barrier(WORLD); /* or rank 0 runs ahead */
}
static void split(int n, int i) {
    MPI_Comm part;
    MPI_Comm_split(WORLD, 0, -rank, &part);
    MPI_Barrier(part);
    MPI_Comm_free(&part);
}

static MPI_Comm ring;
static void plan_neighbors(int n) { MPI_Cart_create(WORLD, 1, &size, &(int){1}, 0, &ring); }
static void neighbors(int n, int i) {
    MPI_Neighbor_alltoall(produce(src, 2 * n, i), n, MPI_DOUBLE, dst, n, MPI_DOUBLE, ring);
    consume(dst, 2 * n);
}
static void drop_neighbors(void) { MPI_Comm_free(&ring); }
