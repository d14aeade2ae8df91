// Two threads of each rank count their calls in one variable, with no lock.
#include <mpi.h>
#include <pthread.h>
#include <stdatomic.h>

static int calls;
static atomic_int turn; // The sanitizer can miss a race between accesses at the same instant.

static void *count(void *unused) {
    calls++;
    atomic_store_explicit(&turn, 1, memory_order_relaxed);
    return NULL;
}

int main(void) {
    int provided;
    pthread_t thread;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    pthread_create(&thread, NULL, count, NULL);
    while (!atomic_load_explicit(&turn, memory_order_relaxed)) continue;
    calls++;
    pthread_join(thread, NULL);
    return MPI_Finalize();
}
