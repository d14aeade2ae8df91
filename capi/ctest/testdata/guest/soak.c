// Makes every kind of call, on two threads, while another process sends signals at random.
// The argument is the number of rounds.

#define _GNU_SOURCE
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../check.h"

static __thread __attribute__((tls_model("initial-exec"))) int is_ours;
static atomic_int handled, strays;
static int rounds;

// The handler overwrites 900 KB of whatever stack it is on.
static void on_signal(int number) {
    volatile char frame[900000];
    for (int i = 0; i < LENGTH(frame); i += 509) frame[i] = 0x55;
    handled++;
    strays += !is_ours;
}

// The first three get their handlers before MPI_Init, and every second one has SA_ONSTACK.
#define SIGNALS {SIGUSR1, SIGALRM, SIGCHLD, SIGUSR2, SIGPROF, SIGURG, SIGRTMIN, SIGPIPE, SIGWINCH}

static void install(int from, int to) {
    struct sigaction action = {.sa_handler = on_signal};
    sigfillset(&action.sa_mask);
    for (int i = from; i < to; i++) action.sa_flags = i % 2 ? SA_ONSTACK : 0, sigaction((int[])SIGNALS[i], &action, NULL);
}

static pid_t start_sender(void) {
    pid_t target = getpid(), sender = fork();
    if (sender > 0) return sender;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (srand(rank); kill(target, (int[])SIGNALS[rand() % LENGTH((int[])SIGNALS)]) == 0;) usleep(rand() % 200);
    _exit(0);
}

static void add(void *in, void *inout, int *n, MPI_Datatype *type) {
    for (int i = 0; i < *n; i++) ((int *)inout)[i] += ((int *)in)[i];
}

static void one_round(MPI_Comm comm, int round, int *out, int *in) {
    int n = (int[]){1, 1, 1, 100, 5000, 100000}[round / 4 % 6], left = (rank + size - 1) % size, right = (rank + 1) % size, done = 0;
    MPI_Request requests[2];
    MPI_Op op;
    MPI_Comm twin;
    out[0] = out[n - 1] = rank + round;

    MPI_Irecv(in, n, MPI_INT, left, 0, comm, &requests[0]);
    MPI_Isend(out, n, MPI_INT, right, 0, comm, &requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    CHECK(in[0] == left + round && in[n - 1] == left + round);

    MPI_Issend(out, n, MPI_INT, left, 1, comm, requests);
    MPI_Probe(right, 1, comm, MPI_STATUS_IGNORE);
    MPI_Recv(in, n, MPI_INT, right, 1, comm, MPI_STATUS_IGNORE);
    while (!done) MPI_Test(requests, &done, MPI_STATUS_IGNORE);
    CHECK(in[n - 1] == right + round);

    int sum = size * round + size * (size - 1) / 2;
    MPI_Allreduce(out, in, n, MPI_INT, MPI_SUM, comm);
    CHECK(in[0] == sum && in[n - 1] == sum);
    MPI_Op_create(add, 1, &op);
    MPI_Iallreduce(out, in + 1, n, MPI_INT, op, comm, requests);
    if (round % 50 == rank) poll(NULL, 0, 2); // so that the others park
    MPI_Wait(requests, MPI_STATUS_IGNORE);
    MPI_Op_free(&op);
    CHECK(in[1] == sum && in[n] == sum);

    MPI_Comm_split(comm, 0, rank, &twin);
    MPI_Bcast(out, n, MPI_INT, round % size, twin);
    CHECK(out[n - 1] == round % size + round);
    MPI_Comm_free(&twin);

    static const int lengths[500] = {1, 2}, places[500] = {0, 2};
    MPI_Datatype garbage;
    MPI_Type_indexed(LENGTH(places), lengths, places, MPI_INT, &garbage);
    MPI_Type_free(&garbage);
}

// Each rank adds to the first cell of the next under a lock, and reads the sum back between fences.
static void on_window(MPI_Win win, int round) {
    int one = 1, before, after, right = (rank + 1) % size;
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, right, 0, win);
    MPI_Fetch_and_op(&one, &before, MPI_INT, right, 0, MPI_SUM, win);
    MPI_Win_unlock(right, win);
    MPI_Win_fence(MPI_MODE_NOPRECEDE, win);
    MPI_Get(&after, 1, MPI_INT, right, 0, 1, MPI_INT, win);
    MPI_Win_fence(MPI_MODE_NOSUCCEED, win);
    CHECK(before == round && after == round + 1);
}

static void *work(void *comm) {
    sigset_t none;
    is_ours = 1;
    sigemptyset(&none), pthread_sigmask(SIG_SETMASK, &none, NULL);
    int *out = NEW(int, 100000), *in = NEW(int, 100000);
    int cell = 0, *mapped;
    MPI_Win windows[2];
    MPI_Win_create(&cell, sizeof cell, 1, MPI_INFO_NULL, comm, &windows[0]);
    MPI_Win_allocate(sizeof cell, 1, MPI_INFO_NULL, comm, &mapped, &windows[1]);
    *mapped = 0, MPI_Barrier(comm);
    for (int round = 0; round < rounds; round++) one_round(comm, round, out, in), on_window(windows[round % 2], round / 2);
    MPI_Win_free(&windows[0]), MPI_Win_free(&windows[1]);
    return NULL;
}

int main(int argc, char **argv) {
    int provided;
    sigset_t all;
    pthread_t second;
    MPI_Comm comm;
    is_ours = 1, rounds = atoi(argv[1]);
    install(0, 3);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 300}, {0, 300}}, NULL);
    MPI_Init_thread(NULL, NULL, MPI_THREAD_MULTIPLE, &provided);
    MPI_Comm_rank(WORLD, &rank), MPI_Comm_size(WORLD, &size), MPI_Comm_dup(WORLD, &comm);
    install(3, LENGTH((int[])SIGNALS));
    setitimer(ITIMER_PROF, &(struct itimerval){{0, 1000}, {0, 1000}}, NULL);
    pid_t sender = start_sender();

    work(WORLD);
    sigfillset(&all), pthread_sigmask(SIG_SETMASK, &all, NULL);
    pthread_create(&second, NULL, work, comm);
    work(WORLD);
    pthread_join(second, NULL);

    CHECK(handled > 10 && strays == 0);
    finish();
    kill(sender, SIGKILL);
    while (waitpid(sender, NULL, 0) < 0) continue;
    return 0;
}
