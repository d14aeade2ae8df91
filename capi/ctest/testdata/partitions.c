// partitions NAME makes one mistake with a partitioned or a generalized request. The comments are as in mistakes.c.

#include <dlfcn.h>

#include "check.h"

static int ints[100];
static MPI_Request request;

// run has rank 0 mark its first partitions as ready.
static void run(int ready) {
    MPI_Start(&request);
    if (rank == 0) MPI_Pready_range(0, ready - 1, request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Request_free(&request);
}

// -n 2
// > deadlock
// > Rank 0 has not marked partitions {2, 3} of its MPI_Psend_init
void partitions_left_out(void) {
    if (rank == 0) MPI_Psend_init(ints, 4, 5, MPI_INT, 1, 0, WORLD, MPI_INFO_NULL, &request); // here
    else MPI_Precv_init(ints, 4, 5, MPI_INT, 0, 0, WORLD, MPI_INFO_NULL, &request);           // here
    run(2);
}

// -n 2
// > rank 0 sends 20 MPI_INT with tag 0, but the receive has room for 10
// > count is that of one partition
void one_count_for_other_partitions(void) {
    if (rank == 0) MPI_Psend_init(ints, 4, 5, MPI_INT, 1, 0, WORLD, MPI_INFO_NULL, &request);
    else MPI_Precv_init(ints, 2, 5, MPI_INT, 0, 0, WORLD, MPI_INFO_NULL, &request); // here
    run(4);
}

// -n 2
// > rank 0 sends MPI_FLOAT with tag 0, but the receive is of MPI_INT
void datatypes_differ(void) {
    if (rank == 0) MPI_Psend_init(NEW(float, 20), 4, 5, MPI_FLOAT, 1, 0, WORLD, MPI_INFO_NULL, &request);
    else MPI_Precv_init(ints, 4, 5, MPI_INT, 0, 0, WORLD, MPI_INFO_NULL, &request); // here
    run(4);
}

// -n 1
// > 400 bytes, where 400 MPI_INT take 1600
// > count is that of one partition, not of the whole of buf: for 100 in all, give 25.
void count_of_the_whole_buffer(void) {
    MPI_Psend_init(ints, 4, 100, MPI_INT, 0, 0, WORLD, MPI_INFO_NULL, &request); // here
}

// -n 2
// > deadlock
// > An MPI_Psend_init matches only an MPI_Precv_init
void plain_receive(void) {
    if (rank == 0) MPI_Psend_init(ints, 4, 5, MPI_INT, 1, 0, WORLD, MPI_INFO_NULL, &request), run(4);
    else MPI_Recv(ints, 20, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE); // here
}

// -n 2
// > rank 0  MPI_Psend_init of 20 MPI_INT to rank 1, tag 1
void tags_differ(void) {
    if (rank == 0) MPI_Psend_init(ints, 4, 5, MPI_INT, 1, 1, WORLD, MPI_INFO_NULL, &request);
    else MPI_Precv_init(ints, 4, 5, MPI_INT, 0, 2, WORLD, MPI_INFO_NULL, &request); // here
    run(4);
}

// -n 2
// > This one needs an MPI_Precv_init, and an MPI_Start of that in each round.
void receive_never_started(void) {
    if (rank == 0) MPI_Psend_init(NEW(int, 1 << 20), 1, 1 << 20, MPI_INT, 1, 0, WORLD, MPI_INFO_NULL, &request), run(1); // here
}

// -n 2
// > changed
void partition_changed_after_pready(void) {
    enum { n = 1 << 18 };
    int *data = NEW(int, 2 * n);
    if (rank == 0) {
        MPI_Psend_init(data, 2, n, MPI_INT, 1, 0, WORLD, MPI_INFO_NULL, &request); // here
        MPI_Start(&request), MPI_Pready_range(0, 1, request);
        memset(data, 1, n * sizeof *data);
    } else {
        MPI_Precv_init(data, 2, n, MPI_INT, 0, 0, WORLD, MPI_INFO_NULL, &request);
    }
    MPI_Barrier(WORLD);
    if (rank == 1) MPI_Start(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

// -n 1
// > deadlock
// > Only MPI_Grequest_complete ends rank 0's request
void never_completed(void) {
    MPI_Grequest_start(NULL, NULL, NULL, NULL, &request); // here
    MPI_Wait(&request, MPI_STATUS_IGNORE);                // here
}

int main(int argc, char **argv) {
    start();
    ((void (*)(void))dlsym(dlopen(NULL, RTLD_NOW), argv[1]))();
    return finish();
}
