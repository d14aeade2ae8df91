// What a C program may do beside MPI. The first argument names a case.

#define _GNU_SOURCE
#include <dirent.h>
#include <fenv.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../check.h"

static void sum_ranks(int times) {
    for (int i = 0, sum; i < times; i++) {
        MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, WORLD);
        CHECK(sum == size * (size - 1) / 2);
    }
}

// churn makes Go allocate, and so collect its garbage.
static void churn(void) {
    static int lengths[2000], places[2000];
    for (int i = 0; i < LENGTH(places); i++) lengths[i] = 1 + i % 2, places[i] = 3 * i;
    for (int i = 0; i < 100; i++) {
        MPI_Datatype type;
        MPI_Type_indexed(LENGTH(places), lengths, places, MPI_INT, &type);
        MPI_Type_commit(&type);
        MPI_Type_free(&type);
    }
}

static int threads(void) {
    int count = -2;
    DIR *tasks = opendir("/proc/self/task");
    while (readdir(tasks)) count++;
    closedir(tasks);
    return count;
}

static void fail(int number) { abort(); }

static int dispositions_stay(void) {
    struct sigaction before[NSIG] = {0}, after = {0};
    sigset_t mask;
    signal(SIGURG, fail), signal(SIGUSR1, fail);
    for (int s = 1; s < NSIG; s++) sigaction(s, NULL, &before[s]);
    sigfillset(&mask), sigdelset(&mask, SIGURG), pthread_sigmask(SIG_SETMASK, &mask, NULL);
    CHECK(threads() == 1);
    start();
    churn(), sum_ranks(20000);
    pthread_sigmask(SIG_SETMASK, NULL, &mask);
    CHECK(sigismember(&mask, SIGCHLD) && sigismember(&mask, SIGPROF) && sigismember(&mask, SIGRTMIN) && !sigismember(&mask, SIGURG));
    for (int s = 1; s < NSIG; s++)
        if (s != SIGSEGV && s != SIGBUS && s != SIGPROF && sigaction(s, NULL, &after) == 0)
            CHECK(after.sa_handler == before[s].sa_handler && after.sa_flags == before[s].sa_flags);
    return finish();
}

static int blocked_signals_wait(void) {
    int numbers[] = {SIGTERM, SIGINT, SIGUSR1, SIGCHLD, SIGRTMIN, SIGPIPE, SIGQUIT, SIGPROF};
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < LENGTH(numbers); i++) sigaddset(&set, numbers[i]);
    pthread_sigmask(SIG_BLOCK, &set, NULL);
    start();
    for (int i = 0; i < LENGTH(numbers); i++) {
        kill(getpid(), numbers[i]);
        poll(NULL, 0, 5), sum_ranks(10);
        CHECK(sigtimedwait(&set, NULL, &(struct timespec){5}) == numbers[i]);
    }
    return finish();
}

static void abort_42(int number) { MPI_Abort(WORLD, 42); }
static void abort_256(int number) { MPI_Abort(WORLD, 256); }
static void finalize(int number) { MPI_Finalize(); }

static void alarm_in(int microseconds, void (*handler)(int)) {
    signal(SIGALRM, handler);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {0, microseconds}}, NULL);
}

static bool main_thread_sleeps(void) {
    char state = 0;
    FILE *stat = fopen("/proc/self/stat", "r");
    CHECK(fscanf(stat, "%*d (%*[^)]) %c", &state) == 1);
    fclose(stat);
    return state == 'S';
}

// A short sleep may be on some lock, on the way to the wait.
static void *alarm_when_asleep(void *main_thread) {
    for (int asleep = 0; asleep < 20; asleep = main_thread_sleeps() ? asleep + 1 : 0) poll(NULL, 0, 1);
    pthread_kill(*(pthread_t *)main_thread, SIGALRM);
    return NULL;
}

// The other ranks stay out of MPI, or this would be a deadlock.
static int wait_for_handler(void (*handler)(int)) {
    pthread_t self = pthread_self(), alarmer;
    start();
    if (rank == 1) {
        signal(SIGALRM, handler);
        pthread_create(&alarmer, NULL, alarm_when_asleep, &self);
        MPI_Recv(&size, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
    }
    pause();
    return 1;
}

static int abort_while_waiting(void) { return wait_for_handler(abort_42); }
static int finalize_while_waiting(void) { return wait_for_handler(finalize); }

static int abort_while_reducing(void) {
    start();
    double *data = NEW(double, 50000);
    alarm_in(20000, abort_42);
    for (int n = 0;; n = (n * 7 + 1) % 50000) MPI_Allreduce(MPI_IN_PLACE, data, n, MPI_DOUBLE, MPI_SUM, WORLD), sum_ranks(100);
    return 1;
}

// The fault stops the thread in Go's own code. A collection then waits for that thread for ever, and with it all of Go.
static int abort_in_fault_handler(int faulty, void (*handler)(int)) {
    start();
    signal(SIGSEGV, handler);
    if (rank == faulty) {
        char *page = mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        MPI_Irecv(page, 5, MPI_CHAR, rank, 0, WORLD, &(MPI_Request){0});
        mprotect(page, 4096, PROT_NONE);
        MPI_Send("lost", 5, MPI_CHAR, rank, 0, WORLD);
    }
    sum_ranks(1);
    return 1;
}

static int rank_0_aborts_in_go(void) { return abort_in_fault_handler(0, abort_42); }
static int rank_1_aborts_in_go(void) { return abort_in_fault_handler(1, abort_256); }

static int own_fault_handler(void) {
    start();
    signal(SIGSEGV, fail);
    char *pages = mmap(NULL, 1 << 20, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(pages, 4096, PROT_READ | PROT_WRITE);
    MPI_Sendrecv("fits", 5, MPI_CHAR, rank, 0, pages, 1 << 20, MPI_CHAR, rank, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK(!strcmp(pages, "fits"));
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    CHECK(MPI_Send(pages + 4096, 1, MPI_CHAR, rank, 0, WORLD) == MPI_ERR_BUFFER);
    return finish();
}

static void *read_line(void *stream) { return fgets((char[9]){0}, 9, stream); }

// A file that the program has not closed must be written out all the same.
static void block_in_stdio(void) {
    int ends[2];
    pthread_t reader;
    CHECK(pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO);
    pthread_create(&reader, NULL, read_line, stdin);
    pthread_create(&reader, NULL, read_line, fdopen(ends[0], "r"));
    start();
    poll(NULL, 0, 20);
    if (rank == 0) fputs("buffered\n", fdopen(dup(STDOUT_FILENO), "w"));
}

static int finalize_during_fgets(void) {
    block_in_stdio();
    finish();
    _exit(0);
}

static int abort_during_fgets(void) {
    block_in_stdio();
    return rank == 0 ? MPI_Abort(WORLD, 42) : MPI_Barrier(WORLD);
}

static int status_of_child(void) {
    int status;
    wait(&status);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 99;
}

static int fork_before_init(void) {
    int flag, version;
    MPI_Initialized(&flag), MPI_Get_version(&version, &version);
    if (fork() > 0) return status_of_child();
    start(), sum_ranks(10);
    return finish();
}

static int call_in_child(void) {
    start(), sum_ranks(10);
    if (rank == 0 && fork() == 0) sum_ranks(1), _exit(0);
    CHECK(rank != 0 || (status_of_child() == 1 && system("exit 3") == 3 << 8));
    return finish();
}

static int floating_point_traps(void) {
    feenableexcept(FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW);
    int traps = fegetexcept();
    start();
    churn(), sum_ranks(10);
    for (int i = 0; i < 100; i++) MPI_Allreduce(&(double){1.7e308}, &(double){0}, 1, MPI_DOUBLE, MPI_SUM, WORLD);
    double *sum;
    MPI_Win win;
    MPI_Win_allocate(sizeof *sum, sizeof *sum, MPI_INFO_NULL, WORLD, &sum, &win);
    MPI_Win_lock_all(0, win);
    for (int i = 0; i < 100; i++) MPI_Accumulate(&(double){1e307}, 1, MPI_DOUBLE, rank, 0, 1, MPI_DOUBLE, MPI_SUM, win);
    MPI_Win_unlock_all(win), MPI_Win_free(&win);
    CHECK(fegetexcept() == traps);
    return finish();
}

static int setenv_before_init(void) {
    setenv("TUTTI_STRICT", "perhaps", 1);
    start();
    return finish();
}

static int freed_memory_stays(void) {
    struct rusage before, after;
    start();
    for (int step = 0; step < 21; step++) {
        if (step == 1) getrusage(RUSAGE_THREAD, &before);
        char *volatile blocks[50];
        for (int i = 0; i < LENGTH(blocks); i++) memset(blocks[i] = malloc(100000), 1, 100000);
        for (int i = 0; i < LENGTH(blocks); i++) free(blocks[i]);
    }
    getrusage(RUSAGE_THREAD, &after);
    CHECK(after.ru_minflt - before.ru_minflt < 1000); // of 24,000 pages in all
    return finish();
}

static void *finish_later(void *unused) { return usleep(50000), finish(), NULL; }

static int main_thread_exits(void) {
    pthread_t last;
    start();
    pthread_create(&last, NULL, finish_later, NULL);
    pthread_exit(NULL);
}

// The alarm comes while the first call reads the program's debug information.
static int abort_in_first_call(void) {
    start();
    alarm_in(200, abort_42);
    for (;;) sum_ranks(1);
    return 1;
}

// There is no job to end by then, and only the low byte of the code is an exit status.
static int abort_after_finalize(void) {
    start();
    MPI_Finalize();
    return rank == 0 ? MPI_Abort(WORLD, 256) : 0;
}

static int plain(void) {
    start(), churn(), sum_ranks(10);
    return finish();
}

#define CASE(name) {#name, name}

int main(int argc, char **argv) {
    static const struct { const char *name; int (*run)(void); } cases[] = {
        CASE(dispositions_stay), CASE(blocked_signals_wait), CASE(abort_while_waiting), CASE(finalize_while_waiting),
        CASE(abort_while_reducing), CASE(own_fault_handler), CASE(finalize_during_fgets), CASE(abort_during_fgets),
        CASE(fork_before_init), CASE(call_in_child), CASE(floating_point_traps), CASE(setenv_before_init),
        CASE(freed_memory_stays), CASE(main_thread_exits), CASE(abort_in_first_call), CASE(plain),
        CASE(rank_0_aborts_in_go), CASE(rank_1_aborts_in_go), CASE(abort_after_finalize),
    };
    for (int i = 0; i < LENGTH(cases); i++)
        if (!strcmp(cases[i].name, argv[1])) return cases[i].run();
    return 2;
}
