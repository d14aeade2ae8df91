// Ranks: 1
// Every block of the heap is known to the byte, from any pointer into it, while other threads allocate.

#define _GNU_SOURCE
#include <malloc.h>
#include <pthread.h>

#include "../check.h"

enum { threads = 3, live = 64, rounds = 3000 };

// fits touches nothing, since the one rank of a broadcast has the data already.
static int fits(void *start, size_t size, MPI_Comm comm) { return MPI_Bcast_c(start, size, MPI_BYTE, 0, comm) == MPI_SUCCESS; }

static void *allocate(void *old, size_t size, unsigned *seed) {
    void *memory;
    int how = rand_r(seed) % 6;
    if (how == 0 && size < 1 << 20) return realloc(old, size);
    free(old);
    switch (how) {
    case 1: return size < 1 << 20 ? calloc(size, 1) : malloc(size);
    case 2: return aligned_alloc(64, size);
    case 3: return posix_memalign(&memory, 4096, size) ? NULL : memory;
    case 4: return memalign(256, size);
    default: return malloc(size);
    }
}

static void *churn(void *argument) {
    MPI_Comm comm = *(MPI_Comm *)argument;
    unsigned seed = MPI_Comm_toint(comm);
    char *blocks[live] = {0};
    size_t sizes[live] = {0};
    for (int round = 0; round < rounds; round++) {
        // Sizes lie on both sides of each power of two, up to 512 MiB for one block at a time.
        int i = rand_r(&seed) % live, bits = rand_r(&seed) % (i ? 19 : 30);
        sizes[i] = ((size_t)1 << bits) + (rand_r(&seed) % 2 ? rand_r(&seed) % 2 : rand_r(&seed) % (1 << bits)) - (bits > 0);
        if (sizes[i] >= 1 << 20 || i == 0) free(blocks[i]), blocks[i] = NULL;
        CHECK(blocks[i] = allocate(blocks[i], sizes[i], &seed));

        i = rand_r(&seed) % 2 ? i : rand_r(&seed) % live;
        if (!blocks[i]) continue;
        size_t offsets[] = {0, sizes[i] - 1, rand_r(&seed) % sizes[i]};
        for (int k = 0; k < LENGTH(offsets); k++) {
            CHECK(fits(blocks[i] + offsets[k], sizes[i] - offsets[k], comm));
            CHECK(!fits(blocks[i] + offsets[k], sizes[i] - offsets[k] + 1, comm));
        }
    }
    for (int i = 0; i < live; i++) free(blocks[i]);
    return NULL;
}

int main(void) {
    int level;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &level);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);

    // A block keeps its size if realloc fails, and may be used as far as malloc_usable_size promises.
    volatile size_t too_much = SIZE_MAX / 2;
    char *volatile block = malloc(10), *volatile empty = malloc(0);
    CHECK(!realloc(block, too_much) && fits(block, 10, MPI_COMM_SELF) && !fits(block, 11, MPI_COMM_SELF));
    size_t usable = malloc_usable_size(block);
    CHECK(usable > 10 && fits(block, usable, MPI_COMM_SELF));
    CHECK(!fits(empty, 1, MPI_COMM_SELF));

    pthread_t running[threads];
    MPI_Comm comms[threads];
    for (int t = 0; t < threads; t++) MPI_Comm_dup(MPI_COMM_SELF, &comms[t]);
    for (int t = 0; t < threads; t++) pthread_create(&running[t], NULL, churn, &comms[t]);
    for (int t = 0; t < threads; t++) pthread_join(running[t], NULL);
    return finish();
}
