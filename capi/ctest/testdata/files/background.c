// Ranks: 2
// background has requests on files pending beside the program's other work.

#define _GNU_SOURCE
#include <pthread.h>
#include <stdatomic.h>

#include "files.h"

static MPI_File fh;

// number_after reads a figure of this process from a file of /proc.
static long number_after(const char *name, const char *key) {
    char text[8192] = {0};
    get(name, text, sizeof text - 1);
    return atol(strstr(text, key) + strlen(key));
}

static __thread int weight;

static void add(void *in, void *inout, int *n, MPI_Datatype *type) { *(int *)inout += weight * *(int *)in; }

// The library's thread takes the messages of the reduction while it waits for those of the write, but may
// not run the Op. Rank 0 must run it in the wait for the write, which rank 1 starts only afterwards.
static void op_beside_a_write(void) {
    MPI_Op op;
    MPI_Request requests[2];
    int one = 1, sums[2];
    weight = 1;
    MPI_Op_create(add, 1, &op);
    for (int computes = 0; computes < 2; computes++) {
        if (rank == 1) MPI_Recv(NULL, 0, MPI_INT, 0, 0, WORLD, &status);
        MPI_Iallreduce(&one, &sums[computes], 1, MPI_INT, op, WORLD, &requests[0]);
        if (rank == 1) MPI_Wait(&requests[0], &status);
        OK(MPI_File_iwrite_at_all(fh, 4 * rank, &one, 1, MPI_INT, &requests[1]));
        if (rank == 0) MPI_Send(NULL, 0, MPI_INT, 1, 0, WORLD);
        if (computes) usleep(50000);
        OK(MPI_Wait(&requests[1], &status));
        MPI_Wait(&requests[0], &status);
    }
    HOLDS(sums, 2, 2);
}

static void *receive(void *unused) { return MPI_Recv(NULL, 0, MPI_INT, 1, 1, WORLD, MPI_STATUS_IGNORE), NULL; }

// The write polls, and takes two messages in a row. The first ends the other thread's call, so that one will not run the Op that the second makes due.
static void op_behind_a_call_that_returns(void) {
    MPI_Op op;
    MPI_Request requests[2];
    pthread_t other;
    int one = 1, sum;
    MPI_Op_create(add, 1, &op);
    if (rank == 0) {
        OK(MPI_File_iwrite_at_all(fh, 0, &one, 1, MPI_INT, &requests[1]));
        usleep(30000), pthread_create(&other, NULL, receive, NULL), usleep(30000);
    } else {
        usleep(120000), MPI_Send(NULL, 0, MPI_INT, 0, 1, WORLD);
    }
    MPI_Iallreduce(&one, &sum, 1, MPI_INT, op, WORLD, &requests[0]);
    MPI_Wait(&requests[0], &status);
    if (rank == 0) pthread_join(other, NULL);
    MPI_Barrier(WORLD);
    if (rank == 1) OK(MPI_File_iwrite_at_all(fh, 4, &one, 1, MPI_INT, &requests[1]));
    OK(MPI_Wait(&requests[1], &status));
}

static void many_requests_take_few_threads(void) {
    enum { REQUESTS = 500 };
    MPI_Request requests[REQUESTS];
    long threads = number_after("/proc/self/status", "Threads:");
    if (rank == 1) MPI_Recv(NULL, 0, MPI_INT, 0, 0, WORLD, &status);
    for (int i = 0; i < REQUESTS; i++) OK(MPI_File_iwrite_at_all(fh, 4 * (2 * i + rank), &rank, 1, MPI_INT, &requests[i]));
    if (rank == 0) usleep(50000), MPI_Send(NULL, 0, MPI_INT, 1, 0, WORLD);
    OK(MPI_Waitall(REQUESTS, requests, MPI_STATUSES_IGNORE));
    CHECK(size_of(fh) == 8 * REQUESTS && number_after("/proc/self/status", "Threads:") < threads + 20);
}

static atomic_int writers;

static void *write_often(void *file) {
    static char bytes[1 << 16];
    for (int i = 0; i < 100; i++) {
        MPI_Request request;
        OK(MPI_File_iwrite_at(*(MPI_File *)file, 0, bytes, sizeof bytes, MPI_BYTE, &request));
        OK(MPI_Wait(&request, MPI_STATUS_IGNORE));
    }
    writers--;
    return NULL;
}

// MPI_File_preallocate waits for requests that other threads finish meanwhile.
static void threads_beside_a_collective(void) {
    MPI_File own;
    pthread_t threads[3];
    OK(MPI_File_open(MPI_COMM_SELF, rank ? "one" : "zero", SCRATCH, MPI_INFO_NULL, &own));
    writers = LENGTH(threads);
    for (int i = 0; i < LENGTH(threads); i++) pthread_create(&threads[i], NULL, write_often, &own);
    while (writers > 0) OK(MPI_File_preallocate(own, 100));
    for (int i = 0; i < LENGTH(threads); i++) pthread_join(threads[i], NULL);
    OK(MPI_File_close(&own));
}

static void sparse_read_skips_the_holes(void) {
    enum { ROWS = 200, ROW = 1 << 16 };
    MPI_Datatype column;
    double values[ROWS];
    OK(MPI_File_set_size(fh, ROWS * ROW));
    MPI_Type_create_resized(MPI_DOUBLE, 0, ROW, &column);
    OK(MPI_File_set_view(fh, 8 * rank, MPI_DOUBLE, committed(column), "native", MPI_INFO_NULL));
    long before = number_after("/proc/self/io", "rchar:");
    OK(MPI_File_read_all(fh, values, ROWS, MPI_DOUBLE, &status));
    CHECK(counted(MPI_DOUBLE) == ROWS && number_after("/proc/self/io", "rchar:") < before + ROWS * ROW / 8);
}

int main(void) {
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &(int){0});
    MPI_Comm_rank(WORLD, &rank);
    fh = opened("data", SCRATCH);
    op_beside_a_write();
    op_behind_a_call_that_returns();
    many_requests_take_few_threads();
    threads_beside_a_collective();
    sparse_read_skips_the_holes();
    OK(MPI_File_close(&fh));
    return finish();
}
