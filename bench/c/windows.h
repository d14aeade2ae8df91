/* Rows for one-sided calls. ../twin/windows.go is the twin. */
#pragma once
#include "buffers.h"

static MPI_Win window;
static double *exposed;

static void allocate_window(int n) {
    MPI_Win_allocate(n * sizeof(double), sizeof(double), MPI_INFO_NULL, WORLD, &exposed, &window);
    memset(exposed, 0, n * sizeof(double));
}
static void drop_window(void) { MPI_Win_free(&window); }

static void plan_fence(int n) {
    allocate_window(n);
    MPI_Win_fence(0, window);
}
/* The second fence keeps the next Put from what a rank still reads. */
static void put(int n, int i) {
    MPI_Put(produce(src, n, i), n, MPI_DOUBLE, right, 0, n, MPI_DOUBLE, window);
    MPI_Win_fence(0, window);
    consume(exposed, n);
    MPI_Win_fence(0, window);
}
static void get(int n, int i) {
    produce(exposed, n, i);
    MPI_Win_fence(0, window);
    MPI_Get(dst, n, MPI_DOUBLE, right, 0, n, MPI_DOUBLE, window);
    MPI_Win_fence(0, window);
    consume(dst, n);
}
/* All ranks add into rank 0. */
static void accumulate(int n, int i) {
    MPI_Accumulate(produce(src, n, i), n, MPI_DOUBLE, 0, 0, n, MPI_DOUBLE, MPI_SUM, window);
    MPI_Win_fence(0, window);
}

/* The counter has no size, so it needs the one element more. */
static void plan_passive(int n) {
    allocate_window(n + 1);
    MPI_Barrier(WORLD);
}
static void locked(int n, int i) {
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, right, 0, window);
    MPI_Put(produce(src, n, i), n, MPI_DOUBLE, right, 0, n, MPI_DOUBLE, window);
    MPI_Win_unlock(right, window);
}

static void plan_counter(int n) {
    plan_passive(n);
    MPI_Win_lock_all(0, window);
}
/* All ranks draw tasks from a counter on rank 0. */
static void counter(int n, int i) {
    double one = 1, task;
    MPI_Fetch_and_op(&one, &task, MPI_DOUBLE, 0, 0, MPI_SUM, window);
    MPI_Win_flush(0, window);
    sink = task;
}
static void drop_counter(void) {
    MPI_Win_unlock_all(window);
    drop_window();
}
