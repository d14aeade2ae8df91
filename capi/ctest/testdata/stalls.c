// stalls NAME runs a job whose ranks all wait, beside other threads or in polling loops. The comments
// are as in mistakes.c. A job that says "ok" succeeds.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <unistd.h>

#include "check.h"

static void start_at(int level) {
    int provided;
    MPI_Init_thread(NULL, NULL, level, &provided);
    MPI_Comm_rank(WORLD, &rank);
}

static pthread_t spawn(void *(*run)(void *)) {
    pthread_t thread;
    CHECK(!pthread_create(&thread, NULL, run, NULL));
    return thread;
}

static void receive(int from) { MPI_Recv(&(int){0}, 1, MPI_INT, from, 0, WORLD, MPI_STATUS_IGNORE); }
static void send(int to) { MPI_Send(&rank, 1, MPI_INT, to, 0, WORLD); }

static sem_t posted;
static void post(int signal) { sem_post(&posted); }

static void *receive_from_other(void *unused) { return receive(1 - rank), NULL; }
static void *send_later(void *unused) { return usleep(1500000), send(1 - rank), NULL; }

static void *send_when_posted(void *unused) {
    while (sem_wait(&posted)) continue;
    return send(1 - rank), NULL;
}

static void *tick(void *unused) {
    for (;;) usleep(10000);
    return NULL;
}

// -n 2
// > mpi: deadlock: every rank waits for another
void multiple_with_one_thread(void) {
    start_at(MPI_THREAD_MULTIPLE);
    receive(1 - rank);
}

// -n 2
// > mpi: deadlock: every rank waits for another
void beside_an_idle_worker(void) {
    start_at(MPI_THREAD_MULTIPLE);
    spawn(send_when_posted);
    receive(1 - rank);
}

// -n 2
// > mpi: deadlock: every rank waits for another
void in_threads_that_main_joins(void) {
    start_at(MPI_THREAD_MULTIPLE);
    pthread_t first = spawn(receive_from_other);
    spawn(receive_from_other);
    pthread_join(first, NULL);
}

// -n 2
// > mpi: deadlock: every rank waits for another
// > tag 0  stalls.c:
void after_main_has_exited(void) {
    start_at(MPI_THREAD_MULTIPLE);
    spawn(receive_from_other);
    pthread_exit(NULL);
}

// -n 2
// > mpi: deadlock: rank 0 can never go on
// > Rank 1 called MPI_Finalize without sending what rank 0 waits for.
void for_a_finalized_rank(void) {
    start_at(MPI_THREAD_MULTIPLE);
    spawn(tick);
    if (rank == 0) receive(1);
}

// -n 3
// > mpi: deadlock: ranks 0-1 can never go on
// > Rank 2 called MPI_Finalize without calling MPI_Barrier
void in_a_skipped_collective(void) {
    start_at(MPI_THREAD_MULTIPLE);
    spawn(tick);
    if (rank < 2) MPI_Barrier(WORLD); // here
}

// -n 3
// > mpi: deadlock: ranks 0-1 can never go on
// > MPI_Iprobe from any rank
void of_two_ranks_while_a_third_polls(void) {
    start();
    for (int found = 0; rank == 2 && !found; usleep(1000)) MPI_Iprobe(MPI_ANY_SOURCE, 0, WORLD, &found, MPI_STATUS_IGNORE); // here
    receive(1 - rank);
}

// -n 2 --stall-limit 0.3
// > mpi: deadlock: every rank has waited for 300ms, which is the stall limit
// > Rank 1 waits for tag 8, but rank 0 sent tag 0.
void test_loop_with_the_wrong_tag(void) {
    start();
    if (rank == 0) return send(1);
    MPI_Request request;
    MPI_Irecv(&size, 1, MPI_INT, 0, 8, WORLD, &request); // here
    for (int done = 0; !done;) MPI_Test(&request, &done, MPI_STATUS_IGNORE); // here
}

// -n 2 --stall-limit 0.3
// > which is the stall limit
void iprobe_loop_after_replayed_calls(void) {
    start();
    for (int i = 0; i < 100; i++) MPI_Barrier(WORLD);
    for (int found = 0; !found; MPI_Barrier(MPI_COMM_SELF)) MPI_Iprobe(1 - rank, 0, WORLD, &found, MPI_STATUS_IGNORE); // here
}

// -n 2
// > mpi: deadlock: every rank waits for another
// > the thread level does not let them call MPI now
void funneled_beside_a_busy_thread(void) {
    start_at(MPI_THREAD_FUNNELED);
    spawn(tick);
    receive(1 - rank);
}

// -n 2
// > warning: a second thread of rank 0 called MPI_Recv
// > MPI_Init_thread
// > ok
void second_thread_after_plain_init(void) {
    start();
    if (rank == 1) return receive(0), send(0);
    pthread_t listener = spawn(receive_from_other);
    send_later(NULL);
    pthread_join(listener, NULL);
}

// -n 2
// > warning: a second thread of rank 0 called MPI_Send
// > ok
void sender_thread_after_plain_init(void) {
    start();
    if (rank == 1) return receive(0), send(0);
    pthread_t sender = spawn(send_later);
    receive(1);
    pthread_join(sender, NULL);
}

// -n 2
// > warning: every rank has waited for 10s, and no message has moved
// > The job runs on, since another thread may yet communicate.
// > TUTTI_STALL_LIMIT or tutti run --stall-limit
// > ok
void listener_beside_long_work(void) {
    start_at(MPI_THREAD_MULTIPLE);
    pthread_t listener = spawn(receive_from_other);
    sleep(14);
    send(1 - rank);
    pthread_join(listener, NULL);
}

// -n 2
// > ok
void thread_that_a_signal_wakes(void) {
    start_at(MPI_THREAD_MULTIPLE);
    signal(SIGALRM, post);
    alarm(2);
    pthread_t sender = spawn(send_when_posted);
    receive(1 - rank);
    pthread_join(sender, NULL);
}

// -n 4
// > ok
void chain_behind_a_rank_with_a_thread(void) {
    start_at(MPI_THREAD_MULTIPLE);
    pthread_t sender = rank == 0 ? spawn(send_later) : 0;
    if (rank > 0) receive(rank == 3 ? MPI_ANY_SOURCE : rank - 1);
    if (rank > 0 && rank < 3) send(rank + 1);
    MPI_Barrier(WORLD);
    if (sender) pthread_join(sender, NULL);
}

static pthread_key_t key;

// The destructor asks to be called in every round that there is.
static void call_while_ending(void *value) {
    MPI_Comm self;
    MPI_Comm_dup(MPI_COMM_SELF, &self);
    MPI_Comm_free(&self);
    pthread_setspecific(key, value);
}

static void *set_key(void *unused) { return MPI_Barrier(MPI_COMM_SELF), pthread_setspecific(key, &key), NULL; }

// -n 2
// > mpi: deadlock: every rank waits for another
void after_calls_from_destructors(void) {
    start_at(MPI_THREAD_MULTIPLE);
    pthread_key_create(&key, call_while_ending);
    for (int i = 0; i < 3; i++) pthread_join(spawn(set_key), NULL);
    spawn(send_when_posted);
    receive(1 - rank);
}

int main(int argc, char **argv) {
    sem_init(&posted, 0, 0);
    ((void (*)(void))dlsym(dlopen(NULL, RTLD_NOW), argv[1]))();
    return finish();
}
