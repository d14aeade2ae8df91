// What the test programs share.

#include <mpi.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WORLD MPI_COMM_WORLD
#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))
#define NEW(type, n) ((type *)calloc((n) + 1, sizeof(type)))

#define CHECK(condition)                                                                     \
    do {                                                                                     \
        if (!(condition)) {                                                                  \
            fprintf(stderr, "%s:%d: rank %d: not %s\n", __FILE__, __LINE__, rank, #condition); \
            exit(1);                                                                         \
        }                                                                                    \
    } while (0)

// HOLDS checks that an array starts with the given values.
#define HOLDS(array, ...) CHECK(!memcmp(array, (__typeof__(*(array))[]){__VA_ARGS__}, sizeof((__typeof__(*(array))[]){__VA_ARGS__})))

static int rank, size;

static inline void start(void) {
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
}

static inline int finish(void) {
    MPI_Finalize();
    if (rank == 0) puts("ok");
    return 0;
}

// first is a communicator of the first n ranks, or null on the others.
static inline MPI_Comm first(int n) {
    MPI_Comm comm;
    MPI_Comm_split(WORLD, rank < n ? 0 : MPI_UNDEFINED, 0, &comm);
    return comm;
}

static inline MPI_Datatype committed(MPI_Datatype type) {
    MPI_Type_commit(&type);
    return type;
}

// divide deals n items out to the ranks, as evenly as can be.
static inline void divide(int n, int ranks, int counts[], int displs[]) {
    for (int r = 0, at = 0; r < ranks; at += counts[r++]) counts[r] = n / ranks + (r < n % ranks), displs[r] = at;
}
